import json
from contextlib import suppress
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.narration.hoplite import epitaph, morning
from game.rules.war.war import Stage, declared
from game.storage.battles import read_battle
from game.storage.errors import DamagedError, FileError
from game.storage.war.file import FORMAT, SavedWar, WarFile
from tests.forgery import mutated

SAMPLE = Path(__file__).parent.parent / "samples" / "war-1.war"


def test_the_sample_opens_and_plays_on():
    war = WarFile(SAMPLE).read().war
    assert (war.stage, war.score, war.soldier.purse) == (Stage.ENDING, (1, 1), 13)
    assert war.marching(war.scenario, war.contingent).armed().soldier.number == 1


def test_the_largest_shipped_battle_fits_in_a_war():
    (file := WarFile()).keep(saved := SavedWar(declared(read_battle("hellas"), 1)))
    assert WarFile(file.path).read() == saved


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"fought": ()}, "do not tally"),
        ({"stage": Stage.OVER}, "do not tally"),
        ({"contingent": 40}, "not there"),
        ({"rank": 2}, "no place"),
        ({"friends": (None, None, None)}, "friend is missing"),
    ],
)
def test_an_impossible_war_is_refused_in_plain_words(tmp_path, change, told):
    saved = SavedWar(replace(WarFile(SAMPLE).read().war, **change))
    (path := tmp_path / "odd.war").write_bytes(FORMAT.encode(saved))
    with pytest.raises(DamagedError, match=told):
        WarFile(path).read()


def test_a_war_that_is_changed_anywhere_is_refused_or_can_be_played(tmp_path):
    path, opened = tmp_path / "odd.war", 0
    for seed in range(40):
        path.write_bytes(FORMAT.encode(mutated(json.loads(SAMPLE.read_bytes())["war"], seed)))
        with suppress(FileError):
            war = WarFile(path).read().war
            opened += 1
            assert epitaph.epitaph(war) if war.fought[-1].deeds.death else epitaph.homecoming(war)
            assert morning.call_up(war.marching(war.scenario, war.contingent))
    assert 0 < opened < 40
