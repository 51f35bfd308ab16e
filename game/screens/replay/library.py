"""The list of every recorded bout and battle."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.engine.input import Input, Scrolled
from game.engine.theme import DIM, GOLD, INK, PANEL, RAISED, RED, TEXT, Box, mix
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, field, label, panel, prose
from game.engine.widgets.widget import Entry, Tip, Widget, face
from game.input_map import CHOICES, Cmd
from game.narration.outcome import outcome
from game.rules.arena.bout import Bout
from game.rules.phalanx.battle import Battle
from game.screens import routes
from game.screens.base import App, Screen
from game.screens.common.dialogs import Confirm
from game.screens.common.menu_screen import MenuScreen
from game.screens.replay.thumbnails import picture_of
from game.storage.errors import FileError
from game.storage.replays import library
from game.storage.replays.file import read_replay
from game.storage.replays.replay import HUMAN, LONGEST_TITLE, BoutReplay, Replay, plain
from game.storage.replays.timeline import timeline_of

_BOX = Box(90, 20, 1100, 680)
_ROWS, _PITCH = 5, 108


class _Read(NamedTuple):
    replay: Replay
    last: Bout | Battle


def _sides(replay: Replay) -> str:
    def told(side: int) -> str:
        men = (
            [it for it in replay.setup.fighters if it.side == side] if isinstance(replay, BoutReplay) else []
        )
        notes = [men[0].type if len(men) == 1 else "", replay.player(side).replace(HUMAN, "")]
        return replay.sides[side - 1] + f" ({', '.join(filter(None, notes))})" * any(notes)

    return f"{told(1)} against {told(2)}"


@face
def _row(pen: Pen) -> None:
    pen.gradient(pen.box, mix(PANEL, RAISED, 0.5), mix(PANEL, INK, 0.2))
    pen.frame(pen.box, RAISED)


class Library(MenuScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._shipped = list(library.shipped_replays().values())
        self._page = 0
        self._paths: list[Path] = []
        self._read: dict[Path, _Read | FileError] = {}
        self._stepped = -1
        self._list()
        self.focus = "watch 1"

    def _list(self) -> None:
        self._paths = library.recordings() + self._shipped
        self._page = min(self._page, self._last_page)
        self._read.clear()
        self.refresh()

    @property
    def _last_page(self) -> int:
        return max(0, len(self._paths) - 1) // _ROWS

    @property
    def _shown(self) -> list[Path]:
        return self._paths[self._page * _ROWS :][:_ROWS]

    def step(self) -> None:
        """One file is read in each, so that a page of large battles does not hold the window up."""
        if self._stepped not in (-1, self.app.steps - 1):
            # Another screen has been on top, and may have changed or added a recording.
            self._list()
        self._stepped = self.app.steps
        if unread := next((path for path in self._shown if path not in self._read), None):
            try:
                replay = read_replay(unread)
                self._read[unread] = _Read(replay, timeline_of(replay).states[-1])
            except FileError as error:
                self._read[unread] = error
            self.refresh()
        elif not self.named(self.focus):
            # Its row is unreadable, deleted or on another page, and the arrows need somewhere to start from.
            self.focus = next((it.name for it in self.widgets if it.name.startswith("watch")), Cmd.BACK)

    def _turn(self, way: int) -> None:
        if 0 <= self._page + way <= self._last_page:
            self._page += way
            self._read.clear()

    def take(self, given: Input) -> None:
        if isinstance(given, Scrolled):
            self._turn(-given.notches)

    def _change(self, change: Callable[..., None], *details: object) -> None:
        try:
            change(*details)
        except FileError as error:
            self.app.notify(str(error))
        self._list()

    def _ask_to_delete(self, path: Path, name: str) -> None:
        delete = partial(self._change, library.delete, path)
        self.app.open(Confirm(self.app, "Delete it?", f"“{name}” will be gone for good.", "Delete", delete))

    def _ask_for_a_title(self, path: Path, title: str) -> None:
        self.app.open(_RenameDialog(self.app, title, partial(self._change, library.rename, path)))

    def layout(self) -> Iterator[Widget]:
        yield Widget(_BOX, panel("Replays"))
        for place, path in enumerate(self._shown):
            row = _BOX.part(24, 68 + _PITCH * place, _BOX.width - 48, _PITCH - 6)
            yield Widget(row, _row())
            if isinstance(read := self._read.get(path), FileError):
                yield from self._unreadable(row, place + 1, path, read)
            elif read:
                yield from self._entry(row, place + 1, path, read)
        foot = _BOX.part(24, 618, 170, 42)
        for x, name, way, key in (
            (0, "Newer", -1, Cmd.PAGE_UP),
            (310, "Older", 1, Cmd.PAGE_DOWN),
        ):
            refusal = "" if 0 <= self._page + way <= self._last_page else f"There are none {name.lower()}."
            yield button(foot.part(x, 0, 170, 42), name, partial(self._turn, way), key, refusal=refusal)
        yield Widget(
            foot.part(170, 0, 140, 42), label(f"{self._page + 1} of {self._last_page + 1}", 21, DIM, "centre")
        )
        yield Widget(
            foot.part(494, 0, 374, 42), label("Point at a picture to find its file.", 18, DIM, "centre")
        )
        yield button(foot.part(882, 0, 170, 42), "Back", self.back, Cmd.BACK)

    def _entry(self, row: Box, number: int, path: Path, read: _Read) -> Iterator[Widget]:
        replay, shipped = read.replay, path in self._shipped
        when = replay.began.astimezone()
        date = "comes with the game" if shipped else f"{when.day} {when:%B %Y, %H:%M}"
        file = Tip("To share it, send this file", f"{plain(path.name)}\nin {path.parent}")
        yield Widget(
            row.part(6, 6, 176, 90), picture_of(read.last, self.app.sprites), f"file {number}", tip=file
        )
        yield Widget(row.part(196, 6, 590, 34), label(replay.title, 25, GOLD))
        yield Widget(row.part(196, 40, 590, 26), label(_sides(replay), 20, TEXT))
        yield Widget(row.part(196, 67, 590, 26), label(f"{outcome(read.last)} · {date}", 19, DIM))
        key, width = CHOICES[number - 1], 240 if replay.finished else 117
        yield button(
            row.part(802, 9, width, 40),
            "Watch",
            partial(self.app.go, routes.Watch(path)),
            f"watch {number}",
            command=key,
            size=21,
            primary=replay.finished,
        )
        if not replay.finished:
            go_on = partial(self.app.go, routes.Continue(path))
            yield button(
                row.part(925, 9, 117, 40), "Continue", go_on, f"continue {number}", size=21, primary=True
            )
        if not shipped:
            rename = partial(self._ask_for_a_title, path, replay.title)
            yield button(row.part(802, 55, 117, 38), "Rename", rename, f"rename {number}", size=20)
            yield self._delete(row, number, path, replay.title)

    def _unreadable(self, row: Box, number: int, path: Path, error: FileError) -> Iterator[Widget]:
        name = plain(path.name)
        yield Widget(row.part(16, 6, 770, 32), label(name, 22, RED))
        yield Widget(row.part(16, 38, 890, 62), prose(error.problem[0].upper() + error.problem[1:], 18))
        yield self._delete(row, number, path, name)

    def _delete(self, row: Box, number: int, path: Path, name: str) -> Widget:
        delete = partial(self._ask_to_delete, path, name)
        return button(row.part(925, 55, 117, 38), "Delete", delete, f"delete {number}", size=20)


class _RenameDialog(Screen):
    overlay = True

    def __init__(self, app: App, title: str, rename: Callable[[str], None]) -> None:
        super().__init__(app)
        self._title, self._rename = title, rename
        self.focus = "title"

    def _retitle(self, title: str) -> None:
        self._title = title

    def _agree(self) -> None:
        if self._title.strip():
            self.back()
            self._rename(self._title)

    def layout(self) -> Iterator[Widget]:
        box = Box.around((640, 340), 700, 212)
        yield Widget(box, panel("Rename"))
        entry = Entry(self._title, self._retitle, LONGEST_TITLE, self._agree)
        yield field(box.part(30, 78, 640, 44), "title", entry, "A title")
        yield button(box.part(30, 144, 200, 44), "Go back", self.back, Cmd.BACK)
        yield button(box.part(250, 144, 200, 44), "Clear", self._clear, "clear")
        refusal = "" if self._title.strip() else "Give it a title first."
        yield button(
            box.part(470, 144, 200, 44),
            "Rename",
            self._agree,
            Cmd.CONFIRM,
            primary=True,
            refusal=refusal,
        )

    def _clear(self) -> None:
        self._title, self.focus = "", "title"
