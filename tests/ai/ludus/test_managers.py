import random
from itertools import count

import pytest

from game.ai.ludus.bookmaker import Bookmaker
from game.ai.ludus.careers import MANAGERS
from game.rules.arena.events import Favoured, Wounded
from game.rules.arena.terms import LEGS, Harm, Part
from game.rules.ludus.bill import Book, booked, line_up
from game.rules.ludus.man import Injury
from game.rules.ludus.road import found
from game.rules.ludus.school import Dress, Sell
from game.storage.ludus.vetting import vet_career
from tests.school import CIRCUIT, fought, given, gladiator, school

LIMBS = *LEGS, Part.WEAPON_ARM, Part.SHIELD_ARM


@pytest.mark.parametrize(("manager", "seed"), [("veteran", 0), *(("random", seed) for seed in range(4))])
@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_however_its_bouts_go_a_career_holds_together_and_ends(manager, seed, difficulty):
    career, luck = found(CIRCUIT, "Test", difficulty, seed), random.Random(seed)
    lanista = MANAGERS[manager](CIRCUIT)
    for number in count():
        career = given(career, lanista(career, career.dice(f"manager {number}")))
        if career.engagement:
            who = luck.randrange(len(booked(CIRCUIT, career).setup.fighters))
            wound = Wounded(who, luck.choice(LIMBS), luck.choice(list(Harm)), 0, 0)
            career = fought(
                career, wound, Favoured(0, 30), won=luck.random() < 0.8, spared=luck.random() < 0.6
            )
        vet_career(CIRCUIT, career)
        assert career.coin >= 0
        assert number < 1000
        if career.ending:
            break


def test_the_bookmakers_heed_health_kit_and_numbers():
    offer, chance = school(kind="pairs").offers[0], Bookmaker().chance
    pair = [gladiator("A"), gladiator("B")]
    even = chance(line_up(CIRCUIT, offer, pair), "veteran")
    assert even == pytest.approx(0.5, abs=0.1)
    for weaker in [gladiator("B", health=10)], [gladiator("B", kit={})], []:
        assert chance(line_up(CIRCUIT, offer, [pair[0], *weaker]), "veteran") < even
    assert chance(line_up(CIRCUIT, offer, pair), "novice") > even


def sensible(career):
    return MANAGERS["veteran"](CIRCUIT)(career, None)


def test_the_sensible_manager_calls_the_surgeon_rests_the_hurt_and_sells_before_he_is_ruined():
    assert sensible(school(gladiator("A", injuries=(Injury(Part.HEAD, Harm.GRAVE),)))) == Dress("A")
    order = sensible(school(gladiator("A", health=6), gladiator("B"), coin=0))
    assert (type(order), order.men) == (Book, ("B",))
    assert sensible(school(gladiator("A", busy=True), coin=0, store=("helmet",), offers=())) == Sell("helmet")
