"""The trials that ship with the game, and those in the player's own folder."""

from pathlib import Path

from msgspec import Struct

from game.rules.arena.content import Content
from game.rules.arena.goal import Goal, Trial
from game.rules.arena.match import Setup
from game.storage.bouts import read_bout
from game.storage.errors import FileError
from game.storage.places import home, shipped


class TrialFile(Struct, frozen=True):
    setup: Setup
    map: Path | None
    goal: Goal
    key: str = ""
    """What the settings know it by once it is passed. One from outside the two folders has none."""

    @property
    def trial(self) -> Trial:
        return Trial(self.setup.bout, self.goal)


def own_folder() -> Path:
    return home() / "trials"


def shipped_trials() -> dict[str, Path]:
    """By key, in rising order. The key leaves out the file's number, so that the order can change."""
    paths = sorted((shipped("assets") / "trials").glob("*.toml"))
    return {path.stem.partition("-")[2]: path for path in paths}


def own_trials() -> dict[str, Path]:
    paths = sorted(own_folder().glob("*.[tT][oO][mM][lL]"), key=lambda it: it.name.casefold())
    return {f"own/{path.stem}": path for path in paths}


def read_trial(path: Path, content: Content, key: str = "") -> TrialFile:
    billing = read_bout(str(path), content)
    if not billing.goal:
        raise FileError(path, "it has no [goal], so it is a bout and not a trial.")
    return TrialFile(billing.setup, billing.map, billing.goal, key)
