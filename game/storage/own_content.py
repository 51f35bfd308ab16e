"""The player's own gear and fighter types, laid over the shipped ones."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.rules.arena.content import Build, Content, FighterType
from game.rules.arena.gear import Armour, Item, Shield, Weapon
from game.rules.arena.trait import TRAITS, Carrier, Need, carried_by
from game.rules.arena.traits.qualities import ArmourCounts, Severs
from game.storage.builds import BUILD_KEYS, equipped, read_build
from game.storage.content import load_content
from game.storage.errors import FileError, suggestion
from game.storage.places import home
from game.storage.reading import listed, read_toml
from game.storage.toml_table import Table, quoted
from game.storage.traits import read_traits

GEAR, TYPES = "gear.toml", "types.toml"
LONGEST_NAME = 20
LONGEST_ABOUT = 90
MOST_ENTRIES = 50
MOST_DAMAGE = 30

_FIGURES = {
    "ap": (1, 8),
    "hands": (1, 2),
    "to_hit": (-50, 50),
    "reach": (1, 2),
    "range": (0, 100),
    "arrows": (1, 99),
}
_HAND_WEAPONS = "sword", "dagger", "axe", "hammer", "spear", "trident", "sica"
_LATER_WEAPONS = {"sica": "sword"}
"""Those that came after the first release, each with the one that its bearers had before."""
_LATER_TYPES = ("secutor",)
"""A player may have used these names for entries of his own, and his files may not allow for them."""
_NAME = re.compile(r"\w[\w '’-]*")


OnIdle = Callable[[FileError], None]
"""Told of a key that can have no effect. If it returns, the entry is read without that key."""


def refuse(idle: FileError) -> None:
    raise idle


def players_content(on_idle: OnIdle = refuse) -> Content:
    """The shipped content, with whatever the player's folder adds to it or changes in it."""
    files = own_files(home())
    return laid_over(load_content(), files.get(GEAR), files.get(TYPES), on_idle)


def own_files(folder: Path) -> dict[str, Path]:
    """By their names in lower case."""
    return {path.name.lower(): path for path in listed(folder, "*") if path.name.lower() in (GEAR, TYPES)}


def laid_over(shipped: Content, gear: Path | None, types: Path | None, on_idle: OnIdle = refuse) -> Content:
    content = _with_gear(shipped, gear, on_idle) if gear else shipped
    given = dict(_entries(Table.of(types, "", read_toml(types)), "type")) if types else {}
    kinds = {name: _still_carried(kind, content.items) for name, kind in content.types.items()}
    for name, entry in given.items():
        kinds[name] = _type(name, entry, kinds, content, shipped)
    if gear:
        for name in sorted(kinds.keys() - given.keys()):
            place = f"the shipped type {name} can no longer carry his kit, so give him another in {TYPES}"
            equipped(Table(gear, place, {}), content, kinds[name].build)
    return replace(content, types=kinds)


def _still_carried(kind: FighterType, items: Mapping[str, Item]) -> FighterType:
    """A shipped type, whose kit the player's gear cannot spoil in a way that he could not foresee."""

    def held(name: str) -> str:
        item = items[name]
        serves = isinstance(item, Weapon) and item.hands == 1 and not item.missile
        return name if serves else _LATER_WEAPONS.get(name, name)

    hands = tuple(map(held, kind.build.hands))
    if kind.name in _LATER_TYPES and sum(items[name].hands for name in hands) > 2:
        hands = hands[:1]
    return replace(kind, build=replace(kind.build, hands=hands))


def _entries(section: Table, noun: str) -> Iterator[tuple[str, Table]]:
    if len(section.entries) > MOST_ENTRIES:
        raise section.fault(f"it has {len(section.entries)} entries. Keep {MOST_ENTRIES} at most.")
    for key, entries in section.entries.items():
        name, place = unicodedata.normalize("NFC", key), f"{noun} {quoted(key)}"
        if len(name) > LONGEST_NAME or not _NAME.fullmatch(name):
            cure = f"Use up to {LONGEST_NAME} letters, digits, spaces and hyphens."
            raise FileError(section.path, f"{place}: it cannot have that name. {cure}")
        if not isinstance(entries, dict):
            example = f"[{section.place}.my_own]" if section.place else "[my_own]"
            problem = f"{quoted(key)} is not under the heading of any {noun}."
            raise section.fault(f"{problem} Start each with one such as {example}, in single brackets.")
        yield name, Table.of(section.path, place, entries)


def _with_gear(content: Content, path: Path, on_idle: OnIdle) -> Content:
    gear = Table.of(path, "", read_toml(path))
    gear.allow(("weapons", "shields", "armour"))
    items: dict[str, Item] = {"unarmed": content.unarmed, **content.items}
    for name, entry in _entries(gear.table("weapons"), "weapon"):
        items[name] = _weapon(name, entry, items, on_idle)
    for name, entry in _entries(gear.table("shields"), "shield"):
        items[name] = _shield(name, entry, items)
    armour = dict(content.armour)
    for name, entry in _entries(gear.table("armour"), "armour"):
        entry.allow(("value", *carried_by(Carrier.ARMOUR)))
        if name not in armour:
            raise entry.fault(f"only the shipped pieces can be changed. {suggestion(name, armour)}")
        piece, value = armour[name], entry.number("value", 0, 5)
        traits = read_traits(entry, Carrier.ARMOUR, piece.traits)
        armour[name] = Armour(name, piece.value if value is None else value, traits)
    unarmed = items.pop("unarmed")
    assert isinstance(unarmed, Weapon)
    return replace(content, unarmed=unarmed, items=items, armour=armour)


def _model(name: str, entry: Table, items: Mapping[str, Item], kind: type[Item]) -> Any:
    """What the entry starts from: the item that it is `like`, or else the one of its own name."""
    namesake = items.get(name)
    whole = "ap" in entry.entries and ("damage" in entry.entries or "entangles" in entry.entries)
    if name in _LATER_WEAPONS and (whole or kind is Shield):
        namesake = None
    if namesake and not isinstance(namesake, kind):
        if isinstance(namesake, Shield):
            raise entry.fault("a shield has that name already. Choose another.")
        raise entry.fault("a weapon has that name already. Choose another.")
    like = entry.word("like", [it for it in items if isinstance(items[it], kind)])
    return items[like] if like else namesake


def _weapon(name: str, entry: Table, items: Mapping[str, Item], on_idle: OnIdle) -> Weapon:
    entry.allow(("like", "look", "damage", *_FIGURES, *carried_by(Carrier.WEAPON)))
    model: Weapon | None = _model(name, entry, items, Weapon)
    given: dict[str, Any] = {
        "damage": entry.numbers("damage", (4, 7), 0, MOST_DAMAGE),
        **{key: entry.number(key, *span) for key, span in _FIGURES.items()},
        "traits": read_traits(entry, Carrier.WEAPON, model.traits if model else ()),
    }
    changes = {key: value for key, value in given.items() if value is not None}
    weapon = replace(model or Weapon(name, 1), name=name, **changes)
    if model is None and (given["ap"] is None or (weapon.damaging and not given["damage"])):
        raise entry.fault('a new weapon needs "ap" and "damage", or a model such as like = "sword".')
    if problem := next(_contradictions(weapon), None):
        raise entry.fault(problem)
    for idle in _idle_keys(entry, weapon):
        on_idle(entry.fault(idle))
    if not weapon.damaging:
        kept = tuple(it for it in weapon.traits if TRAITS[it[0]].needs is not Need.DAMAGING)
        weapon = replace(weapon, damage=(0, 0), traits=kept)
    if name == "unarmed":
        return weapon
    looks = _looks(weapon)
    look = entry.word("look", looks) or (model.shape if model and model.shape in looks else looks[0])
    return replace(weapon, look="" if look == name else look)


def _needing(weapon: Weapon, need: Need) -> list[str]:
    return [trait.name for trait in weapon.handling.traits if trait.needs is need]


def _contradictions(weapon: Weapon) -> Iterator[str]:
    if weapon.damage[0] > weapon.damage[1]:
        yield '"damage" runs backwards. Put the least first.'
    if weapon.bow and not weapon.missile:
        yield 'it has "arrows" but no "range". Add one, such as range = 20.'
    if weapon.bow and weapon.hands == 1:
        yield 'whatever shoots "arrows" takes both hands. Add hands = 2.'
    if weapon.bow or not weapon.missile:
        for key in _needing(weapon, Need.THROWN):
            yield f'with "{key}" it must be thrown. Give it a "range" and no "arrows".'
    if weapon.missile:
        if weapon.reach > 1:
            yield 'with a "range" it is never swung. Set reach = 1.'
        for key in _needing(weapon, Need.SWUNG):
            off = TRAITS[key].neutral if TRAITS[key].limits else "false"
            yield f'with a "range" it is never swung. Set {key} = {off}.'
    if weapon.name == "unarmed" and (weapon.missile or weapon.reach > 1 or weapon.hands > 1):
        yield 'fists have no "range", "reach" or "hands". Take those out.'


def _idle_keys(entry: Table, weapon: Weapon) -> Iterator[str]:
    """Only those that the entry gives itself: what it takes from its model is no slip of the player's."""
    if not weapon.damaging:
        for key in (*["damage"] * any(weapon.damage), *_needing(weapon, Need.DAMAGING)):
            if key in entry.entries:
                yield f'a net does no damage, so "{key}" has no effect. Take it out.'
    if weapon.name == "unarmed" and "look" in entry.entries:
        yield 'fists are always drawn as fists, so "look" has no effect. Take it out.'


def _looks(weapon: Weapon) -> list[str]:
    """The shipped weapons whose moves would suit it, the likeliest first."""
    if weapon.bow or not weapon.damaging:
        return ["bow" if weapon.bow else "net"]
    if weapon.missile:
        return ["throwing axe", "javelin"] if weapon.has(Severs) else ["javelin", "throwing axe"]
    if weapon.reach > 1:
        return ["spear", "trident"]
    turned = dict(weapon.traits).get(ArmourCounts.name, 1) > 1
    likely = {"hammer": weapon.hands > 1, "dagger": weapon.handling.close, "axe": turned}
    return sorted(_HAND_WEAPONS, key=lambda look: not likely.get(look))


def _shield(name: str, entry: Table, items: Mapping[str, Item]) -> Shield:
    entry.allow(("like", "look", "block", *carried_by(Carrier.SHIELD)))
    model: Shield | None = _model(name, entry, items, Shield)
    if (block := entry.number("block", 0, 50)) is None:
        if model is None:
            raise entry.fault('a new shield needs "block", or a model such as like = "parma".')
        block = model.block
    usual = model.shape if model else "scutum" if block >= 15 else "parma"
    look = entry.word("look", ("parma", "scutum")) or usual
    traits = read_traits(entry, Carrier.SHIELD, model.traits if model else ())
    return Shield(name, block, "" if look == name else look, traits)


def _type(
    name: str, entry: Table, kinds: Mapping[str, FighterType], content: Content, shipped: Content
) -> FighterType:
    entry.allow(("like", "look", "about", "attributes", *BUILD_KEYS, *carried_by(Carrier.TYPE)))
    afresh = name in _LATER_TYPES and "hands" in entry.entries
    model = kinds.get(entry.word("like", kinds) or ("" if afresh else name))
    build = read_build(entry, model.build if model else Build(), content)
    equipped(entry, content, build)
    look = entry.word("look", shipped.types) or (model.look or model.name if model else name)
    about = model.about if model and model.name == name else "A type of your own."
    about = entry.line("about", LONGEST_ABOUT) or about
    traits = read_traits(entry, Carrier.TYPE, model.traits if model else ())
    return FighterType(name, about, build, "" if look == name else look, traits)
