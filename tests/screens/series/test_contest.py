"""What every contest shares: a bout in hand, a second window, and a disk that fails."""

import pytest

from game.rules.arena.turns import EndTurn
from game.rules.series import Picks, Step
from game.screens.duel.screen import DuelScreen
from game.storage import contests
from game.storage.errors import FileError
from game.storage.replays import library
from game.storage.replays.file import read_replay
from game.storage.replays.record import read_record
from game.storage.series import SeriesFile
from tests.series import begun, ready
from tools.tour.boxes import faults_at_any_size


@pytest.fixture
def file(player):
    """Its first bout is on screen, a turn old."""
    file = player.take_up(ready(begun(Picks.CHOOSE)))
    player.click("Fight")
    player.pilot.give_word()
    player.app.screen.runner.give([EndTurn()])
    player.app.screen.runner.recorder.flush()
    return file


def winners(file):
    return [it.winner for it in file.read().series.results]


def in_another_window(player, play):
    screens = player.app.screens[:]
    player.relaunch()
    play()
    player.app.screens[:] = screens


def fail(*_):
    raise FileError("somewhere", "it cannot be written: the disk is full.")


def test_continue_goes_back_to_the_very_moment_of_the_bout(player, file):
    before = player.app.screen.match
    player.relaunch()
    after = player.app.screen.match
    assert after is not before
    assert (after.bout, after.dice.rolls) == (before.bout, before.dice.rolls)


@pytest.mark.parametrize("shelved", [False, True])
def test_a_kill_between_the_last_blow_and_the_settling_counts_the_bout_once(player, file, shelved):
    player.give_up("Bo")
    if shelved:
        file.shelve(0, player.app.screen.runner.replay)
    player.relaunch()
    player.pilot.until(lambda: player.pilot.find("go on"))
    player.app.save_all()
    assert (winners(file), library.recordings()) == ([0], [file.settled_bout(0)])
    assert not file.bout_in_hand(0).exists()
    assert [it.replay for it in read_record()[0]] == [file.settled_bout(0).name]


def test_a_choice_made_in_another_window_is_not_written_over(player):
    file = player.take_up()
    in_another_window(player, lambda: player.click("type gallus", "Ban him"))
    player.click("type veles", "Ban him")
    assert player.series.bans == file.read().series.bans == ("gallus",)
    assert "another window" in player.app.notice


@pytest.mark.parametrize("settled", [False, True])
def test_a_bout_that_another_window_has_ended_cannot_be_ended_otherwise(player, file, settled):
    in_another_window(player, lambda: (player.lose if settled else player.give_up)("Ada"))
    player.give_up("Bo")
    player.pilot.until(lambda: not isinstance(player.app.screen, DuelScreen))
    assert "another window" in player.app.notice
    if not settled:
        player.click("Fight on")
        player.pilot.until(lambda: winners(file))
    assert (winners(file), player.series.due) == ([1], (Step.ARENA, 0))
    assert read_replay(file.settled_bout(0)).resumed().bout.winner == 2
    assert (len(read_record()[0]), file.bout_in_hand(0).exists()) == (1, False)


@pytest.mark.parametrize("failing", [(contests, "write_whole"), (SeriesFile, "shelve")])
def test_when_a_write_fails_play_goes_on_and_nothing_is_lost(player, file, monkeypatch, failing):
    with monkeypatch.context() as patch:
        patch.setattr(*failing, fail)
        player.lose("Bo")
        assert "not being saved" in player.app.notice
        player.click("go on", "Stay here", "Menu", "Save and leave")
        assert (player.series.wins(0), winners(file), file.bout_in_hand(0).exists()) == (1, [], True)
        player.click("Go back")
    player.click("Save and leave")
    assert (len(player.app.screens), winners(file), file.bout_in_hand(0).exists()) == (1, [0], False)
    assert read_replay(file.settled_bout(0)).finished


def test_the_score_stays_in_sight_with_the_recap_of_a_resumed_bout(player, file):
    player.relaunch()
    player.pilot.give_word()
    player.pilot.until(lambda: player.pilot.find("note"))
    shown = [it.face.args for it in player.app.screen.widgets if it.face]
    assert ("Ada 0 – 0 Bo · Best of 3",) in shown
    assert not list(faults_at_any_size(player.app))
