"""Each army's strength, and each contingent's orders."""

from collections.abc import Callable
from functools import partial

from game.engine.theme import DIM, INK, TEXT, Box, Colour, mix
from game.engine.widgets.layout import Node, flow
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, label, panel
from game.engine.widgets.widget import Widget, face
from game.figures.hoplite.dyeing import badge
from game.narration.phalanx import tooltips
from game.rules.phalanx.battle import Battle, Tally
from game.rules.phalanx.field import Field
from game.rules.phalanx.orders import options
from game.rules.phalanx.rout import BEATEN
from game.rules.phalanx.terms import Order
from game.stage.phalanx import colours

SIDE_WIDTH = 300


def down_the_line(battle: Battle, side: int) -> list[int]:
    """A side's contingents, as they stand from the top of the screen."""
    return sorted(battle.army(side), key=lambda index: battle.contingents[index].plan.column)


@face
def _army(pen: Pen, name: str, tally: Tally, ink: Colour) -> None:
    pen.panel()
    room = pen.text(f"{tally.standing} of {tally.men}", (pen.box.width - 15, 23), 18, DIM, "right")
    pen.text(name, (15, 22), 22, ink, fit=pen.box.width - room - 40)
    bar = Box(15, 39, pen.box.width - 30, 11)
    pen.meter(bar, (1 - tally.dead / tally.men, mix(ink, INK, 0.65)), (tally.standing / tally.men, ink))
    x = bar.x + bar.width * float(1 - BEATEN)
    pen.line((x, bar.y - 2), (x, bar.bottom + 1), TEXT, 2)


def army_plate(battle: Battle, side: int) -> Node:
    look = _army(battle.army_name(side), battle.tally(side), colours.ink(battle, side))
    return Widget(look, f"army {side}", tip=tooltips.ARMY).sized(height=62)


@face
def banner(pen: Pen, name: str, note: str, city: str, dye: str, ink: Colour) -> None:
    """It stands behind a contingent on the field."""
    pen.gradient(pen.box, mix(INK, ink, 0.16), INK)
    pen.frame(pen.box, mix(ink, INK, 0.45))
    pen.sprite(badge(city, dye), (18, pen.box.height / 2), 0.56)
    pen.text(name, (36, 11), 17, ink, fit=pen.box.width - 40)
    pen.text(note, (36, 27), 15, TEXT, fit=pen.box.width - 40)


def orders_panel(
    battle: Battle, side: int, orders: dict[int, Order], give: Callable[[int, Order], object]
) -> Node:
    field, rows = Field(battle), []
    for index in down_the_line(battle, side):
        it = battle.contingents[index]
        choices = (
            button(
                order.word.title(),
                partial(give, index, order),
                name=f"{order.word} {index}",
                size=16,
                chosen=orders[index] is order,
            )
            for order in options(field, field.blocks[index])
        )
        rows += [label(f"{it.name}: cohesion {it.cohesion}, breath {it.breath}", 17), flow(choices)]
    return panel(rows, edge=colours.ink(battle, side), pad=(10,), gap=2)
