"""Sets of tiles as the bits of one integer, so that a whole frontier takes its next step at once."""

from collections.abc import Iterable
from functools import lru_cache

from game.grid.terrain import TERRAIN_OF, Grid, Terrain, Tile

Bits = int
"""One bit a tile, row after row."""
_DIGITS = {kind: {ord(symbol): "01"[it is kind] for symbol, it in TERRAIN_OF.items()} for kind in Terrain}


class Board:
    def __init__(self, grid: Grid) -> None:
        # A spare column keeps a step off one edge from coming in at the other.
        self._stride = grid.width + 1
        self.bit = _bit_of_each_tile(grid.width, grid.height)
        # Ground that changes makes a new board each round, so the rows are read whole, as binary.
        symbols = "#".join(grid.rows)[::-1]
        self.floor, self.rough, self.hazard, low = (
            int(symbols.translate(_DIGITS[terrain]), 2)
            for terrain in (Terrain.FLOOR, Terrain.ROUGH, Terrain.HAZARD, Terrain.LOW)
        )
        self.walkable = self.floor | self.rough | self.hazard
        unwalled = self.walkable | low
        east, west = unwalled >> 1, unwalled << 1
        south, north = unwalled >> self._stride, unwalled << self._stride
        self._corners = south & east, south & west, north & east, north & west

    def bits(self, tiles: Iterable[Tile]) -> Bits:
        found = 0
        for tile in tiles:
            found |= self.bit.get(tile, 0)
        return found

    def tiles(self, bits: Bits) -> list[Tile]:
        found: list[Tile] = []
        while bits:
            row = (bits.bit_length() - 1) // self._stride
            columns = bits >> row * self._stride
            found += _row(row, columns)
            bits ^= columns << row * self._stride
        found.reverse()
        return found

    def spread(self, bits: Bits) -> Bits:
        """Every tile that is one step from any of these."""
        row = self._stride
        south_east, south_west, north_east, north_west = self._corners
        down = bits | (bits & south_east) << 1 | (bits & south_west) >> 1
        up = bits | (bits & north_east) << 1 | (bits & north_west) >> 1
        return (bits << 1 | bits >> 1 | down << row | up >> row) & self.walkable

    def flood(self, start: Bits, ap: int, blocked: Bits) -> Bits:
        """Every other tile that can be walked to."""
        free = unseen = self.walkable & ~(blocked | start)
        frontier, wading = start, 0
        for _ in range(ap):
            entered = self.spread(frontier) & unseen
            unseen ^= entered
            # Rough ground is entered now, and stood on one AP later.
            frontier, wading = entered & ~self.rough | wading, entered & self.rough
        return free ^ unseen ^ wading


@lru_cache(maxsize=4)
def _bit_of_each_tile(width: int, height: int) -> dict[Tile, Bits]:
    return {(x, y): 1 << y * (width + 1) + x for y in range(height) for x in range(width)}


@lru_cache(maxsize=128)
def board(grid: Grid) -> Board:
    return Board(grid)


@lru_cache(maxsize=16384)
def _row(row: int, columns: int) -> tuple[Tile, ...]:
    return tuple((x, row) for x in reversed(range(columns.bit_length())) if columns >> x & 1)
