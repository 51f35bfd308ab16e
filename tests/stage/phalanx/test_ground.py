import numpy as np
import pygame
import pytest

from game.rules.phalanx.battle import Battle
from game.rules.phalanx.terrain import Terrain
from game.stage.phalanx.ground import Ground, read_field
from game.stage.phalanx.positions import in_world, of_grid
from game.stage.projection import View
from game.storage.tiled.field import read_terrain
from tests.storage.tiled.fields import FIELD, MAGENTA, field, shape, tiles


def ground(name, width=40, terrain=None):
    return Ground(read_field(name), Battle(width, ("A", "B"), (), terrain or read_terrain(name, width)))


def middle(column, row):
    return of_grid(column + 0.5, row + 0.5)


def seen(ground, column, row, scale=0.5, side=9, frames=1):
    """The pixels round the middle of that metre."""
    x, y = View(scale, 0, 0).point(*in_world(*middle(column, row)))
    picture = pygame.Surface((side, side), depth=32)
    for _ in range(frames):
        ground.draw(picture, View(scale, side // 2 - x, side // 2 - y))
    return pygame.surfarray.array3d(picture)


def is_tile(pixels):
    return np.allclose(pixels, MAGENTA, atol=6)


def is_water(pixels):
    red, _, blue = np.median(pixels, (0, 1))
    return blue > red + 20


def test_a_replays_ground_is_painted_and_named_though_its_map_has_none():
    replayed = ground("plain", 56, Terrain(20, 5, ("~" * 5,) * 5, ("00000",) * 4 + ("00004",)))
    assert [column for column in range(18, 27) if is_water(seen(replayed, column, 7))] == [20, 21, 22, 23, 24]
    assert [row for row in range(3, 12) if is_water(seen(replayed, 22, row))] == [5, 6, 7, 8, 9]
    tips = [replayed.tip(middle(*it)) for it in ((19, 6), (20, 6), (24, 9), (-500, 0))]
    assert [it and (it.title, "level 4" in it.text) for it in tips] == [
        None,
        ("A stream", False),
        ("A stream", True),
        None,
    ]


@pytest.mark.parametrize(("width", "column"), [(30, 27), (80, 77)])
def test_a_maps_own_tile_is_drawn_where_the_rules_have_its_ground(tmp_path, width, column):
    name = field(tmp_path, FIELD, tiles({(26, 32)}, ground="stream"))
    assert read_terrain(name, width).kind(column, -7) == "~"
    for at, drawn in ((column, -7), True), ((column + 1, -7), False), ((column, -6), False):
        assert is_tile(seen(ground(name, width), *at, scale=1)) == drawn


@pytest.mark.parametrize(
    ("marks", "repeated"), [("", True), (shape(1, 1, 1, 1, level=1), False)], ids=range(2)
)
def test_only_a_map_with_no_marks_is_repeated(tmp_path, marks, repeated):
    name = field(tmp_path, tiles({(x, y) for x in range(40) for y in range(40)}), marks)
    assert is_tile(seen(ground(name), -300, 200)) == repeated


def test_after_a_zoom_the_picture_sharpens_into_the_one_that_a_first_frame_shows():
    zoomed = ground("delium", 64)
    seen(zoomed, 9, 0, scale=0.11, side=360)
    rough, settled = (seen(zoomed, 9, 0, 0.72, 360, frames) for frames in (1, 12))
    assert (rough != settled).any()
    assert (settled == seen(ground("delium", 64), 9, 0, 0.72, 360)).all()
