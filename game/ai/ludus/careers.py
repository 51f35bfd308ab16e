"""Bouts fought at once, and whole careers under a computer lanista."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from game.ai.arena.playout import play_on
from game.ai.ludus.careless import careless
from game.ai.ludus.sensible import Sensible
from game.rules.arena.match import Match
from game.rules.dice import Dice
from game.rules.ludus.aftermath import settle
from game.rules.ludus.bill import booked
from game.rules.ludus.career import Career
from game.rules.ludus.circuit import Circuit
from game.rules.ludus.order import SchoolOrder, carry_out

Manager = Callable[[Career, Dice], SchoolOrder]

MANAGERS: dict[str, Callable[[Circuit], Manager]] = {
    "random": lambda circuit: partial(careless, circuit),
    "veteran": Sensible,
}
"""Each makes the manager of one career."""
STAND_IN = "veteran"
"""Who plays the school's men when the player does not."""


def fight_out(match: Match, level: str) -> Match:
    """From wherever it has got to, against opponents of that level."""
    return play_on(match, (STAND_IN, level))


def manage(
    circuit: Circuit, career: Career, manager: Manager, fight: Callable[[Match, str], Match] = fight_out
) -> Iterator[tuple[Career, Match | None]]:
    """The career after each order, with the bout that it led to, until it ends."""
    for number in count():
        if career.ending:
            return
        career = carry_out(circuit, career, manager(career, career.dice(f"manager {number}")))
        match = None
        if career.engagement:
            bout = booked(circuit, career)
            match = fight(Match(bout.setup, bout.seed), bout.level)
            career = settle(circuit, career, match.events)
        yield career, match
