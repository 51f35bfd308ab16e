"""Each temperament shows in what he does, over the same positions."""

from collections import Counter

import pytest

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
    for picture, ap in (("..Ab....", 5), ("..Ab.#", 8))
]


def habits(temperament):
    chosen = (choose("veteran", it.with_fighter(A, temperament=temperament), 0, 0) for it in POSITIONS)
    return Counter(it.style if isinstance(it, Attack) else it.name for it in chosen)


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
    assert habits(Temperament(temperament))[habit] >= habits(Temperament.PLAIN)[habit] + 3


def test_only_a_novice_has_moods():
    def moods(level):
        return [leanings_of(POSITIONS[0], LEVELS[level].moodiness, seed) for seed in range(30)]

    assert len({tuple(mood) for mood in moods("novice")}) == len(Temperament)
    assert moods("veteran") == moods("champion") == [EAGERNESS] * 30
