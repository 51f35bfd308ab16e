"""Moving a man against his will, and what the ground then does to him."""

from game.grid.facing import bearing
from game.grid.movement import can_step
from game.grid.push import slide
from game.grid.terrain import Fixture, Grid, Terrain, Tile, distance
from game.rules.arena import crowd
from game.rules.arena.action import Scene, rooted
from game.rules.arena.events import Pushed, Slammed, Staggered, Stepped
from game.rules.arena.terms import Cause
from game.rules.arena.wounds import fall, hurt, release

SLAM_DAMAGE = {Cause.WALL: 2, Cause.HAZARD: 5}
"""To a man who is sent into each. Nothing reduces it, and he falls."""


def slam_cause(grid: Grid, into: Tile) -> Cause:
    """A fighter in the way counts as a wall, and a brazier as a hazard."""
    burns = grid[into] is Terrain.HAZARD or grid.fixture(into) is Fixture.BRAZIER
    return Cause.HAZARD if burns else Cause.WALL


def slam(scene: Scene, who: int, into: Tile, by: int | None) -> None:
    cause = Cause.WALL if into in scene.bout.blocked(but=who) else slam_cause(scene.bout.grid, into)
    scene.tell(Slammed(who, into))
    fall(scene, who)
    hurt(scene, who, SLAM_DAMAGE[cause], cause)
    if by is not None:
        crowd.add_favour(scene, by, crowd.FEAT)


def stagger(scene: Scene, who: int) -> None:
    if not scene[who].staggered:
        scene.tell(Staggered(who))


def shove(scene: Scene, who: int, metres: int, driven: bool = False) -> None:
    """Straight away from the actor."""
    bout, at = scene.bout, scene[who].at
    path, stopped_by = slide(bout.grid, at, bearing(bout.actor.at, at), metres, bout.blocked())
    if path:
        release(scene, who)
    scene.tell(Pushed(who, path, stopped_by is not None, driven))
    if stopped_by or bout.grid[path[-1]] is Terrain.HAZARD:
        slam(scene, who, stopped_by or path[-1], scene.me)


def drive(scene: Scene, who: int, reach: int) -> None:
    """After a bold hit. The actor follows to stay in reach, if that step is plain and provokes nobody."""
    stagger(scene, who)
    if scene[who].stats.rooted:
        return
    start = scene.bout.actor.at
    across, down = bearing(start, scene[who].at)
    shove(scene, who, 1, driven=True)
    bout, onward = scene.bout, (start[0] + across, start[1] + down)
    if (
        scene[who].fighting
        and distance(start, scene[who].at) > reach
        and not rooted(bout)
        and bout.grid[onward] is Terrain.FLOOR
        and onward not in bout.blocked()
        and can_step(bout.grid, start, onward)
        and not any(start in tiles for _, tiles in bout.threats)
    ):
        scene.tell(Stepped(scene.me, onward))
