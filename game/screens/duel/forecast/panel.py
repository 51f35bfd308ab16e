"""The forecast's panel, and the kinds of row that fill it."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from itertools import groupby
from typing import NamedTuple

from game.engine import live_settings
from game.engine.theme import BRASS, DIM, GOLD, PANEL, RED, TEXT, Box, Colour, colour_of, mix
from game.engine.widgets.layout import Node, column, fitted, flow
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, panel, prose
from game.engine.widgets.text import text_height, text_width
from game.engine.widgets.widget import Face, Widget, face
from game.grid.terrain import Tile
from game.input_map import Cmd
from game.narration.arena.wording import percent
from game.rules.arena.fighter import Fighter
from game.screens.base import App
from game.tip import Tip

WIDTH = 256
MARGIN = 13
_INNER = WIDTH - 2 * MARGIN
_APART = 18
"""Terms that share a line."""
_LEAST_SIZE = 0.94
"""A forecast shrinks no further before it folds."""


class SlamArrow(NamedTuple):
    """A foe's slam, for the sand to show."""

    start: Tile
    into: Tile
    label: str


class Row(NamedTuple):
    height: float
    face: Face
    tip: Tip | None = None
    slack: float = 0
    """The height that it can do without."""
    slam: SlamArrow | None = None
    is_sum: bool = False
    """It is shown only to a player who has asked for the sums."""
    is_chart: bool = False
    width: float = 0
    """The least that it needs, if it may share a line."""
    shorter: "Row | None" = None
    """What stands for it in a forecast that is far too long."""


@face
def _title(pen: Pen, text: str, ap: int) -> None:
    middle = pen.box.height / 2
    if ap:
        pen.diamond((pen.box.width - 7, middle + 1), 7, GOLD)
        pen.text(str(ap), (pen.box.width - 18, middle), 22, GOLD, "right")
    pen.text(text, (0, middle), 22, GOLD, fit=pen.box.width - 38)


@face
def _target(pen: Pen, name: str, health: str, colour: Colour) -> None:
    middle = pen.box.height / 2 - 1
    width = pen.text(health, (pen.box.width, middle), 17, DIM, "right")
    pen.text(name, (0, middle), 21, colour, fit=pen.box.width - width - 8)


@face
def _chance(pen: Pen, chance: Fraction, caption: str, amount: str, unit: str) -> None:
    width, foot = pen.box.width, pen.box.height
    pen.text(percent(chance), (0, foot / 2 - 13), 42)
    pen.text(caption, (0, foot - 18), 17, DIM)
    pen.text(amount, (width, foot / 2 - 13), 42, GOLD, "right", fit=width / 2)
    pen.text(unit, (width, foot - 18), 17, DIM, "right")
    pen.meter(Box(0, foot - 7, width, 7), (float(chance), GOLD))


@face
def _pair(pen: Pen, name: str, value: str, colour: Colour, ruled: bool) -> None:
    if ruled:
        pen.line((0, 2), (pen.box.width, 2), mix(PANEL, BRASS, 0.7))
    middle = pen.box.height / 2 - 1 + 3 * ruled
    width = pen.text(value, (pen.box.width, middle), 19, colour, "right")
    pen.text(name, (0, middle), 18, fit=pen.box.width - width - 8)


@face
def _heading(pen: Pen, text: str, aside: str) -> None:
    pen.line((0, 3), (pen.box.width, 3), mix(PANEL, BRASS, 0.7))
    if not text:
        return
    middle = pen.box.height / 2 + 2
    width = pen.text(aside, (pen.box.width, middle), 17, DIM, "right")
    pen.text(text, (0, middle), 19, GOLD, fit=pen.box.width - width - 8)


@face
def _spread(pen: Pen, shares: tuple[tuple[int, Fraction], ...], lethal: int) -> None:
    """A bar for each amount, with its chance above and the amount below."""
    each = min(44, pen.box.width / len(shares))
    left = (pen.box.width - each * len(shares)) / 2
    tallest, floor = max(share for _, share in shares), pen.box.height - 18
    for place, (amount, share) in enumerate(shares):
        x, height = left + each * place, max(2, (floor - 17) * float(share / tallest))
        colour = RED if amount >= lethal else GOLD if amount else DIM
        pen.gradient(Box(x + 3, floor - height, each - 6, height), colour, mix(colour, PANEL, 0.4))
        pen.text(percent(share), (x + each / 2, floor - height - 8), 15, DIM, "centre", fit=each)
        pen.text(str(amount), (x + each / 2, floor + 9), 17, TEXT, "centre")


def heading_row(text: str, aside: str = "", tip: Tip | None = None) -> Row:
    return Row(31, _heading(text, aside), tip, 5, shorter=None if aside else Row(6, _heading("", "")))


def title_row(text: str, ap: int, tip: Tip) -> Row:
    return Row(28, _title(text, ap), tip)


def target_row(man: Fighter) -> Row:
    return Row(23, _target(man.name, f"{man.health} health", colour_of(man)))


def chance_row(chance: Fraction, caption: str, amount: str = "", unit: str = "") -> Row:
    return Row(66, _chance(chance, caption, amount, unit), slack=2)


def as_sum(row: Row) -> Row:
    return row._replace(is_sum=True)


def term_row(name: str, value: str, colour: Colour, tip: Tip) -> Row:
    """One of the terms that add up to a chance."""
    width = text_width(name, 18) + text_width(value, 19) + 10
    return line(name, value, colour, tip)._replace(width=min(width, _INNER))


def spread_row(shares: dict[int, Fraction], lethal: int) -> Row:
    return Row(56, _spread(tuple(shares.items()), lethal), is_chart=True)


def line(name: str, value: str, colour: Colour, tip: Tip, ruled: bool = False) -> Row:
    return Row(28 if ruled else 22, _pair(name, value, colour, ruled), tip, 2.5)


def note(text: str, colour: Colour = DIM, tip: Tip | None = None) -> Row:
    return Row(text_height(text, _INNER - 2, 18) + 3, prose(text, 18, colour), tip, 1)


class _Folding(Node):
    """Rows from the top down. A long forecast closes up and folds, so that its letters keep their size."""

    grow = 1

    def __init__(self, rows: list[Row]) -> None:
        self._rows = rows

    def _folded(self, folds: int) -> Node:
        """First the terms share lines, then the headings become rules, and last the chart goes."""
        rows = [
            (f"forecast {place}", (folds > 1 and it.shorter) or it)
            for place, it in enumerate(self._rows)
            if folds < 3 or not it.is_chart
        ]
        lines: list[Node] = []
        for share, run in groupby(rows, lambda it: bool(folds and it[1].width)):
            made = [(Widget(it.face, name if it.tip else "", tip=it.tip), it) for name, it in run]
            if share:
                terms = (
                    it.sized(row.width, row.height - row.slack).padded(0, 0, _APART, 0) for it, row in made
                )
                lines.append(flow(terms, gap=0).padded(0, 0, -_APART, 0))
            else:
                lines += (widget.sized(_INNER, it.height - it.slack).grown(it.height) for widget, it in made)
        whole = column(lines, gap=0)
        return whole.at_most(height=whole.least_height(_INNER) + sum(it.slack for _, it in rows), y=0)

    def place(self, box: Box, zoom: float) -> Iterator[Node]:
        for folds in range(4):
            if (lines := self._folded(folds)).least_height(_INNER) * zoom * _LEAST_SIZE <= box.height:
                break
        return fitted(lines, box, zoom)


def forecast_panel(app: App, rows: list[Row], sums_needed: bool = False) -> Node:
    """It takes all the room that it is given, so that it keeps its size whatever is pointed at."""
    sums = sums_needed or live_settings.current.sums
    switch = button(
        "Hide the sums" if sums else "Show the sums",
        partial(app.adjust, sums=not sums),
        Cmd.SUMS,
        size=17,
        tip=Tip("The sums", "Every modifier of a blow’s chance, and the odds of each amount of damage."),
        refusal="This step of the lesson is about them." * sums_needed,
    )
    shown = _Folding([it for it in rows if sums or not it.is_sum])
    return panel(shown, switch.sized(height=24), pad=(MARGIN, 8), gap=3)
