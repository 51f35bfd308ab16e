"""Where the referee stands, and when he steps in."""

import math

import pytest

from game.rules.arena import events as e
from game.rules.arena.terms import Cause
from game.stage.arena.actor import centre
from game.stage.arena.presenter import Presenter
from game.stage.arena.stage import Stage, backdrop_for
from game.stage.projection import View
from tests.sketch import bout

FIELD = "\n".join(["." * 11] * 3 + ["...A...b..."] + ["." * 11] * 2)


@pytest.fixture
def show(pilot):
    start = bout(FIELD)
    return Presenter(Stage(start, backdrop_for(start.grid, None), pilot.app.sprites))


def until(show, done, steps=600):
    assert any(show.step() or done() for _ in range(steps))


def test_he_keeps_to_the_far_wall_and_makes_room_for_a_man_who_comes_there(show):
    stage, referee = show.stage, show.stage.referee
    x, y = referee.place
    assert y < 0.2
    assert stage.fighter_at(stage.camera.on_page((x, y - 1))) is None
    stage.cut_to(stage.bout.with_fighter(0, at=(int(x), 0)))
    until(show, lambda: referee.clip == "walk")
    until(show, lambda: referee.clip == "stand")
    assert abs(referee.place[0] - x) >= 2
    assert referee.place[1] < 0.2


def test_the_lash_hurts_as_his_staff_lands_and_he_goes_back_without_hiding_the_marks(show):
    stage, referee = show.stage, show.stage.referee
    show.play([e.Hurt(0, Cause.LASH, 3, 5)])
    until(show, lambda: stage.bout.fighters[0].health == 5, 90)
    assert referee.clip == "lash"
    assert math.dist(referee.place, stage.actors[0].place) < 1.5
    referee.prop(View(1, 0, 0), 0, [], marked=True)
    until(show, lambda: referee.presence < 0.4, 20)
    until(show, lambda: referee.clip == "stand")
    referee.prop(View(1, 0, 0), 0, [], marked=True)
    until(show, lambda: referee.presence == 1, 20)
    assert referee.place[1] < 0.2


@pytest.mark.parametrize("ending", [[e.Yielded(1)], [e.Downed(1)], []], ids=["yield", "fall", "time"])
def test_he_stops_the_bout_between_the_men(show, ending):
    referee = show.stage.referee
    show.play([*ending, e.Ended(1, not ending)])
    until(show, lambda: referee.clip == "stop")
    (left, y), (right, _) = (centre(man.at) for man in show.stage.bout.fighters)
    assert left < referee.place[0] < right
    assert y - 2 < referee.place[1] < y


@pytest.mark.parametrize(
    "picture", ["...b\n" + "....\n" * 20 + "A...", "...b\n....\n####\n.A.."], ids=["far", "walled off"]
)
def test_the_lash_is_never_long_in_coming(pilot, picture):
    start = bout(picture)
    show = Presenter(stage := Stage(start, backdrop_for(start.grid, None), pilot.app.sprites))
    stage.referee.place = 0.5, 0.1
    show.play([e.Hurt(0, Cause.LASH, 3, 5)])
    until(show, lambda: stage.bout.fighters[0].health == 5, 75)
    assert math.dist(stage.referee.place, stage.actors[0].place) < 1.5


def test_he_fades_to_show_spikes_behind_his_post(pilot):
    start = bout("^" * 11 + "\n" + FIELD)
    show = Presenter(stage := Stage(start, backdrop_for(start.grid, None), pilot.app.sprites))
    stage.referee.prop(View(1, 0, 0), 0, [], marked=True)
    until(show, lambda: stage.referee.presence < 0.4, 20)
    stage.referee.prop(View(1, 0, 0), 0, [], marked=False)
    until(show, lambda: stage.referee.presence == 1, 20)
