"""A battle from its set-up on: the dice, the decisions that it waits for, and every round so far.

    match = Match(scenario.setup(seed), seed)
    match.muster(1, ...); match.muster(2, ...)
    while not match.battle.over:
        match.order(1, ...); match.order(2, ...)
        match.advance()                             # a move of the approach, the charge, or a round

A decision stays sealed here until both sides have made theirs, so `match.battle` gives nothing away.
"""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

from msgspec import Struct

from game.rules.dice import SeededDice
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.events import Event, Followed, RoundBegan, Scene
from game.rules.phalanx.field import Field
from game.rules.phalanx.hoplite.events import Released
from game.rules.phalanx.hoplite.joining import Recruit, joining
from game.rules.phalanx.hoplite.lived import Lived, UndecidedError
from game.rules.phalanx.muster import Muster, draw_up, refusal
from game.rules.phalanx.orders import options, usual
from game.rules.phalanx.played import Played
from game.rules.phalanx.positions import heir
from game.rules.phalanx.rounds import play_round
from game.rules.phalanx.scenario import Setup
from game.rules.phalanx.terms import SIDES, Aim, Choice, Order, Phase, Refusal, RefusedError


class Round(NamedTuple):
    before: Battle
    events: list[Event]
    after: Battle


class Sealed(Struct, frozen=True):
    """What each side has decided that no event shows yet."""

    musters: tuple[Muster | None, Muster | None] = None, None
    orders: tuple[tuple[Order, ...] | None, tuple[Order, ...] | None] = None, None
    aims: tuple[Aim | None, Aim | None] = None, None
    choices: tuple[Choice, ...] = ()
    """The hoplite's, so far, in a round that is not yet over."""


def _obeyable(battle: Battle, side: int, orders: Sequence[Order]) -> list[Order]:
    """Orders may have been sealed under other rules. One that cannot be obeyed gives way to the usual."""
    field = Field(battle)
    army = zip((it for it in field.blocks if it.side == side), orders, strict=True)
    return [order if it.fled or order in options(field, it) else usual(field, it) for it, order in army]


class Match:
    def __init__(self, setup: Setup, seed: int) -> None:
        self.setup = setup
        self.dice = SeededDice(seed)
        self.battle = setup.battle
        self.events: list[Event] = []
        """All of them: the muster's, each round's, and any `Followed` between rounds."""
        self.rounds: list[Round] = []
        """In order, from the first move of the approach."""
        self.aims: dict[int, Aim | None] = dict.fromkeys(SIDES)
        """Where each side's own man strikes until told otherwise. None leaves it to the die."""
        self._choices: list[Choice] = []
        self._musters: dict[int, Muster] = {}
        self._orders: dict[int, tuple[Order, ...]] = {}

    @classmethod
    def resumed(cls, setup: Setup, events: Sequence[Event], dice: SeededDice, sealed: Sealed) -> "Match":
        """After these events, which end where a decision was awaited."""
        match = cls(setup, dice.seed)
        match.dice, match.events = dice, list(events)
        for event in events:
            before, match.battle = match.battle, event.apply(match.battle)
            if isinstance(event, RoundBegan):
                match.rounds.append(Round(before, [], before))
            if match.rounds and not isinstance(event, Followed | Released):
                match.rounds[-1].events.append(event)
                match.rounds[-1] = match.rounds[-1]._replace(after=match.battle)
        for side, muster, orders, aim in zip(SIDES, sealed.musters, sealed.orders, sealed.aims, strict=True):
            match.aims[side] = aim
            if muster:
                match.muster(side, muster)
            if orders is not None:
                match.order(side, _obeyable(match.battle, side, orders))
        match._choices = list(sealed.choices)
        return match

    @property
    def sealed(self) -> Sealed:
        musters = self._musters if self.battle.phase is Phase.MUSTER else {}
        orders, aims = self._orders, self.aims
        return Sealed(
            (musters.get(1), musters.get(2)),
            (orders.get(1), orders.get(2)),
            (aims[1], aims[2]),
            tuple(self._choices),
        )

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The sides that have yet to muster, or to give this round's orders."""
        if self.battle.phase is Phase.MUSTER:
            return tuple(side for side in SIDES if side not in self._musters)
        if self.battle.phase is Phase.ORDERS:
            return tuple(side for side in SIDES if side not in self._orders)
        return ()

    def muster(self, side: int, muster: Muster) -> None:
        """Once both sides have mustered, the armies are drawn up and the wine goes round."""
        if refused := refusal(self.battle, side, muster):
            raise RefusedError(refused)
        self._musters[side] = muster
        if not self.waiting_for:
            scene = Scene(self.battle, self.dice)
            draw_up(scene, [self._musters[side] for side in SIDES])
            self._keep(scene)

    def order(self, side: int, orders: Sequence[Order]) -> None:
        """One for each of the side's contingents, fled or not. They may be changed until `advance`."""
        if self.battle.phase is not Phase.ORDERS:
            raise RefusedError(Refusal.NOT_NOW)
        if len(orders) != len(self.battle.army(side)):
            raise RefusedError(Refusal.ONE_FOR_EACH_CONTINGENT)
        field = Field(self.battle)
        for index, order in zip(self.battle.army(side), orders, strict=True):
            block = field.blocks[index]
            if not block.fled and order not in options(field, block):
                raise RefusedError(Refusal.CANNOT_OBEY)
        self._orders[side] = tuple(orders)

    def advance(self) -> Round:
        """Play the round for which both sides have given orders.

        It raises `UndecidedError`, and changes nothing, where the hoplite has a choice to make. After
        `choose`, the round is played again from its start with the same dice.
        """
        if self.waiting_for or self.battle.over:
            raise RefusedError(Refusal.NOT_NOW)
        before = self.battle
        scene = Scene(before, self.dice)
        aims = {
            man: aim for side, aim in self.aims.items() if aim and (man := before.own_man(side)) is not None
        }
        dice = copy(self.dice)
        try:
            fray = Lived(scene, self._choices) if before.hoplite else Played(scene, aims)
            play_round(fray, self._orders[1] + self._orders[2])
        except UndecidedError:
            self.dice = dice
            raise
        self._orders, self._choices = {}, []
        self._keep(scene)
        self.rounds.append(Round(before, scene.events, scene.battle))
        return self.rounds[-1]

    def join(self, recruit: Recruit) -> None:
        """Put the hoplite in the line, once the armies are drawn up."""
        if self.battle.phase is not Phase.ORDERS or self.rounds or self.battle.hoplite:
            raise RefusedError(Refusal.NOT_NOW)
        scene = Scene(self.battle, self.dice)
        scene.tell(joining(self.battle, recruit))
        self._keep(scene)

    def choose(self, choice: Choice) -> None:
        """Answers the question that `advance` raised. If it was not among the offers, he is asked again."""
        self._choices.append(choice)

    def release(self) -> None:
        """Ask the hoplite, if there is one, nothing more."""
        if self.battle.hoplite and not self.battle.over:
            scene = Scene(self.battle, self.dice)
            scene.tell(Released())
            self._keep(scene)
            self._choices = []

    def follow(self, side: int) -> Followed:
        """Take up the man who steps into the dead own man's place: see `positions.heir`."""
        spot = heir(self.battle, side)
        if spot is None:
            raise RefusedError(Refusal.NOBODY_TO_FOLLOW)
        followed = Followed(side, spot.man.id)
        self.events.append(followed)
        self.battle = followed.apply(self.battle)
        return followed

    def _keep(self, scene: Scene) -> None:
        self.events += scene.events
        self.battle = scene.battle
