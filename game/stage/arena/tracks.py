"""The marks that men leave on the sand. They are faint, so that what is drawn on the tiles stays clear."""

import math
import random
from collections.abc import Callable

import pygame

from game.engine import live_settings
from game.engine.theme import Point
from game.stage.particles import BLOOD_REDS
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH

_HOLLOW, _RIDGE = (140, 100, 70, 120), (244, 222, 176, 110)
_SIZE = 3 * TILE_WIDTH // 2, 3 * TILE_HEIGHT // 2 + 8


class _Decal:
    """Drawn in metres ahead of its centre and to the right."""

    def __init__(self, way: Point) -> None:
        self.art = pygame.Surface(_SIZE, pygame.SRCALPHA)
        self._heading = math.degrees(math.atan2(way[1], way[0]))

    def _pixel(self, ahead: float, aside: float) -> pygame.Vector2:
        x, y = pygame.Vector2(ahead, aside).rotate(self._heading)
        return pygame.Vector2(_SIZE[0] / 2 + x * TILE_WIDTH, _SIZE[1] / 2 + y * TILE_HEIGHT)

    def dent(self, ahead: float, aside: float, length: float, width: float) -> None:
        """An oval hollow, whose near lip catches the sun."""
        turns = [math.tau * it / 12 for it in range(12)]
        rim = [
            self._pixel(ahead + math.cos(it) * length / 2, aside + math.sin(it) * width / 2) for it in turns
        ]
        pygame.draw.polygon(self.art, _RIDGE, [(x + 1, y + 1) for x, y in rim])
        pygame.draw.polygon(self.art, _HOLLOW, rim)

    def drop(self, ahead: float, aside: float, width: int) -> None:
        self.art.fill((*BLOOD_REDS[width % 3], 200), (self._pixel(ahead, aside), (width, width * 2 // 3)))


class Tracks:
    def __init__(self, stain: Callable[[pygame.Surface, float, float], None]) -> None:
        self._stain = stain
        self._random = random.Random(0)

    def walk(self, start: Point, end: Point, limp: int, bleeding: int) -> None:
        """One tile's footprints. `limp` is 1 if he drags his right leg, and -1 if his left."""
        decal, uniform = _Decal((end[0] - start[0], end[1] - start[1])), self._random.uniform
        metres = math.dist(start, end)
        for side in (1, -1):
            if side == limp:
                decal.dent(0, side * 0.12, metres * 0.85, 0.05)
            else:
                decal.dent(side * metres / 4 + uniform(-0.06, 0.06), side * uniform(0.08, 0.14), 0.2, 0.08)
        for _ in range(min(2 + 2 * bleeding, 8) if bleeding and live_settings.current.gore else 0):
            decal.drop(uniform(-0.5, 0.5) * metres, uniform(-0.14, 0.14), self._random.randint(2, 4))
        self._lay(decal, start, end)

    def skid(self, start: Point, end: Point) -> None:
        """Two furrows, from heels that were driven back. No longer than a tile's diagonal."""
        decal = _Decal((end[0] - start[0], end[1] - start[1]))
        for side in (1, -1):
            length = math.dist(start, end) * self._random.uniform(0.75, 1)
            decal.dent(0, side * self._random.uniform(0.12, 0.2), length, 0.07)
        self._lay(decal, start, end)

    def body(self, place: Point, way: Point) -> None:
        """The hollow where a man fell, with his head that way."""
        decal = _Decal(way)
        for part in ((0.08, 0, 0.7, 0.44), (0.52, 0, 0.22, 0.22), (0.2, 0, 0.14, 1.0)):
            decal.dent(*part)
        for side in (1, -1):
            decal.dent(-0.46, side * 0.14, 0.5, 0.13)
        decal.art.fill((255, 255, 255, 130), special_flags=pygame.BLEND_RGBA_MULT)
        self._lay(decal, place, place)

    def _lay(self, decal: _Decal, start: Point, end: Point) -> None:
        """Trimmed, because the ground is painted again wherever a decal lies."""
        used = decal.art.get_bounding_rect()
        x = (start[0] + end[0]) / 2 + (used.centerx - _SIZE[0] / 2) / TILE_WIDTH
        y = (start[1] + end[1]) / 2 + (used.centery - _SIZE[1] / 2) / TILE_HEIGHT
        self._stain(decal.art.subsurface(used), x, y)
