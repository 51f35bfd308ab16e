"""A side's chance of winning a bout, as a turn starts."""

from collections.abc import Mapping
from math import exp, log
from struct import Struct

import numpy as np

from game.ai.arena.features.names import FEATURES, USUAL_DAMAGE, Row, column
from game.ai.arena.features.rows import Features, Pair
from game.ai.arena.network import Array, Network
from game.rules.arena.bout import Bout

Leanings = Mapping[str, float]
"""Log odds added for each unit of a feature, of his own side's men unless it is named as the foe's."""
SUREST = 9.0
"""In log odds. Only a bout that is over is certain."""
_NEAR_THING = 1e-4
_ROW = Struct(f"{len(FEATURES)}d")


class Evaluation:
    def __init__(self, features: Features, network: Network, side: int, leanings: Leanings) -> None:
        self.features, self.side, self._network = features, side, network
        self._leanings = [_leaning(leanings, first) for first in (False, True)] if leanings else None

    def chance(self, bout: Bout) -> float:
        if bout.over:
            return 0.5 if bout.winner is None else 1.0 if bout.winner == self.side else self._lost(bout)
        return chance_of(self.log_odds(bout, self.features.rows(bout)))

    def _lost(self, bout: Bout) -> float:
        """Next to nothing, but more for a near thing. Else one hit is no use where two are needed."""
        left = sum(man.health for man in bout.fighters if man.side != self.side)
        return _NEAR_THING * chance_of((bout.favour(self.side) - left) / USUAL_DAMAGE)

    def log_odds(self, bout: Bout, rows: Mapping[Pair, Row]) -> float:
        # Several times as quick as `np.array`, for a few rows.
        array = np.frombuffer(b"".join([_ROW.pack(*row) for row in rows.values()])).reshape(len(rows), -1)
        total = 0.0
        for place, ((first, _), score) in enumerate(
            zip(rows, self._network.scores(array).tolist(), strict=True)
        ):
            ours = bout.fighters[first].side == self.side
            total += score if ours else -score
            if self._leanings:
                total += float(self._leanings[ours] @ array[place])
        # Rounded, so that equal positions tie on every machine.
        return round(total / len(rows), 9)


def _leaning(leanings: Leanings, first: bool) -> Array:
    weights = np.zeros(len(FEATURES))
    for name, weight in leanings.items():
        place, sign = column(name, first)
        weights[place] = sign * weight
    return weights


def chance_of(log_odds: float) -> float:
    # A soft limit, so that he still tells better from worse when the bout is as good as decided.
    if (excess := abs(log_odds) - SUREST + 1) > 0:
        log_odds = (SUREST - 1 / (1 + excess)) * (1 if log_odds > 0 else -1)
    return 1 / (1 + exp(-log_odds))


def log_odds_of(chance: float) -> float:
    return log((chance + 1e-12) / (1 + 1e-6 - chance))
