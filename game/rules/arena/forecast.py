"""Exact odds, found by playing an action out under every fall of the dice. No formula is repeated here."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from msgspec import Struct

from game.grid.terrain import Tile
from game.rules.arena.action import Action, Scene
from game.rules.arena.blow import Blow
from game.rules.arena.bout import Bout
from game.rules.arena.events import (
    Disengaged,
    Downed,
    Fell,
    Hurt,
    Pushed,
    Seized,
    Struck,
    Winded,
    Worked,
    Wounded,
)
from game.rules.arena.footwork import Move
from game.rules.arena.strikes import react
from game.rules.arena.terms import Cause, Harm, Purpose
from game.rules.dice import Dice, outcomes

K = TypeVar("K", int, Tile)


class Odds(Struct, frozen=True):
    """What one strike or check may do to its target."""

    chance: Fraction | None = None
    """Of hitting; of getting clean away; of ending with the hold."""
    blow: Blow | None = None
    damage: dict[int, Fraction] = {}
    """Given success, as are `metres` and `lands`."""
    metres: dict[int, Fraction] = {}
    lands: dict[Tile, Fraction] = {}
    wounds: Fraction = Fraction(0)
    """In all, misses included, as are the four below."""
    maims: Fraction = Fraction(0)
    floors: Fraction = Fraction(0)
    downs: Fraction = Fraction(0)
    winds: Fraction = Fraction(0)

    @property
    def mean_damage(self) -> Fraction:
        return (self.chance or 0) * sum(
            (damage * share for damage, share in self.damage.items()), Fraction(0)
        )


class FreeAttack(Struct, frozen=True):
    """Its odds suppose that any before it missed."""

    foe: int
    at: Tile
    odds: Odds


class Forecast(Struct, frozen=True):
    ap: int
    odds: Odds
    """With free attacks left out."""
    provokes: tuple[FreeAttack, ...]
    then: Bout
    """The bout afterwards, if every roll fails: where he stands, his exposure, his AP."""


class _Failing(Dice):
    def roll(self, low: int, high: int) -> int:
        return high


@lru_cache(maxsize=256)
def forecast(bout: Bout, action: Action) -> Forecast:
    """The action must be legal."""
    scene = Scene(bout, _Failing())
    action.perform(scene)
    provokes = []
    moment = bout
    for event in scene.events:
        if isinstance(event, Struck) and event.blow.purpose is Purpose.FREE:
            foe = event.blow.attacker
            provokes.append(FreeAttack(foe, moment.actor.at, free_attack_odds(moment, foe)))
        moment = event.apply(moment)

    if isinstance(action, Move):
        odds = Odds()
    else:
        unhindered = bout.with_turn(passed=bout.turn.passed | {attack.foe for attack in provokes})
        odds = _walk(unhindered, action.perform)
    return Forecast(action.ap(bout), odds, tuple(provokes), scene.bout)


@lru_cache(maxsize=256)
def free_attack_odds(bout: Bout, foe: int) -> Odds:
    return _walk(bout, lambda scene: react(scene, foe))


def _walk(bout: Bout, rule: Callable[[Scene], None]) -> Odds:
    def play(dice: Dice) -> Scene:
        scene = Scene(bout, dice)
        rule(scene)
        return scene

    blow = None
    chance = wounds = maims = floors = downs = winds = Fraction(0)
    damage: dict[int, Fraction] = defaultdict(Fraction)
    metres: dict[int, Fraction] = defaultdict(Fraction)
    lands: dict[Tile, Fraction] = defaultdict(Fraction)
    for scene, share in outcomes(play):
        passes: list[bool] = []
        dealt = pushed = 0
        for event in scene.events:
            match event:
                case Struck():
                    blow = event.blow
                    passes.append(event.landing.to_hit.passed)
                case Disengaged() | Seized():
                    passes.append(event.roll.passed)
                case Worked():
                    passes.append(event.succeeded)
                case Hurt(cause=Cause.BLOW | Cause.HOLD):
                    dealt = event.damage
                case Pushed():
                    pushed = len(event.path)
                case Wounded():
                    wounds += share
                    maims += share * _maims(bout, event)
                case Fell():
                    floors += share
                case Downed():
                    downs += share
                case Winded():
                    winds += share
        if not passes:
            return Odds()
        if not all(passes):
            continue
        chance += share
        if blow and blow.purpose is Purpose.PUSH:
            metres[pushed] += share
            lands[scene[blow.target].at] += share
        elif dealt or (blow and blow.force):
            damage[dealt] += share

    def given_success(spread: dict[K, Fraction]) -> dict[K, Fraction]:
        return {value: share / chance for value, share in sorted(spread.items())}

    spreads = given_success(damage), given_success(metres), given_success(lands)
    return Odds(chance, blow, *spreads, wounds, maims, floors, downs, winds)


def _maims(before: Bout, wound: Wounded) -> bool:
    return wound.harm is not Harm.WOUNDED and wound.harm is not before.fighters[wound.fighter].harm(
        wound.part
    )
