"""Luck that depends only on the place, so that a square is the same whenever it is painted."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Values = NDArray[np.floating]
SIDE = 512
SHADES = 16
"""A grain's pixels count up through these, from dark to light. The three numbers after them are its marks."""
SPREAD = np.linspace(-2, 2, SHADES)
"""Each shade, in standard deviations."""
_MARKS = {"d": SHADES, "m": SHADES + 1, "l": SHADES + 2}


class Grain(NamedTuple):
    """The pattern of single pixels in a kind of ground."""

    tall: float
    wide: float
    marks: tuple[tuple[str, int], ...] = ()
    """Small pictures, in rows of dark, middling and light pixels, and how many of each are strewn."""


@cache
def _blotches(side: int, tall: float, wide: float) -> Values:
    """Seamless, with a standard deviation of one."""
    rows, columns = np.fft.fftfreq(side)[:, None], np.fft.rfftfreq(side)
    blur = np.exp(-2 * np.pi**2 * ((rows * tall) ** 2 + (columns * wide) ** 2))
    turns = np.random.default_rng(side).random(blur.shape)
    blotches = np.fft.irfft2(blur * np.exp(2j * np.pi * turns))
    return np.asarray(blotches / blotches.std(), np.float32)


@cache
def pixels_of(grain: Grain) -> NDArray[np.uint8]:
    shades = _blotches.__wrapped__(SIDE, grain.tall, grain.wide) * (SHADES / 4) + SHADES / 2
    pixels, luck = shades.clip(0, SHADES - 1).astype(np.uint8), np.random.default_rng(1)
    for picture, count in grain.marks:
        ys, xs = luck.integers(0, SIDE, (2, count))
        for y, row in enumerate(picture.split()):
            for x, letter in enumerate(row):
                if letter in _MARKS:
                    pixels[(ys + y) % SIDE, (xs + x) % SIDE] = _MARKS[letter]
    return pixels


def drifts(xs: Values, ys: Values, size: float) -> Values:
    """Smooth noise at every crossing of these, in blotches about `size` across. No two sizes line up."""
    values = _blotches(256, 2.5, 2.5)
    for places in ys, xs:
        scaled = places * (5 / size) + size * 37
        whole = np.floor(scaled).astype(np.intp)
        before, after = values[whole & 255], values[whole + 1 & 255]
        values = (before + (after - before) * (scaled - whole).astype(np.float32)[:, None]).T
    return values


def drift(x: Values, y: Values, size: float) -> Values:
    """The same noise at scattered places, less smoothly."""
    row, column = (np.rint(it * (5 / size) + size * 37).astype(int) & 255 for it in (y, x))
    return np.asarray(_blotches(256, 2.5, 2.5)[row, column])


@cache
def _lots() -> Values:
    return np.random.default_rng(2).random((4, 251, 241), np.float32)


def lots(x: NDArray[np.intp], y: NDArray[np.intp]) -> Values:
    """Four numbers from 0 to 1 for each pair of whole numbers."""
    return _lots()[:, y % 251, x % 241]
