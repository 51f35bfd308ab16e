"""What a player is told until his first order of a turn: what befell his man, and at first how to play."""

from game.engine.input import with_keys
from game.engine.theme import GOLD, TEXT
from game.engine.widgets.layout import Node
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import prose
from game.engine.widgets.text import Runs
from game.engine.widgets.widget import Widget, face

_WELCOME = (
    "Click a tile to move or a foe to attack, or use {arrows} and {confirm}. Green tiles are his flanks. "
    "{end turn} ends the turn."
)


@face
def _plaque(pen: Pen) -> None:
    pen.panel()


def turn_notes(recap: str, welcome: bool) -> Node:
    """The pointer goes through them."""
    heading = "Before your turn: " if welcome else "Since your last turn: "
    notes: list[Runs] = [((heading, GOLD), (recap, TEXT))] if recap else []
    if welcome:
        notes.append(((with_keys(_WELCOME), GOLD),))
    lines = (Widget(prose(it, 18), solid=False) for it in notes)
    return Widget(_plaque(), solid=False).holding(lines, pad=(13, 7), gap=2)
