"""A file dropped on the window."""

from pathlib import Path

from game.screens.base import App
from game.screens.common.arenas.arena_list import legible
from game.screens.common.arenas.arena_picker import ArenaPicker
from game.screens.duel_setup.screen import DuelSetup
from game.screens.title.screen import Title

_MAPS = ".tmx", ".tmj", ".json"
"""A JSON map is let in to be told how to save it."""


def take_drop(app: App, path: Path) -> None:
    """A map joins the arenas. It is shown at once, unless that would break into something else."""
    if path.suffix.lower() not in _MAPS:
        app.notify(f"{legible(path.name)} is not a map. Drop a .tmx file from Tiled.")
        return
    path = path.absolute()
    if path not in app.dropped:
        app.dropped.append(path)
    app.notice = ""
    # A dialog may lie over the title, as the welcome does on a first run.
    if isinstance(next(it for it in reversed(app.screens) if not it.overlay), Title):
        app.open(DuelSetup(app))
    if isinstance(app.screen, ArenaPicker):
        app.screen.back()
    if isinstance(app.screen, DuelSetup):
        app.screen.choose_arena(path)
    else:
        app.notify(f"{legible(path.name)} is now among the arenas. Choose it when you next set up a duel.")
