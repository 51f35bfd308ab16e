"""What a chapter is made of, and how it is cut into pages."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.engine.widgets.layout import Node
from game.engine.widgets.text import text_height
from game.screens.base import App
from game.stage.sprite_cache import SpriteRequest

WIDTH, HEIGHT = 890, 508
DIAGRAM_HEIGHT = 246
GUTTER, PADDING = 12, 5
_BETWEEN_TABLES = 12


class Row(NamedTuple):
    cells: tuple[str, ...]
    """The first is its name, which keeps to one line."""
    picture: SpriteRequest | None = None


class Table(NamedTuple):
    widths: tuple[int, ...]
    """Of every column but the last, which takes what is left."""
    rows: Sequence[Row]
    heads: tuple[str, ...] = ()
    pictures: tuple[int, int] = (0, 0)
    """The room for one at the start of each row."""

    @property
    def columns(self) -> tuple[int, ...]:
        return *self.widths, WIDTH - self.pictures[0] - sum(self.widths) - GUTTER


class Chapter(NamedTuple):
    title: str
    tables: Sequence[Table]
    diagram: Callable[[App], Node] | None = None
    """At the head of its first leaf."""


class Line(NamedTuple):
    """A row in its place on a leaf."""

    top: float
    height: float
    table: Table
    row: Row | None
    """None for the table's heads."""


def _height(table: Table, row: Row | None) -> float:
    if row is None:
        return 26
    cells = list(zip(row.cells, table.columns, strict=True))[1:]
    words = max(text_height(cell, width - GUTTER) for cell, width in cells) + 2 * PADDING
    return min(HEIGHT - _height(table, None), max(words, table.pictures[1]))


def leaves(chapter: Chapter) -> Iterator[list[Line]]:
    """A table that runs on to another leaf takes its heads along."""
    leaf: list[Line] = []
    top: float = DIAGRAM_HEIGHT + _BETWEEN_TABLES if chapter.diagram else 0
    for table in chapter.tables:
        heads: list[Row | None] = [None] if table.heads else []
        for place, row in enumerate(table.rows):
            rows = [row] if place else [*heads, row]
            if leaf and top + sum(_height(table, it) for it in rows) > HEIGHT:
                yield leaf
                leaf, top, rows = [], 0, [*heads, row]
            for it in rows:
                leaf.append(Line(top, _height(table, it), table, it))
                top += leaf[-1].height
        top += _BETWEEN_TABLES
    yield leaf


def entries(texts: dict[str, str]) -> Table:
    """Terms, each with its meaning."""
    return Table((150,), [Row(entry) for entry in texts.items()])
