from collections import Counter

import pytest

from game.grid.facing import DIRECTIONS, Arc, arc, bearing


@pytest.mark.parametrize("facing", DIRECTIONS)
def test_three_tiles_are_his_front_two_his_sides_and_three_his_rear(facing):
    assert Counter(arc((0, 0), facing, it) for it in DIRECTIONS) == {Arc.FRONT: 3, Arc.SIDE: 2, Arc.REAR: 3}
    x, y = facing
    assert [arc((0, 0), facing, it) for it in ((x, y), (-y, x), (-x, -y))] == list(Arc)


def test_the_arcs_of_a_man_who_faces_east_reach_out_in_wedges():
    rows = ["".join(arc((0, 0), (1, 0), (x, y))[0] for x in range(-3, 4)) for y in (-3, -2, -1)]
    assert rows == ["rrsssff", "rrrsfff", "rrrsfff"]


def test_a_man_who_faces_no_way_has_only_a_front():
    assert {arc((0, 0), None, it) for it in DIRECTIONS} == {Arc.FRONT}


@pytest.mark.parametrize(
    ("end", "way"), [((9, 5), (1, 0)), ((7, 6), (1, 1)), ((8, 6), (1, 0)), ((5, 0), (0, -1))]
)
def test_a_bearing_is_the_nearest_of_the_eight(end, way):
    assert bearing((5, 5), end) == way
