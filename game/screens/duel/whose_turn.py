"""Shows which person is to move: his pennant between the cards, and his colour round the window."""

from collections.abc import Iterator

from game.engine.theme import GOLD, INK, TEXT, Colour, livery, livery_of, mix
from game.engine.widgets.layout import SPRING, Node, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.widget import face
from game.rules.arena.bout import Bout
from game.screens.common.devices import device_name
from game.screens.duel_config import DuelConfig, Seat

_UNFURLING, _STEPS_EACH = 8, 2
"""The pictures in which a pennant unfurls."""
_EDGE, _POINT = 6, 26


class WhoseTurn:
    def __init__(self) -> None:
        self.seat: Seat | None = None
        self._steps = 0

    def pass_to(self, seat: Seat | None) -> None:
        self.seat, self._steps = seat, 0

    def step(self) -> bool:
        """True if the pennant has moved."""
        self._steps += 1
        return self._steps <= _UNFURLING * _STEPS_EACH and not self._steps % _STEPS_EACH

    def pennant(self, config: DuelConfig, bout: Bout) -> Node:
        """It points at his card. Every other person's is pale, so that they differ without colour."""
        who, man = bout.turn.fighter, bout.actor
        person, name = config.person(who), config.name(who)
        words = (
            man.name if name != man.name else "",
            device_name(person.device) if person and person.device else "",
        )
        time = min(1, self._steps // _STEPS_EACH / _UNFURLING)
        return _pennant(
            f"{name}’s turn",
            " · ".join(filter(None, words)),
            *_colours(config, bout),
            leftwards=man.side == 1,
            share=0.3 + 0.7 * time * (2 - time),
        )

    def edges(self, config: DuelConfig, bout: Bout) -> Iterator[Node]:
        """They lie in the HUD's margin."""
        if config.seat(bout.turn.fighter):
            cloth, pale = _colours(config, bout)
            edge = _edge(cloth if pale else livery(1, bout.actor.colour).mark)
            down, across = edge.sized(_EDGE), edge.sized(height=_EDGE)
            yield column(across, row(down, SPRING, down, gap=0).grown(), across, gap=0)


def _colours(config: DuelConfig, bout: Bout) -> tuple[Colour, bool]:
    """The cloth of the man to move, and whether it is pale."""
    seat, worn = config.seat(bout.turn.fighter), livery_of(bout.actor)
    if seat is None:
        return mix(worn.ground, INK, 0.7), False
    pale = config.seats.index(seat) % 2 == 1
    return (mix(worn.text, TEXT, 0.25) if pale else worn.ground), pale


@face
def _edge(pen: Pen, colour: Colour) -> None:
    pen.fill(pen.box, colour)


@face
def _pennant(
    pen: Pen, text: str, aside: str, cloth: Colour, pale: bool, leftwards: bool, share: float
) -> None:
    whole, height = pen.box.width, pen.box.height
    length, middle = (whole - 1) * share, (height - 1) / 2

    def shape(inset: float, colour: Colour, foot: float = 1) -> None:
        """From the swallow's tail to the point. With half the `foot`, its upper half."""
        tail, point, slant = 2.4 * inset, length - 1.5 * inset, _POINT * (1 - inset / middle)
        upper = [(tail + 0.7 * slant, middle), (tail, inset), (point - slant, inset), (point, middle)]
        lower = [(x, 2 * middle - y) for x, y in upper[2:0:-1]] if foot == 1 else []
        pen.polygon([(whole - 1 - x if leftwards else x, y) for x, y in upper + lower], colour)

    shape(0, INK)
    shape(1.5, GOLD)
    shape(3.5, INK)
    shape(4.5, mix(cloth, INK, 0.1))
    shape(4.5, mix(cloth, TEXT, 0.06), 0.5)
    x, ink = whole - length / 2 if leftwards else length / 2, INK if pale else TEXT
    if share > 0.7:
        roomy = aside and height > 50
        size = min(32, height * 0.62)
        pen.text(text, (x, middle - 7 * bool(roomy)), size, ink, "centre", title=True, fit=0.7 * whole + 40)
        if roomy:
            pen.text(aside, (x, middle + 17), 17, ink, "centre", fit=0.7 * whole)
