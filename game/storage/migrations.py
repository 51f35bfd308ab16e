"""The steps that bring an older file's contents up to date, by the version that each one reaches.

A step changes plain decoded JSON in place. It uses no struct and no shipped content, since those move on and
it must not. A format's version is that of its last step.
"""

from collections.abc import Callable
from typing import Any

Step = Callable[[Any], None]


def _name_the_road(career: Any) -> None:
    """Festivals were known only by their places on the one road that there was."""
    career["road"] = [
        "Glanum", "Arelate", "Nemausus", "Genua", "Verona", "Ariminum",
        "Pompeii", "Capua", "Praeneste", "Ostia", "Rome",
    ]  # fmt: skip


REPLAY: dict[int, Step] = {}
"""Bouts and battles alike: `kind` says which."""
CAREER: dict[int, Step] = {2: _name_the_road}
SETTINGS: dict[int, Step] = {}
FIGHTER: dict[int, Step] = {}
