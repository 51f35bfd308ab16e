import pytest

from game.rules.phalanx.battle import Plan
from game.rules.phalanx.events import Met
from game.rules.phalanx.events import Tested as DrillRoll
from game.rules.phalanx.field import Field
from game.rules.phalanx.orders import (
    ADVANCE,
    EDGE_LEFT,
    EDGE_RIGHT,
    FACE_ABOUT,
    FIGHT,
    HOLD,
    RALLY,
    RUN,
    SHOVE,
    WHEEL,
    options,
    usual,
)
from game.rules.phalanx.terms import DOWN, LEFT, RIGHT, UP, Face, Pace, Reason
from game.rules.phalanx.terrain import Area
from tests.rules.phalanx.field import WORST, each, field, fought, lines, swayed, told

MARCHES = [ADVANCE, RUN, EDGE_LEFT, EDGE_RIGHT, HOLD]


def apart(between=".\n" * 50, round=-3, **changes):
    return field("AAAABBBB\n" * 4 + between + "aaaabbbb\n" * 4, round, **changes)


def moved(battle, scene):
    return [
        (now.left - it.area.left, now.top - it.area.top)
        for it, now in zip(battle.contingents, each(scene, "area"), strict=True)
    ]


def can(battle, index=0):
    blocks = Field(battle)
    return options(blocks, blocks.blocks[index])


def test_each_order_of_the_approach_has_its_pace():
    scene = fought(battle := apart(), EDGE_LEFT, RUN, HOLD, ADVANCE)
    assert moved(battle, scene) == [(-3, -6), (0, -12), (0, 0), (0, 8)]


def test_a_line_can_edge_together_but_not_into_a_neighbour():
    scene = fought(battle := apart(), EDGE_RIGHT, EDGE_RIGHT, ADVANCE, EDGE_RIGHT)
    assert [across for across, _ in moved(battle, scene)] == [3, 3, 0, 0]


@pytest.mark.parametrize(("face", "drifts"), [(3, [0, 0, -1, -1]), (4, [1, 1, -1, -1])])
def test_an_army_drifts_right_unless_it_rolls_under_its_right_wings_drill(face, drifts):
    battle = apart(b={"drill": 4}, B={"drill": 5})
    assert [across for across, _ in moved(battle, fought(battle, *[ADVANCE] * 4, face=face))] == drifts


def test_in_the_charge_lines_meet_by_their_paces_and_those_who_stand_lose_heart():
    scene = fought(battle := apart(".\n" * 20, round=-1), ADVANCE, HOLD, RUN, HOLD, shoves=(6, 3, 3, 3))
    assert moved(battle, scene) == [(0, -8), (0, 0), (0, 12), (0, 0)]
    assert [swayed(scene, index) for index in range(4)] == [{}, {Reason.HUNG_BACK: -1}] * 2
    assert {(it.attacker, it.target) for it in told(scene, Met)} == {(0, 2), (2, 0)}


@pytest.mark.parametrize(
    ("ground", "order", "metres", "toll"),
    [
        ("~~", ADVANCE, 8, {Reason.STREAM: -1}),
        ("::", RUN, 12, {Reason.ROUGH: -2}),
        ("~", ADVANCE, 8, {}),
        ("#", ADVANCE, 3, {}),
    ],
)
def test_the_ground_breaks_up_a_line_or_stops_it(ground, order, metres, toll):
    battle = apart(".\n" * 40 + ground + "\n" + ".\n" * 3)
    scene = fought(battle, order, HOLD, HOLD, HOLD)
    assert (moved(battle, scene)[0], swayed(scene, 0)) == ((0, -metres), toll)


@pytest.mark.parametrize(
    ("battle", "orders"),
    [
        (apart(), MARCHES),
        (apart(round=1), [*MARCHES, FACE_ABOUT]),
        (field("....AAAA\naaaa"), [*MARCHES, WHEEL, FACE_ABOUT]),
        (apart(round=1, a={"pursuing": True}), [RALLY]),
        (lines(), [FIGHT, SHOVE, HOLD]),
        (lines(a={"breath": 0, "pursuing": True}), [FIGHT, HOLD]),
        (field("AA\naaaa"), [FIGHT, SHOVE, HOLD, WHEEL]),
        (field("AA##\naaaa"), [FIGHT, SHOVE, HOLD]),
        (field("AAAA\naaaa", a={"facing": DOWN}), [HOLD, FACE_ABOUT]),
    ],
)
def test_what_a_contingent_can_be_told(battle, orders):
    assert can(battle) == orders
    blocks = Field(battle)
    assert usual(blocks, blocks.blocks[0]) in orders


OVERLAP = "AAAAAA\n" * 4 + "aaaaaaaaaaa\n" * 4


def test_files_that_overlap_wheel_on_the_flank_one_for_each_rank():
    scene = fought(field(OVERLAP), WHEEL, HOLD)
    stations = [file.station for file in scene.battle.contingents[0].files]
    assert [(it.column, it.row, it.facing) for it in stations[6:]] == [
        *((6, row, LEFT) for row in (3, 2, 1, 0)),
        (10, 4, UP),
    ]
    assert swayed(scene, 1) == {Reason.FLANKED: -1}
    assert swayed(fought(scene.battle, FIGHT, HOLD), 1) == {Reason.FLANKED: -1}


def test_a_wheel_needs_a_drill_roll_which_a_general_helps_and_wine_hinders():
    def needs(**changes):
        scene = fought(field(OVERLAP, a=changes), WHEEL, HOLD, face=WORST)
        assert not scene.battle.contingents[0].lapping
        return told(scene, DrillRoll)[0].need

    assert [needs(), needs(general=True), needs(plan=Plan(0, wine=True)), needs(drill=5)] == [4, 5, 3, 5]


@pytest.mark.parametrize(("gap", "crowded"), [(1, []), (2, [True] * 2), (4, [False] * 4)])
def test_a_gap_can_be_entered_if_there_is_room_for_two_men_to_the_metre(gap, crowded):
    battle = field(("AAAA" + "." * gap + "BBBB\n") * 4 + ("a" * (gap + 7) + "\n") * 4)
    assert (WHEEL in can(battle)) is bool(crowded)
    files = fought(battle, WHEEL, HOLD, HOLD).battle.contingents[0].files
    assert [file.station.crowded for file in files if file.station.facing is LEFT] == crowded


def rounds_to_the_flank(distance):
    battle = field(("." * (distance + 6) + "AAAA\n") * 4 + ("aaaaaa" + "." * distance + "bbbb\n") * 4)
    for rounds in range(1, 9):
        scene = fought(battle, WHEEL, HOLD, HOLD)
        if told(scene, Met):
            assert told(scene, Met) == [Met(0, 2, Face.FLANK, 4)]
            assert (each(scene, "area")[0], each(scene, "facing")[0]) == (
                Area(distance + 2, -2, distance + 6, 4),
                RIGHT,
            )
            return rounds
        battle = scene.battle
    return None


def test_a_free_contingent_takes_time_to_reach_a_flank_and_wheel():
    assert [rounds_to_the_flank(distance) for distance in (0, 12, 20)] == [1, 2, 3]


def test_a_reserve_marches_round_its_own_line():
    battle = field(
        "AAAA\n" * 4 + "aaaa\n" * 4 + ".\n" * 4 + "bbbb\n" * 4, b={"plan": Plan(0, pace=Pace.RESERVE)}
    )
    for _ in range(3):
        battle = (scene := fought(battle, HOLD, WHEEL, HOLD)).battle
    assert told(scene, Met) == [Met(1, 2, Face.FLANK, 4)]


@pytest.mark.parametrize(("face", "facing"), [(2, RIGHT), (WORST, DOWN)])
def test_a_contingent_taken_in_flank_can_face_about_with_a_drill_roll(face, facing):
    scene = fought(field("AAAAAAaaaa\n" * 6, a={"facing": LEFT}), FIGHT, FACE_ABOUT, face=face)
    assert each(scene, "facing") == [LEFT, facing]
    assert (Reason.FLANKED in swayed(scene, 1)) is (facing is DOWN)


def test_a_free_contingent_faces_about_where_it_stands():
    scene = fought(battle := apart(round=1), FACE_ABOUT, HOLD, HOLD, HOLD, face=WORST)
    assert (each(scene, "facing")[0], moved(battle, scene)[0]) == (DOWN, (0, 0))


@pytest.mark.parametrize(("cohesion", "rested"), [(2, 3), (3, 3)])
def test_rest_out_of_the_fight_restores_cohesion_up_to_the_drill(cohesion, rested):
    assert each(fought(apart(round=1, a={"cohesion": cohesion}), *[HOLD] * 4), "cohesion")[0] == rested


@pytest.mark.parametrize(("depth", "need"), [(29, 4), (30, 3), (50, 1)])
def test_a_long_column_is_slow_to_wheel(depth, need):
    scene = fought(field("....AAAA\n" * 4 + "aaaabbbb\n" * 4 + "aaaa\n" * (depth - 4)), WHEEL, HOLD, HOLD)
    assert told(scene, DrillRoll)[0].need == need
