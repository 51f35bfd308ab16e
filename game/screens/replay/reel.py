"""Plays highlights one after another. The screen and the GIF both use one."""

from collections.abc import Sequence

from game.engine.theme import GOLD, INK
from game.engine.timestep import STEP
from game.engine.widgets.pen import Pen
from game.engine.widgets.widget import face
from game.narration.arena.highlights import Highlight
from game.screens.replay.bout_playback import BoutPlayback
from game.stage.arena.actor import centre
from game.stage.arena.director import Nearness
from game.stage.hud_bands import ENDING
from game.stage.sprite_cache import SpriteCache
from game.storage.replays.timeline import BoutTimeline

_BEFORE, _AFTER, _USUAL, _LONGEST = 0.5, 0.7, 2.0, 15.0
"""Seconds: the stillness on each side of a moment, and how long one takes."""


class Reel:
    def __init__(
        self, bouts: Sequence[BoutTimeline], moments: Sequence[Highlight], sprites: SpriteCache
    ) -> None:
        """There must be a moment."""
        self.bouts, self.moments, self._sprites = bouts, moments, sprites
        self.playback = BoutPlayback(bouts[moments[0].bout], sprites)
        self.show(0)

    def show(self, number: int) -> None:
        self.number, self.ended = number, False
        self._seconds = self._rested = 0.0
        self.moment = self.moments[number]
        if (timeline := self.bouts[self.moment.bout]) is not self.playback.timeline:
            self.playback = BoutPlayback(timeline, self._sprites)
            # Each stage opens with a horn, and once is enough.
            self.playback.speaker.drain()
        self.playback.camera.bands = ENDING
        self.playback.seek(self.moment.start)
        stage = self.playback.stage
        # With where they end up, so that the camera need not chase them.
        after = timeline.states[self.moment.end]
        places = [centre(bout.fighters[who].at) for bout in (stage.bout, after) for who in self.moment.men]
        near = stage.director.fits(places, Nearness.NEAR)
        stage.director.frame(places, Nearness.NEAR if near else Nearness.WIDE, cut=True)

    @property
    def progress(self) -> float:
        """From 0 to 1. How long a moment takes is not known until it ends."""
        within = 1 if self.ended else self._seconds / (self._seconds + _USUAL)
        return (self.number + within) / len(self.moments)

    def step(self) -> None:
        playback = self.playback
        self._seconds += STEP
        if self._seconds >= _BEFORE and not playback.busy:
            if playback.moment < self.moment.end:
                playback.perform(self.moment.end)
            else:
                self._rested += STEP
        playback.step(directing=True)
        if self._rested >= _AFTER or self._seconds >= _LONGEST:
            if self.number + 1 < len(self.moments):
                self.show(self.number + 1)
            else:
                self.ended = True


@face
def caption(pen: Pen, words: str) -> None:
    pen.panel(ground=INK, edge=GOLD)
    pen.text(words, pen.box.centre, 36, GOLD, "centre", fit=pen.box.width - 40)
