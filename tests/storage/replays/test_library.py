import errno
import os
import shutil
import subprocess
import sys

import pytest

from game.storage.errors import FileError
from game.storage.replays import library
from game.storage.replays.file import read_replay
from game.storage.replays.library import Recorder, recordings
from game.storage.replays.timeline import timeline_of
from game.storage.unfinished import latest_unfinished
from tests.forgery import SAMPLES

MELEE = timeline_of(read_replay(SAMPLES["melee"]))
DIES_WHILE_WRITING = """
import os, sys
from pathlib import Path
from game.storage.replays.file import read_replay, write_replay

def die(draft):
    os.ftruncate(draft, 100)
    os._exit(9)

os.fsync = die
write_replay(Path(sys.argv[1]), read_replay(Path(sys.argv[2])))
"""


def after(decisions):
    return MELEE.branch(MELEE.decisions[decisions], ("human", "random"), 1)


def kept(recorder, replay):
    recorder.keep(replay)
    recordings()
    return recorder.path


def lengths():
    return sorted(len(read_replay(path).steps) - 1 for path in recordings())


def test_the_last_of_many_autosaves_is_the_one_kept():
    recorder = Recorder()
    for decisions in range(40):
        recorder.keep(after(decisions))
    assert lengths() == [39]


def test_a_save_survives_a_kill_during_writing():
    save = kept(Recorder(), after(5))
    ended = subprocess.run([sys.executable, "-c", DIES_WHILE_WRITING, save, SAMPLES["melee"]], check=False)
    assert ended.returncode == 9
    assert (latest_unfinished(), lengths()) == (save, [5])


def test_two_games_that_continue_one_save_both_keep_their_play():
    first, second = Recorder(), Recorder()
    second.adopt(kept(first, after(5)))
    assert lengths() == [5]
    first.keep(after(6))
    second.keep(after(7))
    assert lengths() == [6, 7]


def test_a_title_is_only_text_and_outlasts_continuing():
    save, title = kept(Recorder(), after(1)), "../../[bold]x: CON"
    library.rename(save, f" {title}\n")
    assert recordings() == [save]
    recorder = Recorder()
    recorder.adopt(save)
    assert read_replay(kept(recorder, after(2))).title == title


def test_a_full_disk_is_reported_once_and_spoils_nothing(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    recorder = Recorder()
    kept(recorder, after(1))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        kept(recorder, after(2))
        assert "No space left" in recorder.trouble().problem
        kept(recorder, after(3))
        assert recorder.trouble() is None
    assert lengths() == [1]
    kept(recorder, after(4))
    assert lengths() == [4]


def test_the_latest_save_is_found_behind_finished_and_spoilt_files():
    paths = [kept(Recorder(), replay) for replay in (after(1), after(2), MELEE.replay)]
    paths.append(library.folder() / "empty.harena")
    paths[-1].touch()
    for age, path in enumerate(paths):
        os.utime(path, (1e9 + age, 1e9 + age))
    assert (recordings(), latest_unfinished()) == (paths[::-1], paths[1])


def test_a_spoilt_save_is_neither_moved_nor_rewritten():
    save = kept(Recorder(), after(30))
    save.write_bytes(half := save.read_bytes()[:-40])
    for attempt in Recorder().adopt, lambda path: library.rename(path, "New"):
        with pytest.raises(FileError, match="cut short"):
            attempt(save)
    assert save.read_bytes() == half


def test_a_save_from_another_folder_stays_there(tmp_path):
    kept(Recorder(), after(1))
    Recorder().adopt(shutil.copy(SAMPLES["duel-save"], tmp_path / "sent.harena"))
    assert (tmp_path / "sent.harena").exists()
