"""A foe's open sides, shown on the sand: one chevron for a side, and two for the rear."""

from collections.abc import Container, Iterator
from functools import lru_cache

import pygame

from game.engine.canvas import Blit
from game.engine.scaling import packed
from game.grid.facing import Arc, Direction, bearing
from game.grid.terrain import Terrain, Tile
from game.rules.arena.bout import Bout
from game.rules.arena.openings import flanks
from game.stage.projection import View

_EDGE, _GREEN = (16, 70, 52), (126, 232, 150)
_SIZE = 34
"""In art pixels."""
_FINE = 3
"""A chevron is drawn so many times too large, and smoothed down."""


@lru_cache(maxsize=48)
def _chevrons(height: int, side: Arc, way: Direction) -> pygame.Surface:
    art = pygame.Surface((height * _FINE,) * 2, pygame.SRCALPHA)
    art.fill((*_EDGE, 0))
    ahead = pygame.Vector2(way).normalize() * art.height / 6
    across = ahead.rotate(90) * 1.1
    for colour, radius in (_EDGE, 0.075), (_GREEN, 0.045):
        for offset in (0.5,) if side is Arc.SIDE else (1.15, -0.15):
            tip = art.get_rect().center + ahead * offset
            for step in range(-16, 17):
                pygame.draw.circle(
                    art, colour, tip + (across * step - ahead * abs(step)) / 16, radius * art.height
                )
    return packed(pygame.transform.smoothscale(art, (height, height)))


class Flanks:
    def __init__(self, bout: Bout, target: int, metres: int) -> None:
        at = bout.fighters[target].at
        # Dangerous ground keeps its own look, and is not made inviting.
        self.tiles: dict[Tile, Arc] = {
            tile: side
            for tile, side in flanks(bout, target, metres).items()
            if bout.grid[tile] is not Terrain.HAZARD and tile not in bout.marked
        }
        self._ways = {tile: bearing(tile, at) for tile in self.tiles}

    def blits(self, view: View, trodden: Container[Tile]) -> Iterator[Blit]:
        """`trodden` tiles are left bare, so that a path can be read across them."""
        for tile, side in self.tiles.items():
            if tile not in trodden:
                art = _chevrons(round(_SIZE * view.scale), side, self._ways[tile])
                yield art, art.get_rect(center=view.area(*tile).center).topleft
