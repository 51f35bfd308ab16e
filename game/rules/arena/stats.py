"""What a man can do now, once his gear, his wounds and his conditions have each adjusted it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from game.rules.arena.gear import Armour, Shield
from game.rules.arena.terms import Hand, Harm, Part, Refusal
from game.rules.arena.trait import Condition, Trait, conditions_of, created

if TYPE_CHECKING:
    from game.rules.arena.fighter import Fighter


@dataclass(slots=True)
class Stats:
    """Shared by all men in the same state, so only `Trait.adjust_stats` may change it."""

    conditions: tuple[Condition, ...]
    own_traits: tuple[Trait, ...]
    """Those that act on his blows whatever the weapon: all but his weapons' own."""
    traits: tuple[Trait, ...]

    strength: int
    dexterity: int
    perception: int
    armour: int
    shield: int
    threat: int
    usable_hands: int
    free_hands: tuple[Hand, ...]
    open_parts: tuple[Part, ...]
    """Those that can be aimed at."""
    ap_lost: int = 0
    """From every turn."""
    slipping: int = 0
    """Added to his DEX when he disengages."""
    retreat: int = 1
    """The metres by which he gives ground."""
    looses_freely: bool = False
    lame: bool = False
    can_be_lashed: bool = True
    in_grapple: Refusal | None = None
    """Why he cannot use any but a close weapon."""
    off_feet: Refusal | None = None
    """Why he cannot push, grapple or disengage."""
    rooted: Refusal | None = None
    """Why he cannot take a step."""


@lru_cache(maxsize=8192)
def stats_of(man: Fighter) -> Stats:
    shields = [item for item in (man.main, man.off) if isinstance(item, Shield)]
    protection: list[Shield | Armour] = [*shields, *man.worn]
    conditions = conditions_of(man)
    own = (
        *conditions,
        *man.wound_table.lasting(man.wounds),
        *created(man.traits),
        *(trait for it in dict.fromkeys(protection) for trait in created(it.traits, it.name)),
    )
    # Two of a kind in his hands act as one.
    of_weapons = (trait for weapon in dict.fromkeys(man.weapons) for trait in weapon.handling.traits)
    reach = max((weapon.reach for weapon in man.weapons if not weapon.missile), default=1)
    two_handed = man.main is not None and man.main.hands == 2
    stats = Stats(
        conditions,
        own,
        (*own, *of_weapons),
        *man.attributes[:3],
        armour=sum(piece.value for piece in man.worn),
        shield=max((shield.block for shield in shields), default=0),
        threat=reach if man.fighting else 0,
        usable_hands=sum(map(man.usable, Hand)),
        free_hands=() if two_handed else tuple(it for it in Hand if man.usable(it) and not man.held(it)),
        open_parts=tuple(part for part in Part if _open(man, part)),
    )
    for trait in stats.traits:
        trait.adjust_stats(stats)
    stats.strength = max(1, stats.strength)
    stats.dexterity = max(1, stats.dexterity)
    stats.perception = max(1, stats.perception)
    return stats


def _open(man: Fighter, part: Part) -> bool:
    if part is Part.CHINK:
        return man.chink
    return man.usable(Hand.MAIN) if part is Part.HAND else man.harm(part) is not Harm.SEVERED
