import pytest
from msgspec.structs import replace

from game.ai.series import decided, paired
from game.rules.arena.fighter import Attributes
from game.rules.series import Picks, Step, send
from tests.series import begun, chosen, ground, won
from tests.sketch import SHIPPED

FEEBLE = Attributes(1, 1, 1, 1)


@pytest.mark.parametrize("opener", [0, 1])
@pytest.mark.parametrize("picks", [Picks.DRAFT, Picks.CHOOSE])
def test_it_bans_or_chooses_the_strongest_type(picks, opener):
    kinds = {name: SHIPPED.types[name] for name in ("thraex", "secutor", "gallus")}
    for name in "thraex", "gallus":
        kinds[name] = replace(kinds[name], build=replace(kinds[name].build, attributes=FEEBLE))
    series = decided(begun(picks, opener=opener), replace(SHIPPED, types=kinds), "champion", [])
    assert [*series.bans, *(man.type for man in series.team(opener))] == ["secutor"]


def test_it_sends_in_its_soundest_man():
    series = chosen(won(begun(Picks.DRAFT), 0))
    first, second, third = series.stables[1]
    series = replace(series, stables=(series.stables[0], (first, replace(second, health=3), third)))
    assert decided(series, SHIPPED, "veteran", []) == send(series, 1, 2)


def test_it_chooses_an_arena_that_suits_its_man():
    series = won(begun(Picks.DRAFT, opener=1), 0)
    archer = SHIPPED.equip("Archer", 1, (0, 0), "sagittarius", SHIPPED.types["sagittarius"].build)
    series = replace(series, stables=(series.stables[0], (archer,) * 3))
    far = replace(
        ground("Far"), grid=replace(ground().grid, rows=("." * 16,) * 3), marks=(((3, 1),), ((12, 1),))
    )
    near = replace(ground("Near"), marks=(((0, 0),), ((1, 0),)))
    assert decided(series, SHIPPED, "champion", [near, far]).ground == far


@pytest.mark.parametrize("picks", [Picks.RANDOM, Picks.HISTORICAL])
def test_a_pairing_is_the_same_however_often_it_is_drawn(picks):
    series = paired(begun(picks), SHIPPED)
    assert series.due.step is Step.FIGHT
    assert series == paired(begun(picks), SHIPPED)
