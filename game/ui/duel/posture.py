"""How each man stands, and which way he looks, while he is doing nothing."""

from game.grid.terrain import Tile, distance
from game.rules.arena.bout import Bout
from game.rules.arena.fighter import Fighter
from game.rules.arena.terms import Fate


def resting_clip(bout: Bout, man: Fighter) -> str:
    dead = man.fate is Fate.DOWN or man.spared is False
    if man.prone:
        return "death prone" if dead else "lie"
    if man.fate is Fate.YIELDED:
        return "death kneeling" if dead else "kneel"
    if dead:
        return "death"
    if man.grappling:
        return "held" if man.holding is None else "hold"
    judged = all(other.fighting or other.spared is not None for other in bout.fighters)
    return "cheer" if bout.winner == man.side and judged else "idle"


def looks_at(bout: Bout, who: int) -> Tile | None:
    """Whom he grapples, or else his nearest foe. Nowhere new, if he is not on his feet."""
    man = bout.fighters[who]
    partner = man.held_by if man.holding is None else man.holding
    faced = [bout.fighters[other].at for other in (bout.foes(who) if partner is None else [partner])]
    if faced and man.fighting and not man.prone:
        return min(faced, key=lambda at: distance(man.at, at))
    return None
