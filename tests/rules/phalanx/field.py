"""Small battles, drawn: a to e are side 1's contingents, A to E side 2's, and ~ : # the ground."""

from textwrap import dedent

from msgspec.structs import replace

from game.rules.dice import Dice
from game.rules.phalanx.battle import Battle, Contingent, File, Kit, Man, Plan
from game.rules.phalanx.events import Scene, Swayed
from game.rules.phalanx.field import Field
from game.rules.phalanx.played import Played
from game.rules.phalanx.rounds import play_round
from game.rules.phalanx.stations import stations
from game.rules.phalanx.terms import DOWN, Phase, forward
from game.rules.phalanx.terrain import Area, Terrain

COHESION = 8
HARMLESS = 2
"""On every die: no strike hurts, and drill 3 passes any roll and does not drift."""
WORST = 6
"""On every die: no file finds an opening, every drill roll fails, and a strike at a flank or a back kills."""


class Always(Dice):
    def __init__(self, face):
        self.face = face

    def roll(self, low, high):
        return max(low, min(high, self.face))


def field(picture, round=1, heights=(), **changes):
    """Men with no armour. A keyword holds changes to the contingent with that letter, or to the battle."""
    rows = dedent(picture).strip("\n").splitlines()
    letters = sorted({it for row in rows for it in row if it.isalpha()}, key=str.swapcase)
    contingents = []
    for letter in letters:
        xs, ys = zip(
            *((x, y) for y, row in enumerate(rows) for x, it in enumerate(row) if it == letter), strict=True
        )
        area, side = Area(min(xs), min(ys), max(xs) + 1, max(ys) + 1), 1 + letter.isupper()
        first = contingents[-1].ids[1] if contingents else 0
        contingents.append(_contingent(letter, side, area, first, changes.pop(letter, {})))
    cells = tuple("".join("." if it.isalpha() or it == " " else it for it in row) for row in rows)
    terrain = Terrain(0, 0, cells, tuple(digit * 60 for digit in heights))
    battle = Battle(60, ("Athens", "Sparta"), tuple(contingents), terrain, phase=Phase.ORDERS, round=round)
    blocks = Field(battle)
    for block in blocks.blocks:
        standing = zip(battle.contingents[block.index].files, stations(blocks, block), strict=True)
        files = tuple(replace(file, station=station) for file, station in standing)
        battle = battle.with_contingent(block.index, files=files)
    return replace(battle, **changes)


def _contingent(name, side, area, first, changes):
    facing = changes.get("facing", forward(side))
    wide, deep = area.right - area.left, area.bottom - area.top
    wide, deep = (wide, deep) if facing <= DOWN else (deep, wide)
    men = [Man(man, f"Man{man}", "Dion", Kit()) for man in range(first, first + wide * deep)]
    files = tuple(File(None, tuple(men[at * deep : (at + 1) * deep])) for at in range(wide))
    ids, plan = (first, first + len(men)), Plan(area.left, deep)
    return replace(
        Contingent(name, "", side, 3, ids, plan, files, area, facing, COHESION, COHESION), **changes
    )


def lines(one=4, two=4, files=4, **changes):
    """Front to front, so many ranks deep."""
    return field(("A" * files + "\n") * two + ("a" * files + "\n") * one, **changes)


def fought(battle, *orders, face=HARMLESS, shoves=(), dice=None, aims=None):
    """One round. `shoves` has each contingent's die for the shove."""
    scene = Scene(battle, dice or Always(face))
    fray = Played(scene, aims or {})
    if shoves:
        fray.shove_die = lambda block: shoves[block.index]
    play_round(fray, orders)
    return scene


def told(scene, kind):
    return [event for event in scene.events if isinstance(event, kind)]


def swayed(scene, index):
    return {it.reason: it.amount for it in told(scene, Swayed) if it.contingent == index}


def each(scene, name):
    return [getattr(it, name) for it in scene.battle.contingents]
