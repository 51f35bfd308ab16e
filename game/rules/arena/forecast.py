"""Exact odds, found by playing an action out under every fall of the dice. No formula is repeated here."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from game.grid.terrain import Tile
from game.rules.arena.action import Action, Scene
from game.rules.arena.blow import Blow
from game.rules.arena.bout import Bout
from game.rules.arena.effects import Effects, Ending, effects
from game.rules.arena.events import Disengaged, Hurt, Pushed, Seized, Struck, Worked
from game.rules.arena.strikes import react
from game.rules.arena.terms import Cause, Purpose
from game.rules.dice import Dice, outcomes


class CounterBlow(Struct, frozen=True):
    """A blow that may be struck in answer to the one forecast."""

    blow: Blow
    chance: Fraction
    """That it is struck at all."""


class Odds(Struct, frozen=True):
    """How one strike or check may go, and what it may do to everyone whom it touches."""

    chance: Fraction | None = None
    """Of hitting; of getting clean away; of ending with the hold."""
    target: int | None = None
    blow: Blow | None = None
    contest: Fraction | None = None
    """Of winning the trial of strength that follows a hit."""
    damage: dict[int, Fraction] = {}
    """What it does to the target itself, given success, as is `metres`."""
    metres: dict[int, Fraction] = {}
    counters: tuple[CounterBlow, ...] = ()
    fighters: dict[int, Effects] = {}
    """All that may come of it, hazards and counter-blows included."""

    def on(self, who: int | None) -> Effects:
        return self.fighters.get(who, Effects()) if who is not None else Effects()


class Provoked(Struct, frozen=True):
    """A free attack. Its odds suppose that any before it missed."""

    foe: int
    at: Tile
    odds: Odds


class Forecast(Struct, frozen=True):
    ap: int
    odds: Odds
    """With free attacks left out, since the outcomes of several would multiply."""
    provokes: tuple[Provoked, ...]
    then: Bout
    """The bout afterwards, if every roll fails: where he stands, his exposure, his AP."""


class FailingDice(Dice):
    def roll(self, low: int, high: int) -> int:
        return high


@lru_cache(maxsize=256)
def forecast(bout: Bout, action: Action) -> Forecast:
    """The action must be legal."""
    scene = Scene(bout, FailingDice())
    action.perform(scene)
    provokes = []
    moment = bout
    for event in scene.events:
        if isinstance(event, Struck) and event.blow.purpose is Purpose.FREE:
            foe = event.blow.attacker
            provokes.append(Provoked(foe, moment.actor.at, _free_attack(moment, foe)))
        moment = event.apply(moment)
    return Forecast(action.ap(bout), _odds(bout, endings(bout, action.perform)), tuple(provokes), scene.bout)


@lru_cache(maxsize=256)
def _free_attack(bout: Bout, foe: int) -> Odds:
    return _odds(bout, endings(bout, lambda scene: react(scene, foe)))


def endings(bout: Bout, rule: Callable[[Scene], None]) -> list[Ending]:
    """Every way that a rule can turn out, if it gives nobody a free attack."""

    def play(dice: Dice) -> Scene:
        scene = Scene(bout, dice)
        scene.provokes = False
        rule(scene)
        return scene

    return list(outcomes(play))


class _Attempt:
    """What was tried in one ending, and how it went. The first blow is the attempt; any more answer it."""

    def __init__(self, scene: Scene) -> None:
        self.target: int | None = None
        self.blow: Blow | None = None
        self.contest: Fraction | None = None
        self.checks: list[bool] = []
        self.counters: list[Blow] = []
        self.damage = self.metres = 0
        for event in scene.events:
            match event:
                case Struck() if self.checks:
                    self.counters.append(event.blow)
                case Struck():
                    self.blow, self.target = event.blow, event.blow.target
                    self.checks.append(event.hit)
                case Worked():
                    self.target = event.held
                    self.checks.append(event.succeeded)
                case Seized():
                    self.contest = event.roll.chance
                    self.checks.append(event.roll.passed)
                case Disengaged():
                    self.checks.append(event.roll.passed)
                case Hurt(self.target, Cause.BLOW | Cause.HOLD) if not self.counters:
                    self.damage = event.damage
                case Pushed(self.target):
                    self.metres = len(event.path)


def _odds(bout: Bout, found: Sequence[Ending]) -> Odds:
    attempts = [(_Attempt(scene), share) for scene, share in found]
    first = attempts[0][0]
    if not first.checks:
        return Odds(fighters=effects(bout, found))
    successes = [(attempt, share) for attempt, share in attempts if all(attempt.checks)]
    chance = sum((share for _, share in successes), Fraction(0))
    damage: dict[int, Fraction] = defaultdict(Fraction)
    metres: dict[int, Fraction] = defaultdict(Fraction)
    for attempt, share in successes:
        if first.blow and first.blow.purpose is Purpose.PUSH:
            metres[attempt.metres] += share / chance
        elif attempt.damage or (first.blow and first.blow.force):
            damage[attempt.damage] += share / chance
    counters: dict[Blow, Fraction] = defaultdict(Fraction)
    for attempt, share in attempts:
        for blow in attempt.counters:
            counters[blow] += share
    return Odds(
        chance,
        first.target,
        first.blow,
        first.contest,
        dict(sorted(damage.items())),
        dict(sorted(metres.items())),
        tuple(CounterBlow(*counter) for counter in counters.items()),
        effects(bout, found),
    )
