"""A bout from its set-up on: the dice, every event so far, and undo."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from game.grid.terrain import Grid
from game.rules.arena.action import Action, Scene
from game.rules.arena.bout import Bout, Lying
from game.rules.arena.events import Ended, Event, Hurt, TurnBegan, after
from game.rules.arena.fighter import Fighter
from game.rules.arena.gear import Weapon
from game.rules.arena.resolve import enact
from game.rules.arena.turns import open_bout
from game.rules.dice import SeededDice

_FINAL_EVENTS = frozenset({Hurt, TurnBegan, Ended})


class Setup(Struct, frozen=True):
    grid: Grid
    unarmed: Weapon
    fighters: tuple[Fighter, ...]
    first: int | None = None
    """Who has the first turn, whatever his quickness."""
    hold: int = 0
    """If any, the round that side 1 wins by outlasting."""
    sand: tuple[Lying, ...] = ()
    """What lies ready to be picked up."""

    @property
    def bout(self) -> Bout:
        """Before turn order is set."""
        brought = tuple(map(_kinds_of_weapon, self.fighters))
        return Bout(self.grid, self.unarmed, self.fighters, sand=self.sand, hold=self.hold, brought=brought)


def _kinds_of_weapon(man: Fighter) -> tuple[Weapon, ...]:
    return tuple({it.name: it for it in (*man.belt, man.off, man.main) if isinstance(it, Weapon)}.values())


class Decision(NamedTuple):
    before: Bout
    action: Action
    events: list[Event]
    final: bool
    """It rolled a die, did damage or ended the turn."""


class Match:
    def __init__(self, setup: Setup, seed: int) -> None:
        self.setup = setup
        self.dice = SeededDice(seed)
        scene = Scene(setup.bout, self.dice)
        open_bout(scene, setup.first)
        self.opening = scene.events
        self.bout = scene.bout
        self.decisions: list[Decision] = []
        self._earlier: list[tuple[Event, ...]] = []

    @classmethod
    def resumed(cls, setup: Setup, steps: Sequence[Sequence[Event]], dice: SeededDice) -> "Match":
        """After these `steps`, none of which can be undone."""
        match = cls(setup, dice.seed)
        match.dice, match.opening = dice, list(steps[0])
        match._earlier = [tuple(events) for events in steps[1:]]
        match.bout = after(setup.bout, match.events)
        return match

    @property
    def decided(self) -> int:
        """How many decisions there have been, before it was resumed and since."""
        return len(self._earlier) + len(self.decisions)

    @property
    def steps(self) -> tuple[tuple[Event, ...], ...]:
        """The opening's events, and then each decision's."""
        return tuple(self.opening), *self._earlier, *(tuple(decision.events) for decision in self.decisions)

    @property
    def events(self) -> list[Event]:
        return [event for step in self.steps for event in step]

    def play(self, action: Action) -> list[Event]:
        rolls = self.dice.rolls
        scene = enact(self.bout, action, self.dice)
        events = scene.events
        final = self.dice.rolls != rolls or not _FINAL_EVENTS.isdisjoint(map(type, events))
        self.decisions.append(Decision(self.bout, action, events, final))
        self.bout = scene.bout
        return events

    @property
    def can_undo(self) -> bool:
        return bool(self.decisions) and not self.decisions[-1].final

    def undo(self) -> None:
        if not self.can_undo:
            raise ValueError("there is nothing to undo since the last roll, damage or turn")
        self.bout = self.decisions.pop().before
