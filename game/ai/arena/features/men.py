"""The features of one man."""

from functools import cache
from typing import NamedTuple

from msgspec.structs import astuple, replace

from game.ai.arena.features.names import Body, Condition, Row, squashed
from game.ai.arena.features.tables import Profile, Tables
from game.grid.facing import Direction
from game.grid.terrain import Tile, distance
from game.rules.arena.appeals import CallForWeapon, SecondWind, missing_weapons
from game.rules.arena.bout import Bout
from game.rules.arena.equipment import PickUp, cannot_take, hand_for
from game.rules.arena.fighter import HEALTH, Fighter
from game.rules.arena.gear import Weapon
from game.rules.arena.terms import Guard
from game.rules.arena.turns import TURN_AP, allowance


class Stance(NamedTuple):
    """All of a man that bears on what he can do next turn."""

    profile: Profile
    at: Tile
    facing: Direction | None
    ap: int
    """Once he is up and free."""
    shots: int


class Men:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._body = cache(_body)
        self.read = cache(self._read)

    def _read(self, man: Fighter, ap: int | None) -> tuple[Stance, Row]:
        """`ap` is what he has now, if it is his turn."""
        profile = self._tables.profile(man)
        ap = max(0, (allowance(man) if ap is None else ap) - profile.recovery_ap)
        shots = len(profile.missiles)
        if shots and isinstance(man.main, Weapon) and man.main.arrows:
            shots += man.main.arrows - 1
        condition = Condition(
            health=man.health / HEALTH,
            near_death=4 / (4 + max(0, man.health - man.bleeding)),
            bleeding=min(man.bleeding, 6) / 3,
            ap=ap / TURN_AP,
            exposure=man.exposure / 20,
            favour=squashed(man.favour / 50),
            shots=squashed(shots / 3),
            rallied=man.rallied,
            savings=0.0 if man.rallied else max(0.0, min(1.0, man.favour / SecondWind.price)),
        )
        return Stance(profile, man.at, man.facing, ap, shots), astuple(condition) + astuple(
            self._body(profile)
        )


def rearmed(bout: Bout, who: int) -> tuple[Fighter, int] | None:
    """With a lost weapon that he can have back without a step, and the AP that it takes."""
    man = bout.fighters[who]
    for weapon in [] if man.grappling else missing_weapons(bout, who):
        if weapon.damaging and not cannot_take(man, weapon):
            armed = {hand_for(man, weapon).value: weapon}
            if any(it.item.name == weapon.name and distance(it.at, man.at) <= 1 for it in bout.sand):
                return man.changed(armed), PickUp.cost
            if man.favour >= CallForWeapon.price:
                return man.changed({**armed, "favour": man.favour - CallForWeapon.price}), CallForWeapon.cost
    return None


def _body(profile: Profile) -> Body:
    man, steady = profile.man, profile.steady.man
    return Body(
        wounds=0.0 if man.rallied else len(man.wounds) / 3,
        lame=man.lame,
        crippled=steady.prone,
        chink=man.chink,
        prone=man.prone,
        netted=man.net is not None,
        holding=man.holding is not None,
        chokes=man.chokes / 2,
        strength=(man.strength - 3) / 2,
        agility=(man.dexterity - 3) / 2,
        perception=(man.perception - 3) / 2,
        constitution=(man.constitution - 3) / 2,
        armour=min(man.armour, 5) / 3,
        shield=steady.shield / 15,
        reach=steady.threat > 1,
        bare_hands=len(man.free_hands) == 2,
        one_armed=len(replace(man, main=None, off=None).free_hands) < 2,
        loaded=any(profile.is_loaded(weapon) for weapon in profile.missiles),
        parrying=man.guard is Guard.PARRY,
        giving_ground=man.guard is Guard.GIVE_GROUND,
        taunting=man.guard is Guard.TAUNT,
        staggered=man.staggered,
    )
