"""Series, tournaments, gauntlets and wars: each is a file, and its bout in hand is a replay beside it.

A bout joins the library once it is settled, so nothing done there can alter a contest.
"""

import os
from contextlib import suppress
from pathlib import Path
from typing import Protocol, TypeVar

import msgspec
from msgspec import Struct

from game.storage.envelope import Format
from game.storage.errors import DamagedError, FileError
from game.storage.ledger import Ledger
from game.storage.places import home
from game.storage.reading import read_bytes
from game.storage.replays import file as replays
from game.storage.replays import library
from game.storage.replays.replay import BoutReplay
from game.storage.replays.vetting import ImpossibleError
from game.storage.writing import write_whole

KINDS = "series", "tournament", "gauntlet", "war"
"""Each is the noun of its format, and the suffix of its files."""
LARGEST = 2 * 2**20
"""Bytes. A war holds the ground of a field, which may be 400 metres wide."""


class Contest(Protocol):
    @property
    def finished(self) -> bool: ...


C = TypeVar("C", bound=Contest)


class _Label(Struct):
    finished: bool


def _folder() -> Path:
    return home() / "contests"


def kind_of(path: Path) -> str | None:
    return kind if (kind := path.suffix.lower().removeprefix(".")) in KINDS else None


def contest_times(*kinds: str) -> dict[Path, int]:
    """When each was last played, between bouts or on the sand."""
    bouts = library.change_times(_folder(), replays.SUFFIX)
    in_hand = {path.stem.rpartition("-")[0]: changed for path, changed in bouts.items()}
    return {
        path: max(changed, in_hand.get(path.stem, 0))
        for kind in kinds or KINDS
        for path, changed in library.change_times(_folder(), f".{kind}").items()
    }


def is_unfinished(path: Path) -> bool:
    try:
        return not msgspec.json.decode(read_bytes(path, LARGEST).decode("utf-8-sig"), type=_Label).finished
    except (FileError, ValueError, RecursionError, msgspec.DecodeError):
        return False


def unfinished(kind: str) -> Path | None:
    """The one that was played last."""
    return next(filter(is_unfinished, library.latest_first(contest_times(kind))), None)


class ContestFile(Ledger[C]):
    def __init__(self, format: Format[C], path: Path | None = None) -> None:
        """Without a `path`, it is a new one."""
        super().__init__(path or _folder() / library.fresh_name(f".{format.noun}"), None)
        self._format = format

    def read(self) -> C:
        state = self._format.decode(self.path, read_bytes(self.path, LARGEST))
        try:
            self._vet(state)
        except ImpossibleError as error:
            raise DamagedError(self.path, f"it cannot be played: {error}. {self._format.cure}") from error
        return state

    def _vet(self, state: C) -> None:
        """Raises `ImpossibleError` if it does not hold together."""

    def moved_on(self) -> bool:
        """Whether another window has changed it."""
        try:
            return self.read() != self.saved
        except FileError:
            return False

    def mark_played(self) -> None:
        with suppress(OSError):
            os.utime(self.path)

    def _write(self, state: C) -> None:
        write_whole(self.path, self._format.encode(state, finished=state.finished))

    def bout_in_hand(self, number: int) -> Path:
        """`number` counts the contest's bouts from 0."""
        return self.path.with_name(f"{self.path.stem}-{number + 1:02}{replays.SUFFIX}")

    def settled_bout(self, number: int) -> Path:
        return library.folder() / self.bout_in_hand(number).name

    def shelve(self, number: int, replay: BoutReplay) -> None:
        replays.write_replay(self.settled_bout(number), replay)

    def clear(self, number: int) -> None:
        """Once the contest's own file has the bout's result, or has gone."""
        with suppress(OSError):
            self.bout_in_hand(number).unlink()
