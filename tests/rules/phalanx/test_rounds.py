from itertools import product

import pytest
from game.rules.phalanx.line import free_files

from game.rules.phalanx.clash import half_weight
from game.rules.phalanx.events import Ran, Shoved, Struck, Wheeled
from game.rules.phalanx.positions import find, spots
from game.rules.phalanx.rounds import charge, close_combat
from game.rules.phalanx.terms import Aim, Facing, Order, Pace, Weapon
from game.rules.phalanx.wheel import nearest_enemy
from tests.rules.phalanx.field import KILL, MISS, block, field, played, told, with_men

FIGHT, HOLD, SHOVE, WHEEL = Order
STRAIGHT = 1, 1
EVEN = 3, 3


def charged(battle, *faces):
    return played(battle, lambda scene: charge(scene, {}), *faces)


def fought(battle, orders, *faces, aims=None):
    return played(battle, lambda scene: close_combat(scene, dict(enumerate(orders)), aims or {}), *faces)


def dead(scene):
    return [contingent.dead for contingent in scene.battle.contingents]


def ground(scene):
    return [contingent.ground for contingent in scene.battle.contingents]


@pytest.mark.parametrize(("faces", "columns"), [((3, 1), [10, 12, 30, 32]), ((4, 2), [11, 13, 29, 31])])
def test_an_army_drifts_right_unless_it_rolls_under_its_right_wings_drill(faces, columns):
    battle = field(block(1, 10, drill=1), block(1, 12, drill=4), block(2, 30, drill=2), block(2, 32, drill=5))
    assert [it.files[0].column for it in charged(battle, *faces).battle.contingents] == columns


def test_walkers_blows_land_together():
    scene = charged(field(block(1), block(2)), *STRAIGHT, *KILL, *KILL, *EVEN)
    assert dead(scene) == [1, 1]
    assert len(told(scene, Struck)) == 1


def test_a_runner_strikes_first_and_weighs_two_more():
    scene = charged(field(block(1, pace=Pace.RUN), block(2)), *STRAIGHT, 3, *KILL, 2, 3)
    assert (dead(scene), ground(scene)) == ([0, 1], [1, -1])


def test_a_running_file_that_rolls_over_its_drill_makes_no_strike():
    scene = charged(field(block(1, pace=Pace.RUN), block(2)), *STRAIGHT, 4, *KILL, *EVEN)
    assert dead(scene) == [1, 0]
    assert told(scene, Ran)[0].ragged == (0,)


def test_those_who_hang_back_are_waited_for_until_round_six():
    battle = charged(field(block(1, files=2, pace=Pace.HANG_BACK), block(2)), *STRAIGHT).battle
    assert free_files(battle, 2) == {1: []}
    for _ in range(4):
        scene = fought(battle, (WHEEL, WHEEL))
        assert not told(scene, Wheeled)
        battle = scene.battle
    battle = fought(battle, (FIGHT, FIGHT), 6, 6, 6, 6).battle
    scene = fought(battle, (WHEEL, FIGHT), *KILL, *EVEN)
    assert (scene.battle.round, dead(scene), len(told(scene, Wheeled))) == (6, [1, 0], 1)


@pytest.mark.parametrize(("mine", "theirs"), list(product(Order, Order)))
def test_a_man_killed_by_an_earlier_strike_makes_none(mine, theirs):
    turn = {FIGHT: 1, HOLD: 2, SHOVE: 3, WHEEL: 3}
    expected = [int(turn[theirs] <= turn[mine]), int(turn[mine] <= turn[theirs])]
    assert dead(fought(field(block(1), block(2)), (mine, theirs), *KILL * sum(expected), *EVEN)) == expected


@pytest.mark.parametrize(
    ("orders", "faces", "gained"),
    [
        ((FIGHT, FIGHT), (4, 3), 0),
        ((FIGHT, FIGHT), (5, 3), 1),
        ((FIGHT, FIGHT), (1, 6), -1),
        ((SHOVE, FIGHT), (3, 3), 1),
        ((SHOVE, FIGHT), (2, 3), 0),
        ((WHEEL, FIGHT), (4, 3), 0),
        ((HOLD, FIGHT), (6, 1), 0),
        ((FIGHT, HOLD), (1, 6), 0),
        ((SHOVE, HOLD), (4, 1), 0),
        ((SHOVE, HOLD), (5, 1), 1),
    ],
)
def test_a_lead_of_two_moves_both_files(orders, faces, gained):
    scene = fought(field(block(1), block(2)), orders, *MISS, *MISS, *faces)
    assert ground(scene) == [gained, -gained]
    assert [find(scene.battle, man).row for man in (0, 4)] == [-gained, -1 - gained]


@pytest.mark.parametrize(
    ("depth", "hurt", "weight"),
    [(8, (), 8), (12, (), 10), (16, (), 12), (50, (), 12), (8, (0, 7), 7), (20, (0, 8, 16), 11.5)],
)
def test_the_hurt_and_the_deep_ranks_count_half(depth, hurt, weight):
    battle = with_men(field(block(1, depth=depth)), 0, hurt, hurt=True)
    assert half_weight(battle.contingents[0].files[0]) == 2 * weight


def test_an_emptied_file_is_not_shoved_and_frees_its_enemy():
    scene = fought(field(block(1), block(2, dead=3)), (FIGHT, HOLD), *KILL)
    assert not told(scene, Shoved)
    assert free_files(scene.battle, 1) == {0: [0]}


def test_spear_gives_way_to_sword_and_hands_and_the_next_man_brings_his_own():
    battle = field(block(1), block(2))
    for ruin, left in (((1, 3, 4), Weapon.SWORD), ((1, 4, 4), Weapon.UNARMED)):
        battle = fought(battle, (FIGHT, FIGHT), *ruin, *MISS, *EVEN).battle
        assert find(battle, 0).man.weapon is left
    battle = fought(battle, (FIGHT, FIGHT), 1, 1, *KILL, *EVEN).battle
    assert (find(battle, 0).dead, find(battle, 1).rank, find(battle, 1).man.weapon) == (True, 0, Weapon.SPEAR)


@pytest.mark.parametrize(("behind", "killer"), [(Weapon.SPEAR, 1), (Weapon.SWORD, None)])
def test_the_man_behind_kills_the_fallen_only_with_a_spear(behind, killer):
    battle = with_men(field(block(1), block(2)), 0, [0], weapon=Weapon.UNARMED)
    scene = fought(with_men(battle, 0, [1], weapon=behind), (FIGHT, FIGHT), 6, 5, 5, *MISS, *EVEN)
    assert told(scene, Struck)[0].strikes[0].killer == killer


def test_a_chest_wound_leaves_him_hurt():
    scene = fought(field(block(1), block(2)), (FIGHT, FIGHT), 5, 1, *MISS, *EVEN, aims={0: Aim.HEAD})
    assert find(scene.battle, 4).man.hurt


def test_free_files_wheel_and_face_their_target():
    scene = fought(field(block(1, files=4), block(2)), (WHEEL, FIGHT), *MISS, *MISS, *EVEN)
    assert [number for _, number, _ in scene.battle.flankers(1)] == [1, 2, 3]
    fronts = [find(scene.battle, man) for man in (4, 8, 12)]
    assert [(it.column, it.row, it.facing) for it in fronts] == [
        (1, row, Facing.LEFT) for row in (-1, -2, -3)
    ]


def test_a_crowd_of_flankers_finds_room():
    battle = fought(
        field(block(1, 10, files=20), block(2, 0, files=2), block(2, 2)), [WHEEL, HOLD, HOLD]
    ).battle
    tiles = [(spot.column, spot.row) for spot in spots(battle)]
    assert len(list(battle.flankers(2))) == 20
    assert len(set(tiles)) == len(tiles)


def test_a_file_wheels_on_the_nearest_enemy_and_on_a_tie_to_its_right():
    battle = field(block(1, 2, files=3), block(1, 10), block(2, 2, files=3), block(2, 10))
    assert [nearest_enemy(battle, 1, column) for column in (6, 7, 8)] == [2, 3, 3]
    assert [nearest_enemy(battle, 2, column) for column in (6, 7, 8)] == [0, 0, 1]
    assert nearest_enemy(battle.with_contingent(3, fled=True), 1, 9) == 2
