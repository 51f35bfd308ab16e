import json
import re
import shutil
from functools import partial
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.narration.ludus import stories
from game.rules.arena.fighter import HEALTH
from game.rules.arena.turns import EndTurn
from game.rules.ludus.bill import booked
from game.storage.errors import FileError
from game.storage.ledger import OvertakenError
from game.storage.ludus import career_folder
from game.storage.ludus.after_tuning import fitted
from game.storage.ludus.file import read_career, write_career
from game.storage.replays.bout_recorder import BoutRecorder
from game.storage.replays.file import read_replay
from game.storage.replays.replay import of_bout
from tests.forgery import mutated
from tests.school import CAREERS, CIRCUIT, SAMPLE, fought, played_on, reseal, school


@pytest.fixture
def path(tmp_path):
    return tmp_path / "career.ludus"


@pytest.mark.parametrize("sample", CAREERS.values(), ids=CAREERS)
def test_a_career_of_any_release_is_written_back_with_all_that_it_held(sample, path):
    write_career(path, read_career(sample, CIRCUIT))
    old, new = (
        json.loads(re.sub(rb'"health":\d+', b'"health":0', it.read_bytes()))["career"]
        for it in (sample, path)
    )
    assert old.items() <= new.items()
    assert (new["road"][0], new["road"][-1], len(new["road"])) == ("Glanum", "Rome", 11)


@pytest.mark.parametrize("sample", [it for it in CAREERS.values() if it.parent.name < "careers-3"])
def test_health_from_before_version_3_is_scaled_from_25_to_30_wherever_it_is(sample, path):
    write_career(path, read_career(sample, CIRCUIT))
    old, new = ([*map(int, re.findall(rb'"health":(\d+)', it.read_bytes()))] for it in (sample, path))
    assert new == [round(it * 30 / 25) for it in old]


def test_an_old_bout_in_progress_is_scaled_too_and_its_first_save_is_no_quarrel(path):
    career, old = read_career(CAREERS["mid-bout"], CIRCUIT), CAREERS["mid-bout"].with_name("mid-bout-bouts")
    bout, then = Path(shutil.copy(old / "03.harena", path.parent)), read_replay(old / "03.harena").resumed()
    its = booked(CIRCUIT, career)
    recorder = BoutRecorder(bout, "", its.setup, its.seed)
    match, why = recorder.resume()
    assert (why, match.decided) == ("", then.decided)
    scaled = [(round(it.health * HEALTH / 25), HEALTH) for it in then.bout.fighters]
    assert [(it.health, it.full_health) for it in match.bout.fighters] == scaled
    match.play(EndTurn())
    recorder.keep(of_bout(match, None, ("human",) * len(scaled)))
    assert recorder.flush() and not recorder.overtaken
    assert BoutRecorder(bout, "", its.setup, its.seed).resume()[0].bout == match.bout


def test_a_file_that_an_editor_has_laid_out_afresh_is_the_same_career(path):
    path.write_text(json.dumps(json.loads(SAMPLE.read_bytes()), indent=2), "utf-8-sig", newline="\r\n")
    assert read_career(path, CIRCUIT) == read_career(SAMPLE, CIRCUIT)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "cut short"),
        (lambda data: data[:-40], "cut short"),
        (lambda data: b"[" * 100_000, "damaged"),
        (lambda data: data.replace(b'"coin":', b'"coin":9'), "edited"),
        (lambda data: data.replace(b'"version":1', b'"version":99'), "a newer Harena"),
        (lambda data: data.replace(b"harena career", b"other"), "not a Harena career"),
        (lambda data: data.decode().encode("utf-16"), "not UTF-8"),
        (lambda data: data + b" " * 300_000, "larger than the limit"),
    ],
)
def test_a_spoilt_file_names_its_cause(path, spoil, cause):
    path.write_bytes(spoil(SAMPLE.read_bytes()))
    with pytest.raises(FileError, match=cause):
        read_career(path, CIRCUIT)


def test_a_resealed_mutant_is_refused_or_can_be_told_and_played_on(path):
    played = 0
    for seed in range(200):
        try:
            career = read_career(reseal(path, partial(mutated, seed=seed)), CIRCUIT)
        except FileError:
            continue
        played += 1
        circuit, career = fitted(CIRCUIT, career)
        assert all(stories.taunt(circuit, rival) for rival in career.rivals)
        assert all(stories.epitaph(circuit, career.chronicle[at], man) for at, man in career.graves)
        career = played_on(circuit, career, 5)
        write_career(path, career)
        assert read_career(path, CIRCUIT) == career
    assert 20 < played < 180


def test_a_ledger_never_writes_over_what_another_window_has_played(path):
    career = school()
    write_career(path, career)
    first, second = (career_folder.CareerFile(path, CIRCUIT, career) for _ in range(2))
    first.keep(ahead := fought(career))
    with pytest.raises(OvertakenError):
        second.keep(replace(career, coin=1))
    assert second.saved == ahead == read_career(path, CIRCUIT)


def test_a_ledger_leaves_a_newer_games_file_alone(path):
    path.write_bytes(newer := SAMPLE.read_bytes().replace(b'"version":1', b'"version":99'))
    with pytest.raises(FileError):
        career_folder.CareerFile(path, CIRCUIT, school()).keep(school())
    assert path.read_bytes() == newer


def test_deleting_a_career_takes_its_bouts_and_nothing_else(home):
    gone, kept = career_folder.new_path(), career_folder.new_path()
    for path in gone, kept:
        career_folder.bout_path(path, 0).parent.mkdir(parents=True)
        career_folder.bout_path(path, 0).touch()
        shutil.copy(SAMPLE, path)
    career_folder.delete(gone)
    assert {it for it in home.rglob("*") if it.is_file()} == {kept, career_folder.bout_path(kept, 0)}
