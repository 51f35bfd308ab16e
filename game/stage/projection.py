"""How metres on the ground become pixels in the picture."""

import math
from typing import NamedTuple

import pygame

from game.grid.terrain import Tile

TILE_WIDTH, TILE_HEIGHT = 56, 40
"""A square metre in art pixels. Maps with any other tile size are stretched to it."""


class View(NamedTuple):
    scale: float
    """Picture pixels per art pixel."""
    left: int
    top: int
    """Where the map's top left corner falls in the picture."""

    def point(self, x: float, y: float) -> tuple[int, int]:
        """The pixel of a place given in metres; a tile's centre is its column and row plus a half."""
        return self.left + round(x * TILE_WIDTH * self.scale), self.top + round(y * TILE_HEIGHT * self.scale)

    def area(self, x: float, y: float, width: float = 1, height: float = 1) -> pygame.Rect:
        """The pixels of a tile, or of any rectangle in metres. Neighbours meet exactly."""
        (left, top), (right, bottom) = self.point(x, y), self.point(x + width, y + height)
        return pygame.Rect(left, top, right - left, bottom - top)

    def metres(self, pixel: tuple[float, float]) -> tuple[float, float]:
        return (
            (pixel[0] - self.left) / (TILE_WIDTH * self.scale),
            (pixel[1] - self.top) / (TILE_HEIGHT * self.scale),
        )

    def tile_at(self, pixel: tuple[int, int]) -> Tile:
        x, y = self.metres((pixel[0] + 0.5, pixel[1] + 0.5))
        return math.floor(x), math.floor(y)


ART = View(1, 0, 0)
"""The map in art pixels."""
