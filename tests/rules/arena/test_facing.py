"""When a man turns, and what a blow from his side or his rear gains."""

import pytest

from game.grid.facing import Arc
from game.rules.arena.attacks import Attack, Push
from game.rules.arena.blow import FLANK_DAMAGE, FLANK_TO_HIT
from game.rules.arena.events import Turned
from game.rules.arena.footwork import Move
from game.rules.arena.terms import Fate
from game.rules.arena.traits.reactions import FreeAttack
from game.rules.arena.turns import EndTurn
from tests.sketch import HIT, MISS, NO_WOUND, A, C, b, blows, bout, man, play, told, weighed

EAST, SOUTH, WEST, NORTH = (1, 0), (0, 1), (-1, 0), (0, -1)
SWORD = Attack(b, "sword")


def meeting(facing):
    """A is to the west of b, and clumsy enough that no chance meets its limit."""
    return bout("Ab.", A=man("sword", DEX=1), b=man("scutum", DEX=5)).with_fighter(b, facing=facing)


def test_each_man_begins_facing_his_nearest_foe():
    assert [it.facing for it in bout("A..b\n...C").fighters] == [EAST, SOUTH, NORTH]


@pytest.mark.parametrize(("facing", "arc"), [(NORTH, Arc.SIDE), (EAST, Arc.REAR), ((1, 1), Arc.REAR)])
def test_a_flank_is_easier_to_hit_passes_the_shield_and_hurts_more(facing, arc):
    blow = weighed(meeting(facing), SWORD)
    assert (blow.arc, blow.chance) == (arc, 65 + FLANK_TO_HIT[arc])
    assert play(meeting(facing), SWORD, HIT, 4, NO_WOUND).fighters[b].health == 25 - 4 - FLANK_DAMAGE


@pytest.mark.parametrize("facing", [WEST, (-1, 1), None])
def test_his_front_gives_nothing(facing):
    blow = weighed(meeting(facing), SWORD)
    assert (blow.arc, blow.chance, blow.force.bonus) == (Arc.FRONT, 65 - 15, 0)


@pytest.mark.parametrize("faces", [(MISS,), (HIT, 4, NO_WOUND)])
def test_he_turns_to_whoever_strikes_him_so_only_one_blow_finds_his_flank(faces):
    then = play(meeting(EAST), SWORD, *faces)
    assert (then.fighters[b].facing, weighed(then, SWORD).arc) == (WEST, Arc.FRONT)


def test_a_missile_finds_a_flank_too():
    now = bout("A...b", A=man("javelin")).with_fighter(b, facing=EAST)
    assert weighed(now, Attack(b, "javelin")).force.bonus == FLANK_DAMAGE


def test_a_push_from_behind_is_easier_but_goes_no_further():
    front, rear = (weighed(meeting(it), Push(b)) for it in (WEST, EAST))
    assert (rear.chance - front.chance, rear.force) == (FLANK_TO_HIT[Arc.REAR], front.force)


def test_a_free_attack_does_not_turn_the_man_who_makes_it_so_he_can_be_walked_round():
    then = play(bout("...\nAb.", A=man("sword")), Move((1, 0)), MISS)
    assert (then.fighters[b].facing, weighed(then, SWORD).arc) == (WEST, Arc.SIDE)


def test_a_free_attack_is_always_from_the_front():
    (blow,) = blows(told(bout(".Ab").with_fighter(A, facing=WEST), Move((0, 0)), MISS))
    assert (blow.arc, blow.force.bonus) == (Arc.FRONT, FreeAttack.bonus)


def test_he_turns_to_the_man_whom_he_strikes():
    now = bout("bAc")
    assert [play(now, Attack(who, "unarmed"), MISS).actor.facing for who in (b, C)] == [WEST, EAST]


def test_as_his_turn_ends_he_turns_to_the_nearest_foe_who_is_fighting():
    now = bout("b.A...c").with_fighter(A, facing=NORTH)
    assert play(now, EndTurn()).fighters[A].facing == WEST
    assert play(now.with_fighter(b, fate=Fate.DOWN), EndTurn()).fighters[A].facing == EAST


@pytest.mark.parametrize("facing", [EAST, WEST])
def test_of_two_foes_as_near_he_keeps_to_the_one_whom_he_faces(facing):
    events = told(bout("bAc").with_fighter(A, facing=facing), EndTurn())
    assert not any(isinstance(it, Turned) for it in events)
