"""The player's folder cannot be read. Its name is too long, which stops even an administrator."""

import pytest

from game.cli import main
from game.screens.title.screen import Title
from tests.app.doors import go_through


@pytest.fixture(autouse=True)
def unreadable(home, monkeypatch):
    monkeypatch.setenv("HARENA_HOME", str(home.with_name("h" * 300)))


@pytest.mark.parametrize(
    "door",
    [
        "duel_setup.FighterEditor",
        "common.ArenaPicker",
        "phalanx.BattlePicker",
        "replay.Library",
        "ludus.Aftermath",
    ],
)
def test_the_game_says_so_and_plays(pilot, door):
    assert "cannot be read" in pilot.app.notice
    pilot.app.open(Title(pilot.app))
    go_through(pilot, door)


@pytest.mark.parametrize(("arguments", "status"), [("odds duel", 0), ("check pit", 0), ("new-map", 2)])
def test_a_command_does_its_work_or_says_why_not(capsys, arguments, status):
    assert main(arguments.split()) == status
    assert capsys.readouterr().err.count("\n") == bool(status)
