"""The timeline under the viewer: side 1's losses above its line, and side 2's below."""

import math
from bisect import bisect_right
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from game.engine.theme import BRASS, DIM, GOLD, INK, PANEL, TEXT, Box, Colour, Point, mix
from game.engine.widgets.pen import Pen
from game.engine.widgets.text import text_width
from game.engine.widgets.widget import face
from game.rules.phalanx.events import StatusCalled
from game.screens.replay.base_playback import Playback, Sign

_MARGIN = 10
_LANE = 15
_NUMBER_ROOM = 22


class TimelineBar(NamedTuple):
    scenes: int
    rounds: tuple[tuple[int, int], ...]
    """Each round's number, and its first scene."""
    marks: tuple[tuple[tuple[int, Sign, int], int], ...]
    """A scene, a sign and a side, and how many there are of it."""
    inks: tuple[Colour, Colour]
    statuses: tuple[int, ...]
    """The scenes that are a battle's statuses."""

    def x(self, width: float, scene: float) -> float:
        return _MARGIN + (width - 2 * _MARGIN) * min(scene, self.scenes) / max(1, self.scenes)

    def stop_at(self, width: float, x: float) -> int:
        """The nearest, by its place among the stops."""
        return round(min(max((x - _MARGIN) / (width - 2 * _MARGIN), 0), 1) * self.scenes)


def track_of(playback: Playback) -> TimelineBar:
    stops = playback.timeline.stops
    marks = Counter((bisect_right(stops, it.event) - 1, it.sign, it.side) for it in playback.marks())
    rounds = sorted((number, stops.index(stop)) for number, stop in playback.timeline.rounds.items())
    events = playback.timeline.events
    statuses = tuple(scene for scene, at in enumerate(stops[:-1]) if isinstance(events[at], StatusCalled))
    return TimelineBar(len(stops) - 1, tuple(rounds), tuple(marks.items()), playback.inks, statuses)


def short_name(round: int) -> str:
    """A for a move of the approach, and C for the charge."""
    return str(round) if round > 0 else "A" if round else "C"


def _sign(pen: Pen, sign: Sign, foot: Point, up: float, ink: Colour, width: float = 5) -> None:
    """It stands on `foot`, and reaches `up` from it, which may be down."""
    x, y = foot
    if sign is Sign.DEATH:
        pen.fill(Box(x - width / 2, min(y, y - up), width, abs(up)), ink)
    elif sign is Sign.WOUND:
        pen.diamond((x, y - up / 2), 4, GOLD)
    else:
        pen.line((x, y), (x, y - up), TEXT, 1.5)
        pen.polygon([(x, y - up), (x + 9, y - up * 0.7), (x, y - up * 0.4)], TEXT)


@face
def track_face(pen: Pen, track: TimelineBar) -> None:
    width, middle = pen.box.width, pen.box.height - _LANE - 2
    pen.fill(pen.box, INK)
    last_number = -_NUMBER_ROOM * 2.0
    for place, (_, scene) in enumerate(track.rounds):
        x = track.x(width, scene)
        pen.fill(Box(x, 0, width - _MARGIN - x, pen.box.height), mix(INK, PANEL, 1 if place % 2 else 0.35))
    # The moves of the approach are named as one.
    named = [it for place, it in enumerate(track.rounds) if it[0] >= 0 or not place]
    for (number, scene), (_, following) in pairwise([*named, (0, track.scenes)]):
        x, word = track.x(width, scene), "Approach" if number else "Charge"
        pen.line((x, 0), (x, pen.box.height), mix(PANEL, BRASS, 0.7))
        if x >= last_number + _NUMBER_ROOM and x < width - _NUMBER_ROOM:
            room = track.x(width, following) - x - 5
            roomy = number <= 0 and room > text_width(word, 11)
            pen.text(word if roomy else short_name(number), (x + 4, 9), 15, DIM, fit=room if roomy else None)
            last_number = x
    for scene in track.statuses:
        x, end = track.x(width, scene), track.x(width, scene + 1)
        pen.fill(Box(x, 0, end - x, pen.box.height), mix(PANEL, GOLD, 0.25))
        if end - x >= 10:
            pen.text(
                "Status" if end - x >= 30 else "S", ((x + end) / 2, 9), 15, GOLD, "centre", fit=end - x - 1
            )
    pen.line((_MARGIN, middle), (width - _MARGIN, middle), BRASS)
    most = max((count for (_, sign, _), count in track.marks if sign is Sign.DEATH), default=1)
    room = track.x(width, 1) - _MARGIN
    for (scene, sign, side), count in track.marks:
        along = {Sign.BREAK: 0.05, Sign.WOUND: 0.35, Sign.DEATH: 0.68}[sign]
        # By the root, or a rout would flatten every other round.
        height = _LANE * math.sqrt(count / most) if sign is Sign.DEATH else _LANE
        foot, up = (track.x(width, scene + along), middle), height if side == 1 else -height
        _sign(pen, sign, foot, up, track.inks[side - 1], min(max(4, room * 0.3), 12))
    pen.frame(pen.box, mix(PANEL, BRASS, 0.5))


@face
def legend(pen: Pen, words: tuple[str, str, str]) -> None:
    for place, (sign, word) in enumerate(zip(Sign, words, strict=True)):
        y = 8 + 16 * place
        _sign(pen, sign, (6, y + 6), 12, DIM)
        pen.text(word, (20, y - 1), 16, DIM, fit=pen.box.width - 20)


def draw_playhead(pen: Pen, box: Box, along: float) -> None:
    x = box.x + along
    pen.line((x, box.y), (x, box.bottom - 1), INK, 4)
    pen.line((x, box.y), (x, box.bottom - 1), GOLD, 2)
    pen.polygon([(x - 7, box.y - 4), (x + 7, box.y - 4), (x, box.y + 6)], GOLD)
