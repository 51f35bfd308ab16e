"""One man's turn, played through the real rules without a die being rolled."""

from functools import cache
from typing import NamedTuple

from game.ai.arena.branches import Branches, branches, failure
from game.ai.arena.evaluation import Evaluation, log_odds_of
from game.rules.arena.action import Action
from game.rules.arena.bout import Bout
from game.rules.arena.equipment import Drop, Sheathe
from game.rules.arena.resolve import legal_in_place
from game.rules.arena.turns import EndTurn

_END = EndTurn()
_END_GRAIN = 0.02


class Plan(NamedTuple):
    """The rest of a turn. A step that has become illegal is left out, and no plan means ending the turn."""

    action: Action
    then: "Plan | None" = None
    if_it_fails: "Plan | None" = None


def reluctance(action: Action) -> float:
    """Log odds that an action must gain, so that a small error in the evaluation does not make him fidget."""
    return 0.15 if isinstance(action, Sheathe | Drop) else 0.008


class Lookahead:
    """It remembers all that it works out, so keep one for no longer than the turn."""

    def __init__(self, fighter: int, evaluation: Evaluation) -> None:
        self.fighter, self.evaluation = fighter, evaluation
        self.branches = cache(branches)
        self.failure = cache(failure)
        self._chances: dict[Bout, float] = {}
        self.legal = cache(legal_in_place)

    def goes_on(self, bout: Bout) -> bool:
        return not bout.over and bout.turn.fighter == self.fighter

    def turn_ended(self, bout: Bout, ending: Action = _END) -> Branches:
        return branches(bout, ending, _END_GRAIN) if self.goes_on(bout) else {bout: 1.0}

    def chance(self, bout: Bout) -> float:
        """Of winning, if he does no more this turn."""
        if (found := self._chances.get(bout)) is None:
            found = self.mean(self.turn_ended(bout)) if self.goes_on(bout) else self.evaluation.chance(bout)
            self._chances[bout] = found
        return found

    def score(self, bout: Bout) -> float:
        return log_odds_of(self.chance(bout))

    def mean(self, outcomes: Branches) -> float:
        return sum([share * self.chance(then) for then, share in outcomes.items()])

    def play(self, bout: Bout, plan: Plan | None, grains: tuple[float, ...]) -> tuple[Branches, float]:
        """Where the plan may leave him, and his mean reluctance on the way.

        Each action that rolls takes the next grain, or else the last.
        """
        ends: Branches = {}
        cost = 0.0
        under_way = {(bout, plan): 1.0}
        while under_way:
            onward: dict[tuple[Bout, Plan | None], float] = {}
            for (now, rest), share in under_way.items():
                while rest and rest.action.refusal(now):
                    rest = rest.then
                if rest is None or not self.goes_on(now):
                    ends[now] = ends.get(now, 0.0) + share
                    continue
                cost += share * reluctance(rest.action)
                for place, (then, chance) in enumerate(self.branches(now, rest.action, grains[0]).items()):
                    key = then, rest.then if place else rest.if_it_fails
                    onward[key] = onward.get(key, 0.0) + share * chance
            if len(onward) > len(under_way):
                grains = grains[1:] or grains
            under_way = onward
        return ends, cost
