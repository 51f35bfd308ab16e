"""The settings in force. A process has one window and so one set, which any part of the picture may read."""

from game.storage.settings import Settings

settings = Settings()

_PACES = {"normal": 1, "fast": 2, "faster": 4, "instant": 4}
_ZOOMS = {"small": 0.85, "normal": 1.0, "large": 1.2}
_PLAIN = {
    "severed": "lost",
    "run through the chink": "gravely wounded at the chink",
    "stabbed through the chink": "wounded at the chink",
    " gouges ": " half blinds ",
    " gouge ": " blind ",
}


def pace() -> int:
    """Steps of animation in one step of the loop. Instant play skips what it can, and hurries the rest."""
    return _PACES[settings.speed]


def instant() -> bool:
    return settings.speed == "instant"


def worded(words: str) -> str:
    """The arena's words for harm, made plain if gore is off. A name must not pass through here."""
    if not settings.gore:
        for gory, plain in _PLAIN.items():
            words = words.replace(gory, plain)
    return words


def interface_zoom() -> float:
    return _ZOOMS[settings.interface]
