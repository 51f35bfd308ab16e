"""The title screen and its menu."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.engine.theme import BRASS, DIM, GOLD, INK
from game.engine.widgets.layout import Node, column
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, panel
from game.engine.widgets.widget import face
from game.screens import routes
from game.screens.base import App
from game.screens.common.dialogs import Choices
from game.screens.common.menu_screen import MenuScreen
from game.screens.common.seeds import new_seed
from game.screens.routes import Menu
from game.storage.replays.library import CHARGE, shipped_replays
from game.storage.unfinished import latest_unfinished

if TYPE_CHECKING:
    from game.screens.title.background_bout import BackgroundBout


@face
def _masthead(pen: Pen) -> None:
    middle = pen.box.width / 2
    pen.text("HARENA", (middle + 2, 47), 66, INK, "centre", title=True)
    pen.text("HARENA", (middle, 44), 66, GOLD, "centre", title=True)
    pen.text("Steel, sand and honest dice", (middle, 94), 22, DIM, "centre")
    pen.line((20, 122), (middle - 14, 122), BRASS)
    pen.line((middle + 14, 122), (pen.box.width - 20, 122), BRASS)
    pen.diamond((middle, 122), 6, GOLD)


class Title(MenuScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._can_continue: bool | None = None
        """Not asked at each layout, because a large folder is slow to search."""
        self.focus = next(iter(self._choices()))
        self.background_bout: BackgroundBout | None = None

    def uncovered(self) -> None:
        self._can_continue = None

    def back(self) -> None:
        self.focus = "quit"

    def _choices(self) -> Choices:
        app = self.app
        if self._can_continue is None:
            self._can_continue = latest_unfinished() is not None
        return {
            **({"continue": ("Continue", self._continue)} if self._can_continue else {}),
            "duel": ("Duel", partial(app.go, Menu.DUEL_SETUP)),
            "ludus": ("Ludus", partial(app.go, Menu.LUDUS)),
            "phalanx": ("Phalanx", partial(app.go, Menu.PHALANX)),
            "lessons": ("Lessons", partial(app.go, Menu.LESSONS)),
            "rulebook": ("Rulebook", partial(app.go, routes.Rulebook())),
            "charge": ("Watch a charge", lambda: app.go(routes.Watch(shipped_replays()[CHARGE]))),
            "replays": ("Replays", partial(app.go, Menu.REPLAYS)),
            "settings": ("Settings", partial(app.go, Menu.SETTINGS)),
            "quit": ("Quit", app.quit),
        }

    def _continue(self) -> None:
        if path := latest_unfinished():
            self.app.go(routes.Continue(path))
        else:
            self.uncovered()

    def step(self) -> None:
        if self.background_bout and not self.app.dozing:
            self.background_bout.step()

    def set_scene(self) -> object:
        if (backdrop := self.colosseum()) and (self.background_bout is None or self.background_bout.over):
            from game.screens.title.background_bout import BackgroundBout

            self.background_bout = BackgroundBout(self.app, backdrop, new_seed())
        return self, self.background_bout

    def draw_world(self, picture: pygame.Surface, between: float) -> None:
        if self.background_bout:
            self.background_bout.draw(picture, between)
        else:
            super().draw_world(picture, between)

    def layout(self) -> Iterator[Node]:
        choices = self._choices()
        if self.focus not in choices:
            self.focus = next(iter(choices))
        menu = (
            button(*choices[it], it, size=23, primary=not place).sized(300, 42)
            for place, it in enumerate(choices)
        )
        whole = panel(
            _masthead().sized(352, 132), column(menu, gap=6).anchored(), edge=GOLD, pad=(10, 14, 10, 22)
        )
        yield whole.padded(40, 8).anchored(0)
