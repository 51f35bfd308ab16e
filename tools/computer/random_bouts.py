"""Bouts that nobody designed: random builds, grounds and teams, for fitting the computer and testing it."""

from contextlib import suppress
from functools import cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.grid.terrain import Grid
from game.grid.walks import NO_WAY, walk
from game.rules.arena.bout import Lying
from game.rules.arena.content import ATTRIBUTE_POINTS, MOST_ATTRIBUTE, Build, Content, FighterType, KitError
from game.rules.arena.fighter import Attributes, Fighter
from game.rules.arena.gear import Shield, Weapon
from game.rules.arena.match import Setup
from game.storage.bouts import Spawns
from game.storage.tiled.layout import Layout, read_layout, shipped_maps


class Ground(NamedTuple):
    grid: Grid
    spawns: Spawns
    sand: tuple[Lying, ...] = ()


def random_build(content: Content, chance: Random) -> Build:
    """What a player might make: the usual points, a weapon in most cases, and whatever else he can carry."""
    weapons = [it for it in content.items.values() if isinstance(it, Weapon)]
    shields = [it.name for it in content.items.values() if isinstance(it, Shield)]
    swung = [it.name for it in weapons if not it.missile]
    light = [it.name for it in weapons if it.hands == 1]
    while True:
        points = [1] * 4
        while sum(points) < ATTRIBUTE_POINTS:
            points[chance.choice([it for it in range(4) if points[it] < MOST_ATTRIBUTE])] += 1
        main = chance.choice(weapons)
        hands = [main.name]
        if main.hands == 1 and chance.random() < 0.8:
            hands.append(chance.choice(shields if chance.random() < 0.8 else light))
        belt = chance.choices(light, k=chance.choice((0, 0, 1, 1, 2)))
        if main.missile:
            belt.append(chance.choice(swung))
        if chance.random() < 0.07:
            hands = belt = []
        armour = list(content.armour)[: chance.choice((0, 1, 1, 2, 2, 2, 3, 3))]
        build = Build(Attributes(*points), tuple(hands), tuple(belt), tuple(armour))
        with suppress(KitError):
            content.equip("", 1, (0, 0), "", build)
            return build


def random_type(content: Content, chance: Random, shipped: bool) -> FighterType:
    """Kit and traits are mixed up now and then, so that the fit cannot know a man's trait by his shield."""
    kind = chance.choice(list(content.types.values()))
    if not shipped:
        return FighterType(kind.name if chance.random() < 0.4 else "", "", random_build(content, chance))
    if chance.random() < 0.1:
        return replace(kind, build=replace(kind.build, hands=kind.build.hands[: chance.randint(0, 1)]))
    return kind


def random_ground(chance: Random) -> Ground:
    """Its halves mirror each other, and every spawn can be walked to."""
    while True:
        half, height = chance.randint(5, 12), chance.randint(4, 11)
        clutter = chance.choice((0.0, 0.04, 0.08, 0.15))
        column = chance.randint(0, half - 2)
        west = [(column, row) for row in sorted(range(height), key=lambda it: abs(2 * it - height))[:4]]
        halves = [
            "".join(
                chance.choice("##=!~^") if (x, y) not in west and chance.random() < clutter else "."
                for x in range(half + 1)
            )
            for y in range(height)
        ]
        for _ in range(doors := chance.choice((0, 0, 2, 4))):
            x, y = chance.randint(0, half), chance.randrange(height)
            if (x, y) not in west:
                halves[y] = (
                    halves[y][:x]
                    + ("*" if doors == 2 and chance.random() < 0.3 else "_")
                    + halves[y][x + 1 :]
                )
        grid = Grid(tuple(row + row[-2::-1] for row in halves))
        east = [(grid.width - 1 - x, y) for x, y in west]
        if walk(grid, west[0], east[0]) < NO_WAY:
            return Ground(grid, (tuple(west), tuple(east)))


def shipped_ground(content: Content, name: str) -> Ground:
    layout = _layout(name)
    return Ground(layout.grid, layout.spawns, layout.sand(content))


@cache
def _layout(name: str) -> Layout:
    return read_layout(shipped_maps()[name])


def lined_up(content: Content, ground: Ground, sides: list[list[FighterType]]) -> Setup:
    fighters: list[Fighter] = []
    for side, (kinds, tiles) in enumerate(zip(sides, ground.spawns, strict=True), start=1):
        for kind, at in zip(kinds, tiles, strict=False):
            fighters.append(content.equip(f"man {len(fighters) + 1}", side, at, kind.name, kind.build))
    return Setup(ground.grid, content.unarmed, tuple(fighters), sand=ground.sand)


def varied(man: Fighter, chance: Random) -> Fighter:
    """As a career or a player's own content might make him: stronger, hurt, or with other figures."""
    points = list(man.attributes)
    for place in chance.sample(range(4), chance.randint(0, 2)):
        points[place] = min(MOST_ATTRIBUTE, max(1, points[place] + chance.choice((-1, 1, 1))))
    main = man.main
    if isinstance(main, Weapon) and any(main.damage) and chance.random() < 0.5:
        more = chance.randint(-1, 2)
        damage = max(0, main.damage[0] + more), main.damage[1] + more
        main = replace(main, damage=damage, to_hit=main.to_hit + chance.choice((-10, 0, 10)))
    health = chance.choice((man.health, chance.randint(5, man.health)))
    return replace(man, attributes=Attributes(*points), main=main, health=health)
