import pytest

from game.rules.phalanx.events import Broke, Counted, Ended, StatusCalled, Stood, Struck
from game.rules.phalanx.orders import FIGHT, HOLD, RALLY, SHOVE
from game.rules.phalanx.rounds import rounds_to_status
from game.rules.phalanx.terms import Reason
from tests.rules.phalanx.field import WORST, each, field, fought, lines, swayed, told

THREE_A_SIDE = "AAAABBBB.......CCCC\n" * 4 + "aaaabbbb.......cccc\n" * 4
SPENT = {"cohesion": 1}
SHOVING = SHOVE, HOLD, HOLD, FIGHT, HOLD, HOLD


def backs_struck(scene):
    return sum(len(it.strikes) for it in told(scene, Struck) if it.rout)


def test_a_spent_contingent_breaks_in_any_round_and_heartens_its_foe_and_shakes_its_neighbour():
    scene = fought(field(THREE_A_SIDE, A=SPENT, a={"cohesion": 4}), *SHOVING)
    assert told(scene, Broke) == [Broke(3, spent=True)]
    assert each(scene, "cohesion") == [6, 8, 8, 0, 7, 8]
    assert not scene.battle.over


def test_the_whole_army_feels_its_general_run():
    scene = fought(field(THREE_A_SIDE, A=SPENT | {"general": True}), *SHOVING)
    assert each(scene, "cohesion")[4:] == [6, 7]


def test_the_worst_off_breaks_first_and_that_saves_its_foe():
    scene = fought(lines(round=4, statuses=2, a={"cohesion": 2}, A={"cohesion": 1}), HOLD, HOLD, face=4)
    assert (told(scene, Broke), scene.battle.winner) == ([Broke(1, spent=True)], 1)


def test_victors_who_keep_their_ranks_stay_and_kill_few():
    scene = fought(field(THREE_A_SIDE, A=SPENT), *SHOVING)
    assert (each(scene, "pursuing")[0], each(scene, "area")[0].top, backs_struck(scene)) == (False, 3, 8)


def test_victors_who_fail_the_roll_pursue_until_they_are_rallied():
    scene = fought(field(THREE_A_SIDE, A=SPENT), *SHOVING, face=WORST)
    assert (each(scene, "pursuing")[0], each(scene, "area")[0].top, backs_struck(scene)) == (True, -5, 16)
    further = fought(scene.battle, RALLY, *[HOLD] * 5, face=WORST)
    assert (each(further, "pursuing")[0], each(further, "area")[0].top) == (True, -13)
    rallied = fought(scene.battle, RALLY, *[HOLD] * 5)
    assert (each(rallied, "pursuing")[0], each(rallied, "area")[0].top) == (False, -5)


def test_victors_who_are_held_never_pursue():
    scene = fought(field(THREE_A_SIDE, round=4, statuses=1, A=SPENT), *[HOLD] * 6, face=WORST)
    assert each(scene, "fled")[3] and not each(scene, "pursuing")[0]


def test_one_flight_can_bring_on_the_next_and_half_an_army_lost_ends_the_battle():
    scene = fought(field(THREE_A_SIDE, A=SPENT, B=SPENT), *SHOVING)
    assert told(scene, Broke) == [Broke(3, True), Broke(4, True), Broke(5, False)]
    assert scene.events[-1] == Ended(1)


@pytest.mark.parametrize(("round", "statuses"), [(-1, 0), (3, 0), (4, 1), (5, 0), (9, 1)])
def test_the_status_follows_every_fifth_round(round, statuses):
    assert len(told(fought(lines(round=round), HOLD, HOLD), StatusCalled)) == statuses


def test_rounds_to_the_status():
    assert [rounds_to_status(lines(round=it)) for it in (-3, 0, 4, 5)] == [8, 5, 1, 5]


def test_the_status_tries_nerve_by_ground_lost_and_shows_who_is_winning():
    scene = fought(lines(round=4, a={"ground": 9}, A={"ground": -9, "general": True}), HOLD, HOLD, face=4)
    assert [it.total for it in told(scene, Counted)[0].nerves] == [8, 5]
    assert (swayed(scene, 0), swayed(scene, 1)) == ({}, {Reason.NERVE_FAILED: -1})
    assert told(scene, Stood) == [Stood(1)]


def test_those_with_nobody_before_them_roll_no_nerve_but_later_statuses_weary_all():
    scene = fought(field("A\n" + ".\n" * 9 + "a", round=14, statuses=2), HOLD, HOLD, face=1)
    assert told(scene, Counted) == [Counted(())]
    assert swayed(scene, 0) == swayed(scene, 1) == {Reason.WEARINESS: -2}
