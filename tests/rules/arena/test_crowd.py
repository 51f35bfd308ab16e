import pytest

from game.rules.arena.attacks import Attack, Push
from game.rules.arena.crowd import mercy
from game.rules.arena.footwork import Move
from game.rules.arena.grapple import Gouge, Throw
from game.rules.arena.terms import Fate, Part, Style
from game.rules.arena.traits.reactions import FreeAttack
from game.rules.arena.turns import EndTurn, Yield
from tests.sketch import HIT, MISS, NO_WOUND, A, C, b, bout, holding, man, play


def earned(now, action, *faces):
    return play(now, action, *faces).fighters[A].favour


@pytest.mark.parametrize(("weapon", "favour"), [("axe", 5), ("sword", 7)])
def test_each_point_of_damage_earns_1_and_a_sword_half_as_much_again(weapon, favour):
    assert earned(bout("Ab", A=man(weapon)), Attack(b, weapon), HIT, 5, NO_WOUND) == favour


def test_a_wound_earns_2():
    assert earned(bout("Ab"), Attack(b, "unarmed", Style.TARGETED, Part.HEAD), HIT, 1) == 1 + 2


def test_a_charge_earns_2_if_it_does_damage():
    charge = Attack(b, "unarmed", Style.CHARGE)
    assert earned(bout("A...b."), charge, HIT, 1, NO_WOUND) == 1 + 2
    assert earned(bout("A...b.", b=man(armour=1)), charge, HIT, 1) == 0


def test_a_push_earns_2_if_it_ends_in_a_slam():
    assert earned(bout("Ab^"), Push(b), HIT, 1) == earned(bout("Ab#"), Push(b), HIT, 1) == 2
    assert earned(bout("Ab."), Push(b), HIT, 1) == 0


def test_work_from_a_hold_earns_like_a_blow():
    now = holding(bout("Ab"), A, b)
    assert (earned(now, Throw()), earned(now, Gouge(), 1)) == (Throw.damage, Gouge.damage + 2)


def test_a_free_attack_earns_for_the_man_who_makes_it():
    then = play(bout(".Ab"), Move((0, 0)), HIT, 2, NO_WOUND)
    assert [it.favour for it in then.fighters] == [0, 2 + FreeAttack.bonus]


def test_the_lash_loses_2():
    assert earned(bout("A.b"), EndTurn()) == -2


def test_hitting_a_prone_man_loses_1():
    now, punch = bout("Ab").with_fighter(b, prone=True), Attack(b, "unarmed")
    assert earned(now, punch, HIT, 2, NO_WOUND) == 2 - 1
    assert earned(now, punch, MISS) == 0


def test_the_blow_that_fells_a_man_loses_nothing():
    assert earned(bout("Ab"), Attack(b, "unarmed", Style.TARGETED, Part.GROIN), HIT, 1) == 1 + 2


@pytest.mark.parametrize(
    ("favour", "if_yielded", "if_down"), [(0, 60, 25), (10, 80, 45), (40, 95, 95), (-15, 30, 5)]
)
def test_favour_sets_the_chance_of_mercy(favour, if_yielded, if_down):
    beaten = bout("Ab").with_fighter(A, favour=favour).actor
    assert (mercy(beaten, Fate.YIELDED), mercy(beaten, Fate.DOWN)) == (if_yielded, if_down)


@pytest.mark.parametrize(
    ("faces", "spared"), [((60, 26), [True, None, False]), ((61, 25), [False, None, True])]
)
def test_every_beaten_man_is_judged_when_the_bout_ends(faces, spared):
    then = play(bout("AbC").with_fighter(C, fate=Fate.DOWN), Yield(), *faces)
    assert [it.spared for it in then.fighters] == spared
