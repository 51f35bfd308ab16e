import pytest

from game.cli.program import main
from game.rules.phalanx.terrain import OPEN, ROUGH, STREAM, WALL, Terrain
from game.storage.battles import read_battle
from game.storage.errors import FileError
from game.storage.places import shipped_fields
from game.storage.tiled.field import drawn_width, read_field_map, read_terrain
from tests.storage.tiled.fields import FIELD, field, shape, tiles

ARMIES = "".join(f'[[contingent]]\nname = "A"\nside = {side}\nmen = 32\n' for side in (1, 2))


def cells(terrain, kind, columns=range(40)):
    return {(it, row) for it in columns for row in range(-30, 30) if terrain.kind(it, row) == kind}


def test_a_shape_marks_the_metres_that_it_covers_with_side_one_on_the_left(tmp_path):
    terrain = read_terrain(field(tmp_path, shape(17, 4, 3, 2, ground="Marsh")), 40)
    assert cells(terrain, STREAM) == {(column, row) for column in (4, 5) for row in (0, 1, 2)}
    assert (terrain.heights, cells(terrain, WALL)) == ((), set())


def test_a_line_has_its_breadth_and_runs_on_past_the_edge_that_it_touches(tmp_path):
    line = shape(25, 10.5, inside='<polyline points="0,0 150,0"/>', ground="stream", breadth=3)
    terrain = read_terrain(field(tmp_path, line), 40)
    assert [column for column in range(40) if terrain.kind(column, -90) == STREAM] == [9, 10, 11]
    assert terrain.kind(10, 0) == OPEN


def test_tiles_mark_the_ground_even_on_a_hidden_layer_and_the_topmost_wins(tmp_path):
    layers = tiles({(20, 7), (20, 8)}, visible=0, ground="rough", level=2), shape(20, 8, 1, 1, ground="wall")
    terrain = read_terrain(field(tmp_path, *layers), 40)
    assert (cells(terrain, ROUGH), cells(terrain, WALL)) == ({(7, -1)}, {(8, -1)})
    assert [terrain.height(column, -1) for column in range(6, 10)] == [0, 2, 2, 0]


def test_a_slope_rises_from_its_outline_to_its_level(tmp_path):
    terrain = read_terrain(field(tmp_path, shape(20, -50, 100, 140, level=3, slope=2)), 40)
    assert [terrain.height(20, -row) for row in range(9)] == [0, 1, 1, 2, 2, 3, 3, 3, 3]


@pytest.mark.parametrize("width", [30, 200])
def test_the_flanks_keep_their_ground_at_any_width(tmp_path, width):
    flanks = shape(20, 6, 1, 2, ground="rough"), shape(20, 35, 1, 1, ground="wall")
    terrain = read_terrain(field(tmp_path, FIELD, *flanks), width)
    assert cells(terrain, ROUGH, range(width)) == {(1, -1), (2, -1)}
    assert cells(terrain, WALL, range(width + 5)) == {(width, -1)}


def test_a_map_with_only_an_arenas_terrain_is_flat(tmp_path):
    assert read_terrain(field(tmp_path, tiles({(20, 20)}, terrain="wall")), 40) == Terrain()


@pytest.mark.parametrize(
    ("layer", "cure"),
    [
        (shape(1, 1, 2, 2, ground="streem"), 'Did you mean "stream"'),
        (shape(1, 1, 2, 2, level=12), "from 0 to 9"),
        (shape(1, 1, 2, 2, level=2, slope="nan"), "from 0 to 40"),
        (shape(1, 1, inside='<polygon points="0,0 x"/>', ground="sea"), "Draw it again"),
        (shape(1, 1, inside=f'<polygon points="{"1,1 " * 4001}"/>', ground="sea"), "with tiles instead"),
        (shape(1, 1, kind="field"), "Draw a rectangle"),
    ],
    ids=range(6),
)
def test_a_mistake_is_refused_with_its_cure(tmp_path, layer, cure):
    with pytest.raises(FileError, match=cure):
        read_terrain(field(tmp_path, layer), 40)


def test_a_battle_has_the_ground_of_its_map_as_it_was_last_saved(tmp_path):
    (battle := tmp_path / "ford.toml").write_text(f'map = "field.tmx"\nwidth = 40\n{ARMIES}', "utf-8")
    field(tmp_path, shape(20, 3, 1, 1, ground="stream"))
    assert cells(read_battle(str(battle)).setup(1).battle.terrain, STREAM) == {(3, -1)}
    field(tmp_path, shape(20, 4, 1, 1, ground="stream"))
    assert cells(read_battle(str(battle)).terrain, STREAM) == {(4, -1)}


def test_a_copy_of_a_shipped_field_passes_the_check(tmp_path, capsys):
    assert not main(["new-map", str(tmp_path / "bay"), "--from", "marathon"])
    assert not main(["check", str(tmp_path / "bay" / "bay.tmx")])
    assert "a usable field of 64 columns" in capsys.readouterr().out


@pytest.mark.parametrize("name", shipped_fields())
def test_no_shipped_field_has_a_wall_where_an_army_may_muster_or_march(name):
    for width in 12, drawn_width(read_field_map(shipped_fields()[name])):
        terrain = read_terrain(name, width)
        assert WALL not in "".join(row[-terrain.left : width - terrain.left] for row in terrain.cells)


@pytest.mark.parametrize(("name", "width"), [("plain", 56), ("plain", 91), ("hellas", 290)])
def test_the_even_fields_are_the_same_from_either_side(name, width):
    terrain = read_terrain(name, width)
    for grid in terrain.cells, terrain.heights:
        rows = [row[-terrain.left : width - terrain.left] for row in grid]
        assert rows == [row[::-1] for row in rows[::-1]]
