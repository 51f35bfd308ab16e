"""What sets one type of fighter apart from another."""

from game.grid.facing import Arc
from game.rules.arena.blow import AdjustsBlows, BlowDraft
from game.rules.arena.fighter import RETREAT, AdjustsStats, Stats
from game.rules.arena.terms import OUT_OF_TURN, Purpose, Reason, Style
from game.rules.arena.trait import Carrier, Trait


class Knack(Trait):
    carriers = (Carrier.TYPE,)


class AimKnack(Knack, AdjustsBlows):
    limits = 0, 50

    def counts(self, blow: BlowDraft) -> bool:
        raise NotImplementedError

    def adjust_attack(self, blow: BlowDraft) -> None:
        if self.counts(blow):
            blow.modifiers[self.reason] = self.figure


class DamageKnack(Knack, AdjustsBlows):
    limits = 0, 5

    def counts(self, blow: BlowDraft) -> bool:
        raise NotImplementedError

    def adjust_attack(self, blow: BlowDraft) -> None:
        if self.counts(blow):
            blow.bonus += self.figure


class ShieldBash(AimKnack):
    name = "shield_bash"
    about = "+{figure} to push with a shield in hand"
    reason, why = "shield bash", "He pushes with the weight of his shield."

    def counts(self, blow: BlowDraft) -> bool:
        return blow.purpose is Purpose.PUSH and blow.attacker.shield > 0


class Pursues(AimKnack):
    name = "pursues"
    about = "+{figure} to hit with a charge or an aggressive attack"
    reason, why = "pursuer", "He is trained to press forward."

    def counts(self, blow: BlowDraft) -> bool:
        return blow.style in (Style.CHARGE, Style.AGGRESSIVE) and blow.purpose is Purpose.HARM


class Wrestles(AimKnack):
    name = "wrestles"
    about = "+{figure} to take hold, and no shield stops him"
    reason, why = "wrestler", "He is trained to get inside a man’s guard."

    def counts(self, blow: BlowDraft) -> bool:
        return blow.purpose is Purpose.GRAPPLE

    def adjust_attack(self, blow: BlowDraft) -> None:
        super().adjust_attack(blow)
        if self.counts(blow):
            blow.modifiers.pop(Reason.SHIELD, None)


class Counters(DamageKnack):
    name = "counters"
    about = "+{figure} damage with a free attack or a riposte"

    def counts(self, blow: BlowDraft) -> bool:
        return blow.purpose in OUT_OF_TURN


class Gaffs(DamageKnack):
    name = "gaffs"
    about = "+{figure} damage to a netted, prone or held man"

    def counts(self, blow: BlowDraft) -> bool:
        return blow.target.helpless


class Rages(DamageKnack):
    name = "rages"
    about = "+{figure} damage once he is wounded"

    def counts(self, blow: BlowDraft) -> bool:
        return bool(blow.attacker.wounds)


class Backstabs(DamageKnack):
    name = "backstabs"
    about = "a further +{figure} damage from a flank"

    def counts(self, blow: BlowDraft) -> bool:
        return blow.arc is not Arc.FRONT


class Batters(Knack, AdjustsBlows):
    name = "batters"
    about = "every hit with a two-handed weapon on his turn staggers and drives back"

    def adjust_attack(self, blow: BlowDraft) -> None:
        if blow.weapon.hands == 2:
            blow.drives = True


class Slips(Knack, AdjustsStats):
    name = "slips"
    about = "his DEX counts {figure} higher to disengage"
    limits = 0, 10

    def adjust_stats(self, stats: Stats) -> None:
        stats.slipping += self.figure


class Retreats(Knack, AdjustsStats):
    name = "retreats"
    about = "he gives ground by {figure} m"
    limits, neutral = (1, 4), RETREAT

    def adjust_stats(self, stats: Stats) -> None:
        stats.retreat = self.figure


class Skirmishes(Knack, AdjustsStats):
    name = "skirmishes"
    about = "he throws or shoots without giving a free attack"

    def adjust_stats(self, stats: Stats) -> None:
        stats.looses_freely = True


class ShedsNets(AdjustsBlows):
    name = "sheds_nets"
    about = "−{figure} to net him"
    reason, why = "smooth helmet", "A net finds nothing to catch on."
    carriers = Carrier.TYPE, Carrier.ARMOUR
    limits = 0, 50

    def adjust_defence(self, blow: BlowDraft) -> None:
        if blow.purpose is Purpose.NET:
            blow.modifiers[self.reason] = -self.figure
