"""A screenshot of each thing that the hoplite's battle shows."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import pygame

from game.narration.hoplite.picker import Used
from game.rules.phalanx.battle import Kit, Man
from game.rules.phalanx.hoplite.joining import Recruit
from game.rules.phalanx.match import Match
from game.rules.phalanx.muster import as_drawn_up
from game.rules.phalanx.terms import SIDES, Cuirass, Helmet
from game.screens import routes
from game.screens.hoplite.lived import LivedScreen
from game.storage.battles import read_battle
from game.storage.replays.replay import BattleReplay, of_battle
from tools.pilot import Pilot


@dataclass
class Keeper:
    """A host with no war about it."""

    players: tuple[str, str] = "novice", "novice"
    seen: int = 0
    used: Used = ()
    kept: BattleReplay | None = None
    over: bool = False

    def save(self, match: Match, seen: int) -> None:
        self.kept, self.seen = of_battle(match, self.players), seen

    def unsaved(self) -> str:
        return ""

    def ended(self, match: Match, used: Used) -> None:
        self.over, self.used = True, used


def joined(seed: int, rank: int = 0) -> Match:
    match = Match(read_battle().setup(seed), seed)
    for side in SIDES:
        match.muster(side, as_drawn_up(match.battle, side))
    man = Man(0, "Philon", "", Kit(helmet=Helmet.CORINTHIAN, cuirass=Cuirass.LINEN), drunk=True)
    match.join(Recruit(man, 1, rank))
    return match


def enter(pilot: Pilot, match: Match, host: Keeper) -> LivedScreen:
    pilot.app.go(routes.Line(match, host))
    assert isinstance(pilot.app.screen, LivedScreen)
    return pilot.app.screen


def hurry(pilot: Pilot, screen: LivedScreen, done: Callable[[], object]) -> None:
    """He takes the first of every choice."""

    def arrived() -> bool:
        if done() or screen.ended:
            return True
        pilot.key(pygame.KSCAN_1 if screen.question else pygame.KSCAN_SPACE)
        return False

    pilot.until(arrived)


def tour(pilot: Pilot, folder: Path) -> None:
    def shoot(name: str, after: float = 0.4) -> None:
        pilot.hover((640, 300))
        pilot.wait(after)
        pilot.screenshot(folder / f"line-{name}.png")

    screen = enter(pilot, joined(3), Keeper())
    shoot("approach", 2)
    hurry(pilot, screen, lambda: screen.question)
    shoot("choice")
    pilot.click("Why")
    shoot("why")
    pilot.click("Why")
    hurry(pilot, screen, lambda: screen.awaits_throw)
    shoot("opening")
    hurry(pilot, screen, lambda: screen.awaits_throw and screen.throwing and screen.throwing.roll.shifts)
    shoot("table")
    pilot.key(pygame.KSCAN_SPACE)
    shoot("tumble", 0.25)
    shoot("shift", 1.2)
    shoot("result", 1.8)
    pilot.click("Story")
    shoot("story")
    pilot.click("Close")
    hurry(pilot, screen, lambda: False)
    shoot("end")
    screen.leave()
