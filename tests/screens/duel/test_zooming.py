"""The camera's zoom, through the wheel and the keys, and as it is drawn."""

from itertools import pairwise

import pygame
import pytest

from game.engine.timestep import STEP
from game.stage.magnifier import Magnifier
from game.stage.projection import View
from game.storage.replays.replay import HUMAN

FIELD = "\n".join(["." * 50] * 20 + ["." * 21 + "A......b" + "." * 21] + ["." * 50] * 20)


@pytest.mark.parametrize("notches", [1, -2, 0.4])
def test_the_wheel_zooms_smoothly_about_the_pointer(table, notches):
    game = table(FIELD)
    camera, pilot = game.screen.stage.camera, game.pilot
    pilot.hover((420, 300))
    place, zooms = camera.place_at(pilot.app.pointer), [camera.zoom]
    pilot.wheel(notches)
    for _ in range(40):
        pilot.app.update(STEP)
        zooms.append(camera.zoom)
        assert camera.place_at(pilot.app.pointer) == pytest.approx(place)
    assert zooms == sorted(zooms, reverse=notches < 0) and not camera.zooming
    assert max(abs(a - b) for a, b in pairwise(zooms)) < abs(zooms[-1] - zooms[0]) / 2


def test_the_marked_tile_is_the_one_drawn_under_the_pointer_in_every_frame_of_a_zoom(table, monkeypatch):
    game, drawn = table(FIELD), []
    monkeypatch.setattr(
        "game.screens.duel.tile_marks.marks.Marks.draw_overhead",
        lambda marks, _, view, *__: drawn.append((view, marks.pointed_at)),
    )
    game.pilot.key(pygame.KSCAN_EQUALS, pygame.KSCAN_EQUALS, pygame.KSCAN_EQUALS)
    x, y = game.pilot.hover((340, 480))
    for _ in range(50):
        game.pilot.app.frame(1 / 144)
    assert len(drawn) == 50 and len({tile for _, tile in drawn}) > 2
    for view, tile in drawn:
        assert tile in {view.tile_at((x + across, y + down)) for across in (-1, 1) for down in (-1, 1)}


@pytest.mark.parametrize("scale", [0.6, 1.13, 3.7])
def test_magnified_art_lands_where_the_view_has_it(scale):
    def paint(canvas, seen):
        canvas.fill("black")
        canvas.fill("red", (seen.point(2, 3), (56, 40)))

    picture, view = pygame.Surface((700, 700)), View(scale, -33, -21)
    Magnifier().draw(picture, view, 1, paint)
    (found,) = pygame.mask.from_threshold(picture, "red", (9, 9, 9)).get_bounding_rects()
    assert (*found.topleft, *found.bottomright) == pytest.approx(
        (*view.point(2, 3), *view.point(3, 4)), abs=1
    )


def test_after_a_zoom_the_picture_is_as_sharp_as_one_drawn_afresh(pilot):
    screen = pilot.open_bout("duel", (HUMAN, "veteran"), 3, first=0)
    pilot.until(lambda: screen.taking_orders)
    pilot.app.frame(STEP)
    pilot.key(pygame.KSCAN_EQUALS)
    screen.stage.rouse(1)
    for _ in range(80):
        pilot.app.frame(STEP)
    after = pygame.image.tobytes(pilot.app.draw(), "RGB")
    screen.stage.draw(pygame.Surface((640, 360)), 0, 0)
    assert screen.stage.camera.zoom > 1 and pygame.image.tobytes(pilot.app.draw(), "RGB") == after
