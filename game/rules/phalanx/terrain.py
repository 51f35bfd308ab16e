"""The ground of a battle, metre by metre."""

from functools import lru_cache
from itertools import accumulate
from operator import add
from typing import NamedTuple

from msgspec import Struct

OPEN, STREAM, ROUGH, WALL = ".~:#"


class Area(NamedTuple):
    """Columns from `left` and rows from `top`, up to but without `right` and `bottom`."""

    left: int
    top: int
    right: int
    bottom: int

    def overlaps(self, other: "Area") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )


class Terrain(Struct, frozen=True):
    """Beyond its cells the ground is open, and at height 0."""

    left: int = 0
    top: int = 0
    cells: tuple[str, ...] = ()
    """A string for each row, and in it `OPEN`, `STREAM`, `ROUGH` or `WALL` for each column."""
    heights: tuple[str, ...] = ()
    """The same grid in digits, or nothing if the field is flat."""

    def kind(self, column: int, row: int) -> str:
        return self._cell(self.cells, column, row) or OPEN

    def height(self, column: int, row: int) -> int:
        return int(self._cell(self.heights, column, row) or 0)

    def _cell(self, grid: tuple[str, ...], column: int, row: int) -> str:
        x, y = column - self.left, row - self.top
        return grid[y][x : x + 1] if x >= 0 and 0 <= y < len(grid) else ""


class Survey:
    """Counts the cells of one kind in any area at once, from summed-area tables."""

    def __init__(self, terrain: Terrain) -> None:
        self._left, self._top = terrain.left, terrain.top
        self._columns, self._rows = max(map(len, terrain.cells), default=0), len(terrain.cells)
        self._sums: dict[str, list[list[int]]] = {}
        for kind in {STREAM, ROUGH, WALL}.intersection("".join(terrain.cells)):
            sums = self._sums[kind] = [[0] * (self._columns + 1)]
            for row in terrain.cells:
                across = accumulate((cell == kind for cell in row.ljust(self._columns)), initial=0)
                sums.append(list(map(add, sums[-1], across)))

    def count(self, kind: str, left: int, top: int, right: int, bottom: int) -> int:
        sums = self._sums.get(kind)
        if sums is None:
            return 0
        left, right = max(0, left - self._left), min(self._columns, right - self._left)
        top, bottom = max(0, top - self._top), min(self._rows, bottom - self._top)
        if left >= right or top >= bottom:
            return 0
        return sums[bottom][right] - sums[bottom][left] - sums[top][right] + sums[top][left]

    def covers(self, kind: str, left: int, top: int, right: int, bottom: int) -> bool:
        """Whether a third of the area or more is of that kind."""
        return 3 * self.count(kind, left, top, right, bottom) >= (right - left) * (bottom - top)


surveyed = lru_cache(maxsize=4)(Survey)
