"""Forecasts of one side's orders for one round, worked out one at a time off the drawing thread."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Future

from msgspec import msgpack

from game.engine.worker import Worker
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.forecast import Forecast, forecast
from game.rules.phalanx.terms import Order

Choice = tuple[int, Order]
"""A contingent and an order for it."""
_Question = tuple[int, tuple[Choice, ...]]


def _rehearse(packed: bytes, index: int, orders: tuple[Choice, ...]) -> Forecast:
    return forecast(msgpack.decode(packed, type=Battle), index, dict(orders))


class Forecasts:
    def __init__(self, battle: Battle, orders: Mapping[int, Order], worker: Worker) -> None:
        """`orders` are that side's alone, and may change."""
        # Pickling thousands of men for every job would hold up the frames.
        self._packed = msgpack.encode(battle)
        self._orders, self._worker = orders, worker
        self._answers: dict[_Question, Forecast] = {}
        self._latest: dict[Choice, Forecast] = {}
        self._job: tuple[_Question, Future[Forecast]] | None = None

    def _question(self, index: int, order: Order) -> _Question:
        return index, tuple({**self._orders, index: order}.items())

    def of(self, index: int, order: Order) -> Forecast | None:
        """When a neighbour's order has just changed, it is the old one until the new is ready."""
        return self._answers.get(self._question(index, order)) or self._latest.get((index, order))

    def work(self, wanted: Iterable[Choice]) -> bool:
        """On the first that is not yet known. True when one has come in."""
        if self._job is None:
            unknown = (it for choice in wanted if (it := self._question(*choice)) not in self._answers)
            if question := next(unknown, None):
                self._job = question, self._worker.start(_rehearse, self._packed, *question)
        if self._job is None or not self._job[1].done():
            return False
        ((index, orders), job), self._job = self._job, None
        self._answers[index, orders] = self._latest[index, dict(orders)[index]] = job.result()
        return True
