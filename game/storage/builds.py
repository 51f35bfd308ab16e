"""A fighter's attributes and kit, as a bout file or a type gives them."""

from game.grid.terrain import Tile
from game.rules.arena.content import LEAST_ATTRIBUTE, MOST_ATTRIBUTE, Build, Content, KitError
from game.rules.arena.fighter import BELT_PLACES, Attributes, Fighter
from game.rules.arena.terms import Refusal
from game.storage.toml_table import Table

ATTRIBUTE_KEYS = "str", "dex", "per", "con"
BUILD_KEYS = *ATTRIBUTE_KEYS, "hands", "belt", "armour"
_KIT_FAULTS = {
    Refusal.HANDS_FULL: 'he has no hand left for the {}. Take something out of "hands".',
    Refusal.BELT_FULL: f'his belt has {BELT_PLACES} places, and none left for the {{}}. Shorten "belt".',
    Refusal.TOO_BIG: 'the {} is too big for his belt. Move it from "belt" to "hands".',
    Refusal.NEEDLESS: '"armour" has the {} twice. Take one out.',
}


def read_build(entry: Table, usual: Build, content: Content) -> Build:
    """`usual` fills in whatever the entry leaves out."""
    span = LEAST_ATTRIBUTE, MOST_ATTRIBUTE
    listed = entry.numbers("attributes", Attributes(), *span) or usual.attributes
    attributes = (
        entry.number(key, *span) or value for key, value in zip(ATTRIBUTE_KEYS, listed, strict=True)
    )
    hands, belt = entry.words("hands", content.items), entry.words("belt", content.items)
    armour = entry.words("armour", content.armour)
    return Build(
        Attributes(*attributes),
        usual.hands if hands is None else hands,
        usual.belt if belt is None else belt,
        usual.armour if armour is None else armour,
    )


def equipped(
    entry: Table,
    content: Content,
    build: Build,
    name: str = "",
    side: int = 1,
    at: Tile = (0, 0),
    type: str = "",
) -> Fighter:
    """A kit that he cannot carry is the entry's fault."""
    try:
        return content.equip(name, side, at, type, build)
    except KitError as error:
        raise entry.fault(_KIT_FAULTS[error.refusal].format(error.item)) from error
