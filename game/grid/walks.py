"""How far it is on foot, however many turns it takes."""

from collections import defaultdict
from functools import lru_cache

from game.grid.board import Bits, board
from game.grid.terrain import Grid, Tile, distance

HAZARD_DETOUR = 4
"""The AP that a man would sooner walk than cross one hazard."""
NO_WAY = 1000


def walk(grid: Grid, start: Tile, end: Tile) -> int:
    """AP on foot, with nobody in the way. Where no way leads, nearer is still less."""
    bit = board(grid).bit[start]
    for ap, ring in _rings(grid, end):
        if ring & bit:
            return ap
    return NO_WAY + distance(start, end)


@lru_cache(maxsize=1024)
def _rings(grid: Grid, end: Tile) -> list[tuple[int, Bits]]:
    """The tiles that are each number of AP away."""
    ground = board(grid)
    due: dict[int, Bits] = defaultdict(int, {0: ground.bit[end]})
    unseen, rings = ground.walkable & ~due[0], []
    while due:
        ring = due.pop(ap := min(due))
        rings.append((ap, ring))
        entered = ground.spread(ring) & unseen
        unseen ^= entered
        for cost, terrain in (1, ground.floor), (2, ground.rough), (1 + HAZARD_DETOUR, ground.hazard):
            if entered & terrain:
                due[ap + cost] |= entered & terrain
    return rings
