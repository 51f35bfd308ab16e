"""What the foes could do on their next turns, found by ending this turn and beginning theirs."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.grid.terrain import distance
from game.rules.arena.action import Action, Scene
from game.rules.arena.bout import Bout
from game.rules.arena.effects import Ending, Slam
from game.rules.arena.forecast import FailingDice, endings
from game.rules.arena.ground import shift_ground
from game.rules.arena.openings import Openings, at_his_back, blows_in_a_row, openings
from game.rules.arena.turns import EndTurn, begin_turn

_UNGUARDED = EndTurn()


class Reply(Struct, frozen=True):
    """What one foe could do to the actor, if nobody else moves first."""

    bout: Bout
    """As that foe's turn begins. One who was held has broken free."""
    target: int
    openings: Openings
    if_held: Openings | None = None
    blows: int = 0
    """How many he has the AP for."""

    @property
    def foe(self) -> int:
        return self.bout.turn.fighter


@lru_cache(maxsize=256)
def reply(bout: Bout, ending: EndTurn = _UNGUARDED) -> Reply | None:
    """That of the foe whose best blow is the hardest, were the turn ended now. None if no turn follows."""
    scene = Scene(bout, FailingDice())
    ending.perform(scene)

    def menace(found: Reply) -> tuple[float, bool, int]:
        best = found.openings.best
        nearness = -distance(bout.actor.at, found.bout.actor.at)
        return best.worth if best else 0, found.openings != Openings(), nearness

    worst = max(_replies(scene.bout), key=menace, default=None)
    if worst and (best := worst.openings.best):
        blows = blows_in_a_row(worst.bout, worst.target, best.blow.weapon)
        if charge := worst.openings.charge:
            blows = max(blows, 1 + blows_in_a_row(charge.after, worst.target, charge.blow.weapon))
        return replace(worst, blows=max(1, blows))
    return worst


def _replies(bout: Bout) -> Iterator[Reply]:
    me = bout.turn.fighter
    for foe in bout.foes(me) if bout.actor.fighting else ():
        starts = {it[foe].held_by is not None: it.bout for it, _ in _turn_starts(bout, foe)}
        free = starts.get(False) or starts[True]
        if free.actor.fighting and free.fighters[me].fighting:
            held = openings(starts[True], me) if len(starts) > 1 else None
            yield Reply(free, me, openings(free, me), held)


def _turn_starts(bout: Bout, foe: int) -> list[Ending]:
    next_round = bout.order.index(foe) < bout.order.index(bout.turn.fighter)

    def begin(scene: Scene) -> None:
        if next_round:
            shift_ground(scene)
        begin_turn(scene, foe, bout.round + next_round)

    return endings(bout, begin)


@lru_cache(maxsize=64)
def breaks_free(bout: Bout, action: Action, foe: int) -> Fraction | None:
    """As his turn starts, given that the action leaves him held."""
    held = freed = Fraction(0)
    for scene, share in endings(bout, action.perform):
        if scene[foe].held_by is not None:
            held += share
            freed += share * sum(
                odds for it, odds in _turn_starts(scene.bout, foe) if it[foe].held_by is None
            )
    return freed / held if held else None


def behind_him(bout: Bout) -> Slam | None:
    """What the actor has at his back, as seen from his nearest foe."""
    me, at = bout.turn.fighter, bout.actor.at
    foe = min(bout.foes(me), key=lambda it: distance(at, bout.fighters[it].at), default=None)
    return None if foe is None else at_his_back(bout.with_turn(fighter=foe), me)
