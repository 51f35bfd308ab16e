"""Steps, the best route to each tile, and the run of a charge."""

from collections.abc import Container, ItemsView, Iterator, Mapping, ValuesView
from functools import lru_cache
from heapq import heappop, heappush
from typing import Any, NamedTuple

from game.grid.board import board
from game.grid.disengage import Threats, provoked
from game.grid.reach import within_reach
from game.grid.terrain import STEPS, Grid, Terrain, Tile, distance

CHARGE_METRES = 3


class Step(NamedTuple):
    to: Tile
    ap: int
    diagonal: bool


class Route(NamedTuple):
    path: tuple[Tile, ...] = ()
    """Every tile entered, in order."""
    ap: int = 0
    hazards: int = 0
    provokes: frozenset[int] = frozenset()


_Way = tuple[int, int, tuple[Tile, ...]]
"""AP, diagonals and path: of two routes with the same risks, the lesser is taken."""
_Lead = tuple[int, int, int, int, tuple[Tile, ...], int, int, frozenset[int]]
"""A path being searched, after the four figures that rank it."""


def entry_cost(grid: Grid, tile: Tile) -> int:
    return 2 if grid[tile] is Terrain.ROUGH else 1


def can_step(grid: Grid, at: Tile, to: Tile) -> bool:
    """To a neighbouring tile, and not round the corner of a wall."""
    return grid[to].walkable and Terrain.WALL not in (grid[at[0], to[1]], grid[to[0], at[1]])


def steps_from(grid: Grid, at: Tile) -> tuple[Step, ...]:
    return _steps_from(grid.calm, at)


@lru_cache(maxsize=16384)
def _steps_from(grid: Grid, at: Tile) -> tuple[Step, ...]:
    neighbours = ((at[0] + x, at[1] + y) for x, y in STEPS)
    return tuple(
        Step(to, entry_cost(grid, to), to[0] != at[0] and to[1] != at[1])
        for to in neighbours
        if can_step(grid, at, to)
    )


class Routes(Mapping[Tile, Route]):
    """To each tile within `ap`: the route with fewest free attacks, then least hazard, then least AP.

    Which tiles those are is cheap to find. The way to one is worked out only when it is asked for.
    """

    def __init__(self, grid: Grid, start: Tile, ap: int, fighters: frozenset[Tile], threats: Threats) -> None:
        self._grid, self._start, self._ap = grid, start, ap
        self._fighters, self._threats = fighters, threats
        self._board = ground = board(grid)
        self._bits = ground.flood(ground.bit[start], ap, ground.bits(fighters))
        self._known: dict[Tile, Route] = {}

    def __contains__(self, tile: Any) -> bool:
        return bool(self._bits & self._board.bit.get(tile, 0))

    def __iter__(self) -> Iterator[Tile]:
        return iter(self._board.tiles(self._bits))

    def __len__(self) -> int:
        return self._bits.bit_count()

    def __getitem__(self, tile: Tile) -> Route:
        if tile not in self._known:
            if tile not in self:
                raise KeyError(tile)
            self._known[tile] = self._straight(tile) or next(self._search(tile))[1]
        return self._known[tile]

    def items(self) -> ItemsView[Tile, Route]:
        self._survey()
        return super().items()

    def values(self) -> ValuesView[Route]:
        self._survey()
        return super().values()

    def _survey(self) -> None:
        """One search for all the tiles costs far less than one for each."""
        if len(self._known) < len(self):
            for tile, route in self._search(None):
                if tile != self._start:
                    self._known.setdefault(tile, route)

    def _straight(self, goal: Tile) -> Route | None:
        """The way that he would take over empty sand, if nothing spoils it."""
        path = _beeline(self._grid.calm, self._start, goal)
        if not path or not self._fighters.isdisjoint(path) or not self._grid.hazards.isdisjoint(path):
            return None
        if any(self._start not in tiles and not tiles.isdisjoint(path[:-1]) for _, tiles in self._threats):
            return None
        return Route(path, len(path), 0, frozenset(provoked(self._threats, self._start)))

    def _search(self, goal: Tile | None) -> Iterator[tuple[Tile, Route]]:
        """Routes from best to worst, to the goal if there is one and else to everywhere.

        The safest way to a tile may leave too little AP for the next, so a tile keeps every route that
        no other beats on all counts. Fewest diagonals breaks ties, so that a path looks straight.
        """
        kept: dict[Tile, list[tuple[_Way, int, frozenset[int]]]] = {}
        frontier: list[_Lead] = [(0, 0, 0, 0, (), 0, 0, frozenset())]
        calm, dangerous = self._grid.calm, self._grid.hazards
        while frontier:
            _, hazards, _, _, path, spent, diagonals, provokes = heappop(frontier)
            at, way = path[-1] if path else self._start, (spent, diagonals, path)
            if at in kept and _beaten(kept[at], way, hazards, provokes):
                continue
            kept.setdefault(at, []).append((way, hazards, provokes))
            if goal is None or at == goal:
                yield at, Route(path, spent, hazards, provokes)
            provokes = provokes.union(provoked(self._threats, at))
            for to, cost, diagonal, least_ap, least_diagonals in _onward(calm, at, goal):
                if spent + least_ap > self._ap or to in self._fighters:
                    continue
                way, hazard = (spent + cost, diagonals + diagonal, (*path, to)), to in dangerous
                if to not in kept or not _beaten(kept[to], way, hazards + hazard, provokes):
                    rank = len(provokes), hazards + hazard, spent + least_ap, diagonals + least_diagonals
                    heappush(frontier, (*rank, way[2], way[0], way[1], provokes))


routes = lru_cache(maxsize=64)(Routes)


def _beaten(
    others: list[tuple[_Way, int, frozenset[int]]], way: _Way, hazards: int, provokes: frozenset[int]
) -> bool:
    for other, burns, met in others:  # noqa: SIM110 - a generator would double the cost of a search
        if other <= way and burns <= hazards and met <= provokes:
            return True
    return False


@lru_cache(maxsize=16384)
def _onward(grid: Grid, at: Tile, goal: Tile | None) -> tuple[tuple[Tile, int, bool, int, int], ...]:
    """Each step, with the least AP and diagonals that could take him by it to the goal."""
    found = []
    for step in steps_from(grid, at):
        across, down = (abs(goal[0] - step.to[0]), abs(goal[1] - step.to[1])) if goal else (0, 0)
        found.append((*step, step.ap + max(across, down), step.diagonal + min(across, down)))
    return tuple(found)


@lru_cache(maxsize=16384)
def _beeline(grid: Grid, start: Tile, goal: Tile) -> tuple[Tile, ...] | None:
    """The path that a search would find first, if it is as short as can be and all on plain floor."""
    if start == goal:
        return ()
    across, down = abs(goal[0] - start[0]), abs(goal[1] - start[1])
    least = max(across, down), min(across, down)
    for to, _, diagonal in sorted(steps_from(grid, start)):
        across, down = abs(goal[0] - to[0]), abs(goal[1] - to[1])
        direct = (1 + max(across, down), diagonal + min(across, down)) == least
        if direct and grid[to] is Terrain.FLOOR and (rest := _beeline(grid, to, goal)) is not None:
            return to, *rest
    return None


def routes_via(
    grid: Grid, start: Tile, ap: int, fighters: frozenset[Tile], threats: Threats, via: tuple[Tile, ...]
) -> Mapping[Tile, Route]:
    """The same, through each waypoint in turn. Empty if he cannot reach one of them."""
    found: Mapping[Tile, Route] = routes(grid, start, ap, fighters, threats)
    for waypoint in via:
        if waypoint not in found:
            return {}
        so_far = found[waypoint]
        unprovoked = tuple(threat for threat in threats if threat[0] not in so_far.provokes)
        onward = routes(grid, waypoint, ap - so_far.ap, fighters, unprovoked)
        found = {waypoint: so_far} | {tile: _joined(so_far, leg) for tile, leg in onward.items()}
    return found


def _joined(first: Route, then: Route) -> Route:
    return Route(
        first.path + then.path,
        first.ap + then.ap,
        first.hazards + then.hazards,
        first.provokes | then.provokes,
    )


def charge_run(
    grid: Grid, start: Tile, target: Tile, reach: int, fighters: Container[Tile], threats: Threats
) -> tuple[Tile, ...] | None:
    """Three steps onto plain floor, each a metre nearer, ending in reach: safest, then straightest."""
    best, fewest = None, len(threats) + 1
    unavoidable = len(provoked(threats, start))
    for run in _runs(grid.calm, start, target, reach):
        if any(tile in fighters for tile in run) or not grid.hazards.isdisjoint(run):
            continue
        met = len({foe for tile in (start, *run[:-1]) for foe in provoked(threats, tile)})
        if met == unavoidable:
            return run
        if met < fewest:
            best, fewest = run, met
    return best


@lru_cache(maxsize=8192)
def _runs(grid: Grid, start: Tile, target: Tile, reach: int) -> list[tuple[Tile, ...]]:
    """Every run that the ground allows, straightest first."""
    metres = distance(start, target)
    if not 1 <= metres - CHARGE_METRES <= reach:
        return []
    paths: list[tuple[Tile, ...]] = [(start,)]
    for gained in range(1, CHARGE_METRES + 1):
        paths = [(*path, to) for path in paths for to in _gains(grid, path[-1], target, metres - gained)]
    across, down = target[0] - start[0], target[1] - start[1]

    def swerve(run: tuple[Tile, ...]) -> int:
        return sum([abs((x - start[0]) * down - (y - start[1]) * across) for x, y in run])

    return sorted((path[1:] for path in paths if target in within_reach(grid, path[-1], reach)), key=swerve)


@lru_cache(maxsize=8192)
def _gains(grid: Grid, at: Tile, target: Tile, metres: int) -> list[Tile]:
    onto = (step.to for step in steps_from(grid, at))
    return [to for to in onto if distance(to, target) == metres and grid[to] is Terrain.FLOOR]
