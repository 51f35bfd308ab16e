"""A man's voice: the buzz of his throat, through the resonances of his mouth."""

import numpy as np

from game.engine.sound.cues import RATE
from tools.art.sounds.waves import Luck, Wave, curve, resonance, sweep, unit, wander

VOWELS = {
    "a": (730, 1150, 2500, 3400),
    "e": (520, 1800, 2500, 3500),
    "i": (320, 2150, 2900, 3600),
    "o": (500, 850, 2450, 3300),
    "u": (330, 760, 2350, 3300),
}
_WIDTHS, _STRENGTHS = (110, 130, 190, 260), (1, 0.9, 0.45, 0.25)
_CYCLE = np.linspace(0, 1, 1025)
_BUZZ = unit(np.sum([np.sin(2 * np.pi * number * _CYCLE) / number for number in range(1, 33)], axis=0))


def voice(luck: Luck, pitch: Wave, vowels: str, breath: float, smallness: float = 1) -> Wave:
    """It glides through the vowels. A smaller mouth resonates higher."""
    seconds = len(pitch) / RATE
    pitch = pitch * (1 + 0.01 * wander(luck, seconds, 6) + 0.008 * wander(luck, seconds, 45))
    buzz = np.interp((np.cumsum(pitch) / RATE + luck.random()) % 1, _CYCLE, _BUZZ)
    formants = np.array([VOWELS[vowel] for vowel in vowels]).T * smallness * luck.normal(1, 0.045, (4, 1))

    def mouth(share: Wave, pitches: Wave) -> Wave:
        gain = np.zeros((len(share), len(pitches)))
        for path, width, strength in zip(formants, _WIDTHS, _STRENGTHS, strict=True):
            centre = np.interp(share, np.linspace(0, 1, len(path)), path)
            gain += strength * resonance(pitches, centre, width)
        return gain

    return unit(sweep(buzz + breath * luck.normal(size=len(buzz)), mouth))


def _speaker(luck: Luck, women: float) -> tuple[float, float]:
    """Someone's usual pitch, and the smallness of the mouth."""
    pitch, smallness = (205, 1.16) if luck.random() < women else (118, 1)
    return pitch * luck.lognormal(0, 0.14), smallness


def shout(luck: Luck, seconds: float, vowels: str, effort: float, women: float = 0.3) -> Wave:
    """It leaps to `effort` times the speaking pitch, and sags as the breath runs out."""
    pitch, smallness = _speaker(luck, women)
    top = luck.uniform(0.12, 0.35)
    tune = curve(seconds, (0, 0.8), (top, 1), (0.7, luck.uniform(0.88, 1)), (1, luck.uniform(0.68, 0.85)))
    force = curve(seconds, (0, 0), (top / 2, 1), (0.55, 0.8), (1, 0))
    return voice(luck, pitch * effort * tune, vowels, 0.7, smallness) * force


def remark(luck: Luck) -> Wave:
    """A few syllables that mean nothing."""
    pitch, smallness = _speaker(luck, 0.3)
    syllables = int(luck.integers(3, 9))
    seconds = syllables * luck.uniform(0.16, 0.24)
    tune = curve(seconds, (0, 1.25), (1, 0.95)) * np.exp(0.1 * wander(luck, seconds, 4))
    vowels = "".join(luck.choice(list("aaeeioou"), syllables))
    stresses = [
        (at, luck.uniform(0.4, 1) * (n % 2)) for n, at in enumerate(np.linspace(0, 1, 2 * syllables + 1))
    ]
    return voice(luck, pitch * tune, vowels, 0.5, smallness) * curve(seconds, *stresses)
