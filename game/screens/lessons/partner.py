"""The pupil's partner. He is bound by every rule, and does as little as they allow."""

from game.grid.terrain import distance
from game.rules.arena.action import Action
from game.rules.arena.attacks import Attack, arms
from game.rules.arena.bout import Bout
from game.rules.arena.footwork import Move, reachable
from game.rules.arena.terms import Guard
from game.rules.arena.turns import EndTurn, lash_due
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.field import Field
from game.rules.phalanx.orders import usual
from game.rules.phalanx.terms import Order

WAITS, HITS_BACK = "waits", "hits back"


def oblige(level: str, bout: Bout, seed: int, decision: int) -> Action:
    """It stands in for the computer's `choose`, and so takes the same arguments."""
    (pupil,) = bout.foes(bout.turn.fighter)
    blow = Attack(pupil, next(iter(arms(bout))))
    # A parry shows nothing until a blow misses it.
    wanted = not bout.turn.attacked or bout.fighters[pupil].guard is Guard.PARRY
    if level == HITS_BACK and wanted and not blow.refusal(bout):
        return blow
    if lash_due(bout):
        there = bout.fighters[pupil].at
        nearer = [
            (route.hazards, route.ap, abs(tile[0] - there[0]) + abs(tile[1] - there[1]), tile)
            for tile, route in reachable(bout).items()
            if distance(tile, there) < distance(bout.turn.start, there)
        ]
        if nearer:
            return Move(min(nearer)[-1])
    return EndTurn()


def plain_orders(level: str, battle: Battle, side: int, seed: int) -> tuple[Order, ...]:
    """An army that comes straight on and fights, so that the pupil keeps his overlap."""
    field = Field(battle)
    return tuple(usual(field, it) for it in field.blocks if it.side == side)
