"""Still pictures of an empty arena, for a worker to make."""

from functools import lru_cache
from pathlib import Path

import pygame

from game.figures.sprite_spec import Sprite
from game.stage.projection import View
from game.stage.scenery.backdrop import Backdrop
from game.stage.sprite_cache import sprite_of
from game.storage.tiled.layout import read_layout
from game.storage.tiled.scenery import read_scenery


@lru_cache(maxsize=1)
def _backdrop(arena: Path) -> Backdrop:
    return Backdrop(read_scenery(arena))


def far_wall(arena: Path, size: tuple[int, int], horizon: int) -> Sprite:
    """With the crowd above it, and the floor from `horizon` pixels down."""
    grid, backdrop = read_layout(arena).grid, _backdrop(arena)
    columns, rows = zip(*(tile for tile in grid.tiles() if grid[tile].walkable), strict=True)
    x, y = View(1, 0, 0).point((min(columns) + max(columns) + 1) / 2, min(rows))
    view, picture = View(1, size[0] // 2 - x, horizon - y), pygame.Surface(size, depth=32)
    # What stands further forward would be under the men's feet.
    backdrop.draw_empty(picture, view, depth=min(rows) + 1.5)
    return sprite_of(picture)


def overhead(arena: Path) -> Sprite:
    return sprite_of(_backdrop(arena).preview((612, 380)))
