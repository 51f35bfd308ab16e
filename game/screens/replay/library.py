"""The list of every recorded bout and battle."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.engine.input import Input
from game.engine.theme import DIM, GOLD
from game.engine.widgets.layout import Node, column, grid, row
from game.engine.widgets.scrolling import ScrollingList
from game.engine.widgets.standard import button, buttons, dialog, field, label, shade
from game.engine.widgets.widget import Entry, Widget
from game.input_map import CHOICES, Cmd
from game.narration.outcome import outcome
from game.rules.arena.bout import Bout
from game.rules.phalanx.battle import Battle
from game.screens import routes
from game.screens.base import App, Dialog
from game.screens.common.dialogs import Confirm
from game.screens.common.menu_screen import MenuScreen
from game.screens.common.small_widgets import unreadable
from game.screens.replay.thumbnails import picture_of
from game.storage.errors import FileError
from game.storage.replays import library
from game.storage.replays.file import read_replay, search_words
from game.storage.replays.replay import HUMAN, LONGEST_TITLE, BoutReplay, Replay, plain
from game.storage.replays.timeline import timeline_of
from game.tip import Tip

_ROWS, _CARD = 5, 102
_SEARCHED_A_STEP = 8


class _Read(NamedTuple):
    replay: Replay
    last: Bout | Battle


def _sides(replay: Replay) -> str:
    def told(side: int) -> str:
        men = (
            [it for it in replay.setup.fighters if it.side == side] if isinstance(replay, BoutReplay) else []
        )
        sides = [it.side for it in replay.setup.fighters] if isinstance(replay, BoutReplay) else [1, 2]
        people = (it for it, his in zip(replay.people, sides, strict=False) if his == side)
        notes = [
            men[0].type if len(men) == 1 else "",
            *dict.fromkeys(it.name for it in people if it),
            "" if replay.player(side) == HUMAN else replay.player(side),
        ]
        return replay.sides[side - 1] + f" ({', '.join(filter(None, notes))})" * any(notes)

    return f"{told(1)} against {told(2)}"


class Library(MenuScreen):
    commands = Cmd.START, Cmd.END

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._shipped = list(library.shipped_replays().values())
        self._scroll = ScrollingList(_ROWS)
        self._words: dict[Path, str] = {}
        """What the filter searches, for the files that it has come to."""
        self._paths: list[Path] = []
        self._read: dict[Path, _Read | FileError] = {}
        self._list()
        self.focus = "watch 1"

    def _list(self) -> None:
        self._paths = library.recordings() + self._shipped
        self._read.clear()
        self.refresh()

    @property
    def _shown(self) -> Sequence[Path]:
        return self._scroll.shown(self._paths, lambda path: self._words.get(path, ""))

    @property
    def _unsearched(self) -> list[Path]:
        return [path for path in self._paths if path not in self._words] if self._scroll.sought else []

    def step(self) -> None:
        """One file is read in each, so that a page of large battles does not hold the window up."""
        if batch := self._unsearched[:_SEARCHED_A_STEP]:
            self._words |= {path: search_words(path) for path in batch}
            self.refresh()
        shown = self._shown
        self._read = {path: read for path, read in self._read.items() if path in shown}
        if unread := next((path for path in shown if path not in self._read), None):
            try:
                replay = read_replay(unread)
                self._read[unread] = _Read(replay, timeline_of(replay).states[-1])
            except FileError as error:
                self._read[unread] = error
            self.refresh()
        elif not self.named(self.focus):
            # Its row is unreadable, deleted or on another page, and the arrows need somewhere to start from.
            self.focus = next((it.name for it in self.widgets if it.name.startswith("watch")), Cmd.BACK)

    def uncovered(self) -> None:
        """The screen that was on top may have changed or added a recording."""
        self._list()

    def take(self, given: Input) -> None:
        self._scroll.take(given)

    def _change(self, change: Callable[..., None], path: Path, *details: object) -> None:
        try:
            change(path, *details)
        except FileError as error:
            self.app.notify(str(error))
        self._words.pop(path, None)
        self._list()

    def layout(self) -> Iterator[Node]:
        shown = self._shown
        cards = (
            Widget(shade()).holding(self._card(it, place), pad=(6, 6, 10, 6)).sized(height=_CARD)
            for place, it in enumerate(shown, 1)
        )
        scroll = self._scroll
        place = f"{scroll.top + 1}–{scroll.top + len(shown)} of {scroll.count}" if shown else "None found"
        foot = row(
            scroll.page_buttons("Newer", "Older"),
            label("Searching…" if self._unsearched else place, 21, DIM, "centre").sized(170),
            (
                scroll.filter_field() or label("Point at a picture to find its file.", 18, DIM, "centre")
            ).grown(),
            button("Back", self.back, Cmd.BACK).sized(170),
        )
        listed = scroll.with_bar(column(cards, gap=6)).sized(height=_ROWS * (_CARD + 6) - 6)
        yield dialog("Replays", listed, foot, width=1108)

    def _card(self, path: Path, number: int) -> Node | None:
        """None until its file has been read."""
        if not isinstance(read := self._read.get(path), FileError):
            return self._entry(number, path, read) if read else None
        name = plain(path.name)
        words = unreadable(name, read)
        return row(
            words.padded(10, 0).grown(), self._delete(number, path, name).sized(117).anchored(y=1)
        ).grown()

    def _entry(self, number: int, path: Path, read: _Read) -> Node:
        replay, shipped = read.replay, path in self._shipped
        when = replay.began.astimezone()
        date = "comes with the game" if shipped else f"{when.day} {when:%B %Y, %H:%M}"
        file = Tip("To share it, send this file", f"{plain(path.name)}\nin {path.parent}")
        words = column(
            label(replay.title, 25, GOLD),
            label(_sides(replay), 20),
            label(f"{outcome(read.last)} · {date}", 19, DIM),
            gap=1,
        )
        watch, key = partial(self.app.go, routes.Watch(path)), CHOICES[number - 1]
        play = [button("Watch", watch, f"watch {number}", command=key, size=21, primary=replay.finished)]
        if not replay.finished:
            play.append(
                button(
                    "Continue",
                    partial(self.app.go, routes.Continue(path)),
                    name=f"continue {number}",
                    size=21,
                    primary=True,
                )
            )
        ask = partial(_RenameDialog, self.app, replay.title, partial(self._change, library.rename, path))
        rename = button("Rename", lambda: self.app.open(ask()), f"rename {number}", size=20)
        manage = None if shipped else grid((rename, self._delete(number, path, replay.title)), 2, gap=6)
        picture = Widget(picture_of(read.last, self.app.sprites), f"file {number}", tip=file).sized(176)
        return row(
            picture, words.grown(), column(grid(play, len(play), gap=6), manage, gap=6).sized(240), gap=14
        ).grown()

    def _delete(self, number: int, path: Path, name: str) -> Widget:
        delete = partial(self._change, library.delete, path)
        ask = Confirm(self.app, "Delete it?", f"“{name}” will be gone for good.", "Delete", delete)
        return button("Delete", partial(self.app.open, ask), f"delete {number}", size=20)


class _RenameDialog(Dialog):
    def __init__(self, app: App, title: str, rename: Callable[[str], None]) -> None:
        super().__init__(app)
        self._title, self._rename = title, rename
        self.focus = "title"

    def _agree(self) -> None:
        if self._title.strip():
            self.back()
            self._rename(self._title)

    def layout(self) -> Iterator[Node]:
        title = field(
            "title",
            Entry(self._title, partial(setattr, self, "_title"), LONGEST_TITLE, self._agree),
            "A title",
        )
        refusal = "" if self._title.strip() else "Give it a title first."
        answers = buttons(
            button("Go back", self.back, Cmd.BACK),
            button("Clear", self._clear, "clear"),
            button("Rename", self._agree, Cmd.CONFIRM, primary=True, refusal=refusal),
        )
        yield dialog("Rename", title.sized(height=44).padded(0, 8), answers, width=700)

    def _clear(self) -> None:
        self._title, self.focus = "", "title"
