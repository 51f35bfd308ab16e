"""The best way for one man to spend some AP on one foe, from the tables of their blows."""

from collections.abc import Iterator

from msgspec import Struct

from game.ai.arena.features.tables import Combo, Profile, Tables
from game.ai.arena.geometry import Angle, Behind, Geometry
from game.grid.movement import CHARGE_METRES
from game.rules.arena.attacks import Push
from game.rules.arena.equipment import Draw, Notch
from game.rules.arena.footwork import Disengage
from game.rules.arena.gear import Weapon
from game.rules.arena.terms import Guard

USUAL_RANGE = 5
FALL, NET = 2, 3
"""What it is worth to floor a man and to net him, in damage."""
_ONE_PUSH = 2 * Push.cost - 1
"""AP that buy no second push, which would find him somewhere else."""

Way = tuple[Combo, int]
"""Some blows, and the AP that he has for them."""


class Threat(Struct, frozen=True, gc=False):
    damage: float = 0.0
    """Less what he must take to do it."""
    ways: tuple[Way, ...] = ()
    spare_ap: int = 0
    steps: int = 0
    charge: float = 0.0
    """The chance that a charge would hit, if he has room for one."""
    flanking: float = 0.0
    """What he gains by going round, and below by the ground near the foe."""
    slamming: float = 0.0
    riposte: float = 0.0
    """What a blow from the front would cost him."""

    def kills(self, health: int) -> float:
        best = 0.0
        for combo, ap in self.ways:
            if health <= combo.fastest * ap:
                best = max(best, combo.kills(ap, health))
        return best


class Opening(Struct, frozen=True, gc=False):
    """All about two men's places that bears on what the first can do."""

    ground: Geometry
    behind_foe: Behind
    flank_steps: int
    safe_flank_steps: int
    angle: Angle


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
            yield _Melee(tables, man, ready, foe, weapon, opening).threat()
    for missile in man.missiles[:1]:
        steps = max(0, ground.metres - missile.range) + 2 * (not ground.seen)
        if not man.man.grappling and not (steps and man.rooted):
            combo, left = _volley(tables, man, ap - steps, shots, foe, missile, ground)
            if left > missile.ap:
                yield Threat(combo.damage[left], ((combo, left),), left % combo.basic.ap, steps)


def _volley(
    tables: Tables, man: Profile, ap: int, shots: int, foe: Profile, missile: Weapon, ground: Geometry
) -> Way:
    combo = tables.combo(man, foe, missile, max(USUAL_RANGE, min(ground.metres, missile.range)), ground.cover)
    return combo, min(ap + Notch.cost * man.is_loaded(missile), shots * (combo.basic.ap + 1))


class _Melee:
    """With one weapon: from the front, by way of the ground, or round a flank."""

    def __init__(
        self, tables: Tables, man: Profile, ready: int, foe: Profile, weapon: Weapon, opening: Opening
    ) -> None:
        self._tables, self._pair, self._ready, self._opening = tables, (man, foe, weapon), ready, opening
        self._steps = opening.ground.steps_to(weapon.reach)
        self._combo, self._ap = tables.combo(man, foe, weapon), ready - self._steps
        self._ways: list[Way] = []
        self._charge = self._riposte = 0.0

    def threat(self) -> Threat:
        front = slamming = flanking = self._front()
        if not self._pair[0].rooted:
            slamming, flanking = max((front, *self._slams())), max((front, *self._flanks()))
        best, spare = max(slamming, flanking), self._ap % self._combo.basic.ap
        gains = flanking - front, slamming - front
        return Threat(best, tuple(self._ways), spare, self._steps, self._charge, *gains, self._riposte)

    def _front(self) -> float:
        (man, foe, weapon), combo, ap = self._pair, self._combo, self._ap
        damage = combo.damage[ap]
        if ap >= weapon.ap:
            self._ways.append((combo, ap))
            if foe.man.guard is Guard.PARRY and foe.threat >= weapon.reach:
                answer = self._tables.combo(foe.recovered, man, foe.recovered.in_hand[0]).basic.mean
                self._riposte = (1 - combo.basic.hit) * answer
            elif foe.man.guard is Guard.GIVE_GROUND and not self._opening.behind_foe.driven:
                damage = max(combo.basic.mean, combo.damage[max(0, ap - foe.man.stats.retreat)])
        if self._steps >= CHARGE_METRES and not man.man.lame:
            run = self._tables.charge(*self._pair)
            for charged in self._worth(run, ap + CHARGE_METRES):
                damage, self._charge = max(damage, charged), run.basic.hit
        return max(damage - self._riposte, damage / 2)

    def _slams(self) -> Iterator[float]:
        tables, (man, foe, _), ready = self._tables, self._pair, self._ready
        ground, behind, angle = self._opening.ground, self._opening.behind_foe, self._opening.angle
        if behind.driven and not self._steps:
            drive = tables.drive(*self._pair, behind.driven, False)
            yield from (it - self._riposte for it in self._worth(drive, ready, FALL))
        if behind.pushed and ground.metres == 1 and ready >= Push.cost:
            rest = self._combo.damage[ready - Push.cost] / 2
            yield from (
                it + rest for it in self._worth(tables.shove(man, foe, behind.pushed), Push.cost, FALL)
            )
        if angle.steps:
            ap, provokes = ready - angle.steps, ground.metres <= foe.threat or foe.threat > 1
            if angle.driven:
                yield from self._worth(
                    tables.drive(*self._pair, angle.driven, angle.flank), ap, FALL, provokes
                )
            yield from self._worth(tables.shove(man, foe, angle.pushed), min(ap, _ONE_PUSH), FALL, provokes)

    def _flanks(self) -> Iterator[float]:
        weapon, opening = self._pair[2], self._opening
        if (ap := self._ready - opening.flank_steps) >= weapon.ap:
            flank = self._tables.flank(*self._pair)
            yield from self._worth(flank, ap, provokes=True)
            if (safely := self._ready - opening.safe_flank_steps) >= weapon.ap:
                yield flank.damage[safely]

    def _worth(self, combo: Combo, ap: int, fall: int = 0, provokes: bool = False) -> Iterator[float]:
        """Nothing, if he cannot pay. If getting there provokes, both with a disengage and without."""
        if ap < combo.basic.ap:
            return
        self._ways.append((combo, ap))
        (man, foe, _), extra = self._pair, fall * combo.basic.hit
        answer = self._tables.free_attack(foe.recovered, man) if provokes and foe.threat else 0.0
        yield combo.damage[ap] + extra - answer
        if answer and (left := ap - Disengage.cost) >= combo.basic.ap:
            slip = self._tables.slip(man.steady, foe.steady)
            stays = self._combo.damage[max(0, self._ap - Disengage.cost)] - self._riposte
            yield slip * (combo.damage[left] + extra) + (1 - slip) * max(stays, combo.damage[left] - answer)


def threat_in_place(
    tables: Tables,
    man: Profile,
    ap: int,
    shots: int,
    foe: Profile,
    ground: Geometry,
    back: Behind,
    flank: bool,
) -> Threat:
    """With no further step but a charge's."""
    weapon, metres = man.in_hand[0], ground.metres
    ways: list[tuple[Combo, int, float]] = []
    if metres <= weapon.reach:
        ways.append(((tables.flank if flank else tables.combo)(man, foe, weapon), ap, 0))
        if back.driven:
            ways.append((tables.drive(man, foe, weapon, back.driven, flank), ap, FALL / 2))
    elif 0 < metres - CHARGE_METRES <= weapon.reach and not man.man.lame:
        ways.append((tables.charge(man, foe, weapon), ap, 0))
    if metres == 1 and back.pushed:
        ways.append((tables.shove(man, foe, back.pushed), min(ap, _ONE_PUSH), FALL / 2))
    for missile in man.missiles[:1]:
        if metres <= missile.range:
            ways.append(
                (*_volley(tables, man, ap, shots, foe, missile, ground), NET * (not missile.damaging))
            )
    best = Threat()
    for combo, left, extra in ways if ground.seen else ():
        if left >= combo.basic.ap and combo.damage[left] + extra > best.damage:
            best = Threat(combo.damage[left] + extra, spare_ap=left % combo.basic.ap)
    return best
