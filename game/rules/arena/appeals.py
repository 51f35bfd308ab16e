"""Spending favour during a bout: on a second wind, or on a weapon thrown down from the stands."""

from collections.abc import Iterable
from typing import ClassVar, Self

from game.rules.arena import crowd
from game.rules.arena.action import Action, Scene
from game.rules.arena.bout import Bout
from game.rules.arena.equipment import cannot_take, hand_for
from game.rules.arena.events import Gifted, Rallied
from game.rules.arena.fighter import BELT_PLACES
from game.rules.arena.gear import Weapon
from game.rules.arena.terms import Refusal

WIND_PERCENT = 70
"""Of the health by which he is behind."""


class Appeal(Action, frozen=True):
    cost = 1
    price: ClassVar[int]
    """In favour."""

    def obstacle(self, bout: Bout) -> Refusal | None:
        return Refusal.NO_FAVOUR if bout.actor.favour < self.price else None

    def perform(self, scene: Scene) -> None:
        scene.pay(self.cost)
        crowd.add_favour(scene, scene.me, -self.price)


def wind_left(bout: Bout, who: int) -> int:
    """The health that a second wind would give him now, whatever his favour."""
    man = bout.fighters[who]
    if man.rallied:
        return 0
    return min(man.full_health - man.health, crowd.behind(bout, who) * WIND_PERCENT // 100)


class SecondWind(Appeal, frozen=True):
    name = "second wind"
    price = 8

    def obstacle(self, bout: Bout) -> Refusal | None:
        if bout.actor.rallied:
            return Refusal.RALLIED
        return super().obstacle(bout) if wind_left(bout, bout.turn.fighter) else Refusal.NOT_BEHIND

    def perform(self, scene: Scene) -> None:
        super().perform(scene)
        regained = wind_left(scene.bout, scene.me)
        scene.tell(Rallied(scene.me, regained, scene.bout.actor.health + regained))


class CallForWeapon(Appeal, frozen=True):
    """For one like a weapon that he walked in with, and has no more."""

    name = "call for weapon"
    price = 8
    item: str

    @classmethod
    def choices(cls, bout: Bout) -> Iterable[Self]:
        return [cls(weapon.name) for weapon in missing_weapons(bout, bout.turn.fighter)]

    def _weapon(self, bout: Bout) -> Weapon | None:
        return next((it for it in missing_weapons(bout, bout.turn.fighter) if it.name == self.item), None)

    def obstacle(self, bout: Bout) -> Refusal | None:
        man, weapon = bout.actor, self._weapon(bout)
        if weapon is None:
            return Refusal.NEEDLESS
        if man.stats.in_grapple:
            return man.stats.in_grapple
        if cannot_take(man, weapon) and len(man.belt) >= BELT_PLACES:
            return Refusal.BELT_FULL
        return super().obstacle(bout)

    def perform(self, scene: Scene) -> None:
        man, weapon = scene.bout.actor, self._weapon(scene.bout)
        assert weapon
        super().perform(scene)
        scene.tell(Gifted(scene.me, weapon, None if cannot_take(man, weapon) else hand_for(man, weapon)))


def missing_weapons(bout: Bout, who: int) -> list[Weapon]:
    """An empty bow is as good as none."""
    man = bout.fighters[who]
    if not bout.brought or not (gone := [it for it in bout.brought[who] if it is not man.main]):
        return []
    has = {it.name for it in (man.main, man.off, *man.belt) if isinstance(it, Weapon) and it.arrows != 0}
    return [it for it in gone if it.name not in has]
