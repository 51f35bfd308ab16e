"""Runs a show: playing, pausing, seeking, and who has the camera. The viewer and export both use one."""

from bisect import bisect_right

import pygame

from game.storage.replays.timeline import BoutTimeline, Timeline
from game.ui.app import STEP
from game.ui.replay.battle_show import BattleShow
from game.ui.replay.bout_show import BoutShow
from game.ui.replay.show import Show
from game.ui.worker import Worker
from game.ui.world.camera import MIDDLE
from game.ui.world.sprites import Sprites

SPEEDS = {0.25: "¼×", 0.5: "½×", 1.0: "1×", 2.0: "2×", 4.0: "4×", 8.0: "8×"}
_USUAL_SCENE = 1.0
"""Seconds. How long a scene takes is not known until it ends, so the playhead slows as it nears the next."""


class Projector:
    def __init__(self, timeline: Timeline, sprites: Sprites, worker: Worker) -> None:
        self.timeline = timeline
        self.show: Show = (
            BoutShow(timeline, sprites)
            if isinstance(timeline, BoutTimeline)
            else BattleShow(timeline, worker)
        )
        self.playing = True
        self.speed = 1.0
        self.steered = False
        """The player has the camera."""
        self.end = timeline.stops[-1]
        self.scene = timeline.stops[0]
        """The stop from which it is playing, or at which it stands."""
        self._seconds = 0.0
        self._sought = False

    @property
    def ended(self) -> bool:
        return self.scene >= self.end

    @property
    def directing(self) -> bool:
        return not self.steered and self.show.followed is None

    @property
    def progress(self) -> float:
        """In stops from the first."""
        return (
            bisect_right(self.timeline.stops, self.scene) - 1 + self._seconds / (self._seconds + _USUAL_SCENE)
        )

    def seek(self, stop: int) -> None:
        self.show.seek(stop)
        self.scene, self._seconds = stop, 0
        if self.show.followed is not None:
            self.show.camera.look_at(self.show.place_of(self.show.followed), at_once=True)
        elif not self.steered:
            self.show.frame(rezoom=False)
        self._sought = True

    def step_by(self, way: int) -> None:
        """Back from the middle of a scene is to its start."""
        self.playing = False
        if way > 0:
            self.seek(self.timeline.stop_after(self.scene))
        else:
            self.seek(self.scene if self._seconds else self.timeline.stop_before(self.scene))

    def skip_rounds(self, way: int) -> None:
        starts = sorted({*self.timeline.rounds.values(), self.end})
        if way > 0:
            self.seek(next((stop for stop in starts if stop > self.scene), self.end))
        else:
            self.seek(max((stop for stop in starts if stop < self.scene), default=starts[0]))

    def play_or_pause(self) -> None:
        if self.ended:
            self.seek(self.timeline.stops[0])
            self.playing = True
        else:
            self.playing = not self.playing

    def change_speed(self, way: int) -> None:
        speeds = list(SPEEDS)
        self.speed = speeds[min(max(speeds.index(self.speed) + way, 0), len(speeds) - 1)]

    def follow(self, man: int | None) -> None:
        self.show.followed, self.steered = man, True
        if man is not None and self.show.camera.zoom < 1:
            self.show.camera.zoom = 1.0
            self.show.camera.look_at(self.show.place_of(man), at_once=True)

    def direct(self) -> None:
        """Give the camera back."""
        self.show.followed, self.steered, self._sought = None, False, False
        self.show.frame(rezoom=True)

    def step(self) -> None:
        show, camera = self.show, self.show.camera
        camera.step()
        if self.playing:
            if not show.busy and not self.ended:
                if self._sought and self.directing:
                    self.direct()
                self._sought = False
                show.perform(self.timeline.stop_after(self.scene))
            show.step(self.speed, self.directing)
            self.scene, self._seconds = (
                (self.scene, self._seconds + STEP * self.speed) if show.busy else (show.moment, 0)
            )
        else:
            camera.tremor = 0
        if show.followed is not None:
            camera.look_at(show.place_of(show.followed))
        elif self.steered:
            camera.look_at(camera.place_at(MIDDLE))

    def draw(self, picture: pygame.Surface, between: float = 1) -> None:
        self.show.draw(picture, between, self.speed * self.playing)
