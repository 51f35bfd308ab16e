"""One battle between two contenders, and what the measurements want to know of it."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.phalanx.formations import FORMATIONS
from game.ai.phalanx.generals import LEVELS, choose_muster, choose_orders
from game.rules.dice import SeededDice
from game.rules.phalanx.battle import Battle, Plan
from game.rules.phalanx.events import Met, Swayed
from game.rules.phalanx.field import Field
from game.rules.phalanx.match import Match
from game.rules.phalanx.muster import Muster, as_drawn_up, frontage
from game.rules.phalanx.orders import FIGHT, HOLD, SHOVE, WHEEL, options, usual
from game.rules.phalanx.rounds import FLANKING_FILES
from game.rules.phalanx.scenario import Levy, Scenario
from game.rules.phalanx.terms import SIDES, Order, Reason, other

AS_DRAWN, HIS_OWN = "as drawn", "his own"


class Contender(NamedTuple):
    general: str = "veteran"
    """A computer level; or "plain", for fight, shove or hold by lot; or the one order to give."""
    muster: str = AS_DRAWN
    """Or `HIS_OWN`, or the name of a formation."""
    wine: bool = False
    """For the whole of that formation."""


class Outcome(NamedTuple):
    winner: int | None
    rounds: int
    dead: tuple[float, float]
    """The share of the winner's men, and of the loser's."""
    second_act: bool
    """A contingent that had routed its foe went on to attack another."""


def orders_of(general: str, battle: Battle, side: int, seed: int) -> tuple[Order, ...]:
    """A general who is no computer level does what is usual where his order cannot be given.

    He also laps round a foe whenever that would cost it cohesion.
    """
    if general in LEVELS:
        return choose_orders(general, battle, side, seed)
    dice, field, orders = SeededDice(seed, f"trial {side} {battle.round}"), Field(battle), []
    for block in (it for it in field.blocks if it.side == side):
        can = options(field, block)
        wanted = [FIGHT, SHOVE, HOLD] if general == "plain" else [Order[general.upper()]]
        if WHEEL in can and sum(it.files for it in field.laps(block)) >= FLANKING_FILES[0]:
            wanted = [WHEEL]
        possible = [order for order in wanted if order in can and field.attacks_by(block)]
        orders.append(dice.pick(possible) if possible else usual(field, block))
    return tuple(orders)


def muster_of(contender: Contender, battle: Battle, side: int, seed: int) -> Muster:
    if contender.muster == HIS_OWN:
        return choose_muster(contender.general, battle, side, seed)
    muster = (
        as_drawn_up(battle, side)
        if contender.muster == AS_DRAWN
        else FORMATIONS[contender.muster](battle, side)
    )
    if muster is None:
        raise ValueError(f"the army cannot form {contender.muster}")
    return Muster(tuple(replace(plan, wine=plan.wine or contender.wine) for plan in muster.plans))


def fight(scenario: Scenario, contenders: tuple[Contender, Contender], seed: int) -> Outcome:
    match = Match(scenario.setup(seed), seed)
    for side, contender in zip(SIDES, contenders, strict=True):
        match.muster(side, muster_of(contender, match.setup.battle, side, seed))
    while not match.battle.over:
        for side, contender in zip(SIDES, contenders, strict=True):
            match.order(side, orders_of(contender.general, match.battle, side, seed))
        match.advance()
    battle = match.battle
    won, lost = (battle.tally(side) for side in (battle.winner or 1, other(battle.winner or 1)))
    return Outcome(
        battle.winner, battle.round, (won.dead / won.men, lost.dead / lost.men), _second_act(match)
    )


def _second_act(match: Match) -> bool:
    victors: set[int] = set()
    met: set[tuple[int, int]] = set()
    for event in match.events:
        if isinstance(event, Swayed) and event.reason is Reason.ROUTED_A_FOE:
            victors.add(event.contingent)
        if isinstance(event, Met):
            if event.attacker in victors and (event.attacker, event.target) not in met:
                return True
            met.add((event.attacker, event.target))
    return False


def first_wins(
    scenario: Callable[[int], Scenario], contenders: tuple[Contender, Contender], seed: int
) -> bool:
    """They change ends with each seed, armies and all."""
    made = scenario(seed)
    if seed % 2 == 0:
        return fight(made, contenders, seed).winner == 1
    armies = tuple(
        replace(army, levies=tuple(replace(it, plan=_turned(it, made.width)) for it in army.levies[::-1]))
        for army in made.armies[::-1]
    )
    return fight(replace(made, armies=armies), contenders[::-1], seed).winner == 2


def _turned(levy: Levy, width: int) -> Plan:
    return replace(levy.plan, column=width - levy.plan.column - frontage(levy.men, levy.plan.depth))
