"""Whatever flies: sparks, splinters, blood, dust and arrows. Each is at (x, y, height) on the field."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
import pygame

from game.engine.theme import Colour
from game.figures.vectors import Floats, array
from game.stage.closeup.landscape import HAZE


class Stuff(NamedTuple):
    colours: tuple[Colour, ...]
    speed: float
    seconds: float
    width: float
    length: float
    """It is drawn as a streak of so many metres."""
    gravity: float = 9.8


SPARKS = Stuff(((255, 250, 208), (255, 214, 96), (255, 255, 255)), 4.5, 0.3, 0.016, 0.2, 4)
SPLINTERS = Stuff(((218, 180, 116), (150, 100, 52), (238, 226, 198)), 2.6, 0.7, 0.016, 0.07)
BLOOD = Stuff(((142, 20, 26), (180, 32, 32), (104, 14, 24)), 2, 0.7, 0.028, 0.07)
CLODS = Stuff(((106, 78, 52), (152, 120, 74), (94, 102, 56)), 2.2, 0.6, 0.03, 0.03)
SHAFT = Stuff(((186, 138, 76),), 2.4, 0.9, 0.035, 0.6)
ARROW = Stuff(((44, 28, 28),), 0, 0, 0.02, 0.85)
DUST = Stuff((HAZE,), 0.45, 2.2, 0.9, 0, -0.12)


class Piece(NamedTuple):
    stuff: Stuff
    colour: Colour
    start: Floats
    velocity: Floats
    born: float
    dies: float

    def at(self, now: float) -> tuple[Floats, Floats]:
        """Its two ends. It stays where it comes down."""
        gravity, age = self.stuff.gravity, now - self.born
        if gravity > 0:
            rise = self.velocity[2]
            age = min(age, (rise + (rise**2 + 2 * gravity * max(0, self.start[2])) ** 0.5) / gravity)
        way = self.velocity - (0, 0, gravity * age)
        head = self.start + (self.velocity + way) / 2 * age
        return head, head - way * (self.stuff.length / (float(way @ way) ** 0.5 + 1e-6))


class Debris:
    def __init__(self) -> None:
        self.pieces: list[Piece] = []
        self.luck = Random(0)

    def burst(self, stuff: Stuff, at: Floats, count: int, now: float, spread: float = 0) -> None:
        luck = self.luck
        for _ in range(count):
            way = array((luck.gauss(0, 0.55), luck.gauss(0, 0.55), luck.uniform(-0.1, 0.9)))
            start = at + array((luck.uniform(-1, 1), luck.uniform(-1, 1), 0)) * spread
            life = stuff.seconds * luck.uniform(0.6, 1.2)
            self.pieces.append(
                Piece(stuff, luck.choice(stuff.colours), start, way * stuff.speed, now - 0.03, now + life)
            )

    def arrow(self, start: Floats, end: Floats, loosed: float, seconds: float, stays: float) -> None:
        velocity = (end - start) / seconds + (0, 0, ARROW.gravity * seconds / 2)
        self.pieces.append(Piece(ARROW, ARROW.colours[0], start, velocity, loosed, loosed + seconds + stays))

    def flying(self, now: float) -> list[Piece]:
        self.pieces = [it for it in self.pieces if it.dies > now]
        return [it for it in self.pieces if it.born <= now]


@lru_cache(maxsize=28)
def puff(width: int, strength: int, colour: Colour = HAZE, flat: int = 2) -> pygame.Surface:
    """A soft oval, `flat` times as wide as it is tall."""
    steps = np.linspace(-1, 1, 48)
    soft = (1 - np.hypot(*np.meshgrid(steps, steps)) ** 2).clip(0, 1) ** 1.5
    art = pygame.Surface((48, 48), pygame.SRCALPHA)
    art.fill(colour)
    pygame.surfarray.pixels_alpha(art)[:] = soft * strength
    return pygame.transform.smoothscale(art, (width, max(1, width // flat)))
