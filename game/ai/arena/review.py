"""Looks back on a bout: the chance of winning, what the dice did to it, and what the champion would do."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from game.ai.arena.evaluation import Evaluation, chance_of
from game.ai.arena.features.rows import Features
from game.ai.arena.hint import Hint, hint
from game.ai.arena.levels import LEVELS
from game.ai.arena.lookahead import Lookahead, Plan
from game.ai.arena.network import shipped_network
from game.ai.arena.players import Computer
from game.ai.arena.recorded_action import recorded_action
from game.ai.arena.temperaments import EAGERNESS
from game.rules.arena.action import Action
from game.rules.arena.bout import Bout
from game.rules.arena.events import Event, after

TRUST, INITIATIVE = 0.81, 0.1
"""The evaluation's log odds are multiplied by one, and the side to move has the other added to them.

`tools.calibration` fits both.
"""
NOISE = 0.04
"""A smaller loss of chance may be only the evaluation's error."""
_CHAMPION, _QUICK = LEVELS["champion"], LEVELS["veteran"]
_MOST_OF_IT = 0.8

Steps = Sequence[Sequence[Event]]
"""The events of each action."""


class Mistake(NamedTuple):
    step: int
    """How many of the turn's actions came before it."""
    lost: float
    best: float
    """The chance with the champion's plan, before any die is rolled."""
    better: Hint


class TurnReview(NamedTuple):
    actions: tuple[Action, ...]
    dice: float
    """What they added to the chance of the side that moved. The rest of the change is his choices."""
    mistake: Mistake | None


class Calibrated(Evaluation):
    """With no leanings, and only as sure as results bear out."""

    def __init__(self, bout: Bout, side: int) -> None:
        super().__init__(Features(bout.grid, bout.unarmed), shipped_network(), side, {})

    def chance(self, bout: Bout) -> float:
        if bout.over:
            return 0.5 if bout.winner is None else float(bout.winner == self.side)
        movers = corrected(self.for_mover(bout))
        return movers if bout.actor.side == self.side else 1 - movers

    def for_mover(self, bout: Bout) -> float:
        """The evaluation's own log odds."""
        log_odds = self.log_odds(bout, self.features.rows(bout))
        return log_odds if bout.actor.side == self.side else -log_odds


def corrected(log_odds: float) -> float:
    """The chance of the side to move."""
    return chance_of(TRUST * log_odds + INITIATIVE)


def chances(bouts: Sequence[Bout], side: int) -> list[float]:
    """Each is one bout at the start of a turn, or at its end."""
    return list(map(Calibrated(bouts[0], side).chance, bouts))


def review_turn(start: Bout, steps: Steps, judged: bool) -> TurnReview:
    """Only a turn that is `judged` is compared with the champion's."""
    *bouts, end = accumulate(steps, after, initial=start)
    computer, ahead = Computer(start), Lookahead(start.turn.fighter, Calibrated(start, start.actor.side))
    advice = [_champions_plan(it, computer) if judged else None for it in bouts]
    actions = tuple(map(recorded_action, bouts, steps, (it and it.action for it in advice)))
    luck = [_luck(*it, computer, ahead) for it in zip(bouts, actions, [*bouts[1:], end], strict=True)]
    losses, bests = {}, {}
    for step, plan in enumerate(advice):
        if plan and plan.action != actions[step]:
            bests[step] = ahead.mean(ahead.play(bouts[step], plan, _CHAMPION.grains)[0])
            losses[step] = bests[step] - max(0, ahead.chance(end) - sum(luck[step:]))
    worst, mistake = max(losses.values(), default=0), None
    if worst >= NOISE:
        # A loss counts all that follows it in the turn, so the last of the large ones is where he went wrong.
        step = max(it for it, lost in losses.items() if lost >= max(NOISE, _MOST_OF_IT * worst))
        mistake = Mistake(step, losses[step], bests[step], hint(bouts[step]))
    return TurnReview(actions, sum(luck), mistake)


def _champions_plan(bout: Bout, computer: Computer) -> Plan:
    best = computer.think(bout, _CHAMPION, EAGERNESS)[0]
    action = computer.first_action(bout, best)
    return best.plan if best.plan and best.plan.action == action else Plan(action)


def _luck(bout: Bout, action: Action, then: Bout, computer: Computer, ahead: Lookahead) -> float:
    """His chance after the dice, less its mean over the ways that they could fall.

    Each is played on to the end of the turn, or a miss would count for too much with a blow still to come.
    """
    outcomes = ahead.branches(bout, action, _CHAMPION.grains[0])
    if len(outcomes) == 1:
        return 0.0
    going_on = [it for it in outcomes if ahead.goes_on(it) and it.turn.ap]
    samples = going_on[:1] + sorted(going_on[1:], key=outcomes.__getitem__)[-1:]
    plans = {None, *(computer.think(it, _QUICK, EAGERNESS)[0].plan for it in samples)}

    def worth(now: Bout) -> float:
        return max(ahead.mean(ahead.play(now, plan, _CHAMPION.grains[1:])[0]) for plan in plans)

    return worth(then) - sum(share * worth(it) for it, share in outcomes.items())
