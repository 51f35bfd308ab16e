import shutil
from textwrap import indent

import pytest

from game.rules.arena.fighter import Attributes
from game.storage.bouts import read_bout, shipped_bouts
from game.storage.errors import FileError
from game.storage.places import shipped
from game.storage.tiled.layout import read_layout, shipped_maps
from tests.sketch import CONTENT

GRID = '''grid = """
######
#..=.#
#.^~.#
######
"""'''
BOUT = f"""seed = 7
first = "Priscus"
{GRID}

[[fighter]]
name = "Verus"
side = 1
type = "murmillo"
at = [1, 1]
dex = 5
belt = ["throwing axe"]

[[fighter]]
name = "Priscus"
side = 2
at = [4, 2]
"""
UNPLACED = BOUT.replace(GRID, "").replace("at = [1, 1]", "").replace("at = [4, 2]", "")
RECRUITS = "".join(f'[[fighter]]\nname = "Tiro {number}"\nside = 2\n' for number in range(4))


@pytest.fixture
def read(tmp_path):
    def read(text, map=None):
        (tmp_path / "mine.toml").write_bytes(text.encode())
        return read_bout(str(tmp_path / "mine.toml"), CONTENT, map)

    return read


def spawns(name):
    return read_layout(shipped_maps()[name]).spawns


def tiles(billing):
    return [man.at for man in billing.setup.fighters]


def test_a_type_fills_in_what_is_not_given(read):
    billing = read(BOUT)
    verus, priscus = billing.setup.fighters
    assert (billing.seed, billing.map, billing.setup.first) == (7, None, 1)
    assert billing.setup.grid.rows == ("######", "#..=.#", "#.^~.#", "######")
    assert (verus.at, verus.attributes, verus.armour) == ((1, 1), Attributes(3, 5, 3, 3), 2)
    assert [item.name for item in (verus.main, verus.off, *verus.belt)] == ["sword", "scutum", "throwing axe"]
    assert (priscus.attributes, priscus.main, priscus.worn) == (Attributes(3, 3, 3, 3), None, ())


def test_an_empty_list_overrides_the_type(read):
    verus = read(BOUT.replace("dex = 5", "hands = []\narmour = []")).setup.fighters[0]
    assert (verus.main, verus.off, verus.worn) == (None, None, ())


@pytest.mark.parametrize(
    "untidy",
    [
        "\ufeff" + BOUT,
        BOUT.replace("\n", "\r\n"),
        indent(BOUT, "\t  "),
        BOUT.replace("#\n", "#  \n"),
        BOUT.replace("murmillo", " MURMILLO ").replace("throwing axe", "Throwing  Axe "),
        BOUT.replace('first = "Priscus"', 'first = " priscus"').replace('"Verus"', '" Verus "'),
    ],
    ids=["bom", "crlf", "indented", "trailing spaces", "letter case", "names"],
)
def test_an_untidy_file_reads_like_a_clean_one(read, untidy):
    assert read(untidy) == read(BOUT)


def test_the_default_is_sword_against_spear_in_the_colosseum():
    billing = read_bout(None, CONTENT)
    fighters = [(man.name, man.side, man.type) for man in billing.setup.fighters]
    assert fighters == [("Verus", 1, "murmillo"), ("Priscus", 2, "hoplomachus")]
    assert billing.map.stem == "colosseum"


@pytest.mark.parametrize("name", shipped_bouts())
def test_every_shipped_bout_reads_by_its_name(name):
    assert read_bout(name.upper(), CONTENT) == read_bout(str(shipped_bouts()[name]), CONTENT)


def test_with_no_ground_named_they_start_on_the_colosseums_spawns(read):
    assert tiles(read(UNPLACED)) == [side[0] for side in spawns("colosseum")]


def test_a_spawn_that_is_taken_is_passed_over(read):
    ones, _ = spawns("colosseum")
    assert tiles(read(f"{UNPLACED}at = {list(ones[0])}")) == [ones[1], ones[0]]


def test_another_map_replaces_the_grid_and_the_places(read):
    billing = read(BOUT, map="ruin")
    assert billing.map.stem == "ruin"
    assert tiles(billing) == [side[0] for side in spawns("ruin")]


def test_a_maps_path_starts_from_the_bout_file(read, tmp_path):
    shutil.copytree(shipped("maps"), tmp_path / "maps")
    shutil.copytree(shipped("assets") / "tilesets", tmp_path / "assets" / "tilesets")
    assert read(f'map = "maps/ruin.tmx"\n{UNPLACED}').map == tmp_path / "maps" / "ruin.tmx"


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ("seed = 7", "sead = 7", 'key "sead" is unknown. Did you mean "seed"'),
        ("seed = 7", "seed = 7.5", '"seed" must be a whole number'),
        ("seed = 7", "seed = ", "not valid TOML.*line 1"),
        ("seed = 7", 'map = "ruin"', 'both "map" and "grid"'),
        (GRID, 'map = "coloseum"', '"map".*Did you mean "colosseum"'),
        (GRID, 'grid = ""', '"grid" is empty'),
        (GRID, "grid = 3", '"grid" must be text'),
        (GRID, f'grid = "{"." * 101}"', "101 by 1 tiles. Make it 100 by 100 at most"),
        ("#..=.#", "#..=.", "row 1 is 5 tiles long, and row 0 is 6"),
        ("#..=.#", "#.x=.#", '"x" at column 2, row 1. Use . floor'),
        ('first = "Priscus"', 'first = "Prisc"', '"first".*Did you mean "Priscus"'),
        ('name = "Verus"', "", 'fighter 1: he has no "name"'),
        ('name = "Verus"', 'nmae = "Verus"', 'fighter 1: .*Did you mean "name"'),
        ('"Verus"', '" "', 'fighter 1: he has no "name"'),
        ('"Verus"', f'"{"V" * 33}"', "fighter 1: .*Keep it to 32"),
        ('"Verus"', r'"Ve\u001brus"', "fighter 1: .*unseen character"),
        ('"Verus"', '"PRISCUS"', 'fighter 2 .*fighter 1 has the same "name"'),
        ("side = 1", "", r'fighter 1 \(Verus\): he has no "side"'),
        ("side = 1", "side = 3", '"side" must be 1 or 2'),
        ("side = 1", "side = true", '"side" must be 1 or 2'),
        ("side = 1", "side = 2", "side 1 has no fighter"),
        ("at = [4, 2]", f"at = [4, 2]\n{RECRUITS}", "side 2 has 5 fighters"),
        ("murmillo", "mirmillo", 'Verus.*"type". Did you mean "murmillo"'),
        ("dex = 5", "dex = 6", 'Verus.*"dex" must be a whole number from 1 to 5'),
        ("dex = 5", 'dex = "5"', "without quotes"),
        ("dex = 5", "armor = []", 'Verus.*Did you mean "armour"'),
        ("dex = 5", "seed = 1", r'"seed" is for the whole bout. Move it above the first \[\[fighter'),
        ("at = [1, 1]", "", 'Verus.*no "at", and there is no free spawn'),
        ("[1, 1]", "[1]", '"at" must be a column and a row'),
        ("[1, 1]", "[-1, 1]", "off the grid. Give a column from 0 to 5 and a row from 0 to 3"),
        ("[1, 1]", "[0, 0]", "Verus.*on wall terrain"),
        ("[1, 1]", "[3, 1]", "Verus.*on low terrain"),
        ("[1, 1]", "[4, 2]", r"Priscus.*where fighter 1 \(Verus\) stands"),
        ("dex = 5", 'hands = "sword"', '"hands" must be a list'),
        ("dex = 5", 'hands = ["swrod"]', '"swrod" is unknown in "hands". Did you mean "sword"'),
        ("dex = 5", 'hands = ["bow", "parma"]', "no hand left for the bow"),
        ("dex = 5", 'armour = ["helmet", "Helmet"]', "helmet twice"),
        ('"throwing axe"', '"parma"', "parma is too big for his belt"),
        ('"throwing axe"', '"axe", "axe", "axe", "net"', "3 places, and none left for the net"),
    ],
    ids=lambda text: text[:16],
)
def test_a_fault_is_named_with_its_place_and_cure(read, good, bad, message):
    with pytest.raises(FileError, match=rf"mine\.toml: .*{message}"):
        read(BOUT.replace(good, bad))


def test_single_brackets_are_explained(read):
    with pytest.raises(FileError, match="double brackets"):
        read('[fighter]\nname = "Verus"')


def test_a_slip_in_a_shipped_name_gets_the_right_one():
    with pytest.raises(FileError, match='Did you mean "duel"'):
        read_bout("dule", CONTENT)


def test_a_fighter_can_be_given_a_temperament(read):
    fighters = read(BOUT + 'Temperament = " Counter-Fighter "').setup.fighters
    assert [man.temperament for man in fighters] == ["plain", "counter-fighter"]
    with pytest.raises(FileError, match='Did you mean "brawler"'):
        read(BOUT + 'temperament = "brawlr"')
