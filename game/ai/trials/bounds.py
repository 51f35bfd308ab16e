"""The fewest AP with which a man could still decide a trial. Too low a figure only slows the search."""

from functools import lru_cache

from game.grid.movement import CHARGE_METRES
from game.grid.terrain import Tile, distance
from game.rules.arena.appeals import CallForWeapon, missing_weapons
from game.rules.arena.attacks import Push
from game.rules.arena.blow import STYLES
from game.rules.arena.bout import Bout
from game.rules.arena.equipment import Draw, Notch, PickUp
from game.rules.arena.gear import Weapon
from game.rules.arena.goal import Trial
from game.rules.arena.grapple import FromHold
from game.rules.arena.terms import Style

_CHARGE_AP = STYLES[Style.CHARGE].ap
_Arms = tuple[tuple[Weapon, int], ...]


def ap_needed(trial: Trial, bout: Bout, at: Tile) -> int:
    """For the actor, were he on that tile: to meet the goal if he is of side 1, or else to thwart it."""
    goal, men = trial.goal, bout.fighters
    if trial.turns_left(bout) > 1:
        return 0
    arms = _arms(bout)
    # A charge, and the step that follows a man driven back, must not outrun walking.
    if any(weapon.ap + _CHARGE_AP <= CHARGE_METRES for weapon, _ in arms):
        return 0

    def to_touch(who: int) -> int:
        return 0 if men[who].at in bout.marked else _to_touch(arms, distance(at, men[who].at))

    if bout.actor.side == 2:
        return min(map(to_touch, goal.standing + goal.unhurt)) if goal.only_to_last else 0
    needs = list(map(to_touch, trial.untouched(bout)))
    if goal.reach and bout.turn.fighter == trial.start.turn.fighter:
        needs.append(min(distance(at, tile) for tile in goal.reach))
    return max(needs, default=0)


def _arms(bout: Bout) -> _Arms:
    """Every weapon that the actor might come to use this turn, with the least AP to have it ready."""
    man, crowded = bout.actor, len(bout.fighters) > 2
    found = [(it, 0) for it in (man.main, man.off, bout.unarmed)]
    found += [(it, Draw.cost) for it in man.belt]
    found += [(it.item, PickUp.cost) for it in bout.sand]
    # With a third man there, he may first win favour from him, or knock a weapon from his hand.
    if crowded or man.favour >= CallForWeapon.price:
        found += [(it, CallForWeapon.cost) for it in missing_weapons(bout, bout.turn.fighter)]
    if crowded:
        foes = (bout.fighters[who] for who in bout.foes(bout.turn.fighter))
        found += [(it, PickUp.cost) for foe in foes for it in (foe.main, foe.off, foe.net)]
    notch = Notch.cost * (not man.notched)
    return tuple([(it, ap + notch * it.bow) for it, ap in found if isinstance(it, Weapon)])


@lru_cache(maxsize=1024)
def _to_touch(arms: _Arms, metres: int) -> int:
    least = metres - 1 + min(Push.cost, FromHold.cost)
    for weapon, to_ready in arms:
        walk = max(0, metres - (weapon.range or weapon.reach))
        if walk >= CHARGE_METRES and not weapon.missile:
            walk -= CHARGE_METRES - _CHARGE_AP
        least = min(least, to_ready + walk + weapon.ap)
    return least
