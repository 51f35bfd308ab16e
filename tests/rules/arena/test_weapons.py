"""The table of weapons, each one's quality, and missiles."""

import pytest

from game.rules.arena.attacks import Attack, Expose
from game.rules.arena.equipment import Draw, Drop, Notch, PickUp, Sheathe
from game.rules.arena.footwork import Disengage, Move, Untangle
from game.rules.arena.forecast import forecast
from game.rules.arena.terms import Fate, Part, Refusal, Style
from game.rules.arena.traits.reactions import FreeAttack
from game.rules.arena.turns import EndTurn
from game.rules.arena.wounds import MAIMING_DAMAGE
from tests.sketch import HIT, MISS, NO_WOUND, WOUND, A, C, b, bout, man, netted, on_sand, play, weighed

SHOOT, THROW, CAST = Attack(b, "bow"), Attack(b, "javelin"), Attack(b, "net")
ON_THE_WEAPON_ARM = 2


def apart(metres, weapon, **builds):
    """A, ready to use the weapon, that far from b."""
    hands = () if weapon == "unarmed" else (weapon,)
    now = bout("A" + "." * (metres - 1) + "b", **{"A": man(*hands)} | builds)
    return now.with_fighter(A, notched=weapon == "bow")


def damage(now, attack, *faces):
    return 25 - play(now, attack, HIT, *faces).fighters[b].health


@pytest.mark.parametrize(
    ("weapon", "ap", "low", "high", "hands", "to_hit", "metres"),
    [
        ("unarmed", 2, 0, 2, 0, 0, 1),
        ("dagger", 2, 2, 4, 1, 5, 1),
        ("sword", 3, 4, 7, 1, 5, 1),
        ("axe", 3, 3, 9, 1, 0, 1),
        ("hammer", 5, 5, 11, 2, -10, 1),
        ("spear", 3, 3, 6, 1, 0, 2),
        ("trident", 3, 3, 6, 1, 0, 2),
        ("bow", 3, 6, 10, 2, 5, 30),
        ("javelin", 3, 5, 8, 1, 0, 10),
        ("throwing axe", 3, 4, 10, 1, 0, 6),
    ],
)
def test_the_table_of_weapons(weapon, ap, low, high, hands, to_hit, metres):
    now, attack = apart(1, weapon), Attack(b, weapon)
    blow = weighed(now, attack)
    assert (attack.ap(now), blow.force.low, blow.force.high, blow.chance) == (ap, low, high, 80 + to_hit)
    assert len(now.actor.free_hands) == 2 - hands
    assert attack.refusal(apart(metres, weapon)) is None
    assert attack.refusal(apart(metres + 1, weapon)) in (Refusal.OUT_OF_REACH, Refusal.OUT_OF_RANGE)


def test_the_sword_does_most_damage_for_its_ap_against_a_lightly_armoured_man():
    def per_ap(weapon):
        ahead = forecast(apart(1, weapon, b=man("parma", armour=1)), Attack(b, weapon))
        return ahead.odds.on(b).mean_damage / ahead.ap

    assert max(["unarmed", "dagger", "axe", "hammer", "spear", "sword"], key=per_ap) == "sword"


def test_armour_counts_double_against_an_axe():
    assert damage(apart(1, "axe", b=man(armour=2)), Attack(b, "axe"), 9, NO_WOUND) == 9 + 3 - 3 - 4


@pytest.mark.parametrize("axe", ["axe", "throwing axe"])
def test_a_targeted_axe_does_half_as_much_again_before_defence(axe):
    now = apart(1, axe, b=man(armour=1)).with_turn(passed=frozenset({b}))
    assert damage(now, Attack(b, axe, Style.TARGETED, Part.SHIELD_ARM), 8) == 16 - 3 - 2


def test_a_targeted_axe_can_take_an_unarmoured_limb_off():
    then = play(apart(1, "axe"), Attack(b, "axe", Style.TARGETED, Part.LEFT_LEG), HIT, 9)
    assert then.fighters[b].lost(Part.LEFT_LEG)


def test_a_sica_hooks_round_a_shield():
    def chance(weapon, *shield):
        return weighed(apart(1, weapon, b=man(*shield)), Attack(b, weapon)).chance

    assert chance("sica", "scutum") == chance("sica") == chance("sword") > chance("sword", "scutum")


@pytest.mark.parametrize(
    ("constitution", "armour", "defence"), [(1, 0, 1), (2, 0, 1), (3, 0, 2), (3, 2, 4), (3, 3, 4), (5, 3, 6)]
)
def test_a_hammer_ignores_a_quarter_of_defence_rounded_to_nearest(constitution, armour, defence):
    now = apart(1, "hammer", b=man(CON=constitution, armour=armour))
    assert damage(now, Attack(b, "hammer"), 5, NO_WOUND) == 5 + 3 - defence


def test_exposing_a_chink_is_a_normal_attack_for_4_ap():
    now, expose = apart(1, "dagger", b=man(armour=1)), Expose(b, "dagger")
    assert weighed(now, expose).chance == 85
    then = play(now, expose, HIT, 4, NO_WOUND)
    assert (then.turn.ap, then.fighters[b].health, then.fighters[b].chink) == (4, 22, True)
    assert expose.refusal(then) is Refusal.NEEDLESS


def test_any_hit_opens_the_chink_and_a_miss_does_not():
    now = apart(1, "dagger", b=man(armour=3))
    assert play(now, Expose(b, "dagger"), HIT, 2).fighters[b].chink
    assert not play(now, Expose(b, "dagger"), MISS).fighters[b].chink


def test_exposing_needs_a_dagger_and_armour():
    assert Expose(b, "dagger").refusal(apart(1, "dagger")) is Refusal.NO_ARMOUR
    assert Expose(b, "sword").refusal(apart(1, "sword", b=man(armour=1))) is Refusal.NOT_IN_HAND


def test_an_open_chink_is_anyones_to_strike_at_one_armour_less():
    now = bout("Ab\nC.", A=man("dagger"), b=man(armour=3), C=man("sword", DEX=5))
    thrust = Attack(b, "sword", Style.TARGETED, Part.CHINK)
    assert thrust.refusal(play(now, EndTurn())) is Refusal.NO_CHINK
    now = play(play(now, Expose(b, "dagger"), HIT, 2), EndTurn())
    assert damage(now, thrust, 5) == 5 + 3 - 3 - 2


def test_missiles_aim_with_perception():
    assert weighed(apart(3, "javelin", A=man("javelin", DEX=1, PER=5)), THROW).chance == 90


@pytest.mark.parametrize(("metres", "chance"), [(5, 85), (6, 83), (30, 35)])
def test_missiles_lose_2_a_metre_past_5(metres, chance):
    assert weighed(apart(metres, "bow"), SHOOT).chance == chance


@pytest.mark.parametrize(
    ("between", "chance"), [(".=.", 60), (".C.", 60), (".c.", 60), ("=C=", 60), ("~^~", 80)]
)
def test_cover_costs_20_once(between, chance):
    assert weighed(bout(f"A{between}b", A=man("javelin")), THROW).chance == chance


def test_a_fallen_man_is_no_cover_and_a_wall_leaves_no_line():
    assert weighed(bout("A.C.b", A=man("javelin")).with_fighter(C, fate=Fate.DOWN), THROW).chance == 80
    assert THROW.refusal(bout("A.#.b", A=man("javelin"))) is Refusal.NO_LINE


def test_missiles_gain_nothing_from_friends_or_helplessness_but_the_shield_is_gone():
    now = bout("A..bC", A=man("javelin"), b=man("scutum")).with_fighter(b, facing=(-1, 0))
    assert weighed(now, THROW).chance == 65
    assert weighed(now.with_fighter(b, prone=True), THROW).chance == 80


@pytest.mark.parametrize(
    ("style", "part", "chance"),
    [(Style.AGGRESSIVE, None, 60), (Style.RESTRAINED, None, 90), (Style.TARGETED, Part.EYES, 30)],
)
def test_missiles_have_styles(style, part, chance):
    assert weighed(apart(10, "javelin"), Attack(b, "javelin", style, part)).chance == chance


def test_a_javelin_adds_strength_and_a_bow_does_not():
    assert damage(apart(3, "javelin"), THROW, 8, NO_WOUND) == 8
    assert damage(apart(3, "bow"), SHOOT, 8, NO_WOUND) == 5


@pytest.mark.parametrize("weapon", ["javelin", "throwing axe"])
@pytest.mark.parametrize("faces", [(MISS,), (HIT, 5, NO_WOUND)])
def test_a_thrown_weapon_is_spent(weapon, faces):
    then = play(apart(3, weapon), Attack(b, weapon), *faces)
    assert (then.actor.main, then.sand) == (None, ())


def test_each_of_20_arrows_must_be_notched_for_1_ap():
    now = bout("A..b", A=man("bow"))
    for _ in range(20):
        assert SHOOT.refusal(now) is Refusal.NOT_NOTCHED
        now = play(now.with_turn(ap=8), Notch())
        assert (now.turn.ap, Notch().refusal(now)) == (7, Refusal.NEEDLESS)
        now = play(now, SHOOT, MISS)
    assert Notch().refusal(now) is SHOOT.refusal(now) is Refusal.NO_ARROWS


def test_an_arrow_stays_notched_between_turns_but_not_on_the_belt():
    now = play(play(apart(3, "bow"), EndTurn()), EndTurn())
    assert SHOOT.refusal(now) is None
    assert SHOOT.refusal(play(play(now, Sheathe("bow")), Draw("bow"))) is Refusal.NOT_NOTCHED


def test_the_arrows_go_with_the_bow():
    now = play(play(play(apart(3, "bow"), SHOOT, MISS), Drop("bow")), PickUp("bow", (0, 0)))
    assert now.actor.main.arrows == 19


def test_loosing_while_threatened_provokes_and_the_shot_flies_through_a_wound():
    then = play(apart(1, "javelin"), THROW, HIT, 2, WOUND, ON_THE_WEAPON_ARM, 60, 5, NO_WOUND)
    assert (then.actor.health, then.fighters[b].health) == (23 - FreeAttack.bonus, 20)


def test_disengaging_lets_him_shoot_unpunished():
    assert play(play(apart(1, "bow"), Disengage(), 1), SHOOT, MISS).actor.health == 25


def test_a_disarmed_man_does_not_shoot_or_pay():
    now = apart(1, "bow", b=man("sword", STR=MAIMING_DAMAGE - 4))
    then = play(now, SHOOT, HIT, 7, WOUND, ON_THE_WEAPON_ARM)
    assert (on_sand(then), then.turn.ap) == ([("bow", (0, 0))], 8)


def test_a_downed_man_does_not_shoot():
    verdict = 1
    then = play(apart(1, "bow").with_fighter(A, health=1), SHOOT, HIT, 1, NO_WOUND, verdict)
    assert (then.winner, then.fighters[b].health) == (2, 25)


def test_a_net_flies_3_m_for_2_ap_at_10_better_and_ignores_shields():
    now = apart(3, "net", b=man("scutum"))
    assert (CAST.ap(now), weighed(now, CAST).chance) == (2, 90)
    assert CAST.refusal(apart(4, "net")) is Refusal.OUT_OF_RANGE
    assert Attack(b, "net", Style.TARGETED, Part.HEAD).refusal(now) is Refusal.WRONG_STYLE


def test_a_net_that_misses_falls_on_his_tile():
    then = play(apart(3, "net"), CAST, MISS)
    assert (then.actor.weapons, then.fighters[b].net, on_sand(then)) == ([], None, [("net", (3, 0))])


def test_a_netted_man_cannot_move_and_attacks_at_20_less_until_he_cuts_the_net():
    now = play(play(apart(2, "net", b=man("spear")), CAST, MISS, HIT), EndTurn())
    step, thrust = Move((1, 0)), Attack(A, "spear")
    assert (now.actor.health, step.refusal(now), weighed(now, thrust).chance) == (25, Refusal.NETTED, 60)
    now = play(now, Untangle())
    assert (now.turn.ap, on_sand(now)) == (8 - Untangle.cost, [])
    now = now.with_turn(ap=8)
    assert (step.refusal(now), weighed(now, thrust).chance) == (None, 80)


def test_one_net_is_enough():
    assert CAST.refusal(netted(apart(3, "net"), b)) is Refusal.NEEDLESS
