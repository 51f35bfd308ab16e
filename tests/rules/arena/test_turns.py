"""Turn order, the lash and victory."""

from collections import Counter

import pytest
from msgspec.structs import replace

from game.rules.arena.attacks import Attack, Push
from game.rules.arena.events import Ended
from game.rules.arena.footwork import Move, Untangle
from game.rules.arena.match import Match
from game.rules.arena.resolve import legal_actions
from game.rules.arena.terms import Fate, Harm, Part, Refusal
from game.rules.arena.turns import LASH_DAMAGE, EndTurn, Yield
from tests.sketch import (
    HIT,
    MISS,
    NO_WOUND,
    A,
    C,
    b,
    bout,
    d,
    man,
    netted,
    on_sand,
    play,
    setup,
    told,
    wounded,
)

END, PUNCH = EndTurn(), Attack(b, "unarmed")
VERDICT = 50
SLOWEST_FIRST = {"A": man(DEX=2, PER=2), "b": man(DEX=4, PER=1), "C": man(DEX=1, PER=5), "d": man(DEX=4)}


def lashed(now):
    return now.fighters[A].health - play(now, END).fighters[A].health


def test_order_is_dexterity_plus_perception_highest_first():
    assert bout("AbCd", first=None, **SLOWEST_FIRST).order == (d, C, b, A)


def test_the_named_first_goes_ahead_and_the_rest_keep_their_order():
    assert bout("AbCd", first="b", **SLOWEST_FIRST).order == (b, d, C, A)


def test_ties_go_by_fair_lot():
    tied = setup("AbC", first=None)
    orders = Counter(Match(tied, seed).bout.order for seed in range(600))
    assert len(orders) == 6
    assert all(70 <= count <= 130 for count in orders.values())


def test_a_round_gives_each_man_still_fighting_one_turn():
    now = bout("AbCd", first=None, **SLOWEST_FIRST).with_fighter(C, fate=Fate.DOWN)
    now = now.with_fighter(d, at=(0, 0)).with_fighter(A, at=(2, 0))
    turns = []
    for _ in range(5):
        turns.append((now.round, now.actor.name))
        now = play(now, END)
    assert turns == [(1, "d"), (1, "b"), (1, "A"), (2, "d"), (2, "b")]


def test_a_turn_brings_8_ap_and_what_is_unspent_is_lost():
    now = bout("Ab")
    assert now.turn.ap == play(play(play(now, PUNCH, MISS), END), END).turn.ap == 8


def test_idling_or_backing_off_brings_the_lash():
    assert lashed(bout("A.b")) == lashed(play(bout(".A.b"), Move((0, 0)))) == LASH_DAMAGE


def test_coming_nearer_any_foe_escapes_the_lash():
    assert lashed(play(bout("A...b"), Move((1, 0)))) == 0
    assert lashed(play(bout("b.A.....c"), Move((3, 0)))) == 0


def test_nearer_is_judged_by_where_the_turn_ends():
    assert lashed(play(play(bout("A...b"), Move((1, 0))), Move((0, 0)))) == LASH_DAMAGE


def test_any_attack_escapes_the_lash():
    assert lashed(play(bout("A.b", A=man("spear")), Attack(b, "spear"), MISS)) == 0
    assert lashed(play(bout("Ab..."), Push(b), HIT, 3)) == 0


def test_suffering_a_free_attack_does_not():
    assert lashed(play(bout(".Ab"), Move((0, 0)), MISS)) == LASH_DAMAGE


def test_a_man_next_to_a_foe_or_netted_is_not_lashed():
    apart = bout("A..b")
    assert lashed(bout("Ab")) == lashed(netted(apart, A)) == 0


def test_cutting_out_of_a_net_escapes_the_lash():
    assert lashed(play(netted(bout("A.b"), A), Untangle())) == 0


def test_lying_down_escapes_the_lash_only_if_he_cannot_get_up():
    prone = bout("A.b").with_fighter(A, prone=True)
    assert lashed(prone) == LASH_DAMAGE
    assert lashed(wounded(prone, A, Part.LEFT_LEG, harm=Harm.BROKEN)) == 0


def test_standing_by_a_friend_or_a_fallen_foe_is_no_excuse():
    assert lashed(bout("CAb..d").with_fighter(b, fate=Fate.DOWN)) == LASH_DAMAGE


@pytest.mark.parametrize(("picture", "bleeding"), [("A.b", 0), ("Ab", 2), ("A.b", 2)])
def test_the_lash_or_bleeding_can_lose_the_bout(picture, bleeding):
    then = play(bout(picture).with_fighter(A, health=1, bleeding=bleeding), END, VERDICT)
    assert (then.fighters[A].fate, then.winner) == (Fate.DOWN, 2)


def test_a_side_wins_when_its_last_opponent_is_down():
    then = play(bout("Ab").with_fighter(b, health=1), PUNCH, HIT, 2, NO_WOUND, VERDICT)
    assert (then.over, then.winner, then.fighters[b].health) == (True, 1, 0)
    assert (END.refusal(then), legal_actions(then)) == (Refusal.OVER, [])


def test_a_downed_man_leaves_his_arms_and_his_net_on_the_sand():
    now = netted(bout("Ab..c", b=man("sword", "parma")), b).with_fighter(b, health=1)
    then = play(now, PUNCH, HIT, 2, NO_WOUND)
    assert not then.over
    assert on_sand(then) == [("sword", (1, 0)), ("parma", (1, 0)), ("net", (1, 0))]


def test_yielding_ends_his_bout_and_his_side_fights_on():
    then = play(bout("AbC", A=man("sword"), b=man(DEX=5)), Yield())
    assert (then.fighters[A].fate, then.over, then.actor.name) == (Fate.YIELDED, False, "b")
    assert on_sand(then) == [("sword", (0, 0))]
    assert Attack(A, "unarmed").refusal(then) is Refusal.NOT_A_FOE


def test_a_side_wins_when_its_last_opponent_yields():
    assert play(bout("Ab"), Yield(), VERDICT).winner == 2


@pytest.mark.parametrize(("favour", "winner"), [(4, 1), (5, None), (6, 2)])
def test_after_round_30_the_side_with_most_favour_wins(favour, winner):
    now = replace(bout("AbC"), round=29)
    now = now.with_fighter(A, favour=2).with_fighter(C, favour=3).with_fighter(b, favour=favour)
    for _ in range(5):
        now = play(now, END)
    assert (now.round, now.over) == (30, False)
    assert told(now, END) == [Ended(winner, on_favour=True)]
