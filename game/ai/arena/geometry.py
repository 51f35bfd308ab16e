"""How one tile lies to another."""

from functools import cache
from itertools import product

from msgspec import Struct

from game.grid.facing import Arc, Direction, arc, bearing
from game.grid.movement import steps_from
from game.grid.push import slide
from game.grid.sight import has_cover, in_sight
from game.grid.terrain import STEPS, Grid, Terrain, Tile, distance
from game.grid.walks import NO_WAY, walk
from game.rules.arena.shoves import SLAM_DAMAGE, slam_cause

USUAL_PUSH = 4
NEAR = 2
FLANKING_RANGE = 7
FURTHEST_ANGLE = 5


class Geometry(Struct, frozen=True, gc=False):
    metres: int
    on_foot: int
    seen: bool
    cover: bool

    def steps_to(self, reach: int) -> int:
        return 0 if self.seen and self.metres <= reach else max(1, self.on_foot - reach)


def geometry(grid: Grid, start: Tile, end: Tile) -> Geometry:
    seen = in_sight(grid, start, end)
    cover = seen and has_cover(grid, start, end, ())
    return Geometry(distance(start, end), walk(grid, end, start), seen, cover)


class Behind(Struct, frozen=True, gc=False):
    """What lies behind a man, as a foe near him sees it."""

    driven: int = 0
    """The damage that the ground does if he is driven back, and below if he is pushed."""
    pushed: int = 0
    marked: bool = False


def behind(grid: Grid, marked: tuple[Tile, ...], foe: Tile, at: Tile) -> Behind:
    if distance(foe, at) > NEAR:
        return Behind()
    path, stopped_by = slide(grid, at, bearing(foe, at), USUAL_PUSH, ())
    into = stopped_by or (path[-1] if grid[path[-1]] is Terrain.HAZARD else None)
    damage = SLAM_DAMAGE[slam_cause(grid, into)] if into else 0
    metres = distance(at, into) if into else 0
    # Not every push goes so far.
    return Behind(
        damage * (metres == 1), damage // (1 + (metres == USUAL_PUSH)), bool(path) and path[0] in marked
    )


class Angle(Struct, frozen=True, gc=False):
    """Another tile beside a foe, from which the ground behind him would hurt him."""

    steps: int = 0
    driven: int = 0
    pushed: int = 0
    flank: bool = False


def dangerous_angles(grid: Grid, foe: Tile, facing: Direction | None) -> list[tuple[Tile, Behind, bool]]:
    """Each with whether it is on his flank."""
    found = []
    for tile, _, _ in steps_from(grid, foe):
        if grid[tile] is Terrain.FLOOR and (back := behind(grid, (), tile, foe)).pushed:
            found.append((tile, back, arc(foe, facing, tile) is not Arc.FRONT))
    return found


def best_angle(angles: list[tuple[Tile, Behind, bool]], start: Tile) -> Angle:
    best, most = Angle(), -NO_WAY
    for tile, back, flank in angles:
        steps = distance(start, tile)
        if 0 < steps <= FURTHEST_ANGLE and (worth := back.driven + back.pushed + 2 * (flank - steps)) > most:
            best, most = Angle(steps, back.driven, back.pushed, flank), worth
    return best


def danger_about(grid: Grid, at: Tile) -> float:
    """The share of the eight ways that he could be driven which would hurt him."""
    return sum([grid[at[0] + x, at[1] + y] not in (Terrain.FLOOR, Terrain.ROUGH) for x, y in STEPS]) / len(
        STEPS
    )


def steps_to_flank(
    grid: Grid, start: Tile, foe: Tile, facing: Direction | None, reach: int, threat: int
) -> tuple[int, int]:
    """The fewest, and the fewest that provoke nothing. Only the tile that he ends on is checked."""
    if facing is None or distance(start, foe) > FLANKING_RANGE:
        return NO_WAY, NO_WAY
    fewest = safe = NO_WAY
    for (x, y), steps, safely in _flanks((start[0] - foe[0], start[1] - foe[1]), facing, reach, threat):
        if (steps < fewest or safely < safe) and (not steps or grid[foe[0] + x, foe[1] + y] is Terrain.FLOOR):
            fewest, safe = min(fewest, steps), min(safe, safely)
    return fewest, safe


@cache
def _flanks(start: Tile, facing: Direction, reach: int, threat: int) -> list[tuple[Tile, int, int]]:
    """The nearest few tiles on the flanks of a foe at the origin, with both counts of steps."""
    found = []
    for x, y in product(range(-reach, reach + 1), repeat=2):
        if (x or y) and arc((0, 0), facing, (x, y)) is not Arc.FRONT:
            outside = [
                (x + east, y + south) for east, south in STEPS if max(abs(x + east), abs(y + south)) > threat
            ]
            ways = [distance(start, it) + 1 for it in outside if distance(start, (0, 0)) > threat]
            steps = distance(start, (x, y))
            found.append(((x, y), steps, min(ways, default=NO_WAY) if steps else 0))
    return sorted(found, key=lambda it: it[1:])[:6]
