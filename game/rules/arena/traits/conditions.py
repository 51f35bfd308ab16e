"""States that a man falls into and gets out of. Where two forbid one thing, the later gives the reason."""

from collections.abc import Iterable

from game.rules.arena.action import Action, Acts, Scene
from game.rules.arena.blow import AdjustsBlows, BlowDraft
from game.rules.arena.bout import Bout
from game.rules.arena.events import Struggled
from game.rules.arena.fighter import AdjustsStats, Condition, Fighter, Stats
from game.rules.arena.footwork import Stand, Untangle
from game.rules.arena.grapple import LAST_CHOKE, BreakBone, Choke, Gouge, LetGo, Throw
from game.rules.arena.terms import LEGS, LIMBS, Cause, Hand, Refusal
from game.rules.arena.wounds import hurt, release


class Helpless(Condition, AdjustsStats, AdjustsBlows):
    name = reason = "helpless"
    bonus = 20
    about = f"he threatens nothing, melee blows get +{bonus} against him, and his shield does not count"
    why = "A prone, netted or held man is easy to hit in melee."

    @staticmethod
    def level(man: Fighter) -> int:
        return man.helpless

    def adjust_stats(self, stats: Stats) -> None:
        stats.shield = stats.threat = 0

    def adjust_defence(self, blow: BlowDraft) -> None:
        if not blow.weapon.missile:
            blow.modifiers[self.reason] = self.bonus


class Prone(Condition, AdjustsStats, AdjustsBlows, Acts):
    name, label = "prone", "Prone"
    penalty = 20
    effect = f"−{penalty} to hit, foes +{Helpless.bonus}, no move"
    about = f"he cannot move, and attacks at −{penalty}; {Helpless.about}"
    reason, why = "from the ground", "It is hard to strike while prone."
    inflicted = ("Floors you", "Floors him", "Floors {name}")
    remedy = Stand()

    @staticmethod
    def level(man: Fighter) -> int:
        return man.prone

    def adjust_stats(self, stats: Stats) -> None:
        stats.off_feet = stats.rooted = Refusal.PRONE

    def adjust_attack(self, blow: BlowDraft) -> None:
        blow.modifiers[self.reason] = -self.penalty

    def offer(self, bout: Bout) -> Iterable[Action]:
        return (self.remedy,)


class Crippled(Condition, AdjustsStats):
    name = "crippled"
    about = "he cannot get up, and is not lashed for it"

    @staticmethod
    def level(man: Fighter) -> int:
        return any(map(man.lost, LEGS))

    def adjust_stats(self, stats: Stats) -> None:
        stats.can_be_lashed = False


class Holding(Condition, AdjustsStats, Acts):
    name, label, welcome = "holding", "Holding", True
    effect = "no move"
    about = "he can punch, work the hold or let go. The hold ends if he falls or loses an arm"

    @staticmethod
    def level(man: Fighter) -> int:
        return man.holding is not None

    def adjust_stats(self, stats: Stats) -> None:
        stats.in_grapple = stats.off_feet = stats.rooted = Refusal.HOLDING
        stats.threat = 0

    def offer(self, bout: Bout) -> Iterable[Action]:
        return *map(BreakBone, LIMBS), Choke(), Gouge(), *Throw.choices(bout), LetGo()


class Held(Condition, AdjustsStats, Acts):
    name, label = "held", "Held"
    effect = f"foes +{Helpless.bonus}, no move"
    about = (
        "he can only use a dagger or his fists, or change kit. "
        "Each turn starts with STR against STR to break free"
    )

    @staticmethod
    def level(man: Fighter) -> int:
        return man.held_by is not None

    def adjust_stats(self, stats: Stats) -> None:
        stats.in_grapple = stats.off_feet = stats.rooted = Refusal.HELD

    def on_turn_start(self, scene: Scene) -> None:
        man = scene.bout.actor
        assert man.held_by is not None
        roll = scene.dice.opposed(man.strength, scene[man.held_by].strength)
        scene.tell(Struggled(man.held_by, scene.me, roll))
        if roll.passed:
            release(scene, scene.me)


class Choked(Condition, AdjustsStats):
    name, label = "choked", "Choked {figure}"
    effect = f"STR −{{figure}}, down at {LAST_CHOKE}"
    about = f"each choke takes 1 STR while the hold lasts, and {LAST_CHOKE} put him down"

    @staticmethod
    def level(man: Fighter) -> int:
        return man.chokes

    def adjust_stats(self, stats: Stats) -> None:
        stats.strength -= self.figure


class Netted(Condition, AdjustsStats, AdjustsBlows, Acts):
    name = reason = "netted"
    label = "Netted"
    penalty = 20
    effect = f"−{penalty} to hit, foes +{Helpless.bonus}, no move"
    about = f"he cannot move, and attacks at −{penalty}; {Helpless.about}"
    why = "It is hard to strike from inside a net."
    inflicted = ("Pins you in the net", "Pins him, until he cuts free", "Pins {name} in the net")
    remedy = Untangle()

    @staticmethod
    def level(man: Fighter) -> int:
        return man.net is not None

    def adjust_stats(self, stats: Stats) -> None:
        stats.rooted = Refusal.NETTED
        stats.can_be_lashed = False

    def adjust_attack(self, blow: BlowDraft) -> None:
        blow.modifiers[self.reason] = -self.penalty

    def offer(self, bout: Bout) -> Iterable[Action]:
        return (self.remedy,)


class OtherHand(Condition, AdjustsBlows):
    name = reason = "other hand"
    penalty = 20
    about = f"−{penalty} to hit with the other hand"
    why = "He has lost the use of his weapon arm."

    @staticmethod
    def level(man: Fighter) -> int:
        return not man.usable(Hand.MAIN)

    def adjust_attack(self, blow: BlowDraft) -> None:
        blow.modifiers[self.reason] = -self.penalty


class Bleeding(Condition, Acts):
    name, label = "bleeding", "Bleeding {figure}"
    effect = "−{figure} health a turn"
    about = "he loses this much health at the end of each of his turns"

    @staticmethod
    def level(man: Fighter) -> int:
        return man.bleeding

    def on_turn_end(self, scene: Scene) -> None:
        hurt(scene, scene.me, self.figure, Cause.BLEEDING)


class Rallied(Condition):
    name, label, welcome = "rallied", "Rallied", True
    effect = "shrugs off wounds"
    about = "he has had his second wind, and his wounds bring no lasting penalty. A lost limb stays lost"

    @staticmethod
    def level(man: Fighter) -> int:
        return man.rallied


class Handicap(Condition, AdjustsBlows):
    name = reason = "handicap"
    label, welcome = "Handicap", True
    effect = "+{figure} to hit, foes −{figure}"
    about = "his blows are this much likelier to land, and his foes’ this much less"
    why = "The help that a player was given, to even the bout."

    @staticmethod
    def level(man: Fighter) -> int:
        return man.handicap

    def adjust_defence(self, blow: BlowDraft) -> None:
        blow.modifiers[self.reason] = -self.figure

    def adjust_attack(self, blow: BlowDraft) -> None:
        # The target's has been counted, if he has one too.
        if points := blow.modifiers.pop(self.reason, 0) + self.figure:
            blow.modifiers[self.reason] = points
