from itertools import product

import pytest
from msgspec.structs import replace

from game.rules.dice import ScriptedDice
from game.rules.phalanx.battle import Kit, Plan
from game.rules.phalanx.blow import survival
from game.rules.phalanx.events import Scene
from game.rules.phalanx.muster import (
    PURSE,
    Muster,
    OwnMan,
    as_drawn_up,
    cohesion,
    draw_up,
    file_lengths,
    preview,
    price,
    refusal,
)
from game.rules.phalanx.positions import find, spots
from game.rules.phalanx.terms import Build, Cuirass, Height, Helmet, Pace, Phase, Refusal
from game.rules.phalanx.terrain import Terrain
from tests.rules.phalanx.field import field

BATTLE = field("A\n" * 4 + "aaaaaa....bbbbbb\n" * 4, phase=Phase.MUSTER)
PLANS = Plan(0, 4), Plan(6, 8)
DEAREST = Kit(Height.TALL, Build.STOUT, Helmet.CORINTHIAN, Cuirass.BRONZE)


@pytest.mark.parametrize(
    ("men", "depth", "lengths"),
    [(24, 8, (8, 8, 8)), (25, 8, (7, 6, 6, 6)), (96, 50, (48, 48)), (5, 50, (5,))],
)
def test_as_few_files_as_the_depth_allows_filled_evenly(men, depth, lengths):
    assert file_lengths(men, depth) == lengths


@pytest.mark.parametrize(
    ("muster", "expected"),
    [
        (Muster(PLANS), None),
        (Muster((Plan(59, 50), Plan(0, 4))), None),
        (Muster(PLANS[:1]), Refusal.ONE_FOR_EACH_CONTINGENT),
        (Muster((Plan(0, 3), Plan(20))), Refusal.TOO_SHALLOW),
        (Muster((Plan(0, 51), Plan(20))), Refusal.TOO_DEEP),
        (Muster((Plan(-1), Plan(20))), Refusal.OFF_THE_FIELD),
        (Muster((Plan(0), Plan(58))), Refusal.OFF_THE_FIELD),
        (Muster((Plan(2), Plan(0))), Refusal.OVERLAP),
        (Muster((Plan(2), Plan(0, pace=Pace.HANG_BACK))), Refusal.OVERLAP),
        (Muster((Plan(2), Plan(0, pace=Pace.RESERVE))), None),
        (Muster(PLANS, OwnMan("Me", Kit(), 1, 2, 7)), None),
        (Muster(PLANS, OwnMan("Me", Kit(), 1, 3, 0)), Refusal.NO_SUCH_PLACE),
        (Muster(PLANS, OwnMan("Me", Kit(), 0, 0, 4)), Refusal.NO_SUCH_PLACE),
        (Muster(PLANS, OwnMan("Me", Kit(), 2)), Refusal.NO_SUCH_PLACE),
        (Muster(PLANS, OwnMan("  ", Kit(), 0)), Refusal.BAD_NAME),
        (Muster(PLANS, OwnMan("Me", DEAREST, 0)), Refusal.TOO_DEAR),
    ],
)
def test_refusals(muster, expected):
    assert refusal(BATTLE, 1, muster) is expected


def test_the_purse_cannot_buy_the_safest_kit():
    kits = [Kit(*parts) for parts in product(Height, Build, Helmet, Cuirass)]
    assert max(survival(kit) for kit in kits if price(kit) <= PURSE) < max(map(survival, kits))


def test_the_own_man_stands_where_he_is_put():
    kit = Kit(helmet=Helmet.CORINTHIAN)
    battle = preview(BATTLE, 1, Muster(PLANS, OwnMan(" Sokrates ", kit, 1, 2, 3)))
    spot = find(battle, battle.own_man(1))
    assert (spot.man.name, spot.man.kit, spot.column, spot.row) == ("Sokrates", kit, 8, 29)


def test_wine_makes_a_man_drunk_on_one_or_two():
    musters = Muster(PLANS), Muster((Plan(0, wine=True),))
    draw_up(scene := Scene(BATTLE, ScriptedDice(3, 2, 6, 1)), musters)
    battle = scene.battle
    assert [spot.man.id for spot in spots(battle) if spot.man.drunk] == [49, 51]


def test_nobody_musters_on_a_wall_or_changes_a_locked_deployment():
    assert refusal(replace(BATTLE, terrain=Terrain(7, 30, ("#",))), 1, Muster(PLANS)) is Refusal.ON_A_WALL
    locked = replace(BATTLE, locked=True)
    assert refusal(locked, 1, Muster(PLANS)) is Refusal.LOCKED
    assert refusal(locked, 1, as_drawn_up(locked, 1)) is None


@pytest.mark.parametrize(("pace", "front"), [(Pace.WALK, 26), (Pace.HANG_BACK, 34), (Pace.RESERVE, 34)])
def test_where_a_contingent_starts(pace, front):
    assert preview(BATTLE, 1, Muster((Plan(0, 4), Plan(6, pace=pace)))).contingents[1].area.top == front


def test_cohesion_comes_from_drill_depth_wine_and_the_general():
    assert [cohesion(1200, 3, Plan(0, depth)) for depth in (4, 6, 8, 12, 16, 32, 50)] == [
        6,
        7,
        8,
        8,
        9,
        10,
        11,
    ]
    assert cohesion(96, 5, Plan(0, wine=True, general=True)) == 12


def test_the_general_stands_in_the_front_rank_unless_the_player_does():
    def post(own):
        battle = preview(replace(BATTLE, general_names=("Myronides", "")), 1, Muster(PLANS, own))
        spot = find(battle, battle.generals[0])
        return spot.man.name, spot.contingent, spot.file, spot.rank

    assert post(None) == ("Myronides", 1, 1, 0)
    assert post(OwnMan("Me", Kit(), 1, 1, 0)) == ("Myronides", 1, 1, 1)
