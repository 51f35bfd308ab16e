"""How things sound when they are struck, and how air sounds when it is cut. Each peaks at about 1."""

from collections.abc import Iterable

import numpy as np

from game.engine.sound.cues import RATE
from tools.art.sounds.waves import (
    Luck,
    Wave,
    arrange,
    band,
    clock,
    convolve,
    curve,
    decay,
    mix,
    noise,
    resonance,
    sweep,
)

_FREE_BAR = 1, 2.756, 5.404, 8.933, 13.34, 18.64
"""The modes of a bar that is free at both ends, as multiples of the lowest."""


def _topped(wave: Wave) -> Wave:
    return np.asarray(wave / abs(wave).max())


def ring(luck: Luck, pitches: Iterable[float], fall: float, hardness: float) -> Wave:
    """Modes that die sooner the higher they are. A blow barely stirs those above its `hardness`."""
    modes = sorted(pitch for pitch in pitches if pitch < 0.42 * RATE)
    time = clock(7 * fall)
    wave = np.zeros(len(time))
    for pitch in modes:
        strength = luck.uniform(0.35, 1) * luck.choice((-1, 1)) / np.hypot(1, (pitch / hardness) ** 2)
        lasts = fall * (modes[0] / pitch) ** 0.55 * luck.uniform(0.7, 1.1)
        wave += strength * np.sin(2 * np.pi * pitch * time) * np.exp(-time / lasts)
    return _topped(wave * decay(7 * fall, 99, 0.0003))


def blade(luck: Luck, fall: float) -> Wave:
    """A bar, which bends across its flat and across its edge."""
    flat = luck.uniform(520, 700)
    edge = flat * luck.uniform(3.1, 3.7)
    return ring(luck, [lowest * mode for lowest in (flat, edge) for mode in _FREE_BAR], fall, 6000)


def plate(luck: Luck, lowest: float, fall: float, hardness: float, modes: int = 40) -> Wave:
    """A plate's modes are spread evenly, on the whole, and in no harmony."""
    return ring(luck, lowest * (1 + np.cumsum([0, *luck.uniform(0.08, 0.75, modes)])), fall, hardness)


def board(luck: Luck, lowest: float) -> Wave:
    """Wood is a plate that soon stops."""
    return plate(luck, lowest, luck.uniform(0.04, 0.055), 7 * lowest)


def burst(luck: Luck, low: float, high: float, fall: float, rise: float = 0.0005) -> Wave:
    seconds = 7 * fall + 2 * rise
    return _topped(noise(luck, seconds, low, high) * decay(seconds, fall, rise))


def thud(luck: Luck, pitch: float, fall: float) -> Wave:
    """Something soft and heavy. Its pitch sinks as it gives, and the noise carries it on small speakers."""
    seconds = 7 * fall
    pitches = pitch * luck.uniform(0.88, 1.12) * (1 + 0.6 * np.exp(-clock(seconds) / 0.012))
    body = np.sin(2 * np.pi * np.cumsum(pitches) / RATE) * decay(seconds, fall * 0.7, 0.002)
    return _topped(mix(0.5 * body, burst(luck, pitch * 1.3, pitch * 5, fall, 0.002)))


def grit(luck: Luck, seconds: float, low: float, high: float, grains: float = 2500) -> Wave:
    """So many grains a second, grinding: sand, cord or splinters."""
    shape = decay(seconds, seconds / 4, seconds / 14)
    clicks = (luck.random(len(shape)) < grains / RATE) * luck.normal(size=len(shape))
    return _topped(band(clicks * shape, low, high))


def scrape(luck: Luck, seconds: float, body: Wave) -> Wave:
    """An edge drawn across something is a great many small blows to it."""
    rubbing = noise(luck, seconds, 1800, 7000) * curve(seconds, (0, 0), (0.25, 0.6), (0.75, 1), (1, 0))
    return mix(0.7 * _topped(convolve(rubbing, body)), 0.4 * _topped(rubbing))


def rattle(luck: Luck, seconds: float, pieces: int) -> Wave:
    """Buckles and scales."""
    return arrange(
        (share * seconds, (1 - share) * plate(luck, luck.uniform(1300, 2600), 0.014, 5000, 8))
        for share in luck.random(pieces) ** 1.5
    )


def whoosh(luck: Luck, seconds: float, pitch: float, fastest: float = 0.45) -> Wave:
    """Air sheds eddies at a pitch that follows the speed, and is far louder for a little more of it."""

    def gain(share: Wave, pitches: Wave) -> Wave:
        speed = np.sin(np.pi * share ** (np.log(0.5) / np.log(fastest))) ** 2
        centre = pitch * (0.4 + 0.6 * speed)
        return np.asarray(speed**1.5 * resonance(pitches, centre, centre * 0.5))

    return _topped(sweep(noise(luck, seconds, 120, 4 * pitch), gain))
