"""How loud each kind of sound is to be, and the bringing of a take to it."""

import numpy as np

from game.engine.sound.cues import RATE, Kind
from tools.art.sounds.waves import Wave, band

LOUDNESS = {
    Kind.STEP: -37,
    Kind.TICK: -35,
    Kind.MOVEMENT: -30,
    Kind.IMPACT: -23,
    Kind.CRY: -22,
    Kind.HORN: -21,
    Kind.CRASH: -17,
    Kind.AIR: -34,
    Kind.CHORUS: -24,
    Kind.RUMBLE: -27,
    Kind.MUSIC: -23,
}
"""In LUFS, over a take's loudest 400 ms."""

_WINDOW = round(0.4 * RATE)
_K_WEIGHTING = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1, -1.69065929318241, 0.73248077421585)),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)
"""The two filters of ITU-R BS.1770, which gives them for 48 kHz."""
_KNEE, _CEILING = 0.35, 0.6
_UNHEARD = 10 ** (-55 / 20)


def loudness(wave: Wave) -> float:
    padded = np.pad(wave, _WINDOW)
    size = 1 << len(padded).bit_length()
    spectrum = np.fft.rfft(padded, size)
    turn = np.exp(2j * np.pi * np.fft.rfftfreq(size, 1 / RATE) / 48_000)
    for zeros, poles in _K_WEIGHTING:
        spectrum *= np.polyval(zeros, turn) / np.polyval(poles, turn)
    energy = np.cumsum(np.fft.irfft(spectrum) ** 2)
    return float(10 * np.log10((energy[_WINDOW:] - energy[:-_WINDOW]).max() / _WINDOW) - 0.691)


def _trimmed(wave: Wave) -> Wave:
    """Without rumble or dead air, and from silence to silence."""
    wave = band(wave, 35, 14_000)
    heard = np.flatnonzero(abs(wave) > _UNHEARD * abs(wave).max())
    wave = np.pad(wave[heard[0] : heard[-1]], (64, 0))
    return wave * np.minimum(1, np.linspace(8, 0, len(wave)) * max(1, len(wave) / RATE))


def master(wave: Wave, kind: Kind) -> Wave:
    """Peaks above the knee are rounded off, which leaves room for several sounds at once."""
    wave = wave - wave.mean() if kind.loops else _trimmed(wave)
    for _ in range(3):
        wave = wave * 10 ** ((LOUDNESS[kind] - loudness(wave)) / 20)
        if abs(wave).max() <= _CEILING:
            break
        over = np.maximum(0, abs(wave) - _KNEE)
        wave -= np.sign(wave) * (over - (_CEILING - _KNEE) * np.tanh(over / (_CEILING - _KNEE)))
    return wave
