"""The keys of a bout file that set a position in the middle of a bout."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.grid.facing import DIRECTIONS, bearing
from game.grid.terrain import Fixture, Grid, Tile, distance, with_fixtures
from game.rules.arena.bout import Lying, Turn
from game.rules.arena.content import Content
from game.rules.arena.fighter import Fighter
from game.rules.arena.gear import Item, Weapon
from game.rules.arena.grapple import LAST_CHOKE
from game.rules.arena.match import Moment, Setup
from game.rules.arena.strikes import EXPOSURE, exposure
from game.rules.arena.terms import LIMBS, Fate, Guard, Hand, Harm, Part, Purpose, Style
from game.rules.arena.trait import Carrier, carried_by
from game.rules.arena.turns import TURN_AP, allowance
from game.rules.arena.victory import LAST_ROUND
from game.storage.toml_table import Table, plain, quoted
from game.storage.traits import read_traits

_MOST = 1000
_MOST_LYING = 64
_COMPASS = "east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"
FACINGS = dict(zip(_COMPASS, DIRECTIONS, strict=True)) | {"every way": None}
HAND_KEYS = {Hand.MAIN: "weapon_hand", Hand.OFF: "shield_hand"}
GROUND_KEYS = {Fixture.FIRE: "fire", Fixture.OPEN_TRAPDOOR: "open", Fixture.TRAPDOOR: "shut"}
NUMBERS = {
    "full_health": (1, _MOST),
    "health": (0, _MOST),
    "bleeding": (0, _MOST),
    "dazed": (0, _MOST),
    "chokes": (0, LAST_CHOKE),
    "favour": (-_MOST, _MOST),
}
FLAGS = "prone", "staggered", "chink", "notched", "rallied", "quarter"
TURN_FLAGS = "attacked", "halted", "disengaged"
"""Each of these three tables has the names of fields, which are the file's keys too."""
POSITION_KEYS: tuple[str, ...] = (
    "round",
    "order",
    "ap",
    "began_at",
    "passed",
    *TURN_FLAGS,
    "outlast",
    "marked",
    "sand",
)
POSITION_KEYS += (*GROUND_KEYS.values(),)
STATE_KEYS = *NUMBERS, *FLAGS, *HAND_KEYS.values(), "wounds", "facing", "guard", "styles", "net", "holding"
STATE_KEYS += "fate", "arrows", "brought", "traits"


def sets_position(bout: Table, entries: Sequence[Table]) -> bool:
    return bool(bout.entries.keys() & POSITION_KEYS) or any(it.entries.keys() & STATE_KEYS for it in entries)


def in_position(setup: Setup, bout: Table, entries: Sequence[Table], content: Content) -> Setup:
    men = [_in_state(man, entry, content) for man, entry in zip(setup.fighters, entries, strict=True)]
    for side in 1, 2:
        if not any(man.side == side and man.fighting for man in men):
            raise bout.fault(f'every man of side {side} is beaten. Take a "fate" out.')
    for who, entry in enumerate(entries):
        _face(men, who, entry)
        _hold(men, who, entry)
    grid = _changed(setup.grid, bout)
    setup = replace(setup, grid=grid, fighters=tuple(men), hold=bout.number("outlast", 0, LAST_ROUND) or 0)
    if "sand" in bout.entries:
        setup = replace(setup, sand=_sand(bout, grid, content))
    weapons = {name: it for name, it in content.items.items() if isinstance(it, Weapon)}
    brought = (
        carried
        if (names := entry.words("brought", weapons)) is None
        else tuple(map(weapons.__getitem__, names))
        for entry, carried in zip(entries, setup.bout.brought, strict=True)
    )
    order = _order(bout, men, setup.first)
    first = next(who for who in order if men[who].fighting) if setup.first is None else setup.first
    moment = Moment(
        order,
        bout.number("round", 1, LAST_ROUND) or 1,
        _turn(bout, men, first, grid),
        tiles(bout, "marked", grid),
        tuple(brought),
    )
    return replace(setup, first=None, moment=moment)


def tile(table: Table, key: str, value: object, grid: Grid) -> Tile:
    """One that a man can stand on."""
    match value:
        case [column, row] if type(column) is type(row) is int:
            at = column, row
        case _:
            raise table.fault(f'"{key}" must be a column and a row in whole numbers, such as {key} = [3, 1].')
    if at not in grid:
        spans = f"a column from 0 to {grid.width - 1} and a row from 0 to {grid.height - 1}"
        raise table.fault(f'"{key}" is off the grid. Give {spans}.')
    if not grid[at].walkable:
        cure = "Move him onto the floor." if table.place.startswith("fighter") else "Choose the floor."
        raise table.fault(f'"{key}" = [{column}, {row}] is on {grid[at]} terrain. {cure}')
    return at


def tiles(table: Table, key: str, grid: Grid) -> tuple[Tile, ...]:
    value = table.entries.get(key, [])
    if not isinstance(value, list) or not all(isinstance(it, list) for it in value):
        raise table.fault(f'"{key}" must be a list of tiles, such as {key} = [[3, 1], [4, 1]].')
    return tuple(dict.fromkeys(tile(table, key, it, grid) for it in value))


def named(table: Table, key: str, men: Sequence[Fighter]) -> tuple[int, ...]:
    """The men in a list of names."""
    numbers = {plain(man.name): who for who, man in enumerate(men)}
    return tuple(numbers[name] for name in table.words(key, numbers) or ())


def inner(table: Table, key: str, example: str) -> Table:
    value = table.entries.get(key, {})
    if not isinstance(value, dict):
        raise table.fault(f'"{key}" must be a table, such as {example}.')
    return Table.of(table.path, ", ".join(filter(None, (table.place, key))), value)


def _in_state(man: Fighter, entry: Table, content: Content) -> Fighter:
    given: dict[str, Any] = {key: entry.number(key, *span) for key, span in NUMBERS.items()}
    given |= {key: entry.flag(key) for key in FLAGS}
    man = replace(man, **{key: value for key, value in given.items() if value is not None})
    fate = Fate(entry.word("fate", list(Fate)) or Fate.FIGHTING)
    if given["health"] is None:
        man = replace(man, health=0 if fate is Fate.DOWN else man.full_health)
    if man.health > man.full_health or (fate is Fate.FIGHTING and not man.health):
        raise entry.fault(f'"health" must be from 1 to {man.full_health}, or 0 with fate = "down".')
    guard, net = entry.word("guard", list(Guard)), entry.word("net", _nets(content))
    styles = frozenset(map(Style, entry.words("styles", EXPOSURE) or ()))
    man = replace(
        man,
        fate=fate,
        wounds=_wounds(inner(entry, "wounds", 'wounds = {"left leg" = "grave"}')),
        guard=Guard(guard) if guard else None,
        net=_nets(content)[net] if net else None,
        styles=styles,
        exposure=exposure(styles),
    )
    if "traits" in entry.entries:
        traits = inner(entry, "traits", "traits = {ignores_shield = true}")
        traits.allow(carried_by(Carrier.TYPE))
        man = replace(man, traits=read_traits(traits, Carrier.TYPE))
    if man.guard and (man.helpless or man.staggered):
        raise entry.fault('a man who is prone, netted or staggered has no "guard". Take it out.')
    return _with_arrows(_with_hands(man, entry, content), entry)


def _nets(content: Content) -> dict[str, Weapon]:
    weapons = (it for it in content.items.values() if isinstance(it, Weapon))
    return {it.name: it for it in weapons if it.handling.purpose is Purpose.NET}


def _wounds(table: Table) -> tuple[tuple[Part, Harm], ...]:
    table.allow(list(Part))
    found = []
    for part in map(Part, table.entries):
        harms = list(Harm) if part in (*LIMBS, Part.HAND) else [Harm.WOUNDED, Harm.GRAVE]
        found.append((part, Harm(table.word(part, harms) or Harm.WOUNDED)))
    return tuple(found)


def _with_hands(man: Fighter, entry: Table, content: Content) -> Fighter:
    main, off = (entry.word(key, content.items) for key in HAND_KEYS.values())
    if main or off:
        if "hands" in entry.entries:
            raise entry.fault('he has both "hands" and a key for one hand. Keep one way of saying it.')
        man = replace(man, main=content.items.get(main or ""), off=content.items.get(off or ""))
    for hand in Hand:
        item = man.held(hand)
        lacks_other = hand is Hand.OFF or man.off or not man.usable(Hand.OFF)
        if item and (not man.usable(hand) or (item.hands == 2 and lacks_other)):
            raise entry.fault(f"he has no hand fit to hold the {item.name}. Take it from him.")
    if man.notched and not (isinstance(man.main, Weapon) and man.main.arrows):
        raise entry.fault('he is "notched", but has no bow in hand. Take that out.')
    return man


def is_bow(item: Item | None) -> bool:
    return isinstance(item, Weapon) and item.bow


def _with_arrows(man: Fighter, entry: Table) -> Fighter:
    kit: list[Any] = [man.main, man.off, *man.belt]
    bows = [place for place, item in enumerate(kit) if is_bow(item)]
    if "arrows" in entry.entries and not bows:
        raise entry.fault('he has "arrows", but no bow. Take them out.')
    for place, left in zip(bows, entry.numbers("arrows", [3] * len(bows), 0, _MOST) or (), strict=False):
        kit[place] = replace(kit[place], arrows=left)
    if man.notched and not kit[0].arrows:
        raise entry.fault('he is "notched", but has no "arrows". Take one of them out.')
    return replace(man, main=kit[0], off=kit[1], belt=tuple(kit[2:]))


def _face(men: list[Fighter], who: int, entry: Table) -> None:
    man, word = men[who], entry.word("facing", FACINGS)
    foes = (other.at for other in men if other.side != man.side and other.fighting)
    nearest = min(foes, key=lambda at: distance(man.at, at))
    men[who] = replace(man, facing=FACINGS[word] if word else bearing(man.at, nearest))


def _hold(men: list[Fighter], who: int, entry: Table) -> None:
    numbers = {plain(man.name): number for number, man in enumerate(men)}
    if (name := entry.word("holding", numbers)) is None:
        return
    man, held = men[who], men[numbers[name]]
    able = man.fighting and not (man.prone or man.grappling or man.guard) and len(man.stats.free_hands) == 2
    near = held.side != man.side and distance(man.at, held.at) == 1
    if not (able and near and held.fighting) or held.grappling or held.guard:
        raise entry.fault(
            f"he cannot be holding {quoted(held.name)}. A man holds one foe beside him, on his feet and with "
            "two empty hands, and neither has a guard."
        )
    men[who], men[numbers[name]] = replace(man, holding=numbers[name]), replace(held, held_by=who)


def _changed(grid: Grid, bout: Table) -> Grid:
    changes = tuple((at, fixture) for fixture, key in GROUND_KEYS.items() for at in tiles(bout, key, grid))
    return with_fixtures(grid, changes) if changes else grid


def _sand(bout: Table, grid: Grid, content: Content) -> tuple[Lying, ...]:
    things = bout.entries["sand"]
    if not isinstance(things, list) or not all(isinstance(it, dict) for it in things):
        raise bout.fault('"sand" must be a list such as sand = [{item = "net", at = [3, 1]}].')
    if len(things) > _MOST_LYING:
        raise bout.fault(f'"sand" has {len(things)} things. Keep {_MOST_LYING} at most.')
    found = []
    for number, thing in enumerate(things, start=1):
        entry = Table.of(bout.path, f"sand {number}", thing)
        if (name := entry.word("item", content.items)) is None:
            raise entry.fault('it has no "item". Add one, such as item = "net".')
        item = content.items[name]
        entry.allow(("item", "at", "arrows") if is_bow(item) else ("item", "at"))
        if isinstance(item, Weapon) and (arrows := entry.number("arrows", 0, _MOST)) is not None:
            item = replace(item, arrows=arrows)
        found.append(Lying(tile(entry, "at", entry.entries.get("at"), grid), item))
    return tuple(found)


def _order(bout: Table, men: Sequence[Fighter], first: int | None) -> tuple[int, ...]:
    if "order" not in bout.entries:
        ranks = [(who != first, -man.dexterity - man.perception, who) for who, man in enumerate(men)]
        return tuple(who for *_, who in sorted(ranks))
    if sorted(order := named(bout, "order", men)) != list(range(len(men))):
        raise bout.fault('"order" must name every fighter once.')
    return order


def _turn(bout: Table, men: Sequence[Fighter], first: int, grid: Grid) -> Turn:
    man, ap, began = men[first], bout.number("ap", 0, TURN_AP), bout.entries.get("began_at")
    if not man.fighting or man.guard:
        raise bout.fault(f'{quoted(man.name)} is to move, so he can have no "fate" and no "guard".')
    attacked, halted, disengaged = (bool(bout.flag(key)) for key in TURN_FLAGS)
    return Turn(
        first,
        allowance(replace(man, dazed=0)) if ap is None else ap,
        man.at if began is None else tile(bout, "began_at", began, grid),
        attacked,
        halted,
        disengaged,
        frozenset(named(bout, "passed", men)),
    )
