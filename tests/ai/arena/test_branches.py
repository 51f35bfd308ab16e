"""The coarse dice that the computer looks ahead with."""

from collections import defaultdict

import pytest

from game.ai.arena.branches import EXACT, branches, failure
from game.rules.arena.attacks import Attack, Push
from game.rules.arena.footwork import Move
from game.rules.arena.grapple import Grapple
from game.rules.arena.resolve import enact
from game.rules.arena.terms import Part, Style
from game.rules.dice import outcomes
from tests.sketch import MISS, b, bout, man, play

CASES = [
    (bout("Ab", A=man("sword"), b=man()), Attack(b, "sword")),
    (bout("Ab", A=man("axe"), b=man()), Attack(b, "axe", Style.TARGETED, Part.HEAD)),
    (bout("Ab.^", A=man(STR=5), b=man()), Push(b)),
    (bout("Ab"), Grapple(b)),
    (bout(".Ab", b=man("sword")), Move((0, 0))),
]


@pytest.mark.parametrize(("position", "action"), CASES)
def test_with_no_grain_they_are_the_rules_own_outcomes(position, action):
    exact = defaultdict(float)
    for then, chance in outcomes(lambda dice: enact(position, action, dice).bout):
        exact[then] += chance
    assert branches(position, action, EXACT) == pytest.approx(exact)


@pytest.mark.parametrize("grain", [0.01, 0.1, 0.3])
@pytest.mark.parametrize(("position", "action"), CASES)
def test_at_any_grain_they_add_up_and_start_with_the_miss(position, action, grain):
    found = branches(position, action, grain)
    assert sum(found.values()) == pytest.approx(1)
    assert next(iter(found)) == failure(position, action)[0] == play(position, action, MISS)


@pytest.mark.parametrize("grain", [0.05, 0.1, 0.2, 0.3])
@pytest.mark.parametrize("weapon", ["dagger", "sword", "axe"])
def test_fewer_outcomes_keep_the_mean_damage(weapon, grain):
    position, attack = bout("Ab", A=man(weapon), b=man()), Attack(b, weapon)
    coarse, exact = (branches(position, attack, it) for it in (grain, EXACT))
    assert len(coarse) < len(exact)
    health = [sum(chance * then.fighters[b].health for then, chance in it.items()) for it in (coarse, exact)]
    # A grave wound to the head ends the bout, and is rare enough to be overlooked.
    assert health[0] == pytest.approx(health[1], abs=0.05)
