import pickle

import pytest
from msgspec.structs import replace

from game.ai.phalanx.formations import FORMATIONS
from game.ai.phalanx.generals import LEVELS, choose_muster, choose_orders
from game.rules.phalanx.muster import as_drawn_up, refusal
from game.rules.phalanx.orders import ADVANCE, FACE_ABOUT, FIGHT, HOLD, SHOVE, WHEEL
from game.rules.phalanx.terms import DOWN
from game.storage.battles import read_battle
from tests.rules.phalanx.field import field, lines
from tools.balance.random_battles import random_scenario


def test_every_muster_is_legal():
    for seed in range(12):
        battle = random_scenario(seed).setup(seed).battle
        for side in (1, 2):
            musters = [formed(battle, side) for formed in FORMATIONS.values()]
            musters += [choose_muster(level, battle, side, seed) for level in ("random", "novice")]
            assert {refusal(battle, side, it) for it in musters if it} == {None}


def test_a_general_chooses_his_own_muster_unless_history_has():
    battle = read_battle().setup(0).battle
    assert len({choose_muster("novice", battle, 2, seed) for seed in range(4)}) > 1
    for kept in replace(battle, historical=True), replace(battle, locked=True):
        assert choose_muster("champion", kept, 2, 0) == as_drawn_up(battle, 2)


@pytest.mark.parametrize("level", LEVELS)
def test_orders_are_the_same_in_another_process(level):
    call = choose_orders, level, lines(), 2, 5
    choose, *arguments = pickle.loads(pickle.dumps(call))
    assert choose(*arguments) == choose_orders(*call[1:])


def given(battle, level="champion"):
    return [choose_orders(level, battle, 1, seed)[0] for seed in range(7)]


def test_a_champion_fights_more_often_against_a_man_who_always_holds():
    def fights(habit):
        return given(lines(8, 8, 12, round=6, A={"orders": (ADVANCE,) * 3 + (habit,) * 30})).count(FIGHT)

    assert fights(HOLD) >= fights(SHOVE) + 3


@pytest.mark.parametrize(
    ("battle", "order"),
    [
        (field("AAAAAA\n" * 8 + "aaaaaaaaaaaa\n" * 8), WHEEL),
        (field("......AAAAAA\n" * 8 + "aaaaaabbbbbb\n" * 8), WHEEL),
        (field("AAAAAAAA\n" * 8 + "aaaaaaaa\n" * 8, a={"facing": DOWN}), FACE_ABOUT),
    ],
)
def test_a_veteran_turns_a_flank_and_guards_his_back(battle, order):
    assert given(battle, "veteran").count(order) >= 6
