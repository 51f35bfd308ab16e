"""What the rulebook claims for the weapons, held against the roster as it is tuned."""

from statistics import mean

from game.rules.arena.attacks import Attack
from game.rules.arena.forecast import forecast
from game.rules.arena.turns import TURN_AP
from tests.sketch import SHIPPED, A, b, bout, man


def a_blow(weapon, foe):
    """From an average man."""
    now = bout("Ab", content=SHIPPED, A=man(weapon), b=foe).with_fighter(A, notched=weapon == "bow")
    return forecast(now, Attack(b, weapon))


def a_turn(weapon):
    blows = [a_blow(weapon, foe) for foe in SHIPPED.types]
    return mean(it.odds.on(b).mean_damage * (TURN_AP // (it.ap + (weapon == "bow"))) for it in blows)


def test_the_sword_does_most_damage_a_turn_over_the_roster():
    """Thrown weapons are spent in one blow, and have no turn's worth."""
    others = "dagger", "axe", "hammer", "spear", "trident", "bow"
    assert a_turn("sword") > max(map(a_turn, others))


def test_a_thrown_weapon_hits_harder_than_its_held_kin():
    def mean_roll(weapon):
        return mean(SHIPPED.items[weapon].damage)

    assert mean_roll("javelin") > mean_roll("spear")
    assert mean_roll("throwing axe") > mean_roll("axe")
