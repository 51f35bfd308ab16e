"""One strike: aim, table, follow-up. The charge, close combat, the rout and the odds all use this."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from game.rules.dice import Dice, outcomes
from game.rules.phalanx.battle import Kit
from game.rules.phalanx.tables import DEADLY_RESULTS, FALLBACK, FOLLOW_UPS, SEQUEL_EFFECTS, TABLES
from game.rules.phalanx.terms import Aim, Cuirass, Effect, FollowUp, Helmet, Reason, Result, Weapon


class Modifier(Struct, frozen=True, array_like=True):
    reason: Reason
    amount: int


class Die(Struct, frozen=True, array_like=True):
    face: int
    modifier: int

    @property
    def total(self) -> int:
        return max(1, min(6, self.face + self.modifier))


class Blow(Struct, frozen=True, array_like=True):
    weapon: Weapon
    aim_die: Die | None
    """None where the player chose the aim."""
    aim: Aim
    table_die: Die
    result: Result
    follow_up_die: Die | None
    sequel: FollowUp | None
    effect: Effect
    weapon_left: Weapon


@cache
def modifiers(kit: Kit, drunk: bool, aim: Aim, weapon: Weapon) -> tuple[Modifier, ...]:
    """What the man struck brings to the table roll. High is bad for him."""
    amounts = {
        Reason.SHORT_AND_SLENDER: int(kit.short_and_slender),
        Reason.HEAD_ARMOUR: -(kit.helmet is Helmet.CORINTHIAN or kit.cuirass is Cuirass.BRONZE),
        Reason.LINEN_FLAPS: -(kit.cuirass is Cuirass.LINEN),
        Reason.DRUNK: int(drunk),
    }
    reasons = (Reason.SHORT_AND_SLENDER, *TABLES[aim, weapon].heeds)
    return tuple(Modifier(reason, amounts[reason]) for reason in reasons if amounts[reason])


def strike(dice: Dice, weapon: Weapon, kit: Kit, drunk: bool, backed: bool, aim: Aim | None = None) -> Blow:
    """`kit` and `drunk` describe the man struck; `backed` says that a spearman stands behind the attacker."""
    slight = int(kit.short_and_slender)
    aim_die = None
    if aim is None:
        aim_die = Die(dice.roll(1, 6), slight)
        aim = Aim.HEAD if aim_die.total <= 3 else Aim.GROIN

    table_die = Die(dice.roll(1, 6), sum(it.amount for it in modifiers(kit, drunk, aim, weapon)))
    result = TABLES[aim, weapon].faces[table_die.total - 1]
    effect = Effect.DEAD if result in DEADLY_RESULTS else Effect.NONE

    follow_up_die = sequel = None
    if result in FOLLOW_UPS:
        follow_up_die = Die(dice.roll(1, 6), slight)
        sequel = FOLLOW_UPS[result][follow_up_die.total - 1]
        if sequel is FollowUp.SPEARED_FROM_SECOND_RANK and not backed:
            sequel = FollowUp.BACK_ON_HIS_FEET
        effect = SEQUEL_EFFECTS.get(sequel, Effect.NONE)

    left = FALLBACK[weapon] if effect is Effect.RUINED else weapon
    return Blow(weapon, aim_die, aim, table_die, result, follow_up_die, sequel, effect, left)


class Odds(NamedTuple):
    dead: Fraction
    hurt: Fraction
    ruined: Fraction


@cache
def odds(weapon: Weapon, kit: Kit, drunk: bool = False, backed: bool = True, aim: Aim | None = None) -> Odds:
    """Exact, from playing `strike` under every fall of the dice."""
    chances = dict.fromkeys(Effect, Fraction(0))
    for blow, chance in outcomes(lambda dice: strike(dice, weapon, kit, drunk, backed, aim)):
        chances[blow.effect] += chance
    return Odds(chances[Effect.DEAD], chances[Effect.HURT], chances[Effect.RUINED])


def survival(kit: Kit, weapon: Weapon = Weapon.SPEAR, drunk: bool = False) -> Fraction:
    """His chance of living through one blow."""
    return 1 - odds(weapon, kit, drunk).dead
