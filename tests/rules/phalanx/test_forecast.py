from statistics import mean

import pytest

from game.rules.dice import SeededDice
from game.rules.phalanx.forecast import forecast
from game.rules.phalanx.orders import FIGHT, HOLD, SHOVE, WHEEL
from game.rules.phalanx.terms import Face, Feat
from tests.rules.phalanx.field import field, fought

BATTLE = field(
    "AAAAAA....BBBBBBBBB\n" * 8 + "aaaaaaaaaa......bbb\n" * 8, A={"cohesion": 1}, a={"cohesion": 1}
)


@pytest.mark.parametrize("order", [FIGHT, SHOVE, HOLD, WHEEL])
def test_a_forecast_agrees_with_the_round_played_man_by_man(order):
    orders = order, HOLD, FIGHT, HOLD
    foreseen = forecast(BATTLE, 0, dict(enumerate(orders)))
    played = [fought(BATTLE, *orders, dice=SeededDice(seed)) for seed in range(250)]
    spent = [{it.contingent for it in scene.events if getattr(it, "spent", False)} for scene in played]
    assert foreseen.breaks == pytest.approx(mean(0 in it for it in spent), abs=0.09)
    assert foreseen.routs == pytest.approx(mean(2 in it for it in spent), abs=0.09)
    assert foreseen.drives == pytest.approx(
        mean(it.battle.contingents[0].ground > 0 for it in played), abs=0.09
    )


def test_a_forecast_names_the_flank_that_a_wheel_would_reach_and_its_roll():
    foreseen = forecast(BATTLE, 0, {0: WHEEL})
    assert foreseen.meets == ((2, Face.FLANK, pytest.approx(4 / 6, abs=0.06)),)
    assert (Feat.WHEEL, 4) in foreseen.feats


def test_each_of_two_foes_has_a_fate_of_his_own():
    battle = field("AAAABBBB\n" * 4 + "aaaaaaaa\n" * 4, A={"cohesion": 1})
    _, wavering, holding = forecast(battle, 0, {0: SHOVE, 1: FIGHT, 2: HOLD}).fates
    assert (wavering.driven, holding.driven) == pytest.approx((26 / 36, 6 / 36), abs=0.07)
    assert (wavering.breaks > 0.7, holding.breaks) == (True, 0)
