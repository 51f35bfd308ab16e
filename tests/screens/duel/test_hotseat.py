"""People who take turns at one machine: the hand-over, their devices and the clock."""

import pygame
import pytest

from game.rules.arena.guards import Parry
from game.rules.arena.turns import EndTurn, Yield
from game.screens import routes
from game.screens.common.dialogs import Pause
from game.screens.duel import bout_runner
from game.screens.duel.result import Result
from game.screens.duel.screen import DuelScreen
from game.screens.duel_config import Host
from game.storage.person import Person
from game.storage.replays.file import read_replay
from game.storage.replays.replay import HUMAN
from tests.screens.duel.conftest import changed

FAR, BOTH = "A.........b", (HUMAN, HUMAN)
WALKED = (1, 0)


def pair(marcus="", julia=""):
    return Person("Marcus", "red", device=marcus), Person("Julia", "green", device=julia)


def pass_turn(game):
    game.screen.runner.give([EndTurn()])
    game.screen.taking_orders = False
    game.settle()


@pytest.fixture
def pads(pilot, table):
    """Two are plugged in, and have been used."""
    table(FAR)
    pilot.pad("View", pad=7)
    pilot.pad("View", pad=8)
    pilot.hover((-1, -1))
    return 7, 8


def test_the_turn_passes_with_no_dialog_and_differs_without_colour(table):
    game = table(FAR, BOTH, people=pair())

    def brightness():
        pennant = next(it for it in game.screen.widgets if it.face and "’s turn" in str(it.face.args[:1]))
        return pygame.transform.grayscale(pennant.face.picture((400, 60), 1)).get_at((50, 50)).r

    first = brightness()
    assert "Marcus’s turn" in game.words
    game.click(WALKED, "End turn")
    assert game.screen.on_top and game.screen.taking_orders
    assert "Julia’s turn" in game.words and "Marcus’s turn" not in game.words
    assert brightness() > 2 * first


def test_without_names_the_fighter_is_named(table):
    game = table(FAR, BOTH)
    game.click(WALKED, "End turn")
    assert "('b’s turn', ''" in game.words


def test_a_late_click_on_end_turn_does_not_end_the_next_persons(table):
    game = table("Ab", BOTH)
    game.click("End turn")
    game.pilot.click("End turn")
    game.pilot.until(lambda: game.screen.taking_orders)
    game.pilot.wait(0.4)
    game.pilot.click("End turn")
    assert game.screen.on_top and game.actions == [EndTurn()]


def test_only_his_own_pad_is_heard_and_the_other_may_pause(table, pads):
    game = table(FAR, BOTH, people=pair("pad 1", "pad 2"))
    pilot, (his, hers) = game.pilot, pads
    pilot.pad("Right", "A", "Y", "X", pad=hers)
    pilot.pad_button("RS right", True, hers)
    pilot.key(pygame.KSCAN_RIGHT, pygame.KSCAN_RETURN)
    pilot.click(game.spot(WALKED))
    pilot.wait(0.5)
    assert game.screen.on_top and game.actions == [] and game.screen.orders.intent.cursor == (0, 0)
    assert not game.screen.stage.director.taken
    pilot.pad("Start", pad=hers)
    assert isinstance(pilot.app.screen, Pause)
    pilot.pad("A", pad=hers)
    pilot.pad("Right", "A", pad=his)
    assert game.bout.actor.at == WALKED


def test_the_prompts_and_the_cursor_follow_whoever_is_to_move(table, pads):
    game = table(FAR, BOTH, people=pair("mouse", "pad 2"))
    assert "'Space'" in game.words
    game.click(WALKED, "End turn")
    game.hover((3, 0))
    assert "'Space'" not in game.words and "'Y'" in game.words
    intent = game.screen.orders.intent
    assert (intent.cursor, intent.considered) == ((10, 0), "")
    game.pilot.click("Menu")
    assert isinstance(game.pilot.app.screen, Pause)


def test_the_other_device_is_not_heard_in_his_dialogs_either(table):
    game = table(FAR, BOTH, people=pair("keys", "mouse"))
    game.key("P")
    game.pilot.click("Yield")
    assert game.actions == []
    game.key("Y")
    assert game.actions == [Yield()]


def test_a_pad_that_is_pulled_out_locks_nobody_out_and_has_its_place_again(table, pads):
    game = table(FAR, BOTH, people=pair("pad 1", "mouse"))
    game.pilot.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=pads[0])
    game.click(WALKED)
    assert game.bout.actor.at == WALKED
    game.pilot.pad("View", pad=9)
    game.click((2, 0))
    assert game.bout.actor.at == WALKED
    game.pilot.pad("LS", pad=9)
    assert game.bout.actor.at == (0, 0)


def test_the_say_is_the_victors_and_the_result_names_him(table):
    game = table(FAR, BOTH, people=pair("mouse", "keys"))
    game.click("Yield", "Yield")
    game.click("Kill him")
    assert game.screen.match.asked and "looks to Julia" in game.words
    game.key("1")
    assert isinstance(game.pilot.app.screen, Result) and "Julia wins" in game.words


def test_devices_are_chosen_from_the_menu_and_saved(table, pads):
    game = table(FAR, BOTH)
    game.click("Menu", "Choose devices")
    game.pilot.pad("A", pad=pads[1])
    game.key("G")
    recorder = game.screen.runner.recorder
    recorder.flush()
    assert [it.device for it in read_replay(recorder.path).people] == ["pad 2", "keys"]


def test_two_people_on_one_side_hand_over_and_have_hints(table, monkeypatch):
    monkeypatch.setattr(bout_runner, "choose", lambda *_: EndTurn())
    marcus, julia = pair("mouse", "keys")
    game = table("A.........b\nC..........", people=(marcus, None, julia))
    turns = set()
    for _ in range(2):
        person = game.screen.runner.config.person(game.bout.turn.fighter)
        assert f"{person.name}’s turn" in game.words and game.pilot.app.controls.only == (person.device,)
        turns.add(person)
        pass_turn(game)
    assert turns == {marcus, julia}
    game.pilot.click("Hint")
    game.key("H")
    assert game.screen.on_top


def test_between_rivals_a_hint_is_agreed_to_once(table):
    game = table("Ab", BOTH, change=changed(b={"health": 1}))
    game.click("Hint", "Go back")
    assert not game.pilot.find("Do it")
    game.click("Hint", "We agree", "Hide", "Hint")
    assert game.pilot.find("Do it")


def test_the_clock_runs_only_while_he_is_asked_for_an_order(table):
    game = table(FAR, BOTH, clock=30)
    pilot, clock = game.pilot, game.screen.clock
    pilot.click(game.spot((6, 0)))
    pilot.until(lambda: game.screen.taking_orders)
    pilot.key(pygame.KSCAN_ESCAPE)
    pilot.wait(5)
    assert clock.seconds == 30
    pilot.key(pygame.KSCAN_ESCAPE)
    pilot.wait(20)
    assert pilot.widget("clock").face.args == (10, 30, True)
    game.click("End turn")
    assert pilot.widget("clock").face.args == (30, 30, False)


@pytest.mark.parametrize("keys", ["", "E", "4 RETURN", "P"])
def test_the_clock_ends_the_turn_with_a_parry_from_inside_any_dialog(table, keys):
    game = table("Ab", BOTH, clock=5, A="murmillo")
    game.key(*keys.split())
    assert game.screen.on_top is not bool(keys)
    game.pilot.until(lambda: game.actions, 5)
    assert game.actions == [Parry()] and game.screen.on_top
    assert game.pilot.app.notice == "Time is up, and A parries."


def test_a_deserted_game_pauses_itself(table):
    game = table(FAR, BOTH, clock=2)
    game.click((7, 0))
    game.pilot.wait(15)
    assert game.actions[1:] == [EndTurn(), Parry()] and isinstance(game.pilot.app.screen, Pause)


def test_continue_and_rematch_keep_the_clock_and_an_absent_pad_locks_nobody_out(table, table_at):
    game = table(FAR, BOTH, people=pair("pad 1", "pad 2"), clock=20)
    game.click(WALKED, "Menu")
    game.pilot.click("Save and leave")
    game.pilot.app.go(routes.Continue(game.screen.runner.recorder.path))
    game = table_at()
    game.pilot.wait(3)
    assert "Marcus is to move" in game.words
    game.click("Fight on", (2, 0))
    assert game.bout.actor.at == (2, 0) and game.screen.clock.seconds > 17
    game.click("Menu")
    game.pilot.click("Save and start again")
    assert table_at().screen.runner.config.clock == 20


def test_the_score_shows_in_the_opening_the_bout_and_the_ending(pilot, table, table_at):
    config, host = table(FAR, BOTH, people=pair()).screen.runner.config, Host()
    host.banner = "Marcus 1 – 0 Julia"
    pilot.app.replace(pilot.app.screen, DuelScreen(pilot.app, config, host=host))
    game = table_at()
    pilot.key(pygame.KSCAN_RETURN)
    pilot.wait(0.1)
    assert host.banner in game.words and "Marcus moves first" in game.words
    game.settle()
    assert host.banner in game.words
    game.click("Yield", "Yield")
    assert host.banner in game.words and game.pilot.find("Spare him")
