"""Positions drawn in ASCII, and scripted dice to play them out with.

    bout("A..b", A="murmillo", b=man("sword", CON=4))

Capitals are side 1 and small letters side 2. Each stands on floor, and his letter is his name.
Fighters are numbered alphabetically, so `A`, `b`, `C` and `d` below index a sketch that skips no letter.
"""

import re
from pathlib import Path
from textwrap import dedent

from msgspec.structs import replace

from game.grid.terrain import Grid, Tile
from game.rules.arena.action import Action
from game.rules.arena.blow import Blow
from game.rules.arena.bout import Bout
from game.rules.arena.content import Build, Content
from game.rules.arena.events import Event, Struck, after
from game.rules.arena.fighter import Attributes
from game.rules.arena.forecast import forecast
from game.rules.arena.match import Match, Setup
from game.rules.arena.resolve import resolve
from game.rules.arena.terms import Harm, Part
from game.rules.arena.trait import stored
from game.rules.dice import ScriptedDice
from game.storage.content import load_content

FROZEN = Path(__file__).parent / "frozen"
CONTENT = load_content(FROZEN)
"""Gear, types and wounds that no rebalance changes."""
FROZEN_HEALTH = 25
SHIPPED = load_content()
A, b, C, d = range(4)

# Faces of a percentile die. Damage is scripted as the number rolled.
HIT = WOUND = 1
MISS = NO_WOUND = 100


def drawn(picture: str) -> tuple[Grid, dict[str, Tile]]:
    """The grid, and where each letter stands."""
    rows = dedent(picture).strip().splitlines()
    letters = {it: (x, y) for y, row in enumerate(rows) for x, it in enumerate(row) if it.isalpha()}
    return Grid(tuple(re.sub("[A-Za-z]", ".", row) for row in rows)), letters


def man(*hands: str, belt=(), armour=0, STR=3, DEX=3, PER=3, CON=3) -> Build:
    """`armour` is his armour value, from 0 to 3."""
    worn = ("helmet", "guards", "cuirass")[:armour]
    return Build(Attributes(STR, DEX, PER, CON), hands, tuple(belt), worn)


def setup(picture: str, first: str | None = "A", content: Content = CONTENT, **builds: str | Build) -> Setup:
    """Each keyword gives a letter a type or a build; the rest are plain men with no kit."""
    grid, letters = drawn(picture)
    assert builds.keys() <= letters.keys(), "a fighter is described but not drawn"
    names = sorted(letters, key=str.lower)
    fighters = []
    for name in names:
        given = builds.get(name, Build())
        kind, build = (given, content.types[given].build) if isinstance(given, str) else ("", given)
        fighter = content.equip(name, 1 if name.isupper() else 2, letters[name], kind, build)
        if content.wound_table is CONTENT.wound_table:
            fighter = replace(fighter, health=FROZEN_HEALTH, full_health=FROZEN_HEALTH)
        fighters.append(fighter)
    return Setup(grid, content.unarmed, tuple(fighters), names.index(first) if first else None)


def bout(picture: str, first: str | None = "A", content: Content = CONTENT, **builds: str | Build) -> Bout:
    """The same, with the first turn begun."""
    return Match(setup(picture, first, content, **builds), seed=0).bout


def told(before: Bout, action: Action, *faces: int) -> list[Event]:
    """The events of an action, which must roll exactly these faces."""
    dice = ScriptedDice(*faces)
    events = resolve(before, action, dice)
    assert not dice.left, f"{dice.left} were never rolled"
    return events


def play(before: Bout, action: Action, *faces: int) -> Bout:
    """The bout after an action, which must roll exactly these faces."""
    return after(before, told(before, action, *faces))


def weighed(before: Bout, action: Action) -> Blow:
    """The blow that a legal action would strike."""
    assert action.refusal(before) is None, action.refusal(before)
    blow = forecast(before, action).odds.blow
    assert blow
    return blow


def wounded(before: Bout, who: int, *parts: Part, harm: Harm = Harm.WOUNDED) -> Bout:
    """With old wounds: their lasting penalties, and none of what happens at once."""
    return before.with_fighter(who, wounds=before.fighters[who].wounds + tuple((it, harm) for it in parts))


def trained(before: Bout, who: int, **traits: int) -> Bout:
    """With these as the traits of his type."""
    return before.with_fighter(who, traits=stored(traits))


def netted(before: Bout, who: int) -> Bout:
    return before.with_fighter(who, net=CONTENT.items["net"])


def holding(before: Bout, holder: int, held: int) -> Bout:
    return before.with_fighter(holder, holding=held).with_fighter(held, held_by=holder)


def blows(events: list[Event]) -> list[Blow]:
    return [event.blow for event in events if isinstance(event, Struck)]


def on_sand(now: Bout) -> list[tuple[str, Tile]]:
    return [(lying.item.name, lying.at) for lying in now.sand]


OPEN_SAND = "\n".join(["." * 12] * 4 + [".....Ab....."] + ["." * 12] * 4)
"""Two men face to face, with nothing near to be slammed into."""
