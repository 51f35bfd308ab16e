"""A replay on disk: two lines of JSON, gzipped. The first says what the second is, and seals it."""

import gzip
import zlib
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.storage import migrations
from game.storage.envelope import Format
from game.storage.errors import DamagedError, FileError
from game.storage.replays.replay import BoutReplay, Replay
from game.storage.replays.vetting import ImpossibleError
from game.storage.replays.vetting_battles import vet_battle
from game.storage.replays.vetting_bouts import vet_bout
from game.storage.writing import write_new, write_whole

SUFFIX = ".harena"
LARGEST = 16 * 2**20
"""Bytes, packed or unpacked."""

_GZIP = b"\x1f\x8b"
_LONGEST_LABEL = 1024
_CURE = "Use another copy of it."
_FORMAT: Format[Replay] = Format("replay", Replay, migrations.REPLAY, _CURE, sealed=True)


class _Label(Struct):
    finished: bool


def write_replay(path: Path, replay: Replay) -> None:
    write_whole(path, _packed(replay))


def record_replay(wanted: Path, replay: Replay) -> None:
    """Under another name, if a different file has that one."""
    write_new(wanted, _packed(replay), lambda path: replace(read_replay(path), began=replay.began) == replay)


def _packed(replay: Replay) -> bytes:
    body = msgspec.json.encode(replay, order="deterministic") + b"\n"
    label = msgspec.json.encode(_FORMAT.label(body, finished=replay.finished))
    return gzip.compress(label + b"\n" + body, compresslevel=6, mtime=0)


def read_replay(path: Path) -> Replay:
    """Whatever it returns can be shown, told and played on."""
    first, _, body = _unpacked(path, LARGEST + 1).partition(b"\n")
    label = _label(path, first)
    if len(first) + len(body) >= LARGEST:
        raise DamagedError(path, f"it unpacks to more than the limit of {LARGEST // 2**20} MB. {_CURE}")
    replay = _FORMAT.opened(path, first, body)
    try:
        vet_bout(replay) if isinstance(replay, BoutReplay) else vet_battle(replay)
        if replay.finished != label.finished:
            raise ImpossibleError("its label is wrong about whether it has ended")
    except ImpossibleError as error:
        raise DamagedError(path, f"it has been edited: {str(error)[:200]!a}. {_CURE}") from error
    return replay


class _Man(Struct):
    name: str = ""
    type: str = ""


class _Setup(Struct):
    fighters: tuple[_Man, ...] = ()


class _Outline(Struct):
    kind: str
    title: str
    began: datetime
    setup: _Setup


def search_words(path: Path) -> str:
    """Its name, kind, title, date and fighters. Nothing is migrated or vetted, so that it is quick."""
    try:
        it = msgspec.json.decode(_unpacked(path, LARGEST).partition(b"\n")[2], type=_Outline)
        when = it.began.astimezone()
    except (FileError, ValueError, OverflowError, OSError, RecursionError, msgspec.DecodeError):
        return path.name
    men = (f"{man.name} {man.type}" for man in it.setup.fighters)
    return " ".join((path.name, it.kind, it.title, f"{when.day} {when:%B %Y}", *men))


def is_save(path: Path) -> bool:
    """Whether its label says that it can be continued. Only the label is read."""
    try:
        return not _label(path, _unpacked(path, _LONGEST_LABEL).partition(b"\n")[0]).finished
    except FileError:
        return False


def is_replay(path: Path) -> bool:
    """Whether it is meant as one, even a damaged or renamed one."""
    try:
        return path.suffix.lower() == SUFFIX or (path.is_file() and _start(path) == _GZIP)
    except OSError:
        return False


def _start(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(len(_GZIP))


def _unpacked(path: Path, most: int) -> bytes:
    try:
        if not path.is_file():
            raise FileError(path, "there is no such file. Check the name and the folder.")
        if path.stat().st_size > LARGEST:
            raise DamagedError(path, f"it is larger than a replay's limit of {LARGEST // 2**20} MB. {_CURE}")
        if not (start := _start(path)):
            raise DamagedError(path, f"it is empty. {_CURE}")
        if start != _GZIP:
            raise _FORMAT.foreign(path)
        with gzip.open(path) as file:
            return file.read(most)
    except EOFError as error:
        raise DamagedError(path, f"it is cut short, as by an unfinished download. {_CURE}") from error
    except (gzip.BadGzipFile, zlib.error) as error:
        raise DamagedError(path, f"it is damaged or edited, and does not unpack. {_CURE}") from error
    except OSError as error:
        raise FileError(path, f"it cannot be read: {error.strerror}.") from error


def _label(path: Path, line: bytes) -> _Label:
    try:
        _FORMAT.version_in(path, line[:_LONGEST_LABEL])
        return msgspec.json.decode(line, type=_Label)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise _FORMAT.foreign(path) from error
