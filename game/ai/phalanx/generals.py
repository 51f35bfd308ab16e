"""The computer's two decisions. Each depends only on its arguments, and sees only what both sides see."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from game.ai.phalanx.musters import best_muster, candidates
from game.ai.phalanx.search import Effort, Search
from game.rules.dice import SeededDice
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.field import Field
from game.rules.phalanx.match import Match
from game.rules.phalanx.muster import Muster, as_drawn_up
from game.rules.phalanx.orders import options
from game.rules.phalanx.scenario import Setup
from game.rules.phalanx.terms import SIDES, Order

T = TypeVar("T")

_VETERAN = Effort(horizon=2, trials=(3, 3), musters=8)
EFFORTS = {
    "novice": Effort(horizon=1, trials=(2,), musters=2),
    "veteran": _VETERAN,
    "champion": Effort(horizon=3, trials=(8, 8, 8), musters=24, enemy=_VETERAN),
}
LEVELS = "random", *EFFORTS


def choose_muster(level: str, battle: Battle, side: int, seed: int) -> Muster:
    if battle.locked or battle.historical:
        return as_drawn_up(battle, side)
    dice = _dice(seed, f"general {side} muster")
    if level == "random":
        return _any(candidates(battle, side), dice)
    return best_muster(battle, side, EFFORTS[level], dice)


def choose_orders(level: str, battle: Battle, side: int, seed: int) -> tuple[Order, ...]:
    dice = _dice(seed, f"general {side} round {battle.round}")
    if level == "random":
        field = Field(battle)
        return tuple(_any(options(field, it) or [Order.HOLD], dice) for it in field.blocks if it.side == side)
    orders = Search(battle, side, EFFORTS[level], dice).best()
    return tuple(orders.get(index, Order.HOLD) for index in battle.army(side))


def _any(choices: Sequence[T], dice: Random) -> T:
    return choices[int(dice.random() * len(choices))]


def _dice(seed: int, stream: str) -> Random:
    """Only its `random` is used, which gives the same numbers on every Python."""
    return Random(SeededDice(seed, stream).roll(0, 2**32))


def play_out(setup: Setup, levels: tuple[str, str], seed: int) -> Match:
    """A whole battle between two computers."""
    match = Match(setup, seed)
    for side, level in zip(SIDES, levels, strict=True):
        match.muster(side, choose_muster(level, setup.battle, side, seed))
    while not match.battle.over:
        for side, level in zip(SIDES, levels, strict=True):
            match.order(side, choose_orders(level, match.battle, side, seed))
        match.advance()
    return match
