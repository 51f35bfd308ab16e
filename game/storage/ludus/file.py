"""A career's file: one JSON object that says what it is, seals the career, and holds it."""

from pathlib import Path

from game.rules.ludus.career import Career
from game.rules.ludus.circuit import Circuit
from game.storage import migrations
from game.storage.envelope import Format
from game.storage.errors import FileError
from game.storage.reading import read_bytes
from game.storage.replays.vetting import ImpossibleError
from game.storage.writing import write_new, write_whole

SUFFIX = ".ludus"

_FORMAT: Format[Career] = Format("career", Career, migrations.CAREER, "Use another copy of it.", sealed=True)


def write_career(path: Path, career: Career) -> None:
    write_whole(path, _FORMAT.encode(career))


def record_career(wanted: Path, career: Career) -> Path:
    """Under another name, if a different file has that one."""
    return write_new(wanted, _FORMAT.encode(career), lambda path: _read(path) == career)


def read_career(path: Path, circuit: Circuit) -> Career:
    """Whatever it returns can be shown and played on, once it is `fitted`."""
    # Imported on use, because the title screen reads careers and has no need of the map reader.
    from game.storage.ludus.vetting import vet_career

    career = _read(path)
    try:
        vet_career(circuit, career)
    except ImpossibleError as error:
        raise FileError(path, f"it cannot be played: {error}. {_FORMAT.cure}") from error
    return career


def is_unfinished(path: Path) -> bool:
    try:
        return _read(path).ending is None
    except FileError:
        return False


def _read(path: Path) -> Career:
    return _FORMAT.decode(path, read_bytes(path))
