"""The viewer's buttons for moving through a replay."""

from collections.abc import Iterator
from functools import partial

from game.engine.input import keyed
from game.engine.theme import BLOOD, RAISED, TEXT, Box
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import plate
from game.engine.widgets.widget import Tip, Widget, face
from game.input_map import Cmd
from game.screens.replay.replay_player import ReplayPlayer
from game.stage.presenter import SPEEDS

_GLYPHS = {
    "start": ((-11, 0), (-8, -1), (1, -1)),
    "back": ((-8, -1), (5, 0)),
    "play": ((-5, 1),),
    "pause": ((-5, 0), (2, 0)),
    "forward": ((-8, 0), (-3, 1)),
    "end": ((-11, 1), (-2, 1), (8, 0)),
    "slower": ((-10, -1), (0, -1)),
    "faster": ((-10, 1), (0, 1)),
}
"""Each stroke's left edge, and which way it points. One that points nowhere is a bar."""


@face
def _key(pen: Pen, glyph: str, primary: bool) -> None:
    plate(pen, BLOOD if primary else RAISED)
    y = pen.box.height / 2
    for left, way in _GLYPHS[glyph]:
        x = pen.box.width / 2 + left
        if way:
            tail, tip = (x, x + 10)[::way]
            pen.polygon([(tail, y - 6), (tail, y + 6), (tip, y)], TEXT)
        else:
            pen.fill(Box(x, y - 6, 3, 13), TEXT)


@face
def _speed(pen: Pen, words: str) -> None:
    pen.text(words, pen.box.centre, 21, align="centre")


def transport(replay_player: ReplayPlayer, row: Box) -> Iterator[Widget]:
    """They take up 544 from the left of the `row`."""
    stops, running = replay_player.timeline.stops, replay_player.playing and not replay_player.ended
    step, pace = replay_player.step_by, replay_player.change_speed
    keys = (
        ("Start", "start", 0, 72, Cmd.START, partial(replay_player.seek, stops[0])),
        ("Step back", "back", 75, 72, Cmd.LEFT, partial(step, -1)),
        (
            "Play or pause",
            "pause" if running else "play",
            150,
            80,
            Cmd.PLAY,
            replay_player.play_or_pause,
        ),
        ("Step forward", "forward", 233, 72, Cmd.RIGHT, partial(step, 1)),
        ("End", "end", 308, 72, Cmd.END, partial(replay_player.seek, stops[-1])),
        ("Slower", "slower", 392, 54, Cmd.SLOWER, partial(pace, -1)),
        ("Faster", "faster", 490, 54, Cmd.FASTER, partial(pace, 1)),
    )
    for name, glyph, x, width, key, press in keys:
        tip = Tip(keyed(name, key), _TIPS[key])
        look = _key(glyph, key is Cmd.PLAY)
        yield Widget(row.part(x, 0, width, row.height), look, key, press, key, tip=tip, caption=name)
    yield Widget(row.part(446, 0, 44, row.height), _speed(SPEEDS[replay_player.speed]), adjust=pace)


_TIPS = {
    Cmd.START: "To the first moment.",
    Cmd.LEFT: "One scene back.",
    Cmd.PLAY: "At the end, it plays again from the start.",
    Cmd.RIGHT: "One scene on.",
    Cmd.END: "To the last moment.",
    Cmd.SLOWER: "Down to a quarter of the speed.",
    Cmd.FASTER: "Up to eight times the speed.",
}
