"""Slow work, done off the drawing thread."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from game.processes import ProcessPool

T = TypeVar("T")


class Worker:
    """One spawned process, started on first use and replaced if it dies.

    An `inline` one works on the spot, for scripted runs.
    """

    def __init__(self, inline: bool = False) -> None:
        self.inline = inline
        self._pool = ProcessPool()

    def start(self, work: Callable[..., T], *args: object) -> Future[T]:
        if not self.inline:
            return self._pool.submit(work, *args)
        done: Future[T] = Future()
        try:
            done.set_result(work(*args))
        except Exception as error:
            done.set_exception(error)
        return done

    def prepare(self, work: Callable[..., object]) -> None:
        """Start the process and have it import `work`, so that the first real job does not wait for that."""
        self.start(callable, work)

    def stop(self) -> None:
        self._pool.stop()
