import pytest

from game.grid.facing import bearing
from game.grid.push import slide
from game.grid.terrain import STEPS, Grid
from tests.sketch import drawn


def pushed(picture, metres):
    grid, at = drawn(picture)
    return slide(grid, at["b"], bearing(at["A"], at["b"]), metres, set(at.values()))


@pytest.mark.parametrize(("x", "y"), STEPS)
def test_he_goes_in_a_straight_line(x, y):
    path, stopped_by = slide(Grid(("." * 7,) * 7), (3 + x, 3 + y), (x, y), 2, ())
    assert path == ((3 + 2 * x, 3 + 2 * y), (3 + 3 * x, 3 + 3 * y))
    assert stopped_by is None


@pytest.mark.parametrize("obstacle", "#=!Cd")
def test_a_wall_a_barrier_or_a_fighter_stops_him_short(obstacle):
    assert pushed(f"Ab.{obstacle}.", 3) == (((2, 0),), (3, 0))


def test_coming_to_rest_beside_a_wall_is_not_stopping_short():
    assert pushed("Ab..#", 2) == (((2, 0), (3, 0)), None)


def test_a_walls_corner_stops_him():
    assert pushed("A..\n.b#\n...", 1) == ((), (2, 2))


def test_a_hazard_ends_the_push():
    assert pushed("Ab^#", 3) == (((2, 0),), None)


def test_rough_does_not_slow_him():
    assert pushed("Ab~~.", 2) == (((2, 0), (3, 0)), None)
