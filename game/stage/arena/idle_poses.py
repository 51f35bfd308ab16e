"""How each man stands, and which way he looks, while he is doing nothing."""

from game.grid.facing import bearing
from game.grid.terrain import Tile, distance
from game.rules.arena.bout import Bout
from game.rules.arena.fighter import Fighter
from game.rules.arena.terms import LEGS, Fate, Guard
from game.stage.arena.actor import tired

_GUARD_CLIPS = {Guard.PARRY: "parrying", Guard.GIVE_GROUND: "giving ground", Guard.TAUNT: "taunting"}


def lies(bout: Bout, man: Fighter) -> bool:
    """A prone victor gets up for the crowd, if he can."""
    able = man.fighting and not man.grappling and not any(map(man.lost, LEGS))
    return man.prone and not (able and bout.winner == man.side)


def resting_clip(bout: Bout, man: Fighter) -> str:
    dead = man.fate is Fate.DOWN or man.spared is False
    if lies(bout, man):
        return "death prone" if dead else "lie"
    if man.fate is Fate.YIELDED:
        return "death kneeling" if dead else "kneel"
    if dead:
        return "death"
    if man.grappling:
        return "held" if man.holding is None else "hold"
    if man.staggered and not bout.over:
        return "staggered"
    if man.guard and not bout.over:
        return _GUARD_CLIPS[man.guard]
    judged = all(other.fighting or other.spared is not None for other in bout.fighters)
    return "cheer" if bout.winner == man.side and judged else "tired" if tired(man) else "idle"


def drawn_over(bout: Bout, who: int) -> int | None:
    """The man whom he grapples, if the painter puts him in front of that man."""
    man = bout.fighters[who]
    if (partner := man.held_by if man.holding is None else man.holding) is None:
        return None
    own, other = (
        (bout.fighters[it].at[1] - 0.6 * bout.fighters[it].prone, it == bout.turn.fighter, it)
        for it in (who, partner)
    )
    return partner if own > other else None


def looks_at(bout: Bout, who: int) -> Tile | None:
    """Whom he grapples; or the way that he faces; or in his own turn, his nearest foe.

    Nowhere new, if he is beaten, or lies on the sand with no facing to keep.
    """
    man = bout.fighters[who]
    partner = man.held_by if man.holding is None else man.holding
    if not man.fighting:
        return None
    if man.facing and partner is None and who != bout.turn.fighter:
        return man.at[0] + man.facing[0], man.at[1] + man.facing[1]
    faced = [bout.fighters[other].at for other in (bout.foes(who) if partner is None else [partner])]
    if faced and not lies(bout, man):
        return min(faced, key=lambda at: (distance(man.at, at), bearing(man.at, at) != man.facing))
    return None
