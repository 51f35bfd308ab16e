"""A screenshot of every phalanx screen."""

from pathlib import Path

import pygame
from msgspec.structs import replace

from game.screens.phalanx.battle_picker import BattlePicker
from game.screens.phalanx.battle_screen import BattleScreen
from game.screens.phalanx.result import BattleResult
from game.screens.phalanx.start import begin
from game.screens.phalanx.status_screen import StatusScreen
from game.storage.battles import read_battle
from tools.pilot import Pilot

_CHARGE = {"advance": 1.6, "spears": 1.9, "run": 1.3, "crash": 1.5}
"""The seconds from each picture of the charge to the next."""


def tour(pilot: Pilot, folder: Path) -> None:
    """It leaves the screens as it found them."""
    app = pilot.app

    def shoot(name: str, pointing_at: str = "") -> None:
        pilot.hover(pointing_at or (640, 2))
        pilot.wait(0.1)
        pilot.screenshot(folder / f"phalanx-{name}.png")

    app.open(choice := BattlePicker(app))
    shoot("choice")
    pilot.click("Edit this battle")
    shoot("editor")
    pilot.click("Add a contingent")
    pilot.click("Back")
    shoot("unsaved")
    pilot.click("Discard")
    begin(app, read_battle(), ("human", "veteran"), 3, brief=True)
    shoot("briefing")
    pilot.click("Go on")
    shoot("muster")
    pilot.click("Sound the advance")
    fighting = app.screen
    assert isinstance(fighting, BattleScreen)
    pilot.wait(1)
    shoot("approach", "order edge left")
    pilot.click("On to the status")
    pilot.until(lambda: fighting.presenter.charging or fighting.asking)
    for name, seconds in _CHARGE.items():
        pilot.wait(seconds)
        shoot(name)
    pilot.wait(1.6)
    shoot("blows")
    pilot.until(lambda: fighting.asking)
    pilot.wait(1)
    shoot("orders")
    pilot.key(pygame.KSCAN_M)
    shoot("sums")
    pilot.key(pygame.KSCAN_M)
    pilot.click("Inspect")
    shoot("story")
    pilot.key(pygame.KSCAN_ESCAPE, pygame.KSCAN_ESCAPE)
    shoot("pause")
    pilot.click("Resume")
    pilot.click("All")
    routed = False
    while not isinstance(app.screen, BattleResult):
        if isinstance(app.screen, StatusScreen):
            pilot.click("Go on")
        elif fighting.asking:
            pilot.click("On to the status")
        elif not routed and any(it.cohesion <= 0 for it in fighting.presenter.battle.contingents):
            routed = True
            pilot.wait(1.5)
            shoot("rout")
        pilot.wait(0.5)
    shoot("tally")
    pilot.click("Leave")
    # That battle may have ended before its first status. Armies that blunder about last longer.
    begin(app, replace(read_battle(), locked=True), ("random", "random"), 3)

    def at_status() -> bool:
        if not (there := isinstance(app.screen, StatusScreen)):
            pilot.key(pygame.KSCAN_Q)
        return there

    pilot.until(at_status)
    shoot("status")
    app.close(app.screens[app.screens.index(choice) + 1])
    begin(app, read_battle("leuctra"), ("human", "human"), 3)
    shoot("hand-over")
    app.close(choice)
