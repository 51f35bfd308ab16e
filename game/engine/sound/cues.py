"""Every sound that the game has. Its takes are the files `assets/sounds/NAME-1.ogg`, `NAME-2.ogg` and on."""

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
    BLOW = auto()
    CRY = auto()
    HORN = auto()
    CRASH = auto()
    AIR = auto()
    THRONG = auto()
    ARMY = auto()
    MUSIC = auto()

    @property
    def loops(self) -> bool:
        return self in (Kind.AIR, Kind.THRONG, Kind.ARMY)


class Cue(Enum):
    STEP = "step", Kind.STEP
    TICK = "tick", Kind.TICK
    REFUSAL = "refusal", Kind.TICK
    SWING = "swing", Kind.MOVEMENT
    JAVELIN = "javelin", Kind.MOVEMENT
    NET = "net", Kind.MOVEMENT
    DRAW = "draw", Kind.MOVEMENT
    DROP = "drop", Kind.MOVEMENT
    SCUFFLE = "scuffle", Kind.MOVEMENT
    GUARD = "guard", Kind.MOVEMENT
    SHUFFLE = "shuffle", Kind.MOVEMENT
    BACKSTEP = "backstep", Kind.MOVEMENT
    RIPOSTE = "riposte", Kind.MOVEMENT
    STAGGER = "stagger", Kind.MOVEMENT
    SKID = "skid", Kind.MOVEMENT
    HEAVE = "heave", Kind.MOVEMENT
    WHIRL = "whirl", Kind.MOVEMENT
    RIP = "rip", Kind.MOVEMENT
    RATTLE = "rattle", Kind.MOVEMENT
    BOW = "bow", Kind.BLOW
    SHIELD = "shield", Kind.BLOW
    ARMOUR = "armour", Kind.BLOW
    FLESH = "flesh", Kind.BLOW
    KICK = "kick", Kind.BLOW
    SNAP = "snap", Kind.BLOW
    FALL = "fall", Kind.BLOW
    LASH = "lash", Kind.BLOW
    PARRY = "parry", Kind.BLOW
    TAUNT = "taunt", Kind.BLOW
    RALLY = "rally", Kind.BLOW
    SLAM = "slam", Kind.BLOW
    SPIKES = "spikes", Kind.BLOW
    TRAPDOOR = "trapdoor", Kind.BLOW
    FLARE = "flare", Kind.BLOW
    GASP = "gasp", Kind.CRY
    CHEER = "cheer", Kind.CRY
    JEER = "jeer", Kind.CRY
    WAR_CRY = "war-cry", Kind.CRY
    HORN = "horn", Kind.HORN
    FANFARE = "fanfare", Kind.HORN
    SALPINX = "salpinx", Kind.HORN
    CRASH = "crash", Kind.CRASH
    WIND = "wind", Kind.AIR
    MURMUR = "murmur", Kind.AIR
    ROAR = "roar", Kind.THRONG
    PAEAN = "paean", Kind.THRONG
    PIPES = "pipes", Kind.ARMY
    TRAMP = "tramp", Kind.ARMY
    RUSH = "rush", Kind.ARMY
    DIN = "din", Kind.ARMY
    MUSIC = "music", Kind.MUSIC

    def __init__(self, stem: str, kind: Kind) -> None:
        self.stem, self.kind = stem, kind

    def takes(self) -> list[Path]:
        return sorted(folder().glob(f"{self.stem}-*.ogg"))


def folder() -> Path:
    return shipped("assets") / "sounds"
