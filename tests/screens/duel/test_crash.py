"""An unexpected error loses nothing."""

import pytest

from game.app.launch import play
from game.screens.crash.screen import CrashScreen
from game.screens.duel.screen import DuelScreen


def fail(*_):
    raise ZeroDivisionError("a fault in the game")


def test_an_error_is_logged_and_the_bout_can_be_continued(table, table_at, home, monkeypatch):
    duel = table("A.........b")
    duel.click((3, 0))
    pilot, left = duel.pilot, []
    with monkeypatch.context() as faults:
        faults.setattr(DuelScreen, "draw_world", fail)
        faults.setattr(CrashScreen, "step", lambda _: (left.extend(pilot.app.screens), pilot.app.quit()))
        play(pilot.app)
    pilot.app.screens[:] = left
    (log,) = (home / "logs").iterdir()
    assert "ZeroDivisionError: a fault in the game" in log.read_text()
    assert log.name in duel.words
    pilot.wait(1)
    pilot.click("To the title")
    pilot.click("Continue")
    assert table_at().bout == duel.bout


def test_if_even_the_apology_fails_the_terminal_is_told_where_the_log_is(table, monkeypatch):
    duel = table("A.........b")
    monkeypatch.setattr(duel.pilot.app, "frame", fail)
    with pytest.raises(SystemExit, match=r"error-.*\.txt"):
        play(duel.pilot.app)
