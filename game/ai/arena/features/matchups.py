"""The features of one man against one foe."""

from collections.abc import Iterator
from functools import cache, partial
from math import log
from typing import NamedTuple

from game.ai.arena.features.men import Stance
from game.ai.arena.features.names import USUAL_DAMAGE, LongRun, Position, Row
from game.ai.arena.features.tables import Combo, Profile, Tables
from game.ai.arena.geometry import Geometry, geometry
from game.grid.movement import CHARGE_METRES
from game.grid.terrain import Grid, Tile, distance
from game.rules.arena.bout import Lying
from game.rules.arena.equipment import Draw, Notch
from game.rules.arena.gear import Weapon
from game.rules.arena.terms import Part, Style
from game.rules.arena.turns import TURN_AP, allowance
from game.rules.arena.wounds import GRAVE_DAMAGE

LEAST_DAMAGE = 1.0
"""Damage a turn that anyone finds, by charging, aiming or pushing."""
USUAL_RANGE = 5
FAR = 20


class Threat(NamedTuple):
    """A way to spend his next turn on this foe."""

    damage: float = 0.0
    combo: Combo | None = None
    ap: int = 0
    steps: int = 0
    charge: float = 0.0
    """The chance that a charge would hit, if he has room for one."""

    def kills(self, health: int) -> float:
        return self.combo.kills(self.ap, health) if self.combo else 0.0


class Matchup(NamedTuple):
    row: Row
    geometry: Geometry
    power: float
    """Damage a turn in the long run, by any means."""
    threat: Threat
    free_attack: float
    """What it does on average, if the foe would provoke one."""


class Matchups:
    def __init__(self, grid: Grid, tables: Tables) -> None:
        self._tables = tables
        self._geometry = cache(partial(geometry, grid))
        self._long_run = cache(self._read_long_run)
        self.read = cache(self._read)
        self.salvage = cache(self._salvage)

    def _read(self, man: Stance, foe: Profile, there: Tile) -> Matchup:
        tables, profile, ground = self._tables, man.profile.recovered, self._geometry(there, man.at)
        weapon = profile.in_hand[0]
        steps = ground.steps_to(weapon.reach)
        free_attack = outreached = 0.0
        if not ground.steps_to(man.profile.threat):
            free_attack = tables.combo(profile, foe, weapon).basic.mean + 0.01
        if steps and foe.threat > weapon.reach:
            outreached = tables.combo(foe.recovered, man.profile, foe.in_hand[0]).basic.mean
        threat = max(self._threats(man, foe, ground), key=lambda it: it.damage, default=Threat())
        position = Position(
            approach=min(steps, FAR) / TURN_AP,
            trek=0.0 if threat.damage else max(0, min(steps, 3 * FAR) - TURN_AP) / TURN_AP,
            in_reach=not steps,
            outreached=2 * outreached / USUAL_DAMAGE,
            hazard_behind=ground.hazard_behind,
            wall_behind=ground.wall_behind,
            in_cover=ground.cover,
        )
        long_run, _ = self._long_run(man.profile.steady, foe.steady)
        _, backlash = self._long_run(foe.steady, man.profile.steady)
        shooting = min(1.0, man.shots / 6) * max(0.0, long_run.shooting - long_run.power)
        power = USUAL_DAMAGE * (long_run.power + shooting) + 2 * long_run.wrestling + backlash + LEAST_DAMAGE
        return Matchup(long_run + position, ground, power, threat, free_attack)

    def _threats(self, man: Stance, foe: Profile, ground: Geometry) -> Iterator[Threat]:
        tables, profile = self._tables, man.profile.recovered
        for weapon in profile.in_hand if profile.man.weapons else (*profile.in_hand, *profile.on_belt):
            steps = ground.steps_to(weapon.reach)
            ap = man.ap - steps - Draw.cost * (weapon not in profile.in_hand)
            if ap < 0 or (steps and profile.rooted):
                continue
            combo = tables.combo(profile, foe, weapon)
            damage, charge = combo.damage[ap], 0.0
            if steps >= CHARGE_METRES and not profile.man.lame:
                run = tables.strike(profile, foe, weapon, Style.CHARGE, None)
                if (spare := ap + CHARGE_METRES - run.ap) >= 0:
                    damage, charge = max(damage, run.mean + combo.damage[spare]), run.hit
                    ap = spare + weapon.ap
            yield Threat(damage, combo, ap, steps, charge)
        for missile in profile.missiles[:1]:
            steps = max(0, ground.metres - missile.range) + 2 * (not ground.seen)
            ap = man.ap - steps + Notch.cost * profile.is_loaded(missile)
            if ap > missile.ap and not profile.man.grappling and not (steps and profile.rooted):
                metres = max(USUAL_RANGE, min(ground.metres, missile.range))
                combo = tables.combo(profile, foe, missile, metres, ground.cover)
                ap = min(ap, man.shots * (combo.basic.ap + 1))
                yield Threat(combo.damage[ap], combo, ap, steps)

    def _read_long_run(self, man: Profile, foe: Profile) -> tuple[LongRun, float]:
        """Also the health that his own blows cost him in a turn."""
        tables, ap = self._tables, allowance(man.man)
        swung = {it: tables.combo(man, foe, it) for it in (*man.in_hand, *man.on_belt)}
        shot = {it: tables.combo(man, foe, it, USUAL_RANGE) for it in man.missiles}
        best = max(swung, key=lambda it: swung[it].damage[ap])
        power, accuracy = swung[best].damage[ap], swung[best].basic.hit
        aimer = next((it for it in shot if it.bow and shot[it].damage[ap] > power), best)
        aimed = tables.strike(man, foe, aimer, Style.TARGETED, Part.WEAPON_ARM)
        chink = tables.strike(man, foe, aimer, Style.TARGETED, Part.CHINK) if foe.man.chink else None
        aims = max(1, ap // aimed.ap)
        grip = man.man.strength / (man.man.strength + foe.man.strength)
        long_run = LongRun(
            power=power / USUAL_DAMAGE,
            log_power=_log_power(power),
            unready=(power - max(swung[it].damage[ap] for it in man.in_hand)) / USUAL_DAMAGE,
            accuracy=accuracy,
            blows=ap // best.ap / 4,
            shooting=max((it.damage[ap] for it in shot.values()), default=0.0) / USUAL_DAMAGE,
            snaring=max((shot[it].basic.hit for it in shot if not it.damaging), default=0.0),
            aimed_power=2 * aims * aimed.mean / USUAL_DAMAGE,
            wounding=aims * aimed.at_least(1),
            maiming=2 * aims * aimed.at_least(GRAVE_DAMAGE),
            can_expose=any(it.handling.exposes for it in swung) and foe.man.armour > 0 and not chink,
            chink_wounding=aims * chink.at_least(1) if chink else 0.0,
            wrestling=2 * grip * accuracy * (len(man.man.free_hands) == 2),
            pushing=tables.push(man.unhurt, foe.unhurt) / 2,
        )
        return long_run, tables.backlash(man.unhurt, foe.unhurt, best) * (ap // best.ap)

    def _salvage(self, man: Profile, foe: Profile, at: Tile, sand: tuple[Lying, ...]) -> float:
        best = 0.0
        for lying in sand:
            if isinstance(item := lying.item, Weapon) and item.arrows != 0 and man.can_use(item):
                used_once = item.missile and not item.bow
                power = self._tables.combo(man, foe, item).damage[TURN_AP] / (1 + used_once)
                gain = _log_power(power) - self._long_run(man, foe)[0].log_power
                best = max(best, gain / (1 + max(0, distance(at, lying.at) - 1) / 4))
        return best


def _log_power(damage: float) -> float:
    return log((damage + LEAST_DAMAGE) / (USUAL_DAMAGE / 2))
