"""What the benchmarks share."""

import statistics
import sys
import time
from collections.abc import Callable
from typing import NamedTuple

import psutil
import pygame


class Measure(NamedTuple):
    name: str
    value: float
    limit: float
    unit: str
    note: str = ""
    at_least: bool = False
    """The limit is a floor."""

    @property
    def met(self) -> bool:
        return self.value >= self.limit if self.at_least else self.value <= self.limit


def milliseconds(work: Callable[[], object], times: int = 1) -> float:
    """Of this thread's own CPU time, so that a busy machine does not count against the game."""
    # Windows counts CPU time in sixtieths of a second, which is too coarse for one frame.
    clock = time.perf_counter if sys.platform == "win32" else time.thread_time
    start = clock()
    for _ in range(times):
        work()
    return (clock() - start) * 1000 / times


def reference_frame(picture: pygame.Surface) -> float:
    """Milliseconds for one full-screen blit and 16 sprites of 96 pixels."""
    backdrop, sprite = picture.copy(), pygame.Surface((96, 96), pygame.SRCALPHA)
    pygame.draw.circle(sprite, "red", (48, 48), 44)
    blits = [(backdrop, (0, 0)), *((sprite, (75 * place, 300)) for place in range(16))]
    return statistics.median(milliseconds(lambda: picture.fblits(blits), 5) for _ in range(40))


def _processes() -> list[psutil.Process]:
    me = psutil.Process()
    return [me, *me.children(recursive=True)]


def megabytes() -> float:
    """Resident now, in this process and its workers."""
    return sum(process.memory_info().rss for process in _processes()) / 1e6


def cpu_seconds() -> float:
    """So far, in this process and its workers."""
    return sum(sum(process.cpu_times()[:2]) for process in _processes())
