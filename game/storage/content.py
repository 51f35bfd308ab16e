"""The shipped gear, fighter types and wound table."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

from game.rules.arena.content import Build, Content, FighterType
from game.rules.arena.gear import Armour, Item, Shield, Weapon
from game.rules.arena.terms import Part
from game.rules.arena.trait import Carrier, carried_by
from game.rules.arena.wound_table import WoundRow, WoundTable
from game.storage.places import shipped
from game.storage.reading import convert, read_toml
from game.storage.toml_table import Table
from game.storage.traits import read_traits

T = TypeVar("T")


def load_content(folder: Path | None = None) -> Content:
    folder = folder or shipped("assets")
    path = folder / "gear.toml"
    gear = read_toml(path)
    weapons = dict(_gear(path, gear["weapons"], Weapon, Carrier.WEAPON))
    shields = dict(_gear(path, gear["shields"], Shield, Carrier.SHIELD))
    armour = dict(_gear(path, gear["armour"], Armour, Carrier.ARMOUR))
    unarmed = weapons.pop("unarmed")
    items: dict[str, Item] = {**weapons, **shields}
    types = {kind.name: kind for kind in _types(folder / "types.toml")}
    return Content(unarmed, items, armour, types, WoundTable(tuple(_wounds(folder / "wounds.toml"))))


def _gear(path: Path, tables: dict[str, Any], kind: type[T], carrier: Carrier) -> Iterator[tuple[str, T]]:
    for name, table in tables.items():
        figures = {key: value for key, value in table.items() if key not in carried_by(carrier)}
        traits = read_traits(Table(path, name, table), carrier)
        yield name, convert(path, name, {"name": name, "traits": traits, **figures}, kind)


def _types(path: Path) -> Iterator[FighterType]:
    for name, table in read_toml(path).items():
        entry = Table(path, name, table)
        entry.allow(("about", *Build.__struct_fields__, *carried_by(Carrier.TYPE)))
        build = convert(path, name, table, Build)
        yield FighterType(name, table["about"], build, traits=read_traits(entry, Carrier.TYPE))


def _wounds(path: Path) -> Iterator[WoundRow]:
    parts = Table(path, "", read_toml(path))
    parts.allow(list(Part))
    for part in parts.entries:
        entry = parts.table(part)
        entry.allow(("grave", *carried_by(Carrier.WOUND)))
        entry.table("grave").allow(carried_by(Carrier.WOUND))
        light = read_traits(entry, Carrier.WOUND)
        yield WoundRow(Part(part), light, read_traits(entry.table("grave"), Carrier.WOUND, light))
