import base64
import gzip
import struct
import zlib

import pytest

from game.grid.terrain import STEPS, distance
from game.storage.errors import FileError
from game.storage.tiled.document import read_document
from game.storage.tiled.layout import find_map, read_layout, shipped_maps
from tests.sketch import CONTENT


def properties(**values):
    listed = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{listed}</properties>"


def spawn(x, y, side):
    return f'<object type="spawn" x="{x}" y="{y}">{properties(side=side)}</object>'


def objects(*things):
    return f'<objectgroup name="things">{"".join(things)}</objectgroup>'


def packed(data, compression):
    text = base64.b64encode(data).decode()
    return f'<layer name="top"><data encoding="base64" compression="{compression}">{text}</data></layer>'


def refusal(path):
    with pytest.raises(FileError) as caught:
        read_layout(path)
    return str(caught.value)


def test_terrain_comes_from_the_tiles_and_needs_no_image(write_map, tmp_path):
    path = write_map("1,2,3,4,\n5,6,0,2147483650", width=4)
    (tmp_path / "sheet.png").unlink()
    assert read_layout(path).grid.rows == (".#=~", "^.##")


def test_the_topmost_terrain_wins_even_when_hidden(write_map):
    top = '<group><layer visible="0"><data encoding="csv">1,6,0,0,0,5</data></layer></group>'
    assert read_layout(write_map("2,2,2,1,1,1", top)).grid.rows == (".##", "..^")


def test_objects_lay_terrain(write_map):
    pillar = '<object gid="2" x="0" y="8" width="4" height="8"/>'
    marsh = f'<object x="4" y="0" width="8" height="4">{properties(terrain="rough")}</object>'
    assert read_layout(write_map(more=objects(pillar, marsh))).grid.rows == (".~~", "#..")


@pytest.mark.parametrize(
    ("name", "compress"), [("zlib", zlib.compress), ("gzip", gzip.compress), ("", bytes)]
)
def test_packed_layers_are_read(write_map, name, compress):
    path = write_map(more=packed(compress(struct.pack("<6L", 0, 2, 0, 4, 0, 0)), name))
    assert read_layout(path).grid.rows == (".#.", "~..")


def test_spawns_keep_the_order_of_the_file(write_map):
    path = write_map(more=objects(spawn(9, 6, 2), spawn(2, 6, 1), spawn(2, 2, 1)))
    assert read_layout(path).spawns == (((0, 1), (0, 0)), ((2, 1),))


def test_a_spawn_takes_what_it_lacks_from_its_template(write_map, tmp_path):
    marker = f'<object class="spawn" gid="6" width="4" height="4">{properties(side=1)}</object>'
    (tmp_path / "spawn.tx").write_text(
        f'<template><tileset firstgid="1" source="tiles.tsx"/>{marker}</template>'
    )
    first = '<object template="spawn.tx" x="0" y="4"/>'
    second = f'<object template="spawn.tx" x="8" y="8">{properties(side=2)}</object>'
    assert read_layout(write_map(more=objects(first, second))).spawns == (((0, 0),), ((2, 1),))


def test_a_map_as_people_save_it_reads_like_a_clean_one(write_map, tmp_path):
    path = write_map("1,2,3,\n4,5,1", properties(title="Cour é") + objects(spawn(2, 2, 1)))
    clean = read_layout(path)
    assert clean.title == "Cour é"
    untidy = {'"terrain"': '" Terrain"', '"wall"': '"WALL "', 'type="spawn"': 'class="Spawn "', "\n": " \r\n"}
    for file in (path, tmp_path / "tiles.tsx"):
        text = file.read_text(encoding="utf-8")
        for tidy, other in untidy.items():
            text = text.replace(tidy, other)
        file.write_bytes(text.encode("utf-8-sig"))
    assert read_layout(path) == clean


def test_weapons_lie_where_their_objects_are(write_map):
    axe = '<object class="Weapon" name=" Throwing  Axe" x="5" y="1"/>'
    shield = f'<object type="weapon" name="prize" x="9" y="5">{properties(item="scutum")}</object>'
    sand = read_layout(write_map(more=objects(axe, shield))).sand(CONTENT)
    assert [(it.at, it.item.name) for it in sand] == [((1, 0), "throwing axe"), ((2, 1), "scutum")]


def test_a_misspelt_weapon_is_named_with_the_nearest(write_map):
    layout = read_layout(write_map(more=objects('<object type="weapon" name="swrod" x="5"/>')))
    with pytest.raises(FileError, match=r'column 1, row 0 .*Did you mean "sword"'):
        layout.sand(CONTENT)


def test_properties_that_are_not_the_games_are_ignored(write_map):
    more = properties(width="wide", version="x") + objects(f"<object>{properties(height='tall')}</object>")
    assert read_layout(write_map(more=more)).grid.rows == ("...", "...")


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"infinite": 1}, "untick Infinite"),
        ({"orientation": "isometric"}, "must be Orthogonal"),
        ({"width": 101}, "1 to 100 tiles"),
        ({"tilewidth": 0}, "tile size"),
        ({"ground": "1,1,1"}, 'Layer "ground" does not match'),
        ({"ground": "1,1,1,1,1,sand"}, "damaged"),
        ({"more": packed(b"", "zstd")}, "Format to CSV"),
        ({"more": packed(b"not zlib", "zlib")}, "damaged"),
        ({"more": packed(zlib.compress(bytes(100_000)), "zlib")}, 'Layer "top" does not match'),
        ({"more": '<tileset firstgid="9" source="lost.tsx"/>'}, "lost.tsx: Cannot open"),
        ({"more": "<unclosed>"}, "save the map as a .tmx"),
        ({"more": objects(spawn(2, 2, 3))}, '"side" of 1 or 2'),
        ({"more": objects(spawn(20, 2, 1))}, "column 5, row 0 is off the map"),
        ({"more": objects(spawn(2, 2, 1)), "ground": "2,1,1,1,1,1"}, "on wall terrain"),
        ({"more": objects(spawn(2, 2, 1), spawn(3, 3, 2))}, "shares its tile"),
        ({"more": objects(f'<object x="5">{properties(terrain="rouhg")}</object>')}, 'Did you mean "rough"?'),
    ],
)
def test_a_bad_map_is_refused_with_the_cause(write_map, settings, cause):
    assert cause in refusal(write_map(**settings))


def test_a_tileset_is_not_taken_for_a_map(write_map, tmp_path):
    assert "no map: it begins with <tileset>" in refusal(tmp_path / "tiles.tsx")


def test_a_map_is_found_by_name_or_by_path(write_map, tmp_path):
    assert find_map(" Colosseum ", tmp_path) == shipped_maps()["colosseum"]
    assert find_map("yard.tmx", write_map().parent) == tmp_path / "yard.tmx"
    with pytest.raises(FileError, match='Did you mean "colosseum"'):
        find_map("coliseum", tmp_path)


@pytest.mark.parametrize("name", shipped_maps())
def test_a_shipped_arena_is_fair_and_all_of_a_piece(name):
    layout = read_layout(shipped_maps()[name])
    grid, (west, east) = layout.grid, layout.spawns
    assert all(row == row[::-1] for row in grid.rows)
    assert len(west) == 4
    assert east == tuple((grid.width - 1 - x, y) for x, y in west)
    assert 6 <= distance(west[0], east[0]) <= 12

    reached, edge = set(), {west[0]}
    while edge:
        reached |= edge
        beside = {(x + east, y + south) for x, y in edge for east, south in STEPS[:4]}
        edge = {tile for tile in beside - reached if grid[tile].walkable}
    assert reached == {tile for tile in grid.tiles() if grid[tile].walkable}


def test_a_word_that_is_nearly_the_games_is_pointed_out(write_map):
    things = f'<object type="spwan">{properties(terain="wall", height="2")}</object><object type="tree"/>'
    assert read_document(write_map(more=objects(things))).ignored == (
        'The property "terain" is ignored. Did you mean "terrain"?',
        'The class "spwan" is ignored. Did you mean "spawn"?',
    )
