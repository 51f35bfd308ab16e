"""What a man takes from one bout into his next."""

from msgspec.structs import replace

from game.rules.arena.equipment import hand_for
from game.rules.arena.fighter import BELT_PLACES, Fighter
from game.rules.arena.gear import Weapon
from game.rules.arena.terms import LEGS, Harm

_CURABLE = Harm.WOUNDED, Harm.GRAVE, Harm.BROKEN


def carried_over(fresh: Fighter, spent: Fighter, mends: int = 0, eases: int = 0) -> Fighter:
    """`fresh`, who is unhurt and has all his kit, with the health and wounds that `spent` ended on.

    He regains `mends` health, and each wound is `eases` degrees lighter. What is severed stays so.
    """
    wounds = tuple(
        (part, harm if harm is Harm.SEVERED else _CURABLE[_CURABLE.index(harm) - eases])
        for part, harm in spent.wounds
        if harm is Harm.SEVERED or _CURABLE.index(harm) >= eases
    )
    man = replace(fresh, health=min(fresh.full_health, max(1, spent.health + mends)), wounds=wounds)
    man = replace(man, prone=any(map(man.lost, LEGS)))
    return man if man.stats.usable_hands == 2 else _rearmed(man)


def can_fight(man: Fighter) -> bool:
    """He can stand, and has a hand to fight with."""
    return not any(map(man.lost, LEGS)) and man.stats.usable_hands > 0


def _rearmed(man: Fighter) -> Fighter:
    """With an arm lost, he holds the first weapon that he can, and hangs the others on his belt."""
    kit = [it for it in (man.main, man.off, *man.belt) if isinstance(it, Weapon)]
    man = replace(man, main=None, off=None)
    kit = [it for it in kit if it.hands <= man.stats.usable_hands]
    if kit:
        man = replace(man, **{hand_for(man, kit[0]).value: kit.pop(0)})
    return replace(man, belt=tuple(kit[:BELT_PLACES]))
