"""The viewer's buttons for moving through a replay."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.engine.input import key_name
from game.engine.theme import BLOOD, GOLD, RAISED, TEXT, Box
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import plate
from game.engine.widgets.widget import Tip, Widget, face
from game.screens.replay.replay_player import ReplayPlayer
from game.stage.presenter import SPEEDS

_GLYPHS = {
    "start": ((-7, 0), (-4, -1)),
    "back": ((-6, -1), (5, 0)),
    "play": ((-5, 1),),
    "pause": ((-5, 0), (2, 0)),
    "forward": ((-8, 0), (-3, 1)),
    "end": ((-6, 1), (5, 0)),
    "slower": ((-10, -1), (0, -1)),
    "faster": ((-10, 1), (0, 1)),
}
"""Each stroke's left edge, and which way it points. One that points nowhere is a bar."""


@face
def _key(pen: Pen, glyph: str, key: str, primary: bool) -> None:
    plate(pen, BLOOD if primary else RAISED)
    y = pen.box.height / 2
    for left, way in _GLYPHS[glyph]:
        x = 19 + left
        if way:
            tail, tip = (x, x + 10)[::way]
            pen.polygon([(tail, y - 6), (tail, y + 6), (tip, y)], TEXT)
        else:
            pen.fill(Box(x, y - 6, 3, 13), TEXT)
    pen.text(key, (pen.box.width - 8, y), 16, GOLD, "right", fit=pen.box.width - 38)


@face
def _speed(pen: Pen, words: str) -> None:
    pen.text(words, pen.box.centre, 21, align="centre")


def transport(replay_player: ReplayPlayer, row: Box) -> Iterator[Widget]:
    """They take up 544 from the left of the `row`."""
    stops, running = replay_player.timeline.stops, replay_player.playing and not replay_player.ended
    step, pace = replay_player.step_by, replay_player.change_speed
    keys = (
        ("Start", "start", 0, 78, pygame.KSCAN_HOME, partial(replay_player.seek, stops[0])),
        ("Step back", "back", 81, 66, pygame.KSCAN_LEFT, partial(step, -1)),
        (
            "Play or pause",
            "pause" if running else "play",
            150,
            82,
            pygame.KSCAN_SPACE,
            replay_player.play_or_pause,
        ),
        ("Step forward", "forward", 235, 74, pygame.KSCAN_RIGHT, partial(step, 1)),
        ("End", "end", 312, 68, pygame.KSCAN_END, partial(replay_player.seek, stops[-1])),
        ("Slower", "slower", 392, 54, pygame.KSCAN_Z, partial(pace, -1)),
        ("Faster", "faster", 490, 54, pygame.KSCAN_X, partial(pace, 1)),
    )
    for name, glyph, x, width, key, press in keys:
        look = _key(glyph, key_name(key), key == pygame.KSCAN_SPACE)
        yield Widget(row.part(x, 0, width, row.height), look, name, press, key, tip=Tip(name, _TIPS[name]))
    yield Widget(row.part(446, 0, 44, row.height), _speed(SPEEDS[replay_player.speed]), adjust=pace)


_TIPS = {
    "Start": "To the first moment.",
    "Step back": "One scene back. Page Up goes a whole round.",
    "Play or pause": "At the end, it plays again from the start.",
    "Step forward": "One scene on. Page Down goes a whole round.",
    "End": "To the last moment.",
    "Slower": "Down to a quarter of the speed.",
    "Faster": "Up to eight times the speed.",
}
