"""What the walk to every tile costs, for a search that needs all the prices and none of the paths."""

from collections import defaultdict
from typing import NamedTuple

from game.grid.board import Bits, board
from game.grid.disengage import Threats
from game.grid.terrain import Grid, Tile


class Price(NamedTuple):
    """A route without its path."""

    ap: int = 0
    hazards: int = 0
    provokes: frozenset[int] = frozenset()


_Risk = tuple[int, frozenset[int]]
"""Hazards crossed and foes provoked."""


def prices(
    grid: Grid, start: Tile, ap: int, fighters: frozenset[Tile], threats: Threats
) -> list[tuple[Price, Bits]]:
    """What `routes` would charge for each tile, best first."""
    ground = board(grid)
    free = ground.walkable & ~ground.bits((start, *fighters))
    zones = [(foe, ground.bits(tiles)) for foe, tiles in threats]
    arrivals: list[dict[_Risk, Bits]] = [defaultdict(int) for _ in range(ap + 3)]
    arrivals[0][0, frozenset()] = ground.bit[start]
    seen: dict[_Risk, Bits] = defaultdict(int)
    found = []
    for spent in range(ap + 1):
        for (hazards, provokes), bits in arrivals[spent].items():
            if not (bits := bits & ~seen[hazards, provokes]):
                continue
            seen[hazards, provokes] |= bits
            found.append((Price(spent, hazards, provokes), bits))
            for met, leaving in _by_threat(bits, provokes, zones):
                entered = ground.spread(leaving) & free
                arrivals[spent + 1][hazards, met] |= entered & ground.floor
                arrivals[spent + 1][hazards + 1, met] |= entered & ground.hazard
                arrivals[spent + 2][hazards, met] |= entered & ground.rough
    best = []
    for price, bits in sorted(found, key=lambda it: (len(it[0].provokes), it[0].hazards, it[0].ap)):
        if bits & free:
            best.append((price, bits & free))
            free &= ~bits
    return best


def _by_threat(
    bits: Bits, provokes: frozenset[int], zones: list[tuple[int, Bits]]
) -> list[tuple[frozenset[int], Bits]]:
    """These tiles, sorted by whom he will have provoked once he steps off them."""
    groups = [(provokes, bits)]
    for foe, zone in zones:
        if bits & zone and foe not in provokes:
            halves = (((met | {foe}, part & zone), (met, part & ~zone)) for met, part in groups)
            groups = [half for both in halves for half in both if half[1]]
    return groups
