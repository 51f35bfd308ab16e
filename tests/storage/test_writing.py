import os
import threading

import pytest

from game.storage import writing
from game.storage.errors import FileError
from game.storage.writing import write_whole


@pytest.fixture
def scanner(monkeypatch):
    """Holds every file for so many tries at replacing it, as a virus scanner does on Windows."""
    replace, holds = os.replace, []

    def held(*paths):
        if holds:
            raise holds.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", held)
    return lambda tries: holds.extend([PermissionError(13, "Access is denied")] * tries)


def test_a_save_outlasts_a_virus_scanner(tmp_path, scanner):
    scanner(4)
    write_whole(path := tmp_path / "save", b"new")
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"new", [path])


def test_a_file_that_is_never_let_go_is_reported_and_stays_whole(tmp_path, scanner, monkeypatch):
    monkeypatch.setattr(writing, "_LONGEST_HOLD", 0.01)
    (path := tmp_path / "save").write_bytes(b"old")
    scanner(3)
    with pytest.raises(FileError, match="Access is denied"):
        write_whole(path, b"new")
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])


def test_only_the_games_own_abandoned_drafts_are_cleared_away(tmp_path):
    for name in ".old.harena.12.part", "film.part", ".notes.part":
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (1e9, 1e9))
    (tmp_path / ".in-hand.harena.13.part").touch()
    write_whole(tmp_path / "save", b"")
    left = {path.name for path in tmp_path.iterdir()}
    assert left == {"film.part", ".notes.part", ".in-hand.harena.13.part", "save"}


def test_no_write_falls_between_anothers_reading_and_writing(tmp_path):
    (path := tmp_path / "count").write_text("0")

    def count():
        for _ in range(10):
            with writing.locked(path):
                write_whole(path, str(int(path.read_text()) + 1).encode())

    writers = [threading.Thread(target=count) for _ in range(3)]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    assert path.read_text() == "30"
