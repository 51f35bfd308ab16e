"""What Continue takes up."""

from pathlib import Path

from game.storage import contests
from game.storage.ludus.career_folder import career_times
from game.storage.ludus.file import SUFFIX, is_unfinished
from game.storage.replays.file import is_save
from game.storage.replays.library import latest_first, recording_times


def latest_unfinished() -> Path | None:
    """A save, a career or a contest, whichever was played last."""
    paths = latest_first(recording_times() | career_times() | contests.contest_times())
    return next(filter(_can_be_continued, paths), None)


def _can_be_continued(path: Path) -> bool:
    if contests.kind_of(path):
        return contests.is_unfinished(path)
    return is_unfinished(path) if is_career(path) else is_save(path)


def is_career(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX
