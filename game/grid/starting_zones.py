"""Where each side may stand its men before a bout."""

from collections.abc import Collection, Iterable

from game.grid.movement import steps_from
from game.grid.terrain import Grid, Terrain, Tile, distance

LEEWAY = 3
"""Steps from a side's marks to the edge of its zone."""


def _steps_to(grid: Grid, tiles: Iterable[Tile]) -> dict[Tile, int]:
    """From every tile that has a way to one of them."""
    steps = dict.fromkeys(tiles, 0)
    reached = list(steps)
    for tile in reached:
        for step in steps_from(grid, tile):
            if step.to not in steps:
                steps[step.to] = steps[tile] + 1
                reached.append(step.to)
    return steps


def starting_zones(
    grid: Grid, ones: Collection[Tile], twos: Collection[Tile]
) -> tuple[frozenset[Tile], frozenset[Tile]]:
    """The safe tiles round each side's marks.

    Wherever both sides stand in them, they are no nearer than on the marks, on foot or as an arrow flies.
    """
    to_ones, to_twos = _steps_to(grid, ones), _steps_to(grid, twos)
    no_way = grid.width * grid.height
    walk = min(to_ones.get(it, no_way) for it in twos)
    flight = min(distance(one, two) for one in ones for two in twos)

    def clear_of(foes: Collection[Tile], tiles: Iterable[Tile]) -> frozenset[Tile]:
        steps = _steps_to(grid, foes)
        far = (it for it in tiles if steps.get(it, no_way) >= walk)
        return frozenset(it for it in far if all(distance(it, foe) >= flight for foe in foes))

    def around(steps: dict[Tile, int]) -> list[Tile]:
        return [
            it
            for it, away in steps.items()
            if not away or (away <= LEEWAY and grid[it] is not Terrain.HAZARD)
        ]

    first, second = clear_of(twos, around(to_ones)), clear_of(ones, around(to_twos))
    return clear_of(second, first), clear_of(first, second)
