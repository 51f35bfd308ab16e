from collections import Counter
from fractions import Fraction

import pytest

from game.rules.dice import Roll, ScriptedDice, SeededDice, outcomes


def faces(dice, count=20):
    return [dice.roll(1, 100) for _ in range(count)]


def spread(rule):
    chances = Counter()
    for result, chance in outcomes(rule):
        chances[result] += chance
    return chances


def test_a_check_passes_on_its_number_or_less():
    assert ScriptedDice(65).check(65).passed
    assert not ScriptedDice(66).check(65).passed


def test_an_opposed_check_is_a_in_a_plus_b():
    assert ScriptedDice(5).opposed(5, 3) == Roll(5, 5, 8)
    assert Roll(5, 5, 8).chance == Fraction(5, 8)


def test_a_seed_always_rolls_the_same():
    """Saved games and shared seeds depend on these very faces."""
    assert faces(SeededDice(7), 8) == [97, 6, 26, 35, 73, 62, 53, 35]


def test_seeds_and_streams_differ():
    rolled = [faces(dice) for dice in (SeededDice(1), SeededDice(2), SeededDice(-1), SeededDice(1, "ai"))]
    assert len(set(map(tuple, rolled))) == 4


def test_the_seed_and_a_count_resume_the_dice():
    dice = SeededDice(3)
    faces(dice)
    assert faces(SeededDice(dice.seed, rolls=dice.rolls)) == faces(dice)


def test_every_pair_of_faces_is_as_likely():
    dice = SeededDice(0)
    pairs = Counter((dice.roll(-1, 2), dice.roll(-1, 2)) for _ in range(16_000))
    assert pairs.keys() == {(first, second) for first in range(-1, 3) for second in range(-1, 3)}
    # Chi-squared with 15 degrees of freedom passes 37.7 once in a thousand.
    assert sum((count - 1000) ** 2 / 1000 for count in pairs.values()) < 37.7


def test_a_script_objects_to_a_face_the_die_lacks():
    with pytest.raises(ValueError, match="cannot show 7"):
        ScriptedDice(7).roll(1, 6)


def test_a_script_objects_to_running_out():
    with pytest.raises(ValueError, match="no face left"):
        ScriptedDice().roll(1, 6)


def test_outcomes_of_two_dice():
    chances = spread(lambda dice: dice.roll(1, 6) + dice.roll(1, 6))
    assert chances == {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}


def test_outcomes_follow_rolls_that_depend_on_rolls():
    chances = spread(lambda dice: dice.pick("abb") if dice.check(30).passed else "miss")
    assert chances == {"a": Fraction(1, 10), "b": Fraction(1, 5), "miss": Fraction(7, 10)}


@pytest.mark.parametrize(("need", "passes"), [(-5, False), (0, False), (100, True), (120, True)])
def test_a_certain_check_has_one_outcome(need, passes):
    assert list(outcomes(lambda dice: dice.check(need).passed)) == [(passes, 1)]


def test_a_rule_with_no_roll_is_certain():
    assert list(outcomes(lambda dice: "so")) == [("so", 1)]


def test_a_trial_of_strength_keeps_its_chance_on_a_die_fine_enough_to_show_out_of_100():
    dice = SeededDice(0)
    rolls = [dice.opposed(4, 3) for _ in range(100)]
    assert {roll.chance for roll in rolls} == {Fraction(4, 7)}
    assert len({roll.rolled for roll in rolls}) > 50
