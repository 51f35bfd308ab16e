import json

import pytest


def test_the_result_is_the_same_on_any_number_of_jobs(harena, bout_file):
    sim = "sim", bout_file("......", 5), "-n", 6, "--seed", 3, "--json"
    alone = harena(*sim, "--jobs", 1)
    assert harena(*sim, "--jobs", 2) == alone
    result = json.loads(alone.out)
    assert result["wins"]["1"] + result["wins"]["2"] + result["draws"] == result["games"] == 6
    assert result["actions"] > result["median_rounds"] > 1


def test_a_fresh_seed_is_reported_and_gives_the_same_games_again(harena, bout_file):
    sim = "sim", bout_file("......", 5), "-n", 3, "--p1", "random", "--p2", "random", "--jobs", 1, "--json"
    first = harena(*sim)
    assert harena(*sim, "--seed", json.loads(first.out)["seed"]) == first


def test_the_option_overrides_the_files_seed(harena, bout_file):
    path = bout_file("..", 1)
    path.write_text(f"seed = 7\n{path.read_text()}")
    assert json.loads(harena("sim", path, "-n", 1, "--json").out)["seed"] == 7
    assert json.loads(harena("sim", path, "-n", 1, "--json", "--seed", 0).out)["seed"] == 0


def test_each_side_is_played_at_its_own_level(harena, bout_file):
    out = harena("sim", bout_file("......", 5), "-n", 4, "--p1", "Random", "--seed", 1, "--jobs", 1).out
    assert "Side 2 wins: 4 (100%), veteran playing Priscus" in out


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_recording_replaces_no_other_replay_and_repeats_none(harena, bout_file, tmp_path):
    def record(row):
        options = "-n", 2, "--seed", 7, "--p1", "random", "--p2", "random", "--jobs", 1
        assert harena("sim", bout_file(row, 1), *options, "--record", tmp_path / "out").status == 0
        return contents(tmp_path / "out")

    first, both = record(".."), record("...")
    assert first.items() < both.items()
    assert sorted(path.name.removeprefix("bout-random-random-7-") for path in both) == [
        "0001-2.harena", "0001.harena", "0002-2.harena", "0002.harena",
    ]  # fmt: skip
    assert record("...") == record("..") == both


@pytest.mark.parametrize("subject", ["hellas", "ludus"])
def test_recording_leaves_whatever_has_the_name_of_a_battle_or_a_career(harena, tmp_path, subject):
    sim = "sim", subject, "-n", 1, "--seed", 1, "--p1", "random", "--jobs", 1
    out = tmp_path / "out"
    assert harena(*sim, "--record", out).status == 0
    for path in contents(out):
        path.write_bytes(b"something else")
    theirs = contents(out)
    harena(*sim, "--record", out)
    assert theirs.items() < contents(out).items()
    new = contents(out).keys() - theirs.keys()
    assert [harena("check", path).status for path in new] == [0] * len(theirs)
