import re

import pytest

from game.ai.phalanx.generals import play_out
from game.narration.phalanx.why import MOST_SENTENCES, why
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import Plan
from game.rules.phalanx.blow import Modifier
from game.rules.phalanx.scenario import Army, Levy, Scenario
from game.rules.phalanx.terms import Face, Pace, Reason
from game.rules.phalanx.terrain import Area
from game.storage.battles import read_battle

THEBANS, BOEOTIANS, SPARTANS, ALLIES = range(4)


def field(depth=8):
    """The Thebans and the Spartans are shield to shield, and the others stand off."""
    thebes = (
        Levy("Thebans", "", 6 * depth, 3, Plan(0, depth)),
        Levy("Boeotians", "", 32, 3, Plan(20, 8, Pace.HANG_BACK)),
    )
    sparta = Levy("Spartans", "", 48, 3, Plan(0)), Levy("The Allies", "", 32, 3, Plan(20))
    armies = Army("Thebes", thebes), Army("Sparta", sparta, "Kleombrotos")
    battle = Scenario("", "", "", 30, armies, ("Dion",)).setup(1).battle
    battle = battle.with_contingent(THEBANS, area=Area(0, 0, 6, depth))
    return battle.with_contingent(SPARTANS, area=Area(0, -8, 6, 0))


def shove(ours, theirs, metres=2):
    """Of the Spartans by the Thebans."""
    first, second = (tuple(Modifier(Reason[key], it) for key, it in side.items()) for side in (ours, theirs))
    heaves = ev.Heave(THEBANS, first, metres), ev.Heave(SPARTANS, second, -metres)
    return [ev.Shoved(heaves), ev.Swayed(SPARTANS, Reason.GROUND_LOST, -metres)]


def nerve(roll, ground):
    items = Modifier(Reason.DICE, roll), Modifier(Reason.GROUND_LOST, ground)
    return [ev.Counted((ev.Nerve(SPARTANS, items, 6),)), ev.Swayed(SPARTANS, Reason.NERVE_FAILED, -1)]


def told(events, depth=8):
    start = [ev.RoundBegan(3), ev.Met(THEBANS, SPARTANS, Face.FRONT, 6)]
    end = [ev.Broke(SPARTANS, spent=True), ev.Fled(SPARTANS), ev.Ended(1)]
    return " ".join(why(field(depth), [*start, *events, *end]))


def test_depth_is_named_with_the_ranks_and_the_ground_won():
    words = told(shove({"DEPTH": 16, "DICE": 3}, {"DEPTH": 8, "DICE": 2}) * 2, depth=16)
    assert words.startswith(
        "Depth won it for Thebes. "
        "The Thebans, 16 deep against 8, won 4 metres from the Spartans, who broke in round 3."
    )


@pytest.mark.parametrize(
    ("events", "cause", "detail"),
    [
        (shove({"DICE": 6}, {"DICE": 1}), "Luck in the shove", "fell 6 to 1 against the Spartans"),
        (shove({"UPHILL": 2}, {}), "The higher ground", "The Thebans had the slope"),
        (shove({}, {"WINDED": -2}), "Fresher men", "The Spartans had spent their breath"),
        (shove({"BACKED": 6}, {}), "The weight of a second line", "with friends at their backs"),
        (nerve(3, 0), "Luck with the dice for nerve", "A roll of only 3"),
        (
            [ev.Met(BOEOTIANS, SPARTANS, Face.FLANK, 4), ev.Swayed(SPARTANS, Reason.FLANKED, -2)],
            "A turned flank",
            "The Boeotians came in on the flank of the Spartans",
        ),
        (
            [ev.Shot(BOEOTIANS, SPARTANS, ()), ev.Swayed(SPARTANS, Reason.ARROWS, -1)],
            "Archery",
            "The arrows of the Boeotians",
        ),
        (
            [ev.GeneralFell(SPARTANS), ev.Swayed(SPARTANS, Reason.GENERAL_LOST, -2)],
            "The loss of the enemy’s general",
            "Kleombrotos fell among the Spartans in round 3",
        ),
    ],
)
def test_what_cost_the_cohesion_is_what_won_it(events, cause, detail):
    assert told(events).startswith(f"{cause} won it for Thebes.")
    assert detail in told(events)


def test_it_is_not_luck_if_the_dice_came_out_even_or_a_usual_roll_would_have_failed():
    won_back = ev.Shoved(
        tuple(ev.Heave(who, (Modifier(Reason.DICE, face),), 0) for who, face in ((THEBANS, 1), (SPARTANS, 6)))
    )
    for events in [*shove({"DICE": 6, "UPHILL": 2}, {"DICE": 1}), won_back], nerve(5, -4):
        assert "luck" not in told(events).lower()


def test_wings_that_never_fought_are_named():
    assert "The Allies, 32 men, never came to blows. The Boeotians hung back" in told([])
    assert "never" not in told([ev.Met(ALLIES, BOEOTIANS, Face.FRONT, 4)])


def test_a_wing_that_pursued_too_far_is_blamed_for_it():
    battle = field().with_contingent(BOEOTIANS, area=Area(20, 0, 24, 8))
    battle = battle.with_contingent(ALLIES, area=Area(20, -8, 24, 0))
    rout = [ev.Broke(BOEOTIANS, spent=True), ev.Fled(BOEOTIANS), ev.Pursued(ALLIES, pursuing=True)]
    events = [ev.RoundBegan(1), ev.Met(ALLIES, BOEOTIANS, Face.FRONT, 4), *rout, ev.RoundBegan(3)]
    blamed = "The Allies routed the Boeotians in round 1, but ran on after them and never fought again."
    assert blamed in why(battle, [*events, ev.Ended(1)])
    assert blamed not in why(battle, [*events, ev.Met(ALLIES, THEBANS, Face.REAR, 4), ev.Ended(1)])


@pytest.mark.parametrize("seed", range(4))
def test_a_played_battle_is_told_briefly_and_each_break_in_its_round(seed):
    setup = read_battle("nemea").setup(seed)
    match = play_out(setup, ("random", "random"), seed)
    sentences = why(setup.battle, match.events)
    assert 2 <= len(set(sentences)) == len(sentences) <= MOST_SENTENCES
    broke = {
        (it.after.contingents[event.contingent].name, str(it.after.round))
        for it in match.rounds
        for event in it.events
        if isinstance(event, ev.Broke) and event.spent
    }
    assert set(re.findall(r"the (\w+), who broke in round (\d+)", " ".join(sentences))) <= broke
