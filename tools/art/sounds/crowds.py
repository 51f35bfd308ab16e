"""Many people at once: the stands, and an army."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from tools.art.sounds import arms
from tools.art.sounds.matter import board, burst, grit, rattle, thud
from tools.art.sounds.voices import remark, shout
from tools.art.sounds.waves import (
    Luck,
    Wave,
    arrange,
    band,
    clock,
    coil,
    curve,
    faster,
    mix,
    noise,
    resonance,
    reverb,
    sweep,
    unit,
    wander,
)

PACE = 0.375
"""Seconds from one step of a march to the next."""
MARCH = 12 * PACE
"""The tramp, the pipes and the paean are all this long, so that they keep time together."""


def _many(luck: Luck, one: Callable[[Luck], Wave], kinds: int, times: Sequence[float] | Wave) -> Wave:
    """One at each time, some near and some far. A few kinds, each a little higher or lower, pass for all."""
    made = [one(luck) for _ in range(kinds)]
    return arrange(
        (at, faster(made[number % kinds], luck.uniform(0.9, 1.1)) * luck.uniform(0.25, 1))
        for number, at in enumerate(times)
    )


def _evenly(luck: Luck, seconds: float, count: int) -> Wave:
    """Times with no long gap or clump, by which a loop would be known when it came round."""
    return luck.permutation((np.arange(count) + luck.random(count)) * seconds / count)


def _shouts(luck: Luck, times: Wave, seconds: float, vowels: str, effort: float, women: float = 0.3) -> Wave:
    """`vowels` has a word for each thing that is shouted."""

    def one(luck: Luck) -> Wave:
        return shout(luck, seconds * luck.uniform(0.55, 1.2), luck.choice(vowels.split()), effort, women)

    return unit(_many(luck, one, 48, times))


def _far(luck: Luck, wave: Wave, high: float = 3600, seconds: float = 1.4) -> Wave:
    """Air takes the top off, and the walls answer."""
    return reverb(luck, band(wave, 130, high), seconds, 0.8)


def murmur(luck: Luck) -> Wave:
    return coil(_far(luck, _many(luck, remark, 110, _evenly(luck, 13, 800)), 2400), 13)


def roar(luck: Luck) -> Wave:
    return coil(_far(luck, _shouts(luck, _evenly(luck, 9, 520), 1.5, "a ea oa ae o ao", 2)), 9)


def cheer(luck: Luck) -> Wave:
    voices = _shouts(luck, luck.gamma(1.4, 0.17, 170).clip(0, 1.2), 1.7, "eaa ea aa iea oaa", 2.3)
    hands = _many(
        luck,
        lambda luck: burst(luck, 800, luck.uniform(1500, 3000), 0.006),
        20,
        luck.triangular(0.2, 0.9, 2.8, 420),
    )
    return _far(luck, mix(voices, 0.3 * unit(hands)), 4200)


def jeer(luck: Luck) -> Wave:
    """Low and closed, with some hissing."""
    voices = _shouts(luck, luck.gamma(1.6, 0.16, 120).clip(0, 1), 1.5, "u uu ou uo", 1.25, 0.15)
    hiss = noise(luck, 2, 3200, 6000) * curve(2, (0, 0), (0.35, 1), (1, 0))
    return _far(luck, mix(voices, 0.16 * hiss))


def gasp(luck: Luck) -> Wave:
    return _far(luck, _shouts(luck, luck.gamma(2, 0.045, 130), 0.75, "o ou ao oo", 1.7), seconds=1.1)


def war_cry(luck: Luck) -> Wave:
    voices = _shouts(luck, luck.gamma(2, 0.11, 170).clip(0, 0.8), 1.7, "aeaea eaaa aoaa aaea", 1.9, 0)
    return _far(luck, voices, seconds=0.9)


def wind(luck: Luck) -> Wave:
    gusts = wander(luck, 14, 0.45)

    def gain(share: Wave, pitches: Wave) -> Wave:
        gust = np.exp(0.22 * np.interp(share * 14, clock(14), gusts))
        return gust * resonance(pitches, 420 * gust, 420)

    # The two ends cross with their power constant.
    ends = np.sqrt(curve(14, (0, 0), (1 / 7, 1), (6 / 7, 1), (1, 0)))
    return coil(sweep(noise(luck, 14, 90, 1800), gain) * ends, 12)


def _foot(luck: Luck) -> Wave:
    return mix(thud(luck, 88, 0.03), 0.4 * grit(luck, 0.14, 500, 2800), 0.09 * rattle(luck, 0.14, 2))


def tramp(luck: Luck) -> Wave:
    times = np.repeat(np.arange(0, MARCH, PACE), 45)
    feet = _many(luck, _foot, 30, times + luck.gamma(3, 0.016, len(times)))
    return coil(reverb(luck, feet, 0.6, 0.35), MARCH)


def rush(luck: Luck) -> Wave:
    feet = _many(luck, _foot, 30, _evenly(luck, 4, 700))
    shields = _many(luck, lambda luck: board(luck, 190), 10, _evenly(luck, 4, 70))
    return coil(reverb(luck, mix(feet, 0.7 * shields), 0.6, 0.35), 4)


def din(luck: Luck) -> Wave:
    blows = mix(*(_many(luck, blow, 12, _evenly(luck, 8, 75)) for blow in (arms.shield, arms.armour)))
    voices = _shouts(luck, _evenly(luck, 8, 170), 0.8, "a ao ea o", 1.7, 0)
    return coil(_far(luck, mix(unit(blows), 0.9 * voices), 3200, 0.8), 8)


def panic(luck: Luck) -> Wave:
    """Short cries, high and out of time, where the paean is long, low and together."""
    cries = _shouts(luck, _evenly(luck, 6, 130), 0.5, "ai ia ei aia oi e", 2.7, 0)
    calls = _shouts(luck, _evenly(luck, 6, 50), 1.1, "aoi eai ao", 2.2, 0)
    return coil(_far(luck, mix(cries, 0.6 * calls), 4200, 0.8), 6)


def _breath(luck: Luck) -> Wave:
    """In through the teeth, and out from the chest."""
    seconds, mouth = luck.uniform(0.55, 0.8), luck.uniform(650, 1000)
    drawn = noise(luck, seconds, 1400, 3200) * curve(seconds, (0, 0), (0.3, 0.3), (0.42, 0), (1, 0))
    spent = noise(luck, seconds, mouth / 2, 2 * mouth) * curve(seconds, (0, 0), (0.45, 0), (0.53, 1), (1, 0))
    return mix(drawn, spent)


def panting(luck: Luck) -> Wave:
    return coil(reverb(luck, _many(luck, _breath, 16, _evenly(luck, 5, 26)), 0.5, 0.25), 5)


def volley(luck: Luck) -> Wave:
    """The strings, and then the hiss of the flight."""
    strings = _many(luck, arms.bow, 8, luck.gamma(2, 0.04, 30))
    flight = noise(luck, 1, 2200, 6000) * curve(1, (0, 0), (0.3, 1), (1, 0))
    return mix(unit(strings), 0.5 * unit(flight))


def crash(luck: Luck) -> Wave:
    """The front ranks meet nearly at once, and those behind pile in."""

    def heap(one: Callable[[Luck], Wave], count: int, lag: float) -> Wave:
        return _many(luck, one, 10, luck.exponential(lag, count).clip(0, 1.4))

    whole = mix(
        5 * thud(luck, 55, 0.2),
        heap(arms.shield, 36, 0.04),
        0.7 * heap(arms.shield, 50, 0.3),
        0.6 * heap(arms.armour, 36, 0.22),
        0.6 * heap(arms.snap, 12, 0.3),
        0.12 * heap(partial(shout, seconds=0.8, vowels="ao", effort=1.7, women=0), 30, 0.25),
    )
    return reverb(luck, band(whole, 40, 5500), 1.3, 0.5)
