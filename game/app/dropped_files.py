"""A file dropped on the window."""

from pathlib import Path

from game.engine.base_screen import BaseScreen
from game.screens.base import App
from game.screens.common.arenas.arena_list import legible
from game.screens.common.arenas.arena_picker import ArenaPicker
from game.screens.common.seeds import new_seed
from game.screens.duel_setup.screen import DuelSetup
from game.screens.routes import Billed
from game.screens.title.screen import Title
from game.screens.trials.screen import Trials
from game.storage.bouts import read_bout
from game.storage.errors import FileError
from game.storage.replays.replay import HUMAN

_MAPS = ".tmx", ".tmj", ".json"
"""A JSON map is let in to be told how to save it."""


def take_drop(app: App, path: Path) -> None:
    """A map joins the arenas. It is shown at once, unless that would break into something else."""
    if path.suffix.lower() == ".toml":
        _play(app, path)
        return
    if path.suffix.lower() not in _MAPS:
        app.notify(
            f"{legible(path.name)} is not a map or a bout. Drop a .tmx file from Tiled, or a bout file."
        )
        return
    path = path.absolute()
    if path not in app.dropped:
        app.dropped.append(path)
    app.notice = ""
    if isinstance(_beneath_dialogs(app), Title):
        app.open(DuelSetup(app))
    if isinstance(app.screen, ArenaPicker):
        app.screen.back()
    if isinstance(app.screen, DuelSetup):
        app.screen.choose_arena(path)
    else:
        app.notify(f"{legible(path.name)} is now among the arenas. Choose it when you next set up a duel.")


def _beneath_dialogs(app: App) -> BaseScreen:
    return next(it for it in reversed(app.screens) if not it.overlay)


def _play(app: App, path: Path) -> None:
    if not isinstance(_beneath_dialogs(app), Title | DuelSetup | Trials):
        app.notify(f"Go back to the title, and drop {legible(path.name)} again to play it.")
        return
    try:
        billing = read_bout(str(path), app.content)
    except FileError as error:
        app.notify(str(error))
        return
    app.go(Billed(billing, (HUMAN, "veteran"), new_seed() if billing.seed is None else billing.seed))
