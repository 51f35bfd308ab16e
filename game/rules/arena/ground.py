"""Ground that changes: trapdoors and fire. Each change is marked a round ahead, and rolls no die."""

from functools import lru_cache

from game.grid.terrain import STEPS, Fixture, Grid, Terrain, Tile
from game.rules.arena.action import Scene
from game.rules.arena.events import GroundChanged, Marked
from game.rules.arena.shoves import slam
from game.rules.arena.terms import Cause
from game.rules.arena.wounds import HAZARD_DAMAGE, hurt


def shift_ground(scene: Scene) -> None:
    """Between rounds: open trapdoors shut, marked tiles turn dangerous, and the next are marked."""
    bout = scene.bout
    if not bout.grid.fixtures:
        return
    if changes := due_changes(bout.grid, bout.marked):
        scene.tell(GroundChanged(changes))
    for who, man in enumerate(bout.fighters):
        if man.fighting and man.at in bout.marked:
            slam(scene, who, man.at, by=None)
    men = tuple([man.at for man in scene.bout.fighters if man.fighting])
    if (marks := _marks(scene.bout.grid, men)) or bout.marked:
        scene.tell(Marked(marks))


def burn(scene: Scene) -> None:
    """The actor, if he ends his turn in fire."""
    man, grid = scene.bout.actor, scene.bout.grid
    if man.fighting and man.at in grid.fixtures.get(Fixture.FIRE, ()):
        hurt(scene, scene.me, HAZARD_DAMAGE, Cause.HAZARD)


@lru_cache(maxsize=64)
def due_changes(grid: Grid, marked: tuple[Tile, ...]) -> tuple[tuple[Tile, Fixture], ...]:
    """What each tile will be once this round is over."""
    shutting = ((tile, Fixture.TRAPDOOR) for tile in grid.fixtures.get(Fixture.OPEN_TRAPDOOR, ()))
    springing = (
        (tile, Fixture.OPEN_TRAPDOOR if grid.fixture(tile) is Fixture.TRAPDOOR else Fixture.FIRE)
        for tile in marked
    )
    return *shutting, *springing


@lru_cache(maxsize=1024)
def _marks(grid: Grid, men: tuple[Tile, ...]) -> tuple[Tile, ...]:
    """For each man, the nearest shut trapdoor and the nearest tile that the fire can spread to."""

    def nearness(tile: Tile, man: Tile) -> tuple[int, int, Tile]:
        return _squared(tile, man), sum([_squared(tile, other) for other in men]), tile

    choices = grid.fixtures.get(Fixture.TRAPDOOR), _kindling(grid)
    nearest = {min([nearness(tile, man) for tile in tiles])[-1] for tiles in choices if tiles for man in men}
    return tuple(sorted(nearest))


@lru_cache(maxsize=16)
def _kindling(grid: Grid) -> list[Tile]:
    beside = {(x + east, y + south) for x, y in grid.fixtures.get(Fixture.FIRE, ()) for east, south in STEPS}
    return [tile for tile in beside if grid[tile] is Terrain.FLOOR and not grid.fixture(tile)]


def _squared(a: Tile, b: Tile) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2
