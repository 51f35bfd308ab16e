"""The shipped files, as the game will decode them."""

from functools import cache

import numpy as np
import pytest
import soundfile

from game.engine.sound.cues import RATE, UiCue, folder
from game.stage.cues import Cue
from tools.art.sounds.levels import LOUDNESS, loudness
from tools.art.sounds.waves import band

CUES = *UiCue, *Cue
each_cue = pytest.mark.parametrize("cue", CUES, ids=lambda cue: cue.stem)


@cache
def waves(cue):
    read = [soundfile.read(path) for path in cue.takes()]
    assert read
    assert all(rate == RATE and wave.ndim == 1 for wave, rate in read)
    return [wave for wave, _ in read]


def test_every_file_is_a_take_and_together_they_are_small():
    files = set(folder().iterdir())
    assert files == {path for cue in CUES for path in cue.takes()}
    assert sum(path.stat().st_size for path in files) < 6_000_000


@each_cue
def test_there_are_several_different_takes(cue):
    assert len({wave.tobytes() for wave in waves(cue)}) >= (2 if cue.kind.loops else 3)


@each_cue
def test_takes_are_as_loud_as_their_kind_with_headroom_and_no_offset(cue):
    for wave in waves(cue):
        assert loudness(wave) == pytest.approx(LOUDNESS[cue.kind], abs=0.5)
        assert abs(wave).max() < 10 ** (-3 / 20)
        assert abs(wave.mean()) < 0.001


@pytest.mark.parametrize("cue", [it for it in CUES if it is not UiCue.MUSIC], ids=lambda cue: cue.stem)
def test_a_speaker_with_no_bass_loses_little(cue):
    wave = waves(cue)[0]
    assert loudness(band(wave, 300, 15_000)) > loudness(wave) - 5


@pytest.mark.parametrize("cue", [it for it in CUES if not it.kind.loops], ids=lambda cue: cue.stem)
def test_a_sound_starts_and_ends_without_a_click(cue):
    for wave in waves(cue):
        assert max(abs(wave[0]), abs(wave[-1])) < 0.01


def seamless(wave):
    """Neither the waveform nor the level leaps at the join by more than it does elsewhere."""
    bends = abs(np.diff(np.r_[wave[-2:], wave[:2]], 2)).max()
    blocks = wave[: len(wave) // 3200 * 3200].reshape(-1, 3200).std(1)
    leap = abs(np.log(wave[:3200].std() / wave[-3200:].std()))
    return (
        bends <= np.quantile(abs(np.diff(wave, 2)), 0.999)
        and leap <= 1.2 * abs(np.diff(np.log(blocks))).max()
    )


@pytest.mark.parametrize("cue", [it for it in CUES if it.kind.loops], ids=lambda cue: cue.stem)
def test_a_loop_has_no_seam(cue):
    assert all(seamless(wave) for wave in waves(cue))


def test_a_seam_would_be_noticed():
    wave = waves(Cue.MURMUR)[0]
    assert not seamless(wave[: wave.argmax()])
    assert not seamless(wave * np.linspace(1, 0.3, len(wave)))
