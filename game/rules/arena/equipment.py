"""Drawing, sheathing, dropping, picking up and notching."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Self

from game.grid.reach import within_reach
from game.grid.terrain import Tile, distance
from game.rules.arena.action import Action, Scene
from game.rules.arena.bout import Bout
from game.rules.arena.events import Drew, Dropped, Notched, PickedUp, Sheathed
from game.rules.arena.fighter import BELT_PLACES, Fighter
from game.rules.arena.gear import Item, Shield, Weapon
from game.rules.arena.terms import Hand, Refusal


def hand_for(man: Fighter, item: Item) -> Hand:
    """Shields and nets belong in the off hand, if it is free, and all else in the weapon hand."""
    off = isinstance(item, Shield) or (item.handling.hand is Hand.OFF and item.hands == 1)
    return man.free_hands[-1 if off else 0]


def cannot_take(man: Fighter, item: Item) -> Refusal | None:
    if man.holding is not None:
        return Refusal.HOLDING
    if len(man.stats.free_hands) >= item.hands:
        return None
    return Refusal.HANDS_FULL if man.stats.usable_hands >= item.hands else Refusal.ARM_LOST


class Draw(Action, frozen=True):
    name = "draw"
    cost = 1
    item: str

    def _place(self, bout: Bout) -> int | None:
        return next((place for place, item in enumerate(bout.actor.belt) if item.name == self.item), None)

    def obstacle(self, bout: Bout) -> Refusal | None:
        place = self._place(bout)
        return Refusal.NOT_THERE if place is None else cannot_take(bout.actor, bout.actor.belt[place])

    def perform(self, scene: Scene) -> None:
        scene.pay(self.cost)
        man, place = scene.bout.actor, self._place(scene.bout)
        assert place is not None
        scene.tell(Drew(scene.me, place, hand_for(man, man.belt[place])))


class Sheathe(Action, frozen=True):
    name = "sheathe"
    cost = 1
    item: str

    def obstacle(self, bout: Bout) -> Refusal | None:
        man = bout.actor
        hand = man.hand_of(self.item)
        if hand is None:
            return Refusal.NOT_IN_HAND
        if isinstance(man.held(hand), Shield):
            return Refusal.TOO_BIG
        return Refusal.BELT_FULL if len(man.belt) >= BELT_PLACES else None

    def perform(self, scene: Scene) -> None:
        scene.pay(self.cost)
        hand = scene.bout.actor.hand_of(self.item)
        assert hand
        scene.tell(Sheathed(scene.me, hand))


class Drop(Action, frozen=True):
    name = "drop"
    cost = 1
    item: str

    def obstacle(self, bout: Bout) -> Refusal | None:
        return None if bout.actor.hand_of(self.item) else Refusal.NOT_IN_HAND

    def perform(self, scene: Scene) -> None:
        scene.pay(self.cost)
        hand = scene.bout.actor.hand_of(self.item)
        item = hand and scene.bout.actor.held(hand)
        assert hand and item
        scene.tell(Dropped(scene.me, hand, item))


class PickUp(Action, frozen=True):
    name = "pick up"
    cost = 2
    item: str
    at: Tile

    @classmethod
    def choices(cls, bout: Bout) -> Iterable[Self]:
        # Two of a kind are one choice.
        at = bout.actor.at
        return {cls(lying.item.name, lying.at): None for lying in bout.sand if distance(at, lying.at) <= 1}

    def _place(self, bout: Bout) -> int | None:
        here = (place for place, lying in enumerate(bout.sand) if lying.at == self.at)
        return next((place for place in here if bout.sand[place].item.name == self.item), None)

    def obstacle(self, bout: Bout) -> Refusal | None:
        man, place = bout.actor, self._place(bout)
        if place is None:
            return Refusal.NOT_THERE
        if self.at != man.at and self.at not in within_reach(bout.grid, man.at, 1):
            return Refusal.OUT_OF_REACH
        return cannot_take(man, bout.sand[place].item)

    def perform(self, scene: Scene) -> None:
        scene.pay(self.cost)
        place = self._place(scene.bout)
        assert place is not None
        scene.tell(PickedUp(scene.me, place, hand_for(scene.bout.actor, scene.bout.sand[place].item)))


class Notch(Action, frozen=True):
    name = "notch"
    cost = 1

    def obstacle(self, bout: Bout) -> Refusal | None:
        man = bout.actor
        if not isinstance(man.main, Weapon) or not man.main.bow:
            return Refusal.NOT_IN_HAND
        if man.notched:
            return Refusal.NEEDLESS
        return man.stats.in_grapple if man.main.arrows else Refusal.NO_ARROWS

    def perform(self, scene: Scene) -> None:
        scene.pay(self.cost)
        scene.tell(Notched(scene.me))


def kit_changes(bout: Bout) -> Iterable[Action]:
    """Notching, drawing, sheathing and dropping what he has."""
    man = bout.actor
    return _kit_changes(man.main, man.off, man.belt)


@lru_cache(maxsize=1024)
def _kit_changes(main: Item | None, off: Item | None, belt: tuple[Item, ...]) -> tuple[Action, ...]:
    changes: list[Action] = [Notch()] if isinstance(main, Weapon) and main.bow else []
    changes += (Draw(item.name) for item in belt)
    changes += (put(item.name) for item in (main, off) if item for put in (Sheathe, Drop))
    return tuple(dict.fromkeys(changes))
