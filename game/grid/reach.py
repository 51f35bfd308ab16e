"""What a fighter can strike from where he stands."""

from functools import lru_cache

from game.grid.sight import in_sight
from game.grid.terrain import Grid, Tile


def within_reach(grid: Grid, at: Tile, metres: int) -> frozenset[Tile]:
    """Only walls stop a reach: a spear goes past a man or over a barrier."""
    return _within_reach(grid.calm, at, metres)


@lru_cache(maxsize=4096)
def _within_reach(grid: Grid, at: Tile, metres: int) -> frozenset[Tile]:
    span = range(-metres, metres + 1)
    near = ((at[0] + x, at[1] + y) for x in span for y in span)
    return frozenset(tile for tile in near if tile != at and grid[tile].walkable and in_sight(grid, at, tile))
