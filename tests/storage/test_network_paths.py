"""Windows connects to a host as soon as anything looks at a path on it, so these tests look at none."""

from pathlib import Path

import pytest

from game.storage.battles import read_battle
from game.storage.bouts import read_bout
from game.storage.errors import FileError
from game.storage.tiled.files import beside
from game.storage.tiled.layout import read_layout
from tests.sketch import CONTENT


@pytest.fixture(autouse=True)
def no_looking(monkeypatch):
    """Every reader asks whether a path is a file before it opens it."""
    is_file = Path.is_file

    def guarded(path):
        assert "host.invalid" not in str(path), "it was about to be opened"
        return is_file(path)

    monkeypatch.setattr(Path, "is_file", guarded)


@pytest.mark.parametrize("start", ["//", "\\\\", "/\\", " //", "\\\\?\\UNC\\", "\\??\\UNC\\"])
def test_a_map_may_not_name_a_network_path(start):
    with pytest.raises(FileError, match="network path"):
        beside(Path("yard.tmx"), f"{start}host.invalid/share/tiles.tsx")


def test_a_map_that_the_player_keeps_on_a_share_may_name_its_neighbours():
    assert beside(Path("//host.invalid/share/yard.tmx"), "a.tsx") == Path("//host.invalid/share/a.tsx")


def test_a_bout_or_a_battle_may_not_name_one_as_its_map(tmp_path):
    path, named = tmp_path / "game.toml", 'map = "//host.invalid/share/yard.tmx"\n'
    path.write_text(named + 'fighter = [{ name = "A", side = 1 }, { name = "B", side = 2 }]')
    with pytest.raises(FileError, match="network path"):
        read_bout(str(path), CONTENT)
    path.write_text(
        named + 'contingent = [{ name = "A", side = 1, men = 8 }, { name = "B", side = 2, men = 8 }]'
    )
    with pytest.raises(FileError, match="network path"):
        read_battle(str(path))


def test_a_file_that_is_named_where_tiled_names_none_is_not_opened(tmp_path):
    """It would get past the check."""
    stray = '<tileset firstgid="1" source="stray.tsx"/>'
    inside = f'<tileoffset x="0" y="0">{stray}</tileoffset><tile id="0"><animation>{stray}</animation></tile>'
    (tmp_path / "yard.tmx").write_text(
        f'<map width="1" height="1" tilewidth="4" tileheight="4"><tileset firstgid="1">{inside}</tileset>'
        '<layer><data encoding="csv">1</data></layer></map>'
    )
    assert read_layout(tmp_path / "yard.tmx").grid.rows == (".",)
