import struct
from base64 import b64encode
from xml.etree import ElementTree

import PIL.Image
import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.grid.terrain import Grid
from game.storage.errors import FileError
from game.storage.places import shipped
from game.storage.tiled.amphitheatre import around
from game.storage.tiled.layout import read_layout
from game.storage.tiled.scenery import read_scenery
from game.storage.tiled.tile_pictures import from_pillow

RED, GREEN, BLUE, WHITE = map(pygame.Color, ("red", "green", "blue", "white"))
ACROSS, DOWN, DIAGONAL, HEXAGONAL = 1 << 31, 1 << 30, 1 << 29, 1 << 28


def layer(cells, attributes=""):
    return f'<layer {attributes}><data encoding="csv">{cells}</data></layer>'


def picture(path):
    return from_pillow(read_scenery(path).picture())


def extent(image, colour):
    """The box round every pixel of a colour."""
    first, *others = pygame.mask.from_threshold(image, colour, (1, 1, 1)).get_bounding_rects()
    return first.unionall(others)


@pytest.mark.parametrize(
    ("flips", "corner"),
    [(0, (0, 0)), (ACROSS, (3, 0)), (DOWN, (0, 3)), (DIAGONAL, (0, 0)), (DIAGONAL | ACROSS, (3, 0))],
)
def test_tiles_are_flipped(write_map, flips, corner):
    assert extent(picture(write_map(f"{1 | flips},0,0,0,0,0")), WHITE) == (*corner, 1, 1)


@pytest.mark.parametrize("kind", ["csv", "base64", "object", "template"])
def test_the_flag_for_a_hexagonal_turn_is_cleared(write_map, tmp_path, kind):
    gid = 3 | ACROSS | HEXAGONAL
    packed = b64encode(struct.pack("<6L", gid, HEXAGONAL, 0, 0, 0, 0)).decode()
    template = f'<template><tileset firstgid="1" source="tiles.tsx"/><object gid="{gid}"/></template>'
    (tmp_path / "urn.tx").write_text(template)
    more = {
        "csv": layer(f"{gid},{HEXAGONAL},0,0,0,0"),
        "base64": f'<layer><data encoding="base64">{packed}</data></layer>',
        "object": f'<objectgroup><object gid="{gid}" y="4"/></objectgroup>',
        "template": '<objectgroup><object template="urn.tx" y="4"/></objectgroup>',
    }
    path = write_map(more=more[kind])
    assert [picture(path).get_at((x, 0)) for x in (0, 3, 5)] == [BLUE, WHITE, RED]
    assert read_layout(path).grid.rows == ("=..", "...")


def test_a_template_brings_a_tileset_that_the_map_does_not_list(write_map, tmp_path):
    (tmp_path / "props").mkdir()
    things = ""
    for x, colour in (0, "green"), (8, "blue"):
        PIL.Image.new("RGB", (4, 4), pygame.Color(colour)[:3]).save(tmp_path / "props" / f"{colour}.png")
        wall = '<tile id="0"><properties><property name="terrain" value="wall"/></properties></tile>'
        tileset = f'<tileset tilewidth="4" tileheight="4"><image source="{colour}.png"/>{wall}</tileset>'
        template = f'<template><tileset firstgid="1" source="{colour}.tsx"/><object gid="1"/></template>'
        (tmp_path / "props" / f"{colour}.tsx").write_text(tileset)
        (tmp_path / "props" / f"{colour}.tx").write_text(template)
        things += f'<object template="props/{colour}.tx" x="{x}" y="4" width="4" height="4"/>'
    path = write_map(more=f"<objectgroup>{things}</objectgroup>")
    assert [picture(path).get_at((x, 1)) for x in (1, 5, 9)] == [GREEN, RED, BLUE]
    assert read_layout(path).grid.rows == ("#.#", "...")


@pytest.mark.parametrize(("tint", "shown"), [("4060ff", GREEN), ("#f80", (0, 136, 0)), ("#leaf", GREEN)])
def test_a_tint_is_read_as_tiled_reads_it(write_map, tint, shown):
    assert picture(write_map(more=layer("2,0,0,0,0,0", f'tintcolor="{tint}"'))).get_at((1, 1)) == shown


def test_a_background_with_no_hash_is_ignored(write_map):
    assert read_scenery(write_map(backgroundcolor="4060ff")).background == (0, 0, 0, 0)
    assert read_scenery(write_map(backgroundcolor="#4060ff")).background == (0x40, 0x60, 0xFF, 0xFF)


def test_an_image_that_is_there_is_refused_for_what_it_is(write_map, tmp_path):
    (tmp_path / "urn.svg").write_text('<svg width="4" height="4"/>')
    (tmp_path / "urn.png").write_bytes((tmp_path / "sheet.png").read_bytes()[:50])
    for name, cause in ("urn.svg", "is not a PNG"), ("urn.png", "is damaged"):
        with pytest.raises(FileError, match=f"{name} {cause}"):
            read_scenery(write_map(more=f'<imagelayer><image source="{name}"/></imagelayer>'))


def test_a_layer_inherits_from_its_groups(write_map):
    inner = layer("2,0,0,0,0,0", 'offsetx="1.25"')
    hidden = f'<group visible="0">{layer("3,3,3,3,3,3")}</group>'
    image = picture(
        write_map(more=f'<group offsetx="4" offsety="2" tintcolor="#ff8000">{inner}</group>{hidden}')
    )
    assert extent(image, (0, 128, 0)) == (5, 2, 4, 4)
    assert image.get_at((1, 1)) == RED


def test_opacity_lets_the_layer_below_show(write_map):
    red, _, blue, _ = picture(write_map(more=layer("3,0,0,0,0,0", 'opacity="0.5"'))).get_at((1, 1))
    assert (red, blue) == pytest.approx((127, 127), abs=2)


def test_layers_of_every_kind_keep_their_order(write_map):
    sheet = '<imagelayer><image source="sheet.png"/></imagelayer><imagelayer/>'
    image = picture(write_map(more=sheet + layer("0,0,1,0,0,0")))
    assert [image.get_at((x, 1)) for x in (5, 9)] == [GREEN, RED]


@pytest.mark.parametrize(
    ("shape", "area"),
    [
        ('x="4" y="4"', (4, 0, 4, 4)),
        ('x="2" y="8" width="8" height="6"', (2, 2, 8, 6)),
        ('x="4" y="0" width="8" height="4" rotation="90"', (4, 0, 4, 8)),
    ],
)
def test_tile_objects_are_stretched_and_turned_about_their_bottom_left(write_map, shape, area):
    assert (
        extent(picture(write_map(more=f'<objectgroup><object gid="3" {shape}/></objectgroup>')), BLUE) == area
    )


@pytest.mark.parametrize(("order", "on_top"), [("topdown", BLUE), ("index", GREEN)])
def test_objects_overlap_in_their_layers_order(write_map, order, on_top):
    things = '<object gid="3" x="0" y="5"/><object gid="2" x="0" y="4"/>'
    assert (
        picture(write_map(more=f'<objectgroup draworder="{order}">{things}</objectgroup>')).get_at((2, 2))
        == on_top
    )


def test_a_tall_tile_grows_upwards(write_map, tmp_path):
    PIL.Image.new("RGB", (4, 7), "blue").save(tmp_path / "tall.png")
    tile = '<tile id="0"><image source="tall.png"/></tile>'
    tileset = f'<tileset firstgid="20"><tileoffset x="1" y="0"/>{tile}</tileset>'
    assert extent(picture(write_map(more=tileset + layer("0,0,0,0,20,0"))), BLUE) == (5, 1, 4, 7)


@pytest.mark.parametrize("kind", ["alpha", "palette", "colour key"])
def test_every_kind_of_transparency_shows_the_layer_below(write_map, tmp_path, kind):
    image = PIL.Image.new("RGBA", (4, 4), "blue")
    image.putpixel((1, 1), (255, 0, 255, 0))
    saved = {"alpha": image, "palette": image.quantize(), "colour key": image.convert("RGB")}[kind]
    saved.save(tmp_path / "holed.png")
    source = 'source="holed.png"' + ' trans="ff00ff"' * (kind == "colour key")
    tileset = f'<tileset firstgid="20" tilewidth="4" tileheight="4"><image {source}/></tileset>'
    drawn = picture(write_map(more=tileset + layer("20,0,0,0,0,0")))
    assert [drawn.get_at((x, 1)) for x in (1, 2)] == [RED, BLUE]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"ground": "1,1,1,1,99,1"}, 'Layer "ground" has a tile at column 1, row 1 that is in no tileset'),
        ({"more": '<imagelayer><image source="lost.png"/></imagelayer>'}, "Cannot open the image .*lost.png"),
        ({"more": '<objectgroup><object gid="1" width="9000" height="4"/></objectgroup>'}, "too large"),
        ({"more": '<properties><property name="vignette" value="dark"/></properties>'}, "from 0 to 1"),
    ],
)
def test_scenery_that_cannot_be_drawn_is_refused_with_the_cause(write_map, settings, cause):
    with pytest.raises(FileError, match=cause):
        read_scenery(write_map(**settings))


grids = st.integers(1, 12).flatmap(
    lambda width: st.lists(st.text("..#=~^", min_size=width, max_size=width), min_size=1, max_size=9)
)


@settings(max_examples=12)
@given(rows=grids)
@example(rows=["._*", "!=^"])
def test_the_default_tiles_show_just_the_terrain_of_their_grid(tmp_path_factory, rows):
    grid = Grid(tuple(rows))
    draft, (left, top) = around(grid)
    root, path = draft.xml(), tmp_path_factory.mktemp("default") / "default.tmx"
    for tileset in root.findall("tileset"):
        tileset.set("source", str(shipped("maps") / tileset.get("source")))
    ElementTree.ElementTree(root).write(path)
    drawn = read_layout(path).grid
    for x, y in drawn.tiles():
        assert drawn[x, y] is grid[x + left, y + top]
        assert drawn.fixture((x, y)) is grid.fixture((x + left, y + top))


def test_a_sheet_is_cut_by_its_margin_and_spacing_and_its_real_size(write_map, tmp_path):
    sheet = PIL.Image.new("RGB", (12, 6), "white")
    sheet.paste("blue", (7, 1, 11, 5))
    sheet.save(tmp_path / "spaced.png")
    stale = '<image source="spaced.png" width="6" height="6"/>'
    tileset = f'<tileset firstgid="20" tilewidth="4" tileheight="4" margin="1" spacing="2">{stale}</tileset>'
    assert extent(picture(write_map(more=tileset + layer("0,21,0,0,0,0"))), BLUE) == (4, 0, 4, 4)


def test_an_animation_starts_on_its_first_frame_and_keeps_its_flips(write_map):
    frames = '<animation><frame tileid="2" duration="50"/><frame tileid="1" duration="50"/></animation>'
    sheet = f'<image source="sheet.png"/><tile id="0">{frames}</tile>'
    tileset = f'<tileset firstgid="20" tilewidth="4" tileheight="4">{sheet}</tileset>'
    image = picture(write_map(f"{20 | ACROSS},0,0,0,0,0", tileset))
    assert (image.get_at((0, 0)), image.get_at((3, 0))) == (BLUE, WHITE)


def test_a_tile_of_an_image_collection_is_flipped(write_map):
    tileset = '<tileset firstgid="20"><tile id="0"><image source="sheet.png"/></tile></tileset>'
    assert extent(picture(write_map(f"{20 | ACROSS},0,0,0,0,0", tileset, width=6, height=1)), RED).x == 20


def test_hidden_images_and_collision_shapes_are_not_drawn(write_map):
    hidden = '<imagelayer visible="0"><image source="sheet.png"/></imagelayer>'
    shapes = '<tile id="0"><objectgroup><object gid="3" x="0" y="4"/></objectgroup></tile>'
    tileset = (
        f'<tileset firstgid="20" tilewidth="4" tileheight="4"><image source="sheet.png"/>{shapes}</tileset>'
    )
    assert len(read_scenery(write_map("20,0,0,0,0,0", tileset + hidden)).pieces) == 1
