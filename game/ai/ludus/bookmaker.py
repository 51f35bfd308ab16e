"""A guess at who will win: the computer player's own judgement of the opening position.

`tools/balance/ludus_figures.py` measures how well it holds.
"""

from functools import cache

from game.ai.arena.evaluation import Evaluation, chance_of, log_odds_of
from game.ai.arena.features.rows import Features
from game.ai.arena.network import shipped_network
from game.rules.arena.match import Match, Setup

HANDICAPS = {"novice": 0.95, "veteran": 0.0, "champion": -0.6}
"""The log odds by which a veteran beats each level, as on the ladder."""


class Bookmaker:
    """He remembers every man whom he has sized up, so keep one for no longer than a career."""

    def __init__(self) -> None:
        self._features = cache(Features)

    def chance(self, setup: Setup, level: str) -> float:
        """Of side 1 winning, played as well as a veteran plays, against opponents of that level."""
        # Any seed will do: it only draws lots between men who are equally quick.
        bout = Match(setup, seed=0).bout
        evaluation = Evaluation(self._features(bout.grid, bout.unarmed), shipped_network(), 1, {})
        return chance_of(log_odds_of(evaluation.chance(bout)) + HANDICAPS[level])
