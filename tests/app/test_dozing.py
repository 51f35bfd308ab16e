"""A window that has lost the focus draws nothing while it awaits the player."""

import pygame
import pytest

from game.screens.title.screen import Title
from game.storage.replays.replay import HUMAN


@pytest.fixture
def drawn(pilot, monkeypatch):
    """How many frames of the next second are shown."""

    def count():
        shown = []
        monkeypatch.setattr(pilot.app.window, "show", lambda: shown.append(1))
        for _ in range(10):
            pilot.app.frame(0.1)
        return len(shown)

    return count


def test_a_duel_that_awaits_the_player_dozes_until_the_pointer_moves_or_the_focus_returns(pilot, drawn):
    pilot.open_bout("duel", (HUMAN, "veteran"), 3, first=0)
    pilot.wait(4)
    assert drawn() == 10
    pilot.post(pygame.WINDOWFOCUSLOST)
    assert drawn() == 10
    pilot.wait(2)
    assert drawn() == 0
    pilot.hover((600, 300))
    assert drawn() == 10
    pilot.post(pygame.WINDOWFOCUSGAINED)
    pilot.wait(4)
    assert drawn() == 10


def test_a_bout_that_is_being_watched_is_drawn_without_the_focus(pilot, drawn):
    pilot.open_bout("duel", ("random", "random"), 3)
    pilot.post(pygame.WINDOWFOCUSLOST)
    pilot.wait(4)
    assert drawn() == 10


def test_the_bout_behind_the_title_stands_still(pilot, drawn):
    pilot.app.open(title := Title(pilot.app))
    drawn()
    pilot.post(pygame.WINDOWFOCUSLOST)
    pilot.wait(3)
    decided = title.background_bout.match.decided
    pilot.wait(10)
    assert (drawn(), title.background_bout.match.decided) == (0, decided)
