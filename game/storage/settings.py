"""The player's settings, kept between games."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.storage import migrations
from game.storage.envelope import Format
from game.storage.errors import DamagedError, FileError
from game.storage.places import home
from game.storage.reading import exists, read_bytes
from game.storage.writing import locked, set_aside, write_whole

LOUDEST = 10
FIXED_KEYS = frozenset({40, 41, 42, 43, 68, 79, 80, 81, 82, 88, 225, 229})
"""Enter, Esc, Backspace, Tab, F11, the arrows and Shift: with these the settings can always be reached."""

Volume = Annotated[int, Meta(ge=0, le=LOUDEST)]
Scancode = Annotated[int, Meta(ge=1, lt=512)]
Size = Literal["small", "normal", "large"]
Speed = Literal["normal", "fast", "faster", "instant"]
CameraStyle = Literal["lively", "calm"]


_Extent = Annotated[int, Meta(ge=1, le=16384)]
_Offset = Annotated[int, Meta(ge=-65536, le=65536)]


class WindowPlace(Struct, frozen=True):
    size: tuple[_Extent, _Extent]
    position: tuple[_Offset, _Offset]
    maximised: bool
    desktops: tuple[tuple[int, int], ...]
    """The size of each monitor. With others, the place might be out of sight."""


class Settings(Struct, frozen=True):
    effects: Volume = 7
    crowd: Volume = 7
    music: Volume = 5
    full_screen: bool = False
    interface: Size = "normal"
    speed: Speed = "normal"
    shake: bool = True
    confirm: bool = False
    gore: bool = True
    sums: bool = False
    """The forecast shows how its figures add up."""
    camera: CameraStyle = "lively"
    keys: dict[str, Scancode] = {}
    """From the id of a command to the key that the player has moved it to."""
    welcomed: bool = False
    """The lessons have been offered."""
    lessons_done: tuple[str, ...] = ()
    trials_passed: tuple[str, ...] = ()
    window: WindowPlace | None = None
    """None until the player has moved or resized it."""

    def __post_init__(self) -> None:
        if FIXED_KEYS.intersection(self.keys.values()):
            raise ValueError("a command is on a key that keeps its own use")

    def with_lesson_done(self, name: str) -> "Settings":
        return replace(self, lessons_done=tuple(dict.fromkeys((*self.lessons_done, name))))

    def with_trial_passed(self, key: str) -> "Settings":
        return replace(self, trials_passed=tuple(dict.fromkeys((*self.trials_passed, key))))


Change = Callable[[Settings], Settings]

_FORMAT: Format[Settings] = Format("settings", Settings, migrations.SETTINGS, "", nested=False)


def _path() -> Path:
    return home() / "settings.json"


def load_settings() -> Settings:
    """A damaged file is set aside, and the error says where. A newer game's is left as it is."""
    path = _path()
    if not exists(path):
        return Settings()
    try:
        return _FORMAT.decode(path, read_bytes(path))
    except DamagedError as error:
        aside = set_aside(path, "damaged")
        raise FileError(path, f"{error.problem.strip()} It is set aside as {aside.name}.") from error


def save_settings(in_force: Settings, changes: Iterable[Change]) -> None:
    """A file that is there takes only `changes`, since another copy of the game may have made others."""
    with locked(path := _path()):
        settings = in_force
        if exists(path):
            settings = load_settings()
            for change in changes:
                settings = change(settings)
        write_whole(path, msgspec.json.format(_FORMAT.encode(settings)))
