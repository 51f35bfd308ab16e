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
from game.rules.phalanx.blow import odds
from game.rules.phalanx.status import FRIEND_FLED
from game.rules.phalanx.terms import Effect

_VERDICTS = (2, "very lucky"), (1, "lucky"), (-1, "neither lucky nor unlucky"), (-2, "unlucky")
"""Each holds from so many standard deviations above what was expected."""


class _Outcome(NamedTuple):
    """Of some dice. More is better."""

    got: int
    expected: float
    variance: float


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
    """Strikes and nerve are both weighed in men: the foe's who are killed, and its own who are shaken."""
    tries, nerves, last = [], [], None
    for battle, event in happenings:
        if isinstance(event, phalanx.Struck):
            tries += [
                (strike.blow.effect is Effect.DEAD, chance_to_kill(battle, strike))
                for strike in event.strikes
                if battle.contingents[strike.attacker.contingent].side == side
            ]
        # Nerve is counted again after each rout, but the dice are not thrown again.
        elif isinstance(event, phalanx.Counted) and isinstance(last, phalanx.StatusCalled):
            nerves.append(_steadiness(battle, event, side, sum(last.faces[side - 1])))
        last = event
    if not tries and not nerves:
        return "no strikes, so no luck either way."
    kills = _tried(tries)
    words = _record(
        _verdict(kills, *nerves), counted(kills.got, "kill"), counted(len(tries), "strike"), kills.expected
    )
    if nerves:
        shaken, feared = -sum(it.got for it in nerves), abs(sum(it.expected for it in nerves))
        words += (
            f"{gap}The nerve dice shook {counted(shaken, 'man', 'men')} where the odds promised {feared:.1f}."
        )
    return words


def _steadiness(battle: Battle, event: phalanx.Counted, side: int, rolled: int) -> _Outcome:
    """The men whose contingents are shaken at this status, as a loss. Each that is weakens the rest."""
    army = battle.army(side)
    weakest_first = sorted((it for it in event.nerves if it.contingent in army), key=lambda it: it.total)

    def loss(roll: int) -> int:
        men = 0
        for fled, nerve in enumerate(weakest_first):
            if nerve.total - rolled + roll - FRIEND_FLED * fled >= nerve.need:
                break
            men += army[nerve.contingent].standing
        return -men

    losses = [loss(sum(faces)) for faces in product(range(1, 7), repeat=2)]
    return _Outcome(loss(rolled), mean(losses), pvariance(losses))


def _tried(tries: list[tuple[bool, Fraction]]) -> _Outcome:
    chances = [chance for _, chance in tries]
    variance = sum(it * (1 - it) for it in chances)
    return _Outcome(sum(passed for passed, _ in tries), float(sum(chances)), float(variance))


def _verdict(*outcomes: _Outcome) -> str:
    surplus = sum(it.got - it.expected for it in outcomes)
    spread = math.sqrt(sum(it.variance for it in outcomes)) or 1
    return next((word for least, word in _VERDICTS if surplus / spread >= least), "very unlucky")


def _record(verdict: str, successes: str, attempts: str, expected: float) -> str:
    return f"{verdict}, with {successes} from {attempts} where the odds promised {expected:.1f}."
