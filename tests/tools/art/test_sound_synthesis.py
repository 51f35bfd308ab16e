from io import BytesIO

import numpy as np
import pytest
import soundfile

from game.engine.sound.cues import RATE, UiCue
from game.figures.hoplite.clips import CLIPS
from game.stage.cues import Cue
from tools.art.sounds.crowds import PACE
from tools.art.sounds.instruments import aulos, brass, lyre
from tools.art.sounds.levels import loudness
from tools.art.sounds.ogg import encode
from tools.art.sounds.takes import RECIPES, take
from tools.art.sounds.waves import clock


def test_the_meter_reads_the_standard_tone():
    assert loudness(np.sin(2 * np.pi * 997 * clock(2))) == pytest.approx(-3.01, abs=0.05)


def test_each_recipe_has_its_file():
    assert {cue: len(cue.takes()) for cue in (*UiCue, *Cue)} == {cue: len(it) for cue, it in RECIPES.items()}


@pytest.mark.parametrize("cue", [Cue.SHIELD, Cue.BOW, Cue.GASP, Cue.HORN, Cue.TRAMP])
def test_the_tool_makes_what_is_shipped(cue):
    """Nearly, since another build of the encoder may round otherwise."""
    made, shipped = take(cue, 1), soundfile.read(cue.takes()[0])[0]
    assert np.corrcoef(made, shipped)[0, 1] > 0.97


def test_a_take_is_the_same_bytes_each_time_and_they_can_be_read():
    wave = take(Cue.ARMOUR, 2)
    assert encode(wave) == encode(take(Cue.ARMOUR, 2))
    assert len(soundfile.read(BytesIO(encode(wave)))[0]) == len(wave)


@pytest.mark.parametrize("instrument", [lyre, aulos, lambda *given: brass(*given, 800)])
@pytest.mark.parametrize(("note", "pitch"), [("A2", 110), ("E4", 330), ("E5", 660)])
def test_instruments_are_in_tune_within_eight_cents(instrument, note, pitch):
    spectrum = abs(np.fft.rfft(instrument(np.random.default_rng(1), note, 2), 16 * RATE))
    heard = spectrum[: round(16 * pitch * 1.4)].argmax() / 16
    assert abs(1200 * np.log2(heard / pitch)) < 8


def test_the_tramp_keeps_the_pace_of_the_marching_men():
    assert CLIPS["march"].seconds == 2 * PACE
