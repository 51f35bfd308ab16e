"""The folder in which the player's replays are kept, and the keeping of them."""

import os
import re
import secrets
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.storage.errors import FileError
from game.storage.places import home, shipped
from game.storage.reading import listed
from game.storage.replays import record
from game.storage.replays.file import SUFFIX, read_replay, write_replay
from game.storage.replays.replay import LONGEST_TITLE, BoutReplay, Replay, now, plain
from game.storage.replays.updating import up_to_date
from game.storage.writing import locked, move

CHARGE = "charge"
"""The shipped replay that a newcomer is shown."""
_TITLE_IN_A_NAME = 30
# A thread, so that no frame waits for the disk. Python lets it finish before it exits.
_scribe = ThreadPoolExecutor(1, "autosave")


def folder() -> Path:
    return home() / "replays"


def shipped_replays() -> dict[str, Path]:
    return {path.stem: path for path in sorted((shipped("assets") / "replays").glob(f"*{SUFFIX}"))}


def recordings() -> list[Path]:
    """The player's own, readable or not, the last played first."""
    return latest_first(recording_times())


def recording_times() -> dict[Path, int]:
    _scribe.submit(lambda: None).result()
    return change_times(folder(), SUFFIX)


def change_times(folder: Path, suffix: str) -> dict[Path, int]:
    changed = {}
    for path in listed(folder, f"*{suffix}"):
        # Another copy of the game may move one at any moment.
        with suppress(OSError):
            changed[path] = path.stat().st_mtime_ns
    return changed


def latest_first(times: dict[Path, int]) -> list[Path]:
    return sorted(times, key=lambda path: (times[path], path), reverse=True)


def export_path(title: str, suffix: str) -> Path:
    """A new name in the player's folder of pictures. Only a title's letters and digits are safe in one."""
    words = "-".join(re.findall(r"[^\W_]+", title.lower()))[:_TITLE_IN_A_NAME].rstrip("-")
    return home() / "exports" / f"{words or 'replay'}-{fresh_name(suffix)}"


def fresh_name(suffix: str) -> str:
    return f"{now().astimezone():%Y-%m-%d-%H%M%S}-{secrets.token_hex(4)}{suffix}"


def rename(path: Path, title: str) -> None:
    """The title is inside the file, whose own name stays, and so does its place in the list."""
    with locked(path):
        replay = replace(read_replay(path), title=plain(title).strip()[:LONGEST_TITLE])
        played = path.stat().st_mtime_ns
        write_replay(path, replay)
        os.utime(path, ns=(played, played))


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(path, f"it cannot be deleted: {error.strerror}.") from error


class Recorder:
    """Keeps one game in a file that no other game, in this process or another, will ever play in."""

    def __init__(self, title: str = "") -> None:
        """Without a `title`, the replay keeps its own."""
        self._title, self._began = title, now()
        self.path = folder() / fresh_name(SUFFIX)
        self._latest: Replay | None = None
        self._written: bytes | None = None
        self._writing: Future[None] | None = None
        self._trouble: FileError | None = None
        self._failing = False
        self.overtaken = False
        """Another window has played the game on, so nothing more is written."""

    def adopt(self, save: Path) -> Replay:
        """Take a save over, by moving it. A game that is still playing it just writes its own again."""
        replay = read_replay(save)
        with suppress(OSError):
            # On a read-only disk it stays where it is, and the first autosave says what is wrong.
            if save.parent == self.path.parent:
                replay = read_replay(move(save, self.path))
        self._title, self._began = replay.title, replay.began
        return up_to_date(replay) if isinstance(replay, BoutReplay) else replay

    def keep(self, replay: Replay) -> None:
        if self._writing:
            self._writing.cancel()
        self._latest = replay
        self._writing = _scribe.submit(self._write, replay)

    def flush(self) -> bool:
        """Whether what it was last given is on the disk, after waiting and, if need be, one more try."""
        if self._failing and self._latest:
            self.keep(self._latest)
        if self._writing:
            self._writing.result()
        return not self._failing

    def trouble(self) -> FileError | None:
        """Why saving has begun to fail. It is given once, though every action is tried again."""
        if trouble := self._trouble:
            self._trouble = None
        return trouble

    def _write(self, replay: Replay) -> None:
        try:
            with locked(self.path):
                if self.path.exists() and self.path.read_bytes() != self._written:
                    self._heed_change(replay)
                self._put(replay)
            self._failing = False
        except FileError as error:
            if not self._failing:
                self._trouble = error
            self._failing = True

    def _heed_change(self, replay: Replay) -> None:
        """The file is not as this left it: another window's library has renamed the game."""
        with suppress(FileError):
            self._title = read_replay(self.path).title

    def _put(self, replay: Replay) -> None:
        replay = replace(replay, title=self._title or replay.title, began=self._began)
        write_replay(self.path, replay)
        self._written = self.path.read_bytes()
        record.count(replay, self.path.name)


class Unrecorded(Recorder):
    """Keeps nothing. A drill or a trial is neither a save to continue nor a replay to keep."""

    def keep(self, replay: Replay) -> None:
        pass
