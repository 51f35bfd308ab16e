"""The tiles that a man can reach and those where he is threatened, shaded on the sand."""

from functools import lru_cache

import pygame

from game.grid.facing import DIRECTIONS
from game.grid.terrain import Tile
from game.rules.arena.bout import Bout
from game.rules.arena.footwork import reachable
from game.stage.projection import View

IVORY, THREAT = (255, 248, 222), (190, 36, 40)
Edges = tuple[bool, ...]
"""Whether a region ends at a tile's left, top, right and bottom."""


def _edges(tile: Tile, region: frozenset[Tile]) -> Edges | None:
    x, y = tile
    beside = (x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)
    return tuple(other not in region for other in beside) if tile in region else None


@lru_cache(maxsize=256)
def _stamp(size: tuple[int, int], reach: Edges | None, threat: Edges | None) -> pygame.Surface:
    width, height = size
    stamp = pygame.Surface(size, pygame.SRCALPHA)
    thick = max(1, round(width / 28))
    if reach:
        stamp.fill((*IVORY, 52), stamp.get_rect().inflate(-thick, -thick))
    if threat:
        stamp.fill((*THREAT, 30 if reach else 22), stamp.get_rect().inflate(-thick, -thick))
        for offset in range(-4, 4):
            left = offset * width / 4
            pygame.draw.line(stamp, (*THREAT, 62), (left, height), (left + width, 0), thick)
    sides = (0, 0, thick, height), (0, 0, width, thick), (width - thick, 0, *size), (0, height - thick, *size)
    for edges, colour in (reach, IVORY), (threat, THREAT):
        for ends, side in zip(edges or (), sides, strict=False):
            if ends:
                stamp.fill((*colour, 225), side)
    return stamp


class Zones:
    def __init__(self, reach: frozenset[Tile], threat: frozenset[Tile]) -> None:
        self._tiles = [(tile, _edges(tile, reach), _edges(tile, threat)) for tile in reach | threat]
        columns, rows = zip(*reach | threat, strict=True)
        self._corners = (min(columns), min(rows)), (max(columns), max(rows))
        self._view: View | None = None
        self._stamps: list[tuple[pygame.Surface, tuple[int, int]]] = []

    def area(self, view: View) -> pygame.Rect:
        return view.area(*self._corners[0]).union(view.area(*self._corners[1]))

    def draw(self, picture: pygame.Surface, view: View) -> None:
        if self._view != view:
            areas = ((view.area(*tile), reach, threat) for tile, reach, threat in self._tiles)
            self._view, self._stamps = (
                view,
                [(_stamp(area.size, *edges), area.topleft) for area, *edges in areas],
            )
        picture.fblits(self._stamps)


@lru_cache(maxsize=1)
def zones(bout: Bout, waypoints: tuple[Tile, ...]) -> Zones | None:
    reach = frozenset(reachable(bout, waypoints))
    # With the men inside it, so that its edge draws no box round each.
    reach |= {it for it in bout.blocked() if any((it[0] + x, it[1] + y) in reach for x, y in DIRECTIONS)}
    threat = frozenset[Tile]().union(
        *(tiles | {bout.fighters[foe].at} for foe, tiles in bout.threats if tiles)
    )
    return Zones(reach, threat) if reach or threat else None
