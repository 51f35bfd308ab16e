"""Where the camera may stand, and the perspective that it sees."""

from typing import NamedTuple

import numpy as np

from game.figures.vectors import Floats, array
from game.stage.closeup.acts import GAP
from game.stage.closeup.men import ahead_of

FOCAL = 1200
"""Page units to a metre, at a metre's distance."""
Depths = tuple[tuple[float, ...], tuple[float, ...]]
"""Some distances, and what each seems to be."""
_LOOMING = (-999, 9, 999), (-999, 9, 553)
"""A distant army seems nearer than it is."""
_MATCHED = (-999, 5.3, 6.33, 9, 999), (-999, 5.4, 5.8, 8.6, 553)
"""Two who fight seem nearly as far off as each other. Their pictures have no perspective, and must meet."""


class Shot(NamedTuple):
    """Of a man. Lengths are in metres."""

    yaw: int
    """Degrees to the left of the way that he faces."""
    distance: float
    aside: float
    """The picture's middle is so far to the right of him."""
    height: float
    horizon: float
    """Page units from the top."""
    cutaway: tuple[float, float]
    """Men on the camera's side of his file are left out, between these metres from the picture's middle."""
    dust: float = 0
    """How much of what is behind him is hidden by the dust of the fight."""
    depths: Depths = _LOOMING


FACES = Shot(202, 5.3, 0, 1.7, 262, (0, 0))
AHEAD = Shot(14, 4.7, 0.6, 2.3, 218, (0, 0))
OVER_THE_RANKS = Shot(14, 4.9, 0.6, 2.6, 196, (0, 0))
BEHIND = Shot(38, 5, 1.35, 2.2, 165, (-2.2, 2.9), 0.2)
DUEL = Shot(62, 5.3, GAP * 0.43, 1.7, 188, (-2.3, 3.1), 0.36, _MATCHED)
TURNED = Shot(22, 6.4, 0.4, 3.2, 150, (0, 0))


class View(NamedTuple):
    """A shot, set up on the field."""

    shot: Shot
    subject: tuple[float, float]
    heading: int

    @property
    def axes(self) -> Floats:
        """The picture's right and its depth, as columns."""
        bearing = self.heading - self.shot.yaw
        return np.column_stack([ahead_of(bearing + 90), ahead_of(bearing)])

    @property
    def eye(self) -> Floats:
        return array(self.subject + self.axes @ (self.shot.aside, -self.shot.distance))

    def seen(self, places: Floats) -> tuple[Floats, Floats]:
        """How far to the right these are, and how far off they seem."""
        right, depth = ((places - self.eye) @ self.axes).T
        return right, np.interp(depth, *self.shot.depths)

    def facing(self, heading: int) -> int:
        return int(heading - self.heading + self.shot.yaw) % 360
