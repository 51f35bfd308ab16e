"""The list of trials."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.engine import live_settings
from game.engine.input import Input, gives
from game.engine.theme import DIM, GOLD, GREEN, RED, TEXT
from game.engine.widgets.layout import SPRING, Node, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, dial, dialog, label, plate, prose
from game.engine.widgets.widget import Widget, face
from game.input_map import Cmd
from game.screens.base import App
from game.screens.common.menu_screen import MenuScreen
from game.screens.trials.attempt import Attempt
from game.screens.trials.diagram import diagram
from game.screens.trials.panels import NO_LUCK
from game.storage.content import load_content
from game.storage.errors import FileError
from game.storage.trials import TrialFile, own_folder, own_trials, read_trial, shipped_trials

_ROWS, _COLUMNS = 9, 3
_PAGE = _ROWS * _COLUMNS


@face
def _line(pen: Pen, number: int, title: str, passed: bool, shown: bool) -> None:
    plate(pen, chosen=shown)
    middle, right = pen.box.height / 2, pen.box.width - 26
    pen.text(str(number), (32, middle), 19, DIM, "right")
    pen.text(title, (42, middle), 20, GOLD if passed else TEXT, fit=right - 46)
    if passed:
        pen.line((right, middle), (right + 5, middle + 6), GREEN, 2)
        pen.line((right + 5, middle + 6), (right + 14, middle - 7), GREEN, 2)


class Trials(MenuScreen):
    commands = Cmd.START, Cmd.END

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._shipped, self._own = shipped_trials(), own_trials()
        self._read: dict[str, TrialFile | FileError] = {}
        self._pages = [
            keys[start : start + _PAGE]
            for keys in (list(self._shipped), list(self._own))
            for start in range(0, max(len(keys), 1), _PAGE)
        ]
        self._page = 0
        left = [key for key in self._pages[0] if key not in live_settings.current.trials_passed]
        self._shown = (left or self._pages[0])[0]
        self.focus = f"trial {self._shown}"

    def _file(self, key: str) -> TrialFile | FileError:
        """The shipped ones are proved with the shipped gear, so the player's own is not laid over it."""
        if key not in self._read:
            try:
                if key in self._shipped:
                    self._read[key] = read_trial(self._shipped[key], load_content(), key)
                else:
                    self._read[key] = read_trial(self._own[key], self.app.content, key)
            except FileError as error:
                self._read[key] = error
        return self._read[key]

    def _begin(self, key: str) -> None:
        self._shown, self.focus = key, f"trial {key}"
        self._page = next(number for number, keys in enumerate(self._pages) if key in keys)
        if key in self._own:
            # Its author may have changed it since the last attempt.
            self._read.pop(key, None)
        if isinstance(file := self._file(key), FileError):
            self.app.notify(str(file))
            return
        keys = list(self._shipped if key in self._shipped else self._own)
        later = keys[keys.index(key) + 1 :]
        self.app.open(Attempt(self.app, file, partial(self._begin, later[0]) if later else None))

    def _turn_page(self, way: int) -> None:
        self._page = (self._page + way) % len(self._pages)
        self._shown = next(iter(self._pages[self._page]), "")

    def take(self, given: Input) -> None:
        if (keys := self._pages[self._page]) and gives(given, Cmd.START, Cmd.END):
            self.focus = f"trial {keys[-1 if gives(given, Cmd.END) else 0]}"

    def handle(self, given: Input) -> None:
        super().handle(given)
        key = self.attended.name.removeprefix("trial ") if self.attended else ""
        if key != self._shown and key in self._pages[self._page]:
            self._shown = key
            self.refresh()

    def _entry(self, key: str) -> Node:
        file, number = self._file(key), list(self._shipped if key in self._shipped else self._own).index(key)
        title = Path(file.path).name if isinstance(file, FileError) else file.goal.title
        drawn = _line(number + 1, title, key in live_settings.current.trials_passed, key == self._shown)
        return Widget(drawn, f"trial {key}", partial(self._begin, key), caption=title).sized(height=40)

    def _preview(self) -> Iterator[Node]:
        if isinstance(file := self._file(self._shown), FileError):
            yield prose(str(file), 18, RED)
            return
        yield diagram(file.trial).sized(height=238)
        yield label(file.goal.title, 22, GOLD, "centre")
        yield prose(file.goal.text, 19, align="centre")

    def layout(self) -> Iterator[Node]:
        keys = self._pages[self._page]
        lists = (column(map(self._entry, keys[at : at + _ROWS]), gap=4) for at in range(0, _PAGE, _ROWS))
        how = (
            "A trial is a bout file with a goal. Save any moment of a replay with Export, add a [goal] to it,"
            f" and put it in this folder:\n{own_folder()}"
        )
        body = (
            row(row(lists, gap=8, even=True).grown(), column(self._preview(), gap=6).sized(262), gap=18)
            if keys
            else prose(how, 21, align="centre").anchored(None)
        )
        passed = sum(key in live_settings.current.trials_passed for key in keys)
        whose = "The school’s" if keys and keys[0] in self._shipped else "Your own"
        pages = dial(whose, f"{passed} of {len(keys)} passed", self._turn_page, name="page", size=21)
        yield dialog(
            "Trials",
            label(f"One position, one idea. {NO_LUCK}", 20, DIM, "centre"),
            body.sized(height=_ROWS * 44),
            row(button("Back", self.back, Cmd.BACK).sized(200), SPRING, pages.sized(420)),
            width=1120,
            gap=8,
        )
