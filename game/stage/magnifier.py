"""Draws the world at one scale and stretches it to another, so that a zoom need not rescale every sprite."""

import math
from itertools import pairwise, product

import pygame

from game.stage.kept_picture import Paint
from game.stage.projection import View


class Magnifier:
    def __init__(self) -> None:
        self._canvas = pygame.Surface((0, 0))
        """Kept, because a new surface of this size takes as long to get as to fill."""

    def draw(self, picture: pygame.Surface, view: View, scale: float, paint: Paint) -> None:
        """`paint` works at `scale`, and everything lands where `view` has it, to a pixel."""
        ratio = view.scale / scale
        left, top = math.ceil(view.left / ratio), math.ceil(view.top / ratio)
        columns = _spans(view.left - left * ratio, ratio, picture.width)
        rows = _spans(view.top - top * ratio, ratio, picture.height)
        width, height = sum(columns[-1][0]), sum(rows[-1][0])
        if not self._canvas.get_rect().contains(0, 0, width, height):
            # With room to spare, since the size changes with every frame of a zoom.
            self._canvas = pygame.Surface((round(width * 1.2) | 1, round(height * 1.2)), 0, picture)
        paint(self._canvas.subsurface(0, 0, width, height), View(scale, left, top))
        for ((x, wide), (to_x, to_wide)), ((y, tall), (to_y, to_tall)) in product(columns, rows):
            if to_wide and to_tall:
                target = picture.subsurface(to_x, to_y, to_wide, to_tall)
                pygame.transform.scale(self._canvas.subsurface(x, y, wide, tall), target.size, target)


def _spans(origin: float, ratio: float, length: int) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    """Along one axis: the pixel that the picture's edge cuts, the whole ones, and the other cut one.

    Each is a start and a length on the canvas, then in the picture. The canvas begins at `origin`.
    """
    whole = math.floor((length - origin) / ratio)
    cuts = (0, 0), (1, round(origin + ratio)), (whole, round(origin + whole * ratio)), (whole + 1, length)
    return [((a, b - a), (to_a, to_b - to_a)) for (a, to_a), (b, to_b) in pairwise(cuts)]
