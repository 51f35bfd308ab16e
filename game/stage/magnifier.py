"""Draws the world at one scale and stretches it to another, so that a zoom need not rescale every sprite."""

import math

import pygame

from game.stage.kept_picture import Paint, cached_surface
from game.stage.projection import View


class Magnifier:
    def __init__(self) -> None:
        self._buffers = [pygame.Surface((0, 0))] * 2
        """Kept, because a new surface of this size takes as long to get as to fill."""

    def draw(self, picture: pygame.Surface, view: View, scale: float, paint: Paint) -> None:
        """`paint` works at `scale`, and everything lands where `view` has it, to a pixel."""
        ratio = view.scale / scale
        left, top = math.ceil(view.left / ratio), math.ceil(view.top / ratio)
        canvas = self._buffer(0, math.ceil(picture.width / ratio) + 1, math.ceil(picture.height / ratio) + 1)
        paint(canvas, View(scale, left, top))
        # Stretching the rows and then repeating them takes half as long as stretching both ways.
        rows = self._buffer(1, round(canvas.width * ratio), canvas.height)
        pygame.transform.scale(canvas, rows.size, rows)
        x, width = round(view.left - left * ratio), rows.width
        sources = (int(top + (y + 0.5 - view.top) / ratio) for y in range(picture.height))
        picture.blits([(rows, (x, y), (0, row, width, 1)) for y, row in enumerate(sources)], False)

    def _buffer(self, number: int, width: int, height: int) -> pygame.Surface:
        if not self._buffers[number].get_rect().contains(0, 0, width, height):
            # With room to spare, since the size changes with every frame of a zoom.
            self._buffers[number] = cached_surface(round(width * 1.3), round(height * 1.3))
        return self._buffers[number].subsurface(0, 0, width, height)
