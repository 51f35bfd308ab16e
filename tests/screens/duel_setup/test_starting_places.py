import pygame
import pytest

from game.screens.common.starting_places import StartingPlaces
from game.screens.duel.screen import DuelScreen
from game.stage.arena.actor import centre

MARKS = [(10, 12), (9, 10), (18, 12), (19, 10)]


@pytest.fixture
def places(pilot, duel_setup):
    def opened(*choices):
        for name in "Add to 1", "Add to 2", *choices, "Fight":
            pilot.click(name)
        pilot.wait(0.4)
        pilot.app.draw()
        return pilot.app.screen

    return opened


def standing(setup):
    return [man.at for man in setup.fighters]


def spot(screen, tile):
    return screen.stage.camera.on_page(centre(tile))


def drag(pilot, screen, *tiles):
    pilot.wait(0.5)
    pilot.post(pygame.MOUSEBUTTONDOWN, pos=pilot.hover(spot(screen, tiles[0])), button=pygame.BUTTON_LEFT)
    for tile in tiles[1:]:
        pixel = pilot.hover(spot(screen, tile))
    pilot.post(pygame.MOUSEBUTTONUP, pos=pixel, button=pygame.BUTTON_LEFT)


@pytest.mark.parametrize("key", [pygame.KSCAN_SPACE, pygame.KSCAN_RETURN])
def test_one_press_takes_the_marks_as_they_are(pilot, places, key):
    assert isinstance(places(), StartingPlaces)
    pilot.key(key)
    assert standing(pilot.app.screen.match.setup) == MARKS


def test_a_team_of_computers_and_a_man_alone_are_not_asked(pilot, places):
    assert isinstance(places("1 remove"), DuelScreen)


def test_men_are_moved_by_mouse_and_stay_so_in_the_replay_and_the_rematch(pilot, places):
    screen = places()
    pilot.click(spot(screen, (7, 14)))
    drag(pilot, screen, (9, 10), (7, 14), (6, 11))
    wanted = [(7, 14), (6, 11), *MARKS[2:]]
    pilot.click("Fight")
    duel = pilot.app.screen
    assert standing(duel.runner.replay.setup) == wanted
    duel.rematch()
    assert standing(pilot.app.screen.match.setup) == wanted


def test_a_drag_from_an_empty_tile_of_the_zone_moves_the_man_and_not_the_camera(pilot, places):
    screen = places()
    framing = screen.stage.camera.goal
    drag(pilot, screen, (8, 14), (6, 13))
    assert (standing(screen.setup)[0], screen.stage.camera.goal) == ((6, 13), framing)


def test_two_men_change_places_and_reset_puts_them_back(pilot, places):
    drag(pilot, screen := places(), MARKS[0], MARKS[1])
    assert standing(screen.setup)[:2] == [MARKS[1], MARKS[0]]
    pilot.click("Reset")
    assert standing(screen.setup) == MARKS


def test_nobody_goes_nearer_the_foe_and_the_foe_cannot_be_moved(pilot, places):
    screen = places()
    pilot.key(pygame.KSCAN_RIGHT)
    drag(pilot, screen, MARKS[0], (12, 12))
    drag(pilot, screen, MARKS[2], (20, 12))
    pilot.click(spot(screen, (13, 13)))
    assert standing(screen.setup) == MARKS
    assert "shaded tiles" in pilot.app.notice


def test_both_people_place_their_men_by_gamepad(pilot, places):
    places("Second player")
    pilot.pad("Left", "Down", "RB", "RB", "RB", "Right", "Y")
    assert standing(pilot.app.screen.match.setup) == [(9, 13), MARKS[1], (19, 12), MARKS[3]]


def test_back_returns_to_the_set_up(pilot, places, duel_setup):
    places()
    pilot.key(pygame.KSCAN_ESCAPE)
    assert pilot.app.screen is duel_setup
