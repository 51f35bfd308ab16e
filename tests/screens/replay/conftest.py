import pytest

from game.screens.replay.screen import ReplayScreen
from game.screens.title.screen import Title
from game.storage.replays.file import read_replay
from game.storage.replays.library import Recorder, recordings
from tests.forgery import SAMPLES


@pytest.fixture
def watch(pilot):
    """Opens the viewer on a sample, over the title."""

    def opened(sample):
        pilot.app.open(Title(pilot.app))
        pilot.app.open(ReplayScreen(pilot.app, read_replay(SAMPLES[sample])))
        return pilot.app.screen

    return opened


@pytest.fixture
def shelve():
    """Puts a sample in the player's library."""

    def shelved(sample):
        recorder = Recorder()
        recorder.keep(read_replay(SAMPLES[sample]))
        recordings()
        return recorder.path

    return shelved


@pytest.fixture
def words(pilot):
    """All the text that the top screen's widgets are painted from."""
    return lambda: " | ".join(repr(it.face.args) for it in pilot.app.screen.widgets if it.face)
