"""What each city paints on its shields."""

import zlib
from collections.abc import Container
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
    emblem: str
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

_PIPES = (-0.42, -0.24, 0.42, -0.24), *((x, -0.42, x, 0.22 - x * 0.7) for x in (-0.36, -0.12, 0.12, 0.36))
_GATE = (-0.46, -0.38, 0.46, -0.38), (-0.28, -0.38, -0.28, 0.46), (0.28, -0.38, 0.28, 0.46)
_WHEAT = (0, -0.6, 0, 0.62), *((-0.3, y - 0.26, 0, y, 0.3, y - 0.26) for y in (-0.2, 0.08, 0.36))
_WHEEL = _ring(0, 0, 0.5), (0, -0.5, 0, 0.5), (-0.5, 0, 0.5, 0)
_GRAPES = tuple(
    _ring(x, y, 0.03)
    for x, y in ((-0.36, -0.3), (0, -0.3), (0.36, -0.3), (-0.18, 0.05), (0.18, 0.05), (0, 0.4))
)
_DOLPHIN = (
    _ring(0, 0.3, 0.52, -70, 70),
    _ring(0, 0.5, 0.56, -55, 40),
    (0, -0.2, 0.16, -0.44),
    (0.36, 0.36, 0.49, 0.1, 0.62, 0.26),
)
_LYRE = (
    _ring(0, 0.1, 0.38, 50, 310),
    (-0.42, -0.5, -0.29, -0.15),
    (0.42, -0.5, 0.29, -0.15),
    (0, -0.35, 0, 0.45),
    (-0.35, -0.35, 0.35, -0.35),
)
_AXE = (
    (0, -0.5, 0, 0.6),
    (-0.42, -0.42, 0.42, 0.12, 0.42, -0.42, -0.42, 0.12, -0.42, -0.42),
    (-0.4, -0.15, 0.4, -0.15),
)
_FALCON = (
    (0.14, -0.46, 0, -0.46, 0, 0.25),
    (-0.2, 0.52, 0, 0.2, 0.2, 0.52),
    (-0.58, -0.46, -0.42, -0.12, 0, -0.04, 0.42, -0.12, 0.58, -0.46),
    (-0.6, -0.1, -0.36, 0.08, 0.36, 0.08, 0.6, -0.1),
)
_ANTLERS = tuple(
    stroke
    for x in (-1, 1)
    for stroke in ((0, 0.5, 0, 0.2, x * 0.3, -0.1, x * 0.22, -0.52), (x * 0.26, -0.04, x * 0.58, -0.24))
)

BLAZONS = {
    "sparta": Blazon("lambda", "gold", "red", ((-0.42, 0.46, 0, -0.55, 0.42, 0.46),), 0.135),
    "thebes": Blazon("club", DYE, "linen", _CLUB, 0.08),
    "argos": Blazon("serpent", "linen", DYE, _SERPENT, 0.085),
    "athens": Blazon("owl", "black", "gold", _OWL, 0.085),
    "tegea": Blazon("tripod", DYE, "linen", _TRIPOD, 0.085),
    "corinth": Blazon("koppa", "linen", DYE, (_ring(0, -0.2, 0.32), (0, 0.14, 0, 0.6)), 0.11),
    "mantinea": Blazon("trident", DYE, "gold", _TRIDENT),
    "elis": Blazon("wreath", "linen", "green", _WREATH, 0.075),
    "arcadia": Blazon("pipes", "green", "linen", _PIPES, 0.075),
    "achaea": Blazon("saltire", "linen", "black", _STAR[2:], 0.12),
    "boeotia": Blazon("star", DYE, "gold", _STAR, 0.075),
    "phocis": Blazon("bull's head", "black", DYE, _BULL, 0.12),
    "plataea": Blazon("pi", "linen", DYE, _GATE, 0.115),
    "thespiae": Blazon("crescent", "black", "linen", _CRESCENT),
    "orchomenus": Blazon("ear of wheat", DYE, "gold", _WHEAT, 0.07),
    "tanagra": Blazon("wheel", "linen", DYE, _WHEEL, 0.08),
    "locris": Blazon("grapes", "linen", "purple", _GRAPES, 0.13),
    "euboea": Blazon("dolphin", DYE, "linen", _DOLPHIN, 0.085),
    "ionia": Blazon("lyre", "linen", DYE, _LYRE, 0.075),
    "cyreans": Blazon("double axe", DYE, "linen", _AXE, 0.08),
    "persia": Blazon("falcon", DYE, "gold", _FALCON, 0.085),
    "media": Blazon("lozenge", "linen", DYE, ((0, -0.48, 0.48, 0, 0, 0.48, -0.48, 0, 0, -0.48),), 0.12),
    "saka": Blazon("antlers", "black", "gold", _ANTLERS),
}
_LENT = [city for city in BLAZONS if city not in ("sparta", "persia", "saka")]


def borrowed(city: str, taken: Container[str] = ()) -> str:
    """Whose blazon a city bears if it cannot have one of its own: always the same, unless that is taken."""
    first = zlib.crc32(city.encode()) % len(_LENT)
    return min(_LENT[first:] + _LENT[:first], key=taken.__contains__)


def blazon(city: str) -> Blazon:
    return BLAZONS.get(city) or BLAZONS[borrowed(city)]


@cache
def paints(city: str, grain: int = GRAIN) -> NDArray[np.intp]:
    """For each texel of the shield, row by row: 0 for the field, 1 for the emblem, 2 for a border.

    A blazon with none of the army's colour in it has a border of that colour, so that sides are told apart.
    """
    steps = (np.arange(grain) + 0.5) / grain * 2 - 1
    texels, it = (steps[None, :] + 1j * steps[:, None]).ravel(), blazon(city)
    bordered = DYE not in (it.field, it.charge) and city != "sparta"
    paint = np.where(abs(texels) > 0.66, 2 * bordered, 0)
    for stroke in it.strokes:
        for start, end in pairwise(map(complex, stroke[::2], stroke[1::2])):
            along = np.clip(((texels - start) / (end - start)).real, 0, 1)
            paint[abs(texels - start - along * (end - start)) < it.width] = 1
    return paint
