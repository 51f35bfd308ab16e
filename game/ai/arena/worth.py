"""What harm to a man is worth, counted in points of health.

A man is worth his health, and something more for being in the fight at all. A wound leaves only a share
of that: the share by which it shifts the race between the damage he deals and the damage he takes.
The odds come from the rules. Only the judgement is made here.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.arena.pairing import FOE, MAN, PLENTY, Pairing, crippled, form, shots
from game.rules.arena.action import Scene
from game.rules.arena.blow import Blow, Force, land, weigh
from game.rules.arena.bout import Bout
from game.rules.arena.equipment import PickUp
from game.rules.arena.fighter import HEALTH, Fighter
from game.rules.arena.footwork import Stand, Untangle
from game.rules.arena.gear import Weapon
from game.rules.arena.strikes import WINDED_AP
from game.rules.arena.terms import Cause, Hand, Harm, Part, Purpose, Reason, Style
from game.rules.arena.traits.qualities import Severs
from game.rules.arena.turns import TURN_AP, allowance
from game.rules.arena.wounds import GRAVE_DAMAGE, hurt, severity
from game.rules.dice import ScriptedDice, outcomes

PRESENCE = 6.0
"""What a man on his last point of health is worth beyond that point."""
SCRAPS, LEAN_SCRAPS = 1.5, 0.7
"""Damage a turn that anyone is credited with, so that a race is never against nothing.

One who works out each wound needs less of a margin.
"""
WRESTLING = 1.2
"""Damage a turn, for each point of STR, of a man with both hands free who never misses his grab."""
IN_A_HOLD = (0.65, 0.5, 0.25)
"""The share left of a held man, by the chokes that he has had."""
MOST_SHARE = 2.0
ANY_WOUND, ANY_MAIMING = 1.0, 0.6
"""Rules of thumb: the health that a wound is worth, and the share that a grave one leaves."""


class Effect(NamedTuple):
    """One way that an action can leave its target."""

    chance: float
    damage: int
    share: float = 1.0
    delay: float = 0.0
    """The damage that he will not deal while he gets over it."""


def stake(health: int, share: float = 1.0) -> float:
    return share * (health + PRESENCE) if health > 0 else 0.0


def worth(effects: Iterable[Effect], health: int) -> float:
    """The expected loss to a man with this much health."""
    whole = stake(health)
    return sum(
        chance * (whole - stake(health - damage, share) + delay * (damage < health))
        for chance, damage, share, delay in effects
    )


def blow_effects(pairing: Pairing, blow: Blow, weapon: Weapon, snatch: bool = False) -> tuple[Effect, ...]:
    """Given a hit. With `snatch`, the foe never gets back what he drops."""
    assert blow.force
    lasting = Pairing(_rested(pairing.man), pairing.foe, pairing.unarmed) if pairing.anatomy else None
    return _effects(lasting, blow.force, blow.part, blow.wound_chance, weapon.has(Severs), snatch)


@lru_cache(maxsize=16384)
def _effects(
    pairing: Pairing | None, force: Force, aim: Part | None, wound_chance: int, severs: bool, snatch: bool
) -> tuple[Effect, ...]:
    by_damage: dict[int, list[float]] = defaultdict(lambda: [0.0, 0.0, 0.0])
    for chance, damage, part in _hits(force, aim, wound_chance):
        share, delay = (
            _wound(pairing, part, severity(part, damage >= GRAVE_DAMAGE, severs), snatch) if part else (1, 0)
        )
        sums = by_damage[damage]
        sums[:] = sums[0] + chance, sums[1] + chance * share, sums[2] + chance * delay
    return tuple(
        Effect(chance, damage, share / chance, delay / chance)
        for damage, (chance, share, delay) in by_damage.items()
    )


def mean_damage(blow: Blow) -> float:
    """Given a hit."""
    return _mean(blow.force) if blow.force else 0.0


@lru_cache(maxsize=1024)
def _mean(force: Force) -> float:
    return sum(chance * damage for chance, damage, _ in _hits(force, None, 0))


@lru_cache(maxsize=4096)
def _hits(force: Force, aim: Part | None, wound_chance: int) -> tuple[tuple[float, int, Part | None], ...]:
    """The chance of each damage and wound, for a blow that cannot miss."""
    sure = Blow(MAN, FOE, "", Purpose.HARM, Style.BASIC, ((Reason.BASE, 100),), force, aim, wound_chance)
    landings = outcomes(lambda dice: land(sure, dice))
    return tuple((float(chance), landing.effect, landing.wounds) for landing, chance in landings)


@lru_cache(maxsize=16384)
def _wound(pairing: Pairing | None, part: Part, harm: Harm, snatch: bool) -> tuple[float, float]:
    """The share that it leaves, and the delay. With no pairing, by rule of thumb."""
    if pairing is None:
        return (1, ANY_WOUND) if harm is Harm.WOUNDED else (ANY_MAIMING, 0)
    scene = Scene(pairing.bout(), ScriptedDice())
    hurt(scene, FOE, 0, Cause.BLOW, (part, harm))
    return effect_of(pairing, replace(scene.bout, sand=()) if snatch else scene.bout)[2:]


def effect_of(pairing: Pairing, then: Bout, chance: float = 1.0) -> Effect:
    """What has become of the foe, once the pairing's own bout has moved on to `then`."""
    before, after = pairing.foe, then.fighters[FOE]
    if not after.fighting:
        return Effect(chance, HEALTH)
    # He will pick up what was knocked out of his hand, if he still can.
    dropped = tuple(lying.item for lying in then.sand if lying.item in before.weapons)
    lost_ap = ready_ap(before) - ready_ap(after) + PickUp.cost * len(dropped)
    left = form(replace(after, belt=after.belt + dropped))
    share = share_left(pairing, left) * grip(after) / grip(before)
    return Effect(chance, HEALTH - after.health, share, punch(pairing.reversed) * lost_ap / TURN_AP)


def winding(pairing: Pairing) -> float:
    """The damage that the foe will not deal, once a charge has winded him."""
    return punch(pairing.reversed) * WINDED_AP / TURN_AP


def share_left(pairing: Pairing, changed: Fighter) -> float:
    """What the foe would be worth in this other form, as a share of what he is worth now."""
    return min(MOST_SHARE, _race(replace(pairing, foe=changed)) / _race(pairing))


def _race(pairing: Pairing) -> float:
    return wear(pairing.reversed) / wear(pairing)


def wear(pairing: Pairing) -> float:
    """The health that the foe loses in a round."""
    return punch(pairing) + pairing.foe.bleeding + (LEAN_SCRAPS if pairing.anatomy else SCRAPS)


def grip(man: Fighter) -> float:
    return 1 if man.held_by is None else IN_A_HOLD[min(man.chokes, len(IN_A_HOLD) - 1)]


def ready_ap(man: Fighter) -> int:
    """The AP of his next turn, less what it costs him to get up and out of a net."""
    rising = Stand.cost * (man.prone and not crippled(man)) + Untangle.cost * (man.net is not None)
    return max(0, allowance(man) - rising)


def punch(pairing: Pairing) -> float:
    """The damage a turn that he can keep up, with the best weapon that he carries."""
    return _punch(_rested(pairing.man), _rested(pairing.foe), pairing.unarmed)


@lru_cache(maxsize=16384)
def _punch(man: Fighter, foe: Fighter, unarmed: Weapon) -> float:
    bout = Pairing(man, foe, unarmed).bout()
    hands = sum(man.usable(hand) for hand in Hand)
    best = 0.0
    if len(man.free_hands) == 2 and not man.prone:
        best = WRESTLING * man.strength * weigh(bout, MAN, FOE, unarmed).chance / 100
    for weapon in {*man.weapons, *man.belt, unarmed}:
        if isinstance(weapon, Weapon) and weapon.damaging and (weapon.hands <= hands or weapon is unarmed):
            blow = weigh(bout, MAN, FOE, weapon)
            each = blow.chance / 100 * mean_damage(blow)
            supply = min(1, shots(man, weapon) / PLENTY) if weapon.missile else 1
            blows = allowance(man) / max(1, weapon.ap + weapon.missile)
            # An arrow stays notched, so an archer's odd AP is not lost.
            best = max(best, each * supply * (blows if weapon.bow else int(blows)))
    return best


@lru_cache(maxsize=4096)
def _rested(man: Fighter) -> Fighter:
    """Without what passes in a turn or two, or has no bearing on a blow."""
    return replace(
        man,
        prone=crippled(man),
        net=None,
        holding=None,
        held_by=None,
        chokes=0,
        dazed=0,
        notched=False,
        bleeding=0,
        chink=False,
    )
