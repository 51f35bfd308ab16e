"""A duel as a race between two men's health, so that blows can be weighed by the chance of winning it.

That makes a champion take the sure blow when he is ahead, and gamble when he is behind.
"""

from functools import lru_cache
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from game.ai.arena.pairing import Pairing
from game.ai.arena.worth import punch, wear

USUAL_BLOW = 3.5
"""Damage comes in lumps of about this size, which sets how uncertain a race is."""
OVERKILL = 2
"""The damage that a last blow wastes."""
LONG_ODDS = 0.1
"""A race is taken to be no more settled than this, or its odds would be too flat to steer by."""


class Race(NamedTuple):
    """Counted in the foe's health."""

    budget: int
    """What the man can expect to take from the foe before he drops himself."""
    par: int
    """What the foe will have left halfway through a usual turn."""

    def stake(self, health: int, share: float) -> float:
        """The foe's chance of winning, scaled so that a point of health at par is worth one."""
        point = _outlasts(self.par + 0.5, self.budget) - _outlasts(self.par - 0.5, self.budget)
        return _outlasts(share * (health + OVERKILL), self.budget) / point


@lru_cache(maxsize=16384)
def _outlasts(health: float, budget: int) -> float:
    return NormalDist(budget, sqrt(USUAL_BLOW * (health + budget))).cdf(health)


@lru_cache(maxsize=4096)
def race(pairing: Pairing, health: int, foe_health: int) -> Race | None:
    """None while a missile buys a man turns that his foe cannot answer. Two archers do race."""
    missiles = [weapon for man in (pairing.man, pairing.foe) for weapon in man.weapons if weapon.missile]
    if missiles and sum(weapon.bow for weapon in missiles) != 2:
        return None
    deals, takes = wear(pairing), wear(pairing.reversed)
    par = max(OVERKILL, round(foe_health + OVERKILL - punch(pairing) / 2))
    # Once this turn is over, the foe strikes first.
    budget = max(1, health + OVERKILL - takes) * deals / takes
    unsettled = (it for it in range(1, 4 * par + 8) if LONG_ODDS < _outlasts(par, it) < 1 - LONG_ODDS)
    return Race(min(unsettled, key=lambda it: abs(it - budget)), par)
