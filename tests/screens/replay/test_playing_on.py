import pygame
import pytest
from msgspec.structs import replace

from game.rules.arena.events import after
from game.rules.phalanx.scenario import THE_APPROACH
from game.rules.phalanx.terms import Order
from game.screens.duel.result import Result
from game.screens.duel.screen import DuelScreen
from game.screens.duel_config import DuelConfig
from game.screens.phalanx.muster_screen import MusterScreen
from game.screens.phalanx.result import BattleResult
from game.screens.phalanx.start import begin
from game.screens.replay.screen import ReplayScreen
from game.screens.title.screen import Title
from game.storage.battles import read_battle
from game.storage.bouts import read_bout
from game.storage.replays.file import read_replay
from game.storage.replays.library import recordings
from game.storage.replays.updating import up_to_date
from tests.forgery import SAMPLES


@pytest.fixture
def duel(pilot):
    """Opens the default duel, over the title."""

    def opened(*players):
        billing = read_bout(None, pilot.app.content)
        pilot.app.screens[:] = [Title(pilot.app)]
        pilot.app.open(DuelScreen(pilot.app, DuelConfig(billing.setup, billing.map, players, 6)))
        pilot.give_word()
        return pilot.app.screen

    return opened


@pytest.fixture
def battle(pilot):
    """Opens the default battle, over the title."""

    def opened(*players):
        pilot.app.screens[:] = [Title(pilot.app)]
        begin(pilot.app, read_battle(), players, 3)

    return opened


def to_orders(pilot, round):
    """Skips what is being shown."""
    screen = pilot.app.screen
    pilot.until(
        lambda: (screen.asking and screen.match.battle.round == round - 1) or pilot.key(pygame.KSCAN_Q)
    )
    # Any sooner, a click where the last screen's button was is taken for half of a double click.
    pilot.wait(0.4)
    return screen


def restart(pilot):
    """As after a kill: no screen is told."""
    pilot.app.screens[:] = [Title(pilot.app)]
    pilot.click("Continue")


def ready(pilot):
    pilot.wait(0.5)
    pilot.click("Ready")


def saved():
    (path,) = recordings()
    return read_replay(path)


def hurry_to_the_result(pilot):
    pilot.until(lambda: isinstance(pilot.app.screen, Result) or pilot.key(pygame.KSCAN_RETURN), 900)
    pilot.wait(0.5)


def test_a_bout_is_saved_after_every_action_and_continues_with_the_same_dice(pilot, duel):
    left = duel("novice", "random")
    for decided in range(1, 9):
        pilot.until(lambda decided=decided: left.match.decided == decided)
        assert saved().steps == left.match.steps
    pilot.click("Menu")
    pilot.click("Save and leave")
    pilot.click("Continue")
    continued = pilot.app.screen
    assert continued.match.bout == left.match.bout
    pilot.until(lambda: continued.match.decided == 20 or continued.match.bout.over)
    unbroken = duel("novice", "random")
    pilot.until(lambda: unbroken.match.decided == 20 or unbroken.match.bout.over)
    assert continued.match.dice.rolls > left.match.dice.rolls
    assert continued.match.steps == unbroken.match.steps


def test_a_finished_bout_can_be_watched_and_reviewed_but_not_continued(pilot, duel):
    screen = duel("random", "random")
    hurry_to_the_result(pilot)
    assert saved().finished
    pilot.click("Review")
    assert pilot.app.screen.analysis.bouts[-1].winner == screen.match.bout.winner
    pilot.click("Leave")
    pilot.key(pygame.KSCAN_V)
    assert pilot.app.screen.replay_player.timeline.states[-1] == screen.match.bout
    pilot.click("Leave")
    pilot.click("Leave")
    assert pilot.find("Continue") is None


def test_play_goes_on_with_a_notice_when_nothing_can_be_written(pilot, duel, words, home):
    home.touch()
    screen = duel("novice", "random")
    pilot.until(lambda: recordings() or pilot.app.notice)
    assert "this game is not being saved" in pilot.app.notice
    pilot.until(lambda: screen.match.decided == 5)
    pilot.click("Menu")
    pilot.click("Save and leave")
    assert "will be lost" in words()


def test_taking_a_bout_over_makes_a_new_recording_with_new_dice(pilot, watch):
    viewer = watch("melee")
    original = viewer.replay_player.timeline
    pilot.key(*[pygame.KSCAN_RIGHT] * 7, pygame.KSCAN_T)
    pilot.click("Side 2")
    pilot.click("Take over")
    screen = pilot.app.screen
    today = up_to_date(replace(original.replay, steps=original.replay.steps[:8]))
    assert screen.match.bout == after(today.setup.bout, (it for step in today.steps for it in step))
    branch = saved()
    assert (branch.steps, branch.player(2)) == (today.steps, "novice")
    assert branch.title.endswith(", taken over")
    assert branch.seed != original.replay.seed
    pilot.click("Menu")
    pilot.click("Save and leave")
    assert isinstance(pilot.app.screen, ReplayScreen)
    assert read_replay(SAMPLES["melee"]) == original.replay


def test_a_battle_continues_with_the_same_dice_orders_and_log(pilot, battle):
    played = []
    for interrupted in True, False:
        battle("human", "random")
        pilot.click("Sound the advance")
        to_orders(pilot, THE_APPROACH)
        pilot.click("order hold")
        for round in THE_APPROACH + 1, THE_APPROACH + 2:
            pilot.click("Play the round")
            screen = to_orders(pilot, round)
            if interrupted:
                restart(pilot)
                screen = to_orders(pilot, round)
        played.append((screen.match.events, screen.battle_log.log))
        assert any(it.orders == (Order.HOLD, Order.HOLD) for it in screen.match.battle.army(1).values())
    assert played[0] == played[1]


def test_a_muster_that_is_only_looked_at_leaves_no_save(pilot, battle):
    battle("human", "random")
    pilot.wait(0.1)
    assert not recordings()


def test_a_hotseat_save_keeps_what_the_first_player_has_sealed(pilot, battle, words):
    battle("human", "human")
    ready(pilot)
    pilot.click("Depth")
    pilot.click("Sound the advance")
    handing_over = words()
    restart(pilot)
    assert words() == handing_over
    ready(pilot)
    pilot.click("Sound the advance")
    ready(pilot)
    to_orders(pilot, THE_APPROACH)
    pilot.click("order hold")
    pilot.click("Play the round")
    restart(pilot)
    ready(pilot)
    assert pilot.app.screen.asking == 2
    assert Order.HOLD in pilot.app.screen.match.sealed.orders[0]


def test_a_battle_goes_on_with_a_notice_when_nothing_can_be_written(pilot, battle, words, home):
    home.touch()
    battle("human", "random")
    pilot.click("Sound the advance")
    pilot.until(lambda: recordings() or pilot.app.notice)
    assert "this game is not being saved" in pilot.app.notice
    to_orders(pilot, THE_APPROACH)
    pilot.click("Menu")
    pilot.click("Leave the battle")
    assert "will be lost" in words()


def test_a_battle_is_taken_over_from_the_orders_of_the_round_in_view(pilot, watch):
    original = watch("skirmish").replay_player.timeline
    pilot.key(pygame.KSCAN_PAGEDOWN, pygame.KSCAN_PAGEDOWN, pygame.KSCAN_T, pygame.KSCAN_T)
    assert to_orders(pilot, 2).match.battle == original.states[original.rounds[2]]
    assert saved().seed != original.replay.seed
    ready(pilot)
    pilot.click("Menu")
    pilot.click("Begin again")
    assert isinstance(pilot.app.screens[2], MusterScreen)


def test_a_general_who_takes_over_a_hoplites_battle_gives_orders_and_the_man_is_asked_nothing(pilot, watch):
    man = watch("lived").replay_player.timeline.states[-1].hoplite.man
    pilot.key(*[pygame.KSCAN_PAGEDOWN] * 4, pygame.KSCAN_T)
    while "A person" not in repr(pilot.widget("Side 1").face.args):
        pilot.click("Side 1")
    pilot.key(pygame.KSCAN_T)
    to_orders(pilot, 2)
    pilot.click("Play the round")
    battle = to_orders(pilot, 3).match.battle
    assert (battle.hoplite, battle.own_man(1)) == (None, man)
    assert saved().resumed().battle == battle


def test_a_charge_is_fought_again_by_the_same_muster_and_can_then_be_watched(pilot, watch, words):
    original = watch("skirmish").replay_player.timeline
    pilot.key(pygame.KSCAN_END, pygame.KSCAN_T)
    while "A person" in words():
        pilot.click("Side 1" if "A person" in repr(pilot.widget("Side 1").face.args) else "Side 2")
    pilot.click("Fight it again")
    pilot.until(lambda: isinstance(pilot.app.screen, BattleResult) or pilot.key(pygame.KSCAN_Q), 900)
    again, mustered = saved(), original.decisions[0]
    assert again.finished
    assert again.events[:mustered] == original.replay.events[:mustered]
    assert again.events != original.replay.events
    pilot.wait(0.5)
    pilot.click("Summary")
    assert "won it for" in words()
    pilot.click("Close")
    pilot.click("Watch")
    assert pilot.app.screen.replay_player.timeline.replay.events == again.events
