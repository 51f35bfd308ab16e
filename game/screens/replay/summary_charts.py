"""How a battle or a bout under earlier rules went, as charts, and how lucky each side was."""

import math
from collections.abc import Iterator
from itertools import pairwise

from game.engine.theme import BRASS, DIM, GOLD, INK, PANEL, RAISED, TEXT, Box, Colour, Point, mix
from game.engine.widgets.layout import Node, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, buttons, dialog, label, prose
from game.engine.widgets.widget import face
from game.input_map import Cmd
from game.narration import numbers
from game.narration.outcome import outcome
from game.screens.base import App, Dialog
from game.screens.replay.base_playback import Chart, Playback
from game.screens.replay.timeline_bar import short_name, track_of

_NO_REVIEW = "This bout has no review: it was fought under earlier rules, which the champion cannot judge."
_NUMBER_ROOM = 30
_SHAPES = (12, 0), (4, 0.5), (3, 0), (4, 0)
"""A disc, a square, a triangle and a diamond: their corners, and how far each is turned."""


def _ticks(low: float, high: float) -> list[float]:
    """Six at most, at round numbers, which take in nought and both ends."""
    low, high = min(low, 0), max(high, 0.1)
    power = 10 ** math.floor(math.log10((high - low) / 5))
    step = next(it * power for it in (1, 2, 5, 10) if (high - low) / (it * power) <= 5)
    return [step * it for it in range(math.floor(low / step), math.ceil(high / step) + 1)]


def _mark(pen: Pen, place: int, at: Point, ink: Colour) -> None:
    """Each of eight lines has its own shape, so that they can be told apart without colour."""
    hollow, shape = place % 2, place // 2
    corners, turn = _SHAPES[(shape + hollow) % len(_SHAPES)]
    angles = [math.tau * (corner + turn) / corners for corner in range(corners)]
    for radius, colour in ((7, ink), (3.5, INK if hollow else ink)):
        pen.polygon([(at[0] + radius * math.sin(it), at[1] - radius * math.cos(it)) for it in angles], colour)


@face
def _chart(pen: Pen, chart: Chart, rounds: tuple[tuple[int, int], ...]) -> None:
    plot = Box(46, 36, pen.box.width - 54, pen.box.height - 84)
    values = [value for series in chart.series for value in series.values]
    ticks, scenes = _ticks(min(values), max(values)), max(1, len(chart.series[0].values) - 1)

    def point(scene: float, value: float) -> tuple[float, float]:
        share = (value - ticks[0]) / (ticks[-1] - ticks[0])
        return plot.x + plot.width * scene / scenes, plot.bottom - plot.height * share

    pen.text(chart.title, (plot.x, 14), 21, GOLD)
    pen.fill(plot, mix(PANEL, INK, 0.6))
    for tick in ticks:
        pen.line(point(0, tick), point(scenes, tick), RAISED if tick else BRASS)
        pen.text(numbers.number(tick, "g"), (plot.x - 7, point(0, tick)[1]), 17, DIM, "right")
    last = -math.inf
    for number, scene in rounds:
        if (x := point(scene, 0)[0]) >= last + _NUMBER_ROOM:
            pen.line((x, plot.y), (x, plot.bottom + 4), RAISED)
            pen.text(short_name(number), (x, plot.bottom + 14), 17, DIM, "centre")
            last = x
    pen.text("Round", (plot.centre[0], plot.bottom + 35), 17, DIM, "centre")
    for place, series in enumerate(chart.series):
        # A little apart, so that two men who are as well as each other can both be seen.
        lift = 1.5 * (place - (len(chart.series) - 1) / 2)
        corners = [(x, y + lift) for x, y in (point(*it) for it in enumerate(series.values))]
        for start, end in pairwise(corners):
            pen.line(start, end, series.ink, 2.5)
        every = max(1, scenes // 4)
        for corner in corners[every * (place + 1) // (len(chart.series) + 1) :: every]:
            _mark(pen, place, corner, series.ink)


@face
def _key(pen: Pen, chart: Chart) -> None:
    each = min(200, pen.box.width / len(chart.series))
    left, y = (pen.box.width - each * len(chart.series)) / 2, pen.box.height / 2
    for place, series in enumerate(chart.series):
        x = left + each * place
        _mark(pen, place, (x + 11, y), series.ink)
        pen.text(series.name, (x + 24, y), 19, series.ink, fit=each - 30)


class Summary(Dialog):
    def __init__(self, app: App, playback: Playback) -> None:
        super().__init__(app)
        self._timeline, self._charts, self._rounds = (
            playback.timeline,
            playback.charts(),
            track_of(playback).rounds,
        )
        self._luck = [
            ((f"{name}: ", ink), (playback.luck(side), TEXT))
            for side, name, ink in zip((1, 2), playback.timeline.replay.sides, playback.inks, strict=True)
        ]
        self.focus = Cmd.SUMMARY

    def charts(self, height: float) -> Iterator[Node]:
        yield row((_chart(it, self._rounds) for it in self._charts), even=True).sized(height=height)
        yield _key(self._charts[0]).sized(height=28)
        yield from (prose(it, 20, align="centre") for it in self._luck)

    def layout(self) -> Iterator[Node]:
        yield dialog(
            self._timeline.replay.title,
            label(outcome(self._timeline.states[-1]), 23, align="centre"),
            self.charts(320),
            prose(_NO_REVIEW, 19, DIM, "centre"),
            buttons(button("Close", self.back, Cmd.SUMMARY)),
            width=1080,
            gap=6,
        )
