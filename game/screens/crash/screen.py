"""After an unexpected error: the game is saved, a log is written, and the player is told where."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from game.engine.base_screen import BaseScreen
from game.engine.theme import DIM, GOLD
from game.engine.widgets.layout import Node
from game.engine.widgets.standard import button, buttons, dialog, label, prose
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
        self.leave()

    def layout(self) -> Iterator[Node]:
        saved = "What you were playing is saved: take it up with Continue."
        text = f"The fault is the game’s. {f'{self._lost} could not be saved.' if self._lost else saved}"
        yield dialog(
            "Something went wrong",
            prose(text, 22, align="centre").padded(0, 12),
            label(self._log[0], 20, DIM, "centre"),
            label(self._log[1], 20, GOLD, "centre"),
            buttons(
                button("To the title", self.back, "to the title", primary=True),
                button("Quit", self.app.quit, "quit"),
            ),
            width=900,
        )
