import os
import random
import secrets

import pygame
import pytest
from msgspec.structs import replace

from game.rules.arena.turns import EndTurn
from game.screens import routes
from game.screens.duel.screen import DuelScreen
from game.screens.title.screen import Title
from game.screens.tournament.screen import Wall
from game.storage.person import Person
from game.storage.replays.file import read_replay
from game.storage.unfinished import latest_unfinished
from tools.tour.boxes import faults_at_any_size
from tools.tour.tournament import fight_out

ADA, BO, CY = Person("Ada", "green", "keys"), Person("Bo", "pink", handicap=20), Person("Cy", "teal")


@pytest.fixture(autouse=True)
def quick(pilot, monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", random.Random(1).randrange)
    monkeypatch.setattr(pilot.app.sprites, "art", lambda *_: None)
    pilot.app.adjust(speed="instant")
    pilot.app.open(Title(pilot.app))


def press(pilot, *names):
    for name in names:
        pilot.wait(0.5)
        pilot.click(name)


def resume(pilot):
    pilot.app.save_all()
    pilot.app.screens[:] = [Title(pilot.app)]
    press(pilot, "Continue")
    return pilot.app.screen


def novices(pilot):
    """The wall of three of them."""
    pilot.app.go(routes.Tournament((ADA,)))
    press(pilot, "entrant 1 remove")
    for number in 1, 2, 3:
        pilot.tab_to(f"entrant {number} level")
        pilot.key(pygame.KSCAN_LEFT)
    press(pilot, "Draw the lots")
    return pilot.app.screen


def test_the_field_keeps_between_three_and_eight_and_the_wall_has_what_was_chosen(pilot):
    press(pilot, "Hotseat", "Tournament", "Make up the field", "entrant 4 remove", "entrant 3 remove")
    assert "needs three" in pilot.app.notice
    press(pilot, *["Add a computer"] * 5)
    assert not pilot.find("Add a computer")
    assert not list(faults_at_any_size(pilot.app))
    press(pilot, "entrant 8 level", "entrant 8 type", "type gallus", "Choose", "Arena", "pit", "Choose")
    last = pilot.app.screen.picks[7]
    press(pilot, "Draw the lots")
    state = pilot.app.screen.contest.state
    men = {it.man.name: (it.man.type, it.player, it.man.temperament) for it in state.entrants}
    assert men[last.name] == ("gallus", "champion", last.temperament)
    assert len(men) == len({it.man.colour for it in state.entrants}) == 8
    assert state.map == "pit"
    assert not list(faults_at_any_size(pilot.app))


def test_types_by_lot_overrule_the_choices(pilot):
    pilot.app.go(routes.Tournament((ADA, BO, CY), types=("gallus",) * 3))
    press(pilot, "Add a computer", "Types", "Draw the lots")
    state = pilot.app.screen.contest.state
    assert {it.man.type for it in state.entrants if it.person} != {"gallus"}


def test_people_bring_their_colours_handicaps_devices_and_clock(pilot):
    pilot.app.go(routes.Tournament((ADA, BO, CY), clock=30))
    press(pilot, "entrant 4 remove", "Draw the lots", "Fight")
    config = pilot.app.screen.runner.config
    assert config.clock == 30 and len({ADA, BO, CY}.intersection(config.people)) == 2
    worn = [(it.name, it.colour, it.handicap) for it in config.setup.fighters]
    assert worn == [(it.name, it.colour, it.handicap) for it in config.people]


def test_a_computer_wears_the_walls_colour_against_a_person(pilot):
    pilot.app.go(routes.Tournament((ADA, BO, CY)))
    press(pilot, *["Add a computer"] * 4, "Draw the lots")
    wall = pilot.app.screen
    painted = {it.man.name: it.man.colour for it in wall.contest.state.entrants}
    worn = {man.name: man.colour for it in range(4) for man in wall.bout(it).config.setup.fighters}
    assert worn == painted


def test_a_bout_is_the_same_watched_settled_or_left_and_resumed(pilot):
    wall = novices(pilot)
    start, path = wall.contest.state, wall.contest.file.settled_bout(0)
    press(pilot, "Settle at once")
    pilot.wait(0.1)
    settled, after = read_replay(path), wall.contest.state
    assert len(after.bracket.results) == 1

    for at_once in False, True:
        pilot.app.screen.contest.keep(start)
        resume(pilot)
        press(pilot, "Watch")
        duel = pilot.app.screen
        pilot.until(lambda duel=duel: duel.match.decided > 5)
        assert resume(pilot).contest.state == start
        press(pilot, "Watch")
        assert isinstance(pilot.app.screen, DuelScreen) and pilot.app.screen.match.decided > 5
        if at_once:
            pilot.app.screen.pause()
            press(pilot, "Settle the rest at once")
        else:
            pilot.until(lambda: pilot.find("Go on"))
            press(pilot, "Go on")
        pilot.wait(0.1)
        assert isinstance(pilot.app.screen, Wall) and pilot.app.screen.contest.state == after
        assert read_replay(path).steps == settled.steps


def test_a_finished_bout_is_watched_from_the_wall(pilot):
    wall = novices(pilot)
    fight_out(pilot, left=1)
    press(pilot, "bout 1")
    assert type(pilot.app.screen).__name__ == "ReplayScreen"
    pilot.key(pygame.KSCAN_ESCAPE)
    wall.contest.file.settled_bout(0).unlink()
    press(pilot, "bout 1")
    assert pilot.app.screen is wall and wall.contest.file.settled_bout(0).name in pilot.app.notice


def test_continue_takes_up_the_wall_that_was_left_and_not_a_turn_tried_again(pilot):
    wall = novices(pilot)
    press(pilot, "Settle at once")
    pilot.wait(0.1)
    os.utime(wall.contest.file.path, (1, 1))
    pilot.app.go(routes.Review(read_replay(wall.contest.file.settled_bout(0))))
    pilot.key(pygame.KSCAN_T)
    practice = pilot.app.screen
    practice.runner.give([EndTurn()])
    practice.runner.recorder.flush()
    os.utime(practice.runner.recorder.path, (2, 2))
    assert latest_unfinished() == practice.runner.recorder.path
    pilot.app.screens[:] = [Title(pilot.app), wall]
    press(pilot, "Save and leave")
    assert latest_unfinished() == wall.contest.file.path


def test_a_drawn_bout_says_who_goes_on_and_why(pilot):
    bout = novices(pilot).bout(0)
    bout.match.bout = replace(bout.match.bout.with_fighter(1, health=3), over=True)
    bout.ended(bout.match)
    pilot.wait(0.1)
    first, second = (it.name for it in bout.match.bout.fighters)
    assert pilot.app.notice == f"{first} drew with {second}, and went on with more health left."


def test_it_ends_by_gamepad_with_the_crowning_and_the_best_moments(pilot):
    novices(pilot)
    for _ in range(2):
        pilot.wait(0.5)
        pilot.pad("A")
    pilot.wait(0.5)
    wall = resume(pilot)
    pilot.pad("A")
    assert latest_unfinished() is None
    pilot.wait(0.5)
    pilot.pad("A")
    reel = pilot.app.screen.reel
    assert {it.bout for it in reel.moments} == {0, 1}
    reel.show(len(reel.moments) - 1)
    assert reel.playback.timeline.replay.title.startswith("The final")
    pilot.pad("B")
    press(pilot, "The hardest hit")
    assert " for " in pilot.app.screen.reel.moment.caption
    pilot.pad("B", "B")
    assert pilot.app.screen is wall


def test_the_champion_is_crowned_though_the_replays_have_been_deleted(pilot):
    wall = novices(pilot)
    fight_out(pilot)
    for number in 0, 1:
        wall.contest.file.settled_bout(number).unlink()
    press(pilot, "The crowning", "The evening’s best moments")
    assert "nothing to show" in pilot.app.notice
    press(pilot, "Leave")
    pilot.app.go(routes.Tournament((ADA,)))
    press(pilot, "The last wall")
    assert pilot.app.screen.contest.state == wall.contest.state


def test_the_field_shows_who_has_a_handicap(pilot):
    pilot.app.go(routes.Tournament((ADA, BO)))
    assert not pilot.find("entrant 1 handicap")
    assert pilot.widget("entrant 2 handicap").face.args == ("Handicap +20",)
