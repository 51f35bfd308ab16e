"""The settings. Each change takes effect and is remembered at once."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from game.engine import live_settings
from game.engine.theme import DIM, GOLD, Box
from game.engine.widgets.standard import button, dial, label, panel, prose, turned
from game.engine.widgets.widget import Widget
from game.input_map import Cmd
from game.screens.base import App, Screen
from game.screens.settings.key_bindings import KeyBindings
from game.storage.settings import LOUDEST, Settings, Size, Speed

_BOX = Box.around((640, 360), 900, 470)
_COLUMNS = (
    {
        "Sound": {
            "effects": ("Effects", "Blows, steps, missiles and the interface."),
            "crowd": ("Crowd", "The stands, and the din of a battle."),
            "music": ("Music", "It plays in the menus."),
        },
        "Play": {
            "speed": ("Animation", "How fast actions are shown. The dice are the same at any speed."),
            "confirm": ("Confirm first", "An order on the sand needs a second click, or a second Enter."),
        },
    },
    {
        "Picture": {
            "full_screen": ("Full screen", "F11, Alt+Enter and Ctrl+Cmd+F change it too."),
            "interface": ("Interface", "Small shows more of the sand. Large grows whatever has the room."),
            "shake": ("Screen shake", "The picture jolts at a heavy blow."),
            "gore": ("Gore", "With it off, no blood is shed, wounds are bandaged, and the words are plain."),
        },
    },
)
_CHOICES: dict[str, tuple[object, ...]] = {"speed": get_args(Speed), "interface": get_args(Size)}


class SettingsScreen(Screen):
    overlay = True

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
        names = [name for column in _COLUMNS for group in column.values() for name in group]
        self.app.adjust(**{name: getattr(Settings(), name) for name in names})

    def step(self) -> None:
        # A dial's arrows have no name, so it is the dial beneath them that counts.
        pointed = (it.name for it in self.widgets if it.name and it.box.holds(self.app.pointer))
        if (name := self.focus if self.app.by_keyboard else next(pointed, "")) not in ("", self._explained):
            self._explained = name
            self.refresh()

    def layout(self) -> Iterator[Widget]:
        yield Widget(_BOX, panel("Settings"))
        meaning = ""
        for across, column in enumerate(_COLUMNS):
            x, y = 30 + 430 * across, 64
            for heading, group in column.items():
                yield Widget(_BOX.part(x, y, 410, 30), label(heading, 20, GOLD, title=True))
                y += 32
                for setting, (name, about) in group.items():
                    value = _in_words(getattr(live_settings.current, setting))
                    yield from dial(
                        _BOX.part(x, y, 410, 40),
                        name,
                        value,
                        partial(self._turn, setting),
                        name=setting,
                        size=21,
                    )
                    meaning = about if setting == self._explained else meaning
                    y += 44
        yield button(
            _BOX.part(460, 304, 410, 40),
            "Keys",
            lambda: self.app.open(KeyBindings(self.app)),
            "keys",
            size=21,
        )
        yield Widget(_BOX.part(30, 360, 840, 30), prose(meaning, 20, DIM, "centre"))
        yield button(_BOX.part(212, 404, 228, 44), "Restore defaults", self._reset, "restore defaults")
        yield button(_BOX.part(460, 404, 228, 44), "Done", self.back, Cmd.BACK, primary=True)


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "On" if value else "Off"
    return f"{value} of {LOUDEST}" if isinstance(value, int) else str(value).capitalize()
