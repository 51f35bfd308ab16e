"""No way out loses progress unasked, and no window undoes what another has saved."""

import os
import shutil

import pygame
import pytest

from game.app.launch import play
from game.engine import live_settings
from game.screens.common.dialogs import Confirm
from game.screens.crash.screen import CrashScreen
from game.screens.duel.result import Result
from game.screens.duel.screen import DuelScreen
from game.screens.phalanx.start import begin
from game.screens.settings.key_bindings import KeyBindings
from game.screens.title.screen import Title
from game.storage.battles import read_battle
from game.storage.replays import library
from game.storage.replays.file import read_replay
from game.storage.settings import load_settings
from tests.forgery import SAMPLES


def press(pilot, *names):
    for name in names:
        pilot.wait(0.4)
        pilot.click(name)


def duel(pilot):
    screen = pilot.open_bout("duel", ("random", "random"), 6)
    pilot.until(lambda: screen.match.decided)


def battle(pilot):
    begin(pilot.app, read_battle(), ("human", "veteran"), 3)
    press(pilot, "Sound the advance")
    pilot.until(lambda: pilot.app.screen.asking or pilot.key(pygame.KSCAN_Q))


def career(pilot):
    press(pilot, "Challenges", "Ludus", "Found", "Begin")


def fighter(pilot):
    press(pilot, "Duel", "Make your own", "Keep him")


def close_the_window(pilot):
    pilot.post(pygame.WINDOWCLOSE)
    pilot.post(pygame.QUIT)


def quit_from_the_menu(pilot):
    press(pilot, "Menu", "Quit the game")


def asks(pilot):
    return bool(pilot.app.screens) and isinstance(pilot.app.screen, Confirm)


@pytest.fixture
def unwritable(pilot, home):
    pilot.app.sprites.art = lambda *order: None
    pilot.app.open(Title(pilot.app))
    home.touch()


@pytest.mark.usefixtures("unwritable")
@pytest.mark.parametrize(
    ("progress", "way_out", "file"),
    [
        *((it, way, file) for it, file in ((duel, "*.harena"), (battle, "*.harena"), (career, "*.ludus"))
          for way in (close_the_window, quit_from_the_menu)),
        (fighter, close_the_window, "fighter.json"),
    ],
)  # fmt: skip
def test_quitting_asks_until_the_progress_can_be_saved(pilot, home, progress, way_out, file):
    progress(pilot)
    way_out(pilot)
    assert asks(pilot)
    pilot.key(pygame.KSCAN_RETURN)
    assert pilot.app.screens
    assert not asks(pilot)
    home.unlink()
    close_the_window(pilot)
    assert not pilot.app.screens
    assert len(list(home.rglob(file))) == 1


@pytest.mark.usefixtures("unwritable")
def test_a_yes_quits(pilot):
    duel(pilot)
    close_the_window(pilot)
    pilot.enter("Quit")
    assert not pilot.app.screens


@pytest.mark.usefixtures("unwritable")
def test_with_no_progress_to_lose_nothing_is_asked(pilot):
    pilot.key(pygame.KSCAN_F11)
    close_the_window(pilot)
    assert not pilot.app.screens


@pytest.mark.usefixtures("unwritable")
@pytest.mark.parametrize("choice", ["Leave", "Rematch"])
def test_the_result_asks_before_its_replay_is_lost(pilot, choice):
    pilot.app.adjust(speed="instant")
    duel(pilot)
    pilot.until(lambda: isinstance(pilot.app.screen, Result), 900)
    press(pilot, choice)
    assert asks(pilot)


@pytest.mark.usefixtures("unwritable")
def test_an_error_does_not_claim_to_have_saved_what_it_could_not(pilot, monkeypatch):
    duel(pilot)
    left = []
    with monkeypatch.context() as faults:
        faults.setattr(DuelScreen, "draw_world", lambda *_: 1 / 0)
        faults.setattr(
            CrashScreen, "step", lambda _: (left.extend(pilot.app.screens), pilot.app.screens.clear())
        )
        play(pilot.app)
    pilot.app.screens[:] = left
    assert "could not be saved" in repr([it.face.args for it in pilot.app.screen.widgets])
    for choice in "To the title", "Quit":
        press(pilot, choice)
        assert asks(pilot)
        press(pilot, "Go back")


def test_a_setting_leaves_alone_all_that_another_window_has_saved(pilot, home):
    pilot.app.open(Title(pilot.app))
    home.mkdir()
    shutil.copy(SAMPLES["melee"].parents[1] / "settings-1.json", home / "settings.json")
    theirs = load_settings()
    pilot.key(pygame.KSCAN_F11)
    assert load_settings() == theirs

    pilot.app.open(KeyBindings(pilot.app))
    press(pilot, "key for hint")
    pilot.key(pygame.KSCAN_J)
    assert load_settings().keys == theirs.keys | live_settings.current.keys != theirs.keys


def test_a_game_in_play_keeps_the_title_that_another_window_gives_it(pilot):
    duel(pilot)
    (save,) = library.recordings()
    library.rename(save, "A close thing")
    pilot.until(lambda: pilot.app.screen.match.decided > 2)
    library.recordings()
    assert (read_replay(save).title, len(read_replay(save).steps)) == ("A close thing", 4)


def test_a_launch_clears_away_old_drafts(home, request):
    (draft := home / "careers" / "old-bouts" / ".01.harena.12.part").parent.mkdir(parents=True)
    draft.touch()
    os.utime(draft, (1e9, 1e9))
    request.getfixturevalue("pilot")
    assert not draft.exists()
