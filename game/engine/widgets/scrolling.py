"""A list that is longer than its room: what is in view, its scroll bar and buttons, and its filter."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from game.engine.input import Input, Scrolled, gives
from game.engine.theme import BRASS, GOLD, INK, Box, Point
from game.engine.widgets.layout import Node, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, field
from game.engine.widgets.widget import Entry, Widget, face
from game.input_map import Cmd

T = TypeVar("T")

BAR_ROOM = 20
_LEAST_THUMB = 0.06


@face
def _bar(pen: Pen, along: float, share: float) -> None:
    _, _, width, height = pen.box
    pen.fill(pen.box, INK)
    pen.fill(Box(0, along * (1 - share) * height, width, share * height).inset(2), GOLD if pen.lit else BRASS)


class ScrollingList:
    def __init__(self, rows: int, rows_a_notch: int = 1, top: int = 0) -> None:
        self.rows, self._rows_a_notch, self.top = rows, rows_a_notch, top
        self.sought = ""
        self.count = 0

    @property
    def _last_top(self) -> int:
        return max(0, self.count - self.rows)

    def shown(self, things: Sequence[T], words: Callable[[T], str] = str) -> Sequence[T]:
        """Those in view, of the ones whose `words` hold every word in the filter."""
        if sought := self.sought.casefold().split():
            things = [it for it in things if all(word in words(it).casefold() for word in sought)]
        self.count = len(things)
        self.scroll(0)
        return things[self.top : self.top + self.rows]

    def scroll(self, by: int) -> None:
        self.top = min(max(self.top + by, 0), self._last_top)

    def take(self, given: Input) -> None:
        if isinstance(given, Scrolled):
            self.scroll(-self._rows_a_notch * given.notches)
        elif gives(given, Cmd.START, Cmd.END):
            self.scroll(self.count if gives(given, Cmd.END) else -self.count)
        elif gives(given, Cmd.PAGE_UP, Cmd.PAGE_DOWN):
            self.scroll(self.rows if gives(given, Cmd.PAGE_DOWN) else -self.rows)

    def with_bar(self, content: Node) -> Node:
        if not self._last_top:
            return content
        share = max(_LEAST_THUMB, self.rows / self.count)

        def drag(to: Point) -> None:
            along = ((to[1] - bar.box.y) / bar.box.height - share / 2) / (1 - share)
            self.scroll(round(along * self._last_top) - self.top)

        bar = Widget(_bar(self.top / self._last_top, share), drag=drag)
        return row(content.grown(), bar.sized(BAR_ROOM - 6), gap=6)

    def page_buttons(self, earlier: str, later: str) -> Iterator[Node]:
        for text, command, way, end in (
            (earlier, Cmd.PAGE_UP, -1, 0),
            (later, Cmd.PAGE_DOWN, 1, self._last_top),
        ):
            refusal = "There is no more that way." * (self.top == end)
            yield button(text, partial(self.scroll, way * self.rows), command, refusal=refusal).sized(160)

    def _seek(self, text: str) -> None:
        self.sought, self.top = text, 0

    def filter_field(self) -> Node | None:
        """None while the whole list fits."""
        if not (self.sought or self._last_top):
            return None
        return field(Cmd.FIND, Entry(self.sought, self._seek, 40), "Filter")
