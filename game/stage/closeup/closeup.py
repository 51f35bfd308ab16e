"""Acts out a battle's events as one man sees them."""

import math
import zlib
from collections import deque

import pygame

from game.engine import live_settings
from game.engine.sound.stage_queue import Speaker
from game.engine.timestep import STEP
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.events import Event, Strike, Struck
from game.rules.phalanx.hoplite.offers import Intent
from game.stage.closeup import blows, ranks, scenes
from game.stage.closeup.blows import Part
from game.stage.closeup.landscape import Landscape
from game.stage.closeup.painter import LOWEST
from game.stage.closeup.pictures import Pictures
from game.stage.closeup.stage import Script, Stage
from game.stage.cues import Cue
from game.stage.phalanx.ground import Field, land_of
from game.stage.sprite_cache import SpriteCache

__all__ = ["CloseUp", "Part"]

_INTENTS = {Intent.STABS: "high", Intent.SHOVES: "shove", Intent.WAITS: "wait"}
_DEATHLY = 150, 104, 104
"""What white becomes, once he is dead."""


class CloseUp:
    """Whatever it is asked to act joins a queue, and it is `busy` until that is empty."""

    def __init__(self, battle: Battle, man: int, field: Field, sprites: SpriteCache) -> None:
        self.speaker = Speaker(Cue.WIND)
        self.speed = 1.0
        """At 0 it is paused."""
        self.man = man
        self._landscape = Landscape(land_of(field, battle), zlib.crc32(" ".join(battle.armies).encode()))
        self._pictures = Pictures(sprites)
        self._scripts: deque[Script] = deque()
        self.show(battle)
        if not self._pictures.have(self.stage.painter.needs(self.stage.view())):
            self._light = 0.0
            self._scripts.append(self._raise_curtain())

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    def show(self, battle: Battle) -> None:
        """Any state, at once. Whatever was under way is dropped."""
        self.battle = battle
        """With every event that it has been given."""
        self.speaker.hush()
        self.stage = stage = Stage(battle, self.man, self._landscape, self._pictures, self.speaker)
        self._scripts.clear()
        self._acted: dict[Strike, int] = {}
        self._wait, self._light = 0.0, 1.0
        self._gloom = float(stage.men.dead[self.man])
        self._slide = LOWEST * self._gloom
        stage.low = bool(self._gloom)
        self._pictures.forget_men()
        self._pictures.foresee(
            [
                *stage.painter.needs(stage.view(), ""),
                *stage.painter.needs(stage.view(), "march" if battle.round < 0 else ""),
            ]
        )
        ranks.mood(stage)

    def act(self, before: Battle, event: Event) -> None:
        """Give it every event, in order. Of a `Struck` it acts whatever `strike` has not."""
        self.battle = after = event.apply(before)
        if not isinstance(event, Struck):
            self._scripts.append(scenes.scene(self.stage, event, after))
            return
        his = [it for it in event.strikes if self.man in (it.attacker.man, it.target.man)]
        # Where two strike together, the blow that kills is shown last.
        for strike in sorted(his, key=lambda it: it.killer is not None):
            self.strike(before, strike, blows.last_part(strike))
        self._acted.clear()
        self._scripts += blows.others(self.stage, event), ranks.close_up(self.stage, after)

    def strike(self, before: Battle, strike: Strike, part: Part) -> None:
        """A strike by him or at him as far as this part, ahead of its `Struck`."""
        done = self._acted.get(strike, 0)
        wanted = min(part.value, blows.last_part(strike).value)
        self._scripts += (blows.his_strike(self.stage, strike, it) for it in list(Part)[done:wanted])
        self._acted[strike] = max(done, wanted)

    def confront(self, intent: Intent | None, foe: int | None = None) -> None:
        """While he chooses, the man opposite shows what he is about."""
        if foe is not None:
            self._scripts.append(blows.turn_to(self.stage, foe))
        if intent and self.stage.opposite is not None:
            self.stage.men.doing[self.stage.opposite] = _INTENTS[intent]

    def skip(self) -> None:
        """To the end of the queue."""
        stage = self.stage
        stage.advance(max(0, self._wait))
        while self._scripts:
            for seconds in self._scripts.popleft():
                stage.advance(seconds or 0)
        self._wait = stage.stop = stage.tremor = 0
        stage.debris.pieces.clear()
        self.speaker.hush()
        self.speaker.drain()
        ranks.mood(stage)

    def step(self) -> None:
        """One step of the loop."""
        stage = self.stage
        stage.smooth = self.speed < 2
        seconds = STEP * (self.speed if self.busy else min(self.speed, 1))
        glide = 1 if live_settings.current.camera == "calm" else min(1, 7 * seconds)
        self._slide += (LOWEST * stage.low - self._slide) * glide
        self._gloom = min(1, self._gloom + seconds / 1.5 * stage.men.dead[self.man])
        if self._light or not self.busy:
            self._light = min(1, self._light + 3 * STEP)
        if stage.stop > 0:
            stage.stop -= seconds
            return
        stage.advance(seconds * stage.slowed)
        self._wait -= seconds * stage.slowed
        while self._scripts and self._wait <= 0 < self.speed:
            try:
                wait = next(self._scripts[0])
            except StopIteration:
                self._scripts.popleft()
                continue
            self._wait = wait or 0
            if wait is None:
                break

    def draw(self, picture: pygame.Surface) -> None:
        """Over the whole of it."""
        if not self._light:
            picture.fill((0, 0, 0))
            return
        stage, settings = self.stage, live_settings.current
        shakes = settings.shake and settings.camera == "lively"
        shake = stage.tremor * math.sin((stage.men.now - stage.stop) * 70) * shakes
        stage.painter.draw(picture, stage.view(), self._slide, shake)
        if self._gloom or self._light < 1:
            dusk = _DEATHLY if settings.gore else (128, 124, 140)
            tint = [round((255 + (it - 255) * self._gloom) * self._light) for it in dusk]
            picture.fill(tint, special_flags=pygame.BLEND_RGB_MULT)

    def _raise_curtain(self) -> Script:
        yield from self.stage.until_drawn(self.stage.painter.needs(self.stage.view()))
        self._light = STEP
