"""Each army's colours, each contingent's blazon, and the kit that shows on each man.

Dress a man with `hoplite`, which knows archers and generals. Draw a contingent's shield with
`badge(blazon(battle, contingent), dye(battle, side))`, and never from its city, which the enemy may share.
"""

from functools import lru_cache

from game.engine.theme import BLOOD, BLUE, NAVY, RED, Colour
from game.figures.hoplite.blazons import BLAZONS, borrowed
from game.figures.hoplite.dyeing import Hoplite
from game.rules.phalanx.battle import Battle, Contingent, Man
from game.rules.phalanx.terms import Troops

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


def blazon(battle: Battle, contingent: Contingent) -> str:
    """The city whose blazon it bears. No enemy bears the same."""
    # The red side chooses first, so that a lambda is never seen on the blue.
    first = 1 if dye(battle, 1) == "red" else 2
    cities = tuple((it.side != first, it.city) for it in battle.contingents)
    return _blazons(cities)[contingent.side != first, contingent.city]


@lru_cache(maxsize=16)
def _blazons(cities: tuple[tuple[bool, str], ...]) -> dict[tuple[bool, str], str]:
    """Each city comes with whether its side chooses second."""
    borne: dict[tuple[bool, str], str] = {}
    for second, city in sorted(set(cities)):
        taken = borne.values()
        own = city in BLAZONS and city not in taken
        borne[second, city] = city if own else borrowed(city, {*taken, *(it for _, it in cities)})
    return borne


def hoplite(battle: Battle, contingent: Contingent, man: Man) -> Hoplite:
    return Hoplite(
        blazon(battle, contingent),
        dye(battle, contingent.side),
        man.kit.helmet.word,
        man.kit.cuirass.word,
        man.weapon.word,
        man.hurt,
        archer=contingent.troops is Troops.ARCHERS,
        general=man.id in battle.generals,
    )
