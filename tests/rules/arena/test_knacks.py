"""The traits of the types, each on a plain man."""

import pytest

from game.rules.arena.attacks import Attack, Push
from game.rules.arena.blow import FLANK_DAMAGE
from game.rules.arena.events import Disengaged
from game.rules.arena.footwork import Disengage, Move
from game.rules.arena.grapple import Grapple
from game.rules.arena.terms import Guard, Part, Style
from game.rules.arena.traits.reactions import FreeAttack
from tests.sketch import (
    HIT,
    MISS,
    NO_WOUND,
    A,
    b,
    blows,
    bout,
    man,
    netted,
    play,
    told,
    trained,
    weighed,
    wounded,
)

PUNCH, BOLD = Attack(b, "unarmed"), Attack(b, "unarmed", Style.AGGRESSIVE)


def to_hit_gained(now, action, who=A, **trait):
    return weighed(trained(now, who, **trait), action).chance - weighed(now, action).chance


def bonus(now, **trait):
    return weighed(trained(now, A, **trait), PUNCH).force.bonus


def test_a_shield_bash_helps_only_a_push_with_a_shield_that_he_can_raise():
    now = bout("Ab.", A=man("scutum"))
    assert to_hit_gained(now, Push(b), shield_bash=7) == 7
    assert to_hit_gained(now, BOLD, shield_bash=7) == 0
    assert to_hit_gained(bout("Ab."), Push(b), shield_bash=7) == 0
    assert to_hit_gained(wounded(now, A, Part.SHIELD_ARM), Push(b), shield_bash=7) == 0


def test_a_pursuer_is_surer_with_a_bold_blow_or_a_charge():
    assert [to_hit_gained(bout("Ab."), it, pursues=7) for it in (BOLD, PUNCH, Push(b))] == [7, 0, 0]
    assert to_hit_gained(bout("A...b"), Attack(b, "unarmed", Style.CHARGE), pursues=7) == 7


def test_a_wrestler_takes_hold_past_any_shield():
    now = bout("Ab", b=man("scutum"))
    assert [to_hit_gained(now, it, wrestles=7) for it in (Grapple(b), PUNCH)] == [7 + 15, 0]


def test_a_smooth_helmet_sheds_only_a_net():
    now = bout("A.b", A=man("spear", "net"))
    assert [to_hit_gained(now, Attack(b, it), b, sheds_nets=7) for it in ("net", "spear")] == [-7, 0]


def test_a_counter_fighter_hits_harder_only_out_of_turn():
    now = trained(bout(".Ab"), b, counters=2)
    (free,) = blows(told(now, Move((0, 0)), MISS))
    _, riposte = blows(told(now.with_fighter(b, guard=Guard.PARRY), PUNCH, MISS, MISS))
    assert (free.force.bonus, riposte.force.bonus, bonus(now, counters=2)) == (2 + FreeAttack.bonus, 2, 0)


def test_a_gaff_bites_deeper_into_a_helpless_man():
    now = bout("Ab")
    assert [bonus(it, gaffs=2) for it in (now, netted(now, b), now.with_fighter(b, prone=True))] == [0, 2, 2]


def test_rage_needs_a_wound_and_not_lost_health():
    now = bout("Ab")
    assert [bonus(it, rages=2) for it in (now.with_fighter(A, health=1), wounded(now, A, Part.GROIN))] == [
        0,
        2,
    ]


def test_a_backstab_adds_to_a_flank():
    turned = [bout("Ab").with_fighter(b, facing=it) for it in ((-1, 0), (0, 1), (1, 0))]
    assert [bonus(it, backstabs=2) for it in turned] == [0, FLANK_DAMAGE + 2, FLANK_DAMAGE + 2]


def test_a_batterer_drives_with_any_two_handed_hit_on_his_own_turn():
    now = trained(bout("Ab..", A=man("hammer")), A, batters=1)
    driven = play(now, Attack(b, "hammer"), HIT, 5, NO_WOUND).fighters[b]
    assert (driven.at, driven.staggered) == ((2, 0), True)
    assert not play(now, PUNCH, HIT, 1, NO_WOUND).fighters[b].staggered
    answering = trained(bout("..Ab", b=man("hammer")), b, batters=1)
    assert not play(answering, Move((1, 0)), HIT, 5, NO_WOUND).actor.staggered


def test_a_slippery_man_disengages_as_if_he_had_more_dexterity():
    slippery, nimble = trained(bout("Ab"), A, slips=2), bout("Ab", A=man(DEX=5))
    rolls = [
        [it.roll for it in told(now, Disengage(), 1) if isinstance(it, Disengaged)]
        for now in (slippery, nimble)
    ]
    assert rolls[0] == rolls[1] != []
    assert to_hit_gained(bout("Ab"), PUNCH, slips=2) == 0


@pytest.mark.parametrize(("picture", "ends"), [("Ab....", 4), ("Ab..#", 3), ("Ab.^.", 2)])
def test_a_long_retreat_goes_as_far_as_is_safe(picture, ends):
    now = trained(bout(picture), b, retreats=3).with_fighter(b, guard=Guard.GIVE_GROUND)
    assert play(now, PUNCH, MISS).fighters[b].at == (ends, 0)


def test_a_skirmisher_throws_unpunished_but_does_not_step_so():
    now = trained(bout(".Ab", A=man("javelin")), A, skirmishes=1)
    assert [it.attacker for it in blows(told(now, Attack(b, "javelin"), MISS))] == [A]
    assert [it.attacker for it in blows(told(now, Move((0, 0)), MISS))] == [b]
