"""The forecast's panel, and the kinds of row that fill it."""

from fractions import Fraction
from typing import NamedTuple

from game.engine.theme import BRASS, DIM, GOLD, PANEL, RED, TEXT, Box, Colour, mix
from game.engine.widgets.layout import Node
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import panel, prose
from game.engine.widgets.text import text_height
from game.engine.widgets.widget import Face, Widget, face
from game.grid.terrain import Tile
from game.narration.arena.wording import percent
from game.tip import Tip

WIDTH = 256
MARGIN = 13
_INNER = WIDTH - 2 * MARGIN


class SlamArrow(NamedTuple):
    """A foe's slam, for the sand to show."""

    striker: Tile
    start: Tile
    into: Tile
    text: str


class Row(NamedTuple):
    height: float
    face: Face
    tip: Tip | None = None
    slack: float = 0
    """The height that it can do without."""
    slam: SlamArrow | None = None


@face
def _title(pen: Pen, text: str, ap: int) -> None:
    middle = pen.box.height / 2
    if ap:
        pen.diamond((pen.box.width - 7, middle + 1), 7, GOLD)
        pen.text(str(ap), (pen.box.width - 18, middle), 22, GOLD, "right")
    pen.text(text, (0, middle), 22, GOLD, fit=pen.box.width - 38)


@face
def _chance(pen: Pen, chance: Fraction, caption: str, colour: Colour) -> None:
    width = pen.text(percent(chance), (0, pen.box.height / 2 - 6), 42)
    pen.text(caption, (width + 8, pen.box.height / 2), 18, DIM, fit=pen.box.width - width - 8)
    pen.meter(Box(0, pen.box.height - 10, pen.box.width, 7), (float(chance), colour))


@face
def _pair(pen: Pen, name: str, value: str, colour: Colour, ruled: bool) -> None:
    if ruled:
        pen.line((0, 2), (pen.box.width, 2), mix(PANEL, BRASS, 0.7))
    middle = pen.box.height / 2 + 3 * ruled
    width = pen.text(value, (pen.box.width, middle), 19, colour, "right")
    pen.text(name, (0, middle), 18, fit=pen.box.width - width - 8)


@face
def _heading(pen: Pen, text: str, aside: str) -> None:
    pen.line((0, 3), (pen.box.width, 3), mix(PANEL, BRASS, 0.7))
    middle = pen.box.height / 2 + 3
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


def heading_row(text: str, aside: str, tip: Tip) -> Row:
    return Row(29, _heading(text, aside), tip, 2)


def title_row(text: str, ap: int, tip: Tip) -> Row:
    return Row(28, _title(text, ap), tip)


def chance_row(chance: Fraction, caption: str, colour: Colour) -> Row:
    return Row(52, _chance(chance, caption, colour))


def spread_row(shares: dict[int, Fraction], lethal: int) -> Row:
    return Row(56, _spread(tuple(shares.items()), lethal))


def line(name: str, value: str, colour: Colour, tip: Tip, ruled: bool = False) -> Row:
    return Row(27 if ruled else 21, _pair(name, value, colour, ruled), tip, 2)


def note(text: str, colour: Colour = DIM, tip: Tip | None = None) -> Row:
    return Row(text_height(text, _INNER - 2, 18) + 3, prose(text, 18, colour), tip, 1)


def forecast_panel(rows: list[Row], x: float, y: float) -> Node:
    """Anchored in a slot. The longest forecasts close their lines up to fit, and then shrink."""
    lines = (
        Widget(it.face, f"forecast {place}" if it.tip else "", tip=it.tip)
        .sized(_INNER, it.height - it.slack)
        .grown(it.height)
        for place, it in enumerate(rows)
    )
    return panel(lines, pad=(MARGIN, 10), gap=0).at_most(WIDTH, sum(it.height for it in rows) + 20, x, y)
