"""The pictures themselves: what shows in them, and their sizes."""

import numpy as np
import pytest
from msgspec.structs import replace

from game.figures import sprites
from game.figures.diagram import MARKS
from game.figures.icons import SUBJECTS
from game.figures.items import ITEMS
from game.figures.mesh import Mesh, Surface
from game.figures.palette import MATERIALS, PALETTE, TONES
from game.figures.pose_for_camera import TILE
from game.figures.raster import Camera, render
from game.figures.sprite_spec import Look, Shot
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH

COSTUMES = (
    *("murmillo", "thraex", "hoplomachus", "retiarius", "secutor", "veles"),
    *("sagittarius", "gallus", "malleator", "sicarius", "pancratiast", ""),
)


def pixels(sprite):
    width, height = sprite.size
    return np.frombuffer(sprite.rgba, np.uint8).reshape(height, width, 4)


def made_of(sprite, material):
    """A mask of the pixels in one material, leaving out its outline."""
    start = MATERIALS[material] * TONES
    return (pixels(sprite)[:, :, None] == PALETTE[start + 1 : start + TONES]).all(-1).any(-1)


def figure(look, toward=(1, 1)):
    return sprites.draw(Shot(look, "idle", 0, toward))


def test_figures_are_staged_for_the_tiles_that_the_screen_draws():
    assert TILE == (TILE_WIDTH, TILE_HEIGHT)


def test_a_square_covers_exactly_its_pixels_and_hides_what_is_behind_it():
    square = np.array([[(0, 0, 1), (1, 0, 1)], [(0, 0, 0), (1, 0, 0)]], float)
    mesh = Mesh([Surface(square, "red"), Surface(square, "blue").moved((0.5, 1, 0))])
    sprite = render(mesh, camera=Camera.tilted(10, 0), lines=False, shadows=False).sprite()
    assert (made_of(sprite, "red").sum(), made_of(sprite, "blue").sum()) == (100, 50)


def test_the_body_is_opaque_and_stands_on_its_tile_over_a_faint_shadow():
    sprite = figure(Look())
    alpha = pixels(sprite)[..., 3]
    clear, shadow, body = np.unique(alpha)
    assert clear == 0 < shadow < 128 < body == 255
    rows = np.flatnonzero((alpha == 255).any(1)) + sprite.offset[1]
    assert -95 < rows[0] < -70 and 0 < rows[-1] < TILE_HEIGHT / 2


@pytest.mark.parametrize("costume", COSTUMES)
@pytest.mark.parametrize("toward", [(0, -1), (1, 0), (-1, 1)])
def test_his_side_shows_even_when_he_is_stripped_of_his_kit(costume, toward):
    sprite = figure(Look(costume, "blue"), toward)
    assert made_of(sprite, "blue").sum() > 0.07 * (pixels(sprite)[..., 3] == 255).sum()
    assert not made_of(sprite, "red").any()


def test_everything_in_a_look_shows():
    changes = [
        *({hand: name} for name in ITEMS for hand in ("main", "off")),
        *({"belt": (name,)} for name in ITEMS),
        *({"armour": (piece,)} for piece in ("helmet", "guards", "cuirass")),
        *({"costume": costume, "armour": ("helmet",)} for costume in COSTUMES if costume),
        *({"harm": (("shield arm", harm),)} for harm in ("wounded", "grave", "broken", "severed")),
        {"main": "bow", "notched": True},
        {"netted": True},
        {"variant": 1},
        {},
    ]
    assert len({figure(Look(**change)).rgba for change in changes}) == len(changes)


@pytest.mark.parametrize("part", MARKS)
def test_a_wound_bleeds_on_the_figure_and_is_coloured_at_its_mark_on_the_diagram(part):
    harm = ((part, "wounded"),)
    assert made_of(figure(Look(harm=harm), (0, 1)), "blood").sum() > 8
    diagram, marks = sprites.body_diagram(84, harm)
    x, y = marks[part]
    assert diagram.size[1] == 84
    assert made_of(diagram, "gold")[y, x]
    assert not made_of(sprites.body_diagram(84, ())[0], "gold").any()


def test_unknown_words_draw_something_plain():
    odd = Look("clown", "mauve", "ladle", "lid", ("spoon",), ("hat",), (("tail", "broken"),), variant=-99)
    for sprite in (
        sprites.draw(Shot(odd, "juggle", -3, (0, 0))),
        sprites.draw(Shot(odd, "basic", 5, (9, -4))),
        sprites.portrait(odd, 32),
        sprites.showcase(odd, 60),
        sprites.icon("juggle", odd, (52, 44)),
        sprites.item_sprite("ladle", "mauve", 11),
        sprites.missile_sprite("ladle", 17, 5),
        sprites.body_diagram(40, odd.harm)[0],
    ):
        assert (pixels(sprite)[..., 3] == 255).sum() > 30


def test_icons_and_portraits_have_the_size_asked_for_and_differ():
    look = Look("thraex", main="sword", off="parma", armour=("helmet",))
    icons = [sprites.icon(name, look, (52, 44)) for name in SUBJECTS]
    assert {icon.size for icon in icons} == {(52, 44)}
    assert len({icon.rgba for icon in icons}) == len(SUBJECTS)
    assert sprites.portrait(look, 83).size == (83, 83)
    assert sprites.portrait(replace(look, armour=()), 83) != sprites.portrait(look, 83)


@pytest.mark.parametrize(("heading", "way"), [(0, (1, 0)), (4, (0, 1)), (8, (-1, 0)), (14, (0.7, -0.7))])
def test_a_javelin_flies_point_first_and_centred(heading, way):
    sprite = sprites.missile_sprite("javelin", heading, 0)
    point = np.argwhere(made_of(sprite, "steel")).mean(0)[::-1] + sprite.offset
    assert np.allclose(point / np.hypot(*point), way, atol=0.1)
    assert np.allclose(np.array(sprite.size) / 2 + sprite.offset, 0, atol=1)
