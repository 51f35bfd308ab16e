import pytest

from game.rules.arena.action import Action
from game.rules.arena.appeals import Appeal
from game.rules.arena.attacks import Hostile
from game.rules.arena.grapple import FromHold
from game.rules.arena.guards import TakeGuard
from tests.sketch import CONTENT, A, b, bout
from tools.random_play import KINDS, WEIGHTS, check_bout, tally


def test_random_play_breaks_no_invariant_and_meets_every_action_and_event():
    unmet = set(KINDS)
    # Tuning moves the rare kinds from seed to seed.
    for first in range(0, 200, 10):
        if not (unmet := unmet - set(tally(CONTENT, range(first, first + 10)))):
            break
    assert not unmet


def test_random_play_knows_every_kind_of_action():
    families = Action, Hostile, FromHold, Appeal, TakeGuard
    kinds = {kind for family in families for kind in family.__subclasses__()}
    assert set(WEIGHTS) == kinds - set(families)


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [({"at": (1, 0)}, "share a tile"), ({"at": (2, 0)}, "inside a wall"), ({"holding": b}, "not mutual")],
)
def test_a_broken_bout_is_noticed(damage, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_bout(bout("Ab#").with_fighter(A, **damage))
