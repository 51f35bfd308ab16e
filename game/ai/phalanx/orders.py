"""Choosing orders. Shove beats fight, hold beats shove and fight beats hold, so the answer is a mixture."""

from collections import Counter
from math import exp, inf

from game.ai.phalanx.payoffs import Matrix, fronts, wheels
from game.rules.phalanx.battle import Battle, Contingent
from game.rules.phalanx.terms import Order

Mixture = list[float]
"""The chance of each order."""

REHEARSALS = 24
HABIT = 0.9
"""How far the enemy is expected to go on as he has, rather than to find the best reply."""
OPEN_MIND = 1.5
"""Each order is taken to have been seen this often before the battle."""
_WHEEL = list(Order).index(Order.WHEEL)


def mixtures(battle: Battle, side: int, whim: float) -> dict[int, Mixture]:
    """For each of the side's contingents that will be fighting.

    Both generals reply in turn to the other's average so far (smoothed fictitious play).
    `whim` is the loss, in men for each hundred, that makes an order e times less likely.
    """
    faced: dict[int, list[tuple[int, Matrix]]] = {}
    for (one, two), matrix in fronts(battle).items():
        faced.setdefault(one, []).append((two, matrix))
        mirrored = [[-worth for worth in column] for column in zip(*matrix, strict=True)]
        faced.setdefault(two, []).append((one, mirrored))
    wheeling = wheels(battle)
    contingents = battle.contingents
    habits = {index: _habit(battle, contingents[index]) for index in faced if contingents[index].side != side}
    expected = {index: habits.get(index, [1 / len(Order)] * len(Order)) for index in faced}

    for rehearsal in range(1, REHEARSALS + 1):
        for index, foes in faced.items():
            worths = [0.0] * len(Order)
            # A wheel that turns no flank is only a feeble shove.
            worths[_WHEEL] = wheeling[index] or -inf
            for foe, matrix in foes:
                for at, row in enumerate(matrix):
                    worths[at] += sum(map(float.__mul__, row, expected[foe]))
            reply = _lean(worths, whim * contingents[index].size / 100)
            if index in habits:
                reply = _blend(reply, habits[index], HABIT)
            expected[index] = _blend(expected[index], reply, 2 / (rehearsal + 1))
    return {index: mixture for index, mixture in expected.items() if index not in habits}


def _habit(battle: Battle, contingent: Contingent) -> Mixture:
    """From the fighting orders of its whole army, which has one general, and most of all from its own."""
    given = Counter(order for it in battle.army(contingent.side).values() for order in it.orders)
    given.update(contingent.orders)
    # Wheels follow from free files, which the stakes already allow for.
    counts = [0 if order is Order.WHEEL else given[order] + OPEN_MIND for order in Order]
    return [count / sum(counts) for count in counts]


def _lean(worths: list[float], scale: float) -> Mixture:
    best = max(worths)
    weights = [exp((worth - best) / scale) for worth in worths]
    total = sum(weights)
    return [weight / total for weight in weights]


def _blend(old: Mixture, new: Mixture, share: float) -> Mixture:
    return [was + (now - was) * share for was, now in zip(old, new, strict=True)]
