"""Parrying, giving ground and taunting. b is on guard, and A must solve it."""

import pytest
from msgspec.structs import replace

from game.rules.arena import crowd
from game.rules.arena.attacks import Attack, Push
from game.rules.arena.fighter import RETREAT
from game.rules.arena.footwork import Move
from game.rules.arena.grapple import Grapple
from game.rules.arena.guards import GUARDS, TAUNT_METRES, GiveGround, Parry, Taunt
from game.rules.arena.terms import Guard, Part, Purpose, Refusal, Style
from game.rules.arena.traits.guarding import Parrying, Taunting
from game.rules.arena.turns import LASH_DAMAGE, EndTurn
from tests.sketch import HIT, MISS, NO_WOUND, A, b, blows, bout, holding, man, netted, play, told, weighed

PUNCH = Attack(b, "unarmed")
FOR_1 = HIT, 1, NO_WOUND
EAST = 1, 0


def guarded(picture, guard, **builds):
    return bout(picture, **builds).with_fighter(b, guard=guard)


@pytest.mark.parametrize("action", GUARDS, ids=lambda it: it.name)
class TestEveryGuard:
    def test_it_ends_his_turn_and_lasts_until_his_next(self, action):
        then = play(bout("Ab"), action)
        assert (then.actor.name, then.fighters[A].guard) == ("b", action.guard)
        assert play(then, EndTurn()).fighters[A].guard is None

    def test_it_needs_the_ap_his_feet_and_his_freedom(self, action):
        now = bout("Ab")
        assert action.refusal(now.with_turn(ap=action.cost)) is None
        assert action.refusal(now.with_turn(ap=action.cost - 1)) is Refusal.NO_AP
        assert action.refusal(now.with_fighter(A, prone=True)) is Refusal.PRONE
        assert action.refusal(netted(now, A)) is Refusal.NETTED
        assert action.refusal(holding(now, b, A)) is Refusal.HELD

    def test_it_does_not_spare_him_the_lash_or_his_bleeding(self, action):
        assert play(bout("A.b").with_fighter(A, bleeding=1), action).fighters[A].health == 24 - LASH_DAMAGE

    @pytest.mark.parametrize(
        ("attack", "faces"),
        [
            (Attack(b, "unarmed", Style.AGGRESSIVE), FOR_1),
            (Push(b), (HIT, 1)),
            (Grapple(b), (HIT, 1)),
            (Attack(b, "unarmed", Style.TARGETED, Part.GROIN), (HIT, 1)),
        ],
        ids=["a bold hit", "a push", "a hold", "a fall"],
    )
    def test_it_is_broken_by(self, action, attack, faces):
        victim = play(guarded("Ab....", action.guard), attack, *faces).fighters[b]
        assert victim.guard is None and victim.at[0] <= 2

    def test_it_is_broken_by_a_net(self, action):
        victim = play(guarded("A.b.", action.guard, A=man("net")), Attack(b, "net"), HIT).fighters[b]
        assert (victim.guard, victim.at) == (None, (2, 0))

    def test_even_a_miss_from_a_flank_breaks_it_unanswered(self, action):
        victim = play(guarded("Ab.", action.guard).with_fighter(b, facing=EAST), PUNCH, MISS).fighters[b]
        assert (victim.guard, victim.at) == (None, (1, 0))


def test_a_parry_hinders_a_blow_from_the_front_only():
    now = guarded("Ab", Parry.guard)
    assert weighed(now, PUNCH).chance == 80 - Parrying.penalty
    assert Parrying.reason not in dict(weighed(now.with_fighter(b, facing=EAST), PUNCH).modifiers)


def test_he_ripostes_at_the_first_miss_and_then_his_parry_is_spent():
    now = guarded("Ab", Parry.guard, b=man("sword"))
    _, riposte = blows(told(now, PUNCH, MISS, MISS))
    assert (riposte.attacker, riposte.weapon, riposte.purpose) == (b, "sword", Purpose.RIPOSTE)
    then = play(now, PUNCH, MISS, HIT, 5, NO_WOUND)
    assert (then.actor.health, then.fighters[b].guard) == (20, None)
    assert len(blows(told(then, PUNCH, MISS))) == 1


def test_a_plain_hit_leaves_him_parrying():
    assert play(guarded("Ab", Parry.guard), PUNCH, *FOR_1).fighters[b].guard is Guard.PARRY


def test_a_riposte_leaves_him_his_free_attack():
    then = play(guarded(".Ab", Parry.guard), PUNCH, MISS, MISS)
    assert [it.purpose for it in blows(told(then, Move((0, 0)), MISS))] == [Purpose.FREE]


def test_he_cannot_riposte_beyond_his_reach():
    thrust = Attack(b, "spear")
    assert play(guarded("A.b", Parry.guard, A=man("spear")), thrust, MISS).fighters[b].guard is Guard.PARRY
    assert (
        len(blows(told(guarded("A.b", Parry.guard, A=man("spear"), b=man("spear")), thrust, MISS, MISS))) == 2
    )


def test_a_net_is_neither_parried_nor_answered():
    now, cast = guarded("A.b", Parry.guard, A=man("net")), Attack(b, "net")
    assert blows(told(now, cast, MISS)) == [weighed(now.with_fighter(b, guard=None), cast)]


def test_a_push_is_parried_and_answered_as_a_blow_is():
    now = guarded("Ab.", Parry.guard)
    push, riposte = blows(told(now, Push(b), MISS, MISS))
    assert push.chance == weighed(now.with_fighter(b, guard=None), Push(b)).chance - Parrying.penalty
    assert riposte.attacker == b


def test_a_riposte_that_downs_him_ends_his_turn():
    now = guarded("Ab..C", Parry.guard, C=man(DEX=1)).with_fighter(A, health=1)
    then = play(now, PUNCH, MISS, *FOR_1)
    assert (then.over, then.fighters[A].fighting, then.actor.name) == (False, False, "b")


@pytest.mark.parametrize("faces", [(MISS,), FOR_1])
def test_he_gives_ground_once_after_the_first_blow_and_provokes_nobody(faces):
    victim = play(guarded("Ab.....", GiveGround.guard), PUNCH, *faces).fighters[b]
    assert (victim.at, victim.guard) == ((1 + RETREAT, 0), None)


@pytest.mark.parametrize("behind", "#=^c")
def test_cornered_he_stays_where_he_is_unhurt_and_loses_the_guard(behind):
    victim = play(guarded(f"Ab{behind}.", GiveGround.guard), PUNCH, MISS).fighters[b]
    assert (victim.at, victim.health, victim.guard) == ((1, 0), 25, None)


@pytest.mark.parametrize("second", "#=^!c")
def test_he_stops_short_of_what_is_on_the_second_tile_and_is_not_slammed(second):
    victim = play(guarded(f"Ab.{second}.", GiveGround.guard), PUNCH, MISS).fighters[b]
    assert (victim.at, victim.health, victim.prone, victim.guard) == ((2, 0), 25, False, None)


@pytest.mark.parametrize(
    ("picture", "ends"), [("Ab_#", 1), ("Ab_^", 1), ("Ab__#", 1), ("Ab._#", 2), ("Ab_.#", 3)]
)
def test_he_may_cross_a_marked_tile_but_never_ends_on_one(picture, ends):
    marked = tuple((x, 0) for x, it in enumerate(picture) if it == "_")
    now = replace(guarded(picture, GiveGround.guard), marked=marked)
    assert play(now, PUNCH, MISS).fighters[b].at == (ends, 0)


def test_he_gives_ground_to_a_spear_but_not_to_a_missile_from_afar():
    assert play(guarded("A.b.", GiveGround.guard, A=man("spear")), Attack(b, "spear"), MISS).fighters[
        b
    ].at == (3, 0)
    victim = play(guarded("A..b.", GiveGround.guard, A=man("javelin")), Attack(b, "javelin"), MISS).fighters[
        b
    ]
    assert (victim.at, victim.guard) == ((3, 0), Guard.GIVE_GROUND)


def test_a_taunt_wins_favour_and_more_from_behind():
    assert play(bout("Ab"), Taunt()).fighters[A].favour == crowd.FOR_TAUNTING
    behind = bout("Ab").with_fighter(A, health=10)
    assert play(behind, Taunt()).fighters[A].favour == crowd.FOR_TAUNTING_FROM_BEHIND


def test_a_taunting_man_is_easier_to_hit():
    assert weighed(guarded("Ab", Taunt.guard, A=man(DEX=1)), PUNCH).chance == 70 + Taunting.bonus


def test_a_taunt_needs_a_foe_near():
    near, far = (bout("A" + "." * gap + "b") for gap in (TAUNT_METRES - 1, TAUNT_METRES))
    assert (Taunt().refusal(near), Taunt().refusal(far)) == (None, Refusal.NO_FOE_NEAR)
