"""What a man may take after a win, and what it makes of him."""

from msgspec import Struct
from msgspec.structs import replace

from game.rules.arena.content import LEAST_ATTRIBUTE
from game.rules.arena.fighter import BELT_PLACES, Attributes, Fighter
from game.rules.arena.gear import Armour, Weapon
from game.rules.arena.trait import TRAITS, Traits, stored

SURGEON = "surgeon"
"""The kind of reward that heals."""


class Reward(Struct, frozen=True, omit_defaults=True):
    """Its figures are added to his own."""

    kind: str
    name: str
    about: str
    picture: str
    """The id of the action whose icon it has, if it is no piece of kit."""
    attributes: Attributes = Attributes(0, 0, 0, 0)
    health: int = 0
    favour: int = 0
    armour: Armour | None = None
    weapon: Weapon | None = None
    traits: Traits = ()


def rewarded(man: Fighter, reward: Reward) -> Fighter:
    """`man` is unhurt."""
    sums = map(sum, zip(man.attributes, reward.attributes, strict=True))
    traits, health = dict(man.traits), man.full_health + reward.health
    for name, figure in reward.traits:
        traits[name] = traits.get(name, TRAITS[name].neutral) + figure - TRAITS[name].neutral
    man = replace(
        man,
        attributes=Attributes(*(max(LEAST_ATTRIBUTE, it) for it in sums)),
        health=health,
        full_health=health,
        favour=man.favour + reward.favour,
        traits=stored(traits),
    )
    if piece := reward.armour:
        worn = {it.name: it for it in man.worn}
        had = worn.get(piece.name)
        worn[piece.name] = replace(had, value=had.value + piece.value) if had else piece
        man = replace(man, worn=tuple(worn.values()))
    if reward.weapon:
        belt = (man.main, *man.belt) if isinstance(man.main, Weapon) else man.belt
        man = replace(man, main=reward.weapon, belt=belt[:BELT_PLACES])
    return man
