"""Colours, fonts and boxes."""

from functools import lru_cache
from typing import NamedTuple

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
SIDE_GROUND = {1: BLOOD, 2: NAVY}
SIDE_MARK = {1: (220, 48, 46), 2: (184, 226, 255)}
"""Red's marks are dark and Blue's pale, so that they differ without colour."""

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
