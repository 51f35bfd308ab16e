"""A knockout bracket.

Its places are numbered: first the entrants, in the order of the draw, and then the victor of each bout.
"""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.rules.arena.bout import Bout
from game.rules.dice import SeededDice

T = TypeVar("T")

FEWEST, MOST = 3, 8


class Pairing(NamedTuple):
    places: tuple[int, int]
    """Those from which side 1 and side 2 come."""
    round: int
    """From 0."""


class Decider(StrEnum):
    VICTORY = "victory"
    HEALTH = "health"
    LOT = "lot"


class Result(Struct, frozen=True):
    side: int
    """That goes on."""
    by: Decider
    round: int
    killed: bool
    """The beaten man was."""


def drawn(entrants: Sequence[T], seed: int) -> tuple[T, ...]:
    """Every order is as likely, so each has the same chance of a bye."""
    dice, left = SeededDice(seed, stream="draw"), list(entrants)
    return tuple(left.pop(dice.roll(1, len(left)) - 1) for _ in entrants)


@cache
def pairings(entrants: int) -> tuple[Pairing, ...]:
    """In the order in which they are fought. Any byes are in the first round."""
    slots = 1 << (entrants - 1).bit_length()
    # From the ends inward, so that the byes are shared between the halves.
    pairs = reversed(range(slots // 2))
    fought = sorted(pairs, key=lambda it: min(it, slots // 2 - 1 - it))[: entrants - slots // 2]
    places = iter(range(entrants))
    groups = [[next(places) for _ in range(1 + (it in fought))] for it in range(slots // 2)]
    found: list[Pairing] = []
    for number in range(slots.bit_length() - 1):
        for group in groups:
            if len(group) == 2:
                found.append(Pairing((group[0], group[1]), number))
                group[:] = [entrants + len(found) - 1]
        groups = [left + right for left, right in zip(groups[::2], groups[1::2], strict=False)]
    return tuple(found)


class Bracket(Struct, frozen=True):
    entrants: int
    seed: int
    results: tuple[Result, ...] = ()

    @property
    def pairings(self) -> tuple[Pairing, ...]:
        return pairings(self.entrants)

    @property
    def rounds(self) -> int:
        return self.pairings[-1].round + 1

    @property
    def next(self) -> int | None:
        """The number of the bout to be fought."""
        return len(self.results) if self.champion is None else None

    @property
    def champion(self) -> int | None:
        return self.holder(2 * self.entrants - 2)

    @property
    def byes(self) -> list[int]:
        later = (place for it in self.pairings if it.round for place in it.places)
        return sorted(place for place in later if place < self.entrants)

    def holder(self, place: int) -> int | None:
        """The entrant who has reached it, if any has."""
        if (bout := place - self.entrants) < 0:
            return place
        return self.outcome(bout)[0] if bout < len(self.results) else None

    def men(self, bout: int) -> tuple[int, int]:
        """Side 1's entrant and side 2's, of a bout that is fought or is next."""
        first, second = map(self.holder, self.pairings[bout].places)
        assert first is not None and second is not None
        return first, second

    def outcome(self, bout: int) -> tuple[int, int]:
        """The victor and the beaten man."""
        first, second = self.men(bout)
        return (first, second) if self.results[bout].side == 1 else (second, first)

    def seed_of(self, bout: int) -> int:
        return SeededDice(self.seed, stream=f"bout {bout}").roll(0, 999_999)

    def after(self, bout: Bout) -> "Bracket":
        """The next bout has ended so. A draw goes to the man with more health left, or else by lot."""
        men = {man.side: man for man in bout.fighters}
        left = {side: (man.spared is not False, man.health * man.fighting) for side, man in men.items()}
        if bout.winner:
            side, by = bout.winner, Decider.VICTORY
        elif left[1] != left[2]:
            side, by = max(left, key=left.__getitem__), Decider.HEALTH
        else:
            side, by = SeededDice(self.seed, stream=f"lot {len(self.results)}").roll(1, 2), Decider.LOT
        result = Result(side, by, bout.round, men[3 - side].spared is False)
        return replace(self, results=(*self.results, result))
