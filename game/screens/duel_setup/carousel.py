"""A row of cards that gains an arrow at each end when there are more than fit."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from game.engine.theme import FAINT, GOLD
from game.engine.widgets.layout import Node, row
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

    def layout(self, things: Sequence[T], card: Callable[[T], Node]) -> Node:
        cards = row(map(card, self.in_view(things)), gap=_GAP, even=True)
        if len(things) <= self._room:
            return cards
        start, arrows = self._start(things), []
        for name, way, beyond in ("earlier", -1, start), ("more", 1, len(things) - self._room - start):
            slide = partial(setattr, self, "_first", start + way * min(beyond, self._room))
            arrows.append(Widget(_arrow(way, beyond), f"{name} {self._noun}", slide).sized(_ARROW))
        return row(arrows[0], cards.grown(), arrows[1], gap=_GAP)
