from fractions import Fraction
from itertools import product

import pytest

from game.grid.terrain import Fixture
from game.narration.arena import tooltips
from game.narration.arena.account import account, in_percent
from game.narration.arena.wording import REFUSALS, percent
from game.rules.arena.appeals import CallForWeapon, SecondWind, wind_left
from game.rules.arena.attacks import Attack, Push
from game.rules.arena.blow import FLANK_DAMAGE, WOUND_CHANCE_PER_PERCEPTION
from game.rules.arena.footwork import Disengage, Move
from game.rules.arena.grapple import Throw
from game.rules.arena.guards import GUARDS, Parry
from game.rules.arena.shoves import SLAM_DAMAGE
from game.rules.arena.terms import Cause, Guard, Part, Reason, Refusal, Style
from game.rules.arena.traits.reactions import FreeAttack
from game.rules.arena.turns import EndTurn
from game.rules.dice import Roll
from tests.sketch import HIT, MISS, NO_WOUND, A, b, bout, holding, man, play, told, trained, wounded


def said(before, action, *faces):
    return [
        (line.words(before), line.dice, line.detail) for line in account(before, told(before, action, *faces))
    ]


def words(before, action, *faces):
    return [line[0] for line in said(before, action, *faces)]


def test_a_hit_gives_each_roll_against_its_target():
    assert said(bout("Ab", A=man("sword"), b=man(armour=1)), Attack(b, "sword"), 34, 6, NO_WOUND) == [
        (
            "A strikes b: 5 damage.",
            "rolled 34, needed ≤85%",
            "sword, basic; 6 + 3 STR − 4 defence = 5; "
            f"to wound rolled 100, needed ≤{3 * WOUND_CHANCE_PER_PERCEPTION}%",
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


def test_a_flank_blow_says_whence_it_came_and_what_that_added():
    before = bout("Ab", A=man("sword")).with_fighter(b, facing=(1, 0))
    ((line, _, detail),) = said(before, Attack(b, "sword"), HIT, 4, NO_WOUND)
    assert line == f"A strikes b from behind: {4 + FLANK_DAMAGE} damage."
    assert f"4 + 3 STR + {FLANK_DAMAGE} flank − 3 defence" in detail


@pytest.mark.parametrize(
    ("picture", "line"),
    [
        ("Ab.", "b staggers back, and A follows."),
        ("Ab#", f"b slams into the wall: {SLAM_DAMAGE[Cause.WALL]} damage."),
        ("Abc", f"b slams into c: {SLAM_DAMAGE[Cause.WALL]} damage."),
        ("Ab!", f"b crashes into the brazier: {SLAM_DAMAGE[Cause.HAZARD]} damage."),
    ],
)
def test_all_that_a_bold_blow_brings_makes_one_line(picture, line):
    blow = Attack(b, "sword", Style.AGGRESSIVE)
    assert words(bout(picture, A=man("sword")), blow, HIT, 5, NO_WOUND)[1:] == [line]


def test_a_free_attack_shows_its_bonus_apart_from_a_traits():
    before = trained(bout(".Ab", b=man("sword")), b, counters=1)
    detail = said(before, Move((0, 0)), HIT, 4, NO_WOUND)[0][2]
    assert f"4 + 3 STR + {FreeAttack.bonus} free attack + 1 trait − 3 defence" in detail


def test_a_thrown_man_does_not_reel():
    lines = words(holding(bout("*Ab"), A, b), Throw((0, 0)))
    assert lines[-1] == f"b falls in the fire: {SLAM_DAMAGE[Cause.HAZARD]} damage."
    assert "reels" not in "".join(lines)


def test_guards_are_told_as_they_are_taken_and_as_they_work():
    before = bout("Ab.", b=man("sword"))
    assert words(before, Parry())[0] == "A stands ready to parry."
    assert words(before.with_fighter(b, guard=Guard.PARRY), Attack(b, "unarmed"), MISS, MISS) == [
        "A strikes b: parried.",
        "b ripostes at A: a miss.",
    ]
    wary = before.with_fighter(b, guard=Guard.GIVE_GROUND)
    assert words(wary, Attack(b, "unarmed"), MISS)[1:] == ["b gives 1 m of ground."]


def test_a_trapdoor_is_told_when_it_is_marked_and_when_it_springs():
    now = play(bout("_Ab").with_fighter(A, at=(0, 0)).with_fighter(b, at=(1, 0)), EndTurn())
    assert words(now, EndTurn())[0] == "The ground is marked under A."
    assert words(play(play(now, EndTurn()), EndTurn()), EndTurn())[:2] == [
        "Spikes spring from the floor.",
        f"A falls on the spikes: {SLAM_DAMAGE[Cause.HAZARD]} damage.",
    ]


def test_the_crowds_gifts():
    now = bout("Ab", A=man("sword")).with_fighter(A, health=10, main=None, favour=99)
    lifted = f"The crowd lifts A: {wind_left(now, A)} health back."
    assert words(now, SecondWind()) == [f"{lifted} No wound will hinder him for long."]
    assert words(wounded(now, A, Part.HEAD), SecondWind()) == [f"{lifted} His wounds stop hindering him."]
    assert words(now, CallForWeapon("sword")) == ["The crowd throws A another sword."]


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
    assert tooltips.REASONS.keys() >= set(Reason)
    assert tooltips.FIXTURES.keys() == set(Fixture)
    assert tooltips.COMMANDS.keys() >= {it.name for it in (*GUARDS, SecondWind, CallForWeapon)}


@pytest.mark.parametrize(("ground", "word"), [("^", "spikes"), ("%", "spikes"), ("*", "fire")])
def test_dangerous_ground_has_one_name_however_he_comes_to_it(ground, word):
    assert words(bout(f"A{ground}...b"), Move((1, 0)))[-1].endswith(f"from the {word}.")
    assert f"the {word}:" in words(holding(bout(f"{ground}Ab"), A, b), Throw((0, 0)))[-1]
