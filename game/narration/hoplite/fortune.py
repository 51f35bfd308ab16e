"""Who seems to be winning, by what a man in the ranks can feel and hear."""

from collections.abc import Iterator

from game.narration.hoplite.news import WAVERING
from game.narration.hoplite.outlook import Outlook
from game.rules.phalanx.battle import Battle, Contingent
from game.rules.phalanx.positions import find
from game.rules.phalanx.terms import other

_CLEAR_LEAD = 0.15
"""Between the shares of their cohesion that the two armies have left."""
_OURS = ("Your line is steady", 0), ("Your line is shaken", -1), ("Your line is about to break", -1)
_THEIRS = ("Their line is steady", 0), ("Their line is shaken", 1), ("Their line is about to break", 1)


def _strain(it: Contingent) -> int:
    return 2 if it.cohesion <= WAVERING else int(3 * it.cohesion <= 2 * it.full_cohesion)


def _heart(battle: Battle, side: int) -> float:
    army = battle.army(side).values()
    return sum(it.size * it.cohesion / it.full_cohesion for it in army if not it.fled) / sum(
        it.size for it in army
    )


def signs(view: Outlook, foe: int | None) -> Iterator[tuple[str, int]]:
    """Each with 1 if it is good for him and -1 if it is bad. There are none before the lines meet."""
    battle, own = view.battle, view.own
    if battle.round < 1 or battle.over or view.gone:
        return
    lead = _heart(battle, own.side) - _heart(battle, other(own.side))
    if abs(lead) < _CLEAR_LEAD:
        yield "Nobody is winning yet", 0
    else:
        yield ("Your side seems to be winning", 1) if lead > 0 else ("Your side seems to be losing", -1)
    yield _OURS[_strain(own)]
    if foe is not None and not (theirs := battle.contingents[find(battle, foe).contingent]).fled:
        yield _THEIRS[_strain(theirs)]
