"""The best way for one man to spend some AP on one foe, from the tables of their blows."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.arena.features.tables import Combo, Profile, Tables
from game.ai.arena.geometry import Behind, Geometry
from game.grid.movement import CHARGE_METRES
from game.rules.arena.attacks import Push
from game.rules.arena.equipment import Draw, Notch
from game.rules.arena.footwork import Disengage
from game.rules.arena.gear import Weapon
from game.rules.arena.terms import Guard, Style

USUAL_RANGE = 5
FALL = 2
"""What a fall is worth, in damage."""


class Threat(NamedTuple):
    damage: float = 0.0
    """Less what he must take to do it."""
    combo: Combo | None = None
    ap: int = 0
    steps: int = 0
    charge: float = 0.0
    """The chance that a charge would hit, if he has room for one."""
    flanking: float = 0.0
    """How much of the damage comes of going round, and below of the ground behind the foe."""
    slamming: float = 0.0
    riposte: float = 0.0
    """What a blow from the front would cost him."""

    def kills(self, health: int) -> float:
        extra = int(self.flanking + self.slamming)
        return self.combo.kills(self.ap, max(1, health - extra)) if self.combo else 0.0


class Opening(NamedTuple):
    """All about two men's places that bears on what the first can do."""

    ground: Geometry
    behind_foe: Behind
    flank_steps: int
    safe_flank_steps: int


def best_threat(tables: Tables, man: Profile, ap: int, shots: int, foe: Profile, opening: Opening) -> Threat:
    best = Threat()
    for threat in _threats(tables, man, ap, shots, foe, opening):
        if threat.damage > best.damage:
            best = threat
    return best


def _threats(
    tables: Tables, man: Profile, ap: int, shots: int, foe: Profile, opening: Opening
) -> Iterator[Threat]:
    ground = opening.ground
    for weapon in man.in_hand if man.man.weapons else (*man.in_hand, *man.on_belt):
        ready, steps = ap - Draw.cost * (weapon not in man.in_hand), ground.steps_to(weapon.reach)
        if ready >= steps and not (steps and man.rooted):
            yield _swung(tables, man, ready, foe, weapon, opening)
    for missile in man.missiles[:1]:
        steps = max(0, ground.metres - missile.range) + 2 * (not ground.seen)
        left = ap - steps + Notch.cost * man.is_loaded(missile)
        if left > missile.ap and not man.man.grappling and not (steps and man.rooted):
            metres = max(USUAL_RANGE, min(ground.metres, missile.range))
            combo = tables.combo(man, foe, missile, metres, ground.cover)
            left = min(left, shots * (combo.basic.ap + 1))
            yield Threat(combo.damage[left], combo, left, steps)


def _swung(
    tables: Tables, man: Profile, ready: int, foe: Profile, weapon: Weapon, opening: Opening
) -> Threat:
    steps, behind = opening.ground.steps_to(weapon.reach), opening.behind_foe
    combo, onward = tables.combo(man, foe, weapon), tables.combo(man, foe.unguarded, weapon).damage
    answer = tables.combo(foe.recovered, man, foe.recovered.in_hand[0]).basic.mean if foe.threat else 0.0
    ap = ready - steps
    damage, charge, riposte = combo.damage[ap], 0.0, 0.0
    if foe.man.guard is Guard.PARRY and foe.threat >= weapon.reach and ap >= weapon.ap:
        riposte = (1 - combo.basic.hit) * answer
    elif foe.man.guard is Guard.GIVE_GROUND and not behind.driven and ap >= weapon.ap:
        damage = max(combo.basic.mean, combo.damage[max(0, ap - foe.man.stats.retreat)])
    if steps >= CHARGE_METRES and not man.man.lame:
        run = tables.strike(man, foe, weapon, Style.CHARGE, None)
        if (spare := ap + CHARGE_METRES - run.ap) >= 0:
            damage, charge, ap = max(damage, run.mean + onward[spare]), run.hit, spare + weapon.ap
    best = front = max(damage - riposte, damage / 2)
    if man.rooted:
        return Threat(front, combo, ap, steps, charge, riposte=riposte)

    if behind.driven and not steps and ap > weapon.ap:
        bold = tables.strike(man, foe, weapon, Style.AGGRESSIVE, None)
        best = max(best, bold.mean + bold.hit * (behind.driven + FALL) + onward[ap - bold.ap] - riposte)
    if behind.pushed and (spare := ready - opening.ground.steps_to(1) - Push.cost) >= 0:
        kick = tables.push(man.unhurt, foe.unhurt).chance
        best = max(best, kick * (behind.pushed + FALL) + onward[spare])
    slamming = best - front

    if (spare := ready - opening.flank_steps - weapon.ap) >= 0:
        first = tables.strike(man, foe, weapon, Style.BASIC, None, True).mean
        best = max(best, first + onward[spare] - answer)
        if (safely := ready - opening.safe_flank_steps - weapon.ap) >= 0:
            best = max(best, first + onward[safely])
        elif spare >= Disengage.cost:
            slip = tables.slip(man.steady, foe.steady)
            caught = max(combo.damage[max(0, ap - Disengage.cost)] - riposte, first - answer)
            best = max(best, slip * (first + onward[spare - Disengage.cost]) + (1 - slip) * caught)
    return Threat(best, combo, ap, steps, charge, best - front - slamming, slamming, riposte)
