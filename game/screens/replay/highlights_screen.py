"""The screen that plays the highlights of one bout or several, and saves them."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.engine.canvas import Canvas
from game.engine.theme import DIM, GOLD
from game.engine.widgets.layout import Node, column, row
from game.engine.widgets.standard import button, label, panel
from game.engine.widgets.widget import Widget
from game.input_map import CHOICES, Cmd
from game.narration.arena.highlights import Highlight, highlights
from game.screens.base import App, Screen
from game.screens.common.hud import GAP, MARGIN
from game.screens.replay.export import write_highlights
from game.screens.replay.export_dialog import ExportProgress
from game.screens.replay.reel import Reel, caption
from game.storage.replays.library import export_path
from game.storage.replays.replay import Replay
from game.storage.replays.timeline import BoutTimeline, timeline_of


def show_highlights(app: App, replay: Replay) -> None:
    if isinstance(timeline := timeline_of(replay), BoutTimeline) and (moments := highlights([timeline])):
        app.open(HighlightsScreen(app, replay.title, [timeline], moments))
    else:
        app.notify("This bout has no highlights: no blow has landed.")


class HighlightsScreen(Screen):
    def __init__(
        self, app: App, title: str, bouts: Sequence[BoutTimeline], moments: Sequence[Highlight]
    ) -> None:
        super().__init__(app)
        self._title, self.reel = title, Reel(bouts, moments, app.sprites)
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
        self.speaker = self.reel.playback.speaker
        if shown != self.reel.number:
            self.refresh()

    def _save(self) -> None:
        path = export_path(self._title, ".gif")
        self.app.open(
            ExportProgress(self.app, path, write_highlights(path, self.reel.bouts, self.reel.moments))
        )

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
        yield foot.sized(max(860, 150 * (len(reel.moments) + 2))).padded(MARGIN).anchored(y=1)
        if len(reel.bouts) > 1:
            bout = label(reel.playback.timeline.replay.title, 21, DIM, "centre")
            yield (
                panel(label(self._title, 24, GOLD, "centre"), bout, pad=(24, 6), gap=0)
                .padded(MARGIN)
                .anchored(0, 0)
            )

    def draw_world(self, canvas: Canvas, between: float) -> None:
        self.reel.playback.draw(canvas.bare(), between)
