"""The painted squares, kept and scaled to the camera.

A square takes milliseconds to paint and to scale smoothly, so a frame does only a few. The rest are drawn
roughly until their turn, from a coarser square if need be. Idle frames paint what is likely to be wanted.
"""

import math
from collections.abc import Iterator
from heapq import nsmallest
from itertools import chain, islice, product

import pygame

from game.engine.cache import Pictures
from game.engine.scaling import rescale
from game.stage.kept_picture import KeptPicture
from game.stage.phalanx.country.square import MOST_HALVINGS, SIDE, Square
from game.stage.projection import View

_PAINTING = 3, 4, 5, 8, 8, 8
"""The work in a square of so many halvings, where scaling one smoothly is 1."""
_IN_A_FRAME, _AT_FIRST = 7, 300
"""The work that may be begun in a frame 720 pixels high."""
_AHEAD = 120
"""The most squares that are painted before they are needed."""
_Part = tuple[Square, int, int, int]
"""A square, the parts each way that it is cut into, and the column and the row of one of them."""


class Mosaic:
    def __init__(self, squares: Pictures[Square], likely: pygame.Rect) -> None:
        """`likely` is where the battle will be, in art pixels."""
        self._squares = squares
        self._scaled: Pictures[tuple[_Part, tuple[int, int]]] = Pictures(self._scale, 16_000_000)
        self._kept = KeptPicture(self._lay, crowded=True)
        self._widest = _over(likely.inflate(2 * max(likely.size), likely.height), MOST_HALVINGS)
        self._ahead = islice(chain(self._widest, *(_over(likely, it) for it in (3, 2, 1))), _AHEAD)
        self._rough: set[tuple[int, int, int, int]] = set()
        """What is drawn roughly, in pixels from the world's origin at the present scale."""
        self._work = 0.0

    def draw(self, picture: pygame.Surface, view: View) -> None:
        shown, self._work = self._kept.view, _IN_A_FRAME * picture.height / 720
        if not shown or shown.scale != view.scale:
            self._work = 0 if shown else _AT_FIRST
            self._rough.clear()
            self._squares.fit_window(picture.size)
            self._scaled.fit_window(picture.size)
            for square in self._widest:
                # These stand in for all that is far off, so they are not to be forgotten.
                self._squares.get(square)
        elif self._rough:
            x, y = picture.get_rect().move(-view.left, -view.top).center
            due = nsmallest(
                round(self._work), self._rough, lambda it: math.dist(it[:2], (x - it[2] / 2, y - it[3] / 2))
            )
            self._rough.difference_update(due)
            self._kept.outdate(pygame.Rect(it).move(shown.left, shown.top) for it in due)
        elif shown == view and (wanted := next((it for it in self._ahead if it not in self._squares), None)):
            self._squares[wanted]
        self._kept.draw(picture, view)

    def _lay(self, picture: pygame.Surface, view: View) -> None:
        stretch = view.scale * 2 ** (halvings := _halvings(view))
        # Close up, a square is scaled in parts, so that none is much larger than it is.
        parts = 2 ** max(0, math.floor(math.log2(stretch)))
        side, area = SIDE // parts * stretch, picture.get_clip().move(-view.left, -view.top)
        columns = range(math.floor(area.left / side), math.ceil(area.right / side))
        rows = range(math.floor(area.top / side), math.ceil(area.bottom / side))
        for column, row in product(columns, rows):
            left, top, right, bottom = (round(it * side) for it in (column, row, column + 1, row + 1))
            size, sources = (right - left, bottom - top), list(_sources(halvings, parts, column, row))
            if not area.colliderect((left, top), size):
                continue
            if (piece := self._scaled.get((sources[0], size))) is None:
                if self._work > 0:
                    self._work -= 1 + _PAINTING[halvings] * (sources[0][0] not in self._squares)
                    piece = self._scaled[sources[0], size]
                else:
                    part = next((it for it in sources if it[0] in self._squares), sources[-1])
                    piece = pygame.transform.scale(self._cut(part), size)
                    self._rough.add((left, top, *size))
            picture.blit(piece, (view.left + left, view.top + top))

    def _cut(self, part: _Part) -> pygame.Surface:
        square, parts, column, row = part
        side = SIDE // parts
        return self._squares[square].subsurface(column * side, row * side, side, side)

    def _scale(self, key: tuple[_Part, tuple[int, int]]) -> pygame.Surface:
        cut, size = self._cut(key[0]), key[1]
        return (pygame.transform.smoothscale if size[0] < 1.4 * cut.width else rescale)(cut, size)


def _halvings(view: View) -> int:
    return min(max(math.floor(0.45 - math.log2(view.scale)), 0), MOST_HALVINGS)


def _over(area: pygame.Rect, halvings: int) -> list[Square]:
    """The squares that cover an area of the art, from its middle outwards."""
    side, middle = SIDE << halvings, area.center
    columns, rows = (
        range(a // side, b // side + 1) for a, b in zip(area.topleft, area.bottomright, strict=True)
    )
    squares = (Square(halvings, column, row) for column, row in product(columns, rows))
    return sorted(squares, key=lambda it: math.dist(it.area.center, middle))


def _sources(halvings: int, parts: int, column: int, row: int) -> Iterator[_Part]:
    """A part of the ground in its own square, and then in those that may stand in for it."""
    for coarser in range(halvings, min(halvings + 2, MOST_HALVINGS) + 1):
        yield Square(coarser, column // parts, row // parts), parts, column % parts, row % parts
        parts *= 2
