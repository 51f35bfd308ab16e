"""The sound device, opened in a worker process.

pygame holds Python's lock for as long as a driver takes to open, so a thread would not spare the frames.
"""

import os
from collections import deque
from functools import cache

from game.engine.sound.mixer import Mix, Mixer
from game.processes import ProcessPool

_BACKLOG = 30
"""Mixes. While the device is not listening, later ones are dropped."""


class Device:
    """The link to the device. No call waits for it, and none fails if it is missing, stuck or lost."""

    def __init__(self) -> None:
        self._pool = ProcessPool()
        self._sent = deque([self._pool.submit(_play, Mix(0, [], {}))])

    def send(self, mix: Mix) -> None:
        while self._sent and self._sent[0].done():
            if self._sent.popleft().exception():
                self.close()
        if not self._pool.stopped and len(self._sent) < _BACKLOG:
            self._sent.append(self._pool.submit(_play, mix))

    def close(self) -> None:
        self._sent.clear()
        self._pool.stop()


def _play(mix: Mix) -> None:
    _mixer().obey(mix)


@cache
def _mixer() -> Mixer:
    # Drivers fill the player's terminal with complaints when there is no device.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    return Mixer()
