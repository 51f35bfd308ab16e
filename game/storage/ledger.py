"""A file that two copies of the game may both have open."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Generic, TypeVar

from game.storage.reading import exists
from game.storage.writing import locked

T = TypeVar("T")


class OvertakenError(Exception):
    """Another window has played on. The ledger's `saved` is where that one has got to."""


class Ledger(ABC, Generic[T]):
    """Keeps one state in its file, and never writes over what it has not seen."""

    def __init__(self, path: Path, saved: T | None) -> None:
        self.path, self.saved = path, saved

    @abstractmethod
    def read(self) -> T: ...

    @abstractmethod
    def _write(self, state: T) -> None: ...

    def check(self) -> None:
        if exists(self.path) and (found := self.read()) != self.saved:
            self.saved = found
            raise OvertakenError

    def keep(self, state: T) -> None:
        with locked(self.path):
            self.check()
            self._write(state)
        self.saved = state
