"""A row of cards that gains an arrow at each end when there are more than fit."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from game.engine.theme import FAINT, GOLD
from game.engine.widgets.layout import Node, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.scrolling import ScrollingList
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


class Carousel(ScrollingList):
    def reveal(self, place: int) -> None:
        self.top = min(max(self.top, place - self.rows + 1), place)

    def layout(self, things: Sequence[T], card: Callable[[T], Node], noun: str, columns: int = 0) -> Node:
        """With `columns`, the cards in view take several rows."""
        shown = list(map(card, self.shown(things)))
        across = columns or len(shown)
        shown += [Node()] * (-len(shown) % across)
        rows = (row(shown[at : at + across], gap=_GAP, even=True) for at in range(0, len(shown), across))
        cards = column(rows, gap=_GAP, even=True)
        if not self._last_top:
            return cards
        earlier, more = (
            Widget(_arrow(way, beyond), f"{name} {noun}", partial(self.scroll, way * self.rows)).sized(_ARROW)
            for name, way, beyond in (("earlier", -1, self.top), ("more", 1, self._last_top - self.top))
        )
        return row(earlier, cards.grown(), more, gap=_GAP)
