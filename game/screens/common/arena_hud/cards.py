"""The top of the HUD: a card for each side's man, the round, and the order of turns."""

from collections.abc import Callable
from functools import partial

from game.engine import live_settings
from game.engine.input import with_keys
from game.engine.theme import (
    BLOOD,
    BRASS,
    DIM,
    GOLD,
    INK,
    PANEL,
    PURPLE,
    RAISED,
    RED,
    TEXT,
    Box,
    Colour,
    Livery,
    colour_of,
    livery_of,
    mix,
)
from game.engine.widgets.layout import Node, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import figure, panel
from game.engine.widgets.text import text_width
from game.engine.widgets.widget import Widget, face
from game.figures.sprite_spec import Look, Sprite
from game.figures.sprites import body_diagram, portrait
from game.narration.arena.descriptions import describe_traits, describe_wound
from game.narration.arena.tooltips import COMMANDS, TERMS
from game.narration.arena.wording import wound_name
from game.narration.english import listed
from game.narration.numbers import number
from game.rules.arena.appeals import CallForWeapon, SecondWind
from game.rules.arena.bout import Bout
from game.rules.arena.crowd import mercy
from game.rules.arena.fighter import Fighter
from game.rules.arena.terms import Fate
from game.rules.arena.turns import TURN_AP, allowance
from game.rules.arena.victory import LAST_ROUND
from game.screens.common.arena_hud.ailments import ailment_chips
from game.screens.common.hud import MARGIN
from game.stage.arena.actor import look_of
from game.stage.hud_bands import DUEL
from game.stage.sprite_cache import SpriteCache
from game.storage.person import COLOURS
from game.tip import Tip

CARD_WIDTH = 368
TOP_BAND = DUEL.top - MARGIN
_APPEALS = CallForWeapon, SecondWind
_FULL_FAVOUR = 2 * max(it.price for it in _APPEALS)


def side_name(bout: Bout, side: int) -> str:
    """The person who plays it, or else its colour."""
    men = [man for man in bout.fighters if man.side == side]
    if owners := list(dict.fromkeys(man.owner for man in men if man.owner)):
        return listed(owners)
    return (men[0].colour or COLOURS[side - 1]).capitalize()


def diagram(height: int, look: Look) -> Sprite:
    return body_diagram(height, look.harm)[0]


def head_of(man: Fighter) -> Look:
    """His kit and wounds are left out, so that his portrait is made only once."""
    look = look_of(man)
    return Look(look.costume, look.colour, armour=look.armour, variant=look.variant)


def likeness(sprites: SpriteCache, man: Fighter, size: int) -> Sprite | None:
    return sprites.art(portrait, head_of(man), size)


@face
def bust(
    pen: Pen,
    sprite: Sprite | None,
    livery: Livery,
    out: bool = False,
    ringed: bool = False,
    health: tuple[int, int] | None = None,
) -> None:
    """Given his `health`, now and in full, the stripe of his side is a bar of it."""
    ground = PANEL if out else livery.ground
    pen.gradient(pen.box, mix(ground, TEXT, 0.2 * pen.lit), mix(ground, INK, 0.5))
    pen.sprite(sprite, pen.box.centre, alpha=80 if out else 255)
    (left, full), tall = health or (1, 1), 10 if health else 6
    foot = pen.box.part(1, pen.box.height - tall - 1, pen.box.width - 2, tall)
    pen.fill(foot, INK)
    if left > 0:
        pen.fill(foot.part(1, 1, (foot.width - 2) * left / full, tall - 2), livery.mark)
    pen.frame(pen.box, GOLD if ringed else BRASS, 2 if ringed else 1)


@face
def _name(pen: Pen, name: str, kind: str, colour: Colour) -> None:
    room = min(text_width(kind, 17), max(92, pen.box.width - text_width(name, 23) - 10))
    width = pen.text(name, (0, 10), 23, colour, fit=pen.box.width - room - 8)
    pen.text(kind, (width + 8, 12), 17, DIM, fit=room)


@face
def health_bar(pen: Pen, health: int, full: int, at_risk: tuple[int, int]) -> None:
    least, most = at_risk
    sure, maybe = (255, 232, 170), (226, 150, 96)
    pen.meter(
        pen.box,
        (health / full, sure),
        ((health - least) / full, maybe),
        ((health - most) / full, BLOOD),
    )
    pen.text(f"{health} / {full}", (6, pen.box.height / 2 - 1), 17, outline=True)


@face
def _favour(pen: Pen, favour: int) -> None:
    pen.text(f"Favour {number(favour)}", (0, pen.box.height / 2), 16, DIM, fit=72)
    bar = Box(76, 1, pen.box.width - 76, pen.box.height - 2)
    pen.meter(bar, (favour / _FULL_FAVOUR, mix(PURPLE, INK, 0.25)))
    for price in {it.price for it in _APPEALS}:
        x, colour = bar.x + bar.width * price / _FULL_FAVOUR, TEXT if favour >= price else DIM
        pen.line((x, bar.y + 1), (x, bar.bottom - 2), colour)
        pen.text(str(price), (x - 1, bar.centre[1] - 1), 15, colour, "right", outline=True)


@face
def _action_points(pen: Pen, ap: int, spending: int, now: bool) -> None:
    middle = pen.box.height / 2
    pen.text(f"AP {ap}", (0, middle), 17, TEXT if now else DIM)
    for point in range(TURN_AP):
        colour = RAISED if point >= ap else BRASS if not now else RED if point >= ap - spending else GOLD
        pen.diamond((54 + 19.5 * point, middle), 7, colour)


def wounds_tip(man: Fighter) -> Tip:
    lines = (
        f"{wound_name(part, harm, live_settings.current.gore).capitalize()}: "
        + describe_wound(man.wound_table, part, harm, man.rallied)
        for part, harm in man.wounds
    )
    return Tip("Wounds", "\n".join(lines) or f"None yet. {TERMS['wound'].text}")


def card(
    sprites: SpriteCache,
    bout: Bout,
    who: int,
    inspect: Callable[[int], None],
    spending: int = 0,
    at_risk: tuple[int, int] = (0, 0),
    ap_lost: int = 0,
) -> Node:
    """It is as tall as the HUD's top band, whatever hangs from it."""
    man = bout.fighters[who]
    side, now = f"side {man.side}", who == bout.turn.fighter and not bout.over
    by_key = with_keys("Press {inspect} to inspect the man under the cursor.")
    look_closer = Tip(f"Inspect {man.name}", f"His attributes, kit and wounds. {by_key}")
    picture = bust(likeness(sprites, man, 72), livery_of(man), not man.fighting)
    his_face = Widget(picture, f"{side} portrait", partial(inspect, who), tip=look_closer)
    kind = man.type.capitalize()
    trait = Tip(kind, describe_traits(man.traits)) if man.traits else None
    kind = f"{man.owner}’s {man.type or 'man'}" if man.owner not in ("", man.name) else kind
    lines = [Widget(_name(man.name, kind, colour_of(man)), f"{side} name", tip=trait).sized(height=22)]
    ap = bout.turn.ap if now else allowance(man) * man.fighting
    prices = "".join(f"\n{COMMANDS[it.name].title}: {it.price} favour." for it in _APPEALS)
    spared = f" Were he to yield now, he would be spared {mercy(man, Fate.YIELDED)} times in 100."
    for id, height, look, more in (
        ("health", 18, health_bar(man.health, man.full_health, at_risk), ""),
        ("favour", 15, _favour(man.favour), spared + prices),
        ("ap", 16, _action_points(ap, spending, now), ""),
    ):
        lines.append(
            Widget(look, f"{side} {id}", tip=Tip(TERMS[id].title, TERMS[id].text + more)).sized(height=height)
        )
    body = sprites.art(diagram, 74, Look(harm=look_of(man).harm))
    wounds = Widget(figure(body), f"{side} wounds", tip=wounds_tip(man))
    parts = row(his_face.sized(72, 72).anchored(), column(lines, gap=1).grown(), wounds.sized(50), gap=7)
    whole = panel(parts, edge=GOLD if now else BRASS, pad=(7, 5))
    return column(whole, ailment_chips(man, ap_lost).grown(), gap=0).sized(height=TOP_BAND)


@face
def _round(pen: Pen, number: int, status: str, colour: Colour, hold: int) -> None:
    pen.panel()
    late = hold or number > LAST_ROUND - 10
    text = f"Round {number} of {hold or LAST_ROUND}" if late else f"Round {number}"
    if not status:
        pen.text(text, pen.box.centre, 21, GOLD, "centre", fit=pen.box.width - 24)
        return
    width = pen.text(text, (12, pen.box.height / 2), 21, GOLD, fit=pen.box.width / 2 - 16)
    room = pen.box.width - width - 32
    pen.text(status, (pen.box.width - 12, pen.box.height / 2), 21, colour, "right", fit=room)


def round_strip(bout: Bout, names_turn: bool = True) -> Node:
    status = "Over" if bout.over else f"{bout.actor.name}’s turn" * names_turn
    first, second = side_name(bout, 1), side_name(bout, 2)
    held = f"One man still fighting when round {bout.hold} ends wins the bout for {first}."
    favour = f"{TERMS['round'].text} {first}: {bout.favour(1)}. {second}: {bout.favour(2)}."
    look = _round(max(1, bout.round), status, colour_of(bout.actor), bout.hold)
    return Widget(look, "round", tip=Tip("Round", held if bout.hold else favour))


def turn_order(sprites: SpriteCache, bout: Bout, inspect: Callable[[int], None]) -> Node | None:
    """Two men need none."""
    if len(bout.order) <= 2:
        return None
    busts = []
    for place, who in enumerate(bout.order):
        man, now = bout.fighters[who], who == bout.turn.fighter
        tip = Tip(man.name, f"Turn {place + 1} of each round. Health {man.health}. Press to inspect him.")
        health = man.health * man.fighting, man.full_health
        picture = bust(likeness(sprites, man, 42), livery_of(man), not man.fighting, now, health)
        busts.append(Widget(picture, f"order {place}", partial(inspect, who), tip=tip).sized(44, 44))
    return row(busts, gap=2).anchored()
