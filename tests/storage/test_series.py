import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.rules.arena.terms import Harm, Part
from game.rules.series import Picks, Result, Step
from game.storage import migrations
from game.storage.errors import DamagedError
from game.storage.person import Person
from game.storage.series import SavedSeries, SeriesFile
from game.storage.unfinished import latest_unfinished
from tests.series import begun, chosen, ground, won

SAMPLES = sorted((Path(__file__).parents[1] / "samples").glob("series-*.series"))
MIDWAY = won(begun(Picks.DRAFT), 0)


def kept(series, **changes):
    saved = SavedSeries(series, (Person("Ada", "red"), Person("Bo", "blue")), ("human", "novice"))
    (file := SeriesFile()).keep(replace(saved, **changes))
    return file


def test_every_version_has_a_sample_that_opens_whole(tmp_path):
    assert {json.loads(it.read_bytes())["version"] for it in SAMPLES} == {1, *migrations.SERIES}
    saved = SeriesFile(Path(shutil.copy(SAMPLES[0], tmp_path))).read()
    series = saved.series
    assert ([it.name for it in saved.people], saved.clock) == (["Ada", "Bo"], 30)
    assert (series.wins(0), series.wins(1), series.due, len(series.bans)) == (1, 0, (Step.SEND, 1), 2)
    assert (series.team(0)[0].health, series.team(0)[0].wounds) == (18, ((Part.LEFT_LEG, Harm.GRAVE),))


@pytest.mark.parametrize("picks", [Picks.DRAFT, Picks.CHOOSE])
def test_every_moment_of_a_series_reads_back_as_it_was(picks):
    series = begun(picks)
    while series.victor is None:
        series = won(series, len(series.results) % 2) if series.due.step is Step.FIGHT else chosen(series)
        assert kept(series).read().series == series


def test_continue_finds_an_earlier_series_once_the_later_is_over():
    earlier = kept(MIDWAY)
    kept(won(MIDWAY, 0))
    assert latest_unfinished() == earlier.path


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"best_of": 4}, "terms"),
        ({"opener": 2}, "terms"),
        ({"seed": 2**70}, "dice"),
        ({"sent": ((7,), ())}, "a man is unknown"),
        ({"sent": ((0, 1), ())}, "a team is wrong"),
        ({"captains": (0, 3)}, "captain"),
        ({"bans": ("a", "b", "c")}, "too many bans"),
        ({"bans": ("a", "b\0")}, "unseen character"),
        ({"results": (Result(2, ((0,), (0,)), ""),)}, "a victor is unknown"),
        ({"results": (Result(0, ((), (0,)), ""),)}, "had no man"),
        ({"results": ()}, "out of turn"),
        ({"picks": None}, "a team is wrong"),
        ({"chosen_ground": replace(ground(), marks=((), ((1, 1),)))}, "in the arena"),
        ({"chosen_ground": replace(ground(), marks=(((1, 1),), ((1, 1),)))}, "no mark of his own"),
        ({"chosen_ground": replace(ground(), marks=(((1, 1),), ((50, 1),)))}, "off the floor"),
        ({"stables": (MIDWAY.stables[0], (replace(MIDWAY.team(0)[0], health=0),))}, "unfit"),
    ],
)
def test_a_series_that_does_not_hold_together_is_refused(changes, words):
    with pytest.raises(DamagedError, match=words):
        kept(replace(MIDWAY, **changes)).read()


def test_an_edited_or_cut_file_is_refused():
    file = kept(MIDWAY)
    text = file.path.read_text("utf-8")
    for damaged, words in (text.replace('"best_of":3', '"best_of":5'), "edited"), (text[:900], "cut short"):
        file.path.write_text(damaged, "utf-8")
        with pytest.raises(DamagedError, match=words):
            file.read()
