"""A replay's turns, and what the worker has found out about them so far."""

from concurrent.futures import Future
from typing import NamedTuple

from game.ai.arena.review import Mistake, Steps, TurnReview, chances, review_turn
from game.engine.worker import Worker
from game.narration.arena.verdict import Swing
from game.rules.arena.bout import Bout
from game.rules.arena.events import Ended, TurnBegan
from game.storage.replays.replay import HUMAN
from game.storage.replays.timeline import BoutTimeline

_MISTAKES_EACH = 3


class Player(NamedTuple):
    side: int
    owner: str


def turn_starts(timeline: BoutTimeline) -> list[int]:
    """How many actions came before each, and then before the end of the last whole turn."""
    steps = timeline.replay.steps
    return [at for at, step in enumerate(steps) if any(isinstance(it, TurnBegan | Ended) for it in step)]


class Analysis:
    """Chances are whole points, rounded so that the parts of every change add up to it."""

    def __init__(self, timeline: BoutTimeline, worker: Worker) -> None:
        self._timeline, self._worker = timeline, worker
        self.starts = turn_starts(timeline)
        self.bouts = [self.after(it) for it in self.starts]
        self.turns = len(self.starts) - 1
        self._points = list(map(_whole, chances(self.bouts, side=1), self.bouts))
        self.reviews: list[TurnReview] = []
        self.swings: list[Swing] = []
        self.judged: dict[Player, list[int]] = {}
        """Once it is done: each player's worst turns, in the order of play."""
        self.mistakes: dict[int, Mistake] = {}
        """The same, by turn."""
        self._carried = 0.0
        """What rounding has so far left out of side 1's luck."""
        self._job: Future[TurnReview] | None = None

    @property
    def done(self) -> bool:
        return len(self.reviews) == self.turns

    def after(self, actions: int) -> Bout:
        return self._timeline.states[self._timeline.stops[actions]]

    def steps(self, turn: int) -> Steps:
        return self._timeline.replay.steps[self.starts[turn] + 1 : self.starts[turn + 1] + 1]

    def points(self, side: int) -> list[int]:
        """As each turn starts, and at the end."""
        return [it if side == 1 else 100 - it for it in self._points]

    def step(self) -> bool:
        """True if it has news. The worker has one turn at a time, so that leaving frees it soon."""
        turn = len(self.reviews)
        if self._job is None and not self.done:
            self._job = self._worker.start(
                review_turn, self.bouts[turn], self.steps(turn), self._is_judged(turn)
            )
        if not (self._job and self._job.done()):
            return False
        review, self._job = self._job.result(), None
        self.reviews.append(review)
        self.swings.append(self._swing(turn, review.dice))
        if self.done:
            self._pick_mistakes()
        return True

    def _is_judged(self, turn: int) -> bool:
        """People are, or if there are none, whoever is not the champion."""
        players = self._timeline.replay.players
        player = players[self.bouts[turn].turn.fighter]
        return player == HUMAN if HUMAN in players else player != "champion"

    def _swing(self, turn: int, luck: float) -> Swing:
        bout = self.bouts[turn]
        side = bout.actor.side
        sign, points = 1 if side == 1 else -1, self.points(side)
        dice = round(100 * luck + sign * self._carried) if luck else 0
        self._carried += sign * (100 * luck - dice)
        return Swing(bout.round, side, dice, points[turn + 1] - points[turn] - dice)

    def _pick_mistakes(self) -> None:
        found: dict[Player, dict[int, Mistake]] = {}
        for turn in filter(self._is_judged, range(self.turns)):
            man = self.bouts[turn].actor
            his = found.setdefault(Player(man.side, man.owner), {})
            if mistake := self.reviews[turn].mistake:
                his[turn] = mistake
        for player, his in sorted(found.items()):
            worst = sorted((it.lost, turn) for turn, it in his.items())[-_MISTAKES_EACH:]
            self.judged[player] = sorted(turn for _, turn in worst)
            self.mistakes |= {turn: his[turn] for turn in self.judged[player]}


def _whole(chance: float, bout: Bout) -> int:
    """Only a bout that is over is certain."""
    return round(100 * chance) if bout.over else min(99, max(1, round(100 * chance)))
