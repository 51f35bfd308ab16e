"""Choosing orders by playing the rounds ahead under the real rules, each candidate with the same dice."""

from collections.abc import Callable, Sequence
from itertools import cycle
from math import exp, tanh
from random import Random
from typing import NamedTuple

from game.ai.phalanx.sense import sensible
from game.rules.phalanx.battle import APPROACH_MOVES, Battle
from game.rules.phalanx.block import Block, Contact
from game.rules.phalanx.field import FRONT, Field
from game.rules.phalanx.orders import EDGE_LEFT, EDGE_RIGHT, FIGHT, HOLD, SHOVE, options
from game.rules.phalanx.rehearsal import Rehearsal
from game.rules.phalanx.rounds import play_round
from game.rules.phalanx.terms import Order, other


class Effort(NamedTuple):
    horizon: int
    """Rounds of fighting that he looks ahead."""
    trials: tuple[int, ...]
    """Playouts for each order. After each batch, the worse half of a contingent's orders is dropped."""
    musters: int
    """Whole battles that he plays with each muster."""
    enemy: "Effort | None" = None
    """With this he puts himself in the enemy's place, and he notes the enemy's habits too."""


_FRESH = 8
"""Cohesion at which a contingent is worth nearly two thirds of one that cannot break."""
_BREATH, _OUTFLANKED, _PURSUING = 0.45, 0.2, 1.0
"""In cohesion: a point of breath, each file on its flank, and being out of hand."""
_DECISIVE = 5.0
FORESIGHTS = 3
"""Times that he plays the enemy's part, since the enemy will not always choose alike."""
_OPEN_MIND = 3
"""Rounds for which the enemy is taken to have chosen well, before any that he has really played."""
_FIGHTING = FIGHT, SHOVE, HOLD


class Trial(Rehearsal):
    """With less noise: shoves roll from a table that candidates share, and deaths are near the mean."""

    luck: Sequence[float]

    def with_luck(self, luck: Sequence[float]) -> "Trial":
        """A copy to play on, whose every die comes from this table."""
        trial = self.branch(cycle(luck).__next__)
        trial.luck = luck
        return trial

    def shove_die(self, block: Block) -> int:
        return int(self.luck[(self.round * len(self.blocks) + block.index) % len(self.luck)] * 6) + 1

    def deaths(self, contact: Contact, strikes: int, chance: float) -> int:
        at = (self.round * len(self.blocks) + contact.target.index + len(self.luck) // 2) % len(self.luck)
        return int(strikes * chance + self.luck[at])


def worth(field: Field, side: int) -> float:
    """From -1, a battle lost, to 1."""
    if field.over:
        return 0 if field.winner is None else 1 if field.winner == side else -1
    men, left = [0, 0, 0], [0.0, 0.0, 0.0]
    flanked = [0] * len(field.blocks)
    for it in field.contacts:
        if it.face is not FRONT:
            flanked[it.target.index] += min(8, it.files)
    for block in field.blocks:
        men[block.side] += block.size
        if not block.fled:
            heart = block.cohesion + _BREATH * block.breath - _OUTFLANKED * flanked[block.index]
            # The dead have already cost it cohesion, so they count for little more.
            left[block.side] += (
                (3 * block.size + block.living)
                / 4
                * (1 - exp(-max(0.3, heart - _PURSUING * block.pursuing) / _FRESH))
            )
    return tanh(_DECISIVE * (left[side] / men[side] - left[3 - side] / men[3 - side]))


def play_on(trial: Trial, rounds: int, first: Callable[[Block], Order | None] = lambda _: None) -> None:
    """`first` may give a block its order for the first of these rounds."""
    orders = [HOLD] * len(trial.blocks)
    for number in range(rounds):
        for block in trial.standing:
            orders[block.index] = (None if number else first(block)) or sensible(trial, block, trial.random)
        play_round(trial, orders)
        if trial.over:
            return


def luck_table(dice: Random) -> list[float]:
    return [dice.random() for _ in range(211)]


class Search:
    def __init__(self, battle: Battle, side: int, effort: Effort, dice: Random) -> None:
        self._start, self._side, self._effort, self._dice = Trial(battle), side, effort, dice
        self._rounds = effort.horizon + max(0, -battle.round - 1)
        self._army = [it for it in self._start.standing if it.side == side]
        self._orders = {it.index: sensible(self._start, it, dice.random) for it in self._army}
        enemy = [it for it in battle.contingents if it.side != side and effort.enemy]
        self._habits = [
            order for it in enemy for order in it.orders[APPROACH_MOVES + 1 :] if order in _FIGHTING
        ]
        self._foreseen = [
            Search(battle, other(side), it, dice).best() for it in [effort.enemy] * FORESIGHTS if it
        ]
        self._samples: list[tuple[list[float], dict[int, Order]]] = []
        self._results: dict[tuple[object, ...], float] = {}

    def best(self) -> dict[int, Order]:
        """One contingent at a time, the others keeping the best orders found so far."""
        field = self._start
        if field.round < 0 and len(self._army) > 1:
            # A contingent cannot edge into its neighbour, so the line must be tried together.
            self._improve(
                [{}, *({it.index: order for it in self._army} for order in (EDGE_LEFT, EDGE_RIGHT))]
            )
        for block in self._army:
            self._improve([{block.index: order} for order in options(field, block)])
        return self._orders

    def _improve(self, changes: list[dict[int, Order]]) -> None:
        # The present orders come first, and so win ties.
        candidates = sorted((self._orders | it for it in changes), key=lambda it: it != self._orders)
        played = 0
        for batch in self._effort.trials:
            if len(candidates) > 1:
                played += batch
                candidates.sort(key=lambda it: -sum(self._result(it, number) for number in range(played)))
                del candidates[-(len(candidates) // 2) :]
        self._orders = candidates[0]

    def _result(self, orders: dict[int, Order], number: int) -> float:
        key = number, *orders.values()
        if key not in self._results:
            if number == len(self._samples):
                self._samples.append((luck_table(self._dice), self._guess()))
            luck, enemy = self._samples[number]
            trial = self._start.with_luck(luck)
            play_on(trial, self._rounds, lambda block: (orders | enemy).get(block.index))
            self._results[key] = worth(trial, self._side)
        return self._results[key]

    def _guess(self) -> dict[int, Order]:
        """The enemy's orders for this round: as he has given them before, or else as he might well."""
        field, dice, guess = self._start, self._dice, {}
        enemy = [it for it in field.standing if it.side != self._side]
        # One guess in so many stays a plain one, for an enemy who does not think.
        foreseen = [*self._foreseen, {}][len(self._samples) % (len(self._foreseen) + 1)]
        for block in enemy:
            guess[block.index] = order = foreseen.get(block.index) or sensible(field, block, dice.random)
            if order in _FIGHTING and self._habits and field.attacks_by(block):
                drawn = int(dice.random() * (len(self._habits) + _OPEN_MIND * len(enemy)))
                if drawn < len(self._habits) and (block.breath or self._habits[drawn] is not SHOVE):
                    guess[block.index] = self._habits[drawn]
        return guess
