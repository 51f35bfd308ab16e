"""Keeps the second half of a double click from whatever the first half has put under the pointer."""

import math

from game.engine.theme import Point

_STEPS, _REACH = 24, 8


class DoubleClickGuard:
    def __init__(self) -> None:
        self._step, self._at = -_STEPS, (0.0, 0.0)
        self._target: object = None

    def admits(self, step: int, at: Point, target: object) -> bool:
        """A quick second click counts only on the same target, as when a dial is turned twice."""
        if step - self._step < _STEPS and math.dist(self._at, at) < _REACH and target != self._target:
            return False
        self._step, self._at, self._target = step, at, target
        return True

    def spend(self) -> None:
        """The last click has done something that a second must not repeat."""
        self._target = None

    def cover(self, step: int, pointer: Point) -> None:
        """A screen has come up under the pointer, and a click may be on its way to what was there."""
        self._step, self._at, self._target = step, pointer, None
