"""Opens the window on the title, a duel, a series, a battle or a replay, and returns when it closes."""

import signal
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.app.router import Harena
from game.engine.theme import BLOOD, GOLD
from game.engine.widgets.pen import Pen
from game.engine.window import NoDisplayError
from game.screens.base import App
from game.screens.crash.screen import CrashScreen, salvage
from game.screens.lessons.welcome import welcome
from game.screens.routes import Billed, War
from game.screens.title.screen import Title
from game.signals import on_ending_signal
from game.storage.content import load_content

if TYPE_CHECKING:
    from game.rules.phalanx.scenario import Scenario
    from game.storage.bouts import Billing
    from game.storage.replays.replay import Replay

__all__ = ["NoDisplayError", "duel", "gauntlet", "phalanx", "replay", "series", "title", "war"]


def title() -> None:
    _run(welcome)


def duel(billing: "Billing", players: tuple[str, str], seed: int, clock: int = 0) -> None:
    _run(lambda app: app.go(Billed(billing, players, seed, clock)))


def series(billing: "Billing", players: tuple[str, str], seed: int, best_of: int, clock: int = 0) -> None:
    from game.screens.series.start import begin_billed

    _run(lambda app: begin_billed(app, billing, players, seed, best_of, clock))


def phalanx(scenario: "Scenario", players: tuple[str, str], seed: int) -> None:
    from game.screens.phalanx import start

    _run(lambda app: start.begin(app, scenario, players, seed, brief=True))


def war(scenario: "Scenario", seed: int) -> None:
    _run(lambda app: app.go(War(scenario, seed)))


def gauntlet(seed: int | None) -> None:
    from game.screens.gauntlet.start import GauntletStart

    _run(lambda app: app.open(GauntletStart(app, seed)))


def replay(recording: "Replay") -> None:
    from game.screens.replay.screen import ReplayScreen

    _run(lambda app: app.open(ReplayScreen(app, recording)))


def _run(begin: Callable[[App], None]) -> None:
    app = Harena(load_content())
    # A signal only ends the loop, so that it never cuts an action or a save short.
    with on_ending_signal(partial(setattr, app, "signalled")):
        try:
            app.window.native.set_icon(_icon())
            app.read_players_content()
            app.open(Title(app))
            begin(app)
            play(app)
            app.save_all()
        finally:
            app.shut()
    if app.signalled:
        signal.raise_signal(app.signalled)


def play(app: App) -> None:
    """Run the loop, and take it up again after an unexpected error."""
    while app.screens and not app.signalled:
        try:
            app.run()
        except Exception as error:
            log = salvage(app, error)
            if any(isinstance(screen, CrashScreen) for screen in app.screens):
                # Even saying so fails, so the terminal is told.
                raise SystemExit(f"harena: an unexpected error ended the game. {' '.join(log)}") from error
            app.screens[:] = [Title(app), CrashScreen(app, log, app.screens)]


def _icon() -> pygame.Surface:
    pen = Pen(pygame.Surface((64, 64), pygame.SRCALPHA), 1)
    pen.disc(pen.box.centre, 31, GOLD)
    pen.disc(pen.box.centre, 28, BLOOD)
    pen.text("H", pen.box.centre, 42, GOLD, "centre", title=True)
    return pen.surface
