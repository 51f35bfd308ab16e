from pathlib import Path

import pytest

from game.ai.arena.players import choose
from game.rules.arena.match import Match
from game.storage.bout_writer import bout_text
from game.storage.bouts import read_bout
from game.storage.content import load_content
from game.storage.errors import FileError
from game.storage.trials import read_trial, shipped_trials

SAMPLE = Path(__file__).parent.parent / "samples" / "position-1.toml"
TRIAL = shipped_trials()["the-sure-blow"].read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("bout", "arena", "seed"), [("duel", None, 1), ("duel", "pit", 2), ("four-a-side", None, 3)]
)
def test_any_moment_of_a_bout_reads_back_as_it_was_written(tmp_path, bout, arena, seed):
    content, path = load_content(), tmp_path / "moment.toml"
    billing = read_bout(bout, content, arena)
    match = Match(billing.setup, seed)
    while not match.bout.over and match.decided < 120:
        if match.decided % 4 == 0:
            path.write_text(bout_text(match.bout, billing.map, content), encoding="utf-8")
            assert read_bout(str(path), content).setup.bout == match.bout
        match.play(choose("novice", match.bout, seed, match.decided))
    assert match.decided > 8


def test_a_position_of_version_1_opens():
    bout = read_bout(str(SAMPLE), load_content()).setup.bout
    assert (bout.round, bout.turn.ap, [man.health for man in bout.fighters]) == (4, 3, [16, 22])


def test_a_trial_saved_on_windows_is_the_same_trial(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(TRIAL.replace('["Flamma"]', '[" FLAMMA "]'), encoding="utf-8-sig", newline="\r\n")
    assert read_trial(path, load_content()) == read_trial(shipped_trials()["the-sure-blow"], load_content())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('down = ["Flamma"]', 'down = ["Verus"]', "side 2"),
        ('down = ["Flamma"]', 'down = ["Nobody"]', "Nobody"),
        ('down = ["Flamma"]', "", "asks for nothing"),
        ('down = ["Flamma"]', "reach = [[13, 12]]", "settled before"),
        ('down = ["Flamma"]', 'down = ["Flamma"]\nturns = 9', "turns"),
        ('first = "Verus"', 'first = "Flamma"', "first"),
        ("ap = 4", "ap = 40", "ap"),
        ("health = 2", "health = 0", "health"),
        ("ap = 4", "version = 2", "version"),
    ],
)
def test_a_faulty_trial_is_refused_with_its_cause(tmp_path, old, new, cause):
    path = tmp_path / "mine.toml"
    path.write_text(TRIAL.replace(old, new), encoding="utf-8")
    with pytest.raises(FileError) as refused:
        read_trial(path, load_content())
    assert cause in refused.value.problem
