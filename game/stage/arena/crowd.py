"""The crowd's mood in a bout: what lifts it, what sours it, and how it settles."""

from game.engine.timestep import STEP
from game.stage.scenery.crowd_poses import Mood

_CALM = 0.1
_SETTLING = 0.25 * STEP


class Crowd:
    def __init__(self) -> None:
        self.excitement = _CALM
        self._support = {1: 0.0, 2: 0.0}
        self._scorn = 0.0
        self._mercy: float | None = None

    @property
    def mood(self) -> Mood:
        if self._mercy is not None:
            return Mood(_CALM, mercy=self._mercy, scorn=1 - self._mercy)
        return Mood(self.excitement, (self._support[1], self._support[2]), scorn=self._scorn)

    def rouse(self, by: float) -> None:
        self.excitement = min(1, self.excitement + by)

    def back(self, side: int, share: float = 1) -> None:
        """At least this share of a side's supporters rise and wave its colour. They soon sit again."""
        self._support[side] = max(self._support[side], min(1, share))

    def jeer(self, share: float) -> None:
        self._scorn = max(self._scorn, share)
        self._support, self.excitement = {1: 0, 2: 0}, _CALM

    def plead(self, mercy: float | None) -> None:
        """This share wave white cloths, and the rest turn their thumbs down, until it is `None`."""
        self._mercy = mercy

    def step(self) -> None:
        self.excitement = max(_CALM, self.excitement - _SETTLING)
        self._scorn = max(0, self._scorn - _SETTLING)
        for side, share in self._support.items():
            self._support[side] = max(0, share - _SETTLING)
