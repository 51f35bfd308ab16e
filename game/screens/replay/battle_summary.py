"""A battle's summary: why it went as it did, each contingent's cohesion, the losses and the history."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.engine.input import Input
from game.engine.theme import DIM, GOLD, INK, PANEL, TEXT, Box, Colour, mix
from game.engine.widgets.layout import SPRING, Node, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.scrolling import BAR_ROOM, ScrollingList
from game.engine.widgets.standard import button, dialog, label, prose
from game.engine.widgets.text import Runs, leading, text_height, wrap
from game.engine.widgets.widget import face
from game.input_map import CHOICES, Cmd
from game.narration.outcome import outcome
from game.narration.phalanx.why import why
from game.screens.base import App
from game.screens.common.phalanx_hud.army_panels import down_the_line
from game.screens.replay.battle_playback import BattlePlayback
from game.screens.replay.summary_charts import Summary
from game.screens.replay.timeline_bar import short_name
from game.storage.replays.timeline import BattleTimeline

_WIDTH, _HEIGHT, _WORDS = 1220, 490, 530
_NAMES, _HISTORY_SIZE = 164, 25


class Row(NamedTuple):
    name: str
    ink: Colour
    full: int
    cohesion: tuple[int | None, ...]
    """At the muster and after each round. None once it has fled."""


def cohesion_rows(timeline: BattleTimeline, inks: tuple[Colour, Colour]) -> tuple[Row, ...]:
    moments = sorted({*timeline.rounds.values(), timeline.stops[-1]})
    states = [timeline.states[it] for it in moments]
    rows = []
    for index in (it for side in (1, 2) for it in down_the_line(states[-1], side)):
        each = [state.contingents[index] for state in states]
        cohesion = tuple(None if it.fled else max(0, it.cohesion) for it in each)
        rows.append(Row(each[0].name, inks[each[0].side - 1], each[0].full_cohesion, cohesion))
    return tuple(rows)


@face
def _cohesion(pen: Pen, rows: tuple[Row, ...], heads: tuple[str, ...]) -> None:
    each, most = (pen.box.width - _NAMES) / len(heads), max(1, *(it.full for it in rows))
    height = min(62, (pen.box.height - 64) / len(rows))
    pen.text("Cohesion after each round", (_NAMES, 13), 21, GOLD)
    for place, head in enumerate(heads):
        if each >= 18 or place % 5 == 0:
            pen.text(head, (_NAMES + each * (place + 0.5), 42), 17, DIM, "centre", fit=max(18, each - 2))
    for line, it in enumerate(rows):
        lane = Box(_NAMES, 56 + height * line + 8 * (it.ink != rows[0].ink), each * len(heads), height - 4)
        pen.text(it.name, (_NAMES - 10, lane.centre[1]), 21, it.ink, "right", fit=_NAMES - 12)
        pen.fill(lane, mix(PANEL, INK, 0.6))
        for place, points in enumerate(it.cohesion):
            x = lane.x + each * (place + 0.5)
            if points is None:
                pen.text("fled", (x, lane.centre[1]), 18, GOLD, "centre", fit=max(22, each - 2))
                break
            bar = lane.height * min(1, points / most)
            pen.fill(Box(x - each / 2, lane.bottom - bar, each - 1, bar), mix(it.ink, INK, 0.55))
            if each >= 16:
                pen.text(str(points), (x, lane.bottom - 13), 19, TEXT, "centre", fit=each - 1)


@face
def _lines(pen: Pen, lines: tuple[Runs, ...]) -> None:
    pen.lines(lines, pen.box, _HISTORY_SIZE)


class BattleSummary(Summary):
    def __init__(self, app: App, playback: BattlePlayback) -> None:
        super().__init__(app, playback)
        timeline = playback.timeline
        self._why = why(timeline.states[0], timeline.events)
        rows = cohesion_rows(timeline, playback.inks)
        heads = "Start", *map(short_name, timeline.rounds)
        self._cohesion = _cohesion(rows, heads[: max(len(it.cohesion) for it in rows)])
        notes = timeline.replay.setup.notes
        told = [(notes.history, TEXT), ("", TEXT)] * bool(notes.history)
        told += [("Sources", GOLD)] * bool(notes.sources) + [(it, DIM) for it in notes.sources]
        width = _WIDTH - 156 - BAR_ROOM
        self._history = [line for text, ink in told for line in wrap(text, width, _HISTORY_SIZE, ink)]
        self._scroll = ScrollingList(int(_HEIGHT // leading(_HISTORY_SIZE)))
        self._page = 0

    def take(self, given: Input) -> None:
        self._scroll.take(given)

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _why_page(self) -> Node:
        def fits(size: int) -> bool:
            return sum(text_height(it, _WORDS - 4, size) + 14 for it in self._why) <= _HEIGHT - 8

        size = next(filter(fits, range(27, 15, -1)), 15)
        sentences = (prose(it, size, TEXT if place else GOLD) for place, it in enumerate(self._why))
        return row(column(sentences, gap=12).sized(_WORDS), self._cohesion.grown(), gap=20)

    def _history_page(self) -> Node:
        return self._scroll.with_bar(_lines(tuple(self._scroll.shown(self._history)))).padded(50, 0)

    def layout(self) -> Iterator[Node]:
        pages = [("Why", self._why_page), ("Losses and luck", lambda: column(self.charts(390), gap=6))]
        pages += [("What really happened", self._history_page)] * bool(self._history)
        tabs = (
            button(name, partial(self._turn_to, place), CHOICES[place], chosen=place == self._page).sized(250)
            for place, (name, _) in enumerate(pages)
        )
        yield dialog(
            self._timeline.replay.title,
            label(outcome(self._timeline.states[-1]), 23, align="centre"),
            pages[self._page][1]().sized(height=_HEIGHT),
            row(tabs, SPRING, button("Close", self.back, Cmd.SUMMARY).sized(200)),
            width=_WIDTH,
        )
