"""What each city paints on its shields."""

import zlib
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

GRAIN = 48
"""Texels across a shield."""
DYE = ""
"""In place of a material: the army's own colour."""

Stroke = tuple[float, ...]
"""x, y, x, y and so on, from -1 to 1 across the shield and downwards."""


class Blazon(NamedTuple):
    field: str
    charge: str
    strokes: tuple[Stroke, ...]
    width: float = 0.1


def _ring(x: float, y: float, radius: float, start: float = 0, end: float = 360) -> Stroke:
    angles = np.radians(np.linspace(start, end, 13))
    return tuple(np.stack([x + radius * np.sin(angles), y - radius * np.cos(angles)], -1).ravel().tolist())


_CLUB = (
    (-0.45, 0.45, 0.3, -0.46, 0.46, -0.3, -0.45, 0.45),
    (0.02, -0.42, 0.42, -0.02),
    (-0.2, -0.14, 0.14, 0.2),
)
_OWL = _ring(-0.25, -0.2, 0.21), _ring(0.25, -0.2, 0.21), (-0.36, 0.05, 0, 0.58, 0.36, 0.05), (0, 0, 0, 0.5)
_SERPENT = (
    _ring(0, 0, 0.54, 20, 270),
    _ring(-0.14, 0, 0.4, 270, 360),
    _ring(-0.1, -0.1, 0.3, 0, 150),
    _ring(0, 0.12, 0.06),
)
_TRIPOD = (
    _ring(0, -0.42, 0.36, 90, 270),
    (-0.36, -0.42, 0.36, -0.42),
    *((x * 0.2, -0.1, x * 0.36, 0.5) for x in (-1, 0, 1)),
)
_CRESCENT = _ring(0, 0, 0.46, 50, 310), _ring(0, -0.12, 0.42, 110, 250)
_TRIDENT = (0, -0.6, 0, 0.6), (-0.38, -0.45, -0.38, 0.05, 0.38, 0.05, 0.38, -0.45)
_BULL = _ring(0, -0.4, 0.4, 80, 280), (-0.16, 0, 0, 0.5, 0.16, 0)
_WREATH = (
    _ring(0, 0, 0.42, 30, 330),
    *((x * 0.42, y, x * 0.6, y - 0.16) for x in (-1, 1) for y in (-0.1, 0.2)),
)
_STAR = (0, -0.6, 0, 0.6), (-0.6, 0, 0.6, 0), (-0.4, -0.4, 0.4, 0.4), (-0.4, 0.4, 0.4, -0.4)

BLAZONS = {
    "sparta": Blazon("gold", "red", ((-0.42, 0.46, 0, -0.55, 0.42, 0.46),), 0.135),
    "thebes": Blazon(DYE, "linen", _CLUB, 0.08),
    "argos": Blazon("linen", DYE, _SERPENT, 0.085),
    "athens": Blazon("black", "gold", _OWL, 0.085),
    "tegea": Blazon(DYE, "linen", _TRIPOD, 0.085),
    "corinth": Blazon("linen", DYE, (_ring(0, -0.2, 0.32), (0, 0.14, 0, 0.6)), 0.11),
    "mantinea": Blazon(DYE, "gold", _TRIDENT),
    "elis": Blazon("linen", "green", _WREATH, 0.075),
    "arcadia": Blazon("green", "linen", _CRESCENT),
    "achaea": Blazon("linen", "black", _STAR[2:], 0.12),
    "boeotia": Blazon(DYE, "gold", _STAR, 0.075),
    "phocis": Blazon("black", DYE, _BULL, 0.12),
}


def blazon(city: str) -> Blazon:
    """A city's emblem. A city that has none of its own borrows one, always the same, and never Sparta's."""
    others = [it for name, it in BLAZONS.items() if name != "sparta"]
    return BLAZONS.get(city) or others[zlib.crc32(city.encode()) % len(others)]


@cache
def charged(city: str) -> NDArray[np.bool_]:
    """For each texel of the shield, row by row, whether the emblem covers it."""
    steps = (np.arange(GRAIN) + 0.5) / GRAIN * 2 - 1
    texels = (steps[None, :] + 1j * steps[:, None]).ravel()
    covered = np.zeros(len(texels), bool)
    for stroke in blazon(city).strokes:
        for start, end in pairwise(map(complex, stroke[::2], stroke[1::2])):
            along = np.clip(((texels - start) / (end - start)).real, 0, 1)
            covered |= abs(texels - start - along * (end - start)) < blazon(city).width
    return covered
