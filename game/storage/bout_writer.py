"""Writing a position as a bout file, which `bouts.py` reads back as the same position."""

from pathlib import Path
from typing import Any

import tomlkit

from game.rules.arena.bout import Bout, Turn
from game.rules.arena.content import Content
from game.rules.arena.fighter import Fighter
from game.rules.arena.gear import Weapon
from game.rules.arena.trait import TRAITS
from game.storage.bouts import VERSION
from game.storage.builds import ATTRIBUTE_KEYS
from game.storage.positions import FACINGS, FLAGS, GROUND_KEYS, HAND_KEYS, NUMBERS, TURN_FLAGS
from game.storage.tiled.layout import own_maps, read_layout, shipped_maps


def bout_text(bout: Bout, arena: Path | None, content: Content) -> str:
    """The bout must not be over. Gear and types go by name, so it opens with today's figures."""
    names = _names(bout)
    keys = {"version": VERSION, **_ground(bout, arena), **_turn(bout, names)}
    keys["sand"] = sand = tomlkit.array().multiline(bool(bout.sand))
    for it in bout.sand:
        arrows = {"arrows": it.item.arrows} if isinstance(it.item, Weapon) and it.item.bow else {}
        sand.append(_inline({"item": it.item.name, "at": it.at, **arrows}))
    keys["fighter"] = [_fighter(bout, who, names, content) for who in range(len(names))]
    return tomlkit.dumps(keys)


def _inline(entries: dict[str, Any]) -> Any:
    table = tomlkit.inline_table()
    table.update(entries)
    return table


def _names(bout: Bout) -> list[str]:
    """A bout file tells men apart by name, which a set-up need not."""
    names: list[str] = []
    for who, man in enumerate(bout.fighters):
        name = man.name.strip()
        taken = not name or name.casefold() in map(str.casefold, names)
        names.append(f"{name[:28]} {who + 1}".strip() if taken else name)
    return names


def _ground(bout: Bout, arena: Path | None) -> dict[str, Any]:
    """A map is named only if the game can find it again by its name."""
    grid, known = bout.grid, (*shipped_maps().values(), *own_maps())
    if arena and next((it for it in known if it.stem.lower() == arena.stem.lower()), None) == arena:
        drawn = read_layout(arena).grid
        changed = [(x, y) for x, y in grid.tiles() if drawn.rows[y][x] != grid.rows[y][x]]
        if all(grid.fixture(it) in GROUND_KEYS for it in changed):
            changes = {
                key: [at for at in changed if grid.fixture(at) is it] for it, key in GROUND_KEYS.items()
            }
            return {"map": arena.stem, **{key: tiles for key, tiles in changes.items() if tiles}}
    return {"grid": tomlkit.string("\n".join(("", *grid.rows, "")), multiline=True)}


def _turn(bout: Bout, names: list[str]) -> dict[str, Any]:
    turn: Turn = bout.turn
    unusual = {
        "began_at": turn.start != bout.actor.at and turn.start,
        **{key: getattr(turn, key) for key in TURN_FLAGS},
        "passed": [names[who] for who in sorted(turn.passed)],
        "marked": bout.marked,
        "outlast": bout.hold,
    }
    return {
        "round": bout.round,
        "order": [names[who] for who in bout.order],
        "first": names[turn.fighter],
        "ap": turn.ap,
        **{key: value for key, value in unusual.items() if value},
    }


def _fighter(bout: Bout, who: int, names: list[str], content: Content) -> dict[str, Any]:
    man = bout.fighters[who]
    kind = content.types.get(man.type) or content.types.get(man.look)
    fresh = Fighter("", 1, man.at, man.attributes)
    keys: dict[str, Any] = {"name": names[who], "side": man.side, **({"type": kind.name} if kind else {})}
    keys |= {"at": man.at, "facing": next(word for word, way in FACINGS.items() if way == man.facing)}
    keys |= dict(zip(ATTRIBUTE_KEYS, man.attributes, strict=True))
    held: dict[str, Any] = {key: item.name for hand, key in HAND_KEYS.items() if (item := man.held(hand))}
    keys |= held or {"hands": []}
    keys |= {"belt": [it.name for it in man.belt], "armour": [it.name for it in man.worn]}
    keys["brought"] = [it.name for it in bout.brought[who]]
    for key in (*NUMBERS, *FLAGS, "guard", "fate", "temperament"):
        if (value := getattr(man, key)) != getattr(fresh, key) or key == "health":
            keys[key] = str(value) if isinstance(value, str) else value
    if man.traits != (kind.traits if kind else ()):
        keys["traits"] = _inline({name: it if TRAITS[name].limits else True for name, it in man.traits})
    unusual = {
        "arrows": [it.arrows for it in (man.main, man.off, *man.belt) if isinstance(it, Weapon) and it.bow],
        "wounds": _inline({part.value: harm.value for part, harm in man.wounds}),
        "styles": sorted(style.value for style in man.styles),
        "net": man.net and man.net.name,
        "holding": man.holding is not None and names[man.holding],
    }
    return keys | {key: value for key, value in unusual.items() if value}
