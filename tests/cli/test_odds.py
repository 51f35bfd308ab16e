import json
from fractions import Fraction

import pytest

from game.grid.facing import Arc
from game.rules.arena.blow import FLANK_DAMAGE, FLANK_TO_HIT, WOUND_CHANCE_PER_PERCEPTION
from game.rules.arena.fighter import RETREAT
from game.rules.arena.guards import GUARDS
from game.rules.arena.shoves import SLAM_DAMAGE
from game.rules.arena.terms import Cause
from game.rules.arena.traits.guarding import Parrying, Taunting
from game.storage import own_content
from tests.sketch import CONTENT


@pytest.fixture(autouse=True)
def frozen_content(monkeypatch):
    monkeypatch.setattr(own_content, "load_content", lambda: CONTENT)


def listed(harena, path, *flags):
    status, out, err = harena("odds", path, "--json", *flags)
    assert (status, err) == (0, "")
    return json.loads(out)


def only(odds, **keys):
    (entry,) = [entry for entry in odds["actions"] if keys.items() <= entry.items()]
    return entry


def test_an_attack_has_exact_odds(harena, bout_file):
    odds = listed(harena, bout_file("....", 1))
    assert (odds["fighter"], odds["ap"]) == ("Verus", 8)
    assert only(odds, item="sword", style="aggressive") == {
        "action": "attack",
        "ap": 4,
        "style": "aggressive",
        "target": "Priscus",
        "item": "sword",
        "provokes": [],
        "chance": "7/10",
        "damage": {"4": "1/4", "5": "1/4", "6": "1/4", "7": "1/4"},
        "exposure": 15,
        "fighters": {
            "Verus": {"lands": [{"at": [1, 0], "chance": "7/10"}]},
            "Priscus": {
                "damage": dict.fromkeys("4567", "7/40"),
                "wounded": str(Fraction(7, 10) * Fraction(3 * WOUND_CHANCE_PER_PERCEPTION, 100)),
                "conditions": {"staggered": "7/10"},
                "lands": [{"at": [2, 0], "chance": "7/10"}],
            },
        },
    }
    assert only(odds, item="sword", part="left leg")["chance"] == "11/20"
    assert only(odds, item="unarmed", style="basic")["damage"] == {"0": "2/3", "1": "1/3"}


def test_a_push_gives_the_metres_that_there_is_room_for(harena, bout_file):
    push = only(listed(harena, bout_file(".....", 1)), action="push")
    assert (push["chance"], push["tiles"]) == ("13/20", {"2": "1/3", "3": "2/3"})


def test_a_push_onto_a_hazard_gives_its_damage_in_all(harena, bout_file):
    push = only(listed(harena, bout_file("..^", 1)), action="push")
    assert "damage" not in push
    assert push["fighters"] == {
        "Priscus": {
            "damage": {str(SLAM_DAMAGE[Cause.HAZARD]): "13/20"},
            "slammed": "13/20",
            "conditions": {"prone": "13/20", "helpless": "13/20", "staggered": "13/20"},
            "lands": [{"at": [2, 0], "chance": "13/20"}],
        }
    }


@pytest.mark.parametrize("arc", [Arc.SIDE, Arc.REAR])
def test_a_blow_can_be_asked_about_from_a_flank(harena, bout_file, arc):
    path = bout_file("....", 1)
    front, flank = (
        only(listed(harena, path, "--from", it), item="sword", part="head") for it in ("FRONT", arc)
    )
    assert (flank["arc"], flank["bonus"]) == (arc, FLANK_DAMAGE)
    assert Fraction(flank["chance"]) - Fraction(front["chance"]) == Fraction(FLANK_TO_HIT[arc], 100)
    assert [int(it) - FLANK_DAMAGE for it in flank["damage"]] == [int(it) for it in front["damage"]]
    assert f"From the {arc}: +{FLANK_TO_HIT[arc]} to hit" in harena("odds", path, "--from", arc).out


def test_a_blow_can_be_asked_about_against_each_guard(harena, bout_file):
    path = bout_file("....", 1)
    parry, ground, taunt = (
        only(listed(harena, path, "--guard", it), item="sword", style="basic")
        for it in ("parry", "give-ground", "taunt")
    )
    (riposte,) = parry["counter_blows"]
    assert (
        Fraction(parry["chance"]) == Fraction(80 - Parrying.penalty, 100) == 1 - Fraction(riposte["chance"])
    )
    assert (riposte["by"], riposte["hits"]) == ("Priscus", "7/10")
    assert ground["fighters"]["Priscus"]["lands"] == [{"at": [1 + RETREAT, 0], "chance": "1"}]
    assert Fraction(taunt["chance"]) == Fraction(min(95, 80 + Taunting.bonus), 100)
    assert "+ may be answered by a riposte" in harena("odds", path, "--guard", "parry").out


def test_the_guards_are_among_his_actions(harena, bout_file):
    odds = listed(harena, bout_file("....", 1))
    assert [only(odds, action=it.name)["ap"] for it in GUARDS] == [it.cost for it in GUARDS]


@pytest.mark.parametrize("flags", [("--hoplite", "--from", "side"), ("duel", "--guard", "brace")])
def test_a_question_that_makes_no_sense_is_refused(harena, flags):
    assert harena("odds", *flags)[:2] == (2, "")


def test_a_grapple_and_a_disengage_have_a_chance(harena, bout_file):
    odds = listed(harena, bout_file("..", 1, first="pancratiast"))
    assert only(odds, action="grapple")["chance"] == "15/32"
    assert only(odds, action="disengage") == {"action": "disengage", "ap": 2, "chance": "9/13"}


def test_moves_and_charges_name_whom_they_provoke(harena, bout_file):
    odds = listed(harena, bout_file(".....", 4))
    (free,) = only(odds, to=[3, 0]).pop("free_attacks")
    assert (free["by"], free["at"], list(free["fighters"])) == ("Priscus", [2, 0], ["Verus"])
    assert [entry for entry in odds["actions"] if entry["action"] == "move"] == [
        {"action": "move", "ap": 1, "to": [1, 0], "provokes": []},
        {"action": "move", "ap": 2, "to": [2, 0], "provokes": []},
        {"action": "move", "ap": 3, "to": [3, 0], "provokes": ["Priscus"]},
    ]
    charge = only(odds, item="sword", style="charge")
    assert (charge["ap"], charge["provokes"], charge["exposure"]) == (5, ["Priscus"], 25)


def test_equipment_names_its_item(harena, bout_file):
    odds = listed(harena, bout_file(".....", 4, first="sagittarius"))
    assert only(odds, action="notch") == {"action": "notch", "ap": 1, "item": "bow"}
    assert only(odds, action="sheathe") == {"action": "sheathe", "ap": 1, "item": "bow"}


def test_the_table_sums_up_moves_and_prints_a_name_as_it_stands(harena, bout_file):
    status, out, _ = harena("odds", bout_file(".....", 4, name="[/b] :fire:"))
    lines = [" ".join(line.split()) for line in out.splitlines()]
    assert status == 0
    assert "Against [/b] :fire: AP Chance On hit Mean Downs Exposure Stagger Slam" in lines
    mean = float(Fraction(7, 10) * (Fraction(11, 2) + SLAM_DAMAGE[Cause.WALL]))
    assert f"sword, charge * 5 70% 4-7 {mean:.1f} +25 70% 70%" in lines
    assert "2 tiles, with no free attack" in lines
    assert "1 tile, giving a free attack to [/b] :fire:" in lines


def test_the_fullest_table_keeps_each_action_to_a_line_of_80_columns(harena, bout_file, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    rows = harena("odds", bout_file("..^", 1), "--guard", "parry").out.splitlines()
    assert any(row.startswith("unarmed, aggressive + ") for row in rows)
    assert any(row.split()[-2:] == ["Stagger", "Slam"] for row in rows)
