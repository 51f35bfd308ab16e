from fractions import Fraction
from itertools import product

import pytest

from game.narration.arena import glossary
from game.narration.arena.account import account, in_percent
from game.narration.arena.wording import REFUSALS, percent
from game.rules.arena.attacks import Attack, Push
from game.rules.arena.footwork import Disengage, Move
from game.rules.arena.terms import Part, Reason, Refusal, Style
from game.rules.dice import Roll
from tests.sketch import NO_WOUND, b, bout, man, told


def said(before, action, *faces):
    return [
        (line.words(before), line.dice, line.detail) for line in account(before, told(before, action, *faces))
    ]


def test_a_hit_gives_each_roll_against_its_target():
    assert said(bout("Ab", A=man("sword"), b=man(armour=1)), Attack(b, "sword"), 34, 6, NO_WOUND) == [
        (
            "A strikes b: 5 damage.",
            "rolled 34, needed ≤85%",
            "sword, basic; 6 + 3 STR − 4 defence = 5; to wound rolled 100, needed ≤12%",
        )
    ]


@pytest.mark.parametrize(
    ("style", "face", "sums"),
    [(Style.RESTRAINED, 3, "4 − 1 restrained + 3 STR"), (Style.AGGRESSIVE, 8, "7 + 1 aggressive + 3 STR")],
)
def test_the_style_is_shown_apart_from_the_die(style, face, sums):
    assert sums in said(bout("Ab", A=man("sword")), Attack(b, "sword", style), 1, face, NO_WOUND)[0][2]


def test_a_kick_comes_to_metres_and_not_damage():
    assert said(bout("Ab...."), Push(b), 1, 2)[0][2].endswith("= 2 m")


@pytest.mark.parametrize(("face", "outcome"), [(66, "blocked"), (80, "blocked"), (81, "a miss")])
def test_a_shield_is_credited_only_with_the_blows_it_stopped(face, outcome):
    assert said(bout("Ab", b=man("scutum")), Attack(b, "unarmed"), face)[0][0] == f"A strikes b: {outcome}."


def test_a_severed_arm():
    before = bout("Ab", A=man("axe"), b=man("sword"))
    lines = said(before, Attack(b, "axe", Style.TARGETED, Part.WEAPON_ARM), 1, 9)
    assert [words for words, _, _ in lines] == [
        "A aims at b’s weapon arm: 15 damage.",
        "b: weapon arm severed, bleeding 3.",
        "b drops his sword.",
    ]


def test_steps_make_one_line_and_a_contest_names_its_die():
    assert said(bout("A....b"), Move((3, 0))) == [("A moves 3 m.", "", "")]
    assert said(bout("Ab"), Disengage(), 10) == [
        ("A fails to slip b.", "rolled 67, from 10 on a d15, needed ≤60%", "")
    ]


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, "0%"), ("1/1000", "<1%"), ("1/8", "13%"), ("999/1000", ">99%"), (1, "100%")]
)
def test_a_chance_is_never_rounded_to_certainty(chance, shown):
    assert percent(Fraction(chance)) == shown


@pytest.mark.parametrize("sides", [*range(2, 26), 100])
def test_any_die_is_told_on_the_forecasts_scale_and_keeps_its_verdict(sides):
    for need, face in product(range(1, sides), range(1, sides + 1)):
        shown, sign, chance = in_percent(Roll(face, need, sides)).split()
        assert chance == percent(Fraction(need, sides))
        assert (sign == "≤") == (face <= need) == (int(shown) <= int(chance[:-1]))


def test_every_term_has_its_words():
    assert REFUSALS.keys() == set(Refusal)
    assert glossary.REASONS.keys() >= set(Reason)
