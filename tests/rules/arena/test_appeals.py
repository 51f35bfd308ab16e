"""Spending favour on a second wind, or on a weapon from the stands."""

from msgspec.structs import replace

from game.rules.arena.appeals import WIND_PERCENT, CallForWeapon, SecondWind
from game.rules.arena.equipment import Drop, Sheathe
from game.rules.arena.resolve import legal_actions
from game.rules.arena.terms import Fate, Refusal
from tests.sketch import CONTENT, A, C, b, bout, holding, man, on_sand, play

WIND, CALL = SecondWind(), CallForWeapon("sword")
RICH = 100


def behind(picture="Ab"):
    return bout(picture).with_fighter(A, health=5, favour=RICH)


def disarmed(*others, belt=()):
    return play(bout("Ab", A=man("sword", *others, belt=belt)).with_fighter(A, favour=RICH), Drop("sword"))


def test_a_second_wind_closes_part_of_the_gap_and_stops_his_bleeding():
    then = play(behind().with_fighter(A, bleeding=2), WIND)
    assert (then.actor.health, then.actor.bleeding) == (5 + 20 * WIND_PERCENT // 100, 0)
    assert (then.actor.favour, then.turn.ap) == (RICH - WIND.price, 8 - WIND.cost)


def test_the_gap_is_to_the_healthiest_foe_who_is_fighting():
    now = behind("Abc").with_fighter(b, health=15)
    assert play(now, WIND).actor.health == 5 + 20 * WIND_PERCENT // 100
    assert play(now.with_fighter(C, fate=Fate.YIELDED), WIND).actor.health == 5 + 10 * WIND_PERCENT // 100


def test_it_never_takes_him_past_full_health():
    assert play(behind().with_fighter(A, full_health=6), WIND).actor.health == 6


def test_it_needs_the_favour_and_a_man_who_is_behind_and_comes_once():
    assert WIND.refusal(behind().with_fighter(A, favour=WIND.price)) is None
    assert WIND.refusal(behind().with_fighter(A, favour=WIND.price - 1)) is Refusal.NO_FAVOUR
    assert WIND.refusal(behind().with_fighter(b, health=5)) is Refusal.NOT_BEHIND
    assert WIND.refusal(play(behind(), WIND).with_fighter(A, health=5)) is Refusal.RALLIED


def test_the_crowd_throws_down_a_weapon_like_one_that_he_has_lost():
    now = disarmed()
    then = play(now, CALL)
    assert (then.actor.main.name, on_sand(then)) == ("sword", [("sword", (0, 0))])
    assert (then.actor.favour, then.turn.ap) == (RICH - CALL.price, now.turn.ap - CALL.cost)
    assert CALL.refusal(now.with_fighter(A, favour=CALL.price - 1)) is Refusal.NO_FAVOUR


def test_it_gives_no_shield_nothing_new_and_nothing_that_he_still_has():
    now = play(disarmed("parma", belt=["dagger"]), Drop("parma"))
    assert [it for it in legal_actions(now) if isinstance(it, CallForWeapon)] == [CALL]
    assert CallForWeapon("axe").refusal(now) is Refusal.NEEDLESS
    assert CALL.refusal(play(play(now, CALL), Sheathe("sword"))) is Refusal.NEEDLESS


def test_with_full_hands_it_goes_on_his_belt_if_there_is_room():
    dagger = CONTENT.items["dagger"]
    now = disarmed("parma").with_fighter(A, main=dagger)
    assert [it.name for it in play(now, CALL).actor.belt] == ["sword"]
    assert CALL.refusal(now.with_fighter(A, belt=(dagger,) * 3)) is Refusal.BELT_FULL


def test_an_empty_bow_is_as_good_as_none():
    bow, now = CONTENT.items["bow"], bout("A..b", A=man("bow")).with_fighter(A, favour=RICH)
    assert CallForWeapon("bow").refusal(now.with_fighter(A, main=replace(bow, arrows=1))) is Refusal.NEEDLESS
    assert play(now.with_fighter(A, main=replace(bow, arrows=0)), CallForWeapon("bow")).actor.belt == (bow,)


def test_a_held_man_can_catch_nothing():
    assert CALL.refusal(holding(disarmed(), b, A)) is Refusal.HELD
