"""The offer of lessons, made at the first launch."""

from collections.abc import Iterator

from game.engine import live_settings
from game.engine.theme import GOLD
from game.engine.widgets.layout import Node
from game.engine.widgets.standard import button, buttons, dialog, prose
from game.input_map import Cmd
from game.screens.base import App, Dialog
from game.screens.routes import Menu

_OFFER = (
    "A few lessons of a minute each teach all that a first bout needs, by playing it. "
    "You can stop at any point, and find them again under Lessons."
)


def welcome(app: App) -> None:
    if not live_settings.current.welcomed:
        app.open(Welcome(app))


class Welcome(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = Cmd.CONFIRM

    def back(self) -> None:
        super().back()
        self.app.adjust(welcomed=True)

    def _accept(self) -> None:
        # Imported now, so that launch is quick.
        from game.screens.lessons.screen import Lessons

        self.back()
        self.app.open(lessons := Lessons(self.app))
        lessons.course.begin(0)

    def layout(self) -> Iterator[Node]:
        answers = buttons(
            button("Not now", self.back, Cmd.BACK),
            button("Two players", self.closing(self.app.go, Menu.HOTSEAT), "hotseat", command=Cmd.CHOICE_2),
            button("Teach me", self._accept, Cmd.CONFIRM, primary=True),
        )
        offer = dialog("New to the sand?", prose(_OFFER, 22, align="centre"), answers, width=700, edge=GOLD)
        # Beside the title's menu.
        yield offer.padded(412, 0, 0, 0)
