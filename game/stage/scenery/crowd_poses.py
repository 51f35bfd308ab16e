"""The poses of everything that moves in the backdrop, worked out a whole group at a time."""

import numpy as np
from numpy.typing import NDArray

from game.stage.scenery.sprites import LEAP, Sprite


class CrowdPoses:
    """Some of the moving sprites, with the frame that each shows and how far it is off the ground."""

    def __init__(self, sprites: list[Sprite], numbers: list[int]) -> None:
        self._numbers = np.array(numbers, int)
        members = [sprites[number] for number in numbers]
        self._phase = np.array([sprite.phase for sprite in members])
        self._reserve = np.array([sprite.reserve for sprite in members])
        self._last = np.array([len(sprite.cutouts) - 1 for sprite in members], int)
        self._tiles = [
            (place, it.piece.art) for place, it in enumerate(members) if not it.piece.art.spectator
        ]
        self.animated = any(len(art.frames) > 1 for _, art in self._tiles)
        self.least_reserve = min((it.reserve for it in members), default=1.0)
        self._frames: NDArray[np.int_] = np.full(len(members), -1)
        self._leaps: NDArray[np.int_] = np.zeros(len(members), int)

    def move(self, seconds: float, excitement: float) -> list[tuple[int, int, int]]:
        """The number, frame and leap of each sprite that now looks different."""
        # A spectator's frames are: at rest, stirring, and two of cheering.
        stirring = (seconds * (0.1 + self._reserve / 8) + self._phase) % 1 < 0.15 + excitement
        frames, leaps = stirring.astype(int), np.zeros(len(stirring), int)
        if (cheering := np.flatnonzero(excitement > self._reserve)).size:
            phase = self._phase[cheering]
            beat = seconds * (1.6 + phase) + phase * 40
            frames[cheering] = 2 + beat % 2
            leaps[cheering] = (LEAP * excitement * np.abs(np.sin(beat * np.pi))).round()
        frames = np.minimum(frames, self._last)
        for place, art in self._tiles:
            frames[place], leaps[place] = art.frame_at(seconds), 0
        moved = (frames != self._frames) | (leaps != self._leaps)
        self._frames, self._leaps = frames, leaps
        return list(zip(*(it[moved].tolist() for it in (self._numbers, frames, leaps)), strict=True))
