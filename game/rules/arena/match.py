"""A bout from its set-up on: the dice, every event so far, and undo."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.grid.terrain import Grid, Tile
from game.rules.arena import crowd
from game.rules.arena.action import Action, Scene
from game.rules.arena.bout import Bout, Lying, Turn
from game.rules.arena.events import Asked, Ended, Event, Hurt, Judged, Ordered, TurnBegan, after
from game.rules.arena.fighter import Fighter
from game.rules.arena.gear import Weapon
from game.rules.arena.resolve import enact
from game.rules.arena.terms import Plea
from game.rules.arena.turns import open_bout
from game.rules.dice import SeededDice

_FINAL_EVENTS = frozenset({Hurt, TurnBegan, Ended})


class Moment(Struct, frozen=True):
    """The fields of a `Bout` that is taken up in the middle."""

    order: tuple[int, ...]
    round: int
    turn: Turn
    marked: tuple[Tile, ...]
    brought: tuple[tuple[Weapon, ...], ...]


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
    moment: Moment | None = None

    @property
    def bout(self) -> Bout:
        """Before turn order is set, unless it is taken up in the middle."""
        brought = tuple(map(_kinds_of_weapon, self.fighters))
        bout = Bout(self.grid, self.unarmed, self.fighters, sand=self.sand, hold=self.hold, brought=brought)
        return replace(bout, **asdict(self.moment)) if self.moment else bout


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
        if setup.moment:
            scene.tell(Ordered(setup.moment.order))
        else:
            open_bout(scene, setup.first)
        self.opening = scene.events
        self.bout = scene.bout
        self.decisions: list[Decision] = []
        self._earlier: list[tuple[Event, ...]] = []
        self._answers: list[tuple[Event, ...]] = []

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
        """The opening's events, then each decision's, and then those of each answer that the victor gave."""
        decided = (tuple(decision.events) for decision in self.decisions)
        return tuple(self.opening), *self._earlier, *decided, *self._answers

    @property
    def events(self) -> list[Event]:
        return [event for step in self.steps for event in step]

    def play(self, action: Action, persons: Container[int] = ()) -> list[Event]:
        """If it wins the bout for one of the fighters in `persons`, the verdict waits for his say."""
        rolls = self.dice.rolls
        scene = enact(self.bout, action, self.dice)
        if persons and scene.bout.over:
            self._ask_victor(scene, persons)
        events = scene.events
        final = self.dice.rolls != rolls or not _FINAL_EVENTS.isdisjoint(map(type, events))
        self.decisions.append(Decision(self.bout, action, events, final))
        self.bout = scene.bout
        return events

    def _ask_victor(self, scene: Scene, persons: Container[int]) -> None:
        """The rules know nothing of persons, so the action's verdicts are taken back, dice and all."""
        bout = scene.bout
        for who in bout.turn.fighter, *bout.order:
            if who in persons and scene[who].fighting and scene[who].side == bout.winner:
                while isinstance(scene.events[-1], Judged):
                    scene.events.pop()
                    self.dice.rolls -= 1
                scene.bout = after(self.bout, scene.events)
                crowd.judge(scene, who)
                return

    @property
    def asked(self) -> Asked | None:
        """What the victor must answer with `plead`, before the bout is finished."""
        last = self.bout.over and self.steps[-1][-1]
        return last if isinstance(last, Asked) else None

    def plead(self, plea: Plea | None) -> list[Event]:
        """With none, he leaves it to the crowd."""
        if not (asked := self.asked):
            raise ValueError("nobody has been asked")
        scene = Scene(self.bout, self.dice)
        crowd.hear(scene, asked, plea)
        self._answers.append(tuple(scene.events))
        self.bout = scene.bout
        return scene.events

    @property
    def can_undo(self) -> bool:
        return bool(self.decisions) and not self.decisions[-1].final

    def undo(self) -> None:
        if not self.can_undo:
            raise ValueError("there is nothing to undo since the last roll, damage or turn")
        self.bout = self.decisions.pop().before
