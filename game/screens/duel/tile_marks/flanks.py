"""A foe's sides and rear, shown on the sand: the bonus to hit beside him, and chevrons further off."""

from collections.abc import Container
from functools import lru_cache

import pygame

from game.engine.theme import INK, TEXT
from game.engine.widgets.pen import lettering
from game.grid.facing import Arc, Direction, bearing
from game.grid.terrain import Terrain, Tile, distance
from game.narration.arena.wording import signed
from game.rules.arena.blow import FLANK_TO_HIT
from game.rules.arena.bout import Bout
from game.rules.arena.openings import flanks
from game.stage.projection import View

_TINT = {Arc.SIDE: (40, 132, 120, 96), Arc.REAR: (24, 116, 104, 150)}
_CHEVRON = 214, 255, 226


@lru_cache(maxsize=8)
def _figure(width: int, side: Arc) -> pygame.Surface:
    return lettering(signed(FLANK_TO_HIT[side]), round(width * 0.36), TEXT, outline=1)


@lru_cache(maxsize=64)
def _stamp(size: tuple[int, int], side: Arc, way: Direction | None, bare: bool) -> pygame.Surface:
    """With no way to point, it gives the bonus to hit."""
    stamp, thick = pygame.Surface(size, pygame.SRCALPHA), max(1, round(size[0] / 28))
    area = stamp.get_rect().inflate(-3 * thick, -3 * thick)
    stamp.fill(_TINT[side], area)
    if bare:
        return stamp
    if way is None:
        figure = _figure(size[0], side)
        stamp.blit(figure, figure.get_rect(center=area.center))
        return stamp
    ahead = pygame.Vector2(way).normalize() * size[1] / 8
    across = ahead.rotate(90)
    for offset in (0.5,) if side is Arc.SIDE else (1.0, 0.0):
        tip = area.center + ahead * offset
        points = [tip - ahead + across, tip, tip - ahead - across]
        for colour, width in (INK, thick + 2), (_CHEVRON, thick):
            pygame.draw.lines(stamp, colour, False, points, width)
    return stamp


class Flanks:
    def __init__(self, bout: Bout, target: int, metres: int) -> None:
        at = bout.fighters[target].at
        # Dangerous ground keeps its own look, and is not made inviting.
        self.tiles: dict[Tile, Arc] = {
            tile: side
            for tile, side in flanks(bout, target, metres).items()
            if bout.grid[tile] is not Terrain.HAZARD and tile not in bout.marked
        }
        self._ways = {tile: bearing(tile, at) for tile in self.tiles if distance(tile, at) > 1}
        men = bout.blocked()
        self._behind_men = ({(x, y - 1) for x, y in men} - men) & (self.tiles.keys() - self._ways.keys())

    def draw(self, picture: pygame.Surface, view: View, trodden: Container[Tile]) -> None:
        """`trodden` tiles keep only their tint, so that a path can be read across them."""
        for tile, side in self.tiles.items():
            area = view.area(*tile)
            bare = tile in trodden or tile in self._behind_men
            picture.blit(_stamp(area.size, side, self._ways.get(tile), bare), area)

    def draw_over_men(self, picture: pygame.Surface, view: View, trodden: Container[Tile]) -> None:
        """The figures that a man would hide."""
        for tile in self._behind_men:
            if tile not in trodden:
                area = view.area(*tile)
                figure = _figure(area.width, self.tiles[tile])
                picture.blit(figure, figure.get_rect(center=area.center))
