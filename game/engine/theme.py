"""Colours, fonts and boxes."""

from functools import lru_cache
from typing import NamedTuple, Protocol

import fontpkg_cinzel
import fontpkg_eb_garamond
import pygame
import pygame.freetype

Colour = tuple[int, int, int]
Point = tuple[float, float]

INK = 18, 12, 18
PANEL = 36, 26, 32
RAISED = 62, 46, 52
BRASS = 122, 86, 48
EMBER = 140, 82, 40
GOLD = 238, 198, 108
TEXT = 242, 230, 204
DIM = 176, 158, 134
FAINT = 118, 104, 98
RED = 240, 120, 96
BLOOD = 150, 34, 40
BLUE = 124, 188, 228
NAVY = 38, 78, 128
GREEN = 164, 196, 112
PURPLE = 196, 128, 204
SIDE_COLOUR = {1: RED, 2: BLUE}
_LIVERIES: dict[str, tuple[str, Colour, Colour, Colour, Colour]] = {
    # The cloth, text, ground, a dark mark and a pale one.
    "red": ("red", RED, BLOOD, (220, 48, 46), (255, 208, 196)),
    "blue": ("blue", BLUE, NAVY, (44, 104, 216), (184, 226, 255)),
    "green": ("leaf", (132, 212, 104), (34, 104, 44), (28, 132, 44), (196, 248, 168)),
    "yellow": ("yellow", (250, 234, 84), (140, 116, 16), (138, 112, 0), (255, 246, 120)),
    "purple": ("violet", (184, 148, 250), (84, 44, 148), (132, 64, 216), (226, 208, 255)),
    "orange": ("orange", (255, 164, 56), (168, 78, 14), (196, 80, 0), (255, 212, 140)),
    "teal": ("teal", (80, 220, 196), (16, 106, 104), (0, 130, 126), (168, 252, 232)),
    "pink": ("pink", (252, 150, 200), (162, 48, 112), (208, 44, 136), (255, 208, 232)),
}

BODY = 19
"""The size of running text."""

_TEXT_FONT = fontpkg_eb_garamond.ROOT / "files" / "EBGaramond[wght].ttf"
_TITLE_FONT = fontpkg_cinzel.ROOT / "files" / "Cinzel[wght].ttf"


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def part(self, x: float, y: float, width: float, height: float) -> "Box":
        """A box placed from this one's corner."""
        return Box(self.x + x, self.y + y, width, height)


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


class Livery(NamedTuple):
    """Somebody's colour, in each of its uses."""

    side: int
    cloth: str
    """The figures' material."""
    text: Colour
    ground: Colour
    mark: Colour
    """Of rings and bars: dark for side 1 and pale for side 2, so that they differ without colour."""


class _Coloured(Protocol):
    @property
    def colour(self) -> str: ...


@lru_cache(maxsize=32)
def livery(side: int, colour: str = "") -> Livery:
    """With no colour, or one that is unknown, side 1 is red and side 2 blue."""
    cloth, text, ground, dark, pale = _LIVERIES.get(colour) or _LIVERIES["red" if side == 1 else "blue"]
    return Livery(side, cloth, text, ground, dark if side == 1 else pale)


def livery_of(who: _Coloured) -> Livery:
    """A fighter's or a person's."""
    return livery(getattr(who, "side", 1), who.colour)


def colour_of(who: _Coloured) -> Colour:
    """For the name of a fighter or a person."""
    return livery_of(who).text


@lru_cache(maxsize=28)
def font(pixels: int, title: bool = False) -> pygame.Font:
    """Each size that is open takes about 300 KB."""
    face = pygame.Font(_TITLE_FONT if title else _TEXT_FONT, pixels)
    face.bold = title
    return face


@lru_cache(maxsize=1)
def _glyphs() -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(str(_TEXT_FONT), BODY)


def printable(text: str) -> bool:
    """Whether the text font has every letter."""
    return text.isprintable() and None not in _glyphs().get_metrics(text)
