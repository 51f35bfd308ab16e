"""A hint's reason names what the move gains, and what it costs."""

import pytest

from game.ai.arena.hints import reason_for
from game.rules.arena.attacks import Attack
from game.rules.arena.footwork import Move
from game.rules.arena.resolve import legal_actions
from game.rules.arena.terms import Style
from tests.sketch import A, b, bout, man


@pytest.mark.parametrize(("picture", "provokes"), [("A.b", True), ("A..b", False)])
def test_it_owns_up_to_a_free_attack_whether_he_steps_or_shoots(picture, provokes):
    position = bout(picture, A=man("bow"), b=man("spear")).with_fighter(A, notched=True)
    step = next(it for it in legal_actions(position) if isinstance(it, Move) and it.to == (1, 0))
    for action in step, Attack(b, "bow", Style.BASIC):
        assert ("accepts a free attack from b" in reason_for(position, action)) == provokes


def test_a_jab_that_cannot_hurt_is_for_his_guard():
    position = bout("Ab", A=man(STR=1), b="malleator")
    assert "only to raise his guard" in reason_for(position, Attack(b, "unarmed", Style.RESTRAINED))


def test_a_blow_that_cannot_hurt_is_to_escape_the_lash():
    position = bout("A.b", A=man("spear", STR=1), b=man(armour=3, CON=5))
    assert "escape the lash" in reason_for(position, Attack(b, "spear", Style.BASIC))
