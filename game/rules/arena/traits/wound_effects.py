"""What wounds do, for as long as they last and at the moment they are given."""

from game.rules.arena.blow import AdjustsBlows, BlowDraft
from game.rules.arena.fighter import AdjustsStats, Stats
from game.rules.arena.terms import Hand
from game.rules.arena.trait import Carrier, Trait
from game.rules.arena.wounds import AdjustsWounds, WoundDraft

MOST_AIM_PENALTY = 20
"""From all his wounds together, so that a wounded man can still fight."""


class WoundEffect(Trait):
    carriers = (Carrier.WOUND,)


class DexterityPenalty(AdjustsStats):
    name = "dex_penalty"
    about = "DEX −{figure}"
    carriers = Carrier.WOUND, Carrier.SHIELD, Carrier.ARMOUR
    limits = 0, 4

    def adjust_stats(self, stats: Stats) -> None:
        stats.dexterity -= self.figure


class PerceptionPenalty(AdjustsStats):
    name = "per_penalty"
    about = "PER −{figure}"
    carriers = Carrier.WOUND, Carrier.SHIELD, Carrier.ARMOUR
    limits = 0, 4

    def adjust_stats(self, stats: Stats) -> None:
        stats.perception -= self.figure


class Lames(WoundEffect, AdjustsStats):
    """Two lame legs cost no more AP than one."""

    name = "lames"
    about = "{figure} AP fewer, no charge"
    limits = 0, 4

    def adjust_stats(self, stats: Stats) -> None:
        if not stats.lame:
            stats.lame = True
            stats.ap_lost += self.figure


class LowersShield(WoundEffect, AdjustsStats):
    name = "lowers_shield"
    about = "no shield"

    def adjust_stats(self, stats: Stats) -> None:
        stats.shield = 0


class Disarms(WoundEffect, AdjustsWounds):
    name = "disarms"
    about = "drops his weapon"

    def adjust_wound(self, wound: WoundDraft) -> None:
        wound.disarms = True


class AimPenalty(WoundEffect, AdjustsBlows):
    about = "−{figure} to hit"
    limits = 0, 50

    def counts(self, blow: BlowDraft) -> bool:
        return True

    def adjust_attack(self, blow: BlowDraft) -> None:
        if self.counts(blow) and (points := min(self.figure, MOST_AIM_PENALTY - blow.wound_penalty)):
            blow.modifiers[self.reason] = -points
            blow.wound_penalty += points


class ArmPenalty(AimPenalty):
    name = "arm_penalty"
    reason, why = "wounded arm", "His weapon arm is wounded."

    def counts(self, blow: BlowDraft) -> bool:
        return blow.attacker.usable(Hand.MAIN)


class HandPenalty(ArmPenalty):
    name = "hand_penalty"
    reason, why = "wounded hand", "His weapon hand is wounded."


class TwoHandedPenalty(AimPenalty):
    name = "two_handed_penalty"
    about = "−{figure} two-handed"
    reason, why = "wounded shield arm", "A two-handed weapon needs both arms sound."

    def counts(self, blow: BlowDraft) -> bool:
        return blow.weapon.hands == 2


class SightPenalty(AimPenalty):
    name = "sight_penalty"
    reason, why = "wounded eyes", "He can hardly see."


class Dazes(WoundEffect, AdjustsWounds):
    name = "dazes"
    about = "{figure} AP fewer next turn"
    limits = 0, 8

    def adjust_wound(self, wound: WoundDraft) -> None:
        wound.dazed += self.figure


class Floors(WoundEffect, AdjustsWounds):
    name = "floors"
    about = "falls prone"

    def adjust_wound(self, wound: WoundDraft) -> None:
        wound.floors = True


class Bleeds(WoundEffect, AdjustsWounds):
    name = "bleeds"
    about = "bleeding {figure}"
    limits = 0, 10

    def adjust_wound(self, wound: WoundDraft) -> None:
        if wound.worse:
            wound.bleeding += self.figure
