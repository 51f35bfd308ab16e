"""The signals that ask a program to end: Ctrl-C, a logout, a closed terminal."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    _ENDING = signal.SIGINT, signal.SIGTERM, signal.SIGBREAK
else:
    _ENDING = signal.SIGINT, signal.SIGTERM, signal.SIGHUP


@contextmanager
def on_ending_signal(answer: Callable[[int], object]) -> Iterator[None]:
    """`answer` is given the signal's number. One that is being ignored, as under nohup, stays ignored."""
    heeded = [number for number in _ENDING if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, lambda caught, _: answer(caught)) for number in heeded}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
