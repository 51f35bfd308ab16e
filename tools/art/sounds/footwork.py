"""Guards, shoves and appeals to the crowd, heard from close by."""

import numpy as np

from tools.art.sounds import arms
from tools.art.sounds.matter import blade, board, burst, grit, rattle, scrape, thud, whoosh
from tools.art.sounds.voices import shout
from tools.art.sounds.waves import Luck, Wave, arrange, curve, mix, noise


def _cry(luck: Luck, seconds: float, vowels: str, effort: float) -> Wave:
    wave = shout(luck, seconds, vowels, effort, women=0)
    return np.asarray(wave / abs(wave).max())


def guard(luck: Luck) -> Wave:
    """The blade sweeps up and rings, and a foot is planted."""
    set_at = luck.uniform(0.14, 0.17)
    return arrange(
        [
            (0, 0.5 * whoosh(luck, 0.18, 1500, 0.6)),
            (set_at, 0.6 * blade(luck, 0.16)),
            (set_at, 0.6 * arms.step(luck)),
        ]
    )


def shuffle(luck: Luck) -> Wave:
    """Three light skips."""
    return arrange((0.1 * skip, (1 - 0.2 * skip) * grit(luck, 0.11, 900, 4200, 4500)) for skip in range(3))


def backstep(luck: Luck) -> Wave:
    landing = mix(arms.step(luck), 0.6 * grit(luck, 0.2, 600, 3400, 5000), 0.15 * rattle(luck, 0.12, 3))
    return arrange(
        [(0, 0.6 * grit(luck, 0.09, 700, 3600)), (0.02, 0.4 * whoosh(luck, 0.22, 600)), (0.24, landing)]
    )


def parry(luck: Luck) -> Wave:
    """Two blades, which nothing damps, and one slides off the other."""
    his, theirs = blade(luck, 0.2), blade(luck, 0.15)
    clash = mix(his, 0.8 * theirs, 0.9 * burst(luck, 1800, 9000, 0.004))
    return arrange([(0, clash), (0.03, 0.4 * scrape(luck, 0.16, theirs))])


def riposte(luck: Luck) -> Wave:
    """Thinner and quicker than a swing, with a stamp."""
    return arrange(
        [
            (0, 0.35 * scrape(luck, 0.06, blade(luck, 0.04))),
            (0.02, whoosh(luck, 0.15, luck.uniform(1900, 2400), 0.7)),
            (0.03, 0.5 * _cry(luck, 0.14, "ea", 1.7)),
            (0.13, 0.5 * thud(luck, 130, 0.02)),
        ]
    )


def taunt(luck: Luck) -> Wave:
    """Two beats on the shield, and a shout."""
    beats = [(at, 0.7 * mix(board(luck, 215), 0.3 * burst(luck, 600, 3500, 0.006))) for at in (0.06, 0.26)]
    return arrange([*beats, (0.38, _cry(luck, 0.5, "eaa", 1.9))])


def stagger(luck: Luck) -> Wave:
    """The wind goes out of him, and his feet lose their time."""
    feet = [(at + luck.uniform(0, 0.03), 0.5 * arms.step(luck)) for at in (0.14, 0.24, 0.4)]
    return arrange([(0, _cry(luck, 0.24, "ou", 1.25)), (0.05, 0.25 * rattle(luck, 0.35, 6)), *feet])


def skid(luck: Luck) -> Wave:
    sand = noise(luck, 0.34, 500, 3000) * curve(0.34, (0, 0), (0.15, 1), (0.7, 0.6), (1, 0))
    return arrange(
        [(0, 0.2 * sand), (0, grit(luck, 0.5, 700, 4000, 1500)), (0.25, 0.5 * thud(luck, 120, 0.025))]
    )


def heave(luck: Luck) -> Wave:
    return arrange([(0, _cry(luck, 0.3, "ua", 1.4)), (0.04, 0.7 * whoosh(luck, 0.32, 480))])


def slam(luck: Luck) -> Wave:
    """A whole man and his armour against masonry, and the mortar that comes down after."""
    crash = mix(
        thud(luck, 78, 0.08),
        0.9 * board(luck, 170),
        0.9 * burst(luck, 350, 2600, 0.035),
        0.3 * arms.armour(luck),
    )
    return arrange(
        [(0, crash), (0.03, 0.4 * _cry(luck, 0.22, "ao", 1.5)), (0.1, 0.22 * grit(luck, 0.7, 900, 5000, 220))]
    )


def rally(luck: Luck) -> Wave:
    """A long breath in, and a roar."""
    breath = noise(luck, 0.38, 700, 2400) * curve(0.38, (0, 0), (0.8, 1), (1, 0))
    return arrange([(0, 0.06 * breath), (0.38, _cry(luck, 0.75, "oaaa", 1.6))])


def whirl(luck: Luck) -> Wave:
    """A weapon turns end over end as it comes nearer."""
    return arrange(
        (0.125 * turn, (0.3 + 0.23 * turn) * whoosh(luck, 0.14, 1500 - 130 * turn)) for turn in range(4)
    )


def rip(luck: Luck) -> Wave:
    """Three strokes on taut cord, and then it all gives."""
    strokes = [(0.13 * stroke, 0.5 * grit(luck, 0.11, 1500, 5500, 1200)) for stroke in range(3)]
    torn = mix(grit(luck, 0.35, 700, 5000, 700), 0.6 * burst(luck, 600, 3500, 0.012))
    return arrange([*strokes, (0.42, torn), (0.55, 0.2 * rattle(luck, 0.2, 5))])
