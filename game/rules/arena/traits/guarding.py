"""What a guard does until its man's next turn, and the stagger that breaks it."""

from game.grid.facing import Arc, bearing
from game.grid.push import slide
from game.grid.reach import within_reach
from game.grid.terrain import Terrain, distance
from game.rules.arena.action import Acts, Scene
from game.rules.arena.blow import AdjustsBlows, BlowDraft
from game.rules.arena.events import GaveGround, Guarded, Struck
from game.rules.arena.fighter import RETREAT, AdjustsStats, Condition, Fighter, Stats
from game.rules.arena.strikes import strike, swung_weapon
from game.rules.arena.terms import Guard, Purpose


class Parrying(Condition, AdjustsBlows, Acts):
    name, label, welcome = "parrying", "Parrying", True
    penalty = 15
    effect = f"foes −{penalty}, riposte"
    about = (
        f"blows from the front get −{penalty}, and he answers the first that misses with a riposte. "
        "It does not stop a net"
    )
    reason, why = "parry", "He is parrying. Go round him, or stagger him."

    @staticmethod
    def level(man: Fighter) -> int:
        return man.guard is Guard.PARRY

    def adjust_defence(self, blow: BlowDraft) -> None:
        if blow.arc is Arc.FRONT and blow.purpose is not Purpose.NET:
            blow.modifiers[self.reason] = -self.penalty

    def on_attacked(self, scene: Scene, struck: Struck) -> None:
        blow = struck.blow
        if struck.hit or self.reason not in dict(blow.modifiers):
            return
        at, there = scene[blow.target].at, scene[blow.attacker].at
        if there in within_reach(scene.bout.grid, at, scene[blow.target].threat):
            scene.tell(Guarded(blow.target, None))
            weapon = swung_weapon(scene.bout, blow.target, distance(at, there))
            strike(scene, blow.target, blow.attacker, weapon, purpose=Purpose.RIPOSTE)


class GivingGround(Condition, Acts):
    name, label, welcome = "giving ground", "Giving ground", True
    effect = "steps back from a blow"
    about = (
        "after the first blow from the front, at 2 m or less, he goes straight back to safe ground: "
        f"up to {RETREAT} m, unless his type says otherwise"
    )

    @staticmethod
    def level(man: Fighter) -> int:
        return man.guard is Guard.GIVE_GROUND

    def on_attacked(self, scene: Scene, struck: Struck) -> None:
        bout, who = scene.bout, struck.blow.target
        man, there = scene[who], scene[struck.blow.attacker].at
        if distance(man.at, there) > 2 or (struck.hit and struck.blow.purpose is Purpose.GRAPPLE):
            return
        path = slide(bout.grid, man.at, bearing(there, man.at), man.stats.retreat, bout.blocked()).path
        while path and (bout.grid[path[-1]] is Terrain.HAZARD or path[-1] in bout.marked):
            path = path[:-1]
        scene.tell(GaveGround(who, path) if path else Guarded(who, None))


class Taunting(Condition, AdjustsBlows):
    name = reason = "taunting"
    label = "Taunting"
    bonus = 10
    effect = f"foes +{bonus}"
    about = f"blows get +{bonus} against him while he plays to the crowd"
    why = "He is playing to the crowd."

    @staticmethod
    def level(man: Fighter) -> int:
        return man.guard is Guard.TAUNT

    def adjust_defence(self, blow: BlowDraft) -> None:
        blow.modifiers[self.reason] = self.bonus


class OffBalance(Condition, AdjustsStats):
    name, label = "staggered", "Staggered"
    effect = "no guard or free attack"
    about = "until his next turn he has no guard and makes no free attack"
    inflicted = ("Staggers you", "Staggers him", "Staggers {name}")

    @staticmethod
    def level(man: Fighter) -> int:
        return man.staggered

    def adjust_stats(self, stats: Stats) -> None:
        stats.threat = 0
