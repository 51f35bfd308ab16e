"""The six strike tables, face by face."""

from typing import NamedTuple

from game.rules.phalanx.terms import Aim, Effect, FollowUp, Reason, Result, Weapon


class Table(NamedTuple):
    faces: tuple[Result, ...]
    heeds: tuple[Reason, ...] = ()
    """The armour and wine that count on it."""


TABLES = {
    (Aim.HEAD, Weapon.SPEAR): Table(
        (
            Result.CLEAN_MISS,
            Result.GLANCES_OFF,
            Result.STUCK_IN_SHIELD,
            Result.HELMET_KNOCKED_ROUND,
            Result.CHEST_PIERCED,
            Result.FACE_SPLIT,
        ),
        heeds=(Reason.HEAD_ARMOUR, Reason.DRUNK),
    ),
    (Aim.HEAD, Weapon.SWORD): Table(
        (*[Result.RINGS_OFF] * 3, Result.LODGED_IN_SHIELD, Result.SHOULDER_CUT, Result.SKULL_CLEFT),
        heeds=(Reason.HEAD_ARMOUR, Reason.DRUNK),
    ),
    (Aim.HEAD, Weapon.UNARMED): Table((*[Result.BRUISED_FISTS] * 5, Result.HELMET_PUNCHED_ROUND)),
    (Aim.GROIN, Weapon.SPEAR): Table(
        (
            Result.STRUCK_GROUND,
            Result.LOW_MISS,
            Result.LOW_MISS,
            Result.LEG_GOUGED,
            Result.LEG_BROKEN,
            Result.GROIN_SPEARED,
        ),
        heeds=(Reason.LINEN_FLAPS, Reason.DRUNK),
    ),
    (Aim.GROIN, Weapon.SWORD): Table((*[Result.WEAK_THRUST] * 5, Result.GROIN_STABBED)),
    (Aim.GROIN, Weapon.UNARMED): Table(
        (*[Result.SHIELD_IN_THE_WAY] * 4, Result.ANKLE_SWEPT, Result.KNEED_AND_THROWN)
    ),
}


def _from(face: int, high: FollowUp, otherwise: FollowUp) -> tuple[FollowUp, ...]:
    return (otherwise,) * (face - 1) + (high,) * (7 - face)


FOLLOW_UPS = {
    Result.STUCK_IN_SHIELD: _from(4, FollowUp.SPEAR_SMASHED, FollowUp.SPEAR_PULLED_FREE),
    Result.HELMET_KNOCKED_ROUND: _from(5, FollowUp.THROAT_SPEARED, FollowUp.SIGHT_REGAINED),
    Result.CHEST_PIERCED: _from(3, FollowUp.CHEST_MORTAL, FollowUp.CHEST_HURT),
    Result.LODGED_IN_SHIELD: _from(4, FollowUp.SWORD_BENT, FollowUp.SWORD_PULLED_FREE),
    Result.SHOULDER_CUT: _from(3, FollowUp.ARM_HEWN_OFF, FollowUp.SHOULDER_HURT),
    Result.HELMET_PUNCHED_ROUND: _from(3, FollowUp.WRESTLED_DOWN, FollowUp.SIGHT_REGAINED),
    Result.STRUCK_GROUND: _from(4, FollowUp.SPEAR_TRODDEN, FollowUp.SPEAR_LIFTED),
    Result.LEG_GOUGED: _from(4, FollowUp.SPEAR_CHOPPED, FollowUp.SPEAR_DRAWN_BACK),
    Result.ANKLE_SWEPT: (
        *[FollowUp.BACK_ON_HIS_FEET] * 4,
        FollowUp.SPEARED_FROM_SECOND_RANK,
        FollowUp.STAMPED,
    ),
}

# Apart, because a result and a sequel with the same number are equal as keys.
DEADLY_RESULTS = frozenset(
    {
        Result.FACE_SPLIT,
        Result.SKULL_CLEFT,
        Result.LEG_BROKEN,
        Result.GROIN_SPEARED,
        Result.GROIN_STABBED,
        Result.KNEED_AND_THROWN,
    }
)

SEQUEL_EFFECTS = {
    FollowUp.THROAT_SPEARED: Effect.DEAD,
    FollowUp.CHEST_MORTAL: Effect.DEAD,
    FollowUp.ARM_HEWN_OFF: Effect.DEAD,
    FollowUp.WRESTLED_DOWN: Effect.DEAD,
    FollowUp.SPEARED_FROM_SECOND_RANK: Effect.DEAD,
    FollowUp.STAMPED: Effect.DEAD,
    FollowUp.CHEST_HURT: Effect.HURT,
    FollowUp.SHOULDER_HURT: Effect.HURT,
    FollowUp.SPEAR_SMASHED: Effect.RUINED,
    FollowUp.SPEAR_TRODDEN: Effect.RUINED,
    FollowUp.SPEAR_CHOPPED: Effect.RUINED,
    FollowUp.SWORD_BENT: Effect.RUINED,
}

FALLBACK = {Weapon.SPEAR: Weapon.SWORD, Weapon.SWORD: Weapon.UNARMED}
