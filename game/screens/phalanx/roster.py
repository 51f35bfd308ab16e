"""An army's contingents: the cohesion and breath of each, and its orders."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from game.engine.input import key_name
from game.engine.theme import DIM, FAINT, GOLD, INK, PANEL, RED, TEXT, Box, Colour, mix
from game.engine.widgets.layout import Node, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import plate
from game.engine.widgets.widget import Widget, face
from game.figures.hoplite.dyeing import badge
from game.input_map import CHOICES
from game.narration.english import commas, counted
from game.narration.phalanx import tooltips
from game.narration.phalanx.names import REASONS
from game.narration.phalanx.order_words import BRIEFLY
from game.narration.phalanx.strikes import signed
from game.rules.phalanx.battle import Battle, Contingent
from game.rules.phalanx.events import Swayed
from game.screens.common.phalanx_hud.army_panels import (
    army_plate,
    breath_pips,
    chance,
    cohesion_pips,
    down_the_line,
    key_cap,
)
from game.screens.phalanx.order_sheet import OrderSheet
from game.screens.phalanx.standing_orders import Plight, plight
from game.stage.phalanx import colours
from game.tip import Tip

_PAST = 3
"""Orders of the enemy's that a row has room for."""
_STATES = {Plight.PURSUING: "pursuing", Plight.FLANKED: "flanked"}


class _Row(NamedTuple):
    name: str
    city: str
    dye: str
    ink: Colour
    cohesion: tuple[int, int, int] | None
    """What it has, what it had before the last round, and the most. None once it has fled."""
    breath: int
    orders: tuple[str, Colour]
    state: tuple[str, Colour]
    key: str = ""
    picked: bool = False
    news: bool = False


@face
def _contingent(pen: Pen, it: _Row) -> None:
    plate(pen, PANEL, enabled=False)
    if it.picked:
        pen.gradient(pen.box.inset(2), mix(PANEL, GOLD, 0.24), mix(PANEL, GOLD, 0.08))
    if it.picked or pen.lit:
        pen.frame(pen.box.inset(1), GOLD)
    right = pen.box.width - 8
    pen.sprite(badge(it.city, it.dye), (21, pen.box.height / 2), 0.66, 255 if it.cohesion else 80)
    key_cap(pen, (51, 13), it.key)
    room = pen.text(it.orders[0], (right, 13), 16, it.orders[1], "right", fit=140)
    left = 65 if it.key else 42
    pen.text(it.name, (left, 13), 18, TEXT if it.cohesion else FAINT, fit=right - left - 20 - room)
    if it.news:
        pen.diamond((right - room - 9, 14), 5, GOLD)
    pen.text(it.state[0], (right, 31), 15, it.state[1], "right", fit=70)
    if it.cohesion:
        pen.text(str(it.cohesion[0]), (51, 32), 17, TEXT, "centre")
        cohesion_pips(pen, Box(64, 27, 110, 10), *it.cohesion, it.ink)
        breath_pips(pen, (185, 32), it.breath)


def _tip(it: Contingent, sways: Sequence[Swayed]) -> Tip:
    lines = [f"Drill {it.drill}. Of {it.size} men, {it.dead} dead."]
    if not it.fled:
        lines.append(
            f"Cohesion {max(0, it.cohesion)} of {it.full_cohesion}: it breaks at 0. Breath {it.breath}."
        )
        lines += ["The general stands in it."] * it.general
    if sways:
        lines.append(
            f"Last round: {commas(f'{signed(sway.amount)} {REASONS[sway.reason]}' for sway in sways)}."
        )
    if it.orders:
        lines.append(f"Orders so far: {commas(BRIEFLY[order] for order in it.orders)}.")
    return Tip(it.name, "\n".join(lines))


def _lately(it: Contingent) -> str:
    runs = [(word, len(list(same))) for word, same in groupby(BRIEFLY[order] for order in it.orders[-_PAST:])]
    return " · ".join(word if times == 1 else f"{word} ×{times}" for word, times in runs)


def _state(it: Contingent, index: int, sheet: OrderSheet | None) -> tuple[str, Colour]:
    if it.fled:
        return "fled", FAINT
    if sheet:
        forecast = sheet.forecasts.of(index, sheet.orders[index]) if index in sheet.options else None
        if forecast and forecast.breaks:
            return f"breaks {chance(forecast.breaks)}", RED
        if words := _STATES.get(plight(sheet.field, sheet.field.blocks[index])):
            return words, RED
    return counted(it.standing, "man", "men"), DIM


def roster(
    battle: Battle,
    side: int,
    sways: Mapping[int, Sequence[Swayed]],
    sheet: OrderSheet | None,
    pick: Callable[[int], object],
) -> Node:
    """`sways` are the latest round's. `sheet` is that of whoever is giving orders, on either side."""
    rows = []
    for index, key in zip(down_the_line(battle, side), CHOICES, strict=False):
        it, swayed = battle.contingents[index], sways.get(index, ())
        had = it.cohesion - sum(sway.amount for sway in swayed)
        look = _Row(
            it.name,
            colours.blazon(battle, it),
            colours.dye(battle, side),
            colours.ink(battle, side),
            None if it.fled else (max(0, it.cohesion), had, it.full_cohesion),
            it.breath,
            ("" if it.fled else _lately(it), DIM),
            _state(it, index, sheet),
        )
        widget = Widget(name=f"contingent {index}", tip=_tip(it, swayed), caption=it.name)
        if sheet and index in sheet.options:
            order = BRIEFLY[sheet.orders[index]].capitalize()
            look = look._replace(orders=(order, GOLD), key=key_name(key), picked=index == sheet.picked)
            look = look._replace(news=index in sheet.news)
            widget.press, widget.command = partial(pick, index), key
        widget.face = _contingent(look)
        rows.append(widget.sized(height=43))
    return column(army_plate(battle, side), _legend(side), rows, gap=0)


@face
def _band(pen: Pen, text: str, x: float) -> None:
    pen.fill(pen.box, INK)
    pen.text(text, (x, pen.box.height / 2 - 1), 15, DIM)


def _legend(side: int) -> Node:
    return row(
        Widget(_band("cohesion", 64), f"cohesion {side}", tip=tooltips.COHESION).sized(170),
        Widget(_band("breath", 8), f"breath {side}", tip=tooltips.BREATH).grown(),
        gap=0,
    ).sized(height=16)
