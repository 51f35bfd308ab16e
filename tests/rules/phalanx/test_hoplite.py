"""The hoplite stands in the middle of five files, and faces up the field."""

from collections import Counter
from itertools import permutations
from math import sqrt
from random import Random

import pytest
from msgspec.structs import replace

from game.ai.phalanx.generals import choose_orders
from game.rules.dice import SeededDice
from game.rules.phalanx import muster
from game.rules.phalanx.battle import Kit, Man
from game.rules.phalanx.blow import odds
from game.rules.phalanx.events import Draft, Post, Scene, Shoved, Struck
from game.rules.phalanx.hoplite import needs
from game.rules.phalanx.hoplite.events import Threw, Throw
from game.rules.phalanx.hoplite.joining import Recruit, joining
from game.rules.phalanx.hoplite.lived import Lived, UndecidedError
from game.rules.phalanx.hoplite.offers import Ask, Intent
from game.rules.phalanx.hoplite.prospects import chance_of_living
from game.rules.phalanx.hoplite.stakes import stakes
from game.rules.phalanx.invariants import faults
from game.rules.phalanx.match import Match
from game.rules.phalanx.orders import FIGHT, HOLD, SHOVE
from game.rules.phalanx.positions import find
from game.rules.phalanx.rounds import play_round
from game.rules.phalanx.terms import (
    SIDES,
    Aim,
    Build,
    Choice,
    Cuirass,
    Height,
    Helmet,
    Reason,
    RefusedError,
    Weapon,
)
from tests.rules.phalanx.field import HARMLESS, WORST, Always, field, lines, swayed, told
from tools.balance.random_battles import random_scenario

C = Choice
TALL = Kit(Height.TALL)
WE_BREAK, THEY_BREAK = {"a": {"cohesion": 0}}, {"A": {"cohesion": 0}}


def joined(rank=0, kit=None, drunk=False, battle=None, renown=0, **changes):
    battle = battle or lines(files=5, **changes)
    return joining(battle, Recruit(Man(0, "Nikias", "", kit or Kit(), drunk), 0, rank, renown=renown)).apply(
        battle
    )


def with_him(battle, **changes):
    return replace(battle, hoplite=replace(battle.hoplite, **changes))


def with_front_man(battle, file, **changes):
    draft = Draft(battle)
    draft.change_man(Post(0, 0, file, 0), **changes)
    return draft.done()


class His(Lived):
    """His own dice, and then those of strikes by him and at him, show `faces`. All others are the scene's."""

    faces = iter(())

    def _throw(self, throw, need, other=None):
        return self._his(super()._throw, throw, need, other)

    def _strike_at(self, attacker, target):
        if self._id in (attacker.man, target.man):
            return self._his(super()._strike_at, attacker, target)
        return super()._strike_at(attacker, target)

    def _his(self, rule, *arguments):
        scene = self._scene
        theirs, scene.dice = scene.dice, Always(face) if (face := next(self.faces, None)) else scene.dice
        try:
            return rule(*arguments)
        finally:
            scene.dice = theirs


def lived(battle, *choices, orders=(FIGHT, FIGHT), his=(), dice=None):
    scene = Scene(battle, dice or Always(HARMLESS))
    fray = His(scene, list(choices))
    fray.faces = iter(his)
    play_round(fray, orders)
    return scene


def asked(battle, *choices, **how):
    with pytest.raises(UndecidedError) as stop:
        lived(battle, *choices, **how)
    return stop.value


def offered(battle, *choices, **how):
    """The stakes of each offer."""
    stop = asked(battle, *choices, **how)
    return {it.choice: stakes(stop.battle, stop.question, it) for it in stop.question.offers}


def him(scene):
    return find(scene.battle, scene.battle.hoplite.man)


def thrown(scene, throw):
    return [it for it in told(scene, Threw) if it.throw is throw]


def strikes(scene):
    return [strike for it in told(scene, Struck) for strike in it.strikes]


@pytest.mark.parametrize(("rank", "third"), [(0, 1), (3, 2)])
def test_his_friends_stand_on_his_left_on_his_right_and_in_his_file(rank, third):
    battle = joined(rank)
    spots = [find(battle, it) for it in (battle.hoplite.man, *battle.hoplite.friends)]
    assert [(it.column, it.rank) for it in spots] == [(2, rank), (1, rank), (3, rank), (2, third)]


def test_he_is_put_opposite_the_enemy_and_needs_a_man_on_each_side():
    battle = joined(battle=field("AAA\n\naaaaaaaaaaaaaa\naaaaaaaaaaaaaa"))
    assert find(battle, battle.hoplite.man).column <= 4
    with pytest.raises(RefusedError):
        joined(battle=lines(files=2))


@pytest.mark.parametrize(
    ("order", "intent", "safest"),
    [
        (FIGHT, Intent.STABS, {C.LEAN}),
        (SHOVE, Intent.SHOVES, {C.STRIKE_HIGH, C.STRIKE_LOW}),
        (HOLD, Intent.WAITS, {C.COVER}),
    ],
)
def test_each_choice_in_front_is_the_safest_answer_to_something(order, intent, safest):
    assert asked(joined(), orders=(FIGHT, order)).question.intent is intent
    risks = {choice: it.dies for choice, it in offered(joined(), orders=(FIGHT, order)).items()}
    assert {it for it in risks if risks[it] == min(risks.values())} == safest


@pytest.mark.parametrize(("choice", "aim"), [(C.STRIKE_HIGH, Aim.HEAD), (C.STRIKE_LOW, Aim.GROIN)])
def test_he_strikes_where_he_aims_and_a_kill_wins_name_and_spoils(choice, aim):
    scene = lived(joined(), choice, his=(1, 6, 6))
    [blow] = [it.blow for it in strikes(scene) if it.attacker.man == him(scene).man.id]
    assert (blow.aim, blow.aim_die, scene.battle.contingents[1].dead) == (aim, None, 1)
    assert (scene.battle.hoplite.renown, scene.battle.hoplite.spoils) == (1 + 3, 1)


def test_a_tall_man_who_kills_is_not_answered_and_another_is():
    assert not thrown(lived(joined(kit=TALL), C.STRIKE_HIGH, his=(1, 6, 1, 6)), Throw.GUARD)
    assert him(lived(joined(), C.STRIKE_HIGH, his=(1, 6, 6, 1, 6))).dead


def test_covering_spares_the_man_on_his_left_and_leaning_bares_him():
    battle = joined()
    left = battle.hoplite.friends[0]
    assert left not in [it.target.man for it in strikes(lived(battle, C.COVER))]
    assert left in [it.target.man for it in strikes(lived(battle, C.STRIKE_LOW))]
    shown = offered(battle)
    assert shown[C.LEAN].neighbour_dies > shown[C.STRIKE_LOW].neighbour_dies == shown[C.COVER].saves > 0


@pytest.mark.parametrize(("rank", "choice"), [(0, C.LEAN), (2, C.PUSH)])
def test_his_shoulder_adds_to_the_shove_only_if_its_die_comes_about(rank, choice):
    for face, tells in (3, True), (4, False):
        [shoved] = told(lived(joined(rank), choice, his=[face]), Shoved)
        assert [it.items[-1].reason is Reason.ONE_MAN for it in shoved.heaves] == [tells, False]


@pytest.mark.parametrize(
    ("changes", "more"),
    [
        ({"last": C.COVER}, 1),
        ({"winded": 2}, 2),
        ({"renown": needs.HONOURED}, -1),
        ({"renown": needs.SHAMED}, 1),
    ],
)
def test_habit_breath_and_name_change_what_the_man_opposite_needs(changes, more):
    [guard] = thrown(lived(with_him(joined(), **changes), C.COVER), Throw.GUARD)
    assert guard.need.face == 4 + more


def test_pushing_winds_him_and_a_rest_costs_name():
    fresh = joined(2)
    assert C.BREATHE not in offered(fresh)
    pushed = lived(fresh, C.PUSH, his=[6]).battle
    assert offered(pushed)[C.PUSH].helps < offered(fresh)[C.PUSH].helps
    assert offered(pushed)[C.STEP_UP].dies > offered(fresh)[C.STEP_UP].dies
    rested = lived(pushed, C.BREATHE).battle
    assert (rested.hoplite.winded, rested.hoplite.renown) == (0, -1)
    assert offered(rested)[C.PUSH].helps > offered(fresh)[C.PUSH].helps


def test_he_passes_his_spear_to_a_front_man_without_one_and_keeps_his_sword():
    assert C.PASS_SPEAR not in offered(joined(3))
    scene = lived(with_front_man(joined(3), 0, weapon=Weapon.UNARMED), C.PASS_SPEAR)
    assert scene.battle.contingents[0].files[0].men[0].weapon is Weapon.SPEAR
    assert him(scene).man.weapon is Weapon.SWORD


def test_a_wounded_man_is_dragged_to_the_rear_unless_the_dragger_is_killed():
    battle = with_front_man(joined(3), 4, hurt=True)
    assert lived(battle, C.DRAG, his=[6]).battle.contingents[0].files[4].men[-1].hurt
    scene = lived(battle, C.DRAG, his=(1, 6))
    assert him(scene).dead
    assert scene.battle.contingents[0].files[4].men[0].hurt


def test_stepping_up_takes_the_strike_that_was_meant_for_the_front_man():
    scene = lived(joined(3), C.STEP_UP)
    assert him(scene).rank == 0
    assert [it.target.man for it in strikes(scene) if it.target.file == 2 and not it.target.contingent] == [
        him(scene).man.id
    ]


def test_nobody_relieves_or_drags_the_general():
    battle = with_front_man(joined(3), 2, hurt=True)
    assert {C.STEP_UP, C.DRAG} <= offered(battle).keys()
    assert not {C.STEP_UP, C.DRAG} & offered(replace(battle, generals=(8, None))).keys()


def test_only_a_second_ranker_with_the_reach_thrusts_past_the_front_man():
    battles = joined(1), joined(2), joined(1, Kit(Height.SHORT))
    assert [C.THRUST in offered(it) for it in battles] == [True, False, False]


def test_his_voice_steadies_them_once_and_carries_by_his_name():
    battle = joined(2, a={"cohesion": 5}, renown=2 * needs.RENOWN_TO_A_POINT)
    scene = lived(battle, C.STEADY, his=[needs.VOICE + 2])
    assert swayed(scene, 0) == {Reason.ONE_MAN: 1}
    assert C.STEADY not in offered(scene.battle)
    unheard = lived(battle, C.STEADY, his=[needs.VOICE + 3])
    assert (swayed(unheard, 0), unheard.battle.hoplite.renown) == ({}, battle.hoplite.renown - 1)


def test_in_a_lull_he_may_strip_their_dead_at_a_cost_to_his_name():
    battle = joined(battle=field("AAAAA\nAAAAA\n.\n.\n.\n.\n.\naaaaa\naaaaa"))
    assert offered(battle, orders=(HOLD, HOLD)).keys() == {C.BREATHE}
    (draft := Draft(battle)).kill([Post(10, 1, 0, 0)])
    hoplite = lived(draft.done(), C.STRIP, orders=(HOLD, HOLD)).battle.hoplite
    assert (hoplite.spoils, hoplite.renown) == (1, -2)


def test_when_his_line_breaks_life_is_bought_with_name_and_friends():
    battle = joined(2, **WE_BREAK)
    flee, back, stand = (offered(battle, C.PUSH, his=[6])[it] for it in (C.FLEE, C.GO_BACK, C.STAND))
    assert flee.dies < back.dies < stand.dies
    assert flee.renown < back.renown < stand.renown
    for choice, friends_dead in (C.GO_BACK, False), (C.STAND, False), (C.FLEE, True):
        scene = lived(battle, C.PUSH, choice, his=(6, 6, 1) if friends_dead else (), dice=Always(WORST))
        assert {find(scene.battle, it).dead for it in battle.hoplite.friends} == {friends_dead}
        assert not him(scene).dead


def test_those_whom_he_stands_against_cut_nobody_else_down():
    battle = joined(2, battle=lines(8, 2, files=5, **WE_BREAK))
    back, stand = (lived(battle, C.PUSH, it, dice=Always(WORST)).battle for it in (C.GO_BACK, C.STAND))
    assert back.contingents[0].dead - stand.contingents[0].dead == 3


def test_pursuit_brings_spoils_if_he_lives_and_keeping_his_place_brings_name():
    battle = joined(2, **THEY_BREAK)
    assert asked(battle, C.PUSH).question.ask is Ask.THEY_BREAK
    ends = [
        lived(battle, C.PUSH, choice, his=(6, 6, *faces)).battle.hoplite
        for choice, faces in ((C.PURSUE, [6]), (C.PURSUE, [1, 6]), (C.KEEP_PLACE, []))
    ]
    assert [(it.spoils, it.renown) for it in ends] == [(2, 0), (0, 0), (0, 1)]


def _merits(kit):
    """The higher, the better for him."""
    hoplite, man = joined().hoplite, Man(0, "", "", kit)
    return (
        needs.to_strike(hoplite, man).face,
        needs.to_heave(hoplite, man).face,
        -needs.in_the_line(hoplite, man, 4, C.COVER, Intent.STABS, open_side=False).face,
        -needs.out_of_line(hoplite, man, C.FLEE).face,
        -needs.to_bite(man).face,
        *(-odds(Weapon.SPEAR, kit, aim=it).dead for it in Aim),
    )


@pytest.mark.parametrize(
    ("part", "wares"), [("height", Height), ("build", Build), ("helmet", Helmet), ("cuirass", Cuirass)]
)
def test_everything_on_sale_is_better_at_something_than_whatever_is_cheaper(part, wares):
    for cheap, dear in permutations([replace(Kit(), **{part: it}) for it in wares], 2):
        if muster.price(cheap) <= muster.price(dear):
            assert any(one < two for one, two in zip(_merits(cheap), _merits(dear), strict=True)), dear


def test_wine_makes_him_bolder_and_easier_to_kill():
    sober, drunk = (offered(joined(drunk=it))[C.STRIKE_HIGH] for it in (False, True))
    assert drunk.kills > sober.kills
    assert drunk.dies > sober.dies


def test_armour_a_sober_head_and_the_rear_each_better_his_chance_of_living():
    chances = [chance_of_living(Kit(), False, rank) for rank in (0, 1, 2, 3, 49)]
    assert chances == sorted(set(chances))
    assert (
        chance_of_living(Kit(), True, 0) < chances[0] < chance_of_living(Kit(cuirass=Cuirass.LINEN), False, 0)
    )


@pytest.mark.parametrize(
    ("battle", "choices", "orders"),
    [
        (joined(0, TALL, True), [C.STRIKE_HIGH], (HOLD, FIGHT)),
        (joined(0, None, True), [C.STRIKE_LOW], (HOLD, FIGHT)),
        (joined(0, None, True), [C.LEAN], (FIGHT, SHOVE)),
        (joined(1, None, True), [C.THRUST], (HOLD, FIGHT)),
        (with_front_man(joined(1, None, True), 2, hurt=True), [C.DRAG], (HOLD, FIGHT)),
        (joined(3, None, True, **WE_BREAK), [C.PUSH, C.STAND], (HOLD, HOLD)),
        (joined(3, None, True, **WE_BREAK), [C.PUSH, C.FLEE], (HOLD, HOLD)),
    ],
    ids=["tall", "late", "lean", "thrust", "drag", "stand", "flee"],
)
def test_the_odds_shown_are_what_happens(battle, choices, orders):
    """Within four standard deviations."""
    battle, trials, seen = battle.with_contingent(1, cohesion=50, full_cohesion=50), 500, Counter()
    if battle.contingents[0].cohesion:
        battle = battle.with_contingent(0, cohesion=50, full_cohesion=50)
    shown = offered(battle, *choices[:-1], orders=orders)[choices[-1]]
    for seed in range(trials):
        scene = lived(battle, *choices, orders=orders, dice=SeededDice(seed))
        dead = {it.target.man: it.attacker.man for it in strikes(scene) if it.killer is not None}
        seen["dies"] += battle.hoplite.man in dead
        seen["kills"] += battle.hoplite.man in dead.values()
        seen["neighbour_dies"] += battle.hoplite.friends[0] in dead
    for what, times in seen.items():
        chance = getattr(shown, what)
        assert abs(times - trials * chance) <= 4 * sqrt(trials * chance * (1 - chance)), what


@pytest.mark.parametrize("seed", range(8))
def test_any_life_in_any_battle_holds_together_and_a_round_is_never_rerolled(seed):
    match, luck = Match(random_scenario(seed).setup(seed), seed), Random(seed)
    for side in SIDES:
        match.muster(side, muster.as_drawn_up(match.battle, side))
    widest = max(match.battle.army(1).items(), key=lambda it: len(it[1].files))[0]
    match.join(Recruit(Man(0, "Nikias", "", Kit()), widest, seed % 3))
    so_far = []
    while not match.battle.over:
        for side in match.waiting_for:
            match.order(side, choose_orders("random", match.battle, side, seed))
        try:
            assert match.advance().events[: len(so_far)] == so_far
            so_far = []
        except UndecidedError as stop:
            assert stop.events[: len(so_far)] == so_far
            so_far = list(stop.events)
            match.choose(luck.choice(stop.question.offers).choice)
    assert not list(faults(match.setup.battle, match.events))
