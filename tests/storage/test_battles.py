from pathlib import Path

import pytest

from game.rules.phalanx.battle import Plan
from game.rules.phalanx.muster import as_drawn_up, refusal
from game.rules.phalanx.positions import spots
from game.rules.phalanx.scenario import THE_END
from game.rules.phalanx.terms import Cuirass, Helmet, Pace, Troops
from game.storage.battle_writer import battle_bytes, battle_path
from game.storage.battles import VERSION, is_battle, read_battle, shipped_battles
from game.storage.errors import FileError
from game.storage.places import shipped_fields

SAMPLE = """\
title = "A Ford"
armies = ["Phlious", "Sparta"]

[[contingent]]
name = "Phliasians"
side = 1
men = 40
pace = "hang back"

[[contingent]]
name = "Spartiates"
side = 2
city = "sparta"
men = 30
drill = 5
depth = 6
wine = true
helmets = { pilos = 100 }
cuirasses = { bronze = 0 }
"""
SAMPLES = Path(__file__).parents[1] / "samples"
CAPTION = '\n[[caption]]\ntext = "Look."\n'
MORE = '\n[[contingent]]\nname = "More"\nside = 2\n'


@pytest.fixture
def write(tmp_path):
    def written(text):
        path = tmp_path / "ford.toml"
        path.write_bytes(text.encode())
        return str(path)

    return written


def test_the_shipped_battles():
    battles = {name: read_battle(name) for name in shipped_battles()}
    told = {
        name for name, it in battles.items() if it.notes.history and it.notes.sources and it.notes.captions
    }
    assert told == {"marathon", "delium", "mantinea", "nemea", "coronea", "leuctra"}
    assert (read_battle(None).men, battles["hellas"].men) == (576, 5000)
    assert all(it.briefing and not it.locked for it in battles.values())
    assert {name for name, it in battles.items() if it.armies[1].name != "Sparta"} == {"marathon", "delium"}
    assert all(it.terrain.cells for it in battles.values())
    assert read_battle(" Leuctra ") == battles["leuctra"]


def test_what_is_left_out_is_filled_in(write):
    battle = read_battle(write(SAMPLE))
    (mine,), (theirs,) = (army.levies for army in battle.armies)
    assert (battle.width, battle.map, battle.seed) == (25, "plain", None)
    assert (mine.city, mine.drill, mine.plan) == ("phliasians", 3, Plan(10, 8, Pace.HANG_BACK))
    assert theirs.plan == Plan(10, 6, Pace.WALK, wine=True)
    kits = {(it.man.kit.helmet, it.man.kit.cuirass) for it in spots(battle.setup(1).battle) if it.contingent}
    assert kits == {(Helmet.PILOS, Cuirass.NONE)}


def test_a_map_path_is_from_the_battle_file(write, tmp_path):
    (tmp_path / "Ford.tmx").write_text('<map width="9" height="9" tilewidth="8" tileheight="8"/>', "utf-8")
    assert read_battle(write('map = "Ford.tmx"\n' + SAMPLE)).map == str(tmp_path / "Ford.tmx")


def test_case_spaces_and_windows_habits_change_nothing(write):
    untidy = SAMPLE.replace("hang back", " Hang  Back ").replace("drill", "Drill").replace("pilos", "PILOS")
    untidy = untidy.replace('"sparta"', '" SPARTA"').replace("[[contingent]]", "[[ Contingent ]]")
    path = write("\ufeff" + untidy.replace("\n", " \r\n"))
    assert is_battle(path)
    assert read_battle(path) == read_battle(write(SAMPLE))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "side 1 has no contingent"),
        ("title = ", "not valid TOML"),
        ("contingent = 3", "double brackets"),
        (
            SAMPLE.replace("drill", "dril"),
            'contingent 2 (Spartiates): the key "dril" is unknown. Did you mean',
        ),
        (SAMPLE.replace("drill = 5", "drill = 6"), '"drill" must be a whole number from 1 to 5'),
        (SAMPLE.replace("depth = 6", "depth = 3"), "from 4 to 50"),
        (SAMPLE.replace("hang back", "hangback"), 'Did you mean "hang back"'),
        (SAMPLE.replace("true", '"yes"'), "true or false"),
        (SAMPLE.replace("men = 40\n", ""), 'contingent 1 (Phliasians): it has no "men"'),
        (SAMPLE.replace("side = 1\n", ""), 'no "side"'),
        (SAMPLE.replace('name = "Phliasians"\n', ""), 'contingent 1: it has no "name"'),
        (SAMPLE.replace("Phliasians", "P" * 33), "Keep it to 32"),
        (SAMPLE.replace("A Ford", r"A\u0000"), "unseen character"),
        (SAMPLE.replace('"Phlious", ', ""), "two names"),
        (SAMPLE.replace("pilos = 100", "pilos = 70, corinthian = 40"), "add up to 110%"),
        (SAMPLE.replace("{ pilos = 100 }", '"pilos"'), "must give percentages"),
        (SAMPLE.replace("men = 40", "men = 40\nMen = 4"), "two letter cases"),
        (SAMPLE.replace("men = 40", "men = 999999999999"), "from 4 to 6000"),
        (SAMPLE.replace("men = 40", "men = 5971"), "6,001 men, and the limit is 6,000"),
        (SAMPLE.replace("men = 40", "men = 3201"), "401 files long, and the limit is 400"),
        (SAMPLE + "seed = 3", "Move it above"),
        (SAMPLE + (MORE + "men = 9\n") * 5, "side 2 has 6 contingents"),
        (SAMPLE + MORE + "men = 9\ncolumn = 0", 'contingent 2 (Spartiates): it has no "column"'),
        (SAMPLE + "column = 0" + MORE + "men = 9\ncolumn = 4", "(More): it stands in columns 4 to 5, on top"),
        ('map = "medow"\n' + SAMPLE, 'Did you mean "meadow"'),
        ("width = 9\n" + SAMPLE + "column = 5", "the field ends at 8"),
        ("version = 2\nnovelty = 1\n" + SAMPLE, "a newer Harena wrote it"),
        ('locked = "yes"\n' + SAMPLE, '"locked" must be true or false'),
        (f'history = "{"h" * 1201}"\n' + SAMPLE, "Keep it to 1200"),
        ('sources = "Herodotus"\n' + SAMPLE, '"sources" must be a list'),
        (f"sources = {['a'] * 9}\n" + SAMPLE, "Keep 8 at most"),
        (f"sources = {['a', 'b' * 201]}\n" + SAMPLE, "source 2: "),
        (SAMPLE + '[caption]\ntext = "Look."', "[[caption]], in double brackets"),
        (SAMPLE + CAPTION, 'caption 1: "round" must be "approach", "charge", "end", or'),
        (SAMPLE + CAPTION + "round = 0", "a whole number from 1 to 99"),
        (SAMPLE + CAPTION + "round = true", '"round" must be'),
        (SAMPLE + "[[caption]]\nround = 1", 'caption 1: it has no "text"'),
        (SAMPLE + CAPTION + 'round = 1\nhistory = "x"', '"history" is for the whole battle'),
        (SAMPLE + (CAPTION + "round = 1") * 31, "Keep 30 at most"),
        (SAMPLE + 'troops = "archer"', 'Did you mean "archers"'),
        (SAMPLE + "general = 1", '"general" must be true, or his name'),
        (SAMPLE + "general = true" + MORE + 'men = 9\ngeneral = "Agis"', "side 2 already has a general"),
        ("width = 4\n" + SAMPLE, "a line is 5 files long"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_fault_is_one_line_with_file_place_and_cure(write, text, words):
    path = write(text)
    with pytest.raises(FileError) as error:
        read_battle(path)
    assert str(error.value).startswith(path)
    assert words in str(error.value)
    assert "\n" not in str(error.value)


def test_a_slip_in_a_shipped_name():
    with pytest.raises(FileError, match='Did you mean "leuctra"'):
        read_battle("leuktra")


def test_battles_are_told_from_bouts(write):
    assert is_battle("Nemea")
    assert is_battle(write(SAMPLE + "this is not TOML"))
    assert not is_battle(write('[[fighter]]\nname = "contingent"'))
    assert not is_battle("duel")


def test_a_file_of_every_version_opens_whole():
    battle = read_battle(str(SAMPLES / "battle-1.toml"))
    assert {path.stem for path in SAMPLES.glob("battle-[0-9]*")} == {
        f"battle-{it + 1}" for it in range(VERSION)
    }
    assert [it.round for it in battle.notes.captions] == [-2, 0, 2, THE_END]
    assert battle.locked and battle.notes.history and len(battle.notes.sources) == 2
    assert [army.general for army in battle.armies] == ["Prokles", ""]
    _, reserve, medes = battle.setup(1).battle.contingents
    assert (reserve.plan.pace, medes.troops, medes.plan.general) == (Pace.RESERVE, Troops.ARCHERS, True)
    assert {man.name for file in medes.files for man in file.men}.isdisjoint(battle.names)
    released = read_battle(str(SAMPLES / "battle-unversioned.toml"))
    assert [it.plan.column for army in released.armies for it in army.levies] == [10, 14, 22, 10, 20, 26, 34]


def test_a_reserve_without_columns_stands_behind_the_middle(write):
    battle = read_battle(write("width = 5\n" + SAMPLE + MORE + 'men = 24\npace = "reserve"'))
    assert [it.plan.column for it in battle.armies[1].levies] == [0, 1]


@pytest.mark.parametrize(
    "name", [*shipped_battles(), str(SAMPLES / "battle-1.toml")], ids=lambda it: Path(it).stem
)
def test_what_is_written_reads_back_the_same(name, tmp_path):
    battle, path = read_battle(name), tmp_path / "copy.toml"
    path.write_bytes(battle_bytes(battle, tmp_path))
    assert read_battle(str(path)) == battle


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("../../A: b\\c", "a-b-c"),
        ("???", "battle"),
        ("NUL", "nul-battle"),
        ("Θῆβαι", "θῆβαι"),
        ("x" * 60, "x" * 40),
    ],
)
def test_a_title_never_becomes_a_path(home, title, stem):
    assert battle_path(title) == home / "battles" / f"{stem}.toml"


def test_an_army_that_would_stand_on_a_wall_has_its_columns_cleared(write, tmp_path):
    wall = '<properties><property name="ground" value="wall"/></properties>'
    thing = f'<objectgroup><object id="1" x="0" y="0" width="72" height="72">{wall}</object></objectgroup>'
    (tmp_path / "Ford.tmx").write_text(
        f'<map width="9" height="9" tilewidth="8" tileheight="8">{thing}</map>'
    )
    battle = read_battle(write('map = "Ford.tmx"\n' + SAMPLE)).setup(1).battle
    assert [battle.terrain.kind(column, 0) for column in (9, 10, 14, 15)] == list("#..#")
    assert not any(refusal(battle, side, as_drawn_up(battle, side)) for side in (1, 2))


@pytest.mark.parametrize("field", shipped_fields())
def test_a_line_from_edge_to_edge_can_muster_on_every_shipped_field(write, field):
    battle = read_battle(write(f'map = "{field}"\nwidth = 5\n' + SAMPLE.replace("depth = 6", "depth = 30")))
    raised = battle.setup(1).battle
    assert not any(refusal(raised, side, as_drawn_up(raised, side)) for side in (1, 2))
