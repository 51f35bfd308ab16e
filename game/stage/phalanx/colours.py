"""Each army's colours, and the kit that shows on each man."""

from game.engine.theme import BLOOD, BLUE, NAVY, RED, Colour
from game.figures.hoplite.dyeing import Hoplite
from game.rules.phalanx.battle import Battle, Contingent, Man

_INKS = {"red": RED, "blue": BLUE}
_GROUNDS = {"red": BLOOD, "blue": NAVY}


def dye(battle: Battle, side: int) -> str:
    """Red is for whichever side the Spartans are on."""
    spartan = max((it.side for it in battle.contingents if it.city == "sparta"), default=2)
    return "red" if side == spartan else "blue"


def ink(battle: Battle, side: int) -> Colour:
    return _INKS[dye(battle, side)]


def ground(battle: Battle, side: int) -> Colour:
    return _GROUNDS[dye(battle, side)]


def hoplite(man: Man, contingent: Contingent, colour: str) -> Hoplite:
    kit = man.kit
    return Hoplite(contingent.city, colour, kit.helmet.word, kit.cuirass.word, man.weapon.word, man.hurt)
