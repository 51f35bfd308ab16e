import pytest

from game.ai.arena.players import Computer, random_action
from game.ai.arena.recorded_action import recorded_action
from game.ai.arena.review import chances, review_turn
from game.rules.arena.attacks import Attack
from game.rules.arena.events import Downed, Halted, after
from game.rules.arena.footwork import Move
from game.rules.arena.grapple import BreakBone, Choke
from game.rules.arena.match import Match
from game.rules.arena.terms import Part, Style
from game.rules.arena.turns import EndTurn
from game.rules.dice import SeededDice
from tests.sketch import HIT, MISS, OPEN_SAND, WOUND, A, b, bout, holding, man, setup, told

SWORDS = {"A": man("sword"), "b": man("sword")}
CUT = Attack(b, "sword")


def scripted(start, *actions):
    """Each is an action, or one with its dice. Returns the steps, and the bout after them."""
    steps = []
    for action in actions:
        steps.append(told(start, *action) if isinstance(action, tuple) else told(start, action))
        start = after(start, steps[-1])
    return steps, start


def last_legs():
    return bout(OPEN_SAND, **SWORDS).with_fighter(A, health=1).with_fighter(b, health=1)


@pytest.mark.parametrize("kinds", [("retiarius", "murmillo"), ("sagittarius", "hoplomachus")])
def test_the_actions_of_random_play_are_found_from_their_events(kinds):
    match = Match(setup(".....\n.A.b.\n.....", A=kinds[0], b=kinds[1]), seed=1)
    dice, found = SeededDice(1, "choices"), set()
    while not match.bout.over and match.decided < 60:
        before, action = match.bout, random_action(match.bout, dice)
        events = match.play(action)
        if not any(isinstance(it, Halted | Downed) for it in events):
            assert recorded_action(before, events) == action
            found.add(action.name)
    assert len(found) >= 6


def test_a_walk_by_waypoints_and_work_on_a_held_man_are_found():
    start = bout("A....\n.....\n.....\n....b")
    round_about = Move((2, 0), ((1, 2),))
    assert recorded_action(start, told(start, round_about)).route(start) == round_about.route(start)
    held = holding(bout(OPEN_SAND), A, b)
    for work in Choke(), BreakBone(Part.LEFT_LEG):
        assert recorded_action(held, told(held, work, HIT)) == work


def test_a_walk_that_a_wound_cut_short_is_taken_to_be_the_likely_one_only_if_that_fits():
    start = bout(OPEN_SAND, **SWORDS)
    away = Move((2, 4))
    events = told(start, away, HIT, 5, WOUND, 1)
    assert any(isinstance(it, Halted) for it in events)
    assert recorded_action(start, events, likely=away) == away
    assert recorded_action(start, events, likely=CUT).ap(start) == 1


def test_the_two_sides_chances_add_up_to_one_and_only_the_end_is_certain():
    start = last_legs()
    _, end = scripted(start, (CUT, HIT, 5, MISS, MISS))
    ours, theirs = (chances([start, end], side) for side in (1, 2))
    assert 0.5 < ours[0] < 1 == ours[1]
    assert [1 - it for it in ours] == pytest.approx(theirs)


def test_the_same_choices_are_worth_the_same_however_the_dice_fall():
    start = last_legs()
    careful = Attack(b, "sword", Style.RESTRAINED)
    worth, luck = [], []
    for turn in (
        [(careful, HIT, 5, MISS, MISS)],
        [(careful, MISS), (careful, HIT, 5, MISS, MISS)],
        [(careful, MISS), (careful, MISS), EndTurn()],
    ):
        steps, end = scripted(start, *turn)
        luck.append(review_turn(start, steps, judged=False).dice)
        worth.append(chances([end], 1)[0] - luck[-1])
    assert worth == pytest.approx([worth[0]] * 3, abs=0.01)
    assert luck[0] > 0 > luck[2]


def test_passing_up_a_kill_is_a_mistake_from_where_he_passed_it_up():
    start = last_legs()
    steps, _ = scripted(start, EndTurn())
    review = review_turn(start, steps, judged=True)
    assert review.dice == 0
    assert review.mistake.step == 0
    assert 0.3 < review.mistake.lost < review.mistake.best <= 1
    assert isinstance(review.mistake.better.action, Attack)
    assert review_turn(start, steps, judged=False).mistake is None


@pytest.mark.parametrize("seed", range(2))
def test_the_champion_finds_no_fault_with_his_own_turn(seed):
    match = Match(setup(OPEN_SAND, **SWORDS), seed)
    start, computer = match.bout, Computer(match.bout)
    while match.bout.turn.fighter == A:
        match.play(computer.choose("champion", match.bout, seed, match.decided))
    review = review_turn(start, match.steps[1:], judged=True)
    assert review.actions == tuple(it.action for it in match.decisions)
    assert review.mistake is None
