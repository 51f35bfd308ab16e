from pathlib import Path

import pytest

from game.storage.places import shipped
from game.storage.trials import shipped_trials


@pytest.fixture
def map_file(tmp_path):
    """Writes a map of five tiles in a row, with a spawn at each end for the given sides."""

    def write(sides=(1, 2), wall=False, image=None):
        objects = [
            f'<object id="{side}" type="spawn" x="{8 + 64 * (side - 1)}" y="8"><properties>'
            f'<property name="side" value="{side}"/></properties><point/></object>'
            for side in sides
        ]
        if wall:
            objects.append(
                '<object id="3" x="32" y="0" width="16" height="16"><properties>'
                '<property name="terrain" value="wall"/></properties></object>'
            )
        image = image or min((shipped("assets") / "tilesets").glob("*.png")).as_posix()
        path = tmp_path / "strip.tmx"
        path.write_text(
            '<map orientation="orthogonal" width="5" height="1" tilewidth="16" tileheight="16">'
            '<tileset firstgid="1" name="sand" tilewidth="16" tileheight="16" tilecount="1" columns="1">'
            f'<image source="{image}" width="16" height="16"/></tileset>'
            '<layer id="1" name="floor" width="5" height="1"><data encoding="csv">1,1,1,1,1</data></layer>'
            f'<objectgroup id="2" name="things">{"".join(objects)}</objectgroup></map>',
            encoding="utf-8",
        )
        return path

    return write


def test_a_good_map_and_a_good_bout_pass(harena, map_file, bout_file):
    assert "a usable map of 5 by 1 tiles, with spawns for 1 against 1" in harena("check", map_file()).out
    assert "a usable bout of Verus against Priscus" in harena("check", bout_file("..", 1)).out
    assert "a usable map" in harena("check", "colosseum").out


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"sides": [1]}, "side 2 has no spawn"),
        ({"wall": True}, "nobody can walk between the spawns at column 0, row 0 and column 4, row 0"),
        ({"image": "gone.png"}, "gone.png"),
    ],
)
def test_a_maps_fault_is_named(harena, map_file, fault, message):
    status, out, err = harena("check", map_file(**fault))
    assert (status, out) == (2, "")
    assert "strip.tmx" in err
    assert message in err


def test_a_duel_needs_a_spawn_for_each_fighter(harena, map_file):
    status, _, err = harena("duel", "four-a-side", "--map", map_file())
    assert status == 2
    assert "strip.tmx: side 1 needs 4 spawns for this bout, and has 1" in err


def test_a_key_with_no_effect_fails_the_check_but_only_warns_a_bout(harena, home, bout_file):
    home.mkdir()
    (home / "gear.toml").write_text("[weapons.net]\ndamage = [2, 3]", encoding="utf-8")
    for command, status in (("check", home / "gear.toml"), 2), (("odds", bout_file("..", 1)), 0):
        ran = harena(*command)
        assert ran.status == status
        assert 'weapon "net": a net does no damage, so "damage" has no effect' in ran.err


def test_the_players_gear_is_checked_and_then_fights(harena, home, bout_file):
    home.mkdir()
    (home / "gear.toml").write_text('[weapons.falx]\nlike = "axe"', encoding="utf-8")
    (home / "types.toml").write_text('[dacian]\nhands = ["falx"]', encoding="utf-8")
    assert harena("check", home / "gear.toml").out.endswith("It adds or changes falx.\n")
    assert "falx" in harena("odds", bout_file("..", 1, "dacian"), "--json").out

    (home / "types.toml").write_text('[dacian]\nhands = ["flax"]', encoding="utf-8")
    status, _, err = harena("check", home / "types.toml")
    assert status == 2
    assert 'types.toml: type "dacian": "flax" is unknown' in err


def test_a_trial_is_solved_and_one_that_nobody_can_pass_is_refused(harena, tmp_path):
    shipped = shipped_trials()["the-sure-blow"]
    assert "works 90% of the time:\n  Verus: restrained sword attack" in harena("check", shipped).out
    hopeless = tmp_path / "hopeless.toml"
    hopeless.write_text(shipped.read_text(encoding="utf-8").replace("ap = 4", "ap = 0"), encoding="utf-8")
    status, _, err = harena("check", hopeless)
    assert status and "no plan meets its goal" in err


@pytest.mark.parametrize(
    ("name", "words"),
    [("run-1.gauntlet", "gauntlet"), ("series-1.series", "best of"), ("war-1.war", "2 of its battles")],
)
def test_a_contest_is_checked_as_its_own_kind(harena, name, words):
    status, out, _ = harena("check", Path(__file__).parent.parent / "samples" / name)
    assert status == 0 and words in out.partition("usable")[2]
