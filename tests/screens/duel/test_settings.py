"""What the settings and the game's courtesies change in a bout."""

import pygame
import pytest

from game.rules.arena.attacks import Attack
from game.rules.arena.footwork import Move
from game.rules.arena.turns import EndTurn
from game.screens.common.dialogs import Confirm
from game.storage.replays.replay import HUMAN
from tests.sketch import b

CLOSE, FAR = ".....\n.Ab..\n.....", "A.........b"


def test_ending_a_turn_with_a_good_attack_unspent_asks_first(table):
    duel = table(CLOSE, A="murmillo")
    duel.key("1", "RETURN", "SPACE")
    assert "sword attack on b" in duel.words
    duel.key("RETURN")
    assert duel.actions == [Attack(b, "sword")]
    duel.key("SPACE", "Y")
    assert duel.actions[1] == EndTurn()


def test_ending_a_turn_with_nobody_in_reach_does_not_ask(table):
    duel = table(FAR, A="murmillo")
    duel.click((3, 0), "End turn")
    assert duel.actions[:2] == [Move((3, 0)), EndTurn()]


def test_confirming_needs_the_same_order_twice(table):
    duel = table(FAR)
    duel.pilot.app.adjust(confirm=True)
    duel.click((2, 0), (3, 0))
    assert not duel.actions
    assert "to confirm" in duel.words
    duel.click((3, 0))
    assert duel.actions == [Move((3, 0))]


def test_speed_changes_how_long_a_bout_takes_and_nothing_else(pilot, table):
    bouts, steps = [], []
    for speed in "normal", "fast", "faster", "instant":
        pilot.app.adjust(speed=speed)
        began = pilot.app.steps
        bouts.append(table(CLOSE, players=("random", "random"), A="gallus", b="gallus").screen.stage.bout)
        steps.append(pilot.app.steps - began)
    assert bouts[0].over
    assert bouts == [bouts[0]] * 4
    assert steps[0] > steps[1] > steps[2] > steps[3]


@pytest.mark.parametrize("shake", [True, False])
def test_the_picture_shakes_only_if_it_may(table, shake):
    duel = table(CLOSE)
    duel.pilot.app.adjust(shake=shake)
    camera = duel.screen.stage.camera
    still, camera.tremor = camera.view(1), 6
    assert (camera.view(1) != still) == shake


@pytest.mark.parametrize(("size", "grown"), [("small", -1), ("large", 1)])
def test_a_resized_interface_still_takes_clicks(table, size, grown):
    duel = table(CLOSE, A="gallus")
    normal = duel.pilot.widget("forecast 0").box.width
    duel.pilot.app.adjust(interface=size)
    assert (duel.pilot.widget("forecast 0").box.width - normal) * grown > 0
    duel.click("Targeted", (2, 1), "eyes")
    assert duel.actions[0].part == "eyes"


def test_a_moved_key_does_its_command_and_is_shown(table):
    duel = table(FAR, players=(HUMAN, HUMAN))
    duel.key("ESCAPE")
    duel.click("Settings", "Keys", "key for undo")
    duel.key("U", "ESCAPE", "ESCAPE", "ESCAPE")
    assert "('Undo', 'U'" in duel.words
    duel.click((3, 0))
    duel.key("Z")
    assert duel.bout.actor.at == (3, 0)
    duel.key("U")
    assert duel.bout.actor.at == (0, 0)


def test_a_dialog_ignores_the_click_meant_for_what_was_under_it(table):
    duel = table(CLOSE)
    pilot, answers = duel.pilot, []
    question = Confirm(pilot.app, "Sure?", "It cannot be undone.", "Yes", lambda: answers.append("yes"))
    spot = question.named("yes").box.centre
    pilot.hover(spot)
    pilot.app.open(question)
    pilot.click(spot)
    assert not answers
    pilot.wait(0.5)
    pilot.click(spot, pygame.BUTTON_LEFT)
    assert answers == ["yes"]
