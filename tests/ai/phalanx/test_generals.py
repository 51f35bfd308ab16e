import pickle
from collections import Counter

import pytest
from game.ai.phalanx.orders import mixtures

from game.ai.phalanx.generals import LEVELS, WHIMS, choose_muster, choose_orders
from game.rules.phalanx.muster import refusal
from game.rules.phalanx.terms import Order
from tests.rules.phalanx.field import block, field
from tools.balance.random_battles import random_scenario

FIGHT, HOLD, SHOVE, WHEEL = Order


def lines(files=12, habit=(), **state):
    return field(block(1, files=files, depth=8), block(2, files=12, depth=8, orders=habit), **state)


def likeliest(battle):
    mixture = mixtures(battle, 1, WHIMS["veteran"])[0]
    return list(Order)[mixture.index(max(mixture))]


@pytest.mark.parametrize("level", LEVELS)
def test_every_muster_is_legal(level):
    for seed in range(25):
        battle = random_scenario(seed).setup(seed).battle
        for side in (1, 2):
            assert refusal(battle, side, choose_muster(level, battle, side, seed)) is None


@pytest.mark.parametrize("level", LEVELS)
def test_orders_are_the_same_in_another_process(level):
    call = choose_orders, level, lines(), 2, 5
    choose, *arguments = pickle.loads(pickle.dumps(call))
    assert choose(*arguments) == choose_orders(*call[1:])


def test_between_equal_lines_no_order_can_be_counted_on():
    given = Counter(choose_orders("veteran", lines(), 1, seed)[0] for seed in range(200))
    assert set(given) == {FIGHT, HOLD, SHOVE}
    assert 20 <= min(given.values()) <= max(given.values()) <= 130


@pytest.mark.parametrize(("habit", "answer"), [(FIGHT, SHOVE), (SHOVE, HOLD), (HOLD, FIGHT)])
def test_a_fixed_order_meets_its_answer(habit, answer):
    assert likeliest(lines(habit=(habit,) * 9, round=9)) is answer


def test_an_overlap_wheels_before_the_status():
    assert likeliest(lines(files=18, round=4)) is WHEEL


def test_a_contingent_with_no_enemy_wheels():
    assert choose_orders("veteran", field(block(1, files=3), block(2, 9)), 1, 0) == (WHEEL,)
