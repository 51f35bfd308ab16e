"""Dialogs that any screen may open: pause, the controls, and a confirmation."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from game.engine.theme import DIM, GOLD, TEXT, Box
from game.engine.widgets.standard import button, label, panel, prose
from game.engine.widgets.text import text_height
from game.engine.widgets.widget import Widget
from game.input_map import Cmd
from game.screens import routes
from game.screens.base import App, Screen

ControlsTable = Sequence[tuple[str, str, str]]
"""What is done, how by mouse, and how by keyboard."""
Choices = Mapping[str, tuple[str, Callable[[], object]]]
"""By id: what each button says, and what it does."""


class Pause(Screen):
    overlay = True

    def __init__(
        self,
        app: App,
        controls: ControlsTable,
        choices: Choices,
        phalanx: bool = False,
    ) -> None:
        super().__init__(app)
        self._choices = {
            "resume": ("Resume", self.back),
            "controls": ("Controls", lambda: app.open(ControlsPage(app, controls))),
            "rulebook": ("Rulebook", lambda: app.go(routes.Rulebook(phalanx))),
            "settings": ("Settings", lambda: app.go(routes.Menu.SETTINGS)),
            **choices,
            "quit": ("Quit the game", app.quit),
        }
        self.focus = "resume"

    def layout(self) -> Iterator[Widget]:
        box = Box.around((640, 360), 360, 90 + 52 * len(self._choices))
        yield Widget(box, panel("Paused"))
        for place, (name, (text, press)) in enumerate(self._choices.items()):
            yield button(box.part(30, 72 + 52 * place, 300, 44), text, press, name, primary=place == 0)


class ControlsPage(Screen):
    overlay = True

    def __init__(self, app: App, table: ControlsTable) -> None:
        super().__init__(app)
        self._table = table
        self.focus = "close"

    def layout(self) -> Iterator[Widget]:
        box = Box.around((640, 360), 820, 170 + 30 * len(self._table))
        yield Widget(box, panel("Controls"))
        for row, cells in enumerate((("", "Mouse", "Keyboard"), *self._table)):
            for column, cell in enumerate(cells):
                colour = GOLD if row == 0 else TEXT if column == 0 else DIM
                yield Widget(box.part(34 + 250 * column, 66 + 30 * row, 250, 30), label(cell, 21, colour))
        yield button(box.part(310, box.height - 60, 200, 42), "Close", self.back, "close")


class Confirm(Screen):
    """The safe answer has the focus."""

    overlay = True

    def __init__(self, app: App, heading: str, text: str, yes: str, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._heading, self._text, self._yes, self._then = heading, text, yes, then
        self.focus = Cmd.BACK

    def _agree(self) -> None:
        self.back()
        self._then()

    def layout(self) -> Iterator[Widget]:
        height = text_height(self._text, 460, 21)
        box = Box.around((640, 350), 520, 156 + height)
        yield Widget(box, panel(self._heading))
        yield Widget(box.part(30, 72, 460, height), prose(self._text, 21, align="centre"))
        yield button(box.part(30, box.height - 66, 222, 44), "Go back", self.back, Cmd.BACK)
        yield button(box.part(268, box.height - 66, 222, 44), self._yes, self._agree, Cmd.YES, primary=True)
