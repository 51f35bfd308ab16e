"""The foe's reply is found by beginning his turn."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from game.grid.facing import Arc
from game.grid.terrain import SYMBOL_OF, Fixture
from game.rules.arena.attacks import Attack
from game.rules.arena.effects import Slam
from game.rules.arena.equipment import Draw, Notch
from game.rules.arena.events import Struck, after
from game.rules.arena.fighter import RETREAT
from game.rules.arena.footwork import Disengage, Stand, Untangle
from game.rules.arena.forecast import FailingDice, forecast
from game.rules.arena.grapple import Choke, Grapple, Throw
from game.rules.arena.guards import GUARDS, GiveGround, Parry
from game.rules.arena.openings import Openings, chance_to_slip, openings
from game.rules.arena.reply import behind_him, breaks_free, reply
from game.rules.arena.resolve import resolve
from game.rules.arena.shoves import SLAM_DAMAGE
from game.rules.arena.strikes import EXPOSURE
from game.rules.arena.terms import Cause, Harm, Part, Style
from game.rules.arena.traits.guarding import Parrying
from game.rules.arena.turns import TURN_AP, EndTurn
from tests.sketch import CONTENT, A, b, bout, holding, man, netted, play, wounded

SWORD = man("sword")
LANE = bout("....Ab", A=SWORD, b=SWORD)
OPEN = bout(".......\n.......\n..Ab...\n.......\n.......", A=SWORD, b=SWORD)
HOLD = holding(bout("Ab", A=man(STR=5), b=SWORD), A, b)


@pytest.mark.parametrize("ending", [EndTurn(), *GUARDS], ids=lambda it: it.name)
@pytest.mark.parametrize("row", ["..Ab....", "..A...b."])
@pytest.mark.parametrize("kind", ["murmillo", "retiarius", "sagittarius"])
def test_every_opening_is_the_blow_that_he_really_strikes(kind, row, ending):
    now = bout(f"........\n{row}\n..^.....", A="thraex", b=kind)
    ending = EndTurn() if ending.refusal(now) else ending
    found = reply(now, ending).openings
    assert found.best
    for opening in found.every:
        then = play(now, ending)
        for action in *opening.first, opening.action:
            events = resolve(then, action, FailingDice())
            then = after(then, events)
        assert opening.blow in [event.blow for event in events if isinstance(event, Struck)]


def test_it_counts_the_exposure_that_an_action_brings():
    was = reply(LANE).openings.best
    now = reply(forecast(LANE, Attack(b, "sword", Style.RESTRAINED)).then).openings.like(was)
    assert now.blow.chance == was.blow.chance + EXPOSURE[Style.RESTRAINED]


def test_a_flank_is_open_only_where_he_can_get_round_and_at_the_price_of_a_free_attack():
    assert reply(LANE).openings.flank is None
    answer = reply(OPEN)
    flank = answer.openings.flank
    assert flank.blow.arc is not Arc.FRONT
    assert flank.free_attack.attacker == A
    assert chance_to_slip(answer.bout, flank) == forecast(answer.bout, Disengage()).odds.chance
    assert answer.openings.best == answer.openings.front


def test_he_walks_charges_or_falls_short_by_the_distance():
    near, far, beyond = (reply(bout(f"A{'.' * gap}b", b=SWORD)) for gap in (3, 6, 12))
    assert near.openings.front and near.openings.charge
    assert (far.openings.front, far.blows) == (None, 1)
    assert far.openings.charge.first
    assert (beyond.openings, beyond.blows) == (Openings(), 0)


def test_a_parry_blunts_the_front_and_answers_a_miss_but_not_a_spear_from_afar():
    plain, parried = reply(OPEN).openings, reply(OPEN, Parry()).openings
    assert parried.like(plain.front).blow.chance == plain.front.blow.chance - Parrying.penalty
    assert parried.front.riposte.attacker == A
    assert (parried.flank.blow, parried.flank.riposte) == (plain.flank.blow, None)
    assert reply(bout("A.b", A=SWORD, b=man("spear")), Parry()).openings.front.riposte is None


def test_giving_ground_costs_him_a_blow_unless_there_is_no_room():
    tired = LANE.with_fighter(b, dazed=TURN_AP - 2 * CONTENT.items["sword"].ap)
    assert (reply(tired).blows, reply(tired, GiveGround()).blows) == (2, 1)
    assert reply(tired, GiveGround()).openings.front.retreat == (4 - RETREAT, 0)
    assert reply(bout("Ab", b=SWORD), GiveGround()).openings.front.retreat is None


def test_a_slam_is_seen_coming():
    now, spikes = bout("^Ab", b=SWORD), Slam((0, 0), Cause.HAZARD, SLAM_DAMAGE[Cause.HAZARD])
    assert behind_him(now) == spikes
    assert reply(now).openings.slam.slams.keys() == {spikes}
    roomy = bout("........Ab", b=SWORD)
    assert (behind_him(roomy), reply(roomy).openings.slam) == (None, None)


def test_ground_that_springs_before_his_turn_has_floored_the_man_on_it():
    def prone_by_then(now):
        return reply(replace(now, marked=(now.actor.at,))).bout.fighters[A].prone

    trap = bout(f"{SYMBOL_OF[Fixture.TRAPDOOR]}.Ab")
    assert not prone_by_then(trap)
    assert prone_by_then(replace(trap, order=(b, A)))


@pytest.mark.parametrize(
    ("now", "first"),
    [
        (forecast(HOLD, Throw()).then, (Stand(),)),
        (bout("A....b", b=man("bow")), (Notch(),)),
        (bout("Ab", b=man(belt=["sword"])), (Draw("sword"),)),
        (netted(bout("Ab", b=man("dagger")), b), (Untangle(),)),
        (netted(LANE, b).with_fighter(b, dazed=TURN_AP - Untangle.cost), ()),
        (wounded(LANE, b, Part.LEFT_LEG, harm=Harm.SEVERED).with_fighter(b, prone=True), ()),
    ],
)
def test_he_gets_up_loose_or_armed_first_if_he_can_and_still_strike(now, first):
    assert reply(now).openings.front.first == first


def test_a_man_who_is_down_or_has_no_ap_does_not_reply():
    assert reply(forecast(HOLD.with_fighter(b, health=1), Throw()).then) is None
    assert reply(LANE.with_fighter(b, dazed=TURN_AP)).openings == Openings()


def test_of_several_foes_it_is_the_one_with_the_hardest_blow():
    assert reply(bout("bA..c", c=man("hammer"))).foe == 2


def test_his_own_openings_from_where_he_stands_take_no_step():
    assert openings(bout("A.b", A=SWORD), b, moving=False).best is None
    assert openings(bout("Ab^"), b, moving=False).slam.first == ()


def test_a_choke_counts_the_strength_that_it_may_take_in_his_chance_to_break_free():
    chokes = Fraction(10, 13)
    assert breaks_free(HOLD, Choke(), b) == chokes * Fraction(2, 7) + (1 - chokes) * Fraction(3, 8)
    answer = reply(HOLD)
    assert (answer.openings.best.blow.weapon, answer.if_held.best.blow.weapon) == ("sword", "unarmed")


def test_a_grapple_gives_his_chance_to_break_the_hold_if_it_is_taken():
    assert breaks_free(bout("Ab", A=man(STR=5)), Grapple(b), b) == Fraction(3, 8)


def test_a_charge_counts_among_his_blows():
    assert [reply(bout(f"A{'.' * gap}b", b=SWORD)).blows for gap in (3, 4)] == [2, 1]
