"""The screen that plays a bout's highlights, and saves them."""

from collections.abc import Iterator
from functools import partial

from game.engine.canvas import Canvas
from game.engine.widgets.layout import Node, column, row
from game.engine.widgets.standard import button
from game.engine.widgets.widget import Widget
from game.input_map import CHOICES, Cmd
from game.screens.base import App, Screen
from game.screens.common.hud import GAP, MARGIN
from game.screens.replay.export import write_highlights
from game.screens.replay.export_dialog import ExportProgress
from game.screens.replay.reel import Reel, caption, highlights_of
from game.storage.replays.library import export_path
from game.storage.replays.replay import Replay
from game.storage.replays.timeline import BoutTimeline, timeline_of


def show_highlights(app: App, replay: Replay) -> None:
    if isinstance(timeline := timeline_of(replay), BoutTimeline) and highlights_of(timeline):
        app.open(HighlightsScreen(app, timeline))
    else:
        app.notify("This bout has no highlights: no blow has landed.")


class HighlightsScreen(Screen):
    def __init__(self, app: App, timeline: BoutTimeline) -> None:
        super().__init__(app)
        self.reel = Reel(timeline, app.sprites)
        self.speaker = self.reel.playback.speaker
        self.focus = Cmd.EXPORT_GIF

    @property
    def playing(self) -> bool:
        return not self.reel.ended

    def set_scene(self) -> object:
        return self, self.reel.number

    def step(self) -> None:
        shown = self.reel.number
        self.reel.step()
        if shown != self.reel.number:
            self.refresh()

    def _save(self) -> None:
        timeline = self.reel.playback.timeline
        path = export_path(timeline.replay.title, ".gif")
        self.app.open(ExportProgress(self.app, path, write_highlights(path, timeline)))

    def layout(self) -> Iterator[Node]:
        reel = self.reel
        moments = (
            button(f"Moment {at + 1}", partial(reel.show, at), CHOICES[at], size=20, chosen=at == reel.number)
            for at in range(len(reel.moments))
        )
        choices = row(
            moments,
            button("Save as GIF", self._save, Cmd.EXPORT_GIF, size=20, primary=True),
            button("Back", self.back, Cmd.BACK, size=20),
            gap=GAP,
            even=True,
        )
        foot = column(Widget(caption(reel.moment.caption)).sized(height=56), choices, gap=GAP)
        yield foot.sized(860).padded(MARGIN).anchored(y=1)

    def draw_world(self, canvas: Canvas, between: float) -> None:
        self.reel.playback.draw(canvas.bare(), between)
