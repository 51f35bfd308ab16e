from functools import cache

import pygame
import pytest
from msgspec.structs import replace

from game.ai.arena.review import review_turn
from game.rules.arena.attacks import Attack
from game.rules.arena.match import Match
from game.rules.arena.turns import EndTurn, Yield
from game.screens import routes
from game.screens.duel.screen import DuelScreen
from game.screens.review import analysis
from game.screens.review.screen import ReviewScreen
from game.screens.title.screen import Title
from game.storage.person import Person, with_handicaps
from game.storage.replays.file import read_replay
from game.storage.replays.library import Recorder, recordings
from game.storage.replays.replay import of_bout
from tests.sketch import A, b, man, setup

PEOPLE = Person("Ann", "green", id="1"), Person("Bo", "pink", id="2")
_remembered = cache(review_turn)


def dawdling(players=("human", "novice"), people=(), turns=9):
    """Each man could fell the other, and four times does nothing. Then the first yields."""
    start = setup("Ab", A=man("sword"), b=man("sword"))
    start = replace(start, fighters=tuple(replace(it, health=1) for it in start.fighters))
    match = Match(with_handicaps(start, people), seed=5)
    for action in [*[EndTurn()] * 8, Yield()][:turns]:
        match.play(action)
    return replace(of_bout(match, None, players), people=people)


@pytest.fixture
def review(pilot, monkeypatch):
    monkeypatch.setattr(analysis, "review_turn", _remembered)

    def opened(replay):
        pilot.app.open(Title(pilot.app))
        pilot.app.go(routes.Review(replay))
        pilot.until(lambda: pilot.app.screen.analysis.done)
        return pilot.app.screen

    return opened


def words(pilot):
    return " | ".join(repr(it.face.args) for it in pilot.app.screen.widgets if it.face)


def test_the_graph_is_up_before_any_turn_is_reviewed_and_leaving_stops_the_work(pilot):
    pilot.app.open(title := Title(pilot.app))
    pilot.app.go(routes.Review(dawdling()))
    screen = pilot.app.screen
    assert len(pilot.widget("graph").face.args[0].points) == 10
    assert "turn 1 of 9" in words(pilot)
    pilot.app.draw()
    pilot.key(pygame.KSCAN_ESCAPE)
    pilot.wait(0.2)
    assert pilot.app.screen is title
    assert not screen.analysis.reviews


def test_the_parts_add_up_to_the_change_when_dice_are_rolled(pilot, review):
    match = Match(setup("Ab", A=man("sword"), b=man("sword")), seed=2)
    for foe in b, A, b:
        match.play(Attack(foe, "sword"))
        match.play(EndTurn())
    found = review(of_bout(match, None, ("champion", "champion"))).analysis
    start, dice, *choices = pilot.widget("sum 0").face.args[0]
    assert start + dice + sum(choices) == found.points(1)[-1]
    one, other, third = (100 * it.dice for it in found.reviews)
    assert dice == round(one - other + third) != 0
    assert "does not mark his own play" in words(pilot)


def test_only_a_persons_three_worst_turns_are_listed_and_the_worst_is_shown(pilot, review):
    screen = review(dawdling())
    assert [pilot.find(f"mistake {it}") is not None for it in range(1, 5)] == [True, True, True, False]
    assert {screen.analysis.bouts[it].turn.fighter for it in screen.analysis.mistakes} == {A}
    assert screen.turn == 8
    assert all(it in words(pilot) for it in ("Yield.", "sword attack", "The aim is to"))


def test_each_of_two_people_has_his_own_mistakes(pilot, review):
    screen = review(dawdling(("human", "human"), PEOPLE))
    assert all(f"Where {it} could have done better" in words(pilot) for it in ("Ann", "Bo"))
    pilot.key(pygame.KSCAN_4)
    assert screen.stage.bout.actor.owner == "Bo"


def test_the_graph_is_walked_by_mouse_keys_and_gamepad_with_the_position_in_view(pilot, review):
    screen = review(dawdling())
    for act, turn in (
        (lambda: pilot.key(pygame.KSCAN_HOME, pygame.KSCAN_LEFT), 0),
        (lambda: pilot.key(pygame.KSCAN_RIGHT), 1),
        (lambda: pilot.pad("Right"), 2),
        (lambda: pilot.click(pilot.along("graph", 0.53)), 4),
        (lambda: pilot.key(pygame.KSCAN_RIGHT), 5),
        (lambda: pilot.click(pilot.along("graph", 0.995)), 9),
        (lambda: pilot.key(pygame.KSCAN_RIGHT), 9),
    ):
        act()
        assert (screen.turn, screen.stage.bout) == (turn, screen.analysis.bouts[turn])
    assert "won in round 5" in words(pilot)
    pilot.key(pygame.KSCAN_LEFT, pygame.KSCAN_SPACE)
    pilot.until(lambda: screen.stage.bout.over)


def test_trying_again_makes_a_new_bout_that_counts_for_nobody(pilot, review):
    replay, recorder = dawdling(("human", "human"), PEOPLE), Recorder()
    recorder.keep(replay)
    recorder.flush()
    kept = recorder.path.read_bytes()
    screen = review(recorder.path)
    pilot.click("mistake 2")
    position = screen.stage.bout
    pilot.click("Try it again")
    retry = pilot.app.screen
    assert isinstance(retry, DuelScreen)
    assert (retry.match.bout, retry.host) == (position, None)
    (new,) = (read_replay(it) for it in recordings() if it != recorder.path)
    assert new.seed != replay.seed
    assert [(it.name, it.id) for it in new.people] == [("Ann", ""), ("Bo", "")]
    assert recorder.path.read_bytes() == kept


def test_the_viewer_opens_it_or_says_why_there_is_none(pilot):
    pilot.app.open(Title(pilot.app))
    pilot.app.go(routes.Watch(dawdling(turns=0)))
    pilot.click("Review")
    assert not isinstance(pilot.app.screen, ReviewScreen)
    pilot.app.go(routes.Review(replace(dawdling(), outdated=True)))
    assert "earlier rules" in words(pilot)
    pilot.app.go(routes.Watch(dawdling(turns=1)))
    pilot.key(pygame.KSCAN_M)
    assert isinstance(pilot.app.screen, ReviewScreen)
