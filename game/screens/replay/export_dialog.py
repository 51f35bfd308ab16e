"""Export from the viewer: what to write, and the wait while it is written."""

import time
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.storage.errors import FileError
from game.storage.replays.library import export_path
from game.ui.app import App
from game.ui.kit.controls import button, dial, label, panel, prose
from game.ui.kit.pen import Pen
from game.ui.kit.theme import BRASS, DIM, GOLD, PAGE, Box
from game.ui.kit.widget import Widget
from game.ui.replay.battle_panels import round_name
from game.ui.replay.export import Shot, write_gif, write_png
from game.ui.replay.projector import SPEEDS, Projector
from game.ui.screen import Screen

_SPELL = 0.05
"""Seconds of work between two frames of the window."""


class ExportChoice(Screen):
    overlay = True

    def __init__(self, app: App, projector: Projector) -> None:
        super().__init__(app)
        self._projector = projector
        self._first = self._last = projector.timeline.round_at(projector.scene)
        self.focus = "These rounds as a GIF"

    def _turned(self, number: int, way: int) -> int:
        return number + way if number + way in self._projector.timeline.rounds else number

    def _move_first(self, way: int) -> None:
        self._first = self._turned(self._first, way)
        self._last = max(self._first, self._last)

    def _move_last(self, way: int) -> None:
        self._last = self._turned(self._last, way)
        self._first = min(self._first, self._last)

    def _gif(self) -> None:
        timeline = self._projector.timeline
        path = export_path(timeline.replay.title, ".gif")
        shots = write_gif(path, timeline, timeline.span(self._first, self._last), like=self._projector)
        self.app.replace(self, Exporting(self.app, path, shots))

    def _png(self) -> None:
        path = export_path(self._projector.timeline.replay.title, ".png")
        self.app.replace(self, Exporting(self.app, path, self._still(path)))

    def _still(self, path: Path) -> Iterator[Shot]:
        yield Shot(1, write_png(path, self._projector, self.app.window.picture().width))

    def layout(self) -> Iterator[Widget]:
        box, projector = Box.around((640, 330), 480, 402), self._projector
        yield Widget(box, panel("Export"))
        yield from dial(box.part(40, 74, 400, 38), "From", round_name(self._first), self._move_first, size=21)
        yield from dial(box.part(40, 118, 400, 38), "To", round_name(self._last), self._move_last, size=21)
        camera = "the replay's own camera" if projector.directing else "the camera as you have set it"
        words = f"At {SPEEDS[projector.speed]} speed, with {camera}."
        yield Widget(box.part(40, 162, 400, 28), label(words, 19, DIM, "centre"))
        yield button(
            box.part(40, 198, 400, 46), "These rounds as a GIF", self._gif, pygame.KSCAN_G, primary=True
        )
        yield button(box.part(40, 264, 400, 46), "This moment as a PNG", self._png, pygame.KSCAN_P)
        yield button(box.part(40, 330, 400, 46), "Go back", self.back, pygame.KSCAN_ESCAPE)


class Exporting(Screen):
    """Closing it early writes nothing."""

    overlay = True
    _BOX = Box.around((640, 340), 700, 590)
    _PREVIEW = _BOX.part(30, 70, 640, 360)

    def __init__(self, app: App, path: Path, shots: Iterator[Shot]) -> None:
        super().__init__(app)
        self._path, self._shots = path, shots
        self._shot: Shot | None = None
        self._heading, self._words = "Exporting", ""
        self._due = False
        self.focus = "Close"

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
        yield button(box.part(250, 524, 200, 44), word, self.back, pygame.KSCAN_ESCAPE, name="Close")

    def draw(self, picture: pygame.Surface, between: float, on_top: bool) -> None:
        super().draw(picture, between, on_top)
        self._due, pen = True, Pen(picture, picture.width / PAGE.width)
        if self._shot:
            area = pen.pixels(self._PREVIEW)
            picture.blit(pygame.transform.smoothscale(self._shot.picture, area.size), area)
        pen.frame(self._PREVIEW, BRASS)
        if not self._words:
            share = self._shot.share if self._shot else 0
            pen.meter(self._BOX.part(30, 452, 640, 20), (share, GOLD))
            pen.text(f"{share:.0%}", self._BOX.part(0, 480, 700, 28).centre, 21, align="centre")
