"""Acts out a battle's events as one man sees them."""

from enum import Enum, auto

import pygame

from game.engine.sound.stage_queue import Speaker
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.events import Event, Strike
from game.stage.cues import Cue
from game.stage.phalanx.ground import Field
from game.stage.sprite_cache import SpriteCache


class Part(Enum):
    """Of a strike. After each, the two men hold still until the next is asked for."""

    POISED = auto()
    LINE = auto()
    FOLLOW_UP = auto()


class CloseUp:
    """Whatever it is asked to act joins a queue, and it is `busy` until that is empty."""

    def __init__(self, battle: Battle, man: int, field: Field, sprites: SpriteCache) -> None:
        self.speaker = Speaker(Cue.WIND)
        self.speed = 1.0
        """At 0 it is paused."""
        self.man = man
        self.show(battle)

    @property
    def busy(self) -> bool:
        return False

    def show(self, battle: Battle) -> None:
        """Any state, at once. Whatever was under way is dropped."""
        self.battle = battle

    def act(self, before: Battle, event: Event) -> None:
        """Give it every event, in order. Of a `Struck` it acts whatever `strike` has not."""
        self.battle = event.apply(before)

    def strike(self, before: Battle, strike: Strike, part: Part) -> None:
        """One part of a strike by him or at him, ahead of its `Struck`."""

    def skip(self) -> None:
        """To the end of the queue."""

    def step(self) -> None:
        """One step of the loop."""

    def draw(self, picture: pygame.Surface) -> None:
        """Over the whole of it."""
        picture.fill((140, 138, 76))
