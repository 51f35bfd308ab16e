"""Each temperament shows in what he does, over the same positions."""

from collections import Counter
from functools import cache

import pytest

from game.ai.arena.branches import failure
from game.ai.arena.levels import LEVELS
from game.ai.arena.players import choose
from game.ai.arena.temperaments import EAGERNESS, leanings_of
from game.rules.arena.attacks import Attack
from game.rules.arena.terms import Temperament
from tests.sketch import A, bout

KINDS = "murmillo", "thraex", "hoplomachus", "gallus", "malleator"
POSITIONS = [
    bout(picture, A=kind, b=foe).with_turn(ap=ap)
    for kind in KINDS
    for foe in KINDS[:3]
    for picture, ap in (("..Ab....", 6), ("..Ab.#", 8), ("..Ab#", 3))
]


@cache
def habits(temperament):
    """Over whole turns in which every roll fails."""
    used = Counter()
    for position in POSITIONS:
        position = position.with_fighter(A, temperament=temperament)
        while position.turn.fighter == A:
            action = choose("veteran", position, 0, 0)
            used[action.style if isinstance(action, Attack) else action.name] += 1
            position, _ = failure(position, action)
    return used


@pytest.mark.parametrize(
    ("temperament", "habit"),
    [
        ("brawler", "aggressive"),
        ("counter-fighter", "restrained"),
        ("crippler", "targeted"),
        ("showman", "push"),
    ],
)
def test_he_does_his_own_thing_more_than_the_plain_player(temperament, habit):
    assert habits(Temperament(temperament))[habit] > habits(Temperament.PLAIN)[habit]


def test_only_a_novice_has_moods():
    def moods(level):
        return [leanings_of(POSITIONS[0], LEVELS[level].moodiness, seed) for seed in range(30)]

    assert len({tuple(mood) for mood in moods("novice")}) == len(Temperament)
    assert moods("veteran") == moods("champion") == [EAGERNESS] * 30
