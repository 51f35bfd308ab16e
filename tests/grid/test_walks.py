import pytest

from game.grid.walks import HAZARD_DETOUR, NO_WAY, walk
from tests.sketch import drawn


@pytest.mark.parametrize(
    ("picture", "ap"),
    [
        ("A...........b", 12),
        ("A.~.b", 5),
        ("A.^.b", 4 + HAZARD_DETOUR),
        ("A.^.b\n.....", 4),
        ("A#b\n.#.\n...", 6),
        ("A=b", NO_WAY + 2),
    ],
)
def test_a_walk_goes_round_what_it_must_and_pays_for_the_ground(picture, ap):
    grid, at = drawn(picture)
    assert walk(grid, at["A"], at["b"]) == walk(grid, at["b"], at["A"]) == ap
