"""The foe's reply is found by beginning his turn."""

from fractions import Fraction

from game.rules.arena.attacks import Attack
from game.rules.arena.footwork import Stand, Untangle
from game.rules.arena.grapple import Choke, Grapple, Throw
from game.rules.arena.reply import ReturnBlow, reply
from game.rules.arena.terms import Style
from tests.sketch import A, b, bout, holding, man, netted

SWORDS = bout("Ab", A=man("sword"), b=man("sword"))
HOLD = holding(bout("Ab", A=man(STR=5), b=man("sword")), A, b)


def test_it_counts_the_exposure_that_the_action_brings():
    answer = reply(SWORDS, Attack(b, "sword", Style.RESTRAINED), b)
    assert (answer.before[False].chance, answer.after[False].chance, answer.breaks_free) == (85, 75, None)


def test_a_thrown_man_stands_before_he_strikes():
    assert reply(HOLD, Throw(), b).after == {False: ReturnBlow(85, True, (Stand(),))}


def test_he_stays_down_or_netted_if_getting_free_would_leave_no_ap_to_strike():
    assert reply(HOLD.with_fighter(b, dazed=4), Throw(), b).after == {False: ReturnBlow(65, True, ())}
    caught = netted(SWORDS, b)
    assert reply(caught, Attack(b, "sword"), b).after == {False: ReturnBlow(85, True, (Untangle(),))}
    floored = caught.with_fighter(b, prone=True)
    assert reply(floored, Attack(b, "sword"), b).after == {False: ReturnBlow(65, True, (Stand(),))}


def test_a_man_who_is_sure_to_go_down_or_has_no_ap_does_not_reply():
    assert reply(HOLD.with_fighter(b, health=6), Throw(), b).after == {}
    assert reply(SWORDS.with_fighter(b, dazed=7), Attack(b, "sword"), b).after == {}


def test_a_choke_counts_the_strength_that_it_may_take_in_his_chance_to_break_free():
    answer, chokes = reply(HOLD, Choke(), b), Fraction(10, 13)
    assert answer.breaks_free == chokes * Fraction(2, 7) + (1 - chokes) * Fraction(3, 8)
    assert {held: blow.chance for held, blow in answer.after.items()} == {False: 85, True: 80}


def test_a_grapple_gives_his_chance_to_break_the_hold_if_it_is_taken():
    assert reply(bout("Ab", A=man(STR=5)), Grapple(b), b).breaks_free == Fraction(3, 8)
