"""What a man could do to a foe with his next turn: a rough figure, from plain blows and distance alone."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.arena.kit import changes
from game.ai.arena.pairing import FOE, MAN, Pairing, crippled, form, shots
from game.ai.arena.worth import mean_damage, ready_ap, winding
from game.grid.movement import CHARGE_METRES
from game.rules.arena.blow import STYLES, weigh
from game.rules.arena.fighter import Fighter
from game.rules.arena.gear import Weapon
from game.rules.arena.grapple import Grapple
from game.rules.arena.strikes import swung_weapon
from game.rules.arena.terms import Style
from game.rules.arena.turns import TURN_AP

STING = 0.6
"""What the chance of a wound adds to a hit."""
NETTING = 4.0
HOLD = 1.5
"""For each point of STR, when a grapple's attack hits."""
SPARE_AP = 0.15
"""The part of a blow that each AP left over is worth, spent on a better style."""
CHARGE_LANDS = 0.5
"""A guess at how often a charge hits, and so winds its man."""
STEPS_TO_SEE = 3
"""A guess at the walk that brings a hidden man into sight."""
_CHARGE_SAVES = CHARGE_METRES - STYLES[Style.CHARGE].ap


class Menace(NamedTuple):
    worth: float
    metres: int
    """How far apart it leaves them."""


class _Means(NamedTuple):
    """One way of attacking."""

    weapon: Weapon
    ap: int
    """Of his turn, once he is up and has it ready."""
    cost: int
    uses: int
    each: float


@lru_cache(maxsize=32768)
def menace(pairing: Pairing, walk: int, seen: bool = True) -> Menace:
    """`walk` is the AP that it would take him to reach the foe's own tile."""
    man, foe, metres = pairing.man, pairing.foe, pairing.metres
    mobile = not man.grappling and not crippled(man)
    best = Menace(0.0, metres)
    for weapon, ap, cost, uses, each in _means(
        pairing if _shoots(man) else replace(pairing, metres=1, cover=False)
    ):
        apart = min(metres, weapon.range or weapon.reach)
        if weapon.missile or (seen and apart == metres):
            steps = metres - apart + STEPS_TO_SEE * (not seen)
        else:
            steps = max(1, walk - apart)
        charges = steps >= CHARGE_METRES and not weapon.missile and not man.lame
        ap += _CHARGE_SAVES * charges - steps
        if ap < cost or (steps and not mobile):
            continue
        blows = min(uses, (ap + weapon.missile) // (cost + weapon.missile))
        gain = each * (blows + SPARE_AP * min(2, ap + weapon.missile - blows * (cost + weapon.missile)))
        if charges:
            gain += CHARGE_LANDS * winding(pairing)
        if apart <= foe.threat if weapon.missile else steps and apart < foe.threat:
            gain -= _riposte(foe, man, pairing.unarmed)
        best = max(best, Menace(gain, apart))
    return best


@lru_cache(maxsize=1024)
def _shoots(man: Fighter) -> bool:
    return any(isinstance(item, Weapon) and item.missile for item in (man.main, man.off, *man.belt))


@lru_cache(maxsize=8192)
def _means(pairing: Pairing) -> tuple[_Means, ...]:
    found = []
    for weapon, armed, ap in _readied(pairing.man, pairing.unarmed):
        there = replace(pairing, man=armed, metres=min(pairing.metres, weapon.range or 1))
        uses = shots(armed, weapon) if weapon.missile else TURN_AP
        found.append(_Means(weapon, ap, max(1, weapon.ap), uses, _plain_blow(there, weapon)))
        if weapon == pairing.unarmed and len(armed.free_hands) == 2 and not armed.prone:
            hold = weigh(there.bout(), MAN, FOE, weapon).chance / 100 * HOLD * armed.strength
            found.append(_Means(weapon, ap, Grapple.cost, TURN_AP, hold))
    return tuple(found)


def _plain_blow(pairing: Pairing, weapon: Weapon) -> float:
    blow = weigh(pairing.bout(), MAN, FOE, weapon)
    damage = mean_damage(blow)
    return blow.chance / 100 * (NETTING if not weapon.damaging else damage + STING * min(1, damage))


@lru_cache(maxsize=4096)
def _riposte(man: Fighter, foe: Fighter, unarmed: Weapon) -> float:
    pairing = Pairing(man, foe, unarmed)
    return _plain_blow(pairing, swung_weapon(pairing.bout(), MAN, man.threat))


@lru_cache(maxsize=1024)
def _readied(man: Fighter, unarmed: Weapon) -> tuple[tuple[Weapon, Fighter, int], ...]:
    """Each weapon that he could have ready once he is up, himself with it, and the AP that he has left."""
    risen = replace(man, prone=crippled(man), net=None, dazed=0)
    bout = Pairing(risen, risen, unarmed).bout()
    ready: dict[str, tuple[Weapon, Fighter, int]] = {}
    for then in (bout, *(change.then for change in changes(bout))):
        for weapon in then.actor.weapons or [unarmed]:
            if then.actor.notched or not weapon.bow:
                ap = ready_ap(man) - TURN_AP + then.turn.ap
                ready.setdefault(weapon.name, (weapon, form(then.actor), ap))
    return tuple(ready.values())
