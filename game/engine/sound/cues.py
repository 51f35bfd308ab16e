"""A cue is a named sound. Its takes are the files `assets/sounds/NAME-1.ogg`, `NAME-2.ogg` and on."""

from enum import Enum, IntEnum, auto
from pathlib import Path

from game.storage.places import shipped

RATE = 32_000
"""Samples a second."""


class Kind(IntEnum):
    """Sounds of a kind are equally loud. When too many come at once, the later kind is heard."""

    STEP = auto()
    TICK = auto()
    MOVEMENT = auto()
    IMPACT = auto()
    CRY = auto()
    HORN = auto()
    CRASH = auto()
    AIR = auto()
    CHORUS = auto()
    RUMBLE = auto()
    MUSIC = auto()

    @property
    def loops(self) -> bool:
        return self in (Kind.AIR, Kind.CHORUS, Kind.RUMBLE)


class BaseCue(Enum):
    """A subclass lists sounds, each as the stem of its files and its kind."""

    def __init__(self, stem: str, kind: Kind) -> None:
        self.stem, self.kind = stem, kind

    @property
    def crowd(self) -> bool:
        """It obeys the crowd's volume, and not that of the effects."""
        return False

    @property
    def in_step(self) -> bool:
        """It keeps time with the picture, and so is left out when that is hurried."""
        return False

    def takes(self) -> list[Path]:
        return sorted(folder().glob(f"{self.stem}-*.ogg"))


class UiCue(BaseCue):
    TICK = "tick", Kind.TICK
    REFUSAL = "refusal", Kind.TICK
    TURN = "turn", Kind.IMPACT
    CLOCK = "clock", Kind.MOVEMENT
    DIE = "die", Kind.IMPACT
    MUSIC = "music", Kind.MUSIC


def folder() -> Path:
    return shipped("assets") / "sounds"
