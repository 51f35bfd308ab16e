"""How the dice treated each side, measured against the odds that it had."""

import math
from collections.abc import Iterable
from fractions import Fraction
from itertools import product
from statistics import mean, pvariance
from typing import NamedTuple

from game.narration.english import counted
from game.narration.phalanx.strikes import man_at
from game.rules.arena import events as arena
from game.rules.arena.bout import Bout
from game.rules.phalanx import events as phalanx
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.blow import Modifier, odds
from game.rules.phalanx.clash import LEADS
from game.rules.phalanx.rounds import DEAD_TO_A_POINT
from game.rules.phalanx.terms import Effect, Reason

_VERDICTS = (2, "very lucky"), (1, "lucky"), (-1, "neither lucky nor unlucky"), (-2, "unlucky")
"""Each holds from so many standard deviations above what was expected."""
_FACES = range(1, 7)


class _Outcome(NamedTuple):
    """Of some dice. More is better."""

    got: int
    expected: float
    variance: float
    worth: float = 1
    """Of each success, beside those of other dice."""


def chance_to_kill(before: Battle, strike: phalanx.Strike) -> Fraction:
    target, blow = man_at(before, strike.target), strike.blow
    aim = None if blow.aim_die else blow.aim
    return odds(blow.weapon, target.kit, target.drunk, strike.backer is not None, aim).dead


def bout_luck(happenings: Iterable[tuple[Bout, arena.Event]], side: int) -> str:
    rolls = [
        event.landing.to_hit
        for bout, event in happenings
        if isinstance(event, arena.Struck) and bout.fighters[event.blow.attacker].side == side
    ]
    if not rolls:
        return "no attacks, so no luck either way."
    hits = _tried([(roll.passed, roll.chance) for roll in rolls])
    return _record(_verdict(hits), counted(hits.got, "hit"), counted(len(rolls), "attack"), hits.expected)


def battle_luck(happenings: Iterable[tuple[Battle, phalanx.Event]], side: int, gap: str = " ") -> str:
    """Strikes, tests and shoves are all weighed in points of cohesion, which decide a battle."""
    strikes: dict[int, list[tuple[bool, Fraction]]] = {}
    tests, faces, last = [], [], None
    for battle, event in happenings:
        army = battle.army(side)
        match event:
            case phalanx.Struck():
                for it in event.strikes:
                    if it.attacker.contingent in army:
                        tries = strikes.setdefault(battle.contingents[it.target.contingent].size, [])
                        tries.append((it.blow.effect is Effect.DEAD, chance_to_kill(battle, it)))
            case phalanx.Tested() if event.contingent in army:
                tests.append((event.passed, Fraction(sum(face <= event.need for face in _FACES), 6)))
            case phalanx.Shoved():
                faces += [_dice(it.items) for it in event.heaves if it.contingent in army]
            # A replay may count nerve again after a rout, but the dice are not thrown again.
            case phalanx.Counted() if isinstance(last, phalanx.StatusCalled):
                tests += [(not it.shaken, _steadiness(it)) for it in event.nerves if it.contingent in army]
        last = event
    if not strikes and not tests:
        return "no strikes, so no luck either way."
    kills, passes = _tried([it for tries in strikes.values() for it in tries]), _tried(tests)
    pips = _Outcome(sum(faces), len(faces) * mean(_FACES), len(faces) * pvariance(_FACES))
    verdict = _verdict(
        *(_tried(tries)._replace(worth=DEAD_TO_A_POINT / size) for size, tries in strikes.items()),
        passes,
        pips._replace(worth=1 / (LEADS[1] - LEADS[0])),
    )
    made = counted(sum(map(len, strikes.values())), "strike")
    words = [_record(verdict, counted(kills.got, "kill"), made, kills.expected)]
    if tests:
        taken = counted(len(tests), "test")
        words.append(f"{gap}It passed {passes.got} of {taken} where the odds promised {passes.expected:.1f}.")
    if faces:
        words.append(f" Its shove dice averaged {mean(faces):.1f}.")
    return "".join(words)


def _dice(items: Iterable[Modifier]) -> int:
    return sum(it.amount for it in items if it.reason is Reason.DICE)


def _steadiness(nerve: phalanx.Nerve) -> Fraction:
    """The chance that it had of holding."""
    needed = nerve.need - nerve.total + _dice(nerve.items)
    return Fraction(sum(sum(faces) >= needed for faces in product(_FACES, repeat=2)), 36)


def _tried(tries: list[tuple[bool, Fraction]]) -> _Outcome:
    chances = [chance for _, chance in tries]
    variance = sum(it * (1 - it) for it in chances)
    return _Outcome(sum(passed for passed, _ in tries), float(sum(chances)), float(variance))


def _verdict(*outcomes: _Outcome) -> str:
    surplus = sum((it.got - it.expected) * it.worth for it in outcomes)
    spread = math.sqrt(sum(it.variance * it.worth**2 for it in outcomes)) or 1
    return next((word for least, word in _VERDICTS if surplus / spread >= least), "very unlucky")


def _record(verdict: str, successes: str, attempts: str, expected: float) -> str:
    return f"{verdict}, with {successes} from {attempts} where the odds promised {expected:.1f}."
