"""Dialogs that any screen may open: pause, the controls, and a confirmation."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from game.engine.input import by_gamepad, with_keys
from game.engine.theme import DIM, GOLD, TEXT
from game.engine.widgets.layout import Node, column, row
from game.engine.widgets.standard import button, buttons, dialog, label, prose
from game.input_map import Cmd
from game.screens import routes
from game.screens.base import App, Dialog

ControlsTable = Sequence[tuple[str, str, str]]
"""What is done, how by mouse, and how by keyboard or gamepad, with blanks for `with_keys`."""
Choices = Mapping[str, tuple[str, Callable[[], object]]]
"""By id: what each button says, and what it does."""


class Pause(Dialog):
    pauses = True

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

    def layout(self) -> Iterator[Node]:
        choices = (
            button(text, press, name, primary=name == "resume")
            for name, (text, press) in self._choices.items()
        )
        yield dialog("Paused", choices, width=360, gap=8)


class ControlsPage(Dialog):
    def __init__(self, app: App, table: ControlsTable) -> None:
        super().__init__(app)
        self._table = table
        self.focus = "close"

    def layout(self) -> Iterator[Node]:
        head = "", "Mouse", "Gamepad" if by_gamepad() else "Keyboard"
        columns = (
            column(
                label(name, 21, GOLD),
                (label(with_keys(it), 21, DIM if name else TEXT) for it in cells),
                gap=1,
            )
            for name, *cells in zip(head, *self._table, strict=True)
        )
        yield dialog(
            "Controls",
            row(columns, gap=24, even=True),
            buttons(button("Close", self.back, "close")),
            width=860,
        )


class Confirm(Dialog):
    """A question with two answers. The safe answer has the focus."""

    def __init__(self, app: App, heading: str, text: str, yes: str, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._heading, self._text, self._yes, self._then = heading, text, yes, then
        self.focus = Cmd.BACK

    def layout(self) -> Iterator[Node]:
        answers = buttons(
            button("Go back", self.back, Cmd.BACK),
            button(self._yes, self.closing(self._then), Cmd.YES, primary=True),
        )
        yield dialog(self._heading, prose(self._text, 21, align="centre").padded(0, 4), answers, width=520)
