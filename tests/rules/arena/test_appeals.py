"""Spending favour on a second wind, or on a weapon from the stands."""

import pytest
from msgspec.structs import replace

from game.rules.arena.appeals import WIND_PERCENT, CallForWeapon, SecondWind
from game.rules.arena.attacks import Attack
from game.rules.arena.equipment import Drop, Sheathe
from game.rules.arena.footwork import Stand
from game.rules.arena.resolve import legal_actions
from game.rules.arena.terms import Fate, Harm, Part, Refusal, Style
from game.rules.arena.traits.conditions import OtherHand
from game.rules.arena.turns import EndTurn
from tests.sketch import CONTENT, HIT, A, C, b, bout, holding, man, on_sand, play, weighed, wounded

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


def powers(now):
    him = now.fighters[A]
    return him.dexterity, him.perception, him.shield, him.lame, weighed(now, Attack(b, "sword")).chance


def swordsman():
    return bout("Ab", A=man("sword", "scutum"), b=man("sword")).with_fighter(A, health=5, favour=RICH)


@pytest.mark.parametrize("part", [Part.HEAD, Part.EYES, Part.WEAPON_ARM, Part.SHIELD_ARM, Part.LEFT_LEG])
def test_once_he_has_rallied_neither_an_old_wound_nor_a_new_one_hinders_him(part):
    hurt = wounded(swordsman(), A, part, harm=Harm.GRAVE)
    old, new = play(hurt, WIND), wounded(play(swordsman(), WIND), A, part, harm=Harm.GRAVE)
    assert powers(hurt) != powers(swordsman()) == powers(old) == powers(new)
    assert old.actor.wounds == hurt.actor.wounds


def test_what_a_wound_does_at_once_still_befalls_a_rallied_man():
    now = play(play(swordsman(), WIND), EndTurn())
    head, hand, groin = (
        play(now, Attack(A, "sword", Style.TARGETED, it), HIT, 4).fighters[A]
        for it in (Part.HEAD, Part.HAND, Part.GROIN)
    )
    assert (head.dazed, head.perception, hand.main, groin.prone) == (5, 3, None, True)


def test_a_second_wind_gives_back_no_lost_limb():
    then = play(wounded(behind(), A, Part.WEAPON_ARM, harm=Harm.BROKEN), WIND)
    assert weighed(then, Attack(b, "unarmed")).chance == 80 - OtherHand.penalty
    legless = wounded(behind(), A, Part.LEFT_LEG, harm=Harm.SEVERED).with_fighter(A, prone=True)
    assert Stand().refusal(play(legless, WIND)) is Stand().refusal(legless) is not None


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
