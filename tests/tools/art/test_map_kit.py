"""What a map maker is given."""

from itertools import product
from xml.etree import ElementTree

import pytest

from game.grid.terrain import Fixture, Terrain
from game.storage.bouts import read_bout
from game.storage.places import shipped
from tests.sketch import CONTENT

TILESETS = {path.stem: path for path in sorted((shipped("assets") / "tilesets").glob("*.tsx"))}
LOOSE = {"boats", "crowd", "gates", "ripples", "yard_gate"}
"""Tilesets of objects that stand beyond the floor."""
OVERLAYS = {"banner", "blood", "bones", "torch", "tracks", "round", "square"}
"""These lie over other tiles, whose terrain they must not hide. The last two are the outer wall's shadow."""


def terrain_of(tile):
    found = tile.find("properties/property[@name='terrain']")
    return None if found is None else {it.value: it for it in (*Terrain, *Fixture)}[found.get("value")]


@pytest.mark.parametrize("name", sorted(TILESETS.keys() - LOOSE))
def test_every_tile_but_an_overlay_names_its_terrain(name):
    tiles = ElementTree.parse(TILESETS[name]).findall("tile")
    bare = {tile.get("type") for tile in tiles if terrain_of(tile) is None}
    assert tiles
    assert not {kind for kind in bare if OVERLAYS.isdisjoint(kind.split())}


@pytest.mark.parametrize("theme", ["arena", "ruin", "pit", "night"])
@pytest.mark.parametrize(
    ("sheet", "terrain"), [("_barriers", Terrain.WALL), ("_barriers", Terrain.LOW), ("", Terrain.ROUGH)]
)
def test_a_brush_has_a_tile_of_its_terrain_for_every_way_of_joining(theme, sheet, terrain):
    tileset = ElementTree.parse(TILESETS[theme + sheet])
    brush = tileset.findall(f"wangsets/wangset[@name='{terrain}']/wangtile")
    joinings = {",".join(f"{edge},0" for edge in edges) for edges in product((0, 1), repeat=4) if any(edges)}
    assert {it.get("wangid") for it in brush} == joinings
    assert {terrain_of(tileset.find(f"tile[@id='{it.get('tileid')}']")) for it in brush} == {terrain}


def test_the_starter_map_shows_every_terrain_and_a_weapon_and_seats_four_a_side():
    setup = read_bout("four-a-side", CONTENT, str(shipped("maps") / "starter" / "starter.tmx")).setup
    assert {setup.grid[tile] for tile in setup.grid.tiles()} == set(Terrain)
    assert setup.grid.fixtures.keys() == {Fixture.TRAPDOOR, Fixture.BRAZIER}
    assert [lying.item.name for lying in setup.sand] == ["spear"]
    assert len({man.at for man in setup.fighters}) == 8
