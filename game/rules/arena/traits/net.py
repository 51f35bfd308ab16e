"""The quality that makes a weapon a net."""

from game.rules.arena.action import Acts, Scene
from game.rules.arena.blow import AdjustsBlows, BlowDraft
from game.rules.arena.events import NetFell, Struck
from game.rules.arena.fighter import Fighter
from game.rules.arena.gear import AdjustsHandling, Handling, Weapon
from game.rules.arena.terms import Hand, Purpose, Reason, Refusal, Style
from game.rules.arena.trait import Carrier, Need


class Entangles(AdjustsHandling, AdjustsBlows, Acts):
    name = "entangles"
    about = "ignores shields, and pins a man until he untangles himself"
    carriers = (Carrier.WEAPON,)
    needs = Need.THROWN

    def adjust_handling(self, handling: Handling) -> None:
        handling.purpose = Purpose.NET
        handling.styles = Style.BASIC, Style.AGGRESSIVE, Style.RESTRAINED
        handling.hand = Hand.OFF

    def refuse_target(self, foe: Fighter) -> Refusal | None:
        return Refusal.NEEDLESS if foe.net else None

    def adjust_attack(self, blow: BlowDraft) -> None:
        blow.modifiers.pop(Reason.SHIELD, None)

    def on_attack(self, scene: Scene, struck: Struck, weapon: Weapon) -> None:
        scene.tell(NetFell(struck.blow.target, weapon, caught=struck.hit))
