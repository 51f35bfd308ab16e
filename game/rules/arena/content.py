"""The gear and fighter types on offer, and making a fighter out of them."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from game.grid.terrain import Tile
from game.rules.arena.equipment import cannot_take, hand_for
from game.rules.arena.fighter import BELT_PLACES, Attributes, Fighter
from game.rules.arena.gear import Armour, Item, Shield, Weapon
from game.rules.arena.terms import Refusal
from game.rules.arena.trait import Traits
from game.rules.arena.wound_table import WoundTable

ATTRIBUTE_POINTS = 12
LEAST_ATTRIBUTE, MOST_ATTRIBUTE = 1, 5
LARGEST_SIDE = 4


class Build(Struct, frozen=True):
    """A fighter on paper: his attributes, and his kit by name."""

    attributes: Attributes = Attributes()
    hands: tuple[str, ...] = ()
    belt: tuple[str, ...] = ()
    armour: tuple[str, ...] = ()


class FighterType(Struct, frozen=True):
    name: str
    about: str
    build: Build
    look: str = ""
    """The shipped type that a player's own is dressed as."""
    traits: Traits = ()


class KitError(ValueError):
    """A man cannot carry this."""

    def __init__(self, refusal: Refusal, item: str) -> None:
        super().__init__(refusal, item)
        self.refusal = refusal
        self.item = item


class Content(Struct, frozen=True):
    unarmed: Weapon
    items: Mapping[str, Item]
    armour: Mapping[str, Armour]
    types: Mapping[str, FighterType]
    wound_table: WoundTable

    def with_type(self, man: Fighter) -> Fighter:
        """With the wound table, and with the look and traits of his type if it is known."""
        man, kind = replace(man, wound_table=self.wound_table), self.types.get(man.type)
        return replace(man, look=kind.look, traits=kind.traits) if kind else man

    def equip(self, name: str, side: int, at: Tile, type: str, build: Build) -> Fighter:
        """Every name in the build must be known."""
        for piece in build.armour:
            if build.armour.count(piece) > 1:
                raise KitError(Refusal.NEEDLESS, piece)
        belt = tuple(self.items[item] for item in build.belt)
        if len(belt) > BELT_PLACES:
            raise KitError(Refusal.BELT_FULL, belt[BELT_PLACES].name)
        for item in belt:
            if isinstance(item, Shield):
                raise KitError(Refusal.TOO_BIG, item.name)
        worn = tuple(self.armour[piece] for piece in build.armour)
        man = self.with_type(Fighter(name, side, at, build.attributes, type, belt=belt, worn=worn))
        # A shield has first claim on the off hand.
        for item in sorted((self.items[held] for held in build.hands), key=lambda it: isinstance(it, Weapon)):
            if refusal := cannot_take(man, item):
                raise KitError(refusal, item.name)
            man = replace(man, **{hand_for(man, item).value: item})
        return man
