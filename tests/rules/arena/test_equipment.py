"""Changing equipment, and the kit that men walk in with."""

import pytest

from game.rules.arena.content import Build, KitError
from game.rules.arena.equipment import Draw, Drop, Notch, PickUp, Sheathe
from game.rules.arena.terms import Refusal
from game.rules.arena.turns import EndTurn
from tests.sketch import CONTENT, bout, man, on_sand, play


def kit(fighter):
    hands = [item and item.name for item in (fighter.main, fighter.off)]
    return hands, [item.name for item in fighter.belt]


def test_sheathe_draw_and_drop_cost_1_and_picking_up_2_and_none_provokes():
    now = bout("Ab", A="thraex")
    for action, ap_left, hands, belt in [
        (Sheathe("sword"), 7, [None, "parma"], ["dagger", "sword"]),
        (Draw("dagger"), 6, ["dagger", "parma"], ["sword"]),
        (Drop("parma"), 5, ["dagger", None], ["sword"]),
        (PickUp("parma", (0, 0)), 3, ["dagger", "parma"], ["sword"]),
    ]:
        now = play(now, action)
        assert (now.turn.ap, *kit(now.actor)) == (ap_left, hands, belt)
    assert not now.sand


@pytest.mark.parametrize(
    ("picture", "refusal"),
    [("Ab", None), ("A.\n.b", None), ("A.b", Refusal.OUT_OF_REACH), ("A#\n.b", Refusal.OUT_OF_REACH)],
)
def test_anyone_may_pick_a_thing_up_from_a_neighbouring_tile(picture, refusal):
    now = play(play(bout(picture, A=man("sword")), Drop("sword")), EndTurn())
    assert on_sand(now) == [("sword", (0, 0))]
    assert PickUp("sword", (0, 0)).refusal(now) is refusal


def test_he_takes_the_thing_he_asked_for_from_a_heap():
    now = play(play(bout("Ab", A="murmillo"), Drop("sword")), Drop("scutum"))
    then = play(now, PickUp("scutum", (0, 0)))
    assert (kit(then.actor)[0], on_sand(then)) == ([None, "scutum"], [("sword", (0, 0))])


def test_he_needs_a_free_hand_and_both_for_a_two_handed_weapon():
    assert Draw("dagger").refusal(bout("Ab", A="thraex")) is Refusal.HANDS_FULL
    assert Draw("dagger").refusal(bout("Ab", A="sagittarius")) is Refusal.HANDS_FULL
    assert Draw("bow").refusal(bout("Ab", A=man("parma", belt=["bow"]))) is Refusal.HANDS_FULL


def test_a_second_weapon_goes_in_the_other_hand():
    assert kit(play(bout("Ab", A=man("sword", belt=["dagger"])), Draw("dagger")).actor)[0] == [
        "sword",
        "dagger",
    ]


def test_the_belt_has_three_places_and_none_for_a_shield():
    assert Sheathe("javelin").refusal(bout("Ab", A="veles")) is Refusal.BELT_FULL
    assert Sheathe("scutum").refusal(bout("Ab", A="murmillo")) is Refusal.TOO_BIG


def test_he_cannot_handle_what_is_not_there():
    now = bout("Ab", A=man("sword"))
    assert Draw("axe").refusal(now) is PickUp("axe", (0, 0)).refusal(now) is Refusal.NOT_THERE
    assert {it.refusal(now) for it in (Drop("axe"), Sheathe("axe"), Notch())} == {Refusal.NOT_IN_HAND}


@pytest.mark.parametrize(
    ("name", "attributes", "hands", "belt", "armour"),
    [
        ("murmillo", (3, 3, 3, 3), ["sword", "scutum"], [], 2),
        ("thraex", (2, 4, 3, 3), ["sword", "parma"], ["dagger"], 2),
        ("hoplomachus", (2, 5, 2, 3), ["spear", "parma"], ["dagger"], 2),
        ("retiarius", (3, 4, 1, 4), ["trident", "net"], ["dagger"], 1),
        ("veles", (3, 4, 3, 2), ["javelin", "parma"], ["javelin", "javelin", "sword"], 2),
        ("sagittarius", (2, 3, 4, 3), ["bow", None], ["dagger"], 3),
        ("gallus", (4, 2, 3, 3), ["axe", "parma"], ["throwing axe"], 2),
        ("malleator", (4, 3, 2, 3), ["hammer", None], [], 3),
        ("sicarius", (3, 5, 1, 3), ["dagger", "parma"], ["dagger"], 2),
        ("pancratiast", (5, 3, 1, 3), [None, None], [], 2),
    ],
)
def test_the_table_of_types(name, attributes, hands, belt, armour):
    fighter = bout("Ab", A=name).actor
    assert (fighter.attributes, *kit(fighter), fighter.armour) == (attributes, hands, belt, armour)
    assert fighter.health == 25


def test_every_type_spends_12_points():
    assert {sum(kind.build.attributes) for kind in CONTENT.types.values()} == {12}


@pytest.mark.parametrize("hands", [("scutum", "sword"), ("net", "trident"), ("parma", "net")])
def test_kit_goes_to_the_right_hand_in_whatever_order_it_is_listed(hands):
    assert kit(bout("Ab", A=man(*hands)).actor)[0] == [hands[1], hands[0]]


@pytest.mark.parametrize(
    ("build", "refusal", "item"),
    [
        (man("hammer", "parma"), Refusal.HANDS_FULL, "hammer"),
        (man("sword", "axe", "dagger"), Refusal.HANDS_FULL, "dagger"),
        (man(belt=["dagger", "dagger", "dagger", "axe"]), Refusal.BELT_FULL, "axe"),
        (man(belt=["parma"]), Refusal.TOO_BIG, "parma"),
        (Build(armour=("helmet", "helmet")), Refusal.NEEDLESS, "helmet"),
    ],
)
def test_kit_that_cannot_be_carried_is_named(build, refusal, item):
    with pytest.raises(KitError) as error:
        CONTENT.equip("Verus", 1, (0, 0), "", build)
    assert (error.value.refusal, error.value.item) == (refusal, item)
