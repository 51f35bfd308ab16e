"""From the title screen to the result, through input events alone."""

import pygame
import pytest

from game.ai.arena.players import choose
from game.narration.arena.account import account
from game.rules.arena.attacks import Attack
from game.screens.duel.result import Result
from game.screens.duel.screen import DuelScreen
from game.screens.duel_config import DuelConfig
from game.screens.title.screen import Title
from game.storage.bouts import read_bout
from tests.screens.duel.conftest import Table
from tools.pilot import Pilot


def next_move(table):
    """Attack if the bar allows it, else walk at the foe, else end the turn."""
    bout = table.bout
    foe = bout.fighters[table.screen.orders.intent.target]
    if not table.pilot.widget("Basic").refusal:
        return foe.at
    towards = bout.actor.at[0] + (2 if foe.at[0] > bout.actor.at[0] else -2), bout.actor.at[1]
    far = abs(foe.at[0] - bout.actor.at[0]) > 4
    return towards if far and bout.turn.ap >= 2 and not bout.actor.prone else None


def by_mouse(table):
    while not table.bout.over:
        if tile := next_move(table):
            table.click(tile)
        else:
            table.click("End turn")
            if table.pilot.find("Go back"):
                table.click("End turn")
    if table.screen.match.asked:
        table.click("Spare him")


def by_keys(table):
    while not table.bout.over:
        if tile := next_move(table):
            table.cursor_to(tile)
            table.key("RETURN")
        else:
            table.key("SPACE")
            if table.pilot.find("Go back"):
                table.key("Y")
    if table.screen.match.asked:
        table.key("1")


def hotseat_by_mouse(pilot):
    pilot.app.open(Title(pilot.app))
    for name in "Duel", "Second player", "Seed":
        pilot.click(name)
    pilot.type("11")
    pilot.click("Fight")
    table = Table(pilot, pilot.app.screen)
    table.settle()
    by_mouse(table)
    return table


def test_a_hotseat_duel_by_mouse_alone(pilot):
    table = hotseat_by_mouse(pilot)

    assert isinstance(pilot.app.screen, Result)
    assert {action.target for action in table.actions if isinstance(action, Attack)} == {0, 1}
    assert f"{table.bout.fighters[table.bout.winner - 1].owner} wins" in table.words
    pilot.click("Rematch")
    assert pilot.app.screen.match.decisions == []
    assert pilot.app.screen.match.dice.seed == 12


def test_the_same_duel_by_keyboard_alone(pilot):
    clicked = hotseat_by_mouse(pilot).screen.match.events
    pilot.hover((-5, -5))
    pilot.app.screens[:] = [Title(pilot.app)]

    pilot.key(pygame.KSCAN_RETURN)
    pilot.enter("Second player")
    pilot.tab_to("Seed")
    pilot.type("11")
    pilot.enter("Fight")
    table = Table(pilot, pilot.app.screen)
    table.settle()
    by_keys(table)

    assert isinstance(pilot.app.screen, Result)
    assert table.screen.match.events == clicked
    pilot.key(pygame.KSCAN_R)
    assert isinstance(pilot.app.screen, DuelScreen)
    assert pilot.app.screen is not table.screen


def test_the_frame_rate_changes_nothing():
    bouts = []
    for rate in 30, 144:
        pilot = Pilot(rate=rate)
        pilot.app.open(Title(pilot.app))
        pilot.click("Duel")
        pilot.click("Seed")
        pilot.type("5")
        pilot.click("Fight")
        table = Table(pilot, pilot.app.screen)
        table.settle()
        by_mouse(table)
        bouts.append(table.screen.match.events)
        pilot.app.shut()
    assert bouts[0] == bouts[1]
    assert len(bouts[0]) > 40


@pytest.mark.parametrize(("name", "level"), [("four-a-side", "random"), ("net-and-trident", "veteran")])
def test_the_stage_and_log_end_up_where_the_rules_do(pilot, name, level):
    billing = read_bout(name, pilot.app.content)
    config = DuelConfig(billing.setup, billing.map, (level,) * len(billing.setup.fighters), 2)
    pilot.app.open(screen := DuelScreen(pilot.app, config))
    pilot.give_word()
    pilot.key(pygame.KSCAN_RETURN)
    pilot.until(lambda: isinstance(pilot.app.screen, Result), 3000)

    match = screen.match
    assert screen.stage.bout == match.bout
    assert screen.runner.presenter.log == account(match.setup.bout, match.events)
    assert match.decisions[3].action == choose(level, match.decisions[3].before, 2, 3)
