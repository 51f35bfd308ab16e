"""Somebody who plays at this machine."""

from collections.abc import Collection, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.rules.arena.fighter import Fighter
from game.rules.arena.match import Setup

COLOURS = "red", "blue", "green", "yellow", "purple", "orange", "teal", "pink"
HANDICAPS = 0, 10, 20, 35
"""The steps on offer, in points to hit."""
LONGEST_NAME = 16
_ALIKE = {"orange": "red", "pink": "red", "teal": "blue", "purple": "blue"}


class Person(Struct, frozen=True, omit_defaults=True):
    name: str
    colour: str = ""
    """With none, he has his side's."""
    device: str = ""
    """The one that is his own: "mouse", "keys", "pad 1" and so on. With none, he shares."""
    handicap: Annotated[int, Meta(ge=0, le=100)] = 0
    id: str = ""
    """What the record knows him by, whatever his name. The games of a person with none do not count."""


People = tuple[Person | None, ...]
"""For each fighter of a bout or side of a battle, who plays it. Empty if nobody has given a name."""


def spare_colour(taken: Collection[str], side: int = 1) -> str:
    """The side's usual colour if nobody wears it or one like it."""
    shunned = {*taken, *(_ALIKE.get(it) for it in taken)}
    return min(COLOURS, key=lambda it: (it in taken, it in shunned, it != COLOURS[side - 1]))


def with_handicaps(setup: Setup, people: People) -> Setup:
    return replace(setup, fighters=dressed(setup.fighters, people))


def dressed(men: Sequence[Fighter], people: People) -> tuple[Fighter, ...]:
    """Each man has his person's handicap, name and colour, and a computer's keeps any colour that he has.
    No colour is worn on both sides."""
    if not any(people):
        return tuple(men)
    played = list(zip(men, people, strict=True))
    worn: dict[tuple[int, Person | None], str] = {}
    for man, person in sorted(played, key=lambda it: not (it[1] and it[1].colour)):
        allies = (colour for (side, _), colour in worn.items() if side == man.side)
        own = (person or man).colour
        wanted = "" if own in worn.values() else own
        colour = wanted if person else next(allies, wanted)
        worn.setdefault((man.side, person), colour or spare_colour(worn.values(), man.side))
    return tuple(
        replace(
            man, handicap=it.handicap if it else 0, owner=it.name if it else "", colour=worn[man.side, it]
        )
        for man, it in played
    )
