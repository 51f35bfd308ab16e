"""The foes and rewards in `assets/gauntlet.toml`."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from game.rules.arena.content import Content
from game.rules.arena.fighter import Attributes
from game.rules.arena.gear import Weapon
from game.rules.arena.terms import Temperament
from game.rules.arena.trait import Carrier, carried_by
from game.rules.gauntlet.rewards import SURGEON, Reward
from game.rules.gauntlet.road import Gauntlet, Rank
from game.rules.gauntlet.run import Arena, Foe
from game.storage.builds import BUILD_KEYS, equipped, read_build
from game.storage.person import COLOURS
from game.storage.places import shipped
from game.storage.reading import read_toml
from game.storage.replays.vetting import LONGEST_NAME
from game.storage.tiled.layout import read_layout, shipped_maps
from game.storage.toml_table import Table
from game.storage.traits import read_traits

LONGEST_LINE = 90
_ATTRIBUTES = BUILD_KEYS[:4]
_FOE_KEYS = "name", "epithet", "line", "type", "temperament", "colour", "health", "attributes", *BUILD_KEYS
_REWARD_KEYS = (
    "name",
    "about",
    "picture",
    "health",
    "favour",
    "armour",
    "weapon",
    "damage",
    "to_hit",
    *_ATTRIBUTES,
)


def load_gauntlet(content: Content) -> Gauntlet:
    whole = read_toml(path := shipped("assets") / "gauntlet.toml")

    def entries(tables: list[dict[str, Any]], keys: tuple[str, ...]) -> Iterator[Table]:
        for table in tables:
            entry = Table(path, table["name"], table)
            entry.allow((*keys, *carried_by(Carrier.TYPE)))
            yield entry

    ranks = (
        Rank(
            tuple(
                _foe(it, rank["level"], rank["health"], content) for it in entries(rank["foes"], _FOE_KEYS)
            ),
            tuple(_arena(it, content) for it in rank["arenas"]),
        )
        for rank in whole["ranks"]
    )
    surgeon, *rewards = (
        _reward(it, kind, content)
        for kind, tables in {SURGEON: [whole[SURGEON]], **whole["rewards"]}.items()
        for it in entries(tables, _REWARD_KEYS)
    )
    return Gauntlet(tuple(ranks), surgeon, tuple(rewards), whole["rest"], content.unarmed)


def _arena(name: str, content: Content) -> Arena:
    layout = read_layout(shipped_maps()[name])
    west, east = layout.spawns
    return Arena(name, layout.title, layout.grid, (west[0], east[0]), layout.sand(content))


def _foe(entry: Table, level: str, health: int, content: Content) -> Foe:
    kind = content.types[entry.word("type", content.types) or ""]
    man = equipped(entry, content, read_build(entry, kind.build, content), entry.place, 2, type=kind.name)
    health = entry.number("health", 1, 99) or health
    man = replace(
        man,
        health=health,
        full_health=health,
        colour=entry.word("colour", COLOURS) or "",
        traits=read_traits(entry, Carrier.TYPE, man.traits),
        temperament=Temperament(entry.word("temperament", list(Temperament)) or Temperament.PLAIN),
    )
    return Foe(man, entry.line("epithet", LONGEST_LINE), entry.line("line", LONGEST_LINE), level)


def _reward(entry: Table, kind: str, content: Content) -> Reward:
    def figure(key: str) -> int:
        return entry.number(key, -20, 20) or 0

    weapons = {name: it for name, it in content.items.items() if isinstance(it, Weapon) and it.hands == 1}
    if weapon := weapons.get(entry.word("weapon", weapons) or ""):
        low, high = (it + figure("damage") for it in weapon.damage)
        to_hit = weapon.to_hit + figure("to_hit")
        weapon = replace(
            weapon, name=entry.place.lower(), look=weapon.name, damage=(low, high), to_hit=to_hit
        )
    return Reward(
        kind,
        entry.place,
        entry.line("about", LONGEST_NAME),
        entry.line("picture", LONGEST_NAME),
        Attributes(*map(figure, _ATTRIBUTES)),
        figure("health"),
        figure("favour"),
        content.armour.get(entry.word("armour", content.armour) or ""),
        weapon,
        read_traits(entry, Carrier.TYPE),
    )
