"""What sets one weapon apart from another. A type of fighter can have some of these with any weapon."""

from collections.abc import Iterable

from game.rules.arena.action import Action, Acts
from game.rules.arena.attacks import Expose
from game.rules.arena.blow import AdjustsBlows, BlowDraft
from game.rules.arena.bout import Bout
from game.rules.arena.gear import AdjustsHandling, Handling
from game.rules.arena.terms import Reason
from game.rules.arena.trait import Carrier, Need


class Exposes(AdjustsHandling, Acts):
    name = "exposes"
    about = "opens chinks in armour"
    carriers = (Carrier.WEAPON,)
    needs = Need.SWUNG

    def adjust_handling(self, handling: Handling) -> None:
        handling.exposes = True

    def offer(self, bout: Bout) -> Iterable[Action]:
        return [Expose(foe, self.item) for foe in bout.foes(bout.turn.fighter)]


class Close(AdjustsHandling):
    name = "close"
    about = "works in a grapple"
    carriers = (Carrier.WEAPON,)
    needs = Need.SWUNG

    def adjust_handling(self, handling: Handling) -> None:
        handling.close = True


class Severs(AdjustsBlows):
    name = "severs"
    about = "it severs a limb that other weapons would break"
    carriers = (Carrier.WEAPON,)
    needs = Need.DAMAGING

    def adjust_attack(self, blow: BlowDraft) -> None:
        blow.severs = True


class Hooks(AdjustsBlows):
    name = "hooks"
    about = "hooks round a shield, which does not count"
    carriers = (Carrier.WEAPON,)
    needs = Need.SWUNG

    def adjust_attack(self, blow: BlowDraft) -> None:
        blow.modifiers.pop(Reason.SHIELD, None)


class ArmourCounts(AdjustsBlows):
    name = "armour_counts"
    about = "armour counts {figure} times"
    carriers = (Carrier.WEAPON,)
    needs = Need.DAMAGING
    limits, neutral = (0, 5), 1

    def adjust_attack(self, blow: BlowDraft) -> None:
        blow.armour *= self.figure


class TargetedPercent(AdjustsBlows):
    name = "targeted_percent"
    about = "targeted attacks do {figure}% damage"
    carriers = Carrier.WEAPON, Carrier.TYPE
    needs = Need.DAMAGING
    limits, neutral = (0, 300), 100

    def adjust_attack(self, blow: BlowDraft) -> None:
        if blow.part:
            blow.damage_percent = blow.damage_percent * self.figure // 100


class IgnoresPercent(AdjustsBlows):
    name = "ignores_percent"
    about = "ignores {figure}% of defence"
    carriers = Carrier.WEAPON, Carrier.TYPE
    needs = Need.DAMAGING
    limits = 0, 100

    def adjust_attack(self, blow: BlowDraft) -> None:
        blow.ignored_percent = min(100, blow.ignored_percent + self.figure)


class FavourPercent(AdjustsBlows):
    name = "favour_percent"
    about = "damage wins {figure}% of the usual favour"
    carriers = Carrier.WEAPON, Carrier.TYPE
    needs = Need.DAMAGING
    limits, neutral = (0, 300), 100

    def adjust_attack(self, blow: BlowDraft) -> None:
        blow.favour_percent = blow.favour_percent * self.figure // 100
