"""Each army's strength, and each contingent's orders."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from game.engine.input import key_name
from game.engine.theme import DIM, FAINT, GOLD, INK, TEXT, Box, Colour, mix
from game.engine.widgets.layout import Node, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, panel, turned
from game.engine.widgets.widget import Widget, face
from game.figures.hoplite.dyeing import badge
from game.input_map import CHOICES
from game.narration.english import counted
from game.narration.numbers import number
from game.narration.phalanx import tooltips
from game.rules.phalanx.battle import Battle, Tally
from game.rules.phalanx.line import Place, facing_pairs, free_files
from game.rules.phalanx.rounds import acts_next_round, obeyed
from game.rules.phalanx.status import BEATEN
from game.rules.phalanx.terms import Order
from game.stage.phalanx import colours
from game.tip import Tip

SIDE_WIDTH = 300

_DID = {Order.FIGHT: "fought", Order.HOLD: "held", Order.SHOVE: "shoved", Order.WHEEL: "wheeled"}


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


@face
def _heading(pen: Pen, name: str, key: str, state: str, foe: str, city: str, dye: str, there: bool) -> None:
    pen.sprite(badge(city, dye), (19, 22), 0.75, 255 if there else 90)
    room = pen.text(foe, (pen.box.width - 28, 12), 16, DIM, "right")
    pen.text(name, (44, 12), 20, TEXT if there else FAINT, fit=pen.box.width - 78 - room)
    if key:
        # Framed, or it would read as part of the words before it.
        pen.frame(cap := Box(pen.box.width - 20, 2, 19, 20), FAINT)
        pen.text(key, cap.centre, 17, GOLD, "centre")
    pen.text(state, (44, 32), 16, DIM, fit=pen.box.width - 46)


def _situation(
    battle: Battle, index: int, free: int, pairs: list[tuple[Place, Place]]
) -> tuple[str, str, Tip]:
    """How it stands, what most of those facing it did last, and both at length."""
    it = battle.contingents[index]
    facing = Counter(
        b.contingent if a.contingent == index else a.contingent
        for a, b in pairs
        if index in (a.contingent, b.contingent)
    )
    foes = [battle.contingents[foe] for foe, _ in facing.most_common()]
    last = f"foe {_DID[foes[0].orders[-1]]}" if foes and obeyed(foes[0]) else ""
    habits = [
        f"{foe.name}: {', '.join(order.word for order in obeyed(foe)[-5:]) or 'no orders yet'}."
        for foe in foes
    ]
    ground = it.ground / max(1, sum(file.fought for file in it.files))
    metres = f"{number(ground, '.1f', plus=True)} m" if round(ground, 1) else "0 m"
    state = f"{counted(it.standing, 'man', 'men')} · {metres}" + f" · {free} free" * bool(free)
    state = "fled" if it.fled else "hanging back" if not it.engaged and it.standing else state
    text = (
        f"Drill {it.drill}, {it.dead} dead, {counted(free, 'free file')}. Metres are ground won, on average."
    )
    return (
        state,
        last,
        Tip(it.name, "\n".join([text, *["Facing it, with their last orders:"] * bool(foes), *habits])),
    )


def orders_panel(
    battle: Battle, side: int, orders: dict[int, Order], give: Callable[[int, Order], object]
) -> Node:
    free, pairs, contingents = free_files(battle, side), facing_pairs(battle), []
    for index, key in zip(down_the_line(battle, side), CHOICES, strict=False):
        it = battle.contingents[index]
        acts = acts_next_round(battle, it)
        state, last, tip = _situation(battle, index, len(free[index]), pairs)
        look = _heading(
            it.name,
            key_name(key) * acts,
            state,
            last,
            colours.blazon(battle, it),
            colours.dye(battle, side),
            acts,
        )
        turn = partial(give, index, turned(list(Order), orders[index], 1))
        heading = Widget(
            look, f"contingent {index}", None, key if acts else None, turn, tip=tip, caption=it.name
        )
        choices = (
            button(
                order.word.title(),
                partial(give, index, order),
                name=f"{order.word} {index}",
                size=19,
                chosen=orders[index] is order,
                tip=tooltips.ORDERS[order],
            ).sized(0)
            for order in (Order if acts else ())
        )
        contingents.append(
            column(heading.sized(height=43), row(choices, gap=2, even=True).sized(height=29), gap=2)
        )
    return panel(contingents, edge=colours.ink(battle, side), pad=(10,), gap=6)
