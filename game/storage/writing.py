"""Writing a file so that it is never seen half written, and never replaces more than it should."""

import os
import re
import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import count
from pathlib import Path

from game.storage.errors import FileError
from game.storage.places import home

_DRAFT = re.compile(r"\..+\.\d+\.part")
_ABANDONED_AFTER = 3600
"""Seconds. A younger draft may be one that another process is writing."""
_LONGEST_HOLD = 3
"""Seconds for which another program may keep a file from being replaced."""


@contextmanager
def failure_named(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(path, f"it cannot be written: {error.strerror}.") from error


def move(path: Path, to: Path) -> Path:
    """Windows refuses for as long as a virus scanner or an indexer has either file open."""
    # Imported on use, as filelock is.
    from tenacity import Retrying, retry_if_exception_type, stop_after_delay, wait_exponential

    refused, wait = retry_if_exception_type(PermissionError), wait_exponential(0.01, max=0.2)
    retrying = Retrying(retry=refused, wait=wait, stop=stop_after_delay(_LONGEST_HOLD), reraise=True)
    return retrying(path.replace, to)


def write_whole(path: Path, data: bytes) -> None:
    """The old file stays until the new one is complete, however the process ends."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    with failure_named(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        _clear_once(path.parent)
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            move(draft, path)
        finally:
            with suppress(OSError):
                draft.unlink()


def write_new(wanted: Path, data: bytes, is_same: Callable[[Path], bool]) -> Path:
    """For a name that the game chose. If a different file has it, it takes `-2`, `-3` and so on."""
    for number in count(1):
        path = wanted.with_stem(wanted.stem + f"-{number}" * (number > 1))
        with failure_named(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            # Making it empty first claims the name against any other process.
            with suppress(FileExistsError):
                path.touch(exist_ok=False)
                break
        with suppress(FileError):
            if is_same(path):
                return path
    try:
        write_whole(path, data)
    except BaseException:
        with suppress(OSError):
            path.unlink()
        raise
    return path


def spare_name(path: Path, why: str) -> Path:
    """Beside `path`, for keeping what is about to be replaced."""
    return path.with_stem(f"{path.stem}-{why}-{secrets.token_hex(3)}")


def set_aside(path: Path, why: str) -> Path:
    with failure_named(path):
        return move(path, spare_name(path, why))


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """For reading `path` and then writing it, with no other copy of the game writing in between."""
    # Imported on use, because it is slow to import and launch needs no lock.
    from filelock import FileLock, Timeout

    with failure_named(path):
        home().mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(home() / ".lock", timeout=2 * _LONGEST_HOLD):
                yield
        except Timeout as error:
            raise FileError(path, "another copy of the game is stuck in saving. Close that one.") from error


def is_draft(path: Path) -> bool:
    return bool(_DRAFT.fullmatch(path.name))


def clear_drafts(paths: Iterable[Path]) -> None:
    """Those among `paths` that a killed process left behind."""
    with suppress(OSError):
        for draft in filter(is_draft, paths):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                    draft.unlink()


@cache
def _clear_once(folder: Path) -> None:
    clear_drafts(folder.glob(".*.part"))
