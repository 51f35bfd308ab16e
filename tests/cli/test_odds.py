import json
import shutil

import pytest

from tests.sketch import FROZEN


@pytest.fixture(autouse=True)
def frozen_content(home):
    """As the player's own, which lies over the shipped content however that is tuned."""
    shutil.copytree(FROZEN, home)


def listed(harena, path):
    status, out, err = harena("odds", path, "--json")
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
        "fighters": {"Priscus": {"damage": dict.fromkeys("4567", "7/40"), "wounded": "21/250"}},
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
        "Priscus": {"damage": {"3": "13/20"}, "lands": [{"at": [2, 0], "chance": "13/20"}]}
    }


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
    assert "Against [/b] :fire: AP Chance On a hit Mean Downs Exposure" in lines
    assert "sword, charge * 5 70% 4-7 3.9 +25" in lines
    assert "2 tiles, with no free attack" in lines
    assert "1 tile, giving a free attack to [/b] :fire:" in lines
