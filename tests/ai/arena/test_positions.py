"""Positions with a right answer. The computer plays `A`."""

import pytest
from msgspec.structs import replace

from game.ai.arena.geometry import behind
from game.ai.arena.levels import LEVELS
from game.ai.arena.players import choose
from game.grid.facing import Arc
from game.grid.sight import has_cover
from game.grid.terrain import Terrain, distance
from game.rules.arena.attacks import Attack, Expose, Push
from game.rules.arena.bout import Lying
from game.rules.arena.equipment import Draw, Notch, PickUp, Sheathe
from game.rules.arena.events import Hurt, Stepped, after
from game.rules.arena.footwork import Disengage, Move, Stand, Untangle
from game.rules.arena.grapple import LAST_CHOKE, Choke, FromHold, Grapple
from game.rules.arena.resolve import resolve
from game.rules.arena.terms import LIMBS, Cause, Harm, Part, Style
from game.rules.arena.turns import EndTurn, Yield, lash_due
from game.rules.dice import Dice
from tests.sketch import CONTENT, OPEN_SAND, A, b, bout, d, holding, man, play, weighed, wounded


class Missing(Dice):
    def roll(self, low, high):
        return high


def best_action(position, level="champion"):
    return choose(level, position, 0, 0)


def turn(position, level="champion"):
    """His actions up to the end of the turn if every roll fails, and the bout just before he ends it."""
    actions = []
    while not isinstance(action := best_action(position, level), EndTurn):
        actions.append(action)
        position = after(position, resolve(position, action, Missing()))
    return actions, position


def kinds(actions):
    return [type(action) for action in actions]


@pytest.mark.parametrize("level", LEVELS)
def test_he_closes_and_strikes_in_one_turn(level):
    actions, _ = turn(bout("A..b", A="murmillo", b="thraex"), level)
    assert actions[0] == Move((2, 0))
    assert isinstance(actions[1], Attack)


def test_he_crosses_to_an_archer_by_way_of_cover():
    _, then = turn(bout("A................b\n.........=........", A="thraex", b="sagittarius"))
    assert has_cover(then.grid, then.fighters[b].at, then.actor.at, ())


@pytest.mark.parametrize("level", LEVELS)
def test_a_spearman_keeps_a_swordsman_at_two_metres(level):
    actions, then = turn(bout("A..b", A="hoplomachus", b="murmillo"), level)
    assert kinds(actions)[:2] == [Move, Attack]
    assert distance(then.actor.at, then.fighters[b].at) >= 2


def test_a_spearman_strikes_over_a_barrier():
    assert best_action(bout("A=b", A="hoplomachus", b="murmillo")).item == "spear"


def test_he_does_not_give_a_free_attack_for_nothing():
    actions, _ = turn(bout("...Ab", A="thraex", b="murmillo"))
    assert set(kinds(actions)) == {Attack}


def test_he_charges_when_walking_would_leave_no_blow():
    position = bout("A...b", A="murmillo", b="thraex").with_turn(ap=5)
    assert best_action(position) == Attack(b, "sword", Style.CHARGE)


def test_he_takes_the_surer_blow_when_any_hit_will_do():
    position = bout("Ab", A="murmillo", b="murmillo").with_fighter(b, health=1).with_turn(ap=4)
    assert best_action(position) == Attack(b, "sword", Style.RESTRAINED)


def test_an_axe_goes_for_a_bare_mans_limb_or_head():
    action = best_action(bout("Ab", A=man("axe"), b=man("sword")).with_turn(ap=5))
    assert action.part in (Part.HEAD, *LIMBS)


def test_an_archer_notches_and_shoots():
    actions, _ = turn(bout("A" + "." * 18 + "b", A=man("bow", PER=5), b=man()).with_fighter(b, health=8))
    assert [kind for kind in kinds(actions) if kind is not Move][:2] == [Notch, Attack]


def test_an_archer_steps_out_to_see():
    picture = """
        A.#..........b
        ..#...........
        ..............
    """
    actions, _ = turn(bout(picture, A="sagittarius", b="murmillo"))
    assert kinds(actions).index(Move) < kinds(actions).index(Attack)


def test_an_archer_with_no_arrows_takes_his_dagger():
    position = bout("Ab", A="sagittarius", b=man(CON=1, STR=5))
    actions, _ = turn(position.with_fighter(A, main=replace(position.actor.main, arrows=0)))
    assert actions[:2] == [Sheathe("bow"), Draw("dagger")]


def test_an_archer_slips_away_before_he_shoots():
    position = bout(OPEN_SAND, A=man("bow", DEX=5, PER=5, STR=1), b=man("hammer", STR=5, PER=1))
    assert Disengage in kinds(turn(position.with_fighter(A, health=8).with_fighter(b, health=8))[0])[:2]


def test_he_throws_his_last_javelin_and_draws_the_sword():
    actions, _ = turn(bout("A......b", A=man("javelin", "parma", belt=["sword"]), b="murmillo"))
    assert [action.item for action in actions if not isinstance(action, Move)] == ["javelin", "sword"]


def test_the_net_goes_before_the_trident():
    actions, _ = turn(bout("......A.b.....", A="retiarius", b="murmillo"))
    assert next(action.item for action in actions if isinstance(action, Attack)) == "net"


def test_a_wrestler_takes_hold_and_works_it():
    position = bout("Ab", A="pancratiast", b="malleator")
    assert best_action(position) == Grapple(b)
    held = holding(position, A, b)
    assert isinstance(best_action(held), FromHold)
    assert best_action(held.with_fighter(b, chokes=LAST_CHOKE - 1).with_turn(ap=6)) == Choke()


def test_a_dagger_opens_a_chink_and_then_goes_for_it():
    position = bout(OPEN_SAND, A=man("dagger", "parma", STR=2), b=man("sword", STR=5, armour=1))
    position = position.with_turn(halted=True)
    assert best_action(position) == Expose(b, "dagger")
    ironclad = bout(OPEN_SAND, A=man("dagger", "parma", STR=2), b=man("sword", STR=5, armour=3))
    assert best_action(ironclad.with_fighter(b, chink=True).with_turn(halted=True)).part is Part.CHINK


@pytest.mark.parametrize("level", LEVELS)
def test_he_pushes_a_man_he_cannot_cut_into_a_hazard(level):
    position = bout("Ab.^", A=man("dagger", "parma"), b=man("sword", armour=3, CON=5))
    assert best_action(position.with_fighter(b, health=3).with_turn(ap=3), level) == Push(b)


def test_he_walks_round_a_hazard():
    picture = """
        A^^.b
        .....
    """
    position = bout(picture, A="murmillo", b="murmillo")
    events = resolve(position, best_action(position), Missing())
    steps = [event.to for event in events if isinstance(event, Stepped)]
    assert steps
    assert all(position.grid[tile] is Terrain.FLOOR for tile in steps)


def test_he_will_not_cross_a_hazard_that_would_kill_him():
    position = bout("A^.b", A="murmillo", b="murmillo").with_fighter(A, health=3, quarter=False)
    assert turn(position)[1].actor.at == (0, 0)


@pytest.mark.parametrize("level", LEVELS)
def test_he_finds_his_way_to_a_foe_who_waits(level):
    picture = """
        ............A
        .############
        ............b
    """
    position = bout(picture, A="murmillo", b="murmillo")
    for _ in range(6):
        actions, position = turn(position, level)
        if Attack in kinds(actions):
            return
        for _ in position.fighters:
            position = after(position, resolve(position, EndTurn(), Missing()))
    pytest.fail(f"he got no further than {position.actor.at}")


@pytest.mark.parametrize("kind", CONTENT.types)
def test_no_type_waits_for_the_lash(kind):
    position = bout("A" + "." * 11 + "b", A=kind, b="malleator")
    assert lash_due(position)
    assert not lash_due(turn(position)[1])


def test_he_gets_up_and_out_of_a_net():
    position = bout("A.b", A="murmillo", b="retiarius").with_fighter(A, prone=True, net=CONTENT.items["net"])
    assert set(turn(position)[0]) == {Untangle(), Stand()}


@pytest.mark.parametrize("column", [4, 0])
def test_he_goes_back_for_his_sword(column):
    position = bout("....A......b", A=man("scutum"), b="murmillo")
    position = replace(position, sand=(Lying((column, 0), CONTENT.items["sword"]),))
    assert PickUp("sword", (column, 0)) in turn(position)[0]


def test_he_gangs_up_on_the_man_whom_a_friend_threatens():
    assert best_action(bout("bAdC", A="murmillo", b="murmillo", C="murmillo", d="murmillo")).target == d


def test_he_finishes_the_weaker_of_two():
    position = bout("bAd..C", A="murmillo", b="murmillo", d="murmillo").with_fighter(d, health=3)
    assert best_action(position).target == d


def test_he_fights_on_with_his_last_point_of_health():
    position = bout("Ab", A="murmillo", b="murmillo").with_fighter(A, health=1).with_fighter(b, health=4)
    assert best_action(position.with_turn(ap=0, attacked=True)) == EndTurn()


def test_he_yields_when_he_is_crippled_and_cannot_win():
    crippled = {"prone": True, "wounds": ((Part.LEFT_LEG, Harm.BROKEN),)}
    position = bout("A.b", A=man(), b="hoplomachus")
    assert best_action(position.with_fighter(A, health=4, **crippled)) == Yield()
    assert best_action(position.with_fighter(A, health=25, **crippled)) == EndTurn()


def test_he_strikes_his_last_blows_and_yields_sooner_than_bleed_to_death():
    position = bout("Ab", A="murmillo", b="murmillo").with_fighter(A, health=2, bleeding=3)
    position = position.with_fighter(b, health=8)
    assert Hurt(A, Cause.BLEEDING, 3, 0) in resolve(position, EndTurn(), Missing())
    assert isinstance(best_action(position), Attack)
    assert best_action(position.with_turn(ap=0)) == Yield()


def test_he_yields_when_he_can_no_longer_do_harm():
    position = bout("Ab", A=man(STR=2), b="murmillo").with_turn(ap=0)
    one_armed = wounded(position, A, Part.WEAPON_ARM, harm=Harm.BROKEN)
    assert best_action(one_armed.with_fighter(A, health=8)) == Yield()
    assert best_action(one_armed) == EndTurn()


def test_he_never_yields_when_there_is_no_quarter():
    position = bout("Ab", A="murmillo", b="murmillo").with_turn(ap=0)
    assert best_action(position.with_fighter(A, health=2, bleeding=3, quarter=False)) == EndTurn()


def test_spare_ap_goes_on_drawing_a_weapon_however_far_off_the_foe():
    far = bout("A" + "." * 25 + "b", A=man(belt=["sword"]), b=man("sword"))
    assert best_action(far.with_turn(ap=2, halted=True)) == Draw("sword")


def test_he_gambles_on_one_blow_only_when_he_is_far_behind():
    duel = bout("Ab", A=man("axe"), b=man("sword", armour=1)).with_turn(ap=5)
    assert best_action(duel.with_fighter(A, health=3)).part is Part.HEAD
    assert best_action(duel.with_fighter(b, health=2)).part is None


@pytest.mark.parametrize("level", LEVELS)
def test_he_turns_on_the_foe_at_hand_and_lets_a_fleeing_one_go(level):
    picture = "..b.A...........d\n.C..............."
    position = bout(picture, A="murmillo", b="thraex", C="gallus", d="thraex").with_fighter(d, health=4)
    actions, then = turn(position, level)
    assert then.actor.at[0] < 4
    assert {action.target for action in actions if isinstance(action, Attack)} == {b}


def test_he_takes_on_the_man_who_is_coming_for_his_archer():
    picture = """
        ..................
        C....b............
        ..................
        ...A.............d
    """
    actions, then = turn(bout(picture, A="murmillo", b="thraex", C="sagittarius", d="malleator"))
    assert then.fighters[b].at in then.threatened_by(A)
    assert {action.target for action in actions if isinstance(action, Attack)} == {b}


def test_he_does_not_disengage_when_he_means_to_stay():
    position = bout("Ab", A=man("parma", belt=["sword"], armour=2), b=man("sword", armour=2))
    assert Disengage not in kinds(turn(position)[0])


@pytest.mark.parametrize("level", ["veteran", "champion"])
def test_he_goes_round_a_staggered_man_to_strike_his_flank(level):
    position = bout(OPEN_SAND, A="murmillo", b="murmillo").with_fighter(b, staggered=True)
    step, blow = turn(position.with_turn(ap=4), level)[0][:2]
    assert weighed(play(position, step), blow).arc is not Arc.FRONT


@pytest.mark.parametrize("level", LEVELS)
def test_he_steps_off_a_marked_trapdoor(level):
    position = bout("_.A.......b", A="murmillo", b="murmillo").with_fighter(A, at=(0, 0))
    position = replace(position, marked=((0, 0),)).with_turn(ap=1, attacked=True)
    assert best_action(position, level) == Move((1, 0))


def test_he_does_not_wait_with_spikes_at_his_back():
    picture = """
        ...........
        ..^........
        ..^A.b.....
        ..^........
        ...........
    """
    position = bout(picture, A="murmillo", b="murmillo").with_turn(ap=3, attacked=True)
    then = turn(position)[1]
    assert not behind(then.grid, (), then.fighters[b].at, then.actor.at).driven
    assert then.actor.at != position.actor.at
