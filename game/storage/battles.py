"""Battle files: two armies, how they are drawn up, and what the player is told."""

import re
from functools import cache
from itertools import accumulate
from pathlib import Path

from msgspec.structs import replace

from game.rules.phalanx.battle import Plan
from game.rules.phalanx.muster import GREATEST_DEPTH, LEAST_DEPTH, areas, frontage, plan_refusal
from game.rules.phalanx.scenario import (
    THE_APPROACH,
    THE_CHARGE,
    THE_END,
    Army,
    Caption,
    Levy,
    Notes,
    Scenario,
)
from game.rules.phalanx.terms import SIDES, Pace, Refusal, Troops
from game.rules.phalanx.terrain import OPEN, WALL, Terrain, surveyed
from game.storage.errors import FileError, NewerError, suggestion
from game.storage.places import home, shipped, shipped_fields
from game.storage.reading import exists, read_text, read_toml, refuse_network_path
from game.storage.toml_table import Table, plain

VERSION = 1
MOST_MEN = 6000
WIDEST_FIELD = 400
MOST_CONTINGENTS = 5
BEST_DRILL = 5
LONGEST_NAME = 32
LONGEST_TITLE = 60
LONGEST_BRIEFING = 800
LONGEST_HISTORY = 1200
MOST_SOURCES, LONGEST_SOURCE = 8, 200
MOST_CAPTIONS, LONGEST_CAPTION, LAST_CAPTIONED_ROUND = 30, 240, 99
LARGEST_SEED = 2**64 - 1
MOMENTS = {"approach": THE_APPROACH, "charge": THE_CHARGE, "end": THE_END}

DEFAULT_BATTLE, DEFAULT_MAP = "sparta", "plain"
_USUAL_ARMIES = "The allies", "Sparta"
_USUAL_DRILL, _USUAL_DEPTH = 3, 8
_MARGIN = 10
"""Open columns at each end of the longer line, where a file gives no width."""
_KIT_SHARES = {"helmets": {"corinthian": 40, "pilos": 40}, "cuirasses": {"bronze": 20, "linen": 50}}
_NOTE_KEYS = "history", "sources", "caption"
_BATTLE_KEYS = (
    "version",
    "title",
    "briefing",
    "map",
    "width",
    "seed",
    "armies",
    "locked",
    "contingent",
    *_NOTE_KEYS,
)
_PLAN_KEYS = "column", "depth", "pace", "wine", "general"
_CONTINGENT_KEYS = "name", "side", "city", "men", "drill", "troops", *_PLAN_KEYS, *_KIT_SHARES
_TROOPS = {troops.word: troops for troops in Troops}
_PACES = {pace.word: pace for pace in Pace}
_BATTLE_MARK = re.compile(r"""^[ \t]*(\[+[ \t]*["']?contingent|(armies|contingent)[ \t]*=)""", re.I | re.M)


def shipped_battles() -> dict[str, Path]:
    return {path.stem: path for path in sorted((shipped("assets") / "battles").glob("*.toml"))}


def own_folder() -> Path:
    return home() / "battles"


def is_battle(name_or_path: str) -> bool:
    """Whether it is meant as a battle, even one with mistakes in it."""
    if name_or_path.strip().lower() in shipped_battles():
        return True
    path = Path(name_or_path)
    try:
        return bool(_BATTLE_MARK.search(read_text(path)))
    except FileError:
        return False


def read_battle(name_or_path: str | None = None) -> Scenario:
    path = _find(DEFAULT_BATTLE if name_or_path is None else name_or_path)
    battle = Table.of(path, "", read_toml(path))
    if (battle.number("version", 1, LARGEST_SEED) or 1) > VERSION:
        raise NewerError(
            path, f'a newer Harena wrote it: this one reads up to "version" {VERSION}. Update the game.'
        )
    battle.allow(_BATTLE_KEYS)
    sides = _entries(battle)
    men = sum(_men(entry) for entries in sides for entry in entries)
    if men > MOST_MEN:
        raise battle.fault(f'it has {men:,} men, and the limit is {MOST_MEN:,}. Lower some "men".')
    longest = max(sum(map(_frontage, line)) for entries in sides for line in _lines(entries))
    if longest > WIDEST_FIELD:
        limit = f"a line is {longest} files long, and the limit is {WIDEST_FIELD}"
        raise battle.fault(f'{limit}. Raise "depth" or lower "men".')
    width = battle.number("width", 1, WIDEST_FIELD) or _width_to_fit(sides, longest)
    if width < longest:
        raise battle.fault(f'"width" is {width}, but a line is {longest} files long. Make it that at least.')
    named = zip(SIDES, _army_names(battle), sides, strict=True)
    first, second = (_army(*army, width) for army in named)
    scenario = Scenario(
        title=battle.line("title", LONGEST_TITLE) or path.stem[:LONGEST_TITLE],
        briefing=battle.line("briefing", LONGEST_BRIEFING),
        map=_map(battle),
        width=width,
        armies=(first, second),
        names=greek_names(),
        seed=battle.number("seed", -LARGEST_SEED, LARGEST_SEED),
        notes=_notes(battle),
        locked=bool(battle.flag("locked")),
    )
    try:
        return on_its_ground(scenario)
    except FileError as error:
        raise battle.fault(f'"map": {error}') from error


def on_its_ground(scenario: Scenario) -> Scenario:
    """With its field's terrain. Where a contingent would stand on a wall, its columns are cleared of walls.

    So no battle is refused for a field that was drawn, or redrawn, after it was written.
    """
    # It loads numpy and pytmx, which most commands do without.
    from game.storage.tiled.field import read_terrain

    terrain = read_terrain(scenario.map, scenario.width)
    cells = terrain.cells
    for side, army in zip(SIDES, scenario.armies, strict=True):
        for area in areas(side, [it.men for it in army.levies], [it.plan for it in army.levies]):
            if surveyed(terrain).count(WALL, *area):
                start, end = area.left - terrain.left, area.right - terrain.left
                cells = tuple(row[:start] + row[start:end].replace(WALL, OPEN) + row[end:] for row in cells)
    return replace(scenario, terrain=replace(terrain, cells=cells))


def _find(name_or_path: str) -> Path:
    battles, name = shipped_battles(), name_or_path.strip().lower()
    if name in battles:
        return battles[name]
    path = Path(name_or_path)
    # A bare word is more likely a slip for a shipped name than a missing file.
    if name_or_path.strip() == path.stem and not exists(path):
        raise FileError(name_or_path, f"there is no such file or shipped battle. {suggestion(name, battles)}")
    return path


@cache
def _names(file: str) -> tuple[str, ...]:
    return tuple(read_text(shipped("assets") / "battles" / file).split())


def greek_names() -> tuple[str, ...]:
    return _names("names.txt")


def names_for(troops: Troops) -> tuple[str, ...]:
    """Hoplites have none of their own, and take the battle's."""
    return _names("persian-names.txt") if troops is Troops.ARCHERS else ()


def _tables(battle: Table, key: str) -> list[Table]:
    tables = battle.entries.get(key, [])
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise battle.fault(f"start each {key} with the line [[{key}]], in double brackets.")
    return [Table.of(battle.path, f"{key} {number}", table) for number, table in enumerate(tables, start=1)]


def _allow(entry: Table, keys: tuple[str, ...]) -> None:
    for key in entry.entries.keys() & _BATTLE_KEYS:
        raise entry.fault(f'"{key}" is for the whole battle. Move it above every line in double brackets.')
    entry.allow(keys)


def _notes(battle: Table) -> Notes:
    captions, given = _tables(battle, "caption"), battle.entries.get("sources", [])
    if len(captions) > MOST_CAPTIONS:
        raise battle.fault(f"it has {len(captions)} captions. Keep {MOST_CAPTIONS} at most.")
    if not isinstance(given, list) or not all(isinstance(it, str) for it in given):
        raise battle.fault('"sources" must be a list, such as sources = ["Herodotus 6.111"].')
    if len(given) > MOST_SOURCES:
        raise battle.fault(f'it has {len(given)} "sources". Keep {MOST_SOURCES} at most.')
    sources = (
        Table(battle.path, f"source {number}", {"sources": source}).line("sources", LONGEST_SOURCE)
        for number, source in enumerate(given, start=1)
    )
    history = battle.line("history", LONGEST_HISTORY)
    return Notes(tuple(map(_caption, captions)), history, tuple(filter(None, sources)))


def _caption(entry: Table) -> Caption:
    _allow(entry, ("round", "text"))
    if not (text := entry.line("text", LONGEST_CAPTION)):
        raise entry.fault('it has no "text". Give it some, such as text = "The paean goes up."')
    given = entry.entries.get("round")
    if type(given) is int and 1 <= given <= LAST_CAPTIONED_ROUND:
        return Caption(given, text)
    if isinstance(given, str) and plain(given) in MOMENTS:
        return Caption(MOMENTS[plain(given)], text)
    wanted = f"a whole number from 1 to {LAST_CAPTIONED_ROUND}, without quotes"
    raise entry.fault(f'"round" must be "approach", "charge", "end", or {wanted}.')


def _map(battle: Table) -> str:
    """A shipped field's name, or a path that no longer depends on where the battle file is."""
    named = (battle.text("map") or "").strip() or DEFAULT_MAP
    refuse_network_path(battle.path, named)
    if named != Path(named).stem:
        return str(battle.path.parent.absolute() / named)
    return battle._replace(entries={"map": named}).word("map", shipped_fields()) or DEFAULT_MAP


def _army_names(battle: Table) -> list[str]:
    match battle.entries.get("armies", _USUAL_ARMIES):
        case [str() as first, str() as second] if first.strip() and second.strip():
            tables = (battle._replace(entries={"armies": name}) for name in (first, second))
            return [table.line("armies", LONGEST_NAME) for table in tables]
    raise battle.fault('"armies" must be two names, such as armies = ["Thebes", "Sparta"].')


def _entries(battle: Table) -> list[list[Table]]:
    """For each side, a table for each of its contingents."""
    sides: dict[int, list[Table]] = {side: [] for side in SIDES}
    for entry in _tables(battle, "contingent"):
        if name := entry.line("name", LONGEST_NAME):
            entry = entry._replace(place=f"{entry.place} ({name})")
        _allow(entry, _CONTINGENT_KEYS)
        if not name:
            raise entry.fault('it has no "name". Give it one, such as name = "Thebans".')
        side = entry.number("side", *SIDES)
        if side is None:
            raise entry.fault('it has no "side". Add side = 1 or side = 2.')
        sides[side].append(entry)
    for side, entries in sides.items():
        if not entries:
            raise battle.fault(f"side {side} has no contingent. Add a [[contingent]] with side = {side}.")
        if len(entries) > MOST_CONTINGENTS:
            raise battle.fault(
                f"side {side} has {len(entries)} contingents. Keep {MOST_CONTINGENTS} at most."
            )
    return list(sides.values())


def _men(entry: Table) -> int:
    men = entry.number("men", LEAST_DEPTH, MOST_MEN)
    if men is None:
        raise entry.fault('it has no "men". Say how many, such as men = 96.')
    return men


def _depth(entry: Table) -> int:
    return entry.number("depth", LEAST_DEPTH, GREATEST_DEPTH) or _USUAL_DEPTH


def _frontage(entry: Table) -> int:
    return frontage(_men(entry), _depth(entry))


def _column(entry: Table) -> int | None:
    return entry.number("column", 0, WIDEST_FIELD - 1)


def _pace(entry: Table) -> Pace:
    return _PACES[entry.word("pace", _PACES) or Pace.WALK.word]


def _lines(entries: list[Table]) -> list[list[Table]]:
    """The front line, and the reserve."""
    return [[it for it in entries if (_pace(it) is Pace.RESERVE) == behind] for behind in (False, True)]


def _width_to_fit(sides: list[list[Table]], longest: int) -> int:
    ends = [(_column(entry) or 0) + _frontage(entry) for entries in sides for entry in entries]
    return min(WIDEST_FIELD, max(longest + _MARGIN, *ends) + _MARGIN)


def _columns(entries: list[Table], width: int) -> list[int]:
    """An army that gives no columns stands shoulder to shoulder in the middle of the field."""
    given = [column for entry in entries if (column := _column(entry)) is not None]
    if not given:
        frontages = [list(map(_frontage, line)) for line in _lines(entries)]
        starts = [accumulate(line, initial=(width - sum(line)) // 2) for line in frontages]
        return [next(starts[_pace(entry) is Pace.RESERVE]) for entry in entries]
    for entry in entries:
        if _column(entry) is None:
            raise entry.fault('it has no "column". Give one to every contingent of its side, or to none.')
    return given


def _army(side: int, name: str, entries: list[Table], width: int) -> Army:
    levies = tuple(map(_levy, entries, _columns(entries, width)))
    if fault := plan_refusal(width, Terrain(), side, [it.men for it in levies], [it.plan for it in levies]):
        refusal, at = fault
        start = levies[at].plan.column
        span = f"it stands in columns {start} to {start + _frontage(entries[at]) - 1}"
        if refusal is Refusal.OVERLAP:
            raise entries[at].fault(f'{span}, on top of another of its side. Change a "column" or a "depth".')
        raise entries[at].fault(f'{span}, and the field ends at {width - 1}. Change "column" or "width".')
    led = [entry for entry, levy in zip(entries, levies, strict=True) if levy.plan.general]
    if len(led) > 1:
        raise led[1].fault(f'side {side} already has a general. Keep "general" in one of its contingents.')
    return Army(name, levies, _general(led[0]) or "" if led else "")


def _general(entry: Table) -> str | None:
    """His name, which may be empty; or None if he is not with this contingent."""
    given = entry.entries.get("general", False)
    if isinstance(given, bool):
        return "" if given else None
    if not isinstance(given, str):
        raise entry.fault('"general" must be true, or his name, such as general = "Pagondas".')
    return entry.line("general", LONGEST_NAME)


def _levy(entry: Table, column: int) -> Levy:
    troops = _TROOPS[entry.word("troops", _TROOPS) or Troops.HOPLITES.word]
    name = entry.line("name", LONGEST_NAME)
    return Levy(
        name=name,
        city=entry.line("city", LONGEST_NAME).lower() or name.lower(),
        men=_men(entry),
        drill=entry.number("drill", 1, BEST_DRILL) or _USUAL_DRILL,
        plan=Plan(column, _depth(entry), _pace(entry), bool(entry.flag("wine")), _general(entry) is not None),
        troops=troops,
        names=names_for(troops),
        **_shares(entry, "helmets"),
        **_shares(entry, "cuirasses"),
    )


def _shares(entry: Table, key: str) -> dict[str, int]:
    usual = _KIT_SHARES[key]
    given = entry.entries.get(key, usual)
    if not isinstance(given, dict):
        example = ", ".join(f"{kind} = {share}" for kind, share in usual.items())
        raise entry.fault(f'"{key}" must give percentages, such as {key} = {{ {example} }}.')
    table = Table.of(entry.path, f"{entry.place}, {key}", given)
    table.allow(usual)
    shares = {kind: table.number(kind, 0, 100) or 0 for kind in usual}
    if sum(shares.values()) > 100:
        raise table.fault(f"they add up to {sum(shares.values())}%. Keep them to 100 at most.")
    return shares
