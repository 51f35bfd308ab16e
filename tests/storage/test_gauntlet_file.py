import json
from contextlib import suppress
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.narration.gauntlet import effects, last_words, standing
from game.rules.arena.match import Match
from game.storage.errors import DamagedError, FileError
from game.storage.gauntlet.file import FORMAT, RunFile
from tests.forgery import mutated

SAMPLE = Path(__file__).parent.parent / "samples" / "run-1.gauntlet"


def test_the_sample_opens_and_plays_on():
    run = RunFile(SAMPLE).read()
    assert (run.seed, run.wins, len(run.rewards), len(run.offer)) == (2718, 4, 3, 3)
    man, foe = Match(run.choosing(1).setup, run.dice_seed).bout.fighters
    assert man.wounds and man.health < man.full_health and foe.name == run.road[4].foe.man.name


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"choices": ()}, "do not tally"),
        ({"choices": (0, 0, 3)}, "a choice is unknown"),
        ({"road": ()}, "length is impossible"),
        ({"seed": -1}, "seed is out of range"),
    ],
)
def test_an_impossible_run_is_refused_in_plain_words(tmp_path, change, told):
    (path := tmp_path / "odd.gauntlet").write_bytes(FORMAT.encode(replace(RunFile(SAMPLE).read(), **change)))
    with pytest.raises(DamagedError, match=told):
        RunFile(path).read()


def test_a_run_that_is_changed_anywhere_is_refused_or_can_be_played(tmp_path):
    path, opened = tmp_path / "odd.gauntlet", 0
    for seed in range(60):
        path.write_bytes(FORMAT.encode(mutated(json.loads(SAMPLE.read_bytes())["gauntlet"], seed)))
        with suppress(FileError):
            run = RunFile(path).read()
            opened += 1
            assert standing(run) and last_words(run)
            for place, reward in enumerate(run.offer):
                assert list(effects(reward, run.man, run.choosing(place).man))
                assert not Match(run.choosing(place).setup, run.dice_seed).bout.over
    assert 0 < opened < 60
