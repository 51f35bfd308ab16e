"""The settings in force, which any part of the interface may read."""

from game.storage.settings import Settings

current = Settings()

_PACES = {"normal": 1, "fast": 2, "faster": 4, "instant": 4}
_ZOOMS = {"small": 0.85, "normal": 1.0, "large": 1.2}


def pace() -> int:
    """Steps of animation in one step of the loop. Instant play skips what it can, and hurries the rest."""
    return _PACES[current.speed]


def instant() -> bool:
    return current.speed == "instant"


def interface_zoom() -> float:
    return _ZOOMS[current.interface]
