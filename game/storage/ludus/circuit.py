"""The shipped content of a career."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.rules.arena.content import Content
from game.rules.arena.gear import Weapon
from game.rules.ludus.circuit import (
    BoutKind,
    Circuit,
    Difficulty,
    Epithet,
    Festival,
    Founder,
    Good,
    Ground,
    SchoolRules,
)
from game.storage.places import shipped
from game.storage.reading import convert, read_toml
from game.storage.tiled.layout import find_map, read_layout

FIND = "one-handed "
"""How the name of a market's find begins."""


class _School(Struct, forbid_unknown_fields=True):
    customs: SchoolRules
    goods: dict[str, Good]
    difficulties: dict[str, Difficulty]
    founders: tuple[Founder, ...]
    epithets: tuple[Epithet, ...]


class _Road(Struct, forbid_unknown_fields=True):
    kinds: dict[str, BoutKind]
    festivals: tuple[Festival, ...]


class _Names(Struct, forbid_unknown_fields=True):
    names: tuple[str, ...]


def arena_path(name: str) -> Path:
    return find_map(name, shipped("maps"))


def read_ground(name: str) -> Ground:
    layout = read_layout(arena_path(name))
    return Ground(layout.title, layout.grid, layout.spawns)


def finds(content: Content, goods: Mapping[str, Good]) -> dict[str, Weapon]:
    return {
        name: replace(weapon, hands=1)
        for name, good in goods.items()
        if isinstance(weapon := content.items.get(good.one_handed), Weapon)
    }


def load_circuit(content: Content) -> Circuit:
    folder = shipped("assets") / "ludus"
    school = convert(path := folder / "school.toml", "school", read_toml(path), _School)
    road = convert(path := folder / "road.toml", "road", read_toml(path), _Road)
    names = convert(path := folder / "names.toml", "names", read_toml(path), _Names).names
    arenas = {it.arena for it in road.kinds.values() if it.arena}.union(*(it.arenas for it in road.festivals))
    return Circuit(
        replace(content, items={**content.items, **finds(content, school.goods)}),
        school.customs,
        school.goods,
        road.kinds,
        road.festivals,
        school.difficulties,
        school.epithets,
        school.founders,
        names,
        {name: read_ground(name) for name in sorted(arenas)},
    )
