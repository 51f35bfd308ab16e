"""Milder words for wounds, for when gore is off."""

from game.engine import live_settings

_PLAIN = {
    "severed": "lost",
    "run through the chink": "gravely wounded at the chink",
    "stabbed through the chink": "wounded at the chink",
    " gouges ": " half blinds ",
    " gouge ": " blind ",
}


def worded(words: str) -> str:
    """The arena's words for harm, made plain if gore is off. A name must not pass through here."""
    if not live_settings.current.gore:
        for gory, plain in _PLAIN.items():
            words = words.replace(gory, plain)
    return words
