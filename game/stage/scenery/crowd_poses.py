"""The poses of everything that moves in the backdrop, worked out a whole group at a time."""

from typing import NamedTuple

import numpy as np

from game.stage.scenery.held_up import Held
from game.stage.scenery.sprites import LEAP, RESERVE, Sprite


class Mood(NamedTuple):
    """Each figure is from 0 to 1."""

    excitement: float = 0
    """It stirs the whole crowd, and then lifts it."""
    support: tuple[float, float] = 0, 0
    """The share of each side's supporters who are up, in its colour."""
    mercy: float = 0
    """The share who wave white cloths."""
    scorn: float = 0
    """The share who turn their thumbs down."""


class Pose(NamedTuple):
    frame: int = 0
    leap: int = 0
    held: int = Held.NOTHING


class CrowdPoses:
    """Some of the moving sprites, with the pose of each."""

    def __init__(self, sprites: list[Sprite], numbers: list[int]) -> None:
        self._numbers = np.array(numbers, int)
        members = [sprites[number] for number in numbers]
        self._phase = np.array([sprite.phase for sprite in members])
        self._reserve = np.array([sprite.reserve for sprite in members])
        self._side = np.array([sprite.side for sprite in members], int)
        self._rank = (self._reserve - RESERVE[0]) / (RESERVE[1] - RESERVE[0])
        # The editor gives no sign until the crowd is of one mind.
        editor = np.array([sprite.piece.art.editor for sprite in members], bool)
        self._pity, self._spite = np.where(editor, 0.999, (self._rank, 1 - self._rank))
        self._last = np.array([len(sprite.cutouts) - 1 for sprite in members], int)
        self._tiles = [
            (place, it.piece.art) for place, it in enumerate(members) if not it.piece.art.spectator
        ]
        self.animated = any(len(art.frames) > 1 for _, art in self._tiles)
        self.least_reserve = min((it.reserve for it in members), default=1.0)
        self._poses = np.full((len(Pose._fields), len(members)), -1)

    def move(self, seconds: float, mood: Mood) -> list[tuple[int, Pose]]:
        """The number and pose of each sprite that now looks different."""
        poses = np.zeros_like(self._poses)
        frames, leaps, held = poses
        # A spectator's frames are: at rest, stirring, and two of cheering.
        frames[:] = (seconds * (0.1 + self._reserve / 8) + self._phase) % 1 < 0.15 + mood.excitement
        if any(mood.support) or mood.mercy or mood.scorn:
            held[:] = self._side * (np.array((0, *mood.support))[self._side] > self._rank)
            held[mood.scorn > self._spite] = Held.THUMB
            held[mood.mercy > self._pity] = Held.WHITE
        cheering = mood.excitement > self._reserve
        if (risen := np.flatnonzero(cheering | (held > 0))).size:
            phase = self._phase[risen]
            beat = seconds * (1.6 + phase) + phase * 40
            frames[risen] = 2 + beat % 2
            leaps[risen] = (LEAP * mood.excitement * np.abs(np.sin(beat * np.pi))).round() * cheering[risen]
        np.minimum(frames, self._last, out=frames)
        for place, art in self._tiles:
            poses[:, place] = Pose(art.frame_at(seconds))
        moved = (poses != self._poses).any(axis=0)
        self._poses = poses
        return list(zip(self._numbers[moved].tolist(), map(Pose._make, poses.T[moved].tolist()), strict=True))
