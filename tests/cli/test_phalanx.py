import json

from game.cli.phalanx_reports import describe_battle, print_hoplite_odds
from game.storage.battles import read_battle

KEYS = "weapon", "helmet", "cuirass", "drunk", "short", "slender"


def test_hoplite_odds_as_json(capsys):
    print_hoplite_odds(as_json=True)
    cases = json.loads(capsys.readouterr().out)
    found = {tuple(it[key] for key in KEYS): (it["dead"], it["hurt"], it["ruined"]) for it in cases}
    assert len(cases) == len(found) == 216
    assert all(list(case) == [*KEYS, "dead", "hurt", "ruined"] for case in cases)
    # Worked by hand from the rulebook.
    assert found["spear", "none", "none", False, False, False] == ("1/3", "1/36", "1/8")
    assert found["sword", "pilos", "none", False, True, False] == ("2/9", "1/36", "1/24")
    assert found["unarmed", "corinthian", "bronze", True, False, True] == ("1/6", "0", "0")
    assert found["spear", "corinthian", "linen", False, False, False][0] == "1/6"
    assert found["spear", "corinthian", "linen", False, True, True][0] == "19/54"


def test_hoplite_odds_as_a_table(capsys):
    print_hoplite_odds(as_json=False)
    rows = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "none none sober 33% 1/3 3% 1/36 12% 1/8" in rows


def test_a_batch_of_battles_does_not_depend_on_the_jobs(harena):
    batch = "sim", "leuctra", "-n", 3, "--p1", "novice", "--p2", "random", "--seed", 7, "--json"
    alone, shared = (json.loads(harena(*batch, "--jobs", jobs).out) for jobs in (1, 2))
    assert alone == shared
    assert alone["median_rounds"] > 0
    assert alone["actions"] >= 3 * (2 + 7 * 3)


def test_check_names_the_armies():
    assert (
        describe_battle(read_battle()) == "a usable battle of The League (288 men) against Sparta (288 men)."
    )


def test_the_commands_take_battles(harena):
    assert len(json.loads(harena("odds", "--hoplite", "--json").out)) == 216
    sim = "sim", "leuctra", "-n", 4, "--p1", "random", "--p2", "random", "--seed", 1, "--jobs", 1, "--json"
    summary = json.loads(harena(*sim).out)
    assert summary["wins"]["1"] + summary["wins"]["2"] + summary["draws"] == 4
    assert "a usable battle" in harena("check", "nemea").out
