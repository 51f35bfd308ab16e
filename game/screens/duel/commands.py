"""The commands on the action bar, and the key of each."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame
from msgspec.structs import replace

from game.rules.arena.action import Action, rooted
from game.rules.arena.appeals import Appeal, CallForWeapon, SecondWind, missing_weapons
from game.rules.arena.attacks import Attack, Expose, Hostile, Push, arms, styles_of, usable_arms
from game.rules.arena.bout import Bout
from game.rules.arena.equipment import Draw, Notch, PickUp
from game.rules.arena.footwork import Disengage, Stand, Untangle
from game.rules.arena.gear import Weapon
from game.rules.arena.grapple import BreakBone, Choke, Gouge, Grapple, LetGo, Throw
from game.rules.arena.guards import GUARDS, TakeGuard
from game.rules.arena.terms import LIMBS, Guard, Part, Refusal, Style


class Command(NamedTuple):
    name: str
    icon: str
    key: int
    """0 if it has none."""
    action: Action
    """An aimed one has a stand-in for its target, and one that asks for a part has a stand-in for that."""

    @property
    def aimed(self) -> bool:
        """It waits for a man, or a tile, to be chosen on the sand."""
        return isinstance(self.action, Hostile | Throw)

    @property
    def ends_turn(self) -> bool:
        return isinstance(self.action, TakeGuard)

    @property
    def on_bar(self) -> bool:
        return not isinstance(self.action, TakeGuard | Appeal)

    @property
    def term(self) -> str:
        """Its name in the glossary."""
        return self.name if self.on_bar else self.action.name.capitalize()

    def against(self, bout: Bout, target: int) -> Action:
        action = self.action
        if isinstance(action, Attack) and action.part:
            part = next(
                part for part in (*LIMBS, Part.HEAD) if part in bout.fighters[target].stats.open_parts
            )
            return replace(action, target=target, part=part)
        return replace(action, target=target) if isinstance(action, Hostile) else action


_STYLE_KEYS = {
    Style.BASIC: pygame.KSCAN_1,
    Style.AGGRESSIVE: pygame.KSCAN_2,
    Style.RESTRAINED: pygame.KSCAN_3,
    Style.TARGETED: pygame.KSCAN_4,
    Style.CHARGE: pygame.KSCAN_5,
}
_GUARD_KEYS = {Guard.PARRY: pygame.KSCAN_F, Guard.GIVE_GROUND: pygame.KSCAN_G, Guard.TAUNT: pygame.KSCAN_T}


def usual_weapon(bout: Bout) -> str:
    """What his turn starts with in hand."""
    return next(iter(usable_arms(bout)), bout.unarmed).name


def commands(bout: Bout, item: str) -> list[Command]:
    guards = (Command(it.name.capitalize(), it.name, _GUARD_KEYS[it.guard], it) for it in GUARDS)
    return [*_commands(bout, arms(bout)[item]), *guards, *_appeals(bout)]


def _appeals(bout: Bout) -> Iterator[Command]:
    """Only those that he can make now."""
    if not (wind := SecondWind()).refusal(bout):
        yield Command(wind.name.capitalize(), wind.name, pygame.KSCAN_B, wind)
    # The key goes to a weapon that can hurt, before a net.
    missing = sorted(missing_weapons(bout, bout.turn.fighter), key=lambda weapon: not weapon.damaging)
    calls = (CallForWeapon(weapon.name) for weapon in missing)
    for place, call in enumerate(it for it in calls if not it.refusal(bout)):
        name, key = (f"Call for {call.item}", 0) if place else (call.name.capitalize(), pygame.KSCAN_C)
        yield Command(name, call.name, key, call)


def _commands(bout: Bout, weapon: Weapon) -> Iterator[Command]:
    man = bout.actor
    for style in styles_of(weapon):
        if style is not Style.CHARGE or not rooted(bout):
            loosed = "shoot" if weapon.bow else "throw" if weapon.damaging else "net"
            icon = loosed if weapon.missile and style is Style.BASIC else style.value
            attack = Attack(0, weapon.name, style, Part.HEAD if style is Style.TARGETED else None)
            yield Command(style.capitalize(), icon, _STYLE_KEYS[style], attack)
    if man.holding is not None:
        limb = next((limb for limb in LIMBS if not bout.fighters[man.holding].lost(limb)), LIMBS[0])
        yield Command("Break", "break", pygame.KSCAN_5, BreakBone(limb))
        yield Command("Throw", "hurl", pygame.KSCAN_6, Throw())
        yield Command("Gouge", "gouge", pygame.KSCAN_7, Gouge())
        # On Grapple's key, which a player may well press again.
        yield Command("Choke", "choke", pygame.KSCAN_8, Choke())
        yield Command("Let go", "let go", pygame.KSCAN_9, LetGo())
        return
    upright = not man.prone and not man.grappling
    if upright:
        yield Command("Push", "push", pygame.KSCAN_6, Push(0))
    if Disengage().obstacle(bout) in (None, Refusal.TRIED):
        yield Command("Disengage", "disengage", pygame.KSCAN_7, Disengage())
    if dagger := next((held for held in man.weapons if held.handling.exposes), None):
        yield Command("Expose", "expose", pygame.KSCAN_8, Expose(0, dagger.name))
    elif any(held.bow for held in man.weapons):
        yield Command("Notch", "notch", pygame.KSCAN_8, Notch())
    elif upright and len(man.free_hands) == 2:
        yield Command("Grapple", "grapple", pygame.KSCAN_8, Grapple(0))
    if bout.unarmed.handling.exposes and not dagger:
        yield Command("Expose", "expose", pygame.KSCAN_X, Expose(0, bout.unarmed.name))
    if man.prone:
        yield Command("Stand", "stand", pygame.KSCAN_9, Stand())
    if man.net:
        yield Command("Untangle", "untangle", pygame.KSCAN_0, Untangle())
    if not man.weapons and (rearm := next((it for it in _rearming(bout) if not it.obstacle(bout)), None)):
        yield Command(rearm.name.capitalize(), "kit", pygame.KSCAN_R, rearm)


def _rearming(bout: Bout) -> Iterator[Action]:
    yield from (Draw(item.name) for item in bout.actor.belt)
    yield from (PickUp(lying.item.name, lying.at) for lying in bout.sand if isinstance(lying.item, Weapon))
