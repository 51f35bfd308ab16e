"""Choosing a muster, by playing whole battles with each formation against what the enemy might choose."""

from random import Random

from msgspec.structs import replace

from game.ai.phalanx.formations import FORMATIONS
from game.ai.phalanx.search import FORESIGHTS, Effort, Trial, luck_table, play_on, worth
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.muster import Muster, as_drawn_up, preview
from game.rules.phalanx.terms import other

NEEDS_WINE = 2
"""The drill at or under which a point of cohesion is worth a third of the men drunk."""
_ROUNDS = 13


def candidates(battle: Battle, side: int) -> list[Muster]:
    """The army as its file has it comes first."""
    musters = [
        as_drawn_up(battle, side),
        *filter(None, (formed(battle, side) for formed in FORMATIONS.values())),
    ]
    return list(dict.fromkeys(musters))


def best_muster(battle: Battle, side: int, effort: Effort, dice: Random) -> Muster:
    """He plays too few battles to be predictable."""
    expected = _expected(battle, other(side), effort, dice)
    tests = [(expected[number % len(expected)], luck_table(dice)) for number in range(effort.musters)]
    enemies = {it: Trial(preview(battle, other(side), it)) for it in {it for it, _ in tests}}

    def score(muster: Muster) -> float:
        mine, total = Trial(preview(battle, side, muster)), 0.0
        for which, luck in tests:
            pairs = zip(mine.blocks, enemies[which].blocks, strict=True)
            mine.blocks = mine.standing = [own if own.side == side else foe for own, foe in pairs]
            trial = mine.with_luck(luck)
            play_on(trial, _ROUNDS)
            total += worth(trial, side)
        return total

    best = max(candidates(battle, side), key=score)
    army = zip(battle.army(side).values(), best.plans, strict=True)
    return Muster(tuple(replace(plan, wine=plan.wine or it.drill <= NEEDS_WINE) for it, plan in army))


def _expected(battle: Battle, enemy: int, effort: Effort, dice: Random) -> list[Muster]:
    """The enemy as the file has him; and as he would choose, or for a lesser general as he might."""
    drawn, *_ = musters = candidates(battle, enemy)
    if effort.enemy:
        return [drawn, *(best_muster(battle, enemy, effort.enemy, dice) for _ in range(FORESIGHTS))]
    return [it for _ in range(effort.musters) for it in (musters[int(dice.random() * len(musters))], drawn)]
