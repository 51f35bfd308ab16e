"""Double clicks, Esc at an armed order, and the gamepad."""

import pygame
import pytest

from game.rules.arena.attacks import Attack
from game.rules.arena.footwork import Move
from game.rules.arena.guards import Parry
from game.screens.common.dialogs import Confirm, Pause
from game.screens.title.screen import Title
from game.storage.replays.replay import HUMAN

OPEN_GROUND = "\n".join(["." * 14] * 4 + ["......A......b"] + ["." * 14] * 4)


def double_click(pilot, target, button=pygame.BUTTON_LEFT):
    spot = pilot.widget(target).box.centre if isinstance(target, str) else target
    for _ in range(2):
        pilot.click(spot, button)
        pilot.wait(0.15)
    return spot


@pytest.mark.parametrize(("opens", "closes"), [(pygame.KSCAN_SPACE, "back"), (pygame.KSCAN_ESCAPE, "resume")])
def test_a_double_click_does_not_pass_through_a_closing_dialog(table, opens, closes):
    game = table(OPEN_GROUND)
    game.pilot.key(opens)
    assert isinstance(game.pilot.app.screen, Confirm | Pause)
    game.pilot.wait(0.5)
    spot = double_click(game.pilot, closes)
    assert (game.pilot.app.screen, game.actions) == (game.screen, [])
    game.pilot.wait(0.5)
    game.pilot.click(spot)
    assert isinstance(game.actions[0], Move)


@pytest.mark.parametrize("menu", ["settings", "challenges"])
def test_a_double_click_that_closes_a_menu_presses_nothing_beneath(pilot, menu):
    pilot.app.open(title := Title(pilot.app))
    pilot.enter(menu)
    # Wherever the layout has put it, Quit lies under the button.
    box = pilot.widget("back").box
    title.named("quit").box = box
    title.refresh = lambda: None
    double_click(pilot, box.centre)
    assert pilot.app.screens == [title]


def test_a_double_click_attacks_once_at_instant_speed(table):
    game = table("Ab")
    game.pilot.app.adjust(speed="instant")
    double_click(game.pilot, game.spot((1, 0)))
    assert [type(it) for it in game.actions] == [Attack]
    game.settle()
    game.pilot.click(game.spot(game.bout.fighters[1].at))
    assert len(game.actions) == 2


def test_a_double_click_turns_a_dial_twice(pilot):
    pilot.app.open(Title(pilot.app))
    pilot.enter("settings")
    double_click(pilot, "speed")
    assert "Faster" in pilot.widget("speed").face.args


def test_esc_disarms_an_order_that_awaits_its_second_click(table):
    game = table("A...b")
    game.pilot.app.adjust(confirm=True)
    game.click((1, 0))
    assert "to confirm" in game.words
    game.key("ESCAPE")
    assert (game.pilot.app.screen, "to confirm" in game.words) == (game.screen, False)
    game.click((1, 0))
    assert game.actions == []
    game.click((1, 0))
    assert game.actions == [Move((1, 0))]


def choose(pilot, command):
    pilot.pad("X")
    for _ in pilot.app.screen.widgets:
        if pilot.app.screen.focus != f"give {command}":
            pilot.pad("RB")
    pilot.pad("A")


def test_a_turn_by_gamepad(table):
    game = table("A.b", players=(HUMAN, "veteran"))
    game.pilot.pad("Right", "A")
    game.settle()
    game.pilot.pad("LS")
    assert game.actions == []
    choose(game.pilot, "restrained")
    game.pilot.pad("A")
    game.settle()
    assert game.actions[-1].style == "restrained"


def test_a_guard_by_gamepad(table):
    game = table("Ab")
    choose(game.pilot, "parry")
    game.pilot.pad("A", "Y")
    assert game.actions[0] == Parry()


def test_prompts_follow_the_device_last_used(table):
    game = table("A..b")
    for use, shown in (lambda: game.pilot.pad("Right"), "Y"), (lambda: game.hover((1, 0)), "Space"):
        use()
        assert shown in game.pilot.widget("end turn").face.args
        assert ("D-pad" in game.words) == (shown == "Y")
