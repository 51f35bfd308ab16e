"""The computer's two decisions. Each depends only on its arguments, and sees only what both sides see."""

from game.rules.dice import SeededDice
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.field import Field
from game.rules.phalanx.match import Match
from game.rules.phalanx.muster import Muster, as_drawn_up
from game.rules.phalanx.orders import options, usual
from game.rules.phalanx.scenario import Setup
from game.rules.phalanx.terms import SIDES, Order

LEVELS = "random", "novice", "veteran", "champion"


def choose_muster(level: str, battle: Battle, side: int, seed: int) -> Muster:
    return as_drawn_up(battle, side)


def choose_orders(level: str, battle: Battle, side: int, seed: int) -> tuple[Order, ...]:
    dice, field = SeededDice(seed, f"general {side} round {battle.round}"), Field(battle)
    army = [it for it in field.blocks if it.side == side]
    if level == "random":
        return tuple(dice.pick(options(field, it) or [Order.HOLD]) for it in army)
    return tuple(
        dice.pick(options(field, it)) if usual(field, it) is Order.FIGHT else usual(field, it) for it in army
    )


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
