from math import exp
from random import Random

import pytest

from tools.balance.calibration import Figures, cells, fit


def test_the_fit_finds_the_mapping_that_made_the_results():
    chance = Random(0)
    log_odds = (chance.uniform(-4, 4) for _ in range(8000))
    bouts = [Figures("", [(it, chance.random() < 1 / (1 + exp(-0.5 * it - 0.4)))]) for it in log_odds]
    assert fit(bouts) == pytest.approx((0.5, 0.4), abs=0.06)


def test_more_turns_of_the_same_bouts_do_not_narrow_the_interval():
    def bouts(turns):
        return [Figures("", [(1.0, number < 70)] * turns) for number in range(100)]

    count, _, won = cells(bouts(1), 0.5, 1)
    assert (count, won) == ("100", "70.0% ± 9.0")
    assert cells(bouts(9), 0.5, 1) == cells(bouts(1), 0.5, 1)
