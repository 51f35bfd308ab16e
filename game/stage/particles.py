"""Dust, blood, sparks and words that rise from a man's head. They have their own random stream."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import pygame

from game.engine import live_settings
from game.engine.canvas import Blit, Canvas, around
from game.engine.theme import Box, Colour, Point
from game.engine.widgets.pen import lettering
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH, View

BLOOD_REDS = (128, 18, 26), (160, 26, 30), (104, 14, 24)
DUSTS = (232, 206, 160), (216, 184, 134), (240, 220, 182)
SPARKS = (255, 246, 210), (255, 212, 110)
RUBBLE = (238, 222, 184), (176, 152, 128), (134, 112, 108)
CORDS = (60, 42, 36), (108, 82, 56)
EMBERS = (255, 226, 120), (250, 150, 40), (214, 72, 36)
VIGOUR = (255, 240, 168), (184, 226, 120)
CHEST = 52
"""Art pixels above the ground."""
_STAR = [pygame.Vector2(0.24 if ray % 2 else 1.2, 0).rotate(45 * ray + 12) for ray in range(8)]
_REACH = 22
"""Art pixels that the largest star, or the longest streak, covers from its place."""
_WORD_LIFE = 75
_WORD_LINE = 24
_CREST = 18
"""Art pixels below its start to which a word may be pressed before it would hide the man's face."""


@dataclass(slots=True)
class _Speck:
    x: float
    y: float
    height: float
    across: float
    down: float
    up: float
    weight: float
    size: float
    colour: Colour
    life: int
    stains: bool = False
    shape: Literal["chip", "puff", "streak", "star"] = "chip"


@dataclass(slots=True)
class _Word:
    text: str
    place: Point
    height: float
    size: int
    colour: Colour
    least_height: float
    age: int = 0
    below: bool = False
    """There was no room over his head, so it is at his feet."""


@lru_cache(maxsize=128)
def _puff(colour: Colour, size: int) -> pygame.Surface:
    art = pygame.Surface((size, size), pygame.SRCALPHA)
    pygame.draw.ellipse(art, (*colour, 170), art.get_rect())
    return art


class Particles:
    def __init__(self, stain: Callable[[pygame.Surface, float, float], None]) -> None:
        self._stain = stain
        self._random = random.Random(0)
        self._specks: list[_Speck] = []
        self._words: list[_Word] = []

    def clear(self) -> None:
        self._specks.clear()
        self._words.clear()

    def _scatter(self, way: Point, speed: float, spread: float) -> Point:
        angle = math.atan2(way[1], way[0]) + self._random.uniform(-spread, spread)
        speed *= self._random.uniform(0.25, 1)
        return speed * math.cos(angle), speed * math.sin(angle)

    def dust(self, place: Point, count: int) -> None:
        uniform = self._random.uniform
        for _ in range(count):
            drift, colour = self._scatter((1, 0), 0.03, math.pi), self._random.choice(DUSTS)
            life = self._random.randint(14, 28)
            self._specks.append(
                _Speck(*place, 2, *drift, uniform(0.2, 0.8), 0.02, uniform(4, 9), colour, life, shape="puff")
            )

    def blood(self, place: Point, way: Point, count: int, height: float = CHEST) -> None:
        if not live_settings.current.gore:
            self.dust(place, count // 3)
            return
        uniform = self._random.uniform
        for _ in range(count):
            flight = *self._scatter(way, 0.06, 1.1), uniform(-0.5, 3)
            size, colour = uniform(1.5, 4), self._random.choice(BLOOD_REDS)
            self._specks.append(_Speck(*place, height, *flight, 0.3, size, colour, 99, True, "streak"))

    def sparks(self, place: Point, way: Point, height: float, count: int = 12) -> None:
        """With a star of light where the steel met."""
        for _ in range(count):
            flight = *self._scatter(way, 0.09, 2.2), self._random.uniform(-2, 4)
            colour = self._random.choice((*SPARKS, EMBERS[1]))
            self._specks.append(_Speck(*place, height, *flight, 0.3, 2.6, colour, 16, shape="streak"))
        self._specks.append(_Speck(*place, height, 0, 0, 0, 0, 6 + count / 2, SPARKS[0], 11, shape="star"))

    def spray(self, place: Point, colours: Sequence[Colour], count: int, height: float = CHEST) -> None:
        """Fragments, thrown every way and falling."""
        uniform = self._random.uniform
        for _ in range(count):
            flight, colour = self._scatter((1, 0), 0.05, math.pi), self._random.choice(colours)
            start, up, size = height * uniform(0.5, 1.4), uniform(0.5, 3.5), uniform(2, 4.5)
            self._specks.append(_Speck(*place, start, *flight, up, 0.22, size, colour, 45))

    def pelt(self, place: Point, colours: Sequence[Colour], count: int) -> None:
        """Things lobbed from the stands, which land round a place and stay there."""
        uniform, height, weight = self._random.uniform, 90, 0.2
        for _ in range(count):
            steps, way = self._random.randint(30, 70), uniform(0, math.tau)
            across, down = 0.12 * math.cos(way), 0.09 * math.sin(way)
            x, y = (
                place[0] + uniform(-0.8, 0.8) - across * steps,
                place[1] + uniform(-0.6, 0.6) - down * steps,
            )
            flight, colour = (across, down, weight * steps / 2 - height / steps), self._random.choice(colours)
            self._specks.append(_Speck(x, y, height, *flight, weight, uniform(5, 8), colour, 99, True))

    def updraught(self, place: Point, colours: Sequence[Colour], count: int) -> None:
        """Specks that rise from all over a tile."""
        uniform = self._random.uniform
        for _ in range(count):
            x, y = place[0] + uniform(-0.45, 0.45), place[1] + uniform(-0.3, 0.3)
            colour, life = self._random.choice(colours), self._random.randint(22, 46)
            self._specks.append(
                _Speck(x, y, uniform(2, 40), 0, 0, uniform(0.4, 1.6), -0.03, uniform(2, 4), colour, life)
            )

    def pool(self, place: Point, size: int) -> None:
        """Blood soaking into the sand."""
        if not live_settings.current.gore:
            return
        art = pygame.Surface((4 * size + 8, 3 * size + 6), pygame.SRCALPHA)
        for _ in range(7):
            width = self._random.randint(size, 2 * size)
            blot = pygame.Rect(0, 0, width, max(2, width * 0.55))
            blot.center = (
                art.width // 2 + self._random.randint(-size, size) * 2 // 3,
                art.height // 2 + self._random.randint(-size, size) // 3,
            )
            pygame.draw.ellipse(art, (*self._random.choice(BLOOD_REDS[::2]), 205), blot)
        self._stain(art, *place)

    def say(self, text: str, place: Point, colour: Colour, size: int = 22, height: float = 108) -> None:
        # Earlier words make way, so that none overlap.
        for word in self._words:
            if abs(word.place[0] - place[0]) < 2.5 and abs(word.place[1] - place[1]) < 1.5:
                word.height += max(_WORD_LINE, size)
        self._words.append(_Word(text, place, height, size, colour, height - _CREST))

    def step(self) -> None:
        if not (self._specks or self._words):
            return
        for speck in self._specks:
            speck.x += speck.across
            speck.y += speck.down
            speck.height += speck.up
            speck.up -= speck.weight
            speck.life = speck.life - 1 if speck.height > 0 else 0
            if speck.stains and not speck.life:
                spot = pygame.Surface((round(speck.size), max(1, round(speck.size * 0.6))), pygame.SRCALPHA)
                spot.fill((*speck.colour, 190))
                self._stain(spot, speck.x, speck.y)
        for word in self._words:
            word.age += 1
            word.height += 0.25
        self._specks = [speck for speck in self._specks if speck.life]
        self._words = [word for word in self._words if word.age < _WORD_LIFE]

    def draw(self, canvas: Canvas, view: View, page_scale: float, room: Box) -> None:
        """Words keep to the `room` that the HUD leaves."""
        drawn = []
        for speck in self._specks:
            x, y = view.point(speck.x, speck.y)
            size = max(1, round(speck.size * min(1, speck.life / 12) * view.scale))
            y -= round(speck.height * view.scale)
            if speck.shape == "puff":
                canvas.blit(_puff(speck.colour, size), (x - size // 2, y - size // 2))
            else:
                streak = speck.across * TILE_WIDTH, speck.down * TILE_HEIGHT - speck.up
                drawn.append(((x, y), speck.shape, size, speck.colour, streak))
        if drawn:
            area = around((it[0] for it in drawn), _REACH * view.scale)
            canvas.shape(area, _draw_specks, view.scale, *drawn)
        canvas.blits(self.words(view, page_scale, room))

    def words(self, view: View, page_scale: float, room: Box) -> Iterator[Blit]:
        clear, taken = pygame.Rect([side * page_scale for side in room]), list[pygame.Rect]()
        for word in self._words:
            letters = lettering(
                word.text, round(word.size * page_scale), word.colour, True, round(2 * page_scale)
            )
            if (left := _WORD_LIFE - word.age) < 14:
                letters = letters.copy()
                letters.set_alpha(18 * left)
            x, y = view.point(*word.place)
            pop = max(0, 5 - word.age) * 2
            area = letters.get_rect(center=(x, y - (word.height - pop) * view.scale))
            if clear.collidepoint(x, y):
                if area.top < clear.top or area.collidelist(taken) >= 0:
                    area = _under(taken, area.clamp(clear))
                    word.below |= area.centery > y - word.least_height * view.scale
                if word.below:
                    area.top = y + round(8 * view.scale)
                area = _under(taken, area.clamp(clear))
            taken.append(area.inflate(0, -area.height // 3))
            yield letters, area.topleft


def _under(taken: list[pygame.Rect], area: pygame.Rect) -> pygame.Rect:
    while (other := area.collidelist(taken)) >= 0:
        area.top = taken[other].bottom
    return area


def _draw_specks(
    picture: pygame.Surface, scale: float, *specks: tuple[Point, str, int, Colour, Point]
) -> None:
    for (x, y), shape, size, colour, streak in specks:
        if shape == "star":
            rays = [(x + across * size, y + down * size) for across, down in _STAR]
            pygame.draw.polygon(picture, colour, rays)
            pygame.draw.polygon(picture, EMBERS[1], rays, max(1, round(scale / 2)))
        elif shape == "streak":
            tail = x - 1.5 * streak[0] * scale, y - 1.5 * streak[1] * scale
            pygame.draw.line(picture, colour, tail, (x, y), max(1, size // 2))
            pygame.draw.circle(picture, colour, (x, y), size / 2)
        else:
            picture.fill(colour, picture.get_clip().clip(x, y, size, size))
