"""Taking hold of a man, and what can be done to him then."""

from collections.abc import Iterable
from typing import ClassVar, Self

from game.grid.movement import steps_from
from game.grid.terrain import Terrain, Tile
from game.rules.arena import crowd
from game.rules.arena.action import Action, Scene
from game.rules.arena.attacks import Hostile, out_of_reach
from game.rules.arena.bout import Bout
from game.rules.arena.events import Pushed, Seized, Worked
from game.rules.arena.fighter import Fighter
from game.rules.arena.shoves import slam
from game.rules.arena.strikes import strike
from game.rules.arena.terms import LIMBS, Cause, Harm, Part, Purpose, Refusal, Work
from game.rules.arena.wounds import fall, go_down, hurt, release

LAST_CHOKE = 4


class Grapple(Hostile, frozen=True):
    name = "grapple"
    cost = 3

    def obstacle(self, bout: Bout) -> Refusal | None:
        man = bout.actor
        if len(man.stats.free_hands) < 2:
            return Refusal.HANDS_FULL if man.stats.usable_hands == 2 else Refusal.ARM_LOST
        if refusal := man.stats.off_feet or out_of_reach(bout, self.target, bout.unarmed):
            return refusal
        return Refusal.ENTANGLED if bout.fighters[self.target].grappling else None

    def perform(self, scene: Scene) -> None:
        scene.pay(self.cost)
        if strike(scene, scene.me, self.target, scene.bout.unarmed, purpose=Purpose.GRAPPLE).to_hit.passed:
            roll = scene.dice.opposed(scene.bout.actor.strength, scene[self.target].strength)
            scene.tell(Seized(scene.me, self.target, roll))


class FromHold(Action, frozen=True):
    """Work done on a held man. Its damage passes any defence."""

    cost = 3
    work: ClassVar[Work]
    damage: ClassVar[int]

    def obstacle(self, bout: Bout) -> Refusal | None:
        return Refusal.NO_HOLD if bout.actor.holding is None else None

    def wound(self, victim: Fighter) -> tuple[Part, Harm] | None:
        return None

    def perform(self, scene: Scene) -> None:
        scene.pay(self.cost)
        holder = scene.bout.actor
        held = holder.holding
        assert held is not None
        victim = scene[held]
        roll = None if self.work is Work.THROW else scene.dice.opposed(2 * holder.strength, victim.strength)
        succeeded = roll is None or roll.passed
        scene.tell(
            Worked(scene.me, held, self.work, roll, victim.chokes + (succeeded and self.work is Work.CHOKE))
        )
        if succeeded:
            self.inflict(scene, held)

    def inflict(self, scene: Scene, held: int) -> None:
        wound = self.wound(scene[held])
        hurt(scene, held, self.damage, Cause.HOLD, wound)
        if scene[held].chokes >= LAST_CHOKE:
            go_down(scene, held)
        crowd.add_favour(scene, scene.me, self.damage + crowd.FEAT * (wound is not None))


class BreakBone(FromHold, frozen=True):
    name = "break"
    work = Work.BREAK
    damage = 4
    part: Part

    def obstacle(self, bout: Bout) -> Refusal | None:
        held = bout.actor.holding
        if held is None:
            return Refusal.NO_HOLD
        return Refusal.NO_SUCH_PART if self.part not in LIMBS or bout.fighters[held].lost(self.part) else None

    def wound(self, victim: Fighter) -> tuple[Part, Harm]:
        return self.part, Harm.BROKEN if victim.wounded(self.part) else Harm.WOUNDED


class Choke(FromHold, frozen=True):
    name = "choke"
    work = Work.CHOKE
    damage = 4


class Gouge(FromHold, frozen=True):
    name = "gouge"
    work = Work.GOUGE
    damage = 3

    def wound(self, victim: Fighter) -> tuple[Part, Harm]:
        return Part.EYES, Harm.WOUNDED


class Throw(FromHold, frozen=True):
    name = "throw"
    work = Work.THROW
    damage = 8
    to: Tile | None = None
    """A free tile beside the thrower. With none, the man lands where he stood."""

    @classmethod
    def choices(cls, bout: Bout) -> Iterable[Self]:
        return cls(), *(cls(tile) for tile in landing_places(bout))

    def obstacle(self, bout: Bout) -> Refusal | None:
        no_room = self.to is not None and self.to not in landing_places(bout)
        return super().obstacle(bout) or (Refusal.NO_ROOM if no_room else None)

    def inflict(self, scene: Scene, held: int) -> None:
        release(scene, held)
        if self.to:
            scene.tell(Pushed(held, (self.to,), stopped_short=False))
        fall(scene, held)
        super().inflict(scene, held)
        if self.to and scene[held].fighting and scene.bout.grid[self.to] is Terrain.HAZARD:
            slam(scene, held, self.to, scene.me)


def landing_places(bout: Bout) -> list[Tile]:
    taken = bout.blocked()
    return [step.to for step in steps_from(bout.grid, bout.actor.at) if step.to not in taken]


class LetGo(Action, frozen=True):
    name = "let go"

    def obstacle(self, bout: Bout) -> Refusal | None:
        return Refusal.NO_HOLD if bout.actor.holding is None else None

    def perform(self, scene: Scene) -> None:
        release(scene, scene.me)
