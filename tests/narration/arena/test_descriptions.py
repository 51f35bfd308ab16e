"""Tooltips follow from the traits and their figures."""

import pytest
from msgspec.structs import replace

from game.narration.arena.descriptions import describe_item, describe_wound, preview_wound, wound_effects
from game.rules.arena.terms import Harm, Part
from game.rules.arena.wound_table import WoundRow, WoundTable
from tests.sketch import CONTENT, A, bout, wounded


@pytest.mark.parametrize(
    ("item", "ending"),
    [
        ("spear", "3 AP, damage 3–6, reach 2 m."),
        ("axe", "would break. Armour counts 2 times. Targeted attacks do 150% damage."),
        ("net", "range 3 m. Ignores shields, and pins a man until he untangles himself."),
        ("javelin", "Thrown once, then spent."),
    ],
)
def test_a_weapon_tells_its_figures_and_its_traits(item, ending):
    assert describe_item(CONTENT.items[item]).endswith(ending)


def test_a_tooltip_follows_a_changed_figure():
    dull = replace(CONTENT.items["sword"], traits=(("favour_percent", 40),))
    assert describe_item(dull).endswith("Damage wins 40% of the usual favour.")
    table = WoundTable((WoundRow(Part.EYES, (("sight_penalty", 45),), (("bleeds", 4),)),))
    assert wound_effects(table, Part.EYES) == ("−45 to hit", "bleeding 4")


@pytest.mark.parametrize(
    ("part", "harm", "words"),
    [
        (Part.HEAD, Harm.WOUNDED, "PER −1, 5 AP fewer next turn."),
        (Part.EYES, Harm.GRAVE, "PER −2, −30 to hit, bleeding 1."),
        (Part.WEAPON_ARM, Harm.GRAVE, "−20 to hit."),
        (Part.HAND, Harm.BROKEN, "the arm is useless, −20 to hit with the other hand."),
        (Part.LEFT_LEG, Harm.SEVERED, "prone for good, DEX −1, 1 AP fewer, no charge."),
    ],
)
def test_a_wound_tells_all_that_it_does(part, harm, words):
    assert describe_wound(CONTENT.wound_table, part, harm) == words


def test_a_second_wound_tells_only_what_happens_again():
    victim = wounded(bout("Ab"), A, Part.GROIN, Part.HEAD).actor
    assert (
        preview_wound(victim, Part.GROIN) == "Wound again: falls prone, bleeding 1 more. Grave: bleeding 3."
    )
    assert (
        preview_wound(victim, Part.HEAD)
        == "Wound again: 5 AP fewer next turn, bleeding 1 more. Grave: 6 AP fewer next turn."
    )


def test_a_rallied_man_is_told_of_no_lasting_penalty():
    victim, table = bout("Ab").with_fighter(A, rallied=True).actor, CONTENT.wound_table
    assert preview_wound(victim, Part.HEAD) == "Wound: 5 AP fewer next turn. Grave: 6 AP fewer next turn."
    assert preview_wound(victim, Part.WEAPON_ARM).startswith("Wound: shrugged off. Grave: no worse. Lost at")
    assert describe_wound(table, Part.EYES, Harm.GRAVE, rallied=True) == "shrugged off."
    assert describe_wound(table, Part.LEFT_LEG, Harm.SEVERED, rallied=True) == "prone for good."
