"""The settings. Each change takes effect and is remembered at once."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from game.engine import live_settings
from game.engine.theme import DIM, GOLD
from game.engine.widgets.layout import SPRING, Node, column, row
from game.engine.widgets.standard import button, buttons, dial, dialog, label, turned
from game.input_map import Cmd
from game.screens.base import App, Dialog
from game.screens.settings.key_bindings import KeyBindings
from game.storage.settings import LOUDEST, CameraStyle, Settings, Size, Speed

_COLUMNS = (
    {
        "Sound": {
            "effects": ("Effects", "Blows, steps, missiles and the interface."),
            "crowd": ("Crowd", "The stands, and the din of a battle."),
            "music": ("Music", "It plays in the menus."),
        },
        "Play": {
            "speed": ("Animation", "How fast actions are shown. The dice are the same at any speed."),
            "camera": ("Camera", "Lively closes in on the fight. Calm never zooms, glides or shakes."),
            "confirm": ("Confirm first", "An order on the sand needs a second click, or a second Enter."),
        },
    },
    {
        "Picture": {
            "full_screen": ("Full screen", "F11, Alt+Enter and Ctrl+Cmd+F change it too."),
            "interface": (
                "Interface",
                "Small shows more of the sand. Large is as large as the window has room for.",
            ),
            "shake": ("Screen shake", "The picture jolts at a heavy blow."),
            "gore": ("Gore", "With it off, no blood is shed, wounds are bandaged, and the words are plain."),
        },
    },
)
_MEANINGS = {
    it: about for groups in _COLUMNS for group in groups.values() for it, (_, about) in group.items()
}
_CHOICES: dict[str, tuple[object, ...]] = {
    "speed": get_args(Speed),
    "interface": get_args(Size),
    "camera": get_args(CameraStyle),
}


class SettingsScreen(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus, self._explained = "effects", ""

    def _turn(self, setting: str, way: int) -> None:
        now = getattr(live_settings.current, setting)
        if type(now) is int:
            self.app.adjust(**{setting: min(max(now + way, 0), LOUDEST)})
        else:
            self.app.adjust(**{setting: turned(_CHOICES.get(setting, (False, True)), now, way)})

    def _reset(self) -> None:
        self.app.adjust(**{name: getattr(Settings(), name) for name in _MEANINGS})

    def step(self) -> None:
        # A dial's arrows have no name, so it is the dial beneath them that counts.
        pointed = (it.name for it in self.widgets if it.name and it.box.holds(self.app.pointer))
        if (name := self.focus if self.app.by_keyboard else next(pointed, "")) not in ("", self._explained):
            self._explained = name
            self.refresh()

    def _group(self, heading: str, group: dict[str, tuple[str, str]]) -> Iterator[Node]:
        yield label(heading, 20, GOLD, title=True)
        for setting, (name, _) in group.items():
            value = _in_words(getattr(live_settings.current, setting))
            yield dial(name, value, partial(self._turn, setting), name=setting, size=21)

    def layout(self) -> Iterator[Node]:
        left, right = (column(*(self._group(*it) for it in groups.items()), gap=4) for groups in _COLUMNS)
        keys = button("Keys", lambda: self.app.open(KeyBindings(self.app)), "keys", size=20)
        yield dialog(
            "Settings",
            row(left.sized(0), column(right, SPRING, keys).sized(0), gap=20, even=True),
            label(_MEANINGS.get(self._explained, ""), 20, DIM, "centre"),
            buttons(
                button("Restore defaults", self._reset, "restore defaults"),
                button("Done", self.back, Cmd.BACK, primary=True),
            ),
            width=900,
        )


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "On" if value else "Off"
    return f"{value} of {LOUDEST}" if isinstance(value, int) else str(value).capitalize()
