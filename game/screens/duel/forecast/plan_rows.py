"""What the forecast panel says of a plan, before it is committed. Every figure in it is the forecast's."""

from collections.abc import Iterator
from itertools import chain

from game.engine.theme import DIM, GOLD, GREEN, RED, TEXT
from game.grid.terrain import Fixture, Terrain, Tile
from game.narration.arena.descriptions import describe_item
from game.narration.arena.tooltips import COMMANDS, TERMS, TERRAINS, describe_ground
from game.narration.arena.wording import REFUSALS, percent, signed
from game.narration.numbers import number
from game.rules.arena.action import Action
from game.rules.arena.appeals import Appeal, CallForWeapon
from game.rules.arena.attacks import Attack, Hostile
from game.rules.arena.bout import Bout
from game.rules.arena.equipment import Draw, Notch, PickUp
from game.rules.arena.footwork import Disengage
from game.rules.arena.forecast import forecast
from game.rules.arena.grapple import FromHold, Grapple
from game.rules.arena.guards import TakeGuard
from game.rules.arena.turns import EndTurn, lash_due
from game.screens.duel.click_plans import Plan, guard_is_due
from game.screens.duel.commands import about
from game.screens.duel.ending_costs import ending_costs
from game.screens.duel.forecast.blow_rows import (
    backlash_rows,
    free_attack_rows,
    headline_row,
    outcome_rows,
    sum_rows,
)
from game.screens.duel.forecast.panel import Row, as_sum, heading_row, line, note, target_row, title_row
from game.screens.duel.forecast.position_rows import (
    brief_reply_rows,
    footing_rows,
    nudge_row,
    own_rows,
    reply_rows,
)
from game.tip import Tip


def plan_rows(plan: Plan, hint: str = "") -> Iterator[Row]:
    action = plan.action
    tip = about(action) if action else Tip("Move", "")
    title = f"{tip.title} {action.item}" if isinstance(action, Attack | Draw | PickUp) else tip.title
    if isinstance(action, TakeGuard):
        title = f"{tip.title} and end turn"
    yield title_row(title, plan.ap, tip if tip.text else TERMS["ap"])
    if action and plan.target is not None and isinstance(action, Hostile | FromHold):
        yield target_row(plan.bout.fighters[plan.target])
    if plan.refusal:
        yield from [note(tip.text)] if action else []
        yield note(REFUSALS[plan.refusal], RED)
        yield from reply_rows(plan.bout, EndTurn())
        return
    if action and not isinstance(action, EndTurn) and forecast(plan.arrived, action).odds.chance is not None:
        yield from _gamble(plan, action)
    else:
        yield from _beforehand(plan)
        yield from _on_the_way(plan)
        yield from _certainty(plan.arrived, action) if action else _arrival(plan)
    if hint:
        yield note(hint, GOLD)


def _gamble(plan: Plan, action: Action) -> Iterator[Row]:
    """For an action that needs a roll. The chance, the damage and the risk always come first."""
    bout = plan.arrived
    odds = forecast(bout, action).odds
    captions = {Disengage: "to get clean away", Grapple: "to take hold"}
    caption = captions.get(type(action)) or ("to succeed" if isinstance(action, FromHold) else "to hit")
    yield headline_row(odds, caption)
    if odds.contest and odds.target is not None:
        contest = f"Then STR {bout.actor.strength} against {bout.fighters[odds.target].strength}"
        yield line(contest, percent(odds.contest), TEXT, TERMS["str"])
    yield from _beforehand(plan)
    reply = () if odds.target is None else brief_reply_rows(bout, action, odds.target)
    yield from _headed("The risk", chain(_on_the_way(plan), backlash_rows(bout, odds), reply))
    yield from _headed("The gain", outcome_rows(bout, odds))
    if not odds.blow:
        yield note(about(action).text)
    yield from map(as_sum, sum_rows(bout, odds))


def _headed(heading: str, rows: Iterator[Row]) -> Iterator[Row]:
    if first := next(rows, None):
        yield from (heading_row(heading), first)
        yield from rows


def _beforehand(plan: Plan) -> Iterator[Row]:
    if plan.notch:
        yield line("First notch an arrow", f"{plan.notch.cost} AP", TEXT, COMMANDS["notch"])
    if not plan.move:
        return
    route = plan.move.route(plan.bout)
    walk = f"First move {len(route.path)} m" if plan.action else f"Walk {len(route.path)} m"
    yield line(walk, f"{route.ap} AP", TEXT, TERMS["ap"])
    if rough := route.ap - len(route.path):
        yield as_sum(line("of which rough ground", f"{rough} AP", DIM, Tip("Rough", TERRAINS[Terrain.ROUGH])))


def _on_the_way(plan: Plan) -> Iterator[Row]:
    grid, move = plan.bout.grid, plan.move
    if move and (lost := forecast(plan.bout, move).odds.on(plan.bout.turn.fighter).damage):
        path = move.route(plan.bout).path
        burns = {grid.fixture(it) is Fixture.FIRE for it in path if grid[it] is Terrain.HAZARD}
        name = "Spikes and fire" if len(burns) > 1 else "Fire" if True in burns else "Spikes"
        for health in lost:
            yield line(name, f"{signed(-health)} health", RED, Tip(name, TERRAINS[Terrain.HAZARD]))
    for attack in plan.provokes:
        yield from free_attack_rows(plan, attack)


def _arrival(plan: Plan) -> Iterator[Row]:
    then = plan.arrived
    if not then.actor.fighting:
        yield note("This would put him down.", RED)
        return
    slip = Disengage()
    if plan.provokes and not slip.refusal(plan.bout) and plan.ap + slip.ap(plan.bout) <= plan.bout.turn.ap:
        chance = percent(forecast(plan.bout, slip).odds.chance or 0)
        tip = COMMANDS["disengage"]
        yield line(f"Disengage first, {slip.ap(plan.bout)} AP", chance, GOLD, tip)
    yield from _standing(then)


def _standing(bout: Bout) -> Iterator[Row]:
    yield from footing_rows(bout)
    if lash_due(bout):
        yield note("No nearer a foe: attack, or take the lash.", RED, TERMS["lash"])
    if bout.turn.ap:
        yield from own_rows(bout)
    yield from reply_rows(bout, EndTurn())


def staying_rows(bout: Bout) -> Iterator[Row]:
    """For his own tile."""
    yield title_row("Stay here", 0, TERMS["facing"])
    yield from _standing(bout)
    if guard_is_due(bout):
        yield nudge_row(bout)


def _ending(bout: Bout, ending: EndTurn) -> Iterator[Row]:
    ahead = forecast(bout, ending)
    if (favour := ahead.then.actor.favour) != bout.actor.favour:
        colour = GREEN if favour > bout.actor.favour else RED
        yield line("Favour", f"{number(bout.actor.favour)} → {number(favour)}", colour, TERMS["favour"])
    for cost in ending_costs(bout):
        yield line(cost.tip.title, f"{signed(-cost.health)} health", RED, cost.tip)
    if unspent := ahead.then.turn.ap:
        yield line("Unspent, and lost", f"{unspent} AP", DIM, TERMS["ap"])
    if bout.actor.at in bout.marked:
        yield note(TERMS["marked"].text, RED, TERMS["marked"])
    yield from reply_rows(bout, ending)
    if not isinstance(ending, TakeGuard) and guard_is_due(bout):
        yield nudge_row(bout)


def _appeal(bout: Bout, appeal: Appeal) -> Iterator[Row]:
    was, now = bout.actor, forecast(bout, appeal).then.actor
    yield line("Favour", f"{was.favour} → {now.favour}", TEXT, TERMS["favour"])
    if now.health != was.health:
        yield line("Health", f"{was.health} → {now.health}", GREEN, TERMS["health"])
    if now.bleeding != was.bleeding:
        yield line("Bleeding", f"{was.bleeding} → {now.bleeding}", GREEN, TERMS["bleeding"])
    if now.rallied and not was.rallied:
        wounds = "Your wounds stop hindering you." if was.wounds else "No wound will hinder you for long."
        yield note(wounds, GREEN, TERMS["rallied"])
    if isinstance(appeal, CallForWeapon):
        place = "to your belt" if len(now.belt) > len(was.belt) else "to your hand"
        yield line(appeal.item.capitalize(), place, GREEN, COMMANDS["call for weapon"])


def _certainty(bout: Bout, action: Action) -> Iterator[Row]:
    if isinstance(action, EndTurn):
        yield from _ending(bout, action)
    elif isinstance(action, Appeal):
        yield from _appeal(bout, action)
    else:
        yield note(about(action).text)
    if isinstance(action, Notch):
        yield from own_rows(forecast(bout, action).then)


def ground_rows(bout: Bout, tile: Tile) -> Iterator[Row]:
    """What is on a tile, for one that is more than bare sand."""
    if bout.grid[tile] is not Terrain.WALL and (about := describe_ground(bout.grid, tile)):
        yield note(about)
    for lying in bout.sand:
        if lying.at == tile:
            name = lying.item.name.capitalize()
            yield line(name, "lies here", DIM, Tip(name, describe_item(lying.item)))
