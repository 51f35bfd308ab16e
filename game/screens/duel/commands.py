"""The commands on the action bar, and the action that each stands for."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.input import key_name
from game.input_map import Cmd
from game.narration.arena.tooltips import COMMANDS
from game.rules.arena.action import Action, rooted
from game.rules.arena.appeals import Appeal, CallForWeapon, SecondWind, missing_weapons
from game.rules.arena.attacks import Attack, Expose, Hostile, Push, arms, styles_of, usable_arms
from game.rules.arena.bout import Bout
from game.rules.arena.equipment import Draw, Notch, PickUp
from game.rules.arena.footwork import Disengage, Stand, Untangle
from game.rules.arena.gear import Weapon
from game.rules.arena.grapple import BreakBone, Choke, Gouge, Grapple, LetGo, Throw
from game.rules.arena.guards import GUARDS, TakeGuard
from game.rules.arena.terms import LIMBS, Part, Refusal, Style
from game.tip import Tip


class Command(NamedTuple):
    key: Cmd | None
    icon: str
    action: Action
    """An aimed one has a stand-in for its target, and one that asks for a part has a stand-in for that."""

    @property
    def id(self) -> str:
        return self.key or f"call for {getattr(self.action, 'item', '')}"

    @property
    def name(self) -> str:
        return about(self.action).title if self.key else f"Call for {getattr(self.action, 'item', '')}"

    @property
    def key_name(self) -> str:
        return key_name(self.key) if self.key else ""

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

    def against(self, bout: Bout, target: int) -> Action:
        action = self.action
        if isinstance(action, Attack) and action.part:
            part = next(
                part for part in (*LIMBS, Part.HEAD) if part in bout.fighters[target].stats.open_parts
            )
            return replace(action, target=target, part=part)
        return replace(action, target=target) if isinstance(action, Hostile) else action


def id_of(action: Action) -> str:
    return action.style if isinstance(action, Attack) else action.name


def about(action: Action) -> Tip:
    """One that is not on the bar, such as a move, has only a name."""
    return COMMANDS.get(id_of(action)) or Tip(action.name.capitalize(), "")


def usual_weapon(bout: Bout) -> str:
    """What his turn starts with in hand."""
    return next(iter(usable_arms(bout)), bout.unarmed).name


def commands(bout: Bout, item: str) -> list[Command]:
    guards = (Command(Cmd(it.name), it.name, it) for it in GUARDS)
    return [*_commands(bout, arms(bout)[item]), *guards, *_appeals(bout)]


def _appeals(bout: Bout) -> Iterator[Command]:
    """A second wind always, and the calls that he can make now."""
    yield Command(Cmd.SECOND_WIND, SecondWind.name, SecondWind())
    # The key goes to a weapon that can hurt, before a net.
    missing = sorted(missing_weapons(bout, bout.turn.fighter), key=lambda weapon: not weapon.damaging)
    calls = (CallForWeapon(weapon.name) for weapon in missing)
    for place, call in enumerate(it for it in calls if not it.refusal(bout)):
        yield Command(None if place else Cmd.CALL_FOR_WEAPON, call.name, call)


def _commands(bout: Bout, weapon: Weapon) -> Iterator[Command]:
    man = bout.actor
    for style in styles_of(weapon):
        if style is not Style.CHARGE or not rooted(bout):
            loosed = "shoot" if weapon.bow else "throw" if weapon.damaging else "net"
            icon = loosed if weapon.missile and style is Style.BASIC else style.value
            attack = Attack(0, weapon.name, style, Part.HEAD if style is Style.TARGETED else None)
            yield Command(Cmd(style), icon, attack)
    if man.holding is not None:
        limb = next((limb for limb in LIMBS if not bout.fighters[man.holding].lost(limb)), LIMBS[0])
        yield Command(Cmd.BREAK, "break", BreakBone(limb))
        yield Command(Cmd.THROW, "hurl", Throw())
        yield Command(Cmd.GOUGE, "gouge", Gouge())
        # On Grapple's key, which a player may well press again.
        yield Command(Cmd.CHOKE, "choke", Choke())
        yield Command(Cmd.LET_GO, "let go", LetGo())
        return
    upright = not man.prone and not man.grappling
    if upright:
        yield Command(Cmd.PUSH, "push", Push(0))
    if Disengage().obstacle(bout) in (None, Refusal.TRIED):
        yield Command(Cmd.DISENGAGE, "disengage", Disengage())
    if dagger := next((held for held in man.weapons if held.handling.exposes), None):
        yield Command(Cmd.EXPOSE, "expose", Expose(0, dagger.name))
    elif any(held.bow for held in man.weapons):
        yield Command(Cmd.NOTCH, "notch", Notch())
    elif upright and len(man.free_hands) == 2:
        yield Command(Cmd.GRAPPLE, "grapple", Grapple(0))
    if bout.unarmed.handling.exposes and not dagger:
        yield Command(Cmd.EXPOSE_UNARMED, "expose", Expose(0, bout.unarmed.name))
    if man.prone:
        yield Command(Cmd.STAND, "stand", Stand())
    if man.net:
        yield Command(Cmd.UNTANGLE, "untangle", Untangle())
    if not man.weapons and (rearm := next((it for it in _rearming(bout) if not it.obstacle(bout)), None)):
        yield Command(Cmd.REARM, "kit", rearm)


def _rearming(bout: Bout) -> Iterator[Action]:
    yield from (Draw(item.name) for item in bout.actor.belt)
    yield from (PickUp(lying.item.name, lying.at) for lying in bout.sand if isinstance(lying.item, Weapon))
