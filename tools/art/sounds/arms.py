"""One man's noises, heard from close by."""

import numpy as np

from tools.art.sounds.instruments import pluck
from tools.art.sounds.matter import blade, board, burst, grit, plate, rattle, ring, scrape, thud, whoosh
from tools.art.sounds.waves import Luck, Wave, arrange, clock, decay, mix


def step(luck: Luck) -> Wave:
    """Heel and then toe, in sand."""
    heel = mix(0.7 * thud(luck, 110, 0.016), 0.6 * grit(luck, 0.1, 500, 3200, 5000))
    return arrange([(0, heel), (luck.uniform(0.045, 0.075), 0.45 * grit(luck, 0.13, 800, 3800, 4000))])


def swing(luck: Luck) -> Wave:
    return whoosh(luck, luck.uniform(0.22, 0.28), luck.uniform(750, 1150))


def javelin(luck: Luck) -> Wave:
    """The shaft quivers as it goes."""
    flight = whoosh(luck, 0.45, luck.uniform(1200, 1600), 0.22)
    return flight * (1 + 0.35 * np.sin(2 * np.pi * luck.uniform(19, 26) * clock(0.45)))


def net(luck: Luck) -> Wave:
    """Thin cords whistle high, and the weights knock together."""
    air = mix(whoosh(luck, 0.5, 2400, 0.3), 0.6 * whoosh(luck, 0.4, 600, 0.3))
    return arrange(
        [(0, air), (0.1, 0.5 * grit(luck, 0.4, 900, 4000, 500)), (0.2, 0.2 * rattle(luck, 0.3, 5))]
    )


def draw(luck: Luck) -> Wave:
    seconds = luck.uniform(0.16, 0.22)
    steel = blade(luck, 0.06)
    return arrange(
        [(0, 0.3 * board(luck, 520)), (0.01, scrape(luck, seconds, steel)), (seconds, 0.2 * steel)]
    )


def drop(luck: Luck) -> Wave:
    first = mix(thud(luck, 150, 0.025), 0.5 * blade(luck, 0.035), 0.5 * grit(luck, 0.16, 600, 3500))
    return arrange([(0, first), (luck.uniform(0.07, 0.11), 0.4 * board(luck, 330))])


def scuffle(luck: Luck) -> Wave:
    grips = [(at + luck.uniform(0, 0.04), burst(luck, 250, 1500, 0.03, 0.012)) for at in (0, 0.1, 0.22)]
    return mix(arrange(grips), 0.6 * grit(luck, 0.45, 600, 3000), 0.15 * rattle(luck, 0.3, 4))


def bow(luck: Luck) -> Wave:
    """The string, the stave, and the arrow leaving."""
    string = pluck(luck, luck.uniform(125, 155), 0.4, 2200) * decay(0.4, 0.06)
    loosed = mix(string / abs(string).max(), 0.5 * board(luck, 290), 0.3 * burst(luck, 900, 4500, 0.004))
    return arrange([(0, loosed), (0.01, 0.3 * whoosh(luck, 0.25, 2600, 0.2))])


def shield(luck: Luck) -> Wave:
    """Planks under leather, and a little of the boss and the blade."""
    return mix(
        board(luck, luck.uniform(190, 240)),
        0.5 * burst(luck, 500, 4000, 0.009),
        0.35 * thud(luck, 105, 0.035),
        0.16 * plate(luck, luck.uniform(700, 950), 0.07, 3500, 14),
        0.1 * blade(luck, 0.08),
    )


def armour(luck: Luck) -> Wave:
    """Bronze that the man inside it damps, so it clanks and does not chime."""
    steel = blade(luck, 0.13)
    return mix(
        plate(luck, luck.uniform(400, 560), 0.085, 4200),
        0.45 * steel,
        0.6 * burst(luck, 1200, 7000, 0.005),
        0.35 * thud(luck, 140, 0.025),
        0.14 * scrape(luck, 0.07, steel),
    )


def flesh(luck: Luck) -> Wave:
    cut = mix(burst(luck, 900, 3600, 0.028, 0.006), grit(luck, 0.2, 500, 2400, 380))
    return arrange([(0, thud(luck, 125, 0.04)), (0, 0.6 * burst(luck, 400, 2200, 0.009)), (0.01, 0.45 * cut)])


def kick(luck: Luck) -> Wave:
    return mix(thud(luck, 100, 0.045), 0.7 * burst(luck, 350, 1900, 0.012), 0.05 * rattle(luck, 0.1, 3))


def snap(luck: Luck) -> Wave:
    """A bone or a shaft: a few fibres go, and then all."""
    times = np.cumsum(luck.uniform(0.008, 0.022, 5))
    cracks = [
        (at, size * mix(plate(luck, luck.uniform(500, 900), 0.014, 3500, 16), burst(luck, 900, 5000, 0.003)))
        for at, size in zip(times - times[0], (0.3, 1, 0.6, 0.35, 0.2), strict=True)
    ]
    return mix(arrange(cracks), 0.7 * thud(luck, 140, 0.035), 0.4 * grit(luck, 0.2, 800, 4000, 300))


def fall(luck: Luck) -> Wave:
    """Hip, shoulders, and then the kit."""
    second = luck.uniform(0.08, 0.12)
    return arrange(
        [
            (0, 0.6 * thud(luck, 105, 0.04)),
            (second, mix(thud(luck, 82, 0.06), 0.35 * grit(luck, 0.4, 450, 3000, 5000))),
            (second + 0.02, 0.1 * rattle(luck, 0.2, 6)),
            (second + luck.uniform(0.08, 0.13), 0.25 * board(luck, 190)),
        ]
    )


def lash(luck: Luck) -> Wave:
    crack = mix(burst(luck, 900, 7000, 0.008, 0.0001), 0.5 * burst(luck, 350, 2600, 0.03))
    return arrange([(0, 0.25 * whoosh(luck, 0.11, luck.uniform(1700, 2300), 0.75)), (0.09, crack)])


def _block(luck: Luck, pitch: float, fall: float) -> Wave:
    """A wooden counter put down on a table."""
    pitch *= luck.uniform(0.97, 1.03)
    return mix(
        ring(luck, (pitch, pitch * 1.58, pitch * 2.76), fall, pitch), 0.15 * burst(luck, 700, 3000, 0.002)
    )


def tick(luck: Luck) -> Wave:
    return _block(luck, 880, 0.012)


def refusal(luck: Luck) -> Wave:
    return arrange([(0, _block(luck, 370, 0.018)), (0.085, _block(luck, 294, 0.024))])


def turn(luck: Luck) -> Wave:
    """Two strings of a lyre, a fifth apart and rising."""
    return arrange([(0, pluck(luck, 440, 0.45, 2200)), (0.11, pluck(luck, 660, 0.6, 2200))])


def die(luck: Luck) -> Wave:
    """Bone on a board: each bounce comes sooner and softer than the last."""
    knocks = 0, 0.03, 0.46, 0.73, 0.84, 0.9, 0.94
    return arrange(
        (when, 0.8**it * _block(luck, luck.uniform(900, 1400), 0.01)) for it, when in enumerate(knocks)
    )


def second(luck: Luck) -> Wave:
    """Of a turn's clock, as it runs out."""
    return _block(luck, 587, 0.03)
