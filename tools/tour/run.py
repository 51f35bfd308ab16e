"""Save a screenshot of every screen: `python -m tools.tour FOLDER [--size 1920x1080]`."""

import argparse
import os
import tempfile
from pathlib import Path

import pygame

from game.rules.arena.turns import Yield
from game.screens.duel.result import Result
from game.screens.duel_config import Host
from game.screens.title.screen import Title
from game.stage.arena.actor import centre
from game.storage.replays.replay import HUMAN
from game.storage.tiled.layout import own_maps
from tools.pilot import Pilot
from tools.tour import (
    gauntlet,
    hotseat,
    lessons,
    line,
    ludus,
    phalanx,
    replays,
    series,
    tournament,
    trials,
    war,
)


def _menus(pilot: Pilot, folder: Path) -> None:
    pilot.screenshot(folder / "title.png")
    for name in "Settings", "Keys":
        pilot.click(name)
        pilot.screenshot(folder / f"{name.lower()}.png")
    pilot.key(pygame.KSCAN_ESCAPE, pygame.KSCAN_ESCAPE)
    for name in "Duel", "Add to 1", "Add to 2":
        pilot.click(name)
    pilot.wait(0.1)
    pilot.screenshot(folder / "set-up.png")
    pilot.click("Fight")
    pilot.wait(0.1)
    pilot.screenshot(folder / "starting-places.png")
    pilot.click("Back")
    pilot.wait(0.5)
    pilot.click("Arena")
    pilot.wait(0.5)
    pilot.screenshot(folder / "arenas.png")
    pilot.click("New map")
    # The starter map, spoilt as its maker might spoil it.
    (own,) = own_maps()
    own.write_text(own.read_text("utf-8").replace('name="spear"', 'name="speer"'), "utf-8")
    pilot.wait(1.5)
    pilot.screenshot(folder / "own-map.png")
    pilot.click("Back")
    pilot.click("Make your own")
    pilot.screenshot(folder / "own-fighter.png")
    pilot.click("Cancel")
    pilot.click("Back")


def _opening(pilot: Pilot, folder: Path) -> None:
    for bout, seconds, shot in ("duel", 3.3, "opening"), ("four-a-side", 10, "word"):
        duel = pilot.open_bout(bout, (HUMAN, "novice"), 3, begun=False)
        pilot.wait(seconds)
        pilot.screenshot(folder / f"{shot}.png")
        duel.leave()


def _hotseat(pilot: Pilot, folder: Path) -> None:
    duel = pilot.open_bout("duel", (HUMAN, HUMAN), 3, first=0, clock=90)
    duel.host = Host()
    duel.host.banner = "Verus 1 – 0 Priscus"

    def spot(column: int, row: int) -> tuple[float, float]:
        return duel.stage.camera.on_page(centre((column, row)))

    def click(target: str | tuple[float, float]) -> None:
        pilot.click(target)
        pilot.wait(3)

    pilot.wait(1)
    pilot.hover(spot(17, 13))
    pilot.screenshot(folder / "free-attack.png")
    click(spot(14, 12))
    click("End turn")
    click("Recap")
    pilot.screenshot(folder / "recap.png")
    for target in spot(14, 12), spot(14, 12), "End turn":
        click(target)
    pilot.hover(spot(16, 12))
    pilot.screenshot(folder / "duel.png")
    click("Hint")
    click("We agree")
    pilot.screenshot(folder / "hint.png")
    click("Hint")
    pilot.hover("Push")
    pilot.wait(1)
    pilot.screenshot(folder / "push.png")
    click("Targeted")
    click(spot(16, 12))
    pilot.screenshot(folder / "body.png")
    click("Back")
    for name, shot in ("Kit", "kit"), ("side 2 portrait", "inspect"), ("Log", "log"), ("Yield", "yield"):
        click(name)
        pilot.screenshot(folder / f"{shot}.png")
        pilot.key(pygame.KSCAN_ESCAPE)
    click("Menu")
    pilot.screenshot(folder / "pause.png")
    click("Choose devices")
    pilot.screenshot(folder / "device.png")
    pilot.key(pygame.KSCAN_ESCAPE, pygame.KSCAN_ESCAPE)
    click("Controls")
    pilot.screenshot(folder / "controls.png")
    duel.leave()


def _say(pilot: Pilot, folder: Path) -> None:
    duel = pilot.open_bout("duel", (HUMAN, HUMAN), 3, first=0)
    pilot.give_word()
    duel.runner.give([Yield()])
    pilot.until(lambda: duel.runner.awaits_say)
    pilot.hover("Spare him")
    pilot.wait(2)
    pilot.screenshot(folder / "say.png")
    duel.leave()


def _teams(pilot: Pilot, folder: Path) -> None:
    duel = pilot.open_bout("four-a-side", ("novice", "random"), 1)
    pilot.hover((-1, -1))
    pilot.until(lambda: any(not man.fighting for man in duel.stage.bout.fighters), 900)
    pilot.wait(0.6)
    pilot.screenshot(folder / "teams.png")
    pilot.until(lambda: (verdict := duel.runner.presenter.verdict) and verdict.decided, 1800)
    pilot.screenshot(folder / "verdict.png")
    pilot.until(lambda: isinstance(pilot.app.screen, Result))
    pilot.screenshot(folder / "result.png")
    duel.leave()


def tour(pilot: Pilot, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    others = (
        hotseat.tour,
        series.tour,
        tournament.tour,
        phalanx.tour,
        line.tour,
        replays.tour,
        ludus.tour,
        trials.tour,
        gauntlet.tour,
        war.tour,
        lessons.tour,
    )
    for part in _menus, _opening, _hotseat, _say, _teams, *others:
        pilot.app.screens[:] = [Title(pilot.app)]
        part(pilot, folder)


def main() -> None:
    parser = argparse.ArgumentParser(description="Save a screenshot of every screen.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="1280x720", help="the window's width and height")
    arguments = parser.parse_args()
    width, height = map(int, arguments.size.split("x"))
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as home:
        os.environ["HARENA_HOME"] = home
        pilot = Pilot((width, height))
        tour(pilot, arguments.folder)
        pilot.app.shut()
