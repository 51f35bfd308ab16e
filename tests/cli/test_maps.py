import errno
import os
import shutil
from pathlib import Path

import PIL.Image
import pytest

from game.storage.tiled.layout import read_layout, shipped_maps


@pytest.fixture
def small_map(tmp_path):
    """Writes a map of a red tile, a blue one and an empty cell, with no spawns."""
    sheet = PIL.Image.new("RGB", (10, 7), "red")
    sheet.paste("blue", (5, 0, 10, 7))
    sheet.save(tmp_path / "sheet.png")

    def write(header="", layer=""):
        path = tmp_path / "arène.tmx"
        path.write_text(
            f'<map width="3" height="1" tilewidth="5" tileheight="7" {header}>'
            '<tileset firstgid="1" tilewidth="5" tileheight="7"><image source="sheet.png"/></tileset>'
            f'<layer name="floor" {layer}><data encoding="csv">1,2,0</data></layer></map>',
            encoding="utf-8",
        )
        return path

    return write


def test_a_picture_has_the_maps_own_pixels_and_needs_no_spawns(harena, small_map, tmp_path):
    assert harena("picture", small_map(), tmp_path / "out.png") == (0, "", "")
    with PIL.Image.open(tmp_path / "out.png") as picture:
        assert picture.size == (15, 7)
        assert [picture.getpixel((x, 3)) for x in (4, 5, 10)] == [
            (255, 0, 0, 255),
            (0, 0, 255, 255),
            (0,) * 4,
        ]


def test_a_picture_warns_of_what_it_ignores(harena, small_map, tmp_path):
    status, _, err = harena("picture", small_map(layer='mode="multiply"'), tmp_path / "out.png")
    assert status == 0
    assert 'warning: Layer "floor" has a blend mode' in err


@pytest.mark.parametrize(
    ("header", "out", "message"),
    [
        ('infinite="1"', "out.png", "untick Infinite"),
        ("", "out.jpg", "End its name with .png"),
        ("", "sheet.png/out.png", "cannot be written"),
    ],
)
def test_a_refused_picture_writes_nothing(harena, small_map, tmp_path, header, out, message):
    status, _, err = harena("picture", small_map(header), tmp_path / out)
    assert (status, message in err, (tmp_path / out).exists()) == (2, True, False)


def test_a_new_map_is_known_by_name_and_never_replaces_another(harena, home):
    first, second = (harena("new-map").out.strip() for _ in range(2))
    assert first == str(home / "maps" / "my-arena" / "my-arena.tmx")
    assert second == str(home / "maps" / "my-arena-2" / "my-arena-2.tmx")
    assert "spawns for 4 against 4" in harena("check", "My-Arena-2").out


def test_a_copy_of_an_arena_plays_the_same_wherever_its_folder_goes(harena, tmp_path):
    assert harena("new-map", tmp_path / "deep-pit", "--from", " PIT").status == 0
    moved = shutil.move(tmp_path / "deep-pit", tmp_path / "carte é") / "deep-pit.tmx"
    assert harena("check", moved).status == 0
    copy, pit = read_layout(moved), read_layout(shipped_maps()["pit"])
    assert (copy.title, copy.grid, copy.spawns) == ("Deep pit", pit.grid, pit.spawns)


def test_a_new_map_needs_an_empty_folder_and_a_known_model(harena, tmp_path):
    (tmp_path / "notes.txt").touch()
    assert "has files in it already" in harena("new-map", tmp_path).err
    assert 'Did you mean "ruin"' in harena("new-map", "--from", "ruins").err
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_a_new_map_that_fails_half_way_leaves_no_folder(harena, home, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in harena("new-map").err
    assert not list((home / "maps").iterdir())


@pytest.mark.parametrize("edited", [False, True])
def test_what_a_killed_new_map_left_is_cleared_away_unless_it_has_been_edited(harena, home, edited):
    first = Path(harena("new-map").out.strip())
    first.rename(first.with_name(".my-arena.tmx.77.part"))
    sheet = next(first.parent.glob("tilesets/*.png"))
    sheet.write_bytes(left := b"his own art" if edited else sheet.read_bytes()[:100])
    second = Path(harena("new-map").out.strip())
    assert (second != first, sheet.read_bytes() == left) == (edited, edited)
    assert {it.name for it in second.parent.iterdir()} == {second.name, "tilesets"}
    assert harena("check", second).status == 0
