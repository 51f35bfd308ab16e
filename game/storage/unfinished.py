"""What Continue takes up."""

from pathlib import Path

from game.storage.ludus.career_folder import career_times
from game.storage.ludus.file import SUFFIX, is_unfinished
from game.storage.replays.file import is_save
from game.storage.replays.library import latest_first, recording_times


def latest_unfinished() -> Path | None:
    """A save or a career, whichever was played last."""
    paths = latest_first(recording_times() | career_times())
    return next((it for it in paths if (is_unfinished if is_career(it) else is_save)(it)), None)


def is_career(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX
