import json
import shutil
from pathlib import Path

import pytest

from game.input_map import Cmd
from game.storage.errors import FileError
from game.storage.settings import Settings, load_settings, save_settings

SAMPLE = Path(__file__).parent.parent / "samples" / "settings-1.json"
MOVED = dict.fromkeys(("end turn", "play", "go on"), 9) | dict.fromkeys(
    ("parry", "step up", "follow", "fight"), 44
)
SAMPLED = Settings(
    3, 0, 10, True, "large", "instant", False, True, False, keys=MOVED, welcomed=True, lessons_done=("reach",)
)


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.json"


def test_with_no_file_the_defaults_hold():
    assert load_settings() == Settings()


def test_settings_are_remembered():
    save_settings(SAMPLED, [])
    assert load_settings() == SAMPLED


def test_the_first_version_still_opens(file):
    shutil.copy(SAMPLE, file)
    assert load_settings() == SAMPLED


def test_every_command_follows_its_key_from_the_first_version(file):
    usual = sorted({it.key for it in Cmd if it.mode})
    swaps = dict(zip(usual, usual[1:] + usual[:1], strict=True))
    file.write_text(json.dumps({"version": 1, "keys": swaps}))
    keys = load_settings().keys
    assert len(keys) == 86
    assert keys == {it: swaps[Cmd(it).key] for it in keys}


def test_a_file_saved_by_notepad_opens(file):
    file.write_bytes(b"\xef\xbb\xbf" + SAMPLE.read_bytes().replace(b"\n", b"\r\n"))
    assert load_settings() == SAMPLED


@pytest.mark.parametrize(
    "damaged",
    [
        b"",
        b"\xff\xfe",
        b"[]",
        b'{"version": 1, "mus',
        b'{"version": 1, "music": 11}',
        b'{"version": 1, "speed": "warp"}',
        b'{"version": 1, "keys": {"44": 9}}',
        b'{"version": 1, "keys": {"41": 9, "9": 41}}',
    ],
)
def test_a_damaged_file_is_set_aside_whole(file, damaged):
    file.write_bytes(damaged)
    with pytest.raises(FileError, match="set aside") as told:
        load_settings()
    (aside,) = file.parent.iterdir()
    assert aside.name in str(told.value)
    assert aside.read_bytes() == damaged
    assert load_settings() == Settings()


def test_a_newer_games_file_is_never_changed(file):
    file.write_text(newer := '{"version": 99, "music": "loud"}')
    for use in load_settings, lambda: save_settings(SAMPLED, []):
        with pytest.raises(FileError, match="newer"):
            use()
    assert file.read_text() == newer
