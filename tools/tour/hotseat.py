"""The tour of the Hotseat screen and the record."""

from pathlib import Path

from game.rules.arena.turns import Yield
from game.screens.duel.screen import DuelScreen
from tools.pilot import Pilot


def tour(pilot: Pilot, folder: Path) -> None:
    def shot(name: str, *presses: str) -> None:
        for press in presses:
            pilot.click(press)
            pilot.wait(0.5)
        pilot.screenshot(folder / f"{name}.png")

    shot("hotseat", "Hotseat", "1 green", "2 handicap")
    pilot.click("Fight")
    duel = pilot.app.screen
    assert isinstance(duel, DuelScreen)
    pilot.give_word()
    duel.runner.give([Yield()])
    duel.runner.plead(None)
    duel.leave()
    pilot.wait(0.5)
    shot("hotseat-five", *["Add a player"] * 3)
    shot("hotseat-players", "1 change")
    shot("record", "Close", "The record")
