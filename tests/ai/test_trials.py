from fractions import Fraction

import pytest

from game.ai.trials import judge, search
from game.rules.arena.attacks import Attack
from game.rules.arena.terms import Style
from game.rules.arena.turns import EndTurn
from game.storage.content import load_content
from game.storage.trials import read_trial, shipped_trials

# Each trial's best chance in thousandths, and its best plan. A rebalance that changes either must be
# followed by a look at the trial's moral.
PROVED = {
    "the-sure-blow": (900, "Attack:restrained"),
    "round-the-shield": (950, "Move Attack"),
    "up-first": (850, "Stand Attack"),
    "over-the-hip": (1000, "Throw"),
    "five-metres": (850, "Move Attack:charge"),
    "the-spikes": (850, "Move Push"),
    "a-clear-shot": (850, "Move Notch Attack"),
    "past-the-spear": (907, "Move Disengage Move"),
    "a-gift-from-the-stands": (950, "CallForWeapon Attack:restrained"),
    "the-fourth-choke": (790, "Choke Choke"),
    "behind-the-pillar": (1000, "Move EndTurn"),
    "into-the-coals": (850, "Move Attack:aggressive"),
    "the-wrong-tool": (850, "Sheathe PickUp Attack"),
    "make-way": (925, "Push Move"),
    "the-net-first": (827, "Attack:restrained Attack"),
    "second-wind": (850, "Attack:restrained SecondWind EndTurn"),
    "the-hammers-way": (850, "Attack:restrained"),
    "below-the-belt": (800, "Move Attack:targeted"),
    "two-on-one-with-a-net": (950, "Attack EndTurn Attack"),
    "the-axes-due": (850, "Move Attack:targeted"),
    "two-birds": (765, "Attack Push"),
    "turn-his-head": (950, "Attack EndTurn Attack"),
    "cheat-the-lash": (1000, "Move Attack EndTurn"),
    "blood-for-the-crowd": (1000, "Move Taunt"),
    "patience": (1000, "Move EndTurn"),
}


def trial(key):
    return read_trial(shipped_trials()[key], load_content()).trial


def in_brief(action):
    style = getattr(action, "style", Style.BASIC)
    return type(action).__name__ + ("" if style is Style.BASIC else f":{style}")


def test_every_shipped_trial_is_proved():
    assert list(shipped_trials()) == list(PROVED)
    assert len(PROVED) >= 20


@pytest.mark.parametrize("key", PROVED)
def test_a_trial_is_best_solved_by_its_own_idea(key):
    it = trial(key)
    line = list(judge.best_line(it))
    plan = " ".join(in_brief(action) for bout, action in line if bout.actor.side == 1)
    assert (round(1000 * judge.best_chance(it)), plan) == PROVED[key]
    assert judge.mark(it, line).passed
    assert not judge.mark(it, [(it.start, EndTurn())]).passed


def test_a_lesser_plan_fails_although_its_blow_is_shown_to_land():
    it, blow = trial("the-sure-blow"), Attack(1, "sword")
    assert it.verdict(judge.fall(it, it.start, blow).then) is True
    mark = judge.mark(it, [(it.start, blow)])
    assert 0 < mark.plan < mark.best and not mark.passed


@pytest.mark.parametrize(("plan", "best", "passed"), [(89, 90, True), (88, 90, False), (9, 10, False)])
def test_a_plan_may_fall_a_point_short_unless_that_is_much_of_the_best(plan, best, passed):
    assert judge.Mark(Fraction(plan, 100), Fraction(best, 100)).passed is passed


def test_the_search_gives_up_at_its_limit():
    limited = search.Search(it := trial("the-net-first"))
    limited.most_work = 50
    with pytest.raises(search.TooLargeError):
        limited.chance(it.start)
    assert limited.work == 51
