"""The story: its latest lines over the picture, and all of it on request."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.engine.theme import DIM, INK, TEXT, mix
from game.engine.widgets.layout import Deferred, Node
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, buttons, dialog
from game.engine.widgets.text import Runs, leading, wrap
from game.engine.widgets.widget import face
from game.input_map import Cmd
from game.screens.base import App, Dialog
from game.screens.common.phalanx_hud.man_panels import Scroll

_SIZE, _ROWS, _PAD = 24, 4, 7
_EARLIER = mix(DIM, TEXT, 0.15)


def reading_time(line: str) -> float:
    return 0.6 + len(line) / 24


@face
def _latest(pen: Pen, told: tuple[str, ...]) -> None:
    """As many whole lines as fit. The newest is the brightest, and shrinks if it alone is too long."""
    room, size = pen.box.inset(_PAD), _SIZE
    while len(rows := wrap(told[-1], room.width, size)) * leading(size) > room.height:
        size -= 1
    for line in reversed(told[:-1]):
        earlier: tuple[Runs, ...] = wrap(line, room.width, size, _EARLIER)
        if len(earlier) + len(rows) > _ROWS:
            break
        rows = earlier + rows
    ground = pen.box._replace(height=len(rows) * leading(size) + 2 * _PAD)
    pen.surface.fill((*INK, 222), pen.pixels(ground))
    pen.lines(rows, room, size, "centre")


def latest(told: Sequence[str]) -> Node:
    return (_latest(tuple(told[-3:])) if told else Node()).sized(height=_ROWS * leading(_SIZE) + 2 * _PAD + 2)


class _Inset(Scroll):
    """With a margin, since the focus is on it and frames it."""

    def widget(self, name: str, paragraphs: list[Runs]) -> Node:
        def inset(width: float, height: float) -> Node:
            it = self._widget(name, paragraphs, width - 24, height - 16)
            return replace(it, face=None).holding(it.face and it.face.grown(), pad=(12, 8))

        return Deferred(inset).grown()


class StorySoFar(Dialog):
    def __init__(self, app: App, told: Sequence[str]) -> None:
        super().__init__(app)
        self._paragraphs: list[Runs] = [((it, TEXT),) for it in told]
        self._scroll = _Inset()
        self.focus = "story"

    def layout(self) -> Iterator[Node]:
        story = self._scroll.widget("story", self._paragraphs).sized(height=440)
        yield dialog("The story so far", story, buttons(button("Close", self.back, Cmd.BACK)), width=720)
