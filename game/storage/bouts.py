"""Bout files: who fights, with what, and where. `positions.py` and `goals.py` read the rest of their keys."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.grid.terrain import SYMBOL_OF, TERRAIN_OF, Grid, Tile
from game.rules.arena.bout import Lying
from game.rules.arena.content import LARGEST_SIDE, Build, Content
from game.rules.arena.fighter import Fighter
from game.rules.arena.goal import Goal
from game.rules.arena.match import Setup
from game.rules.arena.terms import Fate, Temperament
from game.storage.builds import BUILD_KEYS, equipped, read_build
from game.storage.errors import FileError, NewerError, suggestion
from game.storage.goals import read_goal
from game.storage.places import shipped
from game.storage.positions import POSITION_KEYS, STATE_KEYS, in_position, sets_position, tile
from game.storage.reading import exists, read_toml, refuse_network_path
from game.storage.toml_table import Table, quoted

VERSION = 1
LONGEST_NAME = 32
LARGEST_GRID = 100
LARGEST_SEED = 2**64 - 1

_DEFAULT_BOUT, _DEFAULT_MAP = "duel", "colosseum"
_SIDES = 1, 2
_BOUT_KEYS = "seed", "first", "map", "grid", "fighter", "version", "goal", *POSITION_KEYS
_FIGHTER_KEYS = "name", "side", "type", "at", "temperament", *BUILD_KEYS, *STATE_KEYS

Spawns = tuple[tuple[Tile, ...], tuple[Tile, ...]]


class _Ground(NamedTuple):
    map: Path | None
    grid: Grid
    spawns: Spawns = (), ()
    sand: tuple[Lying, ...] = ()


class Billing(Struct, frozen=True):
    setup: Setup
    map: Path | None
    """None when the bout draws its own grid."""
    seed: int | None
    goal: Goal | None = None
    """With one, it is a trial."""


def shipped_bouts() -> dict[str, Path]:
    return {path.stem: path for path in sorted((shipped("assets") / "bouts").glob("*.toml"))}


def read_bout(name_or_path: str | None, content: Content, map: str | None = None) -> Billing:
    """`map` replaces the bout's own ground, and every fighter starts on one of its spawns."""
    path = _find(_DEFAULT_BOUT if name_or_path is None else name_or_path)
    bout = Table.of(path, "", read_toml(path))
    if (bout.number("version", 1, LARGEST_SEED) or 1) > VERSION:
        raise NewerError(
            path, f'a newer Harena wrote it: this one reads up to "version" {VERSION}. Update the game.'
        )
    bout.allow(_BOUT_KEYS)
    entries = _entries(bout)
    midway = "goal" in bout.entries or sets_position(bout, entries)
    if map is None:
        arena, grid, spawns, sand = _own_ground(bout, content)
        chosen = [tile(it, "at", it.entries["at"], grid) if "at" in it.entries else None for it in entries]
    elif midway:
        raise bout.fault("it sets a position, which cannot be moved to another map. Leave the map out.")
    else:
        men = [sum(_side(entry) == side for entry in entries) for side in _SIDES]
        arena, grid, spawns, sand = _mapped(map, Path(), content, men)
        chosen = [None] * len(entries)
    tiles = _placed(entries, chosen, spawns)
    fighters = tuple(_fighter(entry, at, content) for entry, at in zip(entries, tiles, strict=True))
    setup = Setup(grid, content.unarmed, fighters, _first(bout, fighters), sand=sand)
    if midway:
        setup = in_position(setup, bout, entries, content)
    goal = read_goal(bout, setup) if "goal" in bout.entries else None
    if goal:
        # A trial ends before any verdict, so its search is spared the dice for one.
        setup = replace(setup, fighters=tuple(replace(man, spared=True) for man in setup.fighters))
    return Billing(setup, arena, bout.number("seed", -LARGEST_SEED, LARGEST_SEED), goal)


def _find(name_or_path: str) -> Path:
    bouts, name = shipped_bouts(), name_or_path.strip().lower()
    if name in bouts:
        return bouts[name]
    path = Path(name_or_path)
    # A bare word is more likely a slip for a shipped name than a missing file.
    if name_or_path.strip() == path.stem and not exists(path):
        raise FileError(name_or_path, f"there is no such file or shipped bout. {suggestion(name, bouts)}")
    return path


def _own_ground(bout: Table, content: Content) -> _Ground:
    named, drawn = bout.text("map"), bout.text("grid")
    if drawn is None:
        refuse_network_path(bout.path, named or "")
        try:
            return _mapped(_DEFAULT_MAP if named is None else named, bout.path.parent, content)
        except FileError as error:
            raise bout.fault(f'"map": {error}') from error
    if named is not None:
        raise bout.fault('it has both "map" and "grid". Keep one of them.')
    return _Ground(None, _grid(bout, drawn))


def _mapped(name_or_path: str, base: Path, content: Content, men: list[int] | None = None) -> _Ground:
    """`men` are how many of each side must find a spawn."""
    # The Tiled loader brings pygame with it, which a drawn grid need not wait for.
    from game.storage.tiled.layout import find_map, read_layout
    from game.storage.tiled.playability import vet_spawns

    path = find_map(name_or_path, base)
    layout = read_layout(path)
    if men:
        vet_spawns(layout, men)
    return _Ground(path, layout.grid, layout.spawns, layout.sand(content))


def _grid(bout: Table, drawn: str) -> Grid:
    rows = tuple(row.strip() for row in drawn.strip().split("\n"))
    if not rows[0]:
        raise bout.fault('"grid" is empty. Draw its rows, with . for floor and # for wall.')
    if max(len(rows), len(rows[0])) > LARGEST_GRID:
        size = f"{len(rows[0])} by {len(rows)}"
        raise bout.fault(f'"grid" is {size} tiles. Make it {LARGEST_GRID} by {LARGEST_GRID} at most.')
    for number, row in enumerate(rows):
        for column, symbol in enumerate(row):
            if symbol not in TERRAIN_OF:
                legend = ", ".join(f"{known} {terrain}" for terrain, known in SYMBOL_OF.items())
                raise bout.fault(
                    f'"grid" has {quoted(symbol)} at column {column}, row {number}. Use {legend}.'
                )
        if len(row) != len(rows[0]):
            widths = f"row {number} is {len(row)} tiles long, and row 0 is {len(rows[0])}"
            raise bout.fault(f'in "grid", {widths}. Make every row as long as the others.')
    return Grid(rows)


def _entries(bout: Table) -> list[Table]:
    """One table for each fighter, with his name and side known to be good."""
    tables = bout.entries.get("fighter", [])
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise bout.fault("start each fighter with the line [[fighter]], in double brackets.")
    entries = []
    numbers: dict[str, int] = {}
    for number, table in enumerate(tables, start=1):
        entry = Table.of(bout.path, f"fighter {number}", table)
        if "name" not in entry.entries:
            entry.allow(_FIGHTER_KEYS)
        name = _name(entry)
        entry = entry._replace(place=f"fighter {number} ({name})")
        if (namesake := numbers.setdefault(name.casefold(), number)) != number:
            raise entry.fault(f'fighter {namesake} has the same "name". Change one of them.')
        for key in entry.entries.keys() & _BOUT_KEYS:
            raise entry.fault(f'"{key}" is for the whole bout. Move it above the first [[fighter]].')
        entry.allow(_FIGHTER_KEYS)
        entries.append(entry)
    sides = [_side(entry) for entry in entries]
    for side in _SIDES:
        if side not in sides:
            raise bout.fault(f"side {side} has no fighter. Add a [[fighter]] with side = {side}.")
        if sides.count(side) > LARGEST_SIDE:
            raise bout.fault(f"side {side} has {sides.count(side)} fighters. Keep {LARGEST_SIDE} at most.")
    return entries


def _name(entry: Table) -> str:
    name = unicodedata.normalize("NFC", entry.text("name") or "").strip()
    if not name:
        raise entry.fault('he has no "name". Give him one, such as name = "Verus".')
    if len(name) > LONGEST_NAME:
        raise entry.fault(f'his "name" is {len(name)} characters long. Keep it to {LONGEST_NAME}.')
    if any(unicodedata.category(letter) in ("Cc", "Cf", "Zl", "Zp") for letter in name):
        raise entry.fault('his "name" has a tab, a line break or another unseen character. Take it out.')
    return name


def _side(entry: Table) -> int:
    side = entry.number("side", *_SIDES)
    if side is None:
        raise entry.fault('he has no "side". Add side = 1 or side = 2.')
    return side


def _placed(entries: list[Table], chosen: list[Tile | None], spawns: Spawns) -> Iterator[Tile]:
    """Where each man stands: on the tile he was given, or else on his side's next free spawn."""
    free = [(it for it in side if it not in chosen) for side in spawns]
    stands: dict[Tile, Table] = {}
    for entry, at in zip(entries, chosen, strict=True):
        # A beaten man is in nobody's way.
        beaten = entry.word("fate", list(Fate)) in (Fate.DOWN, Fate.YIELDED)
        if at and not beaten and (other := stands.setdefault(at, entry)) is not entry:
            raise entry.fault(f'"at" = {list(at)} is where {other.place} stands. Move one of them.')
        place = at or next(free[_side(entry) - 1], None)
        if place is None:
            raise entry.fault('he has no "at", and there is no free spawn for him. Add at = [column, row].')
        yield place


def _fighter(entry: Table, at: Tile, content: Content) -> Fighter:
    kind = entry.word("type", content.types)
    usual = content.types[kind].build if kind else Build()
    build = read_build(entry, usual, content)
    man = equipped(entry, content, build, _name(entry), _side(entry), at, kind or "")
    temperament = entry.word("temperament", list(Temperament)) or Temperament.PLAIN
    return replace(man, temperament=Temperament(temperament))


def _first(bout: Table, fighters: tuple[Fighter, ...]) -> int | None:
    first = bout.text("first")
    if first is None:
        return None
    wanted = unicodedata.normalize("NFC", first).strip()
    for who, man in enumerate(fighters):
        if man.name.casefold() == wanted.casefold():
            return who
    cure = suggestion(wanted, (man.name for man in fighters))
    raise bout.fault(f'"first" is {quoted(first)}, but no fighter has that name. {cure}')
