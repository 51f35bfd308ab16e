import pytest
from msgspec.structs import replace

from game.rules.dice import ScriptedDice
from game.rules.phalanx.events import GeneralFell, Shot, Shoved, Struck
from game.rules.phalanx.orders import ADVANCE, FIGHT, HOLD, RUN, SHOVE
from game.rules.phalanx.terms import DOWN, LEFT, Aim, Reason, Troops
from tests.rules.phalanx.field import WORST, each, field, fought, lines, swayed, told

KILL = 1, 6
"""The two dice of a spear thrust."""
EVEN = 3, 3


def strikers(scene):
    return [it.attacker.contingent for struck in told(scene, Struck) for it in struck.strikes]


def weight(scene, index=0):
    return {it.reason: it.amount for it in told(scene, Shoved)[0].heaves[index].items[1:]}


@pytest.mark.parametrize(("lead", "metres"), [(0, 0), (1, 0), (2, 1), (5, 1), (6, 2), (11, 2)])
def test_a_lead_in_weight_drives_the_foe_and_each_metre_costs_him_cohesion(lead, metres):
    scene = fought(lines(4 + lead), FIGHT, FIGHT)
    assert each(scene, "ground") == [metres, -metres]
    assert [area.top for area in each(scene, "area")] == [4 - metres, -metres]
    assert each(scene, "cohesion") == [8, 8 - metres]


@pytest.mark.parametrize(
    ("orders", "dice", "gain"),
    [
        ((SHOVE, FIGHT), EVEN, 1),
        ((SHOVE, HOLD), (5, 3), 0),
        ((SHOVE, HOLD), (6, 3), 1),
        ((HOLD, FIGHT), (6, 1), 0),
    ],
)
def test_a_shove_beats_a_fight_and_a_hold_stops_it_but_wins_nothing(orders, dice, gain):
    assert each(fought(lines(), *orders, shoves=dice), "ground") == [gain, -gain]


def test_a_shove_spends_breath_and_a_hold_that_is_not_driven_wins_it_back():
    tired = lines(A={"breath": 1})
    assert each(fought(tired, SHOVE, HOLD), "breath") == [2, 2]
    assert each(fought(tired, SHOVE, HOLD, shoves=(6, 1)), "breath") == [2, 1]


@pytest.mark.parametrize(
    ("battle", "items"),
    [
        (lines(30), {Reason.DEPTH: 20}),
        (lines(a={"breath": 0}), {Reason.DEPTH: 4, Reason.WINDED: -2}),
        (lines(a={"troops": Troops.ARCHERS}), {Reason.DEPTH: 4, Reason.LIGHTLY_ARMED: -3}),
        (lines(heights="00001111"), {Reason.DEPTH: 4, Reason.UPHILL: 2}),
        (lines(heights="11110000"), {Reason.DEPTH: 4}),
        (field("AAAA\naaaa\n" + "..bb\n" * 6), {Reason.DEPTH: 1, Reason.BACKED: 3}),
    ],
)
def test_weight(battle, items):
    assert weight(fought(battle, *[FIGHT] * len(battle.contingents))) == items


@pytest.mark.parametrize(("ground", "item"), [("~", {Reason.STREAM: -2}), (":", {Reason.ROUGH: -4})])
def test_bad_ground_under_the_front_rank_takes_weight(ground, item):
    battle = lines(12)
    battle = replace(battle, terrain=replace(battle.terrain, top=4, cells=(ground * 2,)))
    assert weight(fought(battle, FIGHT, FIGHT)) == {Reason.DEPTH: 12} | item


def test_hurt_men_count_half():
    battle = lines(files=1)
    (file,) = battle.contingents[0].files
    hurt = replace(file, men=tuple(replace(man, hurt=True) for man in file.men))
    assert weight(fought(battle.with_contingent(0, files=(hurt,)), FIGHT, FIGHT)) == {Reason.DEPTH: 2}


def test_a_column_at_one_corner_does_not_drive_a_whole_line():
    scene = fought(field("AAAAAAAAAAAA\n" + "a\n" * 8), FIGHT, FIGHT)
    assert each(scene, "ground") == [2, 0]


def test_a_line_bends_to_follow_one_foe_while_another_holds_it():
    scene = fought(field("AABB\nAABB\naaaa\naaaa"), SHOVE, FIGHT, HOLD)
    assert [file.station.row for file in scene.battle.contingents[0].files] == [1, 1, 2, 2]
    assert all(file.station.fighting for it in scene.battle.contingents for file in it.files)


@pytest.mark.parametrize(
    ("drill", "order", "face", "strikes"),
    [
        (5, FIGHT, 5, True),
        (3, FIGHT, 5, False),
        (3, FIGHT, 4, True),
        (5, SHOVE, 2, False),
        (1, HOLD, 1, True),
    ],
)
def test_files_that_fight_find_openings_by_their_drill(drill, order, face, strikes):
    assert (0 in strikers(fought(lines(a={"drill": drill}), order, HOLD, face=face))) is strikes


def test_blows_land_together_unless_one_side_fights_and_then_the_dead_do_not_answer():
    together = fought(lines(files=1), FIGHT, FIGHT, dice=ScriptedDice(1, *KILL, 1, *KILL), shoves=EVEN)
    first = fought(lines(files=1), FIGHT, HOLD, dice=ScriptedDice(1, *KILL), shoves=EVEN)
    assert (each(together, "dead"), each(first, "dead")) == ([1, 1], [0, 1])


def test_each_twentieth_of_its_men_dead_costs_a_point():
    def after_a_death(dead):
        battle = lines(40, 40, files=1, A={"dead": dead})
        return swayed(fought(battle, FIGHT, HOLD, dice=ScriptedDice(1, *KILL), shoves=EVEN), 1)

    assert [after_a_death(dead) for dead in range(3)] == [{}, {Reason.DEAD: -1}, {}]


def test_a_chosen_aim_takes_no_die():
    scene = fought(lines(files=1), FIGHT, HOLD, dice=ScriptedDice(1, 2, 6), shoves=EVEN, aims={0: Aim.GROIN})
    (strike,) = told(scene, Struck)[0].strikes
    assert (strike.blow.aim, strike.blow.aim_die) == (Aim.GROIN, None)


@pytest.mark.parametrize(
    ("picture", "facing", "toll"),
    [
        ("AAAAAAaaaa\n" * 3, LEFT, {}),
        ("AAAAAAaaaa\n" * 4, LEFT, {Reason.FLANKED: -1}),
        ("AAAaaaa\n" * 3, LEFT, {Reason.FLANKED: -2}),
        ("aaaaaaaaaaaa\n" + "AAAAAAAAAAAA\n" * 4, DOWN, {Reason.TAKEN_IN_REAR: -2}),
    ],
)
def test_files_at_a_flank_or_back_strike_unanswered_and_cost_cohesion(picture, facing, toll):
    battle = field(picture, a={"facing": facing})
    scene = fought(battle, FIGHT, HOLD)
    assert strikers(scene) == [0] * len(battle.contingents[0].files)
    assert swayed(scene, 1) == toll


def test_a_flank_attack_strikes_the_end_file_rank_by_rank():
    strikes = told(fought(field("AAAAAAaaaa\n" * 4, a={"facing": LEFT}), FIGHT, HOLD), Struck)[0].strikes
    assert [(it.target.file, it.target.rank) for it in strikes] == [(5, 3), (5, 2), (5, 1), (5, 0)]


def test_a_run_lands_first_with_weight_and_a_failed_roll_costs_cohesion():
    apart = field("AAAA\n" * 4 + ".\n" * 10 + "aaaa\n" * 4, round=-1)
    scene = fought(apart, RUN, ADVANCE)
    assert (strikers(scene), each(scene, "ground"), each(scene, "breath")) == (
        [0] * 4 + [1] * 4,
        [1, -1],
        [2, 3],
    )
    assert swayed(fought(apart, RUN, ADVANCE, face=WORST), 0) == {Reason.RAGGED: -1}


def test_a_general_is_struck_only_on_a_one_and_his_fall_shakes_those_near():
    battle = field("A..........\na.b.......c\n", a={"general": True}, generals=(0, None), A={"drill": 5})
    orders = HOLD, HOLD, HOLD, FIGHT
    assert strikers(fought(battle, *orders)) == []
    scene = fought(
        battle.with_contingent(0, cohesion=99, full_cohesion=99),
        *orders,
        dice=ScriptedDice(1, *KILL),
        shoves=[3] * 4,
    )
    assert told(scene, GeneralFell) == [GeneralFell(0)]
    assert [swayed(scene, index).get(Reason.GENERAL_LOST) for index in range(3)] == [-2, -1, None]


@pytest.mark.parametrize(("order", "killed", "toll"), [(ADVANCE, 2, {Reason.ARROWS: -1}), (RUN, 1, {})])
def test_arrows_gall_men_who_walk_more_than_men_who_run(order, killed, toll):
    picture = ("A" * 24 + "\n") * 4 + ".\n" * 40 + ("a" * 24 + "\n") * 4
    scene = fought(field(picture, round=-3, A={"troops": Troops.ARCHERS}), order, HOLD, face=3)
    assert (len(told(scene, Shot)[0].killed), swayed(scene, 0)) == (killed, toll)


def test_archers_do_not_shoot_on_the_march_or_hand_to_hand():
    archers = {"troops": Troops.ARCHERS}
    assert not told(fought(field("A\n" + ".\n" * 40 + "a", A=archers), HOLD, ADVANCE), Shot)
    assert not told(fought(lines(A=archers), FIGHT, HOLD), Shot)
