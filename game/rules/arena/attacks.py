"""Attacks in every style, pushes, and opening a chink."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Self

from game.grid.movement import CHARGE_METRES, charge_run
from game.grid.reach import within_reach
from game.grid.sight import in_sight
from game.grid.terrain import Tile, distance
from game.rules.arena.action import Action, Scene, rooted
from game.rules.arena.blow import STYLES, AdjustsBlows
from game.rules.arena.bout import Bout
from game.rules.arena.fighter import Fighter
from game.rules.arena.footwork import walk
from game.rules.arena.gear import Item, Weapon
from game.rules.arena.shoves import shove
from game.rules.arena.strikes import provoke, strike
from game.rules.arena.terms import Part, Purpose, Refusal, Style


def arms(bout: Bout) -> Mapping[str, Weapon]:
    """What the actor can attack with, by name. Fists and feet work with full hands."""
    man = bout.actor
    return _by_name(man.main, man.off, bout.unarmed)


@lru_cache(maxsize=256)
def _by_name(*items: Item | None) -> Mapping[str, Weapon]:
    return {item.name: item for item in items if isinstance(item, Weapon)}


def styles_of(weapon: Weapon) -> tuple[Style, ...]:
    return weapon.handling.styles


def usable_arms(bout: Bout) -> list[Weapon]:
    """Without an empty bow, or whatever a grapple keeps him from using."""
    free = not bout.actor.stats.in_grapple
    return [
        weapon for weapon in arms(bout).values() if weapon.arrows != 0 and (free or weapon.handling.close)
    ]


def out_of_reach(bout: Bout, target: int, weapon: Weapon) -> Refusal | None:
    if not bout.is_foe(target):
        return Refusal.NOT_A_FOE
    start, end = bout.actor.at, bout.fighters[target].at
    if distance(start, end) > (weapon.range or weapon.reach):
        return Refusal.OUT_OF_RANGE if weapon.missile else Refusal.OUT_OF_REACH
    return None if in_sight(bout.grid, start, end) else Refusal.NO_LINE


def cannot_aim(foe: Fighter, part: Part) -> Refusal | None:
    if part in foe.stats.open_parts:
        return None
    return Refusal.NO_CHINK if part is Part.CHINK else Refusal.NO_SUCH_PART


def cannot_use(man: Fighter, weapon: Weapon) -> Refusal | None:
    if man.stats.in_grapple and not weapon.handling.close:
        return man.stats.in_grapple
    if weapon.bow and not man.notched:
        return Refusal.NOT_NOTCHED if weapon.arrows else Refusal.NO_ARROWS
    return None


class Hostile(Action, frozen=True):
    """An action against one foe."""

    target: int

    @classmethod
    def choices(cls, bout: Bout) -> Iterable[Self]:
        """One for each foe beside him."""
        man = bout.actor
        near = within_reach(bout.grid, man.at, 1)
        return [cls(who) for who, other in enumerate(bout.fighters) if other.at in near and bout.is_foe(who)]


class Attack(Hostile, frozen=True):
    name = "attack"
    item: str
    style: Style = Style.BASIC
    part: Part | None = None

    def ap(self, bout: Bout) -> int:
        return arms(bout)[self.item].ap + STYLES[self.style].ap

    def run(self, bout: Bout) -> tuple[Tile, ...] | None:
        """The three tiles of a charge, if there is room for one."""
        target, reach = bout.fighters[self.target].at, arms(bout)[self.item].reach
        return charge_run(bout.grid, bout.actor.at, target, reach, bout.blocked(), bout.threats)

    def obstacle(self, bout: Bout) -> Refusal | None:
        weapon = arms(bout).get(self.item)
        if weapon is None:
            return Refusal.NOT_IN_HAND
        if self.style not in styles_of(weapon) or (self.style is Style.TARGETED) != (self.part is not None):
            return Refusal.WRONG_STYLE
        if not bout.is_foe(self.target):
            return Refusal.NOT_A_FOE
        foe = bout.fighters[self.target]
        for trait in weapon.handling.traits:
            if isinstance(trait, AdjustsBlows) and (refusal := trait.refuse_target(foe)):
                return refusal
        if self.style is Style.CHARGE:
            stuck = rooted(bout) or (Refusal.LAME if bout.actor.lame else None)
            return stuck or (None if self.run(bout) else Refusal.NO_RUN)
        if self.part and (refusal := cannot_aim(foe, self.part)):
            return refusal
        return cannot_use(bout.actor, weapon) or out_of_reach(bout, self.target, weapon)

    def perform(self, scene: Scene) -> None:
        weapon, ap = arms(scene.bout)[self.item], self.ap(scene.bout)
        if self.style is Style.CHARGE:
            if not walk(scene, self.run(scene.bout) or (), charging=True):
                return
            ap -= CHARGE_METRES
        elif weapon.missile and not scene.bout.actor.stats.looses_freely:
            provoke(scene)
            if not scene.bout.actor.fighting or scene.bout.actor.hand_of(self.item) is None:
                return
        scene.pay(ap)
        strike(scene, scene.me, self.target, weapon, self.style, self.part)


def attacks_in_reach(bout: Bout) -> list[Attack]:
    """The legal attacks but charges. Whatever stops a basic one stops them all, so only that is asked."""
    at, weapons = bout.actor.at, arms(bout).values()
    legal: list[Attack] = []
    for target in bout.foes(bout.turn.fighter):
        foe = bout.fighters[target]
        metres = distance(at, foe.at)
        for weapon in weapons:
            if metres <= (weapon.range or weapon.reach):
                attacks = _affordable(target, weapon, bout.turn.ap, foe.stats.open_parts)
                if attacks and attacks[0].obstacle(bout) is None:
                    legal += attacks
    return legal


@lru_cache(maxsize=4096)
def _affordable(target: int, weapon: Weapon, ap: int, parts: tuple[Part, ...]) -> tuple[Attack, ...]:
    return tuple(
        Attack(target, weapon.name, style, part)
        for style in weapon.handling.styles
        if style is not Style.CHARGE and weapon.ap + STYLES[style].ap <= ap
        for part in (parts if style is Style.TARGETED else [None])
    )


def charges(bout: Bout) -> Iterable[Attack]:
    """Those that the distance does not rule out."""
    at = bout.actor.at
    for foe in bout.foes(bout.turn.fighter):
        if (gap := distance(at, bout.fighters[foe].at) - CHARGE_METRES) > 0:
            yield from (Attack(foe, it.name, Style.CHARGE) for it in arms(bout).values() if gap <= it.reach)


class Push(Hostile, frozen=True):
    name = "push"
    cost = 3

    def obstacle(self, bout: Bout) -> Refusal | None:
        return bout.actor.stats.off_feet or out_of_reach(bout, self.target, bout.unarmed)

    def perform(self, scene: Scene) -> None:
        scene.pay(self.cost)
        kick = strike(
            scene, scene.me, self.target, scene.bout.unarmed, Style.AGGRESSIVE, purpose=Purpose.PUSH
        )
        if kick.effect:
            shove(scene, self.target, kick.effect)


class Expose(Hostile, frozen=True):
    name = "expose"
    cost = 4
    item: str

    def obstacle(self, bout: Bout) -> Refusal | None:
        weapon = arms(bout).get(self.item)
        if weapon is None or not weapon.handling.exposes:
            return Refusal.NOT_IN_HAND
        if refusal := cannot_use(bout.actor, weapon) or out_of_reach(bout, self.target, weapon):
            return refusal
        foe = bout.fighters[self.target]
        if not foe.armour:
            return Refusal.NO_ARMOUR
        return Refusal.NEEDLESS if foe.chink else None

    def perform(self, scene: Scene) -> None:
        scene.pay(self.cost)
        strike(scene, scene.me, self.target, arms(scene.bout)[self.item], purpose=Purpose.EXPOSE)
