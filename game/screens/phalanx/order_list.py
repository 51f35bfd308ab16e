"""The orders that the picked contingent can obey, each with its key and its chief chances."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.input import key_name
from game.engine.theme import DIM, FAINT, GOLD, GREEN, RED, TEXT, Box, Colour
from game.engine.widgets.layout import Node
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import label, panel, plate
from game.engine.widgets.text import text_height
from game.engine.widgets.widget import Widget, face
from game.input_map import Cmd
from game.narration.phalanx.order_words import describe, edging, missing
from game.rules.phalanx.block import Block
from game.rules.phalanx.terms import DOWN, LEFT, Order
from game.screens.common.phalanx_hud.army_panels import SIDE_WIDTH, chance, key_cap
from game.screens.phalanx.order_sheet import OrderSheet

_KEYS = {
    Order.FIGHT: Cmd.ORDER_FIGHT,
    Order.ADVANCE: Cmd.ORDER_FIGHT,
    Order.RALLY: Cmd.ORDER_FIGHT,
    Order.SHOVE: Cmd.ORDER_SHOVE,
    Order.RUN: Cmd.ORDER_SHOVE,
    Order.HOLD: Cmd.ORDER_HOLD,
    Order.WHEEL: Cmd.ORDER_WHEEL,
    Order.FACE_ABOUT: Cmd.ORDER_TURN,
}
"""Orders that share a key are never offered together."""
_COLUMNS = {"drives": GREEN, "driven": RED, "routs": GREEN, "breaks": RED}
"""Fields of a forecast."""
_CELL, _NAME_AT, _PAD, _SIZE = 41, 32, 8, 18


def command_for(block: Block, order: Order) -> Cmd:
    if order in _KEYS:
        return _KEYS[order]
    return Cmd.ORDER_EDGE_UP if edging(block.facing, order) in (LEFT, DOWN) else Cmd.ORDER_EDGE_DOWN


def widget_name(order: Order) -> str:
    return f"order {order.word}"


def _cells(pen: Pen, cells: tuple[tuple[str, Colour], ...], size: float) -> None:
    for place, (text, colour) in enumerate(reversed(cells)):
        at = pen.box.width - 3 - (place + 0.5) * _CELL, pen.box.height / 2
        pen.text(text, at, size, colour, "centre", fit=_CELL - 2)


def _room(cells: int) -> float:
    return SIDE_WIDTH - 2 * _PAD - _NAME_AT - cells * _CELL - 2


@face
def _heading(pen: Pen, name: str, columns: tuple[str, ...]) -> None:
    pen.text(name, (2, pen.box.height / 2), 19, GOLD, fit=_room(len(columns)) + _NAME_AT - 6)
    _cells(pen, tuple((it, DIM) for it in columns), 15)


@face
def _order(pen: Pen, name: str, key: str, cells: tuple[tuple[str, Colour], ...], given: bool) -> None:
    plate(pen, chosen=given)
    key_cap(pen, (16, pen.box.height / 2), key)
    room = _room(len(cells))
    pen.prose(name, Box(_NAME_AT, (pen.box.height - text_height(name, room, _SIZE)) / 2, room, 0), _SIZE)
    _cells(pen, tuple((text, TEXT if given else colour) for text, colour in cells), 17)


def _rows(sheet: OrderSheet, give: Callable[[Order], object]) -> Iterator[Node]:
    battle, field, block = sheet.battle, sheet.field, sheet.block
    offered = sorted(sheet.options[block.index], key=lambda it: list(Cmd).index(command_for(block, it)))
    forecasts = {order: sheet.forecasts.of(block.index, order) for order in offered}
    # The columns do not wait for the figures, or the rows would move as those came in.
    shoving = Order.FIGHT in offered or (field.round == -1 and Order.ADVANCE in offered)
    columns = tuple(_COLUMNS)[0 if shoving else -1 :]
    yield _heading(battle.contingents[block.index].name, columns).sized(height=22)
    if news := sheet.news.get(block.index):
        yield label(news, 17).sized(0, 22)
    for order, forecast in forecasts.items():
        name, command = describe(battle, field, block, order).title, command_for(block, order)
        figures = [(getattr(forecast, it, None), _COLUMNS[it]) for it in columns]
        cells = tuple(("…" if it is None else chance(it), ink if it else FAINT) for it, ink in figures)
        look = _order(name, key_name(command), cells, sheet.orders[block.index] is order)
        row = Widget(look, widget_name(order), partial(give, order), command, caption=name)
        yield row.sized(height=text_height(name, _room(len(cells)), _SIZE) + 7)
    for order, reason in missing(field, block):
        yield Widget(label(reason, 16, DIM), command=_KEYS[order], refusal=reason).sized(0, 21)


def order_list(sheet: OrderSheet, give: Callable[[Order], object]) -> Node:
    return panel(_rows(sheet, give), edge=GOLD, pad=(_PAD,), gap=1)
