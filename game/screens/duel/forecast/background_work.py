"""Keeps a long forecast from making a frame late. The panel shows the last one for a few frames more."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from itertools import islice
from time import perf_counter

from game.engine.cache import Cache
from game.engine.worker import Worker
from game.rules.arena.bout import Bout
from game.rules.arena.forecast import forecast
from game.rules.arena.reply import Reply, reply
from game.rules.arena.turns import EndTurn
from game.screens.duel.click_plans import Plan
from game.screens.duel.forecast.panel import Row

_ALLOWANCE = 0.002
"""Seconds of work in a step."""
_PATIENCE = 12
"""Steps for which the worker is waited for. It may be starting, or busy with a hint."""

_replies: Cache[tuple[Bout, EndTurn], tuple[Reply | None]] = Cache(256)


def known_reply(bout: Bout, ending: EndTurn | None = None) -> Reply | None:
    """The worker's answer if it has given one, and otherwise worked out now."""
    known = _replies.get(asked := (bout, ending or EndTurn()))
    return known[0] if known else reply(*asked)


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

    def _ask_for_replies(self, bout: Bout, plan: Plan | None) -> Iterator[bool]:
        """To ending the turn where the plan leads, and to its guard or its blow."""
        plan = None if plan is None or plan.refusal else plan
        asked = [(plan.arrived if plan else bout, EndTurn())]
        if plan and isinstance(plan.action, EndTurn):
            asked.append((plan.arrived, plan.action))
        elif plan and plan.action and plan.target is not None:
            asked.append((forecast(plan.arrived, plan.action).then, EndTurn()))
        unknown = [it for it in dict.fromkeys(asked) if it not in _replies]
        while unknown and self._job and not self._job.done():
            yield True
        jobs = {it: self._worker.start(reply, *it) for it in unknown}
        for question, job in jobs.items():
            self._job = job
            while not job.done():
                yield True
            _replies.put(question, (job.result(),), 1)

    def _work_out(self, wanted: Iterable[Row], bout: Bout, plan: Plan | None) -> Iterator[bool]:
        yield from islice(self._ask_for_replies(bout, plan), _PATIENCE)
        deadline = perf_counter() + _ALLOWANCE
        for _row in wanted:
            if perf_counter() > deadline:
                yield True
                deadline = perf_counter() + _ALLOWANCE
