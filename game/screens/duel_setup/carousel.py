"""A row of cards that gains an arrow at each end when there are more than fit."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeVar

from game.engine.theme import FAINT, GOLD, Box
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import plate
from game.engine.widgets.widget import Widget, face

T = TypeVar("T")

_ARROW, _GAP = 30, 4


@face
def _arrow(pen: Pen, way: int, beyond: int) -> None:
    plate(pen, enabled=beyond > 0)
    x, y = pen.box.centre
    pen.polygon([(x + 6 * way, y), (x - 5 * way, y - 9), (x - 5 * way, y + 9)], GOLD if beyond else FAINT)
    if beyond:
        pen.text(str(beyond), (x, y + 26), 18, GOLD, "centre", fit=_ARROW - 6)


class Carousel:
    def __init__(self, room: int, noun: str) -> None:
        self._room, self._noun = room, noun
        self._first = 0

    def reveal(self, place: int) -> None:
        self._first = min(max(self._first, place - self._room + 1), place)

    def _start(self, things: Sequence[T]) -> int:
        return max(0, min(self._first, len(things) - self._room))

    def in_view(self, things: Sequence[T]) -> Sequence[T]:
        return things[self._start(things) :][: self._room]

    def places(self, things: Sequence[T], box: Box) -> Iterator[tuple[T, Box]]:
        margin, seen = (_ARROW + _GAP) * (len(things) > self._room), self.in_view(things)
        each = (box.width - 2 * margin + _GAP) / len(seen)
        for place, thing in enumerate(seen):
            yield thing, box.part(margin + each * place, 0, each - _GAP, box.height)

    def arrows(self, things: Sequence[T], box: Box) -> Iterator[Widget]:
        if len(things) <= self._room:
            return
        start = self._start(things)
        for name, way, left, beyond in (
            ("earlier", -1, 0, start),
            ("more", 1, box.width - _ARROW, len(things) - self._room - start),
        ):
            slide = partial(setattr, self, "_first", start + way * min(beyond, self._room))
            yield Widget(
                box.part(left, 0, _ARROW, box.height), _arrow(way, beyond), f"{name} {self._noun}", slide
            )
