"""Dice, in three kinds: seeded for play, scripted for tests, and exhaustive for forecasts.

A rule is written once against `Dice`, so the odds shown and the roll made cannot disagree.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from hashlib import blake2b
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


class Roll(Struct, frozen=True, array_like=True):
    """A die of `sides` faces, which passes on `need` or less."""

    rolled: int
    need: int
    sides: int

    @property
    def passed(self) -> bool:
        return self.rolled <= self.need

    @property
    def chance(self) -> Fraction:
        return Fraction(self.need, self.sides)


class Dice(ABC):
    @abstractmethod
    def roll(self, low: int, high: int) -> int:
        """Any whole number from `low` to `high`, each as likely."""

    def check(self, need: int, sides: int = 100) -> Roll:
        return Roll(self.roll(1, sides), need, sides)

    def opposed(self, mine: int, theirs: int) -> Roll:
        return self.check(mine, mine + theirs)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.roll(1, len(options)) - 1]


class SeededDice(Dice):
    """SplitMix64. Its whole state is the seed and a count, and it rolls alike on every Python.

    Streams of one seed are independent, so thinking and cosmetics never disturb the game's dice.
    """

    def __init__(self, seed: int, stream: str = "dice", rolls: int = 0) -> None:
        self.seed = seed
        self.rolls = rolls
        self._key = int.from_bytes(blake2b(f"{stream} {seed}".encode(), digest_size=8).digest())

    def roll(self, low: int, high: int) -> int:
        self.rolls += 1
        mixed = (self._key + self.rolls * 0x9E3779B97F4A7C15) % 2**64
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64
        return low + (mixed ^ mixed >> 31) % (high - low + 1)

    def opposed(self, mine: int, theirs: int) -> Roll:
        """On a die of 100 faces or more: shown out of 100, a small one gives the same few numbers."""
        times = -(-100 // (mine + theirs))
        return super().opposed(times * mine, times * theirs)


class LoadedDice(SeededDice):
    """Falls as its script says: a face for each roll, and for each check whether it passes."""

    def __init__(self, script: Sequence[int]) -> None:
        super().__init__(0)
        self._script = iter(script)

    def roll(self, low: int, high: int) -> int:
        self.rolls += 1
        return next(self._script)

    def check(self, need: int, sides: int = 100) -> Roll:
        return Roll((need + 1) // 2 if self.roll(0, 1) else (need + 1 + sides) // 2, need, sides)


class ScriptedDice(Dice):
    """Shows the given faces in order, and objects to one that the die does not have."""

    def __init__(self, *faces: int) -> None:
        self.left = list(faces)

    def roll(self, low: int, high: int) -> int:
        if not self.left:
            raise ValueError(f"the script has no face left for a roll of {low} to {high}")
        face = self.left.pop(0)
        if not low <= face <= high:
            raise ValueError(f"a roll of {low} to {high} cannot show {face}")
        return face


class ForkingDice(Dice):
    """Takes the given way at each of a rule's rolls, then the first way at each further one."""

    def __init__(self, path: list[int]) -> None:
        self._path = path
        self.forks: list[int] = []

    def fork(self, ways: int) -> int:
        if len(self.forks) == len(self._path):
            self._path.append(0)
        self.forks.append(ways)
        return self._path[len(self.forks) - 1]


D = TypeVar("D", bound=ForkingDice)


def every_path(new_dice: Callable[[list[int]], D]) -> Iterator[D]:
    """Dice for each way through a rule. Run the rule with one before asking for the next."""
    path: list[int] = []
    while True:
        yield (dice := new_dice(path))
        while path and path[-1] + 1 == dice.forks[len(path) - 1]:
            path.pop()
        if not path:
            return
        path[-1] += 1


class _ExactDice(ForkingDice):
    ways = out_of = 1
    failures_first = False

    def roll(self, low: int, high: int) -> int:
        self.out_of *= high - low + 1
        return low + self.fork(high - low + 1)

    def check(self, need: int, sides: int = 100) -> Roll:
        # Rules ask a check only whether it passed, so two branches stand for all its faces.
        branches = [(face, ways) for face, ways in ((1, need), (sides, sides - need)) if ways > 0]
        face, ways = branches[self.fork(len(branches)) - self.failures_first]
        self.ways *= min(ways, sides)
        self.out_of *= sides
        return Roll(face, need, sides)


def outcomes(rule: Callable[[Dice], T], failures_first: bool = False) -> Iterator[tuple[T, Fraction]]:
    """Every way that a rule can turn out, with its exact chance."""
    for dice in every_path(_ExactDice):
        dice.failures_first = failures_first
        result = rule(dice)
        yield result, Fraction(dice.ways, dice.out_of)
