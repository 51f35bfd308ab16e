"""Moving commands to other keys. Two commands that clash change places, so none is left without one."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.engine.input import Commanded, Input, Pressed, gives
from game.engine.keyboard import MODIFIERS, key_cap
from game.engine.theme import DIM, GOLD
from game.engine.widgets.layout import Node, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, buttons, dialog, label, plate
from game.engine.widgets.widget import Widget, face
from game.input_map import Cmd, Mode, rebound
from game.screens.base import App, Dialog
from game.storage.settings import FIXED_KEYS, Settings

_ROWS = 12
_PAGES = {
    Mode.ARENA: "The arena",
    Mode.PHALANX: "The phalanx",
    Mode.REPLAYS: "Replays",
    Mode.MENUS: "Menus",
    None: "Shared",
}


def _moved(settings: Settings, command: Cmd, key: int) -> Settings:
    return replace(settings, keys=rebound(settings.keys, command, key))


@face
def _binding(pen: Pen, use: str, key: str, waiting: bool) -> None:
    plate(pen, chosen=waiting)
    middle = pen.box.height / 2
    pen.text(use, (12, middle), 20, fit=pen.box.width - 104)
    pen.text("Press one" if waiting else key, (pen.box.width - 12, middle), 20, GOLD, "right", fit=80)


class KeyBindings(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._moving: Cmd | None = None
        self._page: Mode | None = Mode.ARENA
        self.focus = f"key for {Cmd.END_TURN}"

    def handle(self, given: Input) -> None:
        if self._moving is None or not isinstance(given, Commanded | Pressed):
            super().handle(given)
            return
        if isinstance(given, Commanded) and not gives(given, Cmd.BACK):
            if not given.key or given.key in FIXED_KEYS or given.key in MODIFIERS:
                self.app.notify(
                    "Press one key alone. Enter, Tab, Backspace, F11 and the arrows keep their uses."
                )
                return
            self.app.change(partial(_moved, command=self._moving, key=given.key))
        self._moving = None
        self.refresh()

    def layout(self) -> Iterator[Node]:
        about = "Choose a command, then press its new key. Two that would clash change places."
        tabs = (
            button(
                heading,
                partial(setattr, self, "_page", mode),
                f"page {place}",
                size=20,
                chosen=mode == self._page,
            )
            for place, (mode, heading) in enumerate(_PAGES.items())
        )
        keys = [
            Widget(
                _binding(it.caption, key_cap(it), it == self._moving),
                f"key for {it}",
                partial(setattr, self, "_moving", it),
            ).sized(height=35)
            for it in Cmd
            if it.mode and (it.mode if it.mode in _PAGES else None) == self._page
        ]
        columns = row(
            (column(keys[_ROWS * it :][:_ROWS], gap=3) for it in range(3)), gap=12, even=True
        ).sized(height=38 * _ROWS - 3)
        foot = buttons(
            button("Restore defaults", lambda: self.app.adjust(keys={}), "restore defaults"),
            button("Done", self.back, Cmd.BACK, primary=True),
        )
        yield dialog(
            "Keys",
            label(about, 20, DIM, "centre"),
            row(tabs, even=True).sized(height=36),
            columns,
            foot,
            width=1180,
            gap=6,
        )
