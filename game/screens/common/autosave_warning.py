"""Telling the player when his game cannot be saved."""

from game.screens.base import App
from game.storage.replays.library import Recorder


def report_trouble(app: App, recorder: Recorder) -> None:
    if trouble := recorder.trouble():
        cause = f"{recorder.path.parent}: {trouble.problem}"
        app.notify(f"Play goes on, but this game is not being saved. {cause}")
