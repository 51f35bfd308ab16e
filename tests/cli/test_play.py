import sys
from unittest.mock import Mock

import pytest

import game.app


class NoDisplayError(Exception):
    pass


@pytest.fixture
def launch(monkeypatch):
    """Stands in for the window."""
    launch = Mock(
        spec=["title", "duel", "series", "phalanx", "gauntlet", "war"], NoDisplayError=NoDisplayError
    )
    monkeypatch.setitem(sys.modules, "game.app.launch", launch)
    monkeypatch.setattr(game.app, "launch", launch, raising=False)
    return launch


def test_no_command_opens_the_title_screen(harena, launch):
    assert harena().status == 0
    launch.title.assert_called_once_with()


def test_a_duel_is_a_human_against_a_veteran_unless_told(harena, launch):
    harena("duel")
    billing, players, _ = launch.duel.call_args.args
    assert (billing.map.stem, players) == ("colosseum", ("human", "veteran"))

    harena("duel", "net-and-trident", "--map", "ruin", "--p1", "random", "--p2", "human", "--seed", 0)
    billing, players, seed = launch.duel.call_args.args
    assert billing.setup.fighters[0].type == "retiarius"
    assert (billing.map.stem, players, seed) == ("ruin", ("random", "human"), 0)


def test_best_of_makes_the_duel_a_series(harena, launch):
    harena("duel", "--best-of", "5", "--map", "pit", "--p2", "human", "--seed", "4", "--clock", "20")
    assert launch.series.call_args.kwargs == {"clock": 20}
    billing, *terms = launch.series.call_args.args
    assert (billing.map.stem, terms) == ("pit", [("human", "human"), 4, 5])
    launch.duel.assert_not_called()


@pytest.mark.parametrize("length", ["1", "4", "three"])
def test_a_series_of_another_length_is_refused(harena, launch, length):
    run = harena("duel", "--best-of", length)
    assert (run.status, "3, 5 or 7" in run.err) == (2, True)


def test_phalanx_opens_the_named_battle(harena, launch):
    harena("phalanx", "Leuctra", "--p2", "human", "--seed", 4)
    scenario, players, seed = launch.phalanx.call_args.args
    assert "Leuctra" in scenario.title
    assert (players, seed) == (("human", "human"), 4)


def test_phalanx_is_a_person_against_a_veteran_unless_he_is_a_hoplite(harena, launch):
    harena("phalanx")
    assert launch.phalanx.call_args.args[1] == ("human", "veteran")
    harena("phalanx", "nemea", "--as", "Hoplite", "--seed", 4)
    scenario, seed = launch.war.call_args.args
    assert ("Nemea" in scenario.title, seed, launch.phalanx.call_count) == (True, 4, 1)


def test_a_hoplite_is_refused_commanders_and_a_battle_with_no_room(harena, launch, tmp_path):
    tiny = tmp_path / "tiny.toml"
    tiny.write_text(
        "".join(f'[[contingent]]\nname = "Few"\nside = {it}\nmen = 8\n' for it in (1, 2)), "utf-8"
    )
    for given, words in (("--p2", "veteran"), "Leave out --p1 and --p2"), ((tiny,), "no place for him"):
        run = harena("phalanx", *given, "--as", "hoplite")
        assert (run.status, words in run.err) == (2, True)
    launch.war.assert_not_called()


def test_the_gauntlet_takes_a_seed_that_can_be_typed_in_the_game(harena, launch):
    harena("gauntlet", "--seed", 2718)
    launch.gauntlet.assert_called_once_with(2718)
    assert harena("gauntlet", "--seed", 10**9).status == 2


def test_no_display_is_a_message(harena, launch):
    launch.title.side_effect = NoDisplayError("no window can be opened.")
    assert harena() == (2, "", "harena: no window can be opened.\n")
