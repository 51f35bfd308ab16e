"""After an unexpected error: the game is saved, a log is written, and the player is told where."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from game.engine.screen import BaseScreen
from game.engine.theme import DIM, GOLD, Box
from game.engine.widgets.standard import button, label, panel, prose
from game.engine.widgets.widget import Widget
from game.screens.base import App
from game.screens.common.menu_screen import MenuScreen
from game.storage.crash_log import write_log
from game.storage.errors import FileError


def salvage(app: App, error: Exception) -> tuple[str, str]:
    """Save whatever is being played. Returns where the log is: a sentence, and the path or cause."""
    app.save_all()
    try:
        return "A log for a bug report is in this file:", str(write_log(error))
    except FileError as trouble:
        return "A log could not be written.", str(trouble)


class CrashScreen(MenuScreen):
    def __init__(self, app: App, log: tuple[str, str], broken: Sequence[BaseScreen] = ()) -> None:
        super().__init__(app)
        self._log, self._broken = log, tuple(broken)
        self._lost = self.unsaved()
        self.focus = "to the title"
        self.deafen()

    def unsaved(self) -> str:
        for screen in self._broken:
            with suppress(Exception):
                if lost := screen.unsaved():
                    return lost
        return ""

    def back(self) -> None:
        self.app.leave(self, "Leave", partial(self.app.close, self))

    def layout(self) -> Iterator[Widget]:
        box = Box.around((640, 350), 900, 300)
        yield Widget(box, panel("Something went wrong"))
        saved = "What you were playing is saved: take it up with Continue."
        text = f"The fault is the game’s. {f'{self._lost} could not be saved.' if self._lost else saved}"
        yield Widget(box.part(30, 78, 840, 56), prose(text, 22, align="centre"))
        yield Widget(box.part(30, 136, 840, 28), label(self._log[0], 20, DIM, "centre"))
        yield Widget(box.part(30, 166, 840, 30), label(self._log[1], 20, GOLD, "centre"))
        yield button(box.part(212, 228, 228, 44), "To the title", self.back, "to the title", primary=True)
        yield button(box.part(460, 228, 228, 44), "Quit", self.app.quit, "quit")
