"""Opening the window on one screen or another. Each imports only its own, and returns when it closes."""

import signal
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.signals import on_ending_signal
from game.storage.content import load_content
from game.ui.app import App
from game.ui.kit.pen import Pen
from game.ui.kit.theme import BLOOD, GOLD
from game.ui.lessons.welcome import welcome
from game.ui.mishap import Mishap, salvage
from game.ui.title import Title
from game.ui.window import NoDisplayError

if TYPE_CHECKING:
    from game.rules.phalanx.scenario import Scenario
    from game.storage.bouts import Billing
    from game.storage.replays.replay import Replay

__all__ = ["NoDisplayError", "duel", "phalanx", "replay", "title"]


def title() -> None:
    _run(welcome)


def duel(billing: "Billing", players: tuple[str, str], seed: int) -> None:
    from game.ui.duel.fixture import Fixture
    from game.ui.duel.screen import DuelScreen

    each = tuple(players[man.side - 1] for man in billing.setup.fighters)
    _run(lambda app: app.open(DuelScreen(app, Fixture(billing.setup, billing.map, each, seed))))


def phalanx(scenario: "Scenario", players: tuple[str, str], seed: int) -> None:
    from game.ui.phalanx import start

    _run(lambda app: start.begin(app, scenario, players, seed))


def replay(recording: "Replay") -> None:
    from game.ui.replay.screen import ReplayScreen

    _run(lambda app: app.open(ReplayScreen(app, recording)))


def _run(begin: Callable[[App], None]) -> None:
    app = App(load_content())
    # A signal only ends the loop, so that it never cuts an action or a save short.
    with on_ending_signal(partial(setattr, app, "signalled")):
        try:
            app.window.set_icon(_icon())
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
            if any(isinstance(screen, Mishap) for screen in app.screens):
                # Even saying so fails, so the terminal is told.
                raise SystemExit(f"harena: an unexpected error ended the game. {' '.join(log)}") from error
            app.screens[:] = [Title(app), Mishap(app, log, app.screens)]


def _icon() -> pygame.Surface:
    pen = Pen(pygame.Surface((64, 64), pygame.SRCALPHA), 1)
    pen.disc(pen.box.centre, 31, GOLD)
    pen.disc(pen.box.centre, 28, BLOOD)
    pen.text("H", pen.box.centre, 42, GOLD, "centre", title=True)
    return pen.surface
