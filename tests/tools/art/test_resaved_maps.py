"""Tiled itself opens every shipped map and tileset, and saves it again."""

import os
import shutil
import subprocess

import pytest
from msgspec.structs import replace

from game.storage.places import shipped, shipped_fields
from game.storage.tiled.field import read_terrain
from game.storage.tiled.layout import read_layout
from game.storage.tiled.scenery import read_scenery

pytestmark = pytest.mark.skipif(not shutil.which("tiled"), reason="needs the Tiled editor: apt install tiled")

MAPS = sorted(path.relative_to(shipped("maps")).as_posix() for path in shipped("maps").rglob("*.tmx"))
ARENAS = [name for name in MAPS if not name.startswith("fields/")]


@pytest.fixture(scope="module")
def resaved(tmp_path_factory):
    """The folder of maps in a copy of the game, after Tiled has rewritten them and their tilesets."""
    root = tmp_path_factory.mktemp("resaved")
    shutil.copytree(shipped("maps"), root / "maps")
    shutil.copytree(shipped("assets") / "tilesets", root / "assets" / "tilesets")
    # Tiled keeps its settings and extensions in these folders, and the developer's own are no part of this.
    private = {name: str(root) for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")}
    env = os.environ | private | {"QT_QPA_PLATFORM": "offscreen"}
    for option, kind in (("--export-tileset", "tsx"), ("--export-map", "tmx")):
        for path in sorted(root.rglob(f"*.{kind}")):
            subprocess.run(["tiled", option, kind, path, path], env=env, check=True, timeout=120)
            assert "tiledversion" in path.read_text("utf-8")
    return root / "maps"


def looks(path):
    scenery = read_scenery(path)
    pieces = [
        (area, foot, art.upright, art.light, len(art.frames), art.frames[0].image.get_bounding_rect())
        for art, area, foot in scenery.pieces
    ]
    return scenery.size, scenery.vignette, scenery.darkness, pieces


@pytest.mark.parametrize("name", ARENAS)
def test_a_map_plays_and_looks_the_same_after_tiled_saves_it(resaved, name):
    before, after = shipped("maps") / name, resaved / name
    assert replace(read_layout(after), path=before) == read_layout(before)
    assert looks(after) == looks(before)


@pytest.mark.parametrize("name", shipped_fields())
def test_a_field_has_the_same_ground_after_tiled_saves_it(resaved, name):
    assert read_terrain(str(resaved / "fields" / f"{name}.tmx"), 64) == read_terrain(name, 64)


def test_tiled_keeps_every_tile_of_the_brush_for_walls(resaved):
    tileset = (resaved.parent / "assets" / "tilesets" / "arena_barriers.tsx").read_text("utf-8")
    brush = tileset.partition('<wangset name="wall"')[2].partition("</wangset>")[0]
    assert brush.count("<wangtile") == 15
