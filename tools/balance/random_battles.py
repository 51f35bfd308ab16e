"""Armies that nobody would design, for finding the cases that nobody thought of."""

from collections.abc import Sequence
from itertools import accumulate

from game.rules.dice import Dice, SeededDice
from game.rules.phalanx.battle import Plan
from game.rules.phalanx.muster import FRONT_LINE, GREATEST_DEPTH, LEAST_DEPTH, frontage
from game.rules.phalanx.scenario import Army, Levy, Scenario
from game.rules.phalanx.terms import Pace, Troops
from game.rules.phalanx.terrain import OPEN, ROUGH, STREAM, WALL, Terrain

_NAMES = "Kleon", "Dion", "Menon"
_MARGIN = 12


def random_scenario(seed: int) -> Scenario:
    dice = SeededDice(seed, "scenario")
    (first, one), (second, two) = _army(dice, "First"), _army(dice, "Second")
    width = max(one, two)
    return Scenario("Trial", "", "plain", width, (first, second), _NAMES, terrain=_terrain(dice, width))


def equal_armies(seed: int) -> Scenario:
    """Two to five contingents of likely sizes, in a plain line, and the same for the enemy."""
    dice = SeededDice(seed, "equal armies")
    kinds = [(8 * dice.roll(6, 16), dice.roll(2, 5)) for _ in range(dice.roll(2, 5))]
    return plain_lines(kinds, kinds)


def plain_lines(*armies: Sequence[tuple[int, int]]) -> Scenario:
    """Each army is the men and drill of its contingents, from its own left, eight deep on open ground."""
    lines = []
    for kinds in armies[0], armies[1][::-1]:
        columns = accumulate((frontage(men, 8) for men, _ in kinds), initial=_MARGIN)
        lines.append(
            Army("", tuple(Levy("", "", *kind, Plan(at)) for kind, at in zip(kinds, columns, strict=False)))
        )
    width = 2 * _MARGIN + sum(frontage(men, 8) for men, _ in armies[0])
    return Scenario("Trial", "", "plain", width, (lines[0], lines[1]), _NAMES)


def _terrain(dice: Dice, width: int) -> Terrain:
    """Patches of every kind between the armies, on a slope."""
    rows = [[OPEN] * width for _ in range(2 * FRONT_LINE)]
    for _ in range(dice.roll(0, 4)):
        kind, left, top = (
            dice.pick((STREAM, ROUGH, WALL)),
            dice.roll(0, width - 1),
            dice.roll(0, len(rows) - 1),
        )
        across = dice.roll(1, width - left)
        for row in rows[top : top + dice.roll(1, 6)]:
            row[left : left + across] = kind * across
    heights = tuple(str(row // 6) * width for row in range(len(rows)))
    return Terrain(0, -FRONT_LINE, tuple(map("".join, rows)), dice.pick(((), heights)))


def _army(dice: Dice, name: str) -> tuple[Army, int]:
    """With the width of field that it needs."""
    levies = []
    column = 0
    for number in range(dice.roll(1, 5)):
        men = dice.roll(LEAST_DEPTH, dice.pick((12, 60, 150)))
        depth = dice.roll(LEAST_DEPTH, dice.pick((8, 16, GREATEST_DEPTH)))
        column += dice.pick((0, 0, 0, 1, 3, 12))
        plan = Plan(column, depth, dice.pick(list(Pace)), dice.pick((False, True)))
        corinthian, bronze = dice.roll(0, 100), dice.roll(0, 100)
        kit = corinthian, dice.roll(0, 100 - corinthian), bronze, dice.roll(0, 100 - bronze)
        troops = Troops.ARCHERS if dice.roll(1, 6) == 6 else Troops.HOPLITES
        levies.append(Levy(f"{name} {number + 1}", "", men, dice.roll(1, 5), plan, *kit, troops))
        column += frontage(men, depth)
    return Army(name, tuple(levies)), column
