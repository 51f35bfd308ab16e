import gzip
import json
import shutil
from functools import partial
from pathlib import Path

import pytest

from game.storage import migrations
from game.storage.company import change_company, load_company
from game.storage.errors import DamagedError, NewerError
from game.storage.ludus.file import read_career, write_career
from game.storage.own_fighter import load_own_fighter, save_own_fighter
from game.storage.replays.file import read_replay, write_replay
from game.storage.settings import load_settings, save_settings
from game.storage.tournament import TournamentFile
from tests.school import CIRCUIT

FOLDER = Path(__file__).parents[1] / "samples"


class Stored:
    """A format, with a version 1 sample at `path` and a `field` of its contents that a step can change."""

    def __init__(self, steps, samples, first, name, read, write, field, value):
        self.steps, self.samples, self.first, self.name = steps, samples, first, name
        self.read, self.write, self.field, self.value = read, write, field, value

    @property
    def version(self):
        return max(self.steps, default=1)


FORMATS = {
    "replay": Stored(
        migrations.REPLAY, "replays-*/*.harena", "replays-1/duel-save.harena", "it.harena",
        read_replay, write_replay, "title", "New",
    ),
    "career": Stored(
        migrations.CAREER, "careers-*/*.ludus", "careers-1/mid-bout.ludus", "it.ludus",
        partial(read_career, circuit=CIRCUIT), write_career, "name", "New",
    ),
    "tournament": Stored(
        migrations.TOURNAMENT, "tournaments-*/*.tournament", "tournaments-1/five.tournament", "it.tournament",
        lambda path: TournamentFile(path).read(), lambda path, it: TournamentFile(path)._write(it),
        "arena", "New",
    ),
    "settings": Stored(
        migrations.SETTINGS, "settings-*.json", "settings-1.json", "settings.json",
        lambda _: load_settings(), lambda _, it: save_settings(it, []), "music", 2,
    ),
    "fighter": Stored(
        migrations.FIGHTER, "fighter-*.json", "fighter-1.json", "fighter.json",
        lambda _: load_own_fighter(), lambda _, it: save_own_fighter(it, None), "name", "New",
    ),
    "people": Stored(
        migrations.PEOPLE, "people-*.json", "people-1.json", "people.json",
        lambda _: load_company(), lambda _, it: change_company(it, lambda _: it), "clock", 15,
    ),
}  # fmt: skip


def label_of(path):
    data = path.read_bytes()
    return json.loads(gzip.decompress(data).splitlines()[0] if path.suffix == ".harena" else data)


@pytest.fixture(params=FORMATS)
def stored(request):
    return FORMATS[request.param]


@pytest.fixture
def path(stored, home):
    home.mkdir()
    return Path(shutil.copy(FOLDER / stored.first, home / stored.name))


def test_steps_are_numbered_without_a_gap_and_every_version_has_a_sample(stored):
    assert list(stored.steps) == list(range(2, stored.version + 1))
    sampled = {label_of(sample)["version"] for sample in FOLDER.glob(stored.samples)}
    assert sampled == {1, *stored.steps}


def test_an_old_file_goes_through_each_step_once_and_in_order(stored, path, monkeypatch):
    before, version = path.read_bytes(), stored.version
    monkeypatch.setitem(stored.steps, version + 1, lambda it: it.update(moved=it.pop(stored.field)))
    monkeypatch.setitem(stored.steps, version + 2, lambda it: (it.pop("moved"), it.update(change)))
    change = {stored.field: stored.value}
    migrated = stored.read(path)
    assert getattr(migrated, stored.field) == stored.value
    assert path.read_bytes() == before

    stored.write(path, migrated)
    change[stored.field] = None
    assert label_of(path)["version"] == version + 2
    assert stored.read(path) == migrated

    monkeypatch.delitem(stored.steps, version + 2)
    with pytest.raises(NewerError):
        stored.read(path)


@pytest.mark.parametrize("stored", [FORMATS["replay"], FORMATS["career"]], ids=["replay", "career"])
def test_a_file_that_a_step_cannot_make_sense_of_is_called_damaged(stored, path, monkeypatch):
    monkeypatch.setitem(stored.steps, stored.version + 1, lambda it: it["never there"])
    with pytest.raises(DamagedError, match="not what version 1 held"):
        stored.read(path)
