"""Where a man ends when he is pushed or driven back."""

from collections.abc import Container
from typing import NamedTuple

from game.grid.facing import Direction
from game.grid.movement import can_step
from game.grid.terrain import Grid, Terrain, Tile


class Slide(NamedTuple):
    path: tuple[Tile, ...]
    stopped_by: Tile | None = None
    """The wall, the barrier or the fighter that was in the way."""


def slide(grid: Grid, start: Tile, direction: Direction, metres: int, fighters: Container[Tile]) -> Slide:
    """In a straight line. A hazard ends it there."""
    path: list[Tile] = []
    at = start
    for _ in range(metres):
        behind = at[0] + direction[0], at[1] + direction[1]
        if behind in fighters or not can_step(grid, at, behind):
            return Slide(tuple(path), behind)
        at = behind
        path.append(at)
        if grid[at] is Terrain.HAZARD:
            break
    return Slide(tuple(path))
