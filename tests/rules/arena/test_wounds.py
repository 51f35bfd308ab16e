"""The wound table. A strikes and b suffers."""

import pytest

from game.rules.arena.attacks import Attack
from game.rules.arena.blow import WOUND_CHANCE_PER_PERCEPTION
from game.rules.arena.equipment import Draw, PickUp
from game.rules.arena.fighter import Attributes
from game.rules.arena.terms import LEGS, LIMBS, Harm, Part, Refusal, Style
from game.rules.arena.traits.wound_effects import MOST_AIM_PENALTY
from game.rules.arena.turns import EndTurn
from game.rules.arena.wounds import GRAVE_DAMAGE, MAIMING_DAMAGE
from tests.sketch import HIT, A, b, bout, man, on_sand, play, weighed, wounded

LIGHT, GRAVE, MAIMING = GRAVE_DAMAGE - 1, GRAVE_DAMAGE, MAIMING_DAMAGE
SWORDSMAN = man("sword", "scutum", belt=["dagger"])


def facing(victim=SWORDSMAN):
    """A friend far off keeps the bout going if b goes down."""
    return bout("Ab....c", A=man("sword"), b=victim, c=man(DEX=1, PER=1)).with_fighter(b, chink=True)


def cut(now, part, damage=LIGHT):
    """A sword stroke for that much damage, with AP and b's health topped up first."""
    now = now.with_turn(ap=8).with_fighter(b, health=25)
    defence = now.fighters[b].constitution + now.fighters[b].armour - (part is Part.CHINK)
    now = now.with_fighter(A, attributes=Attributes(strength=damage + defence - 4))
    then = play(now, Attack(b, "sword", Style.TARGETED, part), HIT, 4)
    assert then.fighters[b].health == 25 - damage
    return then


def reply(now, item):
    """b's chance to hit back."""
    return weighed(play(now, EndTurn()), Attack(A, item)).chance


@pytest.mark.parametrize(
    ("part", "to_hit"),
    [(part, -25) for part in (*LIMBS, Part.CHINK)]
    + [(part, -40) for part in (Part.HEAD, Part.EYES, Part.HAND, Part.GROIN)],
)
def test_the_size_of_each_part(part, to_hit):
    assert weighed(facing(man(armour=1)), Attack(b, "sword", Style.TARGETED, part)).chance == 85 + to_hit


def test_a_targeted_attack_wounds_if_it_does_any_damage():
    aimed = Attack(b, "unarmed", Style.TARGETED, Part.LEFT_LEG)
    assert play(bout("Ab"), aimed, HIT, 1).fighters[b].wounds == ((Part.LEFT_LEG, Harm.WOUNDED),)
    assert play(bout("Ab"), aimed, HIT, 0).fighters[b].wounds == ()


@pytest.mark.parametrize("perception", [1, 3, 5])
def test_other_damaging_hits_wound_more_often_with_each_point_of_perception(perception):
    now, punch = bout("Ab", A=man(PER=perception)), Attack(b, "unarmed")
    assert play(now, punch, HIT, 1, WOUND_CHANCE_PER_PERCEPTION * perception, 1).fighters[b].wounds
    assert not play(now, punch, HIT, 1, WOUND_CHANCE_PER_PERCEPTION * perception + 1).fighters[b].wounds


def test_a_stray_wound_falls_on_the_head_or_a_limb_alike():
    results = [play(bout("Ab"), Attack(b, "unarmed"), HIT, 1, 1, face) for face in range(1, 6)]
    assert {then.fighters[b].wounds[0][0] for then in results} == {Part.HEAD, *LIMBS}
    with pytest.raises(ValueError, match="1 to 5"):
        play(bout("Ab"), Attack(b, "unarmed"), HIT, 1, 1, 6)


@pytest.mark.parametrize("part", [*LIMBS, Part.HAND])
def test_a_limb_is_wounded_then_gravely_wounded_then_lost(part):
    victims = [cut(facing(), part, it).fighters[b] for it in (LIGHT, GRAVE, MAIMING - 1, MAIMING)]
    assert [it.harm(part) for it in victims] == [Harm.WOUNDED, Harm.GRAVE, Harm.GRAVE, Harm.SEVERED]
    assert [(it.lost(part), it.bleeding) for it in victims] == [(False, 0)] * 3 + [(True, 3)]


@pytest.mark.parametrize(
    ("part", "bleeds", "grave_bleeds"),
    [(Part.HEAD, 0, 0), (Part.EYES, 0, 1), (Part.GROIN, 1, 3), (Part.CHINK, 2, 3)],
)
def test_no_other_part_is_worse_than_grave_and_none_puts_him_down(part, bleeds, grave_bleeds):
    victims = [cut(facing(man(armour=1)), part, it).fighters[b] for it in (LIGHT, GRAVE, MAIMING)]
    expected = [(Harm.WOUNDED, bleeds), *[(Harm.GRAVE, grave_bleeds)] * 2]
    assert [(it.harm(part), it.bleeding) for it in victims] == expected
    assert all(it.fighting for it in victims)


@pytest.mark.parametrize("part", LIMBS)
def test_a_man_keeps_his_arms_and_his_feet_with_a_gravely_wounded_limb(part):
    then = cut(facing(), part, GRAVE)
    assert (on_sand(then), then.fighters[b].prone) == ([], False)


def test_his_wounds_together_take_only_so_much_off_his_aim():
    sound = bout("Ab", A=man("hammer"))
    hurt = wounded(sound, A, Part.WEAPON_ARM, Part.HAND, Part.SHIELD_ARM, Part.EYES)
    before, after = (weighed(it, Attack(b, "hammer")).chance for it in (sound, hurt))
    assert before - after == MOST_AIM_PENALTY


@pytest.mark.parametrize(
    ("weapon", "harm", "bleeding"),
    [("axe", Harm.SEVERED, 3), ("hammer", Harm.BROKEN, 0), ("spear", Harm.BROKEN, 0)],
)
def test_blades_sever_and_the_rest_break(weapon, harm, bleeding):
    now = bout("Ab", A=man(weapon, STR=MAIMING - 4), b=man(CON=1))
    victim = play(now, Attack(b, weapon, Style.TARGETED, Part.SHIELD_ARM), HIT, 6).fighters[b]
    assert (victim.harm(Part.SHIELD_ARM), victim.bleeding) == (harm, bleeding)


def test_a_wounded_weapon_arm_costs_20():
    assert reply(cut(facing(), Part.WEAPON_ARM), "sword") == 85 - min(20, MOST_AIM_PENALTY)


@pytest.mark.parametrize("part", [Part.WEAPON_ARM, Part.HAND])
def test_a_lost_weapon_arm_or_hand_drops_what_it_held_and_is_useless(part):
    now = play(cut(facing(), part, MAIMING), EndTurn())
    assert on_sand(now) == [("sword", (1, 0))]
    assert PickUp("sword", (1, 0)).refusal(now) is Refusal.HANDS_FULL


def test_he_may_use_the_other_hand_at_20_less_in_all():
    now = cut(cut(facing(man("sword")), Part.HAND), Part.WEAPON_ARM, MAIMING)
    now = play(play(now, EndTurn()), PickUp("sword", (1, 0)))
    assert now.actor.off.name == "sword"
    assert weighed(now, Attack(A, "sword")).chance == 85 - 20


def test_a_wounded_shield_arm_keeps_the_shield_but_it_does_not_count():
    now = cut(facing(), Part.SHIELD_ARM)
    assert now.fighters[b].off.name == "scutum"
    assert weighed(now, Attack(b, "sword")).chance == 85


def test_a_wounded_shield_arm_costs_20_only_with_two_handed_weapons():
    assert reply(cut(facing(), Part.SHIELD_ARM), "sword") == 85
    assert reply(cut(facing(man("hammer")), Part.SHIELD_ARM), "hammer") == 70 - min(20, MOST_AIM_PENALTY)


def test_a_lost_shield_arm_drops_the_shield_and_is_useless():
    now = play(cut(facing(), Part.SHIELD_ARM, MAIMING), EndTurn())
    assert on_sand(now) == [("scutum", (1, 0))]
    assert Draw("dagger").refusal(now) is Refusal.HANDS_FULL


def test_a_two_handed_weapon_goes_with_either_arm():
    now = play(cut(facing(man("hammer")), Part.SHIELD_ARM, MAIMING), EndTurn())
    assert PickUp("hammer", (1, 0)).refusal(now) is Refusal.ARM_LOST


@pytest.mark.parametrize(("legs", "dexterity"), [(LEGS[:1], 2), (LEGS[1:], 2), (LEGS, 1)])
def test_each_wounded_leg_costs_a_point_of_dexterity_and_both_cost_one_ap(legs, dexterity):
    now = facing()
    for leg in legs:
        now = cut(now, leg)
    now = play(now, EndTurn())
    assert (now.actor.dexterity, now.turn.ap, now.actor.prone) == (dexterity, 7, False)


def test_a_lost_leg_fells_him():
    assert cut(facing(), Part.LEFT_LEG, MAIMING).fighters[b].prone


def test_a_head_wound_costs_a_point_of_perception_and_5_ap_of_the_next_turn_only():
    now = play(cut(facing(), Part.HEAD), EndTurn())
    assert (now.actor.perception, now.turn.ap) == (2, 3)
    for _ in range(3):
        now = play(now, EndTurn())
    assert (now.actor.name, now.actor.perception, now.turn.ap) == ("b", 2, 8)


def test_two_head_wounds_cost_the_whole_turn_but_one_point_of_perception():
    now = play(cut(cut(facing(), Part.HEAD), Part.HEAD), EndTurn())
    assert (now.actor.perception, now.turn.ap) == (2, 0)


@pytest.mark.parametrize("damage", [LIGHT, GRAVE])
def test_wounded_eyes_cost_2_perception_and_his_aim(damage):
    now = cut(facing(man("sword", PER=5)), Part.EYES, damage)
    assert (now.fighters[b].perception, reply(now, "sword")) == (3, 85 - min(30, MOST_AIM_PENALTY))


def test_nothing_takes_an_attribute_below_1():
    victim = wounded(facing(man(DEX=1, PER=2)), b, Part.HEAD, Part.EYES, *LEGS).fighters[b]
    assert (victim.dexterity, victim.perception) == (1, 1)


def test_a_wounded_hand_drops_his_weapon_and_costs_20():
    now = play(cut(facing(), Part.HAND), EndTurn())
    assert on_sand(now) == [("sword", (1, 0))]
    assert weighed(play(now, PickUp("sword", (1, 0))), Attack(A, "sword")).chance == 85 - min(
        20, MOST_AIM_PENALTY
    )


@pytest.mark.parametrize("damage", [LIGHT, GRAVE])
def test_a_wound_to_the_groin_fells_him(damage):
    assert cut(facing(), Part.GROIN, damage).fighters[b].prone


def test_bleeding_adds_up_and_is_paid_at_the_end_of_his_own_turn():
    now = play(cut(cut(facing(), Part.GROIN), Part.SHIELD_ARM, MAIMING), EndTurn())
    assert now.fighters[b].health == 25 - MAIMING
    assert play(now, EndTurn()).fighters[b].health == 25 - MAIMING - (1 + 3)


def test_a_second_wound_bleeds_1_and_adds_no_lasting_penalty():
    now = cut(cut(facing(), Part.WEAPON_ARM), Part.WEAPON_ARM)
    assert (now.fighters[b].bleeding, reply(now, "sword")) == (1, 85 - min(20, MOST_AIM_PENALTY))


@pytest.mark.parametrize(("part", "bleeding"), [(Part.GROIN, 1 + 1), (Part.CHINK, 2 + 1)])
def test_a_second_wound_does_not_repeat_the_parts_own_bleeding(part, bleeding):
    assert cut(cut(facing(man(armour=1)), part), part).fighters[b].bleeding == bleeding


def test_a_second_wound_repeats_drops_and_falls():
    now = wounded(facing(), b, Part.HAND, Part.GROIN)
    assert on_sand(cut(now, Part.HAND)) == [("sword", (1, 0))]
    assert cut(now, Part.GROIN).fighters[b].prone


def test_a_second_wound_may_worsen_a_part_but_never_mends_it():
    worse = cut(cut(facing(), Part.LEFT_LEG), Part.LEFT_LEG, MAIMING).fighters[b]
    assert (worse.harm(Part.LEFT_LEG), worse.bleeding) == (Harm.SEVERED, 1 + 3)
    broken = wounded(facing(man()), b, Part.SHIELD_ARM, harm=Harm.BROKEN)
    assert cut(broken, Part.SHIELD_ARM).fighters[b].harm(Part.SHIELD_ARM) is Harm.BROKEN


@pytest.mark.parametrize("part", [Part.WEAPON_ARM, Part.HAND])
def test_a_severed_arm_and_its_hand_cannot_be_aimed_at(part):
    now = cut(facing(), Part.WEAPON_ARM, MAIMING).with_turn(ap=8)
    assert Attack(b, "sword", Style.TARGETED, part).refusal(now) is Refusal.NO_SUCH_PART
