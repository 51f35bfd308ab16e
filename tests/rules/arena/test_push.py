import pytest

from game.rules.arena.attacks import Push
from game.rules.arena.shoves import SLAM_DAMAGE
from game.rules.arena.terms import Cause, Fate, Refusal
from tests.sketch import HIT, MISS, A, C, b, bout, holding, man, play, weighed

PUSH = Push(b)


def test_a_push_is_an_aggressive_unarmed_attack_for_3_ap_that_no_shield_stops():
    now = bout("Ab.", A=man("sword", "scutum"), b=man("parma"))
    blow, then = weighed(now, PUSH), play(now, PUSH, MISS)
    assert (blow.chance, blow.force.low, blow.force.high) == (80 - 10, 1, 3)
    assert (then.turn.ap, then.actor.exposure, then.fighters[b].at) == (5, 15, (1, 0))


@pytest.mark.parametrize(
    ("constitution", "armour", "rolled", "metres"),
    [(3, 0, 1, 1), (3, 0, 3, 3), (3, 2, 1, 3), (5, 0, 2, 0), (5, 0, 1, 0), (1, 3, 1, 4)],
)
def test_he_goes_back_a_tile_a_point_unhurt_and_armour_lowers_his_defence(
    constitution, armour, rolled, metres
):
    victim = play(bout("Ab.......", b=man(CON=constitution, armour=armour)), PUSH, HIT, rolled).fighters[b]
    assert (victim.at, victim.health, victim.prone) == ((1 + metres, 0), 25, False)


@pytest.mark.parametrize("obstacle", "#=Cc")
def test_a_man_stopped_short_is_slammed_and_falls(obstacle):
    now = bout(f"Ab.{obstacle}.")
    assert not play(now, PUSH, HIT, 1).fighters[b].prone
    then = play(now, PUSH, HIT, 2)
    assert then.fighters[b].at == (2, 0)
    assert [(it.name, it.health) for it in then.fighters if it.prone] == [("b", 25 - SLAM_DAMAGE[Cause.WALL])]


def test_a_hazard_ends_the_push_with_a_slam_that_no_armour_softens():
    victim = play(bout("Ab^...", b="malleator"), PUSH, HIT, 3).fighters[b]
    assert (victim.at, victim.health, victim.prone) == ((2, 0), 25 - SLAM_DAMAGE[Cause.HAZARD], True)


def test_a_brazier_stops_him_and_burns_like_a_hazard():
    victim = play(bout("Ab!"), PUSH, HIT, 1).fighters[b]
    assert (victim.at, victim.health, victim.prone) == ((1, 0), 25 - SLAM_DAMAGE[Cause.HAZARD], True)


def test_a_man_who_stands_in_a_hazard_is_only_a_wall_to_one_pushed_into_him():
    now = bout("Ab^C").with_fighter(C, at=(2, 0))
    assert play(now, PUSH, HIT, 1).fighters[b].health == 25 - SLAM_DAMAGE[Cause.WALL]


def test_a_push_that_hits_staggers_him_even_if_it_does_not_move_him():
    now = bout("Ab.", b=man(CON=5))
    victim = play(now, PUSH, HIT, 1).fighters[b]
    assert (victim.at, victim.staggered) == ((1, 0), True)
    assert not play(now, PUSH, MISS).fighters[b].staggered


def test_a_push_into_a_hazard_can_win_the_bout():
    verdict = 1
    then = play(bout("Ab^").with_fighter(b, health=3), PUSH, HIT, 1, verdict)
    assert (then.fighters[b].fate, then.winner) == (Fate.DOWN, 1)


def test_being_pushed_provokes_nothing():
    assert play(bout("Ab...\n..C..", C=man("spear")), PUSH, HIT, 3).fighters[b].at == (4, 0)


def test_a_push_needs_1_m_and_his_feet():
    assert PUSH.refusal(bout("A.b", A=man("spear"))) is Refusal.OUT_OF_REACH
    assert PUSH.refusal(bout("Ab").with_fighter(A, prone=True)) is Refusal.PRONE


@pytest.mark.parametrize("hold", [(b, C), (C, b)])
def test_pushing_either_man_away_ends_a_hold(hold):
    then = play(holding(bout("Ab.\n.C."), *hold), PUSH, HIT, 1)
    assert not any(it.grappling for it in then.fighters)


def test_a_holder_pushed_over_lets_go_but_a_held_man_stays_held():
    assert not play(holding(bout("AbC"), b, C), PUSH, HIT, 1).fighters[b].grappling
    assert play(holding(bout("AbC"), C, b), PUSH, HIT, 1).fighters[b].grappling
