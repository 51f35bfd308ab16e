"""Keeps a long forecast from making a frame late. The panel shows the last one for a few frames more."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from time import perf_counter

from game.engine.cache import Cache
from game.engine.worker import Worker
from game.rules.arena.bout import Bout
from game.rules.arena.reply import Reply, reply
from game.rules.arena.turns import EndTurn
from game.screens.duel.click_plans import Plan
from game.screens.duel.forecast.panel import Row

_ALLOWANCE = 0.002
"""Seconds of work in a step."""
_PATIENCE = 5
"""Steps for which the worker is waited for. It may be starting, or busy with a hint."""

_replies: Cache[Bout, tuple[Reply | None]] = Cache(256)


def known_reply(bout: Bout, ending: EndTurn | None = None) -> Reply | None:
    """The worker's answer if it has given one, and otherwise worked out now."""
    known = _replies.get(bout) if ending in (None, EndTurn()) else None
    return known[0] if known else reply(bout, ending or EndTurn())


class Pacer:
    """The foe's reply is left to a worker, and the rest is worked out a little at each step."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._job: Future[Reply | None] | None = None
        self._subject: object = None
        self._work: Iterator[bool] | None = None
        self.shown: list[Row] = []

    def step(self) -> bool:
        """True when the rows have just become ready."""
        if self._work is None or next(self._work, False):
            return False
        self._work = None
        return True

    def rows(self, wanted: Iterable[Row], bout: Bout, plan: Plan | None) -> list[Row]:
        if self._subject != (bout, plan) and not self._worker.inline:
            self._subject, self._work = (bout, plan), self._work_out(wanted, bout, plan)
        if self._work is None:
            # The rules remember their answers, so by now this is quick.
            self.shown = list(wanted)
        return self.shown

    def _work_out(self, wanted: Iterable[Row], bout: Bout, plan: Plan | None) -> Iterator[bool]:
        bout, asked = plan.arrived if plan and not plan.refusal else bout, False
        for _ in range(_PATIENCE):
            if bout in _replies:
                break
            if self._job and self._job.done() and asked:
                _replies.put(bout, (self._job.result(),), 1)
                break
            if self._job is None or self._job.done():
                self._job, asked = self._worker.start(reply, bout), True
            yield True
        deadline = perf_counter() + _ALLOWANCE
        for _row in wanted:
            if perf_counter() > deadline:
                yield True
                deadline = perf_counter() + _ALLOWANCE
