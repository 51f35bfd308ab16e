"""What the forecast panel says of a plan, before it is committed. Every figure in it is the forecast's."""

from collections.abc import Iterator
from fractions import Fraction

from game.grid.terrain import Terrain, Tile
from game.narration.arena.descriptions import describe_item, preview_wound
from game.narration.arena.glossary import COMMANDS, REASONS, TERMS, TERRAINS
from game.narration.arena.wording import REFUSALS, damage_sum, percent, reason_name, signed, span
from game.rules.arena.action import Action
from game.rules.arena.attacks import Attack
from game.rules.arena.blow import Blow
from game.rules.arena.bout import Bout
from game.rules.arena.equipment import Draw, PickUp
from game.rules.arena.footwork import Disengage
from game.rules.arena.forecast import Odds, Provoked, forecast
from game.rules.arena.grapple import FromHold, Grapple
from game.rules.arena.reply import reply
from game.rules.arena.terms import Cause, Reason
from game.rules.arena.trait import CONDITIONS
from game.rules.arena.turns import lash_due
from game.ui.duel.plans import Plan
from game.ui.duel.readout_panel import Row, chance_row, line, note, spread_row, title_row
from game.ui.kit.theme import DIM, GOLD, GREEN, RED, TEXT
from game.ui.kit.widget import Tip


def _term(name: str) -> Tip:
    return Tip(name, TERMS[name])


def _range(spread: dict[int, Fraction]) -> str:
    return span(min(spread), max(spread))


def plan_rows(plan: Plan, name: str, hint: str = "") -> list[Row]:
    """`name` is the command's, where the plan has an action."""
    action = plan.action
    title = (
        f"{name} {action.item}" if isinstance(action, Attack | Draw | PickUp) else name if action else "Move"
    )
    rows = [title_row(title, plan.ap, Tip(name, COMMANDS[name]) if action else _term("AP"))]
    if plan.refusal:
        return [*rows, *([note(COMMANDS[name])] if action else []), note(REFUSALS[plan.refusal], RED)]
    rows += _move(plan)
    for attack in plan.provokes:
        rows += _free_attack(plan, attack)
    rows += _action(plan.arrived, action, name) if action else _arrival(plan.arrived)
    return [*rows, note(hint, GOLD)] if hint else rows


def _move(plan: Plan) -> Iterator[Row]:
    if not plan.move:
        return
    route = plan.move.route(plan.bout)
    verb = "First move" if plan.action else "Walk"
    yield line(f"{verb} {len(route.path)} m", f"{route.ap} AP", TEXT, _term("AP"))
    if rough := route.ap - len(route.path):
        yield line("of which rough ground", f"{rough} AP", DIM, Tip("Rough", TERRAINS[Terrain.ROUGH]))
    for lost in forecast(plan.bout, plan.move).odds.on(plan.bout.turn.fighter).damage:
        yield line("Hazard", f"{signed(-lost)} health", RED, Tip("Hazard", TERRAINS[Terrain.HAZARD]))


def _free_attack(plan: Plan, attack: Provoked) -> Iterator[Row]:
    """In full if there is nothing else to show, and otherwise in brief."""
    bout, odds = plan.bout, attack.odds
    foe, chance, mine = bout.fighters[attack.foe].name, odds.chance or Fraction(0), odds.on(odds.target)
    if not plan.action and len(plan.provokes) == 1:
        yield note(f"{foe} gets a free attack:", RED, _term("Free attack"))
        yield chance_row(chance, "to hit you", RED)
        yield from _modifiers(bout, odds.blow)
        yield from _outcome(bout, odds)
        return
    tip = Tip(f"Free attack by {foe}", TERMS["Free attack"])
    yield line(f"Free attack: {foe}", f"{percent(chance)}, {_range(odds.damage)}", RED, tip)
    if mine.stops and len(plan.provokes) == 1:
        yield line("It wounds and stops you", percent(mine.stops), RED, tip)
    if mine.downs:
        yield line("It downs you", percent(mine.downs), RED, _term("Knockout"))
    yield from _counters(bout, odds)


def _arrival(then: Bout) -> Iterator[Row]:
    if not then.actor.fighting:
        yield note("This would put him down.", RED)
        return
    me = then.turn.fighter
    if names := [
        then.fighters[foe].name for foe in then.foes(me) if then.actor.at in then.threatened_by(foe)
    ]:
        yield note(f"Ends within reach of {' and '.join(names)}.", DIM, _term("Threat"))
    if lash_due(then):
        yield note("No nearer a foe: attack, or take the lash.", RED, _term("The lash"))


def _action(bout: Bout, action: Action, name: str) -> Iterator[Row]:
    odds = forecast(bout, action).odds
    if not odds.blow:
        yield note(COMMANDS[name])
    if odds.chance is None:
        return
    captions = {Disengage: "to get clean away", Grapple: "to take hold"}
    caption = captions.get(type(action)) or ("to succeed" if isinstance(action, FromHold) else "to hit")
    yield chance_row(odds.chance, caption, GOLD)
    yield from _modifiers(bout, odds.blow)
    if odds.contest and odds.target is not None:
        contest = f"Then STR {bout.actor.strength} against {bout.fighters[odds.target].strength}"
        yield line(contest, percent(odds.contest), TEXT, _term("STR"))
    yield from _outcome(bout, odds)
    if odds.target is not None:
        yield from _reply(bout, action, odds.target)


def _modifiers(bout: Bout, blow: Blow | None) -> Iterator[Row]:
    if not blow:
        return
    for reason, points in blow.modifiers:
        name = reason_name(bout, blow, reason)
        helps = (points > 0) == (blow.attacker == bout.turn.fighter)
        value, colour = (
            (str(points), TEXT) if reason == Reason.BASE else (signed(points), GREEN if helps else RED)
        )
        # A reason with no points tells why another is missing.
        yield line(name, value if points else "", colour, Tip(name, REASONS[reason]))


def _outcome(bout: Bout, odds: Odds) -> Iterator[Row]:
    """What it does to its target, and then what may come of it for anyone else."""
    if odds.target is not None and (spread := odds.damage or odds.metres):
        sums = f"{damage_sum(odds.blow.force, odds.blow.style)}. " if odds.blow and odds.blow.force else ""
        name, unit, meaning = (
            ("Damage", "", TERMS["Damage"]) if odds.damage else ("Pushed", " m", COMMANDS["Push"])
        )
        yield line(name, _range(spread) + unit, GOLD, Tip(name, sums + meaning), ruled=True)
        if len(spread) > 1:
            yield spread_row(spread, bout.fighters[odds.target].health if odds.damage else 99)
    if odds.target is not None:
        yield from _effects(bout, odds, odds.target)
    yield from _counters(bout, odds)
    for who in odds.fighters:
        if who != odds.target:
            yield from _effects(bout, odds, who)


def _counters(bout: Bout, odds: Odds) -> Iterator[Row]:
    for counter in odds.counters:
        blow, mine = counter.blow, counter.blow.attacker == bout.turn.fighter
        name = "He" if blow.attacker == odds.target else bout.fighters[blow.attacker].name
        text = "You strike back at once" if mine else f"{name} strikes back at once"
        sums = (f"{reason_name(bout, blow, reason)}: {signed(points)}" for reason, points in blow.modifiers)
        meaning = "\n".join((f"{TERMS['Counter-blow']} It then hits at {blow.chance}%.", *sums))
        yield line(text, percent(counter.chance), GREEN if mine else RED, Tip("Counter-blow", meaning), True)


def _effects(bout: Bout, odds: Odds, who: int) -> Iterator[Row]:
    effects, man, mine = odds.on(who), bout.fighters[who], who == bout.turn.fighter
    whom = "you" if mine else "him" if who == odds.target else man.name
    colour = RED if mine else TEXT
    for cause, spread in effects.damage_by.items():
        chance = percent(sum(spread.values()))
        if cause is Cause.HAZARD:
            tip = Tip("Hazard", TERRAINS[Terrain.HAZARD])
            yield line(f"Hazard hurts {whom} for {_range(spread)}", chance, colour, tip)
        elif who != odds.target:
            yield line(f"Hurts {whom} for {_range(spread)}", chance, colour, _term("Harm"))
    if effects.wounds:
        certain = f"{preview_wound(man, *effects.parts)} " if len(effects.parts) == 1 else ""
        text = f"Wounds and stops {whom}" if effects.stops else f"Wounds {whom}"
        yield line(text, percent(effects.wounds), colour, Tip("Wound", certain + TERMS["Wound"]))
    for ap, share in effects.winded.items():
        yield line(f"Winds {whom}: {signed(-ap)} AP", percent(share), colour, _term("Winded"))
    for name, share in effects.conditions.items():
        if words := CONDITIONS[name].inflicted:
            yield line(words.format(whom=whom), percent(share), colour, _term(name.capitalize()))
    if effects.downs or (odds.damage and who == odds.target):
        yield line(f"Downs {whom}", percent(effects.downs), RED if effects.downs else DIM, _term("Knockout"))


def _reply(bout: Bout, action: Action, foe: int) -> Iterator[Row]:
    answer = reply(bout, action, foe)
    ruled = answer.breaks_free is None
    if answer.breaks_free is not None:
        text = "He breaks free next turn" if bout.fighters[foe].grappling else "Once held, he breaks free"
        yield line(text, percent(answer.breaks_free), TEXT, _term("Breaking free"), ruled=True)
    for held, blow in answer.after.items():
        was = answer.before.get(held, blow).chance
        figure = f"{blow.chance}%" if was == blow.chance else f"{was} → {blow.chance}%"
        colour = TEXT if was == blow.chance else RED if blow.chance > was else GREEN
        if not blow.near:
            text = "His reply, once near"
        elif len(answer.after) > 1:
            text = "If held, he hits at" if held else "If free, he hits at"
        else:
            text = "He hits back at"
        yield line(text, figure, colour, _term("Reply"), ruled)
        if blow.near and blow.first:
            yield note(f"He can {' and '.join(it.name for it in blow.first)} first.", DIM, _term("Reply"))
        ruled = False


def ground_rows(bout: Bout, tile: Tile) -> Iterator[Row]:
    """What is on a tile, for one that is more than bare sand."""
    if bout.grid[tile] not in (Terrain.FLOOR, Terrain.WALL):
        yield note(TERRAINS[bout.grid[tile]])
    for lying in bout.sand:
        if lying.at == tile:
            name = lying.item.name.capitalize()
            yield line(name, "lies here", DIM, Tip(name, describe_item(lying.item)))
