"""Armies that nobody would design, for finding the cases that nobody thought of."""

from game.rules.dice import Dice, SeededDice
from game.rules.phalanx.battle import Plan
from game.rules.phalanx.muster import GREATEST_DEPTH, LEAST_DEPTH, frontage
from game.rules.phalanx.scenario import Army, Levy, Scenario
from game.rules.phalanx.terms import Pace


def random_scenario(seed: int) -> Scenario:
    dice = SeededDice(seed, "scenario")
    (first, one), (second, two) = _army(dice, "First"), _army(dice, "Second")
    return Scenario("Trial", "", "plain", max(one, two), (first, second), ("Kleon", "Dion", "Menon"))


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
        levies.append(Levy(f"{name} {number + 1}", "", men, dice.roll(1, 5), plan, *kit))
        column += frontage(men, depth)
    return Army(name, tuple(levies)), column
