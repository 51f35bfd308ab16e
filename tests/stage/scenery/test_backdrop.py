import pygame
import pytest
from msgspec.structs import replace

from game.engine.cache import Pictures
from game.engine.canvas import Canvas
from game.grid.terrain import Grid
from game.stage.projection import View
from game.stage.scenery.backdrop import Backdrop
from game.stage.scenery.crowd_poses import Mood
from game.stage.scenery.ground import VOID
from game.storage.tiled.layout import shipped_maps
from game.storage.tiled.scenery import Piece, Scenery, default_scenery, read_scenery
from game.storage.tiled.tile_pictures import Art, Frame

RED, GREEN, BLUE = map(pygame.Color, ("red", "green", "blue"))
HOME, CALM = View(1, 0, 0), Mood()


@pytest.fixture(scope="module")
def colosseum():
    return read_scenery(shipped_maps()["colosseum"])


def square(colour, side=16):
    image = pygame.Surface((side, side), pygame.SRCALPHA)
    image.fill(colour)
    return image


def piece(column, row, *images, upright=False):
    art = Art(tuple(Frame(image, 500) for image in images), upright, spectator=False)
    return Piece(art, pygame.Rect(column * 16, row * 16, 16, 16), row + 0.5)


def lawn(*pieces, origin=(0, 0)):
    """Twelve by twelve green tiles of 16 pixels, with these pieces on top."""
    ground = [piece(column, row, square(GREEN)) for column in range(12) for row in range(12)]
    return Backdrop(Scenery((12, 12), (16, 16), origin, (0, 0, 0, 0), 0, ground + list(pieces)))


def drawn(backdrop, view=HOME, seconds=0.0, mood=CALM, size=(480, 360)):
    target = pygame.Surface(size)
    backdrop.draw(canvas := Canvas(target), view, seconds, mood)
    canvas.finish()
    return target


def near(image, colour):
    return pygame.mask.from_threshold(image, colour, (12, 12, 12))


def differences(a, b):
    return a.width * a.height - pygame.mask.from_threshold(a, (0, 0, 0), (1, 1, 1), b).count()


@pytest.mark.parametrize("scale", [0.4, 0.83, 1, 1.5, 2.37, 6])
def test_a_tile_is_drawn_where_the_view_puts_it_with_no_seams_round_it(scale):
    view = View(scale, -7, -11)
    image = drawn(lawn(piece(3, 4, square(RED)), origin=(-2, -3)), view, size=(700, 500))
    (found,) = near(image, RED).get_bounding_rects()
    assert (*found.topleft, *found.bottomright) == pytest.approx(
        (*view.point(1, 1), *view.point(2, 2)), abs=1
    )
    painted = pygame.Rect((0, 0), view.point(10, 9)).clip(image.get_rect())
    assert near(image, VOID).count() == image.width * image.height - painted.width * painted.height
    assert near(image.subsurface(painted), "black").count() == 0


def test_a_stain_lasts_through_a_zoom_until_it_is_wiped():
    backdrop = lawn(origin=(-1, -1))
    drawn(backdrop)
    backdrop.stain(square(RED, 10), 4, 4)
    assert near(drawn(backdrop), RED).get_bounding_rects() == [(219, 155, 10, 10)]
    assert near(drawn(backdrop, View(2, 0, 0)), RED).count() == 400
    backdrop.wipe()
    assert near(drawn(backdrop, View(2, 0, 0)), RED).count() == near(drawn(backdrop), RED).count() == 0


def test_an_upright_tile_is_a_prop_and_its_shadow_lies_on_the_ground():
    pillar = square((0, 0, 0, 128))
    pillar.fill(RED, (0, 0, 8, 16))
    backdrop = lawn(piece(2, 3, pillar, upright=True), origin=(0, -1))
    image = drawn(backdrop)
    (prop,) = backdrop.props(HOME, 0)
    assert (prop.foot, prop.at, prop.image.size) == (2.5, HOME.point(2, 2), (28, 40))
    assert near(image, GREEN).get_at(HOME.point(2.25, 2.5))
    assert image.get_at(HOME.point(2.75, 2.5)).g == pytest.approx(127, abs=3)


def test_an_animated_tile_plays_under_the_still_one_that_covers_it():
    lid = square((0, 0, 0, 0))
    lid.fill(GREEN, (0, 0, 8, 16))
    backdrop = lawn(piece(1, 1, square(RED), square(BLUE)), piece(1, 1, lid))
    for seconds, colour in ((0.2, RED), (0.7, BLUE), (1.2, RED)):
        image = drawn(backdrop, seconds=seconds)
        assert near(image, GREEN).get_at(HOME.point(1.25, 1.5))
        assert near(image, colour).get_at(HOME.point(1.75, 1.5))


def test_the_crowd_moves_more_as_it_is_excited(colosseum):
    backdrop = Backdrop(colosseum)
    calm, wild = (differences(*(drawn(backdrop, HOME, at, Mood(it)) for at in (1, 1.25))) for it in (0, 1))
    assert 0 < calm < wild / 3


@pytest.mark.parametrize(
    ("mood", "pan"),
    [
        (CALM, (0, 0)),
        (Mood(0.5), (-9, 5)),
        (Mood(1, (1, 1)), (4, -7)),
        (CALM, (-40, 0)),
        (Mood(mercy=0.05, scorn=0.05), (0, 0)),
    ],
)
def test_a_picture_mended_frame_by_frame_matches_one_drawn_afresh(colosseum, mood, pan):
    backdrop = Backdrop(colosseum)
    for frame in range(24):
        view = View(1.3, -200 + pan[0] * frame, -90 + pan[1] * frame)
        mended = drawn(backdrop, view, frame / 60, mood)
    assert differences(mended, drawn(Backdrop(colosseum), view, 23 / 60, mood)) == 0


def test_each_sides_supporters_rise_in_their_own_half_and_colour(colosseum):
    backdrop, (width, height) = Backdrop(replace(colosseum, vignette=0)), colosseum.pixels
    for seconds, (support, colour) in enumerate((((1, 0), (240, 124, 80)), ((0, 1), (136, 202, 224)))):
        calm = near(drawn(backdrop, HOME, 2 * seconds, CALM, (width, height)), colour)
        cloths = near(drawn(backdrop, HOME, 2 * seconds + 1, Mood(0, support), (width, height)), colour)
        cloths.erase(calm, (0, 0))
        assert cloths.count() > 200
        assert (cloths.centroid()[0] > width / 2) == bool(support[1])


def test_default_scenery_keeps_the_grids_coordinates():
    backdrop = Backdrop(default_scenery(Grid(("######", "######", "##...#", "##.#.#", "##...#", "######"))))
    left, top, right, bottom = backdrop.bounds
    assert (left + right) / 2 == 3.5
    assert right - left >= 1280 / 56 and bottom - top >= 720 / 40
    drawn(backdrop)
    (pillar,) = backdrop.props(HOME, 0)
    assert pillar.foot == 3.5
    assert pillar.at[0] + pillar.image.width / 2 == pytest.approx(HOME.point(3.5, 0)[0], abs=2)


@pytest.mark.parametrize("name", shipped_maps())
def test_a_preview_is_filled_by_the_arena_and_shows_no_stains(name):
    backdrop = Backdrop(read_scenery(shipped_maps()[name]))
    backdrop.stain(square(BLUE, 400), 14, 12)
    thumbnail = backdrop.preview((160, 90))
    assert thumbnail.size == (160, 90)
    assert near(thumbnail, BLUE).count() == 0
    assert pygame.mask.from_threshold(thumbnail, VOID, (1, 1, 1)).count() < 90


def test_the_cache_forgets_the_longest_unused_to_stay_within_its_bytes():
    pictures = Pictures(lambda colour: square(colour, 10), 2 * 10 * 10 * 4)
    for colour in ("red", "green", "red", "blue"):
        assert pictures[colour].get_at((0, 0)) == pygame.Color(colour)
    assert [colour in pictures for colour in ("red", "green", "blue")] == [True, False, True]


def test_a_glaze_lies_on_the_ground_until_it_is_taken_away():
    class Patch:
        def area(self, view):
            return pygame.Rect(view.point(2, 2), (20, 20))

        def draw(self, picture, view):
            picture.fill(BLUE, self.area(view))

    backdrop, target = lawn(), pygame.Surface((480, 360))
    for glaze, view, blue in (
        (None, HOME, 0),
        (patch := Patch(), HOME, 400),
        (patch, View(1, 9, 4), 400),
        (None, HOME, 0),
    ):
        backdrop.draw(canvas := Canvas(target), view, 0, CALM, *filter(None, [glaze]))
        canvas.finish()
        assert near(target, BLUE).count() == blue
