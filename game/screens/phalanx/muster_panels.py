"""The rows and dials with which an army is drawn up, at the muster and in the battle editor."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.engine.input import key_name
from game.engine.theme import DIM, GOLD, TEXT
from game.engine.widgets.layout import Node, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, dial, plate, turned
from game.engine.widgets.widget import Widget, face
from game.figures.hoplite.dyeing import badge
from game.input_map import Cmd
from game.narration.english import counted
from game.narration.phalanx import tooltips
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.terms import Pace, Refusal
from game.screens.phalanx.field_plan import star
from game.screens.phalanx.muster_editor import Deployment
from game.stage.phalanx import colours
from game.tip import Tip

Changed = Callable[[Refusal | None, Tip], object]
"""Told of each try at a change: why it was refused, if it was, and what such a change does."""


@face
def _row(
    pen: Pen, name: str, note: str, blazon: str, dye: str, led: bool, key: str, chosen: bool | None
) -> None:
    """With `chosen` None, it is only read."""
    if chosen is not None:
        plate(pen, chosen=chosen)
    right, middle = pen.box.width - 8, pen.box.height / 2
    pen.sprite(badge(blazon, dye), (18, middle), 0.52)
    if key:
        right -= pen.text(key, (right, middle), 17, GOLD, "right") + 10
    right -= pen.text(note, (right, middle), 16, TEXT if chosen else DIM, "right") + 6
    end = 36 + pen.text(name, (36, middle), 19, fit=right - 36 - 18 * led)
    if led:
        star(pen, (end + 11, middle), 7)


def contingent_row(
    battle: Battle,
    index: int,
    note: str,
    choose: Callable[[int], object] | None = None,
    chosen: bool = False,
    key: Cmd | None = None,
) -> Node:
    it, cap = battle.contingents[index], key_name(key) if key else ""
    shield = colours.blazon(battle, it), colours.dye(battle, it.side)
    look = _row(it.name, note, *shield, it.plan.general, cap, chosen if choose else None)
    if choose is None:
        return look.sized(height=30)
    return Widget(look, f"contingent {index}", partial(choose, index), key, caption=it.name).sized(height=33)


def plan_dials(deployment: Deployment, index: int, changed: Changed) -> Iterator[Node]:
    plan = deployment.plans[index]

    def change(about: Tip, **changes: Any) -> None:
        changed(deployment.change(index, replace(plan, **changes)), about)

    def move(way: int) -> None:
        changed(deployment.step(index, way), tooltips.PLACE)

    def deepen(by: int) -> None:
        change(tooltips.DEPTH, depth=plan.depth + by)

    def hasten(by: int) -> None:
        pace = turned(list(Pace), plan.pace, by)
        change(tooltips.PACES[pace], pace=pace)

    def pour(_: int) -> None:
        change(tooltips.WINE, wine=not plan.wine)

    depth = f"{plan.depth}, in {counted(deployment.files(index), 'file')}"
    yield dial("Place", f"column {plan.column + 1}", move, name="place", tip=tooltips.PLACE)
    yield dial("Depth", depth, deepen, name="depth", tip=tooltips.DEPTH)
    yield dial("Pace", plan.pace.word, hasten, name="pace", tip=tooltips.PACES[plan.pace])
    yield dial("Wine", "yes" if plan.wine else "no", pour, name="wine", tip=tooltips.WINE)
    lead = partial(change, tooltips.GENERAL, general=True)
    yield row(
        button("General here", lead, "general", size=18, chosen=plan.general, tip=tooltips.GENERAL),
        button(
            "Swap places",
            lambda: changed(deployment.swap(index), tooltips.PLACE),
            "swap with its neighbour",
            size=18,
            tip=Tip("Swap places", "With its neighbour in the line."),
            refusal="" if len(deployment.abreast(index)) > 1 else "It stands alone.",
        ),
        gap=3,
        even=True,
    )
