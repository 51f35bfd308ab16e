"""Ending a turn with spare AP: on guard, or taunting. What each then does is in `traits/guarding.py`."""

from typing import ClassVar

from game.grid.terrain import distance
from game.rules.arena import crowd
from game.rules.arena.action import Scene
from game.rules.arena.bout import Bout
from game.rules.arena.events import Guarded
from game.rules.arena.terms import Guard, Refusal
from game.rules.arena.turns import EndTurn

TAUNT_METRES = 3
"""From further off than this, the crowd sees no courage in it."""


class TakeGuard(EndTurn, frozen=True):
    """It ends his turn, and lasts until his next."""

    guard: ClassVar[Guard]

    def obstacle(self, bout: Bout) -> Refusal | None:
        man = bout.actor
        return man.stats.off_feet or (Refusal.NETTED if man.net else None)

    def perform(self, scene: Scene) -> None:
        scene.pay(self.cost)
        self.take(scene)
        super().perform(scene)

    def take(self, scene: Scene) -> None:
        scene.tell(Guarded(scene.me, self.guard))


class Parry(TakeGuard, frozen=True):
    name, cost, guard = "parry", 2, Guard.PARRY


class GiveGround(TakeGuard, frozen=True):
    name, cost, guard = "give ground", 1, Guard.GIVE_GROUND


class Taunt(TakeGuard, frozen=True):
    name, cost, guard = "taunt", 1, Guard.TAUNT

    def obstacle(self, bout: Bout) -> Refusal | None:
        at, foes = bout.actor.at, bout.foes(bout.turn.fighter)
        near = any(distance(at, bout.fighters[foe].at) <= TAUNT_METRES for foe in foes)
        return super().obstacle(bout) or (None if near else Refusal.NO_FOE_NEAR)

    def take(self, scene: Scene) -> None:
        super().take(scene)
        crowd.add_favour(scene, scene.me, crowd.for_taunting(scene.bout, scene.me))


GUARDS: tuple[TakeGuard, ...] = Parry(), GiveGround(), Taunt()
