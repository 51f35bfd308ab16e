"""Plays, pauses and seeks in a playback, and aims the camera. The viewer and export both use one."""

from bisect import bisect_right

from game.engine.timestep import STEP
from game.screens.replay.base_playback import Playback
from game.screens.replay.battle_playback import BattlePlayback
from game.screens.replay.bout_playback import BoutPlayback
from game.stage.presenter import SPEEDS
from game.stage.sprite_cache import SpriteCache
from game.storage.replays.timeline import BoutTimeline, Timeline

_USUAL_SCENE = 1.0
"""Seconds. How long a scene takes is not known until it ends, so the playhead slows as it nears the next."""


class ReplayPlayer:
    def __init__(self, timeline: Timeline, sprites: SpriteCache) -> None:
        self.timeline = timeline
        self.playback: Playback = (
            BoutPlayback(timeline, sprites)
            if isinstance(timeline, BoutTimeline)
            else BattlePlayback(timeline, sprites)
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
        return not self.steered and self.playback.followed is None

    @property
    def progress(self) -> float:
        """In stops from the first."""
        return (
            bisect_right(self.timeline.stops, self.scene) - 1 + self._seconds / (self._seconds + _USUAL_SCENE)
        )

    def seek(self, stop: int) -> None:
        self.playback.seek(stop)
        self.scene, self._seconds = stop, 0
        if self.playback.followed is not None:
            self.playback.camera.look_at(self.playback.place_of(self.playback.followed), at_once=True)
        elif not self.steered:
            self.playback.frame(rezoom=False)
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
        self.playback.followed, self.steered = man, True
        if man is not None and self.playback.camera.zoom < 1:
            self.playback.camera.look_at(self.playback.place_of(man), 1.0)

    def switch_view(self) -> None:
        """Between a battle's field and its map. The scene that is under way begins again."""
        self.playback.mapped, self.playback.followed = not self.playback.mapped, None
        self.seek(self.scene)

    def direct(self) -> None:
        """Give the camera back."""
        self.playback.followed, self.steered, self._sought = None, False, False
        self.playback.frame(rezoom=True)

    def step(self) -> None:
        playback, camera = self.playback, self.playback.camera
        if self.playing and not playback.busy and not self.ended:
            if self._sought and self.directing:
                self.direct()
            self._sought = False
            playback.perform(self.timeline.stop_after(self.scene))
        playback.presenter.speed, chosen = self.speed * self.playing, camera.goal
        playback.step(self.directing)
        if not self.playing:
            camera.tremor = 0
        elif playback.busy:
            self._seconds += STEP * self.speed
            if playback.moment > self.timeline.stop_after(self.scene):
                self.scene, self._seconds = self.timeline.stop_before(playback.moment), STEP
        else:
            self.scene, self._seconds = playback.moment, 0
        if playback.followed is not None:
            camera.look_at(playback.place_of(playback.followed))
        elif self.steered:
            camera.goal = chosen
