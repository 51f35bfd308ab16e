"""Export from the viewer: what to write, and the wait while it is written."""

import time
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.engine.page import page
from game.engine.theme import BRASS, DIM, GOLD, Box
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, dial, label, panel, prose
from game.engine.widgets.widget import Widget
from game.input_map import Cmd
from game.screens.base import App, Screen
from game.screens.replay.battle_panels import round_name
from game.screens.replay.export import Progress, write_gif, write_png
from game.screens.replay.replay_player import ReplayPlayer
from game.stage.presenter import SPEEDS
from game.storage.errors import FileError
from game.storage.replays.library import export_path

_SPELL = 0.05
"""Seconds of work between two frames of the window."""


class ExportDialog(Screen):
    overlay = True

    def __init__(self, app: App, replay_player: ReplayPlayer) -> None:
        super().__init__(app)
        self._replay_player = replay_player
        self._first = self._last = replay_player.timeline.round_at(replay_player.scene)
        self.focus = Cmd.EXPORT_GIF

    def _turned(self, number: int, way: int) -> int:
        return number + way if number + way in self._replay_player.timeline.rounds else number

    def _move_first(self, way: int) -> None:
        self._first = self._turned(self._first, way)
        self._last = max(self._first, self._last)

    def _move_last(self, way: int) -> None:
        self._last = self._turned(self._last, way)
        self._first = min(self._first, self._last)

    def _gif(self) -> None:
        timeline = self._replay_player.timeline
        path = export_path(timeline.replay.title, ".gif")
        shots = write_gif(path, timeline, timeline.span(self._first, self._last), like=self._replay_player)
        self.app.replace(self, ExportProgress(self.app, path, shots))

    def _png(self) -> None:
        path = export_path(self._replay_player.timeline.replay.title, ".png")
        self.app.replace(self, ExportProgress(self.app, path, self._still(path)))

    def _still(self, path: Path) -> Iterator[Progress]:
        yield Progress(1, write_png(path, self._replay_player, self.app.window.picture().width))

    def layout(self) -> Iterator[Widget]:
        box, replay_player = Box.around((640, 330), 480, 402), self._replay_player
        yield Widget(box, panel("Export"))
        yield from dial(
            box.part(40, 74, 400, 38), "From", round_name(self._first), self._move_first, name="from", size=21
        )
        yield from dial(
            box.part(40, 118, 400, 38), "To", round_name(self._last), self._move_last, name="to", size=21
        )
        camera = "the replay's own camera" if replay_player.directing else "the camera as you have set it"
        words = f"At {SPEEDS[replay_player.speed]} speed, with {camera}."
        yield Widget(box.part(40, 162, 400, 28), label(words, 19, DIM, "centre"))
        yield button(
            box.part(40, 198, 400, 46), "These rounds as a GIF", self._gif, Cmd.EXPORT_GIF, primary=True
        )
        yield button(box.part(40, 264, 400, 46), "This moment as a PNG", self._png, Cmd.EXPORT_PNG)
        yield button(box.part(40, 330, 400, 46), "Go back", self.back, Cmd.BACK)


class ExportProgress(Screen):
    """Closing it early writes nothing."""

    overlay = True
    _BOX = Box.around((640, 340), 700, 590)
    _PREVIEW = _BOX.part(30, 70, 640, 360)

    def __init__(self, app: App, path: Path, shots: Iterator[Progress]) -> None:
        super().__init__(app)
        self._path, self._shots = path, shots
        self._shot: Progress | None = None
        self._heading, self._words = "Exporting", ""
        self._due = False
        self.focus = Cmd.BACK

    def step(self) -> None:
        # Once for each drawing, however many steps the loop has to catch up.
        due, self._due = self._due, False
        until = time.monotonic() + _SPELL
        try:
            while due and not self._words and time.monotonic() < until:
                self._shot = next(self._shots)
        except StopIteration:
            self._heading, self._words = "Exported", f"{self._path.name}\nin {self._path.parent}"
        except FileError as error:
            self._heading, self._words = "Not exported", f"{error.path}\n{error.problem.capitalize()}"
        self.refresh()

    def layout(self) -> Iterator[Widget]:
        box = self._BOX
        yield Widget(box, panel(self._heading))
        if self._words:
            yield Widget(box.part(30, 442, 640, 76), prose(self._words, 19, align="centre"))
        word = "Close" if self._words else "Cancel"
        yield button(box.part(250, 524, 200, 44), word, self.back, Cmd.BACK)

    def draw(self, picture: pygame.Surface, between: float, on_top: bool) -> None:
        super().draw(picture, between, on_top)
        self._due, pen = True, Pen(picture, picture.width / page().width)
        if self._shot:
            area = pen.pixels(self._PREVIEW)
            picture.blit(pygame.transform.smoothscale(self._shot.picture, area.size), area)
        pen.frame(self._PREVIEW, BRASS)
        if not self._words:
            share = self._shot.share if self._shot else 0
            pen.meter(self._BOX.part(30, 452, 640, 20), (share, GOLD))
            pen.text(f"{share:.0%}", self._BOX.part(0, 480, 700, 28).centre, 21, align="centre")
