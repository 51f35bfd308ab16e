"""A hint's reason names what decided it, and what it costs."""

import pytest

from game.ai.arena.hint import TERMS, hint
from game.narration.arena.hint import PURPOSES, deed, reason
from game.rules.arena.appeals import CallForWeapon, SecondWind, wind_left
from game.rules.arena.attacks import Attack
from game.rules.arena.equipment import Drop, Sheathe
from game.rules.arena.footwork import Move
from game.rules.arena.guards import GiveGround, Parry
from game.rules.arena.terms import Style
from game.rules.arena.turns import EndTurn
from tests.sketch import OPEN_SAND, A, b, bout, holding, man

SWORDSMEN = bout("Ab", A=man("sword"), b=man("sword"))


def why(position):
    return reason(position, *hint(position))


def test_a_move_is_as_long_as_its_walk():
    assert deed(bout("A#......b\n........."), Move((2, 0))) == "moving 4 m"


def test_every_term_has_its_words():
    assert PURPOSES.keys() == set(TERMS)


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (bout(OPEN_SAND, A=man("sword"), b=man("sword")).with_turn(ap=3), "to wear b down."),
        (
            SWORDSMEN.with_fighter(b, health=1).with_turn(ap=4),
            "Restrained sword attack (95%). The aim is to put b down.",
        ),
        (holding(bout("Ab"), A, b).with_fighter(b, health=6), "Throw (100%). The aim is to win the bout."),
        (
            SWORDSMEN.with_fighter(A, prone=True).with_turn(ap=2),
            "Getting up. The aim is to be free to fight.",
        ),
        (bout("A.b", A="retiarius", b="murmillo").with_turn(ap=2), "to spoil b’s next turn."),
        (
            bout("A..b", A=man("spear"), b=man("sword")).with_turn(ap=1),
            "Moving 1 m. The aim is to",
        ),
        (SWORDSMEN.with_turn(ap=0), "He has no AP left."),
    ],
)
def test_it_gives_the_term_that_the_move_gains_by(position, words):
    assert words in why(position)


def test_it_says_why_the_next_best_move_falls_short():
    careful, plain = Attack(b, "sword", Style.RESTRAINED), Attack(b, "sword")
    assert reason(SWORDSMEN, careful, careful, "damage", plain, "guard") == (
        "Restrained sword attack (95%). Then the same again. The aim is to wear b down. "
        "Next best: basic sword attack. That would do less to keep him on his guard."
    )


def test_ground_is_no_reason_to_prefer_one_change_of_kit_to_another():
    assert reason(SWORDSMEN, Drop("sword"), None, None, Sheathe("sword"), "footing") == "Dropping the sword."
    assert "back clear of spikes and fire" in reason(
        SWORDSMEN, Attack(b, "sword"), None, None, Parry(), "footing"
    )


def test_a_guard_is_told_as_a_deed_and_not_as_waiting():
    assert reason(SWORDSMEN, Parry(), None, "guard", GiveGround(), "guard") == (
        "Parry. The aim is to be on his guard. Next best: giving ground. That would do it less well."
    )
    assert reason(SWORDSMEN, Attack(b, "sword"), EndTurn(), None, None, None).endswith(
        "Then: ending the turn."
    )


def test_an_appeal_says_what_it_brings():
    down = SWORDSMEN.with_fighter(A, health=10, main=None, favour=99)
    assert f"win back {wind_left(down, A)} health" in reason(down, SecondWind(), None, "health", None, None)
    assert reason(down, CallForWeapon("sword"), None, None, None, None) == "Calling for another sword."


@pytest.mark.parametrize(("tile", "aim"), [((1, 0), "take b in the flank"), ((0, 0), "wear b down")])
def test_a_move_is_said_to_be_for_a_flank_only_if_it_reaches_one(tile, aim):
    position = bout("..\nAb", A=man("sword")).with_fighter(b, staggered=True)
    assert aim in reason(position, Move(tile), Attack(b, "sword"), "damage", None, None)


@pytest.mark.parametrize(("picture", "provokes"), [("A.b", True), ("A..b", False)])
def test_it_owns_up_to_a_free_attack_whether_he_steps_or_shoots(picture, provokes):
    position = bout(picture, A=man("bow"), b=man("spear")).with_fighter(A, notched=True)
    for action in Move((1, 0)), Attack(b, "bow"):
        assert (
            "accepts a free attack from b" in reason(position, action, None, None, None, None)
        ) == provokes
