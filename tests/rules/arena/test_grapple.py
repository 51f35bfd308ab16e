from fractions import Fraction

import pytest

from game.rules.arena.attacks import Attack
from game.rules.arena.forecast import forecast
from game.rules.arena.grapple import LAST_CHOKE, BreakBone, Choke, Gouge, Grapple, LetGo, Throw
from game.rules.arena.resolve import legal_actions
from game.rules.arena.shoves import SLAM_DAMAGE
from game.rules.arena.terms import Cause, Fate, Harm, Part, Refusal, Style
from game.rules.arena.turns import EndTurn
from game.rules.arena.wounds import MAIMING_DAMAGE
from tests.sketch import HIT, MISS, NO_WOUND, A, C, b, bout, holding, man, on_sand, play, weighed, wounded

GRAPPLE = Grapple(b)
WINS = 1


def in_hold(victim="malleator"):
    """A holds b, whose friend far off keeps the bout going."""
    return holding(bout(".Ab....c", b=victim, c=man(DEX=1, PER=1)), A, b)


def choices(now):
    return {(action.name, getattr(action, "item", None)) for action in legal_actions(now)}


def test_a_grapple_is_an_attack_check_then_opposed_strength():
    now = bout("Ab", A=man(STR=5), b=man("parma"))
    assert forecast(now, GRAPPLE).odds.chance == Fraction(70, 100) * Fraction(5, 8)
    then = play(now, GRAPPLE, 70, 5)
    assert (then.actor.holding, then.fighters[b].held_by) == (b, A)
    assert (then.turn.ap, then.fighters[b].health) == (8 - Grapple.cost, 25)


@pytest.mark.parametrize("faces", [(MISS,), (HIT, 4)], ids=["missed", "the defender is stronger"])
def test_otherwise_there_is_no_hold(faces):
    assert not any(it.grappling for it in play(bout("Ab"), GRAPPLE, *faces).fighters)


def test_a_grapple_needs_both_hands_free_his_feet_and_a_free_man_at_1_m():
    assert GRAPPLE.refusal(bout("Ab", A=man("parma"))) is Refusal.HANDS_FULL
    assert GRAPPLE.refusal(wounded(bout("Ab"), A, Part.SHIELD_ARM, harm=Harm.BROKEN)) is Refusal.ARM_LOST
    assert GRAPPLE.refusal(bout("Ab").with_fighter(A, prone=True)) is Refusal.PRONE
    assert GRAPPLE.refusal(bout("A.b")) is Refusal.OUT_OF_REACH
    assert GRAPPLE.refusal(holding(bout("AbC"), C, b)) is Refusal.ENTANGLED


def test_as_his_turn_starts_the_held_man_breaks_free_if_he_wins_on_strength():
    now = in_hold(man(STR=4))
    freed, kept = play(now, EndTurn(), 4), play(now, EndTurn(), 5)
    assert (freed.actor.held_by, freed.fighters[A].holding, freed.turn.ap) == (None, None, 8)
    assert kept.actor.held_by == A
    with pytest.raises(ValueError, match="1 to 7"):
        play(now, EndTurn(), 8)


def test_a_held_man_can_only_use_a_dagger_or_bare_hands_or_change_equipment():
    now = play(in_hold(man("sword", "dagger")), EndTurn(), 6)
    assert choices(now.with_fighter(b, prone=True)) == choices(now)
    assert choices(now) == {
        ("attack", "dagger"),
        ("attack", "unarmed"),
        *((verb, item) for verb in ("sheathe", "drop") for item in ("sword", "dagger")),
        ("yield", None),
        ("end turn", None),
    }


def test_the_holder_can_only_punch_let_go_or_work_the_hold():
    now = holding(bout(".Ab", A=man(belt=["dagger"])), A, b)
    others = ("let go", "break", "choke", "gouge", "throw", "yield", "end turn")
    assert choices(now) == {("attack", "unarmed"), *((name, None) for name in others)}


def test_letting_go_is_free():
    then = play(in_hold(), LetGo())
    assert (then.actor.holding, then.fighters[b].held_by, then.turn.ap) == (None, None, 8)


@pytest.mark.parametrize("work", [BreakBone(Part.LEFT_LEG), Choke(), Gouge(), Throw(), LetGo()])
def test_work_needs_a_hold(work):
    assert work.refusal(bout("Ab")) is Refusal.NO_HOLD


@pytest.mark.parametrize(("work", "damage"), [(BreakBone(Part.LEFT_LEG), 4), (Choke(), 4), (Gouge(), 3)])
def test_work_costs_3_ap_doubles_the_holders_strength_and_passes_any_defence(work, damage):
    now = in_hold("malleator")
    assert forecast(now, work).odds.chance == Fraction(6, 6 + 4)
    assert play(now, work, 6).fighters[b].health == 25 - damage
    failed = play(now, work, 7)
    assert (failed.fighters, failed.turn.ap) == (now.fighters, 5)


def test_a_bone_is_wounded_first_and_broken_next():
    twist = BreakBone(Part.WEAPON_ARM)
    now = play(in_hold(), twist, WINS)
    assert now.fighters[b].harm(Part.WEAPON_ARM) is Harm.WOUNDED
    now = play(now, twist, WINS)
    assert (now.fighters[b].harm(Part.WEAPON_ARM), on_sand(now)) == (Harm.BROKEN, [("hammer", (2, 0))])
    assert twist.refusal(now) is BreakBone(Part.HEAD).refusal(now) is Refusal.NO_SUCH_PART


def test_each_choke_saps_strength_and_the_last_puts_him_down():
    now = in_hold()
    for chokes in range(1, LAST_CHOKE):
        now = play(now, Choke(), WINS).with_turn(ap=8)
        assert (now.fighters[b].fate, now.fighters[b].strength) == (Fate.FIGHTING, max(1, 4 - chokes))
    then = play(now, Choke(), WINS)
    assert (then.fighters[b].fate, then.actor.holding) == (Fate.DOWN, None)


def test_chokes_are_forgotten_when_the_hold_ends():
    now = play(play(play(in_hold(), Choke(), WINS), Choke(), WINS), LetGo())
    assert now.fighters[b].strength == 4
    assert play(holding(now, A, b).with_turn(ap=8), Choke(), WINS).fighters[b].fighting


def test_gouging_wounds_the_eyes():
    assert play(in_hold(), Gouge(), WINS).fighters[b].wounds == ((Part.EYES, Harm.WOUNDED),)


def test_a_throw_needs_no_check_deals_8_and_ends_the_hold():
    then = play(in_hold(), Throw())
    victim = then.fighters[b]
    assert (victim.health, victim.prone, victim.held_by, then.turn.ap) == (17, True, None, 5)


def test_a_throw_can_be_aimed_at_any_free_tile_beside_the_thrower():
    now = holding(bout("=.c\n.Ab\n.C#"), A, b)
    assert {it.to for it in legal_actions(now) if isinstance(it, Throw)} == {None, (1, 0), (0, 1), (0, 2)}
    assert Throw((2, 0)).refusal(now) is Throw((0, 0)).refusal(now) is Refusal.NO_ROOM
    victim = play(now, Throw((0, 1))).fighters[b]
    assert (victim.at, victim.health, victim.prone, victim.held_by) == ((0, 1), 17, True, None)


def test_a_throw_onto_a_hazard_is_a_slam_as_well_unless_the_throw_has_finished_him():
    now = holding(bout("^Ab..c"), A, b)
    assert play(now, Throw((0, 0))).fighters[b].health == 17 - SLAM_DAMAGE[Cause.HAZARD]
    assert play(now.with_fighter(b, health=8), Throw((0, 0))).fighters[A].favour == 8


@pytest.mark.parametrize(
    ("part", "rolled", "holds"),
    [(Part.SHIELD_ARM, 6, True), (Part.SHIELD_ARM, 7, False), (Part.HAND, 7, False), (Part.GROIN, 4, False)],
)
def test_the_holder_falling_or_losing_an_arm_ends_it(part, rolled, holds):
    now = holding(bout("Ab\nC.", A=man("sword", STR=MAIMING_DAMAGE - 4)), b, C)
    assert play(now, Attack(b, "sword", Style.TARGETED, part), HIT, rolled).fighters[C].grappling == holds


def test_the_holder_going_down_ends_it():
    now = holding(bout("AbC..d"), b, C).with_fighter(b, health=1)
    assert not play(now, Attack(b, "unarmed"), HIT, 1, NO_WOUND).fighters[C].grappling


def test_the_holder_is_not_helpless():
    assert weighed(holding(bout("Ab"), b, A), Attack(b, "unarmed")).chance == 80
