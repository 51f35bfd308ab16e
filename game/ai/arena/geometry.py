"""How one tile lies to another."""

from typing import NamedTuple

from game.grid.push import stagger
from game.grid.sight import has_cover, in_sight
from game.grid.terrain import Grid, Terrain, Tile, distance
from game.grid.walks import walk

USUAL_PUSH = 3
NEAR = 2


class Geometry(NamedTuple):
    metres: int
    on_foot: int
    seen: bool
    cover: bool
    hazard_behind: float
    """From 1, right behind the second tile, down to 0 beyond a usual push. Likewise a wall or a barrier."""
    wall_behind: float

    def steps_to(self, reach: int) -> int:
        return 0 if self.seen and self.metres <= reach else max(1, self.on_foot - reach)


def geometry(grid: Grid, start: Tile, end: Tile) -> Geometry:
    metres, hazard, wall = distance(start, end), 0.0, 0.0
    if metres <= NEAR:
        beside = end[0] - _sign(end[0] - start[0]), end[1] - _sign(end[1] - start[1])
        path, stopped = stagger(grid, beside, end, USUAL_PUSH, ())
        wall = stopped / (1 + len(path))
        hazard = 1 / len(path) if path and grid[path[-1]] is Terrain.HAZARD else 0.0
    seen = in_sight(grid, start, end)
    return Geometry(
        metres, walk(grid, end, start), seen, seen and has_cover(grid, start, end, ()), hazard, wall
    )


def _sign(value: int) -> int:
    return (value > 0) - (value < 0)
