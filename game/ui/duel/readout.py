"""The forecast panel: all that a plan may lead to, before it is committed."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from game.ai.arena.pairing import crippled
from game.grid.terrain import Terrain, Tile, distance
from game.narration.arena.descriptions import describe_item
from game.narration.arena.glossary import COMMANDS, REASONS, TERMS, TERRAINS
from game.narration.arena.wording import REFUSALS, arithmetic, percent, reason_name, signed, span
from game.rules.arena.action import Action
from game.rules.arena.attacks import Attack
from game.rules.arena.blow import weigh
from game.rules.arena.bout import Bout
from game.rules.arena.equipment import Draw, PickUp
from game.rules.arena.footwork import Disengage
from game.rules.arena.forecast import Odds, forecast
from game.rules.arena.grapple import FromHold, Grapple
from game.rules.arena.strikes import WINDING
from game.rules.arena.terms import Reason
from game.rules.arena.turns import lash_due
from game.rules.arena.wounds import HAZARD_DAMAGE
from game.ui.duel.plans import Plan
from game.ui.kit.controls import panel, prose
from game.ui.kit.pen import Pen
from game.ui.kit.text import text_height
from game.ui.kit.theme import BRASS, DIM, GOLD, GREEN, PANEL, RED, TEXT, Box, Colour, mix
from game.ui.kit.widget import Face, Tip, Widget, face

WIDTH = 256
TOP, BOTTOM = 138, 606
MARGIN = 13
_INNER = WIDTH - 2 * MARGIN


class Row(NamedTuple):
    height: float
    face: Face
    tip: Tip | None = None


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


def _line(name: str, value: str, colour: Colour, tip: Tip, ruled: bool = False) -> Row:
    return Row(27 if ruled else 21, _pair(name, value, colour, ruled), tip)


def _note(text: str, colour: Colour = DIM, tip: Tip | None = None) -> Row:
    return Row(text_height(text, _INNER, 18) + 3, prose(text, 18, colour), tip)


def _term(name: str) -> Tip:
    return Tip(name, TERMS[name])


def plan_rows(plan: Plan, name: str, hint: str = "") -> list[Row]:
    """`name` is the command's, where the plan has an action."""
    action = plan.action
    title = (
        f"{name} {action.item}" if isinstance(action, Attack | Draw | PickUp) else name if action else "Move"
    )
    about_it = Tip(name, COMMANDS[name]) if action else _term("AP")
    rows = [Row(28, _title(title, plan.ap), about_it)]
    if plan.refusal:
        return [*rows, *([_note(COMMANDS[name])] if action else []), _note(REFUSALS[plan.refusal], RED)]
    rows += _journey(plan)
    if action:
        rows += _deed(plan.arrived, action, name, plan.target)
    else:
        rows += _arrival(plan.arrived)
    return [*rows, _note(hint, GOLD)] if hint else rows


def _journey(plan: Plan) -> Iterator[Row]:
    if plan.move:
        route = plan.move.route(plan.bout)
        verb = "First move" if plan.action else "Walk"
        yield _line(f"{verb} {len(route.path)} m", f"{route.ap} AP", TEXT, _term("AP"))
        if rough := route.ap - len(route.path):
            yield _line("of which rough ground", f"{rough} AP", DIM, Tip("Rough", TERRAINS[Terrain.ROUGH]))
        if route.hazards:
            lost = signed(-route.hazards * HAZARD_DAMAGE)
            yield _line("Hazard", f"{lost} health", RED, Tip("Hazard", TERRAINS[Terrain.HAZARD]))
    for attack in plan.provokes:
        foe, odds = plan.bout.fighters[attack.foe].name, attack.odds
        chance, damage = odds.chance or Fraction(0), span(min(odds.damage), max(odds.damage))
        if plan.action or len(plan.provokes) > 1:
            tip = Tip(f"Free attack by {foe}", TERMS["Free attack"])
            yield _line(f"Free attack: {foe}", f"{percent(chance)}, {damage}", RED, tip)
            continue
        yield _note(f"{foe} gets a free attack:", RED, _term("Free attack"))
        yield Row(52, _chance(chance, "to hit you", RED))
        yield from _sums(plan.bout, odds)
        yield from _harm(odds, plan.bout.actor.health, "you")


def _arrival(then: Bout) -> Iterator[Row]:
    if not then.actor.fighting:
        yield _note("This would put him down.", RED)
        return
    me = then.turn.fighter
    if names := [
        then.fighters[foe].name for foe in then.foes(me) if then.actor.at in then.threatened_by(foe)
    ]:
        yield _note(f"Ends within reach of {' and '.join(names)}.", DIM, _term("Threat"))
    if lash_due(then):
        yield _note("No nearer a foe: attack, or take the lash.", RED, _term("The lash"))


def _deed(bout: Bout, action: Action, name: str, target: int | None) -> Iterator[Row]:
    ahead = forecast(bout, action)
    odds = ahead.odds
    if odds.chance is None or isinstance(action, FromHold | Disengage):
        yield _note(COMMANDS[name])
    if odds.chance is None:
        return
    captions = {Disengage: "to get clean away", Grapple: "to take hold"}
    caption = captions.get(type(action)) or ("to succeed" if isinstance(action, FromHold) else "to hit")
    yield Row(52, _chance(odds.chance, caption, GOLD))
    yield from _sums(bout, odds)
    if isinstance(action, Grapple) and odds.blow:
        contest = f"Then STR {bout.actor.strength} against {bout.fighters[action.target].strength}"
        yield _line(contest, percent(odds.chance * 100 / odds.blow.chance), TEXT, _term("STR"))
    if target is None or isinstance(action, Disengage):
        return
    yield from _harm(odds, bout.fighters[target].health, "him")
    foe = ahead.then.fighters[target]
    weapon = next(
        (it for it in foe.weapons if it.damaging and (it.handling.close or not foe.grappling)), bout.unarmed
    )
    near = distance(foe.at, ahead.then.actor.at) <= (weapon.range or weapon.reach)
    # To come near he must first be out of the net, and up if he can stand.
    prone = foe.prone and crippled(foe)
    moments = (it if near else it.with_fighter(target, net=None, prone=prone) for it in (bout, ahead.then))
    was, will_be = (weigh(when, target, bout.turn.fighter, weapon).chance for when in moments)
    reply = f"{will_be}%" if was == will_be else f"{was} → {will_be}%"
    colour = TEXT if was == will_be else RED if will_be > was else GREEN
    yield _line(
        "He hits back at" if near else "His reply, once near", reply, colour, _term("Reply"), ruled=True
    )


def _sums(bout: Bout, odds: Odds) -> Iterator[Row]:
    if blow := odds.blow:
        for reason, points in blow.modifiers:
            name = reason_name(bout, blow, reason)
            helps = (points > 0) == (blow.attacker == bout.turn.fighter)
            value, colour = (
                (str(points), TEXT) if reason == Reason.BASE else (signed(points), GREEN if helps else RED)
            )
            yield _line(name, value, colour, Tip(name, REASONS[reason]))


def _harm(odds: Odds, health: int, whom: str) -> Iterator[Row]:
    if spread := odds.damage or odds.metres:
        sums = f"{arithmetic(odds.blow.force, odds.blow.style)}. " if odds.blow and odds.blow.force else ""
        name, unit, meaning = (
            ("Damage", "", TERMS["Damage"]) if odds.damage else ("Pushed", " m", COMMANDS["Push"])
        )
        yield _line(name, span(min(spread), max(spread)) + unit, GOLD, Tip(name, sums + meaning), ruled=True)
        if len(spread) > 1:
            yield Row(56, _spread(tuple(spread.items()), health if odds.damage else 99))
    if odds.wounds:
        stops = " and stops" if whom == "you" else ""
        yield _line(f"Wounds{stops} {whom}", percent(odds.wounds), TEXT, _term("Wound"))
    if odds.winds:
        yield _line(f"Winds {whom}: −{WINDING} AP", percent(odds.winds), TEXT, _term("Winded"))
    if odds.floors:
        yield _line(f"Floors {whom}", percent(odds.floors), TEXT, _term("Prone"))
    if odds.damage or odds.downs:
        yield _line(f"Downs {whom}", percent(odds.downs), RED if odds.downs else DIM, _term("Knockout"))


def ground_rows(bout: Bout, tile: Tile) -> Iterator[Row]:
    """What is on a tile, for one that is more than bare sand."""
    if bout.grid[tile] not in (Terrain.FLOOR, Terrain.WALL):
        yield _note(TERRAINS[bout.grid[tile]])
    for lying in bout.sand:
        if lying.at == tile:
            name = lying.item.name.capitalize()
            yield _line(name, "lies here", DIM, Tip(name, describe_item(lying.item)))


def readout_box(rows: list[Row], on_left: bool) -> Box:
    height = min(BOTTOM - TOP, sum(row.height for row in rows) + 20)
    return Box(8 if on_left else 1272 - WIDTH, BOTTOM - height, WIDTH, height)


def readout(rows: list[Row], box: Box) -> Iterator[Widget]:
    yield Widget(box, panel())
    # The longest forecasts close their lines up to fit.
    squeeze = (box.height - 20) / sum(row.height for row in rows)
    y = box.y + 9
    for place, row in enumerate(rows):
        area = Box(box.x + MARGIN, y, _INNER, row.height * squeeze)
        yield Widget(area, row.face, f"forecast {place}" if row.tip else "", tip=row.tip)
        y = area.bottom
