import pygame
import pytest

from game.ai.trials import judge
from game.engine import live_settings
from game.input_map import Cmd
from game.screens import routes
from game.screens.duel.screen import DuelScreen
from game.screens.title.screen import Title
from game.screens.trials.attempt import Attempt
from game.screens.trials.screen import Trials
from game.storage.places import home
from game.storage.replays.file import read_replay
from game.storage.replays.library import recordings, shipped_replays
from game.storage.trials import own_folder, shipped_trials

FIRST = shipped_trials()["the-sure-blow"]


@pytest.fixture
def pilot(pilot):
    pilot.app.open(Title(pilot.app))
    pilot.wait(0.5)
    return pilot


def to_list(pilot):
    for name in "Challenges", "Trials":
        pilot.click(name)
        pilot.wait(0.5)


def begin(pilot, name):
    pilot.click(name)
    pilot.until(lambda: pilot.app.screen.taking_orders)
    pilot.wait(0.5)
    return pilot.app.screen


def marked(pilot):
    pilot.until(lambda: pilot.app.screen.runner.mark)
    pilot.wait(0.5)
    return pilot.app.screen.runner.mark


def end_turn(pilot):
    pilot.key(pygame.KSCAN_SPACE)
    pilot.wait(0.5)
    pilot.click(Cmd.YES)


def strike(pilot, key):
    pilot.key(pygame.KSCAN_N, key, pygame.KSCAN_RETURN)


def test_a_lesser_plan_fails_and_the_best_is_ticked_off(pilot):
    to_list(pilot)
    begin(pilot, "The sure blow")
    strike(pilot, pygame.KSCAN_1)
    assert not marked(pilot).passed
    assert live_settings.current.trials_passed == ()
    begin(pilot, "Try again")
    strike(pilot, pygame.KSCAN_3)
    assert marked(pilot).passed
    assert live_settings.current.trials_passed == ("the-sure-blow",)
    pilot.key(pygame.KSCAN_RETURN)
    assert pilot.app.screen.match.bout.fighters[1].name == "Urbicus"
    assert set(recordings()) <= set(shipped_replays().values())


def test_being_shown_the_best_plan_is_no_pass(pilot):
    to_list(pilot)
    begin(pilot, "Behind the pillar")
    end_turn(pilot)
    assert not marked(pilot).passed
    pilot.click("Show the best plan")
    assert marked(pilot).plan == 1
    assert live_settings.current.trials_passed == ()
    pilot.key(pygame.KSCAN_ESCAPE)
    assert isinstance(pilot.app.screen, Trials)


def test_the_players_own_trials_are_listed_and_a_faulty_one_says_why(pilot):
    own_folder().mkdir(parents=True)
    (own_folder() / "Mine.TOML").write_bytes(FIRST.read_bytes())
    (own_folder() / "bad.toml").write_text("ap = ")
    to_list(pilot)
    pilot.enter("page")
    pilot.click("bad.toml")
    assert "bad.toml" in pilot.app.notice
    begin(pilot, "The sure blow")
    strike(pilot, pygame.KSCAN_3)
    assert marked(pilot).passed
    assert live_settings.current.trials_passed == ("own/Mine",)


def test_a_trial_that_is_too_large_says_so(pilot, monkeypatch):
    monkeypatch.setattr("game.ai.trials.search.MOST_WORK", 20)
    judge._solved.cache_clear()
    pilot.post(pygame.DROPFILE, file=str(FIRST))
    pilot.wait(0.5)
    assert isinstance(pilot.app.screen, Title) and "too many ways" in pilot.app.notice


def test_a_dropped_trial_is_played(pilot):
    pilot.post(pygame.DROPFILE, file=str(FIRST))
    pilot.wait(0.5)
    assert isinstance(pilot.app.screen, Attempt)


def test_a_moment_of_a_replay_is_saved_as_a_bout_file_and_played_on(pilot):
    pilot.app.go(routes.Watch(shipped_replays()["duel"]))
    pilot.wait(6)
    for name in Cmd.EXPORT, "This moment as a bout file":
        pilot.click(name)
        pilot.wait(0.5)
    (saved,) = (home() / "exports").glob("*.toml")
    pilot.key(pygame.KSCAN_ESCAPE)
    pilot.post(pygame.DROPFILE, file=str(saved))
    pilot.wait(0.5)
    screen = pilot.app.screen
    assert type(screen) is DuelScreen and screen.match.setup.moment
    pilot.give_word()
    pilot.until(lambda: screen.taking_orders)
    pilot.wait(0.5)
    end_turn(pilot)
    assert screen.match.decided and screen.runner.recorder.flush()
    assert read_replay(screen.runner.recorder.path).resumed().bout == screen.match.bout


def test_home_and_end_go_to_the_ends_of_the_list(pilot):
    to_list(pilot)
    first, *_, last = shipped_trials()
    for key, trial in (pygame.KSCAN_END, last), (pygame.KSCAN_HOME, first):
        pilot.key(key)
        assert pilot.app.screen.attended.name == f"trial {trial}"
