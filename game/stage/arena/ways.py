"""Walks that no rule governs: the men's way in, and the referee's."""

import math
from collections.abc import Iterable
from itertools import accumulate, pairwise

import pygame

from game.engine.theme import Point
from game.grid.movement import routes
from game.grid.terrain import Grid, Terrain, Tile
from game.stage.arena.actor import bearing


def safe(grid: Grid, tile: Tile) -> bool:
    return grid[tile].walkable and grid[tile] is not Terrain.HAZARD


def tile_of(place: Point) -> Tile:
    return math.floor(place[0]), math.floor(place[1])


def path(grid: Grid, start: Tile, goal: Tile, taken: Iterable[Tile], most: int) -> list[Tile]:
    """With both its ends. Empty if there is none of at most so many metres."""
    found = routes(grid, start, most, frozenset(taken) - {start, goal}, ()) if grid[start].walkable else None
    return [start, *found[goal].path] if found is not None and goal in found else []


class Way:
    """A line through places, walked with its corners rounded."""

    def __init__(self, places: Iterable[Point]) -> None:
        self._places = list(places)
        self._marks = list(accumulate((math.dist(*leg) for leg in pairwise(self._places)), initial=0.0))
        self.length = self._marks[-1]

    def _on_line(self, metres: float) -> pygame.Vector2:
        for (start, end), (near, far) in zip(pairwise(self._places), pairwise(self._marks), strict=True):
            if metres < far and near < far:
                return pygame.Vector2(start).lerp(end, max(0, metres - near) / (far - near))
        return pygame.Vector2(self._places[-1])

    def place(self, metres: float) -> Point:
        half = max(0, min(0.4, metres, self.length - metres))
        x, y = (self._on_line(metres - half) + self._on_line(metres + half)) / 2
        return x, y

    def heading(self, metres: float) -> Tile:
        x, y = self._on_line(metres + 0.9) - self._on_line(metres - 0.7)
        return bearing((0, 0), (x, y))
