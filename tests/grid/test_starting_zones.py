import pytest

from game.grid.starting_zones import starting_zones
from game.grid.terrain import distance
from game.storage.tiled.layout import read_layout, shipped_maps
from tests.sketch import drawn


def zones(picture):
    grid, at = drawn(picture)
    return starting_zones(grid, [at[it] for it in at if it.isupper()], [at[it] for it in at if it.islower()])


def test_a_zone_runs_three_steps_back_and_none_forward():
    assert zones("....A...a..") == ({(x, 0) for x in (1, 2, 3, 4)}, {(x, 0) for x in (8, 9, 10)})


def test_a_zone_has_no_hazard_and_nothing_behind_a_wall():
    assert zones(".#^A...a")[0] == {(3, 0)}


def test_a_tile_further_off_that_has_a_shorter_way_round_is_left_out():
    red, _ = zones("""
        .....
        ..#..
        ..#..
        .A#a.
        """)
    assert (0, 3) in red
    assert (0, 2) not in red


def test_two_sides_cannot_both_edge_round_towards_each_other():
    red, blue = zones("\n".join(["A......", *["......."] * 5, "......a"]))
    assert min(distance(one, two) for one in red for two in blue) == 6


@pytest.mark.parametrize("arena", shipped_maps())
@pytest.mark.parametrize("men", [2, 4])
def test_every_arena_gives_a_choice_and_the_same_to_both(arena, men):
    layout = read_layout(shipped_maps()[arena])
    ones, twos = (spawns[:men] for spawns in layout.spawns)
    red, blue = starting_zones(layout.grid, ones, twos)
    assert red > set(ones)
    assert blue > set(twos)
    assert len(red) == len(blue)
