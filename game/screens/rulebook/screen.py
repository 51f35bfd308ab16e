"""The rulebook on screen: its chapters down the side, and one page at a time."""

from collections.abc import Iterator
from functools import partial

from game.engine.input import Commanded, Input, Scrolled, gives
from game.engine.theme import BRASS, DIM, GOLD, INK, PANEL, RAISED, Box, mix
from game.engine.widgets.layout import SPRING, Node, column, row, stack
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, dialog, label
from game.engine.widgets.text import text_height
from game.engine.widgets.widget import face
from game.figures.sprite_spec import Sprite
from game.input_map import Cmd
from game.screens.base import App, Dialog
from game.screens.rulebook import arena_chapters, phalanx_chapter
from game.screens.rulebook.pages import DIAGRAM_HEIGHT, GUTTER, HEIGHT, WIDTH, Chapter, Line, leaves

_SAND = 206, 176, 128


@face
def _heads(pen: Pen, heads: tuple[str, ...], columns: tuple[int, ...], indent: int) -> None:
    x = indent + GUTTER
    for head, width in zip(heads, columns, strict=True):
        pen.text(head, (x, 12), 17, DIM, fit=width - 4)
        x += width
    pen.line((0, pen.box.height - 1), (pen.box.width, pen.box.height - 1), BRASS)


@face
def _row(
    pen: Pen, cells: tuple[str, ...], columns: tuple[int, ...], indent: int, picture: Sprite | None, odd: bool
) -> None:
    height = pen.box.height
    pen.fill(pen.box, mix(PANEL, RAISED, 0.4) if odd else mix(PANEL, INK, 0.2))
    if indent:
        # Wood and leather are lost against the panel.
        pen.gradient(Box(0, 1, indent, height - 2), mix(_SAND, BRASS, 0.45), _SAND)
        pen.sprite(picture, (indent / 2, height / 2))
    x = indent + GUTTER
    pen.text(cells[0], (x, height / 2), 20, GOLD, fit=columns[0] - GUTTER)
    for before, cell, width in zip(columns, cells[1:], columns[1:], strict=False):
        x += before
        pen.prose(cell, Box(x, max(0, height - text_height(cell, width - GUTTER)) / 2, width - GUTTER, 0))


class Rulebook(Dialog):
    def __init__(self, app: App, at_phalanx: bool = False) -> None:
        super().__init__(app)
        chapters = *arena_chapters.chapters(app.players_content), phalanx_chapter.chapter()
        self._chapters = {f"chapter {number}": it for number, it in enumerate(chapters)}
        self.leaves = [(id, leaf) for id, it in self._chapters.items() for leaf in leaves(it)]
        """Each with its chapter's id."""
        self._ids = [chapter for chapter, _ in self.leaves]
        self.at = self._ids.index(self._ids[-1]) if at_phalanx else 0
        self.focus = self._open_chapter

    @property
    def _open_chapter(self) -> str:
        return self._ids[self.at]

    @property
    def chapter(self) -> Chapter:
        return self._chapters[self._open_chapter]

    def _open_at(self, place: int) -> None:
        was, self.at = self._open_chapter, min(max(place, 0), len(self.leaves) - 1)
        if self.focus == was:
            self.focus = self._open_chapter

    def _turn(self, way: int) -> None:
        self._open_at(self.at + way)

    def handle(self, given: Input) -> None:
        """The book follows the keyboard down its chapters."""
        before = self.focus
        super().handle(given)
        moved = isinstance(given, Commanded) and self.focus not in (before, self._open_chapter)
        if moved and self.focus in self._chapters:
            self.at = self._ids.index(self.focus)

    def take(self, given: Input) -> None:
        if isinstance(given, Scrolled):
            self._turn(-given.notches)
        elif gives(given, Cmd.START, Cmd.END):
            self._open_at(len(self.leaves) if gives(given, Cmd.END) else 0)

    def _line(self, line: Line, odd: bool) -> Node:
        table = line.table
        if line.row is None:
            look = _heads(table.heads, table.columns, table.pictures[0])
        else:
            picture = self.app.sprites.art(*line.row.picture) if line.row.picture else None
            look = _row(line.row.cells, table.columns, table.pictures[0], picture, odd)
        return look.sized(height=line.height).anchored(None, 0).padded(0, line.top, 0, 0)

    def layout(self) -> Iterator[Node]:
        ids, (here, leaf) = self._ids, self.leaves[self.at]
        chapters = (
            button(it.title, partial(self._open_at, ids.index(id)), id, size=20, chosen=id == here).sized(
                height=34
            )
            for id, it in self._chapters.items()
        )
        left = column(
            label("Rulebook", 26, DIM, "centre", title=True).sized(height=42),
            column(chapters, gap=5).grown(),
            button("Close", self.back, Cmd.BACK),
            gap=12,
        )
        number = f"{self.at - ids.index(here) + 1} of {ids.count(here)}" * (ids.count(here) > 1)
        heading = row(
            label(self.chapter.title, 30, GOLD, title=True).grown(),
            label(number, 21, DIM) if number else None,
        ).padded(GUTTER, 0)
        lines = [self._line(line, place % 2 == 0) for place, line in enumerate(leaf)]
        if (diagram := self.chapter.diagram) and self.at == ids.index(here):
            lines.append(diagram(self.app).at_most(height=DIAGRAM_HEIGHT, y=0))
        turners = (
            button(
                name, partial(self._turn, way), key, refusal="There is no more that way." * (self.at == end)
            ).sized(200)
            for name, way, key, end in (
                ("Previous", -1, Cmd.PAGE_UP, 0),
                ("Next", 1, Cmd.PAGE_DOWN, len(ids) - 1),
            )
        )
        right = column(
            heading.sized(height=42), stack(lines).sized(height=HEIGHT), row(SPRING, turners, gap=12), gap=12
        )
        yield dialog("", row(left.grown(), right.sized(WIDTH), gap=24), width=1194, edge=GOLD)
