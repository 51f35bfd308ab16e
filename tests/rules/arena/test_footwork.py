"""Moving, threat, free attacks, disengaging, charging and standing up."""

from fractions import Fraction

import pytest

from game.rules.arena.attacks import Attack
from game.rules.arena.events import Stepped, Struck
from game.rules.arena.footwork import Disengage, Move, Stand, reachable
from game.rules.arena.forecast import forecast
from game.rules.arena.strikes import WINDED_AP
from game.rules.arena.terms import Fate, Guard, Harm, Part, Refusal, Style
from game.rules.arena.traits.reactions import FreeAttack
from game.rules.arena.turns import EndTurn
from tests.sketch import HIT, MISS, NO_WOUND, WOUND, A, C, b, bout, holding, man, netted, play, told, wounded

BACK = Move((0, 0))
CHARGE = Attack(b, "sword", Style.CHARGE)
ON_THE_SHIELD_ARM = 3


def free_attack(now, move=BACK):
    (struck,) = [event for event in told(now, move, MISS) if isinstance(event, Struck)]
    return struck.blow


def test_a_metre_costs_one_ap_and_rough_two():
    then = play(bout("A.~...b"), Move((3, 0)))
    assert (then.actor.at, then.turn.ap) == ((3, 0), 4)


def test_he_cannot_go_further_than_his_ap_or_stay_where_he_is():
    now = bout("A..........b")
    assert Move((8, 0)).refusal(now) is None
    assert Move((9, 0)).refusal(now) is Move((0, 0)).refusal(now) is Refusal.NO_ROUTE


def test_a_waypoint_chooses_the_way():
    events = told(bout("A.....b\n......."), Move((2, 0), via=((1, 1),)))
    assert [event.to for event in events if isinstance(event, Stepped)] == [(1, 1), (2, 0)]


def test_each_hazard_entered_deals_3_past_any_defence():
    assert play(bout("A^^...b", A="malleator"), Move((3, 0))).actor.health == 19


def test_a_man_downed_by_a_hazard_lies_in_it():
    now = bout("CA^..b").with_fighter(A, health=3)
    fallen = play(now, Move((3, 0))).fighters[A]
    assert (fallen.fate, fallen.at) == (Fate.DOWN, (2, 0))


@pytest.mark.parametrize("fate", [Fate.DOWN, Fate.YIELDED])
def test_a_beaten_man_blocks_and_threatens_nothing(fate):
    now = bout("Ab....c").with_fighter(b, fate=fate)
    assert play(now, Move((3, 0))).actor.at == (3, 0)


def test_walking_up_to_a_swordsman_provokes_nothing():
    assert play(bout("A..b", b="murmillo"), Move((2, 0))).actor.at == (2, 0)


def test_moving_while_threatened_gives_a_basic_attack_before_the_step():
    now = bout(".Ab", b=man("sword"))
    kinds = [type(event) for event in told(now, BACK, MISS)]
    assert kinds.index(Struck) < kinds.index(Stepped)
    blow = free_attack(now)
    assert (blow.attacker, blow.weapon, blow.style, blow.chance) == (b, "sword", Style.BASIC, 85)


def test_circling_a_foe_provokes_him_too():
    assert free_attack(bout("Ab\n.."), Move((0, 1))).attacker == b


def test_closing_from_2_m_to_1_m_on_a_spearman_provokes():
    at_two_metres = play(bout("A..b", b=man("spear")), Move((1, 0)))
    assert free_attack(at_two_metres, Move((2, 0))).weapon == "spear"


@pytest.mark.parametrize(("between", "provokes"), [("c", True), ("C", True), ("=", True), ("#", False)])
def test_only_a_wall_blocks_a_spear(between, provokes):
    now = bout(f".A{between}b", b=man("spear"))
    assert (b in reachable(now)[0, 0].provokes) == provokes


@pytest.mark.parametrize(
    "hampered",
    [
        lambda now: now.with_fighter(b, prone=True),
        lambda now: netted(now, b),
        lambda now: holding(now, C, b),
        lambda now: holding(now, b, C),
    ],
    ids=["prone", "netted", "held", "holding"],
)
def test_a_hampered_man_threatens_nothing(hampered):
    assert play(hampered(bout(".AbC")), BACK).actor.at == (0, 0)


@pytest.mark.parametrize("missile", ["bow", "javelin", "throwing axe", "net"])
def test_a_man_with_only_missiles_strikes_unarmed(missile):
    assert free_attack(bout(".Ab", b=man(missile))).weapon == "unarmed"


def test_the_free_attack_uses_a_weapon_that_reaches():
    assert free_attack(bout(".A.b", b=man("dagger", "spear"))).weapon == "spear"


def test_each_opponent_has_one_free_attack_a_turn():
    now = play(bout(".b\nA.\n.c"), Move((1, 1)), MISS, MISS)
    now = play(now, Move((0, 1)))
    for _ in range(3):
        now = play(now, EndTurn())
    assert reachable(now)[1, 1].provokes == {1, 2}


def test_a_free_attack_that_only_damages_does_not_stop_him():
    then = play(bout(".Ab", b=man("sword")), BACK, HIT, 7, NO_WOUND)
    assert (then.actor.at, then.actor.health, then.turn.ap) == ((0, 0), 18 - FreeAttack.bonus, 7)


def test_a_free_attack_hits_harder_than_his_own_blow_or_his_riposte():
    now, faces = bout(".Ab", b=man("sword")), (HIT, 4, NO_WOUND)
    free = play(now, BACK, *faces)
    own = play(play(now, EndTurn()), Attack(A, "sword"), *faces)
    riposte = play(now.with_fighter(b, guard=Guard.PARRY), Attack(b, "unarmed"), MISS, *faces)
    assert [25 - it.fighters[A].health for it in (free, own, riposte)] == [4 + FreeAttack.bonus, 4, 4]


def test_the_bonus_of_a_free_attack_is_forecast_and_armour_can_stop_it():
    (bare,) = forecast(bout(".Ab", b=man("sword")), BACK).provokes
    assert [it - FreeAttack.bonus for it in bare.odds.damage] == [4, 5, 6, 7]
    assert play(bout(".Ab", A=man(armour=3, CON=5)), BACK, HIT, 0).actor.health == 25


def test_a_free_attack_that_wounds_stops_him_with_his_ap_unspent():
    then = play(bout(".Ab", b=man("sword")), BACK, HIT, 4, WOUND, ON_THE_SHIELD_ARM)
    assert (then.actor.at, then.turn.ap) == ((1, 0), 8)
    assert BACK.refusal(then) is Refusal.HALTED
    assert Attack(b, "unarmed").refusal(then) is None
    assert BACK.refusal(play(play(then, EndTurn()), EndTurn())) is None


def test_a_man_downed_by_one_free_attack_is_spared_the_next_and_the_turn_passes():
    now = bout(".b...\nA...E\n.c...").with_fighter(A, health=1)
    then = play(now, Move((1, 1)), HIT, 1, NO_WOUND)
    assert (then.fighters[A].fate, then.fighters[A].at) == (Fate.DOWN, (0, 1))
    assert then.turn.fighter == now.order[1]


@pytest.mark.parametrize(
    ("dexterity", "perception", "chance"),
    [(3, 3, Fraction(3, 5)), (4, 2, Fraction(3, 4)), (1, 5, Fraction(3, 13))],
)
def test_disengaging_is_dexterity_and_a_half_against_perception(dexterity, perception, chance):
    now = bout(".Ab", A=man(DEX=dexterity), b=man(PER=perception))
    assert forecast(now, Disengage()).odds.chance == chance


def test_disengaging_costs_2_and_success_holds_for_the_turn():
    now = play(bout(".Ab"), Disengage(), 9)
    assert now.turn.ap == 6
    assert play(play(play(now, BACK), Move((1, 0))), BACK).actor.at == (0, 0)


def test_after_a_failure_he_may_move_and_take_the_blow_but_not_try_again():
    now = play(bout(".Ab"), Disengage(), 10)
    assert Disengage().refusal(now) is Refusal.TRIED
    assert free_attack(now).attacker == b


def test_one_payment_checks_against_each_who_threatens_him_now():
    now = play(bout("b.....\nA....e\nc....."), Disengage(), 1, 15)
    assert now.turn.ap == 6
    assert [foe for foe, _ in now.threats] == [2, 3]


def test_there_is_no_disengaging_from_nobody():
    assert Disengage().refusal(bout("A.b")) is Refusal.NOT_THREATENED


def test_a_netted_man_may_disengage_only_to_shoot():
    assert Disengage().refusal(netted(bout("Ab"), A)) is Refusal.NETTED
    assert Disengage().refusal(netted(bout("Ab", A="veles"), A)) is None


def test_a_charge_moves_3_m_and_ends_in_an_aggressive_attack():
    then = play(bout("A...b.", A=man("sword")), CHARGE, HIT, 8, NO_WOUND)
    assert (then.actor.at, then.turn.ap, then.fighters[b].health) == ((4, 0), 3, 17)
    assert play(bout("A...b.", A=man("sword")), CHARGE, MISS).actor.at == (3, 0)


def test_a_charge_that_hits_takes_ap_from_his_next_turn_even_if_it_does_no_damage():
    now = bout("A...b.", A=man("dagger", STR=1), b=man(armour=3))
    winded = play(now, Attack(b, "dagger", Style.CHARGE), HIT, 3)
    assert winded.fighters[b].health == 25
    assert play(winded, EndTurn()).turn.ap == 8 - WINDED_AP
    assert play(play(now, Attack(b, "dagger", Style.CHARGE), MISS), EndTurn()).turn.ap == 8


def test_the_forecast_of_a_charge_has_the_chance_to_wind():
    odds = forecast(bout("A...b", A=man("sword")), CHARGE).odds
    assert odds.on(b).winded[WINDED_AP] == odds.chance == 0.75


def test_a_charge_needs_room_sound_legs_and_a_melee_weapon():
    now = bout("A...b", A=man("sword", "javelin"))
    assert CHARGE.refusal(bout("A..b", A=man("sword"))) is Refusal.NO_RUN
    assert CHARGE.refusal(wounded(now, A, Part.LEFT_LEG)) is Refusal.LAME
    assert CHARGE.refusal(now.with_fighter(A, prone=True)) is Refusal.PRONE
    assert CHARGE.refusal(netted(now, A)) is Refusal.NETTED
    assert Attack(b, "javelin", Style.CHARGE).refusal(now) is Refusal.WRONG_STYLE


def test_a_charge_provokes_a_spearman_before_it_exposes_the_charger():
    events = told(bout("A...b", A=man("sword"), b=man("spear")), CHARGE, MISS, MISS)
    blows = [event.blow for event in events if isinstance(event, Struck)]
    assert [(blow.attacker, blow.chance) for blow in blows] == [(b, 80), (A, 75)]


def test_a_stopped_charge_pays_only_for_the_metres_run():
    then = play(bout("A...b", A=man("sword"), b=man("spear")), CHARGE, HIT, 3, WOUND, ON_THE_SHIELD_ARM)
    assert (then.actor.at, then.turn.ap, then.actor.exposure) == ((2, 0), 6, 0)


def test_a_prone_man_must_stand_for_2_ap_which_provokes_nothing():
    now = bout(".Ab").with_fighter(A, prone=True)
    assert BACK.refusal(now) is Refusal.PRONE
    then = play(now, Stand())
    assert (then.actor.prone, then.turn.ap) == (False, 6)
    assert Stand().refusal(then) is Refusal.NEEDLESS


def test_a_lost_leg_keeps_him_down_for_good():
    now = bout("Ab").with_fighter(A, prone=True)
    assert Stand().refusal(wounded(now, A, Part.RIGHT_LEG)) is None
    assert Stand().refusal(wounded(now, A, Part.RIGHT_LEG, harm=Harm.BROKEN)) is Refusal.LAME
