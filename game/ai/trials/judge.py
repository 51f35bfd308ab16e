"""Judging a player's plan in a trial. The functions here run in a worker, which keeps the last search.

No die is rolled: each falls the way that carries most of the plan's chance, so that the whole plan is seen,
and the same orders always get the same mark.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from game.ai.trials.search import MOST_WORK, NEVER, SURE, Search
from game.rules.arena.action import Action
from game.rules.arena.bout import Bout
from game.rules.arena.footwork import Move
from game.rules.arena.goal import Trial
from game.rules.arena.resolve import enact_legal
from game.rules.dice import Dice, Roll, outcomes

NEAR_ENOUGH = Fraction(1, 100)
"""How far short of the best a plan may fall and pass. It is also never more than a twentieth of the best."""
_SLACK = 5
"""A poor plan is dearer to value than the best, so each question may take this many times the limit."""

Order = tuple[Bout, Action]
"""An action, after the position that it was played in."""


class Mark(NamedTuple):
    plan: Fraction
    best: Fraction

    @property
    def passed(self) -> bool:
        return self.best - self.plan <= min(NEAR_ENOUGH, self.best / 20)


class Fall(NamedTuple):
    """How the dice fall for one action."""

    script: tuple[int, ...]
    """For `LoadedDice`."""
    then: Bout
    hopeless: bool


@lru_cache(maxsize=1)
def _solved(trial: Trial) -> Search:
    search = Search(trial)
    search.chance(trial.start)
    return search


def _search(trial: Trial) -> Search:
    search = _solved(trial)
    search.most_work = search.work + _SLACK * MOST_WORK
    return search


def best_chance(trial: Trial) -> Fraction:
    """Raises `TooLargeError` past the limit of work."""
    return _search(trial).chance(trial.start)


def best_action(trial: Trial, bout: Bout) -> Action:
    """For whoever is to move. Steps are joined into one move, so long as that gives nothing away."""
    search = _search(trial)
    action = search.best_step(bout)
    while isinstance(action, Move):
        then = fall(trial, bout, action).then
        if trial.verdict(then) is not None or then.turn.fighter != bout.turn.fighter:
            break
        if not isinstance(step := search.best_step(then), Move):
            break
        joined = Move(step.to), Move(step.to, (*action.route(bout).path,))
        cost = action.ap(bout) + step.ap(then)
        whole = [it for it in joined if not it.refusal(bout) and it.ap(bout) == cost]
        if not (longer := next((it for it in whole if search.is_best(bout, it)), None)):
            break
        action = longer
    return action


def best_line(trial: Trial) -> Iterator[Order]:
    """Both sides' actions."""
    bout = trial.start
    while trial.verdict(bout) is None:
        yield bout, (action := best_action(trial, bout))
        bout = fall(trial, bout, action).then


class _Noted(Dice):
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self.script: list[int] = []

    def roll(self, low: int, high: int) -> int:
        self.script.append(self._dice.roll(low, high))
        return self.script[-1]

    def check(self, need: int, sides: int = 100) -> Roll:
        roll = self._dice.check(need, sides)
        self.script.append(roll.passed)
        return roll


def _play(bout: Bout, action: Action, dice: Dice) -> tuple[tuple[int, ...], Bout]:
    then = enact_legal(bout, action, noted := _Noted(dice)).bout
    return tuple(noted.script), then


def fall(trial: Trial, bout: Bout, action: Action) -> Fall:
    """It meets the goal at once only if that is most of the plan's chance. If not, the plan must go on."""
    search = _search(trial)
    ways = list(outcomes(partial(_play, bout, action)))
    if len(ways) == 1:
        # A plain step can be taken back, so it is not valued until the plan is.
        (script, then), _ = ways[0]
        return Fall(script, then, not then.turn.ap and not search.chance(then))
    weighed = [(share * search.chance(then), share, script, then) for (script, then), share in ways]
    ends, goes_on = ([it for it in weighed if bool(trial.verdict(it[-1])) is met] for met in (True, False))
    if sum(it[0] for it in ends) < sum(it[0] for it in goes_on) or not ends:
        ends = goes_on
    carried, _, script, then = max(ends, key=lambda it: it[:2])
    return Fall(script, then, not carried)


def mark(trial: Trial, played: Sequence[Order]) -> Mark:
    """The plan is side 1's orders as far as its last mistake, carried out however the dice fall.

    From there on, and wherever the dice have made an order impossible, it is credited with the best play.
    """
    search = _search(trial)
    orders = [(bout, action) for bout, action in played if bout.actor.side == 1]
    while orders and search.is_best(*orders[-1]):
        orders.pop()
    known: dict[tuple[Bout, int], Fraction] = {}

    def chance(bout: Bout, done: int) -> Fraction:
        if (met := trial.verdict(bout)) is not None:
            return SURE if met else NEVER
        if done == len(orders):
            return search.chance(bout)
        if (bout, done) not in known:
            seen, action = orders[done]
            if bout.actor.side == 2:
                ways, following = search.outcomes(bout, best_action(trial, bout)), done
            elif trial.turns_left(bout) == trial.turns_left(seen) and not action.refusal(bout):
                ways, following = search.outcomes(bout, action), done + 1
            else:
                return search.chance(bout)
            known[bout, done] = sum((share * chance(it.bout, following) for it, share in ways), NEVER)
        return known[bout, done]

    return Mark(chance(trial.start, 0), search.chance(trial.start))
