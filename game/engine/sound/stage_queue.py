"""A stage's queue of sounds. They are heard only if a screen holds this as its `speaker`."""

from typing import NamedTuple

from game.engine.page import page
from game.engine.sound.cues import BaseCue
from game.engine.theme import Point


class Shot(NamedTuple):
    cue: BaseCue
    gain: float = 1
    pan: float = 0
    """From -1 at the picture's left edge to 1 at its right."""


def pan_at(on_page: Point) -> float:
    return 2 * on_page[0] / page().width - 1


class Speaker:
    """Collects sounds on the stage's own time, so that a pause holds back those that are to come."""

    def __init__(self, ambience: BaseCue) -> None:
        self.ambience = ambience
        """The loop that goes on even in a pause."""
        self._now = self._heard_at = 0.0
        self._due: dict[BaseCue, Shot] = {}
        self._coming: list[tuple[float, Shot]] = []
        self._held: dict[BaseCue, tuple[float, float]] = {}

    def play(self, cue: BaseCue, gain: float = 1, pan: float = 0, after: float = 0) -> None:
        """Of all who make the same sound at the same instant, only the loudest is heard."""
        if after > 0:
            self._coming.append((self._now + after, Shot(cue, gain, pan)))
        elif cue not in self._due or gain > self._due[cue].gain:
            self._due[cue] = Shot(cue, gain, pan)

    def hold(self, loop: BaseCue, level: float, seconds: float) -> None:
        self._held[loop] = level, self._now + seconds

    def advance(self, seconds: float) -> None:
        self._now += seconds
        if self._coming:
            for when, shot in self._coming:
                if when <= self._now:
                    self.play(*shot)
            self._coming = [it for it in self._coming if it[0] > self._now]

    def hush(self) -> None:
        """The stage has jumped to another moment."""
        self._coming.clear()
        self._held.clear()

    @property
    def loops(self) -> dict[BaseCue, float]:
        return {loop: level for loop, (level, until) in self._held.items() if until > self._now}

    def drain(self) -> tuple[float, list[Shot]]:
        """The seconds that have passed on the stage since the last time, and what was played in them."""
        passed, shots = self._now - self._heard_at, list(self._due.values())
        self._heard_at, self._due = self._now, {}
        return passed, shots
