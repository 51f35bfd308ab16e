"""Version 1 kept a weapon's qualities as keys of its own, and stored no wound table."""

import json

import msgspec
import pytest

from game.storage.errors import FileError
from game.storage.replays.file import read_replay
from tests.forgery import SAMPLES, forge, opened
from tests.sketch import CONTENT

BOUTS = [it for it in SAMPLES.values() if it.parent.name == "replays-1" and opened(it)[1]["kind"] == "bout"]


def weapons(value):
    """Every one inside some JSON, with its traits as keys of its own."""
    if isinstance(value, dict) and value.get("type") == "Weapon":
        return [{key: it for key, it in value.items() if key != "traits"} | dict(value.get("traits", ()))]
    parts = [value[key] for key in sorted(value)] if isinstance(value, dict) else value
    return [weapon for part in parts for weapon in weapons(part)] if isinstance(parts, list) else []


@pytest.mark.parametrize("path", BOUTS, ids=lambda path: path.name)
def test_a_version_1_bout_keeps_every_quality_and_the_wounds_of_its_day(path):
    replay = read_replay(path)
    assert weapons(json.loads(msgspec.json.encode(replay))) == weapons(opened(path)[1]) != []
    (table,) = {man.wound_table for man in replay.setup.fighters}
    assert [row.light for row in table.rows] == [row.light for row in CONTENT.wound_table.rows]


@pytest.mark.parametrize("trait", [("flaming", 1), ("held", 1), ("armour_counts", -1)])
def test_a_trait_that_no_weapon_can_have_is_refused(tmp_path, trait):
    label, body = opened(SAMPLES["traits-save"])
    body["setup"]["unarmed"]["traits"] = [trait]
    with pytest.raises(FileError, match="a trait is unknown"):
        read_replay(forge(tmp_path / "odd.harena", label, body))
