"""The foes and rewards that there are, and the road that a seed makes of them."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.rules.arena.fighter import Fighter
from game.rules.arena.gear import Weapon
from game.rules.dice import SeededDice
from game.rules.gauntlet.rewards import Reward
from game.rules.gauntlet.run import Arena, Foe, Run, Stop

OFFERED = 3
"""Rewards after each win, of which the surgeon is the first."""


class Rank(Struct, frozen=True):
    foes: tuple[Foe, ...]
    arenas: tuple[Arena, ...]


class Gauntlet(Struct, frozen=True):
    ranks: tuple[Rank, ...]
    surgeon: Reward
    rewards: tuple[Reward, ...]
    rest: int
    unarmed: Weapon


def set_out(gauntlet: Gauntlet, man: Fighter, seed: int) -> Run:
    """The road depends on the seed alone. He is given no quarter."""
    dice, unoffered = SeededDice(seed, "road"), list(gauntlet.rewards)
    road: list[Stop] = []
    # From the end, so that every champion is as likely.
    for place, rank in reversed(list(enumerate(gauntlet.ranks))):
        types = [it.foe.man.type for it in road]
        foe = rank.foes[_freshest([it.man.type for it in rank.foes], types, dice)]
        arena = rank.arenas[_freshest(rank.arenas, [it.arena for it in road], dice)]
        offer = [gauntlet.surgeon] if place else []
        while 0 < len(offer) < OFFERED:
            offer.append(dice.pick([it for it in unoffered if it.kind != offer[-1].kind] or unoffered))
            unoffered.remove(offer[-1])
        road.append(Stop(foe, arena, tuple(offer)))
    return Run(seed, replace(man, side=1, quarter=False), gauntlet.unarmed, gauntlet.rest, tuple(road[::-1]))


def _freshest(options: Sequence[object], used: Sequence[object], dice: SeededDice) -> int:
    """The place of one that is not the last used, and has been used least."""
    wear = [(it in used[-1:], used.count(it)) for it in options]
    return dice.pick([place for place, it in enumerate(wear) if it == min(wear)])
