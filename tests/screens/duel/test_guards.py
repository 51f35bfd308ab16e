"""Ending a turn on guard, and spending favour."""

import pygame
import pytest

from game.narration.arena.wording import REFUSALS
from game.rules.arena.appeals import CallForWeapon, SecondWind, wind_left
from game.rules.arena.fighter import RETREAT
from game.rules.arena.guards import GiveGround, Parry
from game.rules.arena.reply import reply
from game.rules.arena.terms import Harm, Part, Refusal
from game.rules.arena.traits.guarding import Parrying
from game.rules.arena.turns import EndTurn
from game.storage.replays.replay import HUMAN
from tests.screens.duel.conftest import changed
from tests.sketch import A, man

LANE, FOE = "....Ab", (5, 0)


@pytest.fixture
def hotseat(table):
    def sit(picture=LANE, change=None, A=None):
        return table(picture, (HUMAN, HUMAN), change=change, A=A or man("sword"), b=man("sword", PER=1))

    return sit


def test_spare_ap_are_pointed_out_and_either_ending_is_taken_without_a_question(hotseat):
    for button, action in ("Parry", Parry()), ("End turn", EndTurn()):
        game = hotseat()
        assert "no guard" not in game.words
        game.click(FOE, FOE)
        assert "End turn, no guard" in game.words
        assert "end the turn with a guard" in game.words
        game.click(button)
        assert game.actions[-1] == action


def test_a_guard_shows_on_his_card_in_the_foes_turn(hotseat):
    game = hotseat()
    game.click(FOE, FOE, "Parry")
    assert game.pilot.widget("side 1 condition 0")


@pytest.mark.parametrize(("picture", "question"), [(LANE, "An attack is unspent"), ("A....b", "the lash?")])
def test_a_guard_is_questioned_as_the_end_of_a_turn_is(hotseat, picture, question):
    game = hotseat(picture)
    game.key("G", "G")
    assert question in game.words
    game.key("ESCAPE")
    assert (game.actions, game.screen.orders.intent.chosen) == ([], "basic")
    game.key("G", "G", "Y")
    assert game.actions == [GiveGround()]


def test_each_guard_forecasts_what_it_does_to_the_reply(hotseat):
    game = hotseat()
    game.hover("Parry")
    blow = reply(game.bout, Parry()).openings.front
    assert f"'From the front', '{reply(game.bout).openings.like(blow).blow.chance} → " in game.words
    assert f"→ {blow.blow.chance}%" in game.words
    assert f"'If he misses, you riposte', '{blow.riposte.chance}%'" in game.words
    assert str(Parrying.penalty) in game.pilot.widget("Parry").tip.text
    game.hover("Give ground")
    assert game.tags[4 - RETREAT, 0] == "Step back"
    game.hover("Taunt")
    assert "'Favour', '0 → " in game.words


def test_a_man_at_the_wall_is_told_that_he_cannot_give_ground(hotseat):
    game = hotseat("Ab")
    game.key("G")
    assert "No step back" in game.words


def test_a_second_wind_shows_the_health_that_it_gives_or_why_he_cannot_have_it(hotseat):
    for mine, refusal in (
        ({"favour": SecondWind.price}, Refusal.NOT_BEHIND),
        ({"health": 5, "favour": SecondWind.price - 1}, Refusal.NO_FAVOUR),
    ):
        game = hotseat(change=changed(A=mine))
        game.click("Second wind")
        assert (game.actions, game.pilot.app.notice) == ([], REFUSALS[refusal])
    game = hotseat(change=changed(A={"health": 5, "favour": 2 * SecondWind.price}))
    assert f"Second wind: {SecondWind.price} favour" in game.pilot.widget("side 1 Favour").tip.text
    game.hover("Second wind")
    assert f"'Health', '5 → {5 + wind_left(game.bout, A)}'" in game.words
    assert f"Second wind: +{wind_left(game.bout, A)} health" in game.words
    game.click("Second wind")
    assert game.pilot.widget("Second wind").refusal == REFUSALS[Refusal.RALLIED]


def test_a_second_wind_takes_the_penalties_off_his_card_and_his_details(hotseat):
    hurt = {"health": 5, "favour": SecondWind.price, "wounds": ((Part.LEFT_LEG, Harm.WOUNDED),)}
    game = hotseat(change=changed(A=hurt))
    assert "DEX −1" in game.pilot.widget("side 1 wounds").tip.text
    game.hover("Second wind")
    assert "Your wounds stop hindering you." in game.words
    game.click("Second wind")
    assert "'Rallied'" in game.words
    assert game.pilot.widget("side 1 wounds").tip.text == "Left leg wounded: shrugged off."
    game.pilot.click("side 1 portrait")
    assert "Left leg wounded (shrugged off)" in game.words


def test_either_of_two_lost_weapons_can_be_called_for(hotseat):
    game = hotseat("A....b", changed(A={"favour": CallForWeapon.price}), A="retiarius")
    game.click("Kit", "drop trident")
    game.click("Kit", "drop net")
    assert "Call for trident" in game.words
    game.pilot.enter("Call for net")
    assert game.actions[-1] == CallForWeapon("net")


def test_a_guard_goes_with_its_key(hotseat):
    game = hotseat()
    game.pilot.app.adjust(keys={"parry": pygame.KSCAN_J})
    game.key("J", "J", "Y")
    assert game.actions == [Parry()]


def test_health_is_shown_against_what_the_man_started_with(hotseat):
    game = hotseat(change=changed(A={"health": 7, "full_health": 19}))
    assert game.pilot.widget("side 1 Health").face.args[:2] == (7, 19)
    game.click("side 1 portrait")
    assert "'7/19'" in game.words


def test_a_man_too_little_behind_for_a_second_wind_is_not_told_that_he_is_not_behind(table):
    game = table("A.b", change=changed(A={"health": 20, "favour": SecondWind.price}, b={"health": 21}))
    game.key("B")
    assert "not far enough behind" in game.pilot.app.notice
