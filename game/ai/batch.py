"""Many games between computer players, shared among processes."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import wait
from functools import partial
from itertools import islice
from typing import TypeVar

from game.processes import ProcessPool
from game.rules.dice import SeededDice

T = TypeVar("T")

_AHEAD = 50
"""Games queued for each worker, so that one long game does not leave the others idle."""


def play_games(game: Callable[[int, int], T], count: int, seed: int, jobs: int = 1) -> Iterator[T]:
    """The results of `game(number, its own seed)`, in order from number 0, whatever `jobs` is.

    With more than one job, `game` and its results must be picklable. A game whose worker dies is played
    again, and `WorkerError` is raised if that keeps happening.
    """
    play = partial(_play, game, seed)
    if min(jobs, count) <= 1:
        yield from map(play, range(count))
        return
    pool = ProcessPool(min(jobs, count))
    try:
        unasked = (pool.submit(play, number) for number in range(count))
        asked = deque(islice(unasked, _AHEAD * jobs))
        while asked:
            # On Windows, Ctrl-C does not interrupt a wait.
            if wait([asked[0]], timeout=0.2).done:
                asked.extend(islice(unasked, 1))
                yield asked.popleft().result()
    finally:
        pool.stop()


def _play(game: Callable[[int, int], T], seed: int, number: int) -> T:
    return game(number, SeededDice(seed, stream=f"game {number}").roll(0, 2**32 - 1))
