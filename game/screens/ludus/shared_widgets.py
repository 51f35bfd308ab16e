"""What several of the career's screens show: men, wares and fame."""

from collections.abc import Callable

from game.engine import live_settings
from game.engine.theme import BLOOD, DIM, GOLD, GREEN, INK, PANEL, PURPLE, RED, TEXT, Box, Colour, livery, mix
from game.engine.widgets.layout import Node, stack
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import figure, plate
from game.engine.widgets.widget import Widget, face
from game.figures.market_pictures import ware
from game.narration.arena.descriptions import describe_item, describe_wound
from game.narration.arena.tooltips import ATTRIBUTES
from game.narration.arena.wording import wound_name
from game.narration.english import commas, counted
from game.narration.ludus import wording
from game.rules.arena.fighter import HEALTH
from game.rules.ludus.man import Injury, Man, empty_handed, epithet, fighter, lessons
from game.rules.ludus.school import Train
from game.rules.ludus.terms import Slot
from game.screens.common.arena_hud.cards import bust, likeness
from game.screens.ludus.current_career import CurrentCareer
from game.tip import Tip


def odds_colour(chance: float) -> Colour:
    return GREEN if chance >= 0.6 else GOLD if chance >= 0.4 else RED


@face
def fame_meter(pen: Pen, fame: int, asked: int, gained: int = 0) -> None:
    colour = GREEN if fame >= asked else PURPLE
    pen.meter(
        pen.box, (fame / asked, mix(colour, INK, 0.2)), ((fame - gained) / asked, mix(colour, INK, 0.55))
    )
    words = f"Fame {fame}: Rome awaits" if fame >= asked else f"Fame {fame} of {asked} for Rome"
    pen.text(words, pen.box.centre, 18, TEXT, "centre", outline=True, fit=pen.box.width - 14)


def portrait(current: CurrentCareer, size: int, man: Man, side: int = 1, out: bool = False) -> Node:
    art = likeness(current.app.sprites, fighter(current.circuit, man, side), size)
    return bust(art, livery(side), out).sized(size, size).anchored()


def picture(current: CurrentCareer, item: str) -> Node:
    drawn_as = current.circuit.goods[item].one_handed or item
    return figure(current.app.sprites.art(ware, drawn_as, 42)).sized(52, 46)


def item_tip(current: CurrentCareer, item: str) -> Tip:
    content = current.circuit.content
    find = " A find: it leaves a hand free for a shield." * bool(current.circuit.goods[item].one_handed)
    return Tip(item.capitalize(), describe_item(content.items.get(item) or content.armour[item]) + find)


def attributes(man: Man) -> str:
    return "  ".join(f"{it.title} {value}" for it, value in zip(ATTRIBUTES, man.attributes, strict=True))


def kit(man: Man) -> str:
    items = [man.kit[slot] for slot in Slot if slot in man.kit]
    counts = [item if items.count(item) == 1 else counted(items.count(item), item) for item in items]
    return commas(dict.fromkeys(counts)).capitalize() or "Bare hands"


def injury(wound: Injury) -> str:
    return wound_name(wound.part, wound.harm, live_settings.current.gore).capitalize()


def man_tip(current: CurrentCareer, man: Man) -> Tip:
    earned, table = epithet(current.circuit, man), current.circuit.content.wound_table
    lines = (
        f"{man.type.capitalize()}. {wording.record(man)}. {earned.about if earned else ''}",
        attributes(man),
        f"{kit(man)}.",
        *["He is ready for a lesson."] * bool(man in current.career.men and lessons(current.circuit, man)),
        *(f"{injury(it)}: {describe_wound(table, it.part, it.harm)}" for it in man.injuries),
    )
    return Tip(wording.name_with_epithet(current.circuit, man), "\n".join(lines))


@face
def _man_card(pen: Pen, name: str, health: int, state: str, colour: Colour, chosen: bool) -> None:
    plate(pen, PANEL, chosen)
    left, room = pen.box.height - 14, pen.box.width - pen.box.height + 7
    pen.text(name, (left, 19), 21, fit=room)
    bar = Box(left, 34, room, 17)
    pen.meter(bar, (health / HEALTH, BLOOD))
    pen.text(f"{health} / {HEALTH}", (left + 5, bar.centre[1] - 1), 16, outline=True)
    pen.text(state, (left, 65), 17, TEXT if chosen else colour, fit=room)


@face
def _star(pen: Pen) -> None:
    pen.diamond(pen.box.centre, 9, INK)
    pen.diamond(pen.box.centre, 7, GOLD)


def man_card(
    current: CurrentCareer,
    man: Man,
    name: str,
    press: Callable[[], object],
    chosen: bool,
    refusal: str = "",
) -> Node:
    hurt = not man.fit or any(it.needs_dressing for it in man.injuries)
    colour = RED if hurt else DIM if man.busy else GOLD if empty_handed(current.circuit, man) else GREEN
    drawn = _man_card(man.name, man.health, wording.state(current.circuit, man), colour, chosen)
    trains = any(not current.refusal(Train(man.name, it)) for it in range(len(ATTRIBUTES)))
    return stack(
        Widget(drawn, name, press, tip=man_tip(current, man), refusal=refusal).sized(height=82),
        portrait(current, 58, man, out=man.busy or not man.fit).padded(6).anchored(0),
        _star().sized(20, 20).padded(48, 5, 0, 0).anchored(0, 0) if trains else None,
    )
