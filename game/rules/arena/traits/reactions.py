"""What a man does out of turn."""

from game.grid.terrain import distance
from game.rules.arena.action import Acts, Scene
from game.rules.arena.blow import AdjustsBlows, BlowDraft
from game.rules.arena.events import Halted
from game.rules.arena.fighter import Condition, Fighter
from game.rules.arena.strikes import strike, swung_weapon
from game.rules.arena.terms import Purpose


class FreeAttack(Condition, AdjustsBlows, Acts):
    """Every man has it for as long as he is fighting."""

    name = "free attack"
    bonus = 2
    about = (
        "a step or a shot from a threatened tile gives that opponent one basic attack a turn, "
        f"with +{bonus} damage. "
        "If it wounds, the mover goes no further"
    )

    @staticmethod
    def level(man: Fighter) -> int:
        return man.fighting

    def adjust_attack(self, blow: BlowDraft) -> None:
        if blow.purpose is Purpose.FREE:
            blow.bonus += self.bonus

    def on_provoked(self, scene: Scene, who: int) -> None:
        weapon = swung_weapon(scene.bout, who, distance(scene[who].at, scene.bout.actor.at))
        landing = strike(scene, who, scene.me, weapon, purpose=Purpose.FREE)
        if landing.wounds and scene.bout.actor.fighting and not scene.bout.turn.halted:
            scene.tell(Halted(scene.me))
