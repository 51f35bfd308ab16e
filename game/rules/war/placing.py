"""Which contingents he may join, and seeing that the computer's muster leaves him a place."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import product

from msgspec.structs import replace

from game.rules.phalanx.battle import Battle, Plan
from game.rules.phalanx.hoplite.joining import LEAST_FILES, SURELY_FACED, Recruit, faced, joining
from game.rules.phalanx.match import Match
from game.rules.phalanx.muster import GREATEST_DEPTH, Muster, as_drawn_up, frontage
from game.rules.phalanx.scenario import Levy, Scenario, Setup
from game.rules.phalanx.terms import SIDES, Pace, RefusedError, Troops, other

SPARTA = "sparta"


def levies(scenario: Scenario) -> list[tuple[int, Levy]]:
    """With their sides, in the order of a battle's contingents."""
    return [(side, it) for side, army in zip(SIDES, scenario.armies, strict=True) for it in army.levies]


def held_back(plan: Plan) -> bool:
    return plan.pace in (Pace.HANG_BACK, Pace.RESERVE)


def has_room(levy: Levy) -> bool:
    return levy.troops is Troops.HOPLITES and frontage(levy.men, levy.plan.depth) >= LEAST_FILES


def open_to_him(scenario: Scenario) -> list[int]:
    """Contingents, with any that are held back last. He is on Sparta's side only if there is no other."""
    raised = levies(scenario)
    spartan = {side for side, it in raised if it.city == SPARTA}
    roomy = [index for index, (_, it) in enumerate(raised) if has_room(it)]
    against = [index for index in roomy if raised[index][0] not in spartan]
    return sorted(against or roomy, key=lambda index: held_back(raised[index][1].plan))


def placed(setup: Setup, seed: int, musters: Sequence[Muster], recruit: Recruit) -> tuple[Match, Recruit]:
    """The armies drawn up, and the recruit in the nearest rank that has room. He has not yet joined.

    His army, or theirs, stands as the file has it if the generals' musters would give him no place, or no
    fighting.
    """
    side = setup.battle.contingents[recruit.contingent].side
    ranks = sorted(range(GREATEST_DEPTH), key=lambda rank: abs(rank - recruit.rank))
    found = []
    ours, theirs = ((musters[it - 1], as_drawn_up(setup.battle, it)) for it in (side, other(side)))
    for enemy, own in product(theirs, ours):
        match = Match(setup, seed)
        match.muster(side, own)
        match.muster(other(side), enemy)
        for it in (replace(recruit, rank=rank) for rank in ranks):
            with suppress(RefusedError):
                found.append((_drawbacks(match.battle, it, recruit.rank), match, it))
                break
    return min(found, key=lambda it: it[0])[1:]


def _drawbacks(battle: Battle, recruit: Recruit, wanted: int) -> tuple[bool, ...]:
    """The gravest first. Raises `RefusedError` if there is no such place."""
    it = battle.contingents[recruit.contingent]
    unopposed = faced(battle, joining(battle, recruit).men[0][0]) < 2 * SURELY_FACED
    # Where part of a line hangs back, the generals manoeuvre, and he waits through half the battle.
    oblique = any(held_back(each.plan) for each in battle.contingents)
    return held_back(it.plan), unopposed, (recruit.rank == 0) != (wanted == 0), oblique
