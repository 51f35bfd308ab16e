"""The ways that a bout is won."""

from collections.abc import Callable

from game.rules.arena.bout import Bout
from game.rules.arena.events import Ended

LAST_ROUND = 30


def last_side_standing(bout: Bout, next_round: int) -> Ended | None:
    sides = {man.side for man in bout.fighters if man.fighting}
    return Ended(min(sides, default=None), on_favour=False) if len(sides) < 2 else None


def held_out(bout: Bout, next_round: int) -> Ended | None:
    return Ended(1, on_favour=False) if 0 < bout.hold < next_round else None


def ahead_on_favour(bout: Bout, next_round: int) -> Ended | None:
    if next_round <= LAST_ROUND:
        return None
    lead = bout.favour(1) - bout.favour(2)
    return Ended(None if lead == 0 else 1 if lead > 0 else 2, on_favour=True)


WAYS_TO_WIN: tuple[Callable[[Bout, int], Ended | None], ...] = last_side_standing, held_out, ahead_on_favour
"""Asked in this order after every action, with the round in which the next action would fall."""
