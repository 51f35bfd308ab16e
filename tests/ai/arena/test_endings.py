"""A bout that is won is not thrown away."""

from random import Random

import pytest
from msgspec.structs import replace

from game.ai.arena.hint import hint
from game.ai.arena.levels import LEVELS
from game.ai.arena.players import choose
from game.rules.arena.attacks import Attack
from game.rules.arena.footwork import Move
from game.rules.arena.guards import Taunt
from game.rules.arena.terms import Harm, Part
from game.rules.arena.turns import EndTurn, Yield
from game.rules.arena.victory import LAST_ROUND
from tests.sketch import A, C, b, bout, man, wounded
from tools.computer.endings import always_wins, random_ending, sure_win


def last_to_act(picture, **state):
    position = replace(bout(picture, A=man(STR=1), b="murmillo"), order=(b, A), **state)
    return wounded(position, A, Part.WEAPON_ARM, harm=Harm.BROKEN).with_fighter(A, health=3)


HOLDING_OUT = last_to_act("Ab", round=5, hold=5)
AHEAD_ON_FAVOUR = last_to_act("Ab", round=LAST_ROUND).with_fighter(A, favour=1)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("ap", [0, 8])
@pytest.mark.parametrize("position", [HOLDING_OUT, AHEAD_ON_FAVOUR])
def test_a_beaten_man_ends_the_turn_when_that_wins(position, ap, level):
    assert choose(level, position.with_turn(ap=ap), 0, 0) == EndTurn()
    assert hint(position.with_turn(ap=ap))[:3] == (EndTurn(), None, "victory")


@pytest.mark.parametrize("level", LEVELS)
def test_a_beaten_man_taunts_when_that_wins_him_the_crowd(level):
    position = last_to_act("Ab", round=LAST_ROUND).with_fighter(b, favour=1).with_turn(ap=1)
    assert choose(level, position, 0, 0) == Taunt()


def test_he_treads_on_spikes_if_a_taunt_from_behind_then_wins_him_the_crowd():
    picture = """
        ........
        ..b.....
        ........
        .....A..
        .....^..
    """
    position = replace(bout(picture, A="murmillo", b="murmillo"), order=(b, A), round=LAST_ROUND)
    position = position.with_fighter(A, health=7).with_fighter(b, health=6, favour=5)
    assert always_wins(position, "champion")


def test_the_same_man_yields_when_there_is_no_end_in_sight():
    assert choose("champion", last_to_act("Ab").with_turn(ap=0), 0, 0) == Yield()


@pytest.mark.parametrize("level", LEVELS)
def test_he_escapes_a_lash_that_would_lose_him_the_crowd(level):
    position = last_to_act("A....b", round=LAST_ROUND).with_fighter(A, favour=1)
    assert isinstance(choose(level, position, 0, 0), Move | Attack)
    assert always_wins(position, level)


@pytest.mark.parametrize("level", LEVELS)
def test_he_yields_if_only_that_keeps_his_team_ahead_on_favour(level):
    position = (
        replace(bout("A....bC"), order=(b, C, A), round=LAST_ROUND).with_fighter(A, favour=1).with_turn(ap=0)
    )
    assert choose(level, position, 0, 0) == Yield()
    assert hint(position).gain == "victory"


def test_no_sure_win_is_thrown_away_in_random_endings():
    chance = Random(0)
    won = [ending for _ in range(30) if sure_win(ending := random_ending(chance).with_turn(ap=3))]
    assert len(won) >= 10
    assert all(always_wins(ending, "champion") for ending in won)


def test_a_sure_win_is_not_crowded_out_by_many_that_the_dice_may_spoil():
    picture = """
        ........
        ........
        ....A...
        ........
        ...b.d..
        ........
        ........
    """
    position = bout(picture, A="hoplomachus", b="sagittarius", d="retiarius")
    position = replace(position, order=(1, 2, A), round=LAST_ROUND).with_fighter(A, health=3, bleeding=2)
    position = position.with_fighter(1, health=3, favour=1).with_fighter(2, health=8, favour=2)
    assert sure_win(position)
    assert always_wins(position, "champion")


def test_he_finds_the_tile_from_which_a_taunt_carries_over_a_wall():
    picture = """
        ..b.=..
        .....A.
        ....##.
        ......C
        ...~...
    """
    position = replace(bout(picture, first="C"), order=(A, b, C), round=LAST_ROUND)
    position = position.with_fighter(A, favour=6).with_fighter(b, favour=6).with_turn(ap=3, attacked=True)
    assert always_wins(position, "champion")
