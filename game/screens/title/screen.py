"""The title screen and its menu."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.engine.canvas import Canvas
from game.engine.input import key_name
from game.engine.theme import BLOOD, BRASS, DIM, GOLD, INK, RAISED, TEXT
from game.engine.widgets.layout import Node, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, panel, plate
from game.engine.widgets.widget import Widget, face
from game.input_map import Cmd
from game.screens import routes
from game.screens.base import App
from game.screens.common.dialogs import Choices
from game.screens.common.menu_screen import MenuScreen
from game.screens.common.seeds import new_seed
from game.screens.routes import Menu
from game.storage.unfinished import latest_unfinished

if TYPE_CHECKING:
    from game.screens.title.background_bout import BackgroundBout

_GAMES = {
    "continue": ("The game that you left unfinished", None),
    "duel": ("A bout against the computer", Cmd.CHOICE_1),
    "hotseat": ("Two to eight friends at one machine", Cmd.CHOICE_2),
    "challenges": ("Trials, the gauntlet and a career", Cmd.CHOICE_3),
    "phalanx": ("Lead a Greek army into the charge", Cmd.CHOICE_4),
    "line": ("One hoplite’s war, die by die", Cmd.CHOICE_5),
}


@face
def _game(pen: Pen, name: str, about: str, key: str, primary: bool) -> None:
    plate(pen, BLOOD if primary else RAISED)
    x, y = pen.box.centre
    pen.text(name, (x, y - 10), 30 if primary else 24, TEXT, "centre")
    pen.text(about, (x, y + 16 + 2 * primary), 17, TEXT if primary else DIM, "centre")
    pen.text(key, (pen.box.width - 10, 15), 16, GOLD, "right", fit=60)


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
            "hotseat": ("Hotseat", partial(app.go, Menu.HOTSEAT)),
            "challenges": ("Challenges", self._challenges),
            "phalanx": ("Phalanx", partial(app.go, Menu.PHALANX)),
            "line": ("In the line", partial(app.go, routes.War())),
            "lessons": ("Lessons", partial(app.go, Menu.LESSONS)),
            "replays": ("Replays", partial(app.go, Menu.REPLAYS)),
            "settings": ("Settings", partial(app.go, Menu.SETTINGS)),
            "quit": ("Quit", app.quit),
        }

    def _challenges(self) -> None:
        # Imported now, so that launch is quick.
        from game.screens.title.challenges import Challenges

        self.app.open(Challenges(self.app))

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

    def draw_world(self, canvas: Canvas, between: float) -> None:
        if self.background_bout:
            self.background_bout.draw(canvas, between)
        else:
            super().draw_world(canvas, between)

    def layout(self) -> Iterator[Node]:
        choices = self._choices()
        first = next(iter(choices))
        if self.focus not in choices:
            self.focus = first

        def large(id: str) -> Node:
            (text, press), (about, command) = choices[id], _GAMES[id]
            look = _game(text, about, key_name(command) if command else "", id == first)
            return Widget(look, id, press, command, caption=text).sized(height=70 if id == first else 60)

        games = column((large(it) for it in choices if it in _GAMES), gap=6)
        small = [button(*choices[it], it, size=20) for it in choices if it not in _GAMES]
        rest = (row(pair, gap=6, even=True) for pair in (small[:2], small[2:]))
        menu = column(games, column(rest, gap=6), gap=18).sized(300).anchored()
        whole = panel(_masthead().sized(352, 132), menu, edge=GOLD, pad=(10, 14, 10, 22))
        yield whole.padded(40, 8).anchored(0)
