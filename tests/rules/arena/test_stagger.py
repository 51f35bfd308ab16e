"""A bold hit staggers a man and drives him back, and the attacker follows."""

import pytest

from game.rules.arena.attacks import Attack
from game.rules.arena.footwork import Move
from game.rules.arena.shoves import SLAM_DAMAGE
from game.rules.arena.terms import Cause, Fate, Style
from game.rules.arena.turns import EndTurn
from tests.sketch import HIT, MISS, NO_WOUND, A, C, b, blows, bout, holding, man, netted, play, told

BOLD = Attack(b, "unarmed", Style.AGGRESSIVE)
FOR_1 = HIT, 1, NO_WOUND


def places(now):
    return now.fighters[A].at, now.fighters[b].at


def test_an_aggressive_hit_drives_him_a_metre_and_the_attacker_follows_free():
    now = bout("Ab..")
    then = play(now, BOLD, *FOR_1)
    assert (places(then), then.turn.ap) == (((1, 0), (2, 0)), 8 - BOLD.ap(now))
    assert then.fighters[b].staggered and not then.fighters[b].prone


def test_it_does_so_even_if_it_does_no_damage():
    victim = play(bout("Ab.", b=man(armour=3)), BOLD, HIT, 1).fighters[b]
    assert (victim.at, victim.health, victim.staggered) == ((2, 0), 25, True)


@pytest.mark.parametrize(("attack", "faces"), [(BOLD, (MISS,)), (Attack(b, "unarmed"), FOR_1)])
def test_a_miss_or_a_plain_hit_does_neither(attack, faces):
    victim = play(bout("Ab."), attack, *faces).fighters[b]
    assert (victim.at, victim.staggered) == ((1, 0), False)


@pytest.mark.parametrize(("weapon", "faces"), [("javelin", (6, NO_WOUND)), ("net", ())])
def test_nor_does_a_missile(weapon, faces):
    then = play(bout("A.b.", A=man(weapon)), Attack(b, weapon, Style.AGGRESSIVE), HIT, *faces)
    assert (then.fighters[b].at, then.fighters[b].staggered) == ((2, 0), False)


def test_a_staggered_man_makes_no_free_attack_until_his_own_turn():
    now = play(bout("Ab.."), BOLD, *FOR_1)
    assert blows(told(now, Move((0, 0)))) == []
    again = play(play(now, EndTurn()), EndTurn())
    assert len(blows(told(again, Move((0, 0)), MISS))) == 1


@pytest.mark.parametrize(("picture", "ends"), [("Ab..", ((0, 0), (2, 0))), ("A.b.", ((1, 0), (3, 0)))])
def test_a_spearman_follows_only_to_keep_his_reach(picture, ends):
    thrust = Attack(b, "spear", Style.AGGRESSIVE)
    assert places(play(bout(picture, A=man("spear")), thrust, HIT, 4, NO_WOUND)) == ends


@pytest.mark.parametrize("ground", "~^")
def test_he_does_not_follow_onto_bad_ground(ground):
    now = bout(f"A{ground}.b").with_fighter(b, at=(1, 0))
    assert places(play(now, BOLD, *FOR_1)) == ((0, 0), (2, 0))


@pytest.mark.parametrize(
    "now",
    [bout("Ab.\nc.."), bout("Ab.").with_turn(halted=True), netted(bout("Ab."), A)],
    ids=["it would provoke", "halted", "netted"],
)
def test_he_does_not_follow_if_the_step_is_not_free(now):
    assert places(play(now, BOLD, *FOR_1)) == ((0, 0), (2, 0))


@pytest.mark.parametrize(
    "now",
    [netted(bout("Ab."), b), bout("Ab.").with_fighter(b, prone=True), holding(bout("Ab.\nC.."), C, b)],
    ids=["netted", "prone", "held"],
)
def test_a_man_who_cannot_step_is_not_driven(now):
    assert places(play(now, BOLD, *FOR_1)) == ((0, 0), (1, 0))


@pytest.mark.parametrize(
    ("behind", "cause", "at"),
    [(it, Cause.WALL, 1) for it in "#=c"]
    + [("!", Cause.HAZARD, 1), *((it, Cause.HAZARD, 2) for it in "^*%")],
)
def test_driven_into_something_he_is_slammed_and_falls(behind, cause, at):
    victim = play(bout(f"Ab{behind}"), BOLD, *FOR_1).fighters[b]
    assert (victim.at, victim.health, victim.prone) == ((at, 0), 24 - SLAM_DAMAGE[cause], True)


def test_a_slam_can_end_the_bout_and_nobody_follows_a_beaten_man():
    verdict = 1
    then = play(bout("Ab^").with_fighter(b, health=2), BOLD, *FOR_1, verdict)
    assert (then.fighters[b].fate, then.winner, then.fighters[A].at) == (Fate.DOWN, 1, (0, 0))
