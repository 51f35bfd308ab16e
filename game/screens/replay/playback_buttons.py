"""The viewer's buttons for moving through a replay."""

from collections.abc import Iterator
from functools import partial

from game.engine.input import keyed
from game.engine.theme import BLOOD, RAISED, TEXT, Box
from game.engine.widgets.layout import Node
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import label, plate
from game.engine.widgets.widget import Widget, face
from game.input_map import Cmd
from game.screens.replay.replay_player import ReplayPlayer
from game.stage.presenter import SPEEDS
from game.tip import Tip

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


def transport(player: ReplayPlayer) -> Iterator[Node]:
    stops, running = player.timeline.stops, player.playing and not player.ended
    step, pace = player.step_by, player.change_speed
    keys = (
        ("Start", "start", Cmd.START, partial(player.seek, stops[0]), "To the first moment."),
        ("Step back", "back", Cmd.LEFT, partial(step, -1), "One scene back."),
        (
            "Play or pause",
            "pause" if running else "play",
            Cmd.PLAY,
            player.play_or_pause,
            "At the end, it plays again from the start.",
        ),
        ("Step forward", "forward", Cmd.RIGHT, partial(step, 1), "One scene on."),
        ("End", "end", Cmd.END, partial(player.seek, stops[-1]), "To the last moment."),
        ("Slower", "slower", Cmd.SLOWER, partial(pace, -1), "Down to a quarter of the speed."),
        ("Faster", "faster", Cmd.FASTER, partial(pace, 1), "Up to eight times the speed."),
    )
    for name, glyph, key, press, about in keys:
        if key is Cmd.FASTER:
            yield Widget(label(SPEEDS[player.speed], 21, align="centre"), adjust=pace).sized(38)
        look = _key(glyph, key is Cmd.PLAY)
        yield Widget(look, key, press, key, tip=Tip(keyed(name, key), about), caption=name).sized(
            72 if key is Cmd.PLAY else 54
        )
