"""The bands along the window's edges that an arena's HUD keeps to. The camera frames the fight between."""

from typing import NamedTuple

from game.engine import live_settings
from game.engine.page import page

LEAST_HUD = 1164, 640
"""Fixed, so that the HUD keeps its size as panels come and go."""


class Bands(NamedTuple):
    """At the normal interface size."""

    left: float
    top: float
    right: float
    bottom: float


DUEL = Bands(0, 150, 264, 137)
"""The cards above, the forecast on the right and the commands below."""
LESSON = DUEL._replace(left=308)
"""The coach stands on the left, as does a trial's goal."""
MARKED = Bands(0, 0, 0, 210)
"""A trial's mark."""
ENDING = Bands(0, 0, 0, 116)
"""Once a bout is decided, there is only the verdict below."""
REPLAY = Bands(0, 150, 0, 217)
REVIEW = Bands(0, 100, 396, 292)
BARE = Bands(40, 40, 40, 40)
"""An export has only a margin."""


def hud_zoom() -> float:
    return min(live_settings.interface_zoom(), page().width / LEAST_HUD[0], page().height / LEAST_HUD[1])
