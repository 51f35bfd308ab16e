"""A man's wounds and conditions, each with what it costs him, as they hang from his card."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine import live_settings
from game.engine.theme import BLOOD, DIM, GOLD, GREEN, INK, RED, TEXT, Colour, mix
from game.engine.widgets.layout import Deferred, Node, flow
from game.engine.widgets.pen import Pen
from game.engine.widgets.text import text_width
from game.engine.widgets.widget import Widget, face
from game.narration.arena.descriptions import describe_wound, wound_effect
from game.narration.arena.tooltips import TERMS
from game.narration.arena.wording import signed, wound_name
from game.narration.english import sentence
from game.rules.arena.fighter import Fighter
from game.rules.arena.terms import Fate, Part
from game.rules.arena.traits.wound_effects import MOST_AIM_PENALTY
from game.tip import Tip

_SIZES = range(17, 11, -1)


class Ailment(NamedTuple):
    name: str
    effect: str
    colour: Colour
    tip: Tip
    ground: Colour = INK


def conditions(man: Fighter, ap_lost: int = 0) -> Iterator[Ailment]:
    """What is so of him now, apart from his wounds."""
    if not man.fighting:
        tip = TERMS["down" if man.fate is Fate.DOWN else "yielded"]
        yield Ailment(tip.title, "", DIM, tip)
        return
    for it in man.stats.conditions:
        if it.label:
            name, effect = (words.format(figure=it.figure) for words in (it.label, it.effect))
            tip = Tip(it.name.capitalize(), sentence(it.description))
            yield Ailment(name, effect, GREEN if it.welcome else RED, tip)
    arrows = next((weapon.arrows for weapon in man.weapons if weapon.bow), None)
    # With a head wound, either that or a charge may have taken the AP.
    dazed, exposure = man.dazed or ap_lost, signed(man.exposure)
    for term, figure, effect, colour, true in (
        ("exposure", "", f"foes {exposure}", RED if man.exposure > 0 else GREEN, man.exposure),
        ("lost ap" if man.wounded(Part.HEAD) else "winded", f"{signed(-dazed)} AP", "", RED, dazed),
        ("chink", "", "armour −1 there", RED, man.chink),
        ("no quarter", "", "he dies if beaten", RED, not man.quarter),
        ("arrows", f"{arrows}, notched" if man.notched else arrows, "", TEXT, arrows is not None),
    ):
        if true:
            yield Ailment(f"{TERMS[term].title} {figure}".strip(), effect, colour, TERMS[term])


def wounds(man: Fighter) -> Iterator[Ailment]:
    table, most = man.wound_table, f"All his wounds together take at most {MOST_AIM_PENALTY} from his aim."
    for part, harm in man.wounds:
        name = wound_name(part, harm, live_settings.current.gore).capitalize()
        tip = Tip(name, f"Effect: {describe_wound(table, part, harm, man.rallied)} {most}")
        effect = wound_effect(table, part, harm, man.rallied, now=True)
        yield Ailment(name if man.lost(part) else part.capitalize(), effect, GOLD, tip, mix(BLOOD, INK, 0.25))


@face
def _chip(pen: Pen, name: str, effect: str, colour: Colour, ground: Colour, size: int) -> None:
    pen.fill(pen.box, ground)
    pen.frame(pen.box, mix(colour, INK, 0.5))
    middle = pen.box.height / 2 - 1
    if effect:
        left = 9 + pen.text(f"{name}:", (5, middle), size, colour)
        pen.text(effect, (left, middle), size, fit=pen.box.width - left - 2)
    else:
        pen.text(name, pen.box._replace(y=-1).centre, size, colour, "centre", fit=pen.box.width - 2)


def ailment_chips(man: Fighter, ap_lost: int) -> Node:
    """In the largest type at which all fit. If none will do, the last leave their cost to the tooltip."""
    named = [
        (f"side {man.side} {kind} {place}", it)
        for kind, found in (
            ("wound", wounds(man) if man.fighting else ()),
            ("condition", conditions(man, ap_lost)),
        )
        for place, it in enumerate(found)
    ]

    def chips(size: int, priced: int) -> Node:
        made = []
        for place, (name, it) in enumerate(named):
            effect = it.effect if place < priced else ""
            chip = Widget(_chip(it.name, effect, it.colour, it.ground, size), name, tip=it.tip)
            # The smallest letters come out wider than they measure.
            width = text_width(it.name + effect, max(size, 12.8)) + (17 if effect else 10)
            made.append(chip.sized(width, size + 1.5))
        return flow(made, x=man.side - 1, gap=1)

    def fitting(width: float, height: float) -> Node:
        ways = [(it, len(named)) for it in _SIZES] + [(_SIZES[-1], it) for it in reversed(range(len(named)))]
        return chips(*next((it for it in ways if chips(*it).least_height(width) <= height), ways[-1]))

    return Deferred(fitting)
