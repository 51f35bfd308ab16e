"""The features of one man against one foe."""

from functools import cache, partial
from math import log

from msgspec import Struct
from msgspec.structs import astuple

from game.ai.arena.features.men import Stance
from game.ai.arena.features.names import USUAL_DAMAGE, LongRun, Position, Row
from game.ai.arena.features.tables import Profile, Tables
from game.ai.arena.features.threats import USUAL_RANGE, Opening, Threat, best_threat, threat_in_place
from game.ai.arena.geometry import (
    Geometry,
    behind,
    best_angle,
    danger_about,
    dangerous_angles,
    geometry,
    steps_to_flank,
)
from game.grid.facing import Arc, Direction, arc
from game.grid.terrain import Grid, Tile, distance
from game.rules.arena.bout import Lying
from game.rules.arena.gear import Weapon
from game.rules.arena.terms import Part, Style
from game.rules.arena.turns import TURN_AP, allowance
from game.rules.arena.wounds import MAIMING_DAMAGE

LEAST_DAMAGE = 1.0
"""Damage a turn that anyone finds, by charging, aiming or pushing."""
FAR = 20


class Matchup(Struct, frozen=True, gc=False):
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
        self._geometry = cache(partial(geometry, grid.calm))
        self._long_run = cache(self._read_long_run)
        self._behind, self._danger = cache(behind), cache(danger_about)
        self._flank, self._angles = cache(steps_to_flank), cache(dangerous_angles)
        self._threat = cache(partial(best_threat, tables))
        self._in_place = cache(partial(threat_in_place, tables))
        self.read = cache(self._read)
        self.salvage = cache(self._salvage)

    def threat(
        self,
        grid: Grid,
        marked: tuple[Tile, ...],
        man: Stance,
        foe: Profile,
        there: Tile,
        facing: Direction | None,
    ) -> tuple[Threat, Opening]:
        profile = man.profile.recovered
        flank = self._flank(grid, man.at, there, facing, profile.in_hand[0].reach, foe.threat)
        ground, back = self._geometry(there, man.at), self._behind(grid, marked, man.at, there)
        opening = Opening(ground, back, *flank, best_angle(self._angles(grid, there, facing), man.at))
        return self._threat(profile, man.ap, man.shots, foe, opening), opening

    def threat_in_place(self, grid: Grid, marked: tuple[Tile, ...], man: Stance, foe: Stance) -> Threat:
        ground, back = self._geometry(foe.at, man.at), self._behind(grid, marked, man.at, foe.at)
        flank = arc(foe.at, foe.facing, man.at) is not Arc.FRONT
        return self._in_place(man.profile.recovered, man.ap, man.shots, foe.profile, ground, back, flank)

    def _read(
        self,
        grid: Grid,
        marked: tuple[Tile, ...],
        man: Stance,
        foe: Profile,
        there: Tile,
        facing: Direction | None,
    ) -> Matchup:
        tables, profile = self._tables, man.profile.recovered
        threat, opening = self.threat(grid, marked, man, foe, there, facing)
        ground, back, weapon = opening.ground, self._behind(grid, marked, there, man.at), profile.in_hand[0]
        steps = ground.steps_to(weapon.reach)
        free_attack = outreached = 0.0
        if not ground.steps_to(man.profile.threat):
            free_attack = tables.free_attack(profile, foe) + 0.01
        if steps and foe.threat > weapon.reach:
            outreached = tables.free_attack(foe.recovered, man.profile)
        position = Position(
            approach=min(steps, FAR) / TURN_AP,
            trek=0.0 if threat.damage else max(0, min(steps, 3 * FAR) - TURN_AP) / TURN_AP,
            in_reach=not steps,
            outreached=2 * outreached / USUAL_DAMAGE,
            hazard_behind=back.pushed / USUAL_DAMAGE,
            cornered=back.driven / USUAL_DAMAGE,
            marked_behind=back.marked,
            danger_about=2 * self._danger(grid, man.at),
            on_marked=man.at in marked,
            flanking=2 * threat.flanking / USUAL_DAMAGE,
            slamming=2 * threat.slamming / USUAL_DAMAGE,
            riposte=4 * threat.riposte / USUAL_DAMAGE,
            way_round=1 / max(1, opening.flank_steps),
            in_cover=ground.cover,
        )
        long_run, _ = self._long_run(man.profile.steady, foe.steady)
        _, backlash = self._long_run(foe.steady, man.profile.steady)
        shooting = min(1.0, man.shots / 6) * max(0.0, long_run.shooting - long_run.power)
        power = USUAL_DAMAGE * (long_run.power + shooting) + 2 * long_run.wrestling + backlash + LEAST_DAMAGE
        return Matchup(astuple(long_run) + astuple(position), ground, power, threat, free_attack)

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
            maiming=2 * aims * aimed.at_least(MAIMING_DAMAGE),
            can_expose=any(it.handling.exposes for it in swung) and foe.man.armour > 0 and not chink,
            chink_wounding=aims * chink.at_least(1) if chink else 0.0,
            wrestling=2 * grip * accuracy * (len(man.man.free_hands) == 2),
            pushing=tables.push(man.unhurt, foe.unhurt).metres / 2,
            flank_blow=tables.strike(man, foe, best, Style.BASIC, None, True).mean / USUAL_DAMAGE,
            slipping=tables.slip(man, foe),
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
