"""Export from the viewer: what to write, and the wait while it is written."""

import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pygame

from game.engine.canvas import Canvas
from game.engine.theme import BRASS, DIM, GOLD
from game.engine.widgets.layout import Node, Slot, column, stack
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, buttons, dial, dialog, label, prose
from game.engine.widgets.widget import face
from game.input_map import Cmd
from game.narration.phalanx.names import round_name
from game.screens.base import App, Dialog
from game.screens.common.replay_maps import arena_of
from game.screens.replay.export import Progress, write_gif, write_png
from game.screens.replay.replay_player import ReplayPlayer
from game.stage.presenter import SPEEDS
from game.storage.bout_writer import bout_text
from game.storage.errors import FileError
from game.storage.replays.library import export_path
from game.storage.replays.timeline import BoutTimeline
from game.storage.writing import write_new
from game.tip import Tip

_SPELL = 0.05
"""Seconds of work between two frames of the window."""


class ExportDialog(Dialog):
    def __init__(self, app: App, replay_player: ReplayPlayer) -> None:
        super().__init__(app)
        self._player = replay_player
        self._first = self._last = replay_player.timeline.round_at(replay_player.scene)
        if replay_player.playback.mapped:
            self._first, self._last = min(replay_player.timeline.rounds), max(replay_player.timeline.rounds)
        self.focus = Cmd.EXPORT_GIF

    def _choose(self, first: int, last: int) -> None:
        if {first, last} <= self._player.timeline.rounds.keys():
            self._first, self._last = first, last

    def _move_first(self, way: int) -> None:
        self._choose(self._first + way, max(self._first + way, self._last))

    def _move_last(self, way: int) -> None:
        self._choose(min(self._first, self._last + way), self._last + way)

    def _gif(self) -> None:
        timeline = self._player.timeline
        path = export_path(timeline.replay.title, ".gif")
        span = timeline.span(self._first, self._last)
        shots = write_gif(path, timeline, span, like=self._player, mapped=self._player.playback.mapped)
        self.app.replace(self, ExportProgress(self.app, path, shots))

    def _png(self) -> None:
        path = export_path(self._player.timeline.replay.title, ".png")
        self.app.replace(self, ExportProgress(self.app, path, self._still(path)))

    def _still(self, path: Path) -> Iterator[Progress]:
        yield Progress(1, write_png(path, self._player, self.app.window.picture().width))

    def _bout_file(self) -> Node | None:
        timeline = self._player.timeline
        if not isinstance(timeline, BoutTimeline):
            return None
        moment = max((it for it in timeline.decisions if it <= self._player.scene), default=None)
        refusal = "The bout is over." if moment is None or timeline.states[self._player.scene].over else ""
        save = partial(self._save_bout, timeline, moment or 0)
        tip = Tip(
            "A bout file", "The position as text: to play on, to send to a friend, or to make a trial of."
        )
        return button("This moment as a bout file", save, "bout file", tip=tip, refusal=refusal)

    def _save_bout(self, timeline: BoutTimeline, moment: int) -> None:
        text = bout_text(timeline.states[moment], arena_of(timeline.replay), self.app.content).encode()
        try:
            path = write_new(
                export_path(timeline.replay.title, ".toml"), text, lambda it: it.read_bytes() == text
            )
        except FileError as error:
            self.app.notify(str(error))
            return
        self.back()
        self.app.notify(f"Saved as {path}. Drop it on the title screen to play it.")

    def layout(self) -> Iterator[Node]:
        speed = SPEEDS[self._player.speed]
        shots = f"At {speed} speed, with the camera as you have set it."
        if self._player.playback.mapped:
            shots = f"At {speed} speed, as a map."
        elif self._player.directing:
            shots = f"At {speed} speed, with the replay’s own camera."
        yield dialog(
            "Export",
            dial("From", round_name(self._first), self._move_first, name="from", size=21),
            dial("To", round_name(self._last), self._move_last, name="to", size=21),
            label(shots, 19, DIM, "centre"),
            button("These rounds as a GIF", self._gif, Cmd.EXPORT_GIF, primary=True),
            button("This moment as a PNG", self._png, Cmd.EXPORT_PNG),
            self._bout_file(),
            button("Go back", self.back, Cmd.BACK),
            width=480,
        )


@face
def _meter(pen: Pen, share: float) -> None:
    pen.meter(pen.box, (share, GOLD))


class ExportProgress(Dialog):
    """The progress bar of an export. Closing it early writes nothing."""

    def __init__(self, app: App, path: Path, shots: Iterator[Progress]) -> None:
        super().__init__(app)
        self._path, self._shots = path, shots
        self._shot: Progress | None = None
        self._heading, self._words = "Exporting", ""
        self._due = False
        self._preview = Slot()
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

    def layout(self) -> Iterator[Node]:
        share = self._shot.share if self._shot else 0
        progress = column(_meter(share).sized(height=20), label(f"{share:.0%}", 21, align="centre"))
        yield dialog(
            self._heading,
            self._preview.sized(height=360),
            stack(
                Node().sized(height=66), prose(self._words, 19, align="centre") if self._words else progress
            ),
            buttons(button("Close" if self._words else "Cancel", self.back, Cmd.BACK)),
            width=696,
        )

    def draw_over(self, canvas: Canvas) -> None:
        self._due = True
        if self._shot:
            picture = canvas.bare()
            area = self._shot.picture.get_rect().fit(
                Pen(picture, self.app.window.scale).pixels(self._preview.box)
            )
            picture.blit(pygame.transform.smoothscale(self._shot.picture, area.size), area)
            pygame.draw.rect(picture, BRASS, area, 1)
