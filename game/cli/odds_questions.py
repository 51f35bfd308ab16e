"""What both forms of `harena odds` ask of the rules."""

from fractions import Fraction

from game.grid.facing import DIRECTIONS, Arc, arc
from game.rules.arena.bout import Bout
from game.rules.arena.forecast import Odds
from game.rules.arena.shoves import SLAM_DAMAGE
from game.rules.arena.terms import Guard

GUARDS = {guard.replace(" ", "-"): guard for guard in Guard}


def supposing(bout: Bout, side: Arc | None, guard: Guard | None) -> Bout:
    """With that side of every foe turned to the actor, and each on that guard."""
    for who in bout.foes(bout.turn.fighter):
        foe = bout.fighters[who]
        if side:
            ways = (it for it in (foe.facing, *DIRECTIONS) if arc(foe.at, it, bout.actor.at) is side)
            bout = bout.with_fighter(who, facing=next(ways))
        if guard:
            bout = bout.with_fighter(who, guard=guard)
    return bout


def slam_chance(bout: Bout, odds: Odds, who: int) -> Fraction:
    """A hazard that the actor walks into is no slam."""
    causes = () if who == bout.turn.fighter else SLAM_DAMAGE
    return sum((it for cause in causes for it in odds.on(who).damage_by.get(cause, {}).values()), Fraction(0))
