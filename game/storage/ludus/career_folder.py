"""The player's careers. Each is a file, with the replays of its bouts in a folder of the same name.

Those replays are not in the library, so nothing done there can alter a career or orphan an epitaph.
"""

import secrets
import shutil
from pathlib import Path

from game.rules.ludus.career import Career
from game.rules.ludus.circuit import Circuit
from game.storage.errors import FileError
from game.storage.ledger import Ledger
from game.storage.ludus.file import SUFFIX, read_career, write_career
from game.storage.places import home
from game.storage.replays import file as replays
from game.storage.replays.library import change_times, latest_first
from game.storage.replays.replay import now


def careers() -> list[Path]:
    """Readable or not, the last played first."""
    return latest_first(career_times())


def career_times() -> dict[Path, int]:
    """When each was last played, in the school or on the sand."""
    return {
        path: max([changed, *change_times(_bouts(path), replays.SUFFIX).values()])
        for path, changed in change_times(home() / "careers", SUFFIX).items()
    }


def new_path() -> Path:
    return home() / "careers" / f"{now().astimezone():%Y-%m-%d}-{secrets.token_hex(4)}{SUFFIX}"


def _bouts(career: Path) -> Path:
    return career.with_name(f"{career.stem}-bouts")


def bout_path(career: Path, number: int) -> Path:
    """`number` is the bout's place in the chronicle."""
    return _bouts(career) / f"{number + 1:02}{replays.SUFFIX}"


def delete(career: Path) -> None:
    try:
        career.unlink(missing_ok=True)
        if _bouts(career).is_dir():
            shutil.rmtree(_bouts(career))
    except OSError as error:
        raise FileError(career, f"it cannot be deleted: {error.strerror}.") from error


class CareerFile(Ledger[Career]):
    def __init__(self, path: Path, circuit: Circuit, saved: Career | None) -> None:
        super().__init__(path, saved)
        self.circuit = circuit

    def read(self) -> Career:
        return read_career(self.path, self.circuit)

    def _write(self, state: Career) -> None:
        write_career(self.path, state)
