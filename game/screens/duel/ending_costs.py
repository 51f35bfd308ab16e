"""The health that a man loses by ending his turn where he stands."""

from functools import lru_cache
from typing import NamedTuple

from game.grid.terrain import Fixture, Terrain
from game.narration.arena.tooltips import FIXTURES, TERMS
from game.rules.arena.bout import Bout
from game.rules.arena.footwork import Stand, reachable
from game.rules.arena.forecast import forecast
from game.rules.arena.shoves import SLAM_DAMAGE
from game.rules.arena.terms import Cause
from game.rules.arena.turns import EndTurn
from game.tip import Tip


class Cost(NamedTuple):
    name: str
    cause: Cause
    health: int
    tip: Tip


_CAUSES = {
    Cause.LASH: ("lash", TERMS["lash"]),
    Cause.HAZARD: ("fire", Tip("Fire", FIXTURES[Fixture.FIRE])),
    Cause.BLEEDING: ("bleeding", TERMS["bleeding"]),
}


@lru_cache(maxsize=16)
def ending_costs(bout: Bout) -> tuple[Cost, ...]:
    """A marked tile counts, though it waits for the end of the round."""
    at, costs = bout.actor.at, []
    if at in bout.marked:
        name = "spikes" if bout.grid.fixture(at) is Fixture.TRAPDOOR else "fire"
        costs.append(Cost(name, Cause.HAZARD, SLAM_DAMAGE[Cause.HAZARD], TERMS["marked"]))
    for cause, spread in forecast(bout, EndTurn()).odds.on(bout.turn.fighter).damage_by.items():
        name, tip = _CAUSES[cause]
        costs.append(Cost(name, cause, max(spread), tip))
    return tuple(costs)


def ground_cost(bout: Bout) -> Cost | None:
    return next((it for it in ending_costs(bout) if it.cause is Cause.HAZARD), None)


def should_step_off(bout: Bout) -> bool:
    """His tile will hurt him, and he can reach one that will not, if need be by standing up first."""
    if not ground_cost(bout):
        return False
    up = bout if Stand().refusal(bout) else forecast(bout, Stand()).then
    return any(it not in bout.marked and bout.grid[it] is not Terrain.HAZARD for it in reachable(up))
