"""Each army's strength, and the marks for cohesion and breath that its panels share."""

from game.engine.theme import DIM, FAINT, GOLD, INK, RAISED, TEXT, Box, Colour, Point, mix
from game.engine.widgets.layout import Node
from game.engine.widgets.pen import Pen
from game.engine.widgets.widget import Widget, face
from game.narration.phalanx import tooltips
from game.rules.phalanx.battle import FULL_BREATH, Battle, Tally
from game.rules.phalanx.rout import BEATEN
from game.stage.phalanx import colours
from game.stage.phalanx.flag import AIR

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


def chance(share: float) -> str:
    """A rehearsal cannot tell a chance of 1 in 400 from 1 in 100, but it is not nothing."""
    return f"{max(share, 0.01):.0%}" if share else "0%"


def key_cap(pen: Pen, centre: Point, key: str) -> None:
    """Framed, or it would read as part of the words beside it."""
    if key:
        pen.fill(cap := Box.around(centre, 19, 19), INK)
        pen.frame(cap, FAINT)
        pen.text(key, centre, 16, GOLD, "centre", fit=17)


def cohesion_pips(pen: Pen, box: Box, left: int, had: int, full: int, ink: Colour) -> None:
    """Those between what is `left` and what it `had` are marked as just lost."""
    step = min(14, box.width / full)
    for place in range(full):
        pip = Box(box.x + place * step, box.y, step - 2, box.height)
        if place < left:
            pen.gradient(pip, mix(ink, TEXT, 0.3), mix(ink, INK, 0.15))
        else:
            pen.fill(pip, INK)
            pen.frame(pip, GOLD if place < had else RAISED)


def breath_pips(pen: Pen, first: Point, breath: int) -> None:
    for place in range(FULL_BREATH):
        centre = first[0] + 12 * place, first[1]
        pen.disc(centre, 5, AIR if place < breath else FAINT)
        if place >= breath:
            pen.disc(centre, 4, INK)
