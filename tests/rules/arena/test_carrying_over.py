import pytest
from msgspec.structs import replace

from game.rules.arena.carrying_over import can_fight, carried_over
from game.rules.arena.terms import Fate, Harm, Part
from tests.sketch import SHIPPED


def fresh(kind="murmillo"):
    return SHIPPED.equip("Verus", 1, (0, 0), kind, SHIPPED.types[kind].build)


def test_only_health_and_wounds_are_carried():
    wounds = ((Part.HEAD, Harm.GRAVE),)
    spent = replace(fresh(), health=7, wounds=wounds, main=None, belt=(), bleeding=3, dazed=4, favour=9)
    spent = replace(spent, prone=True, rallied=True, chink=True, at=(5, 5), fate=Fate.YIELDED)
    assert carried_over(fresh(), spent) == replace(fresh(), health=7, wounds=wounds)


@pytest.mark.parametrize(("left", "mends", "health"), [(0, 0, 1), (7, 10, 17), (25, 10, 30)])
def test_he_mends_up_to_his_full_health(left, mends, health):
    assert carried_over(fresh(), replace(fresh(), health=left), mends).health == health


def test_wounds_ease_by_degrees_but_nothing_grows_back():
    parts = Part.HEAD, Part.GROIN, Part.LEFT_LEG, Part.SHIELD_ARM
    spent = replace(fresh(), wounds=tuple(zip(parts, Harm, strict=True)))
    assert carried_over(fresh(), spent, eases=1).wounds == (
        (Part.GROIN, Harm.WOUNDED),
        (Part.LEFT_LEG, Harm.GRAVE),
        (Part.SHIELD_ARM, Harm.SEVERED),
    )
    assert carried_over(fresh(), spent, eases=9).wounds == ((Part.SHIELD_ARM, Harm.SEVERED),)


@pytest.mark.parametrize(
    ("kind", "lost", "hands", "belt"),
    [
        ("murmillo", Part.SHIELD_ARM, ["sword", None], ["dagger"]),
        ("murmillo", Part.HAND, [None, "sword"], ["dagger"]),
        ("sagittarius", Part.WEAPON_ARM, [None, "dagger"], []),
        ("malleator", Part.SHIELD_ARM, [None, None], []),
    ],
)
def test_with_one_arm_he_holds_the_first_weapon_that_he_can(kind, lost, hands, belt):
    man = carried_over(fresh(kind), replace(fresh(kind), wounds=((lost, Harm.SEVERED),)))
    assert [it and it.name for it in (man.main, man.off)] == hands
    assert [it.name for it in man.belt] == belt
    assert can_fight(man)


def test_without_a_leg_he_cannot_stand():
    man = carried_over(fresh(), replace(fresh(), wounds=((Part.LEFT_LEG, Harm.SEVERED),)))
    assert man.prone
    assert not can_fight(man)
