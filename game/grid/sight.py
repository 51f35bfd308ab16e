"""Lines, from the centre of one tile to the centre of another."""

from collections.abc import Container
from functools import lru_cache

from game.grid.terrain import Grid, Terrain, Tile


@lru_cache(maxsize=4096)
def _line(across: int, down: int) -> tuple[tuple[Tile, ...], tuple[Tile, ...]]:
    """The tiles between the two ends that a line crosses, and those it only touches at a corner."""
    step_x, step_y = (across > 0) - (across < 0), (down > 0) - (down < 0)
    crossed: list[Tile] = []
    touched: list[Tile] = []
    x = y = 0
    while (x, y) != (across, down):
        # Which edge does it meet first? Whole numbers, so that a corner is met exactly.
        lead = (2 * abs(x) + 1) * abs(down) - (2 * abs(y) + 1) * abs(across)
        if lead == 0:
            touched += (x + step_x, y), (x, y + step_y)
        x += step_x * (lead <= 0)
        y += step_y * (lead >= 0)
        crossed.append((x, y))
    return tuple(crossed[:-1]), tuple(touched)


def in_sight(grid: Grid, start: Tile, end: Tile) -> bool:
    """A wall blocks a line that so much as touches its corner."""
    return _in_sight(grid.calm, start, end)


@lru_cache(maxsize=32768)
def _in_sight(grid: Grid, start: Tile, end: Tile) -> bool:
    column, row = start
    crossed, touched = _line(end[0] - column, end[1] - row)
    return all(grid[column + x, row + y] is not Terrain.WALL for x, y in crossed + touched)


def has_cover(grid: Grid, start: Tile, end: Tile, fighters: Container[Tile]) -> bool:
    """Whether the line crosses a barrier or a fighter."""
    column, row = start
    crossed, _ = _line(end[0] - column, end[1] - row)
    between = [(column + x, row + y) for x, y in crossed]
    return any(tile in fighters or grid[tile] is Terrain.LOW for tile in between)
