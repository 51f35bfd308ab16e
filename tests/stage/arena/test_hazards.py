"""The changing ground and the men's rings, as the stage draws them."""

import pygame
import pytest
from msgspec.structs import replace

from game.engine.theme import livery
from game.grid.facing import DIRECTIONS, Arc, arc
from game.grid.terrain import Fixture, Grid, with_fixtures
from game.rules.arena.events import GroundChanged, Marked
from game.rules.arena.match import Match
from game.screens.common.replay_maps import arena_of
from game.stage.arena.side_rings import ring
from game.stage.arena.stage import Stage, backdrop_for
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH
from game.stage.scenery.backdrop import Backdrop
from game.storage.replays.replay import of_bout
from game.storage.tiled.layout import read_layout, shipped_maps
from game.storage.tiled.scenery import default_scenery
from tests.sketch import bout, setup

AMBER = 255, 206, 56
DOOR, BY_THE_FIRE = (3, 2), (7, 2)
START = bout("""
    A........b
    ..........
    ..._....*.
    ..........
""")
SPRUNG = GroundChanged(((DOOR, Fixture.OPEN_TRAPDOOR), (BY_THE_FIRE, Fixture.FIRE))).apply(START)


def staged(pilot, now, arena=None):
    return Stage(now, backdrop_for(now.grid, arena), pilot.app.sprites)


def seen(stage, tile, at=None):
    """One tile of the picture, at a moment on the stage's clock."""
    stage.seconds = stage.seconds if at is None else at
    stage.draw(picture := pygame.Surface((1280, 720)), 1, 1)
    return picture.subsurface(stage.camera.view(1).point(*tile), (TILE_WIDTH, TILE_HEIGHT))


def pixels(stage, tile, at=None):
    return pygame.image.tobytes(seen(stage, tile, at), "RGB")


def amber(image):
    return pygame.mask.from_threshold(image, AMBER, (2, 2, 2)).count()


@pytest.mark.parametrize("tile", [DOOR, BY_THE_FIRE])
def test_a_marked_tile_warns_even_from_under_a_man_and_behind_another(pilot, tile):
    crowded = START.with_fighter(0, at=tile).with_fighter(1, at=(tile[0], tile[1] + 1))
    stage = staged(pilot, crowded)
    stage.step()
    plain = seen(stage, tile)
    stage.cut_to(Marked((tile,)).apply(crowded))
    assert amber(seen(stage, tile)) > amber(plain) + 30


def test_a_flame_fades_only_where_it_would_hide_a_man(pilot):
    stage = staged(pilot, START)

    def alphas(man):
        return {it.image.get_alpha() for it in stage._hazards.props(stage.camera.view(1), 0, [man])}

    assert alphas((8.5, 3.5)) == {255}
    assert max(alphas((8.5, 2.5)) | alphas((8.5, 1.5))) < 128


@pytest.mark.parametrize("tile", [DOOR, BY_THE_FIRE])
def test_a_change_is_animated_but_a_seek_shows_it_at_once(pilot, tile):
    stage = staged(pilot, START)
    before = pixels(stage, tile, 0)
    stage.show(SPRUNG)
    stage.effects.clear()
    beginning, settled = pixels(stage, tile, 0), pixels(stage, tile, 4)
    stage.reset(START)
    assert pixels(stage, tile, 0) == before
    stage.reset(SPRUNG)
    assert pixels(stage, tile, 0) == settled
    assert settled not in (before, beginning)


def test_fire_lights_a_dark_map_until_a_seek_puts_it_out(pilot):
    stage = Stage(START, Backdrop(replace(default_scenery(START.grid), darkness=1)), pilot.app.sprites)

    def redness():
        return pygame.transform.average_color(seen(stage, (6, 2)))[0]

    dark = redness()
    stage.cut_to(SPRUNG)
    assert redness() > dark + 30
    stage.cut_to(START)
    assert redness() == dark


def test_a_maps_trapdoors_are_drawn_only_if_the_bout_has_them(pilot):
    arena = shipped_maps()["colosseum"]
    grid = read_layout(arena).grid
    door = grid.fixtures[Fixture.TRAPDOOR][0]
    stage = staged(pilot, replace(START, grid=grid), arena)

    def darkest():
        return pygame.surfarray.array_red(seen(stage, door)).min()

    with_door = darkest()
    stage.cut_to(replace(START, grid=before_fixtures(grid)))
    assert darkest() > with_door + 40


def before_fixtures(grid):
    return Grid(tuple(row.translate(str.maketrans("_*!", ".^=")) for row in grid.rows))


@pytest.mark.parametrize(
    ("name", "tile", "fixture", "known"),
    [
        ("colosseum", (12, 12), Fixture.OPEN_TRAPDOOR, True),
        ("colosseum", (13, 12), Fixture.TRAPDOOR, False),
        ("colosseum", (13, 12), Fixture.FIRE, False),
        ("night", (13, 11), Fixture.FIRE, True),
    ],
)
def test_a_replay_knows_its_map_from_before_its_fixtures_or_after_they_change(name, tile, fixture, known):
    arena = shipped_maps()[name]
    replay = of_bout(Match(setup("A.b"), seed=0), arena, ("human", "human"))

    def found(grid):
        return arena_of(replace(replay, setup=replace(replay.setup, grid=grid)))

    grid = read_layout(arena).grid
    assert found(before_fixtures(grid)) == arena
    assert found(with_fixtures(grid, ((tile, fixture),))) == (arena if known else None)


def heavy_ways(art):
    """The directions in which a ring is drawn beyond its thin circle."""
    middle = pygame.Vector2(art.get_rect().center)
    metre = pygame.Vector2(TILE_WIDTH, TILE_HEIGHT).elementwise()
    return {
        it for it in DIRECTIONS if art.get_at(middle + metre * pygame.Vector2(it).normalize() * 0.51).a > 200
    }


@pytest.mark.parametrize("side", [1, 2])
def test_a_ring_is_heavy_on_the_three_ways_of_his_front(side):
    for facing in DIRECTIONS:
        front = {it for it in DIRECTIONS if arc((0, 0), facing, it) is Arc.FRONT}
        assert heavy_ways(ring(livery(side), facing, False, 1)) == front


def test_a_ring_has_no_front_on_his_own_turn_or_in_an_old_replay():
    assert (
        heavy_ways(ring(livery(1), (1, 0), True, 1)) == heavy_ways(ring(livery(1), None, False, 1)) == set()
    )
