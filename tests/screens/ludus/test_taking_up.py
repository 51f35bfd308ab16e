"""A career is taken up after a tuning, by Continue, and by two windows at once."""

import os
import shutil

import pygame
import pytest
from msgspec.structs import replace

from game.screens.duel.screen import DuelScreen
from game.screens.ludus import career_list
from game.screens.ludus.aftermath import Aftermath
from game.screens.ludus.screen import School
from game.screens.title.screen import Title
from game.storage.ludus import career_folder
from game.storage.replays import library
from game.storage.replays.file import read_replay
from game.storage.replays.updating import up_to_date
from tests.forgery import SAMPLES, forge, opened
from tests.school import CAREERS, CIRCUIT, school
from tests.tuning import DRASTIC, weapon

BOUT = CAREERS["mid-bout"].with_name("mid-bout-bouts") / "03.harena"


@pytest.fixture
def shelve(home):
    def shelved(name):
        shutil.copytree(CAREERS[name].parent, home / "careers", ignore=_all_but(name), dirs_exist_ok=True)
        return home / "careers" / f"{name}.ludus"

    def _all_but(name):
        return lambda _, names: [it for it in names if it.endswith(".ludus") and it != f"{name}.ludus"]

    return shelved


@pytest.fixture
def tune(monkeypatch):
    return lambda tuning: monkeypatch.setattr(career_list, "load_circuit", lambda _: tuning(CIRCUIT))


@pytest.mark.parametrize("tuning", DRASTIC)
def test_every_tab_shows_a_career_after_a_tuning(lanista, shelve, tune, tuning):
    shelve("rome")
    tune(DRASTIC[tuning])
    lanista.launch()
    for tab in pygame.KSCAN_4, pygame.KSCAN_3, pygame.KSCAN_2, pygame.KSCAN_1:
        lanista.pilot.key(tab)
        assert "Rome" in lanista.words
    assert all(man.name in lanista.words for man in lanista.saved.men)


def _new_ground(circuit):
    return replace(circuit, grounds=dict.fromkeys(circuit.grounds, circuit.grounds["ruin"]))


@pytest.mark.parametrize(
    "tuning",
    [weapon("spear", damage=(1, 2)), weapon("spear", hands=2), _new_ground, DRASTIC["a new first town"]],
)
def test_a_bout_resumes_after_a_rebalance_and_is_settled(lanista, shelve, tune, tuning):
    path, left = shelve("mid-bout"), up_to_date(read_replay(BOUT))
    tune(tuning)
    lanista.launch()
    assert lanista.his_turn().match.bout == left.resumed().bout
    lanista.do("Yield", "Yield")
    lanista.wait_for(Aftermath)
    assert read_replay(career_folder.bout_path(path, 2)).steps[: len(left.steps)] == left.steps
    assert lanista.saved.chronicle[2].theirs[0].man.health == left.resumed().bout.fighters[1].health


def test_a_bouts_file_that_is_of_no_use_is_kept(lanista, shelve):
    bout = career_folder.bout_path(shelve("mid-bout"), 2)
    shutil.copy(SAMPLES["melee"], bout)
    lanista.launch()
    (kept,) = bout.parent.glob("03-unused-*")
    assert kept.name in lanista.app.notice
    assert kept.read_bytes() == SAMPLES["melee"].read_bytes()


def test_a_newer_games_bout_is_neither_begun_again_nor_changed(lanista, shelve):
    label, body = opened(BOUT)
    bout = forge(career_folder.bout_path(shelve("mid-bout"), 2), label | {"version": 99}, body)
    lanista.launch()
    assert "a newer Harena" in lanista.app.notice
    assert isinstance(lanista.app.screen, career_list.CareerList)
    assert opened(bout)[0]["version"] == 99


@pytest.mark.parametrize(
    "second_does", [("Menu", "Save and leave"), ("End turn", "End turn"), ("Yield", "Yield")]
)
def test_a_second_window_never_undoes_the_bout_that_the_first_has_finished(lanista, shelve, second_does):
    bout = career_folder.bout_path(shelve("mid-bout"), 2)
    lanista.launch()
    lanista.his_turn()
    second = [*lanista.app.screens]
    lanista.launch()
    lanista.his_turn()
    lanista.do("Menu", "Fight the rest at once")
    lanista.wait_for(Aftermath)
    finished, settled = read_replay(bout), lanista.saved

    lanista.app.screens[:] = second
    lanista.do(*second_does)
    library.recordings()
    lanista.pilot.wait(0.1)
    assert (read_replay(bout), lanista.saved) == (finished, settled)
    if "Menu" not in second_does:
        assert "another window" in lanista.app.notice
        assert lanista.app.screen.current.career == settled


def test_a_second_window_takes_a_bout_up_where_the_first_has_got_to(lanista):
    lanista.launch(school())
    lanista.do("Bout 1", "Fight")
    lanista.his_turn()
    second = [*lanista.app.screens]
    library.recordings()
    lanista.launch()
    lanista.his_turn()
    lanista.do("End turn", "End turn")
    ahead = lanista.his_turn().match.steps

    lanista.app.screens[:] = second
    lanista.do("Menu")
    library.recordings()
    lanista.do("Resume")
    assert lanista.his_turn().match.steps == ahead


@pytest.mark.parametrize("latest", ["career", "bout", "save"])
def test_continue_takes_up_whatever_unfinished_thing_was_played_last(lanista, shelve, home, latest):
    ended, career = shelve("ended"), shelve("mid-bout")
    library.folder().mkdir()
    save = shutil.copy(SAMPLES["duel-save"], library.folder())
    for path in home.rglob("*"):
        os.utime(path, (1e9, 1e9))
    os.utime(save, (1.1e9, 1.1e9))
    os.utime(
        {"career": career, "bout": career_folder.bout_path(career, 2), "save": save}[latest], (1.2e9, 1.2e9)
    )
    os.utime(ended, (1.3e9, 1.3e9))
    for number in range(120):
        shutil.copy(SAMPLES["wrestling"], library.folder() / f"{number}.harena")
    lanista.app.open(Title(lanista.app))
    lanista.do("Continue")
    expected = up_to_date(read_replay(SAMPLES["duel-save"] if latest == "save" else BOUT))
    assert lanista.wait_for(DuelScreen).match.setup == expected.setup


def test_continue_appears_once_a_school_is_founded(lanista):
    lanista.launch()
    lanista.do("Found", "Begin", "Menu", "Save and leave", "Back", "Continue")
    assert isinstance(lanista.app.screen, School)
