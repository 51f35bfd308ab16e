"""Tiles, terrain and distance."""

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property, lru_cache

from msgspec import Struct

Tile = tuple[int, int]
"""Column and row, from the top left. A tile is one metre."""

# Straight steps come first, so that of two equal paths the straighter is found.
STEPS: tuple[Tile, ...] = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))


class Terrain(StrEnum):
    FLOOR = "floor"
    WALL = "wall"
    LOW = "low"
    ROUGH = "rough"
    HAZARD = "hazard"

    @property
    def walkable(self) -> bool:
        return self is not Terrain.WALL and self is not Terrain.LOW


class Fixture(StrEnum):
    """Terrain that does something more."""

    TRAPDOOR = "trapdoor"
    OPEN_TRAPDOOR = "open trapdoor"
    FIRE = "fire"
    BRAZIER = "brazier"


SYMBOL_OF: dict[Terrain | Fixture, str] = {
    Terrain.FLOOR: ".",
    Terrain.WALL: "#",
    Terrain.LOW: "=",
    Terrain.ROUGH: "~",
    Terrain.HAZARD: "^",
    Fixture.TRAPDOOR: "_",
    Fixture.OPEN_TRAPDOOR: "%",
    Fixture.FIRE: "*",
    Fixture.BRAZIER: "!",
}
_UNDERFOOT = {
    Fixture.TRAPDOOR: Terrain.FLOOR,
    Fixture.OPEN_TRAPDOOR: Terrain.HAZARD,
    Fixture.FIRE: Terrain.HAZARD,
    Fixture.BRAZIER: Terrain.LOW,
}
TERRAIN_OF = {symbol: _UNDERFOOT[it] if isinstance(it, Fixture) else it for it, symbol in SYMBOL_OF.items()}
_WALL = Terrain.WALL
_FIXTURE_OF = {SYMBOL_OF[it]: it for it in Fixture}
_CALMED = {ord(SYMBOL_OF[it]): SYMBOL_OF[Terrain.FLOOR] for it in Fixture if it is not Fixture.BRAZIER}
_HAZARD = re.compile("|".join(re.escape(it) for it, kind in TERRAIN_OF.items() if kind is Terrain.HAZARD))
_FIXTURE = re.compile("|".join(map(re.escape, _FIXTURE_OF)))


class Grid(Struct, frozen=True, cache_hash=True, dict=True):
    """Rows of equal length, one symbol a tile. Everything beyond the edge is wall."""

    rows: tuple[str, ...]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def __contains__(self, tile: Tile) -> bool:
        return 0 <= tile[1] < len(self.rows) and 0 <= tile[0] < len(self.rows[0])

    def __getitem__(self, tile: Tile) -> Terrain:
        return self._terrain.get(tile, _WALL)

    @cached_property
    def _terrain(self) -> dict[Tile, Terrain]:
        if self.calm != self:
            return self.calm._terrain | dict.fromkeys(self.hazards, Terrain.HAZARD)
        return {
            (x, y): TERRAIN_OF[it] for y, row in enumerate(self.rows) for x, it in enumerate(row) if it != "#"
        }

    @cached_property
    def calm(self) -> "Grid":
        """Without its trapdoors and fire. It lasts the whole bout, so lines and paths are cached by it."""
        return _shared(tuple([row.translate(_CALMED) for row in self.rows]))

    @cached_property
    def hazards(self) -> frozenset[Tile]:
        return frozenset(self._find(_HAZARD))

    def _find(self, symbols: re.Pattern[str]) -> list[Tile]:
        return [divmod(it.start(), self.width)[::-1] for it in symbols.finditer("".join(self.rows))]

    def tiles(self) -> Iterator[Tile]:
        return ((column, row) for row in range(self.height) for column in range(self.width))

    def fixture(self, tile: Tile) -> Fixture | None:
        return _FIXTURE_OF.get(self.rows[tile[1]][tile[0]]) if tile in self else None

    @cached_property
    def fixtures(self) -> dict[Fixture, list[Tile]]:
        """Where each kind is, if it has any."""
        found: dict[Fixture, list[Tile]] = {}
        for x, y in self._find(_FIXTURE):
            found.setdefault(_FIXTURE_OF[self.rows[y][x]], []).append((x, y))
        return found


_shared = lru_cache(maxsize=128)(Grid)
"""Equal grids are one object, which works out its properties once."""


@lru_cache(maxsize=64)
def with_fixtures(grid: Grid, fixtures: tuple[tuple[Tile, Fixture], ...]) -> Grid:
    rows = list(grid.rows)
    for (x, y), fixture in fixtures:
        rows[y] = rows[y][:x] + SYMBOL_OF[fixture] + rows[y][x + 1 :]
    return _shared(tuple(rows))


def distance(a: Tile, b: Tile) -> int:
    """Metres between two tiles: a diagonal step is one metre too."""
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return across if across > down else down
