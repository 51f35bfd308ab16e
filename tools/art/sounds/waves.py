"""Waves, and the few things that are done to them. Times are in seconds, and pitches in hertz."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from game.engine.sound.cues import RATE

Wave = NDArray[np.float64]
Luck = np.random.Generator
_FRAME = 512


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def curve(seconds: float, *points: tuple[float, float]) -> Wave:
    """Straight lines through (share of the time, value)."""
    shares, values = zip(*points, strict=True)
    return np.asarray(np.interp(clock(seconds) / seconds, shares, values))


def decay(seconds: float, fall: float, rise: float = 0.001) -> Wave:
    """It peaks at 1, loses 9 dB in each `fall`, and ends at nothing."""
    time = clock(seconds)
    shape = -np.expm1(-time / rise) * np.exp(-time / fall) * np.minimum(1, 5 * (1 - time / seconds))
    return np.asarray(shape / shape.max())


def wander(luck: Luck, seconds: float, turns: float) -> Wave:
    """A drift about 0, by about 1, that changes course so many times a second."""
    time = clock(seconds) * turns
    knots, between = luck.normal(size=int(seconds * turns) + 2), time % 1
    before = time.astype(np.intp)
    return np.asarray(knots[before] + np.diff(knots)[before] * between**2 * (3 - 2 * between))


def unit(wave: Wave) -> Wave:
    """With a mean square of 1."""
    return np.asarray(wave / np.sqrt(np.mean(wave**2)))


def _room_for(samples: int) -> int:
    return 1 << samples.bit_length()


def band(wave: Wave, low: float, high: float) -> Wave:
    """Two-pole Butterworth filters at either end. They are causal, so nothing is heard before a blow."""
    size = _room_for(len(wave) + RATE // 10)
    turning = 1j * np.fft.rfftfreq(size, 1 / RATE)
    under, over = turning / low, turning / high
    response = under**2 / (under**2 + 2**0.5 * under + 1) / (over**2 + 2**0.5 * over + 1)
    return np.fft.irfft(np.fft.rfft(wave, size) * response)[: len(wave)]


def noise(luck: Luck, seconds: float, low: float, high: float) -> Wave:
    return unit(band(luck.normal(size=round(seconds * RATE)), low, high))


def resonance(pitches: Wave, centre: Wave | float, width: Wave | float) -> Wave:
    """The gain of a resonator, which is 1 at its centre."""
    return np.asarray(pitches * width / np.hypot(pitches**2 - centre**2, pitches * width))


def sweep(wave: Wave, gain: Callable[[Wave, Wave], Wave]) -> Wave:
    """A filter that moves: `gain` is given a column of shares of the time, and a row of pitches."""
    hop = _FRAME // 2
    padded = np.pad(wave, (hop, _FRAME))
    window = np.sin(np.pi * (np.arange(_FRAME) + 0.5) / _FRAME)
    frames = np.lib.stride_tricks.sliding_window_view(padded, _FRAME)[::hop] * window
    shares = np.minimum(1.0, np.arange(len(frames))[:, None] * hop / len(wave))
    gains = gain(shares, np.fft.rfftfreq(_FRAME, 1 / RATE).astype(np.float64))
    frames = np.fft.irfft(np.fft.rfft(frames) * gains) * window
    return np.asarray((frames[:-1, hop:] + frames[1:, :hop]).ravel()[: len(wave)])


def faster(wave: Wave, times: float) -> Wave:
    """And so much higher."""
    return np.asarray(np.interp(np.arange(0, len(wave) - 1, times), np.arange(len(wave)), wave))


def arrange(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Each starts at its time."""
    whole, end = np.zeros(0), 0
    for seconds, part in parts:
        start = max(0, round(seconds * RATE))
        end = max(end, start + len(part))
        if end > len(whole):
            whole = np.pad(whole, (0, end))
        whole[start : start + len(part)] += part
    return whole[:end]


def mix(*parts: Wave) -> Wave:
    return arrange((0, part) for part in parts)


def coil(wave: Wave, seconds: float) -> Wave:
    """A loop: whatever runs past the end is laid over the beginning, so there is no seam."""
    length = round(seconds * RATE)
    return np.asarray(np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(0))


def convolve(wave: Wave, response: Wave) -> Wave:
    length = len(wave) + len(response) - 1
    size = _room_for(length)
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(response, size))[:length]


def reverb(luck: Luck, wave: Wave, seconds: float, wet: float) -> Wave:
    """Echoes that die away by 60 dB in so many seconds, the high ones sooner."""
    tail = sweep(
        noise(luck, seconds, 150, 5000), lambda share, pitch: np.exp(-6.9 * share * (1 + pitch / 4000))
    )
    tail *= np.clip((clock(seconds) - 0.015) / 0.03, 0, 1)
    echoes = convolve(wave, tail)
    return mix(wave, echoes * wet * np.sqrt(np.sum(wave**2) / np.sum(echoes**2)))
