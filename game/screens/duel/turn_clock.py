"""The clock that limits a person's turn, and how a turn ends when it runs out."""

from game.engine.theme import BLOOD, BRASS, GOLD, PANEL, RED, TEXT, Box
from game.engine.timestep import STEPS_A_SECOND
from game.engine.widgets.pen import Pen
from game.engine.widgets.widget import Widget, face
from game.rules.arena.bout import Bout
from game.rules.arena.guards import Parry
from game.rules.arena.turns import EndTurn
from game.tip import Tip

_WARNING = 10
"""Seconds. A short clock warns for its last third."""
_TIP = Tip(
    "The clock",
    "It runs only while you are asked for an order, and Menu stops it. "
    "When it runs out, your turn ends, with a parry if you have the AP.",
)


class TurnClock:
    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._turn: tuple[int, int] | None = None
        self._steps = limit * STEPS_A_SECOND

    def follow(self, bout: Bout) -> None:
        """Each turn has the whole time."""
        if self._turn != (turn := (bout.round, bout.turn.fighter)):
            self._turn, self._steps = turn, self._limit * STEPS_A_SECOND

    @property
    def seconds(self) -> int:
        """Those left, rounded up."""
        return -(-self._steps // STEPS_A_SECOND)

    @property
    def warning(self) -> bool:
        return self.seconds <= min(_WARNING, self._limit / 3)

    def step(self) -> bool:
        """True when it shows a new figure."""
        self._steps -= 1
        return not self._steps % STEPS_A_SECOND

    def widget(self) -> Widget:
        return Widget(_dial(self.seconds, self._limit, self.warning), "clock", tip=_TIP)


@face
def _dial(pen: Pen, seconds: int, limit: int, warning: bool) -> None:
    """As it warns, it is dark and pale by turns, once a second."""
    width, height, pale = pen.box.width, pen.box.height, warning and seconds % 2 == 0
    pen.panel(ground=TEXT if pale else BLOOD if warning else PANEL, edge=RED if warning else BRASS)
    figure = str(seconds) if seconds < 60 else f"{seconds // 60}:{seconds % 60:02}"
    pen.text(
        figure,
        (width / 2, height / 2 - height / 11),
        min(38, 0.7 * height),
        BLOOD if pale else TEXT,
        "centre",
        fit=width - 16,
    )
    pen.meter(Box(10, 0.8 * height, width - 20, 0.12 * height), (seconds / limit, RED if warning else GOLD))


def out_of_time(bout: Bout) -> tuple[EndTurn, str]:
    """His last order, and the notice of it. A parry, unlike the other guards, can do him no harm."""
    if Parry().refusal(bout):
        return EndTurn(), f"Time is up, and {bout.actor.name} ends his turn."
    return Parry(), f"Time is up, and {bout.actor.name} parries."
