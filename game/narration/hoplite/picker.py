"""Choosing among wordings so that none comes twice."""

from collections.abc import Iterable, Sequence
from zlib import crc32

from game.rules.dice import SeededDice

Used = tuple[int, ...]
"""A checksum of each wording so far, the oldest first. It outlasts changes to the prose."""


def _mark(wording: str) -> int:
    return crc32(wording.encode()) % 10**8


class Picker:
    """The same seed, `used` and calls give the same picks. Fill in the blanks after picking."""

    def __init__(self, seed: int, used: Iterable[int] = ()) -> None:
        self._dice = SeededDice(seed, "wordings")
        self._used = dict.fromkeys(used)

    @property
    def used(self) -> Used:
        return tuple(self._used)

    def fresh(self, wordings: Sequence[str]) -> str:
        """One that has not been used, or else the empty string."""
        unused = [it for it in wordings if _mark(it) not in self._used]
        return self._use(self._dice.pick(unused)) if unused else ""

    def pick(self, wordings: Sequence[str]) -> str:
        """A fresh one, or else the one that was used longest ago."""
        return self.fresh(wordings) or self._use(min(wordings, key=lambda it: self.used.index(_mark(it))))

    def _use(self, wording: str) -> str:
        self._used.pop(_mark(wording), None)
        self._used[_mark(wording)] = None
        return wording
