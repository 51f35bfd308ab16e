"""The offer of lessons, made at the first launch."""

from collections.abc import Iterator

from game.engine import live_settings
from game.engine.theme import GOLD, Box
from game.engine.widgets.standard import button, panel, prose
from game.engine.widgets.text import text_height
from game.engine.widgets.widget import Widget
from game.input_map import Cmd
from game.screens.base import App, Screen

_OFFER = (
    "A few lessons of a minute each teach all that a first bout needs, by playing it. "
    "You can stop at any point, and find them again under Lessons."
)


def welcome(app: App) -> None:
    if not live_settings.current.welcomed:
        app.open(Welcome(app))


class Welcome(Screen):
    overlay = True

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

    def layout(self) -> Iterator[Widget]:
        height = text_height(_OFFER, 460, 22)
        box = Box.around((700, 350), 520, 160 + height)
        yield Widget(box, panel("New to the sand?", GOLD))
        yield Widget(box.part(30, 74, 460, height), prose(_OFFER, 22, align="centre"))
        foot = box.height - 66
        yield button(box.part(30, foot, 222, 44), "Not now", self.back, Cmd.BACK)
        yield button(box.part(268, foot, 222, 44), "Teach me", self._accept, Cmd.CONFIRM, primary=True)
