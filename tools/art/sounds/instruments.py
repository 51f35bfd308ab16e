"""The lyre, the pipes and the horns, and the notation that they play from."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.engine.sound.cues import RATE
from tools.art.sounds.waves import Luck, Wave, arrange, band, clock, curve, faster, noise, resonance, wander

_SCALE = {"C": 16 / 27, "D": 2 / 3, "E": 3 / 4, "F": 64 / 81, "G": 8 / 9, "A": 1, "B": 9 / 8}
"""Tuned in pure fifths, as Pythagoras had it."""


class Note(NamedTuple):
    start: float
    seconds: float
    pitch: float


def notes(score: str, beat: float) -> Iterator[Note]:
    """`E4` lasts a beat and `E4:2` two. `-` is a rest, `E3+B3` a spread chord, and `|` only helps the eye."""
    start = 0.0
    for word in score.replace("|", " ").split():
        chord, _, beats = word.partition(":")
        seconds = float(beats or 1) * beat
        for place, name in enumerate(chord.split("+") if chord != "-" else ()):
            yield Note(start + 0.045 * place, seconds, 440 * _SCALE[name[0]] * 2 ** (int(name[1]) - 4))
        start += seconds


def pluck(luck: Luck, pitch: float, seconds: float, brightness: float) -> Wave:
    """Karplus and Strong's string: a wave runs up and down it, a little smoother and weaker each time."""
    period = int(RATE / pitch)
    harmonics = np.arange(1, period // 2 + 1)
    # Plucked at a point, it has none of the harmonics with a node there.
    shape = np.sin(np.pi * harmonics * luck.uniform(0.12, 0.2)) / harmonics
    shape /= 1 + (harmonics * pitch / brightness) ** 2
    start = np.fft.irfft(np.r_[0, shape * -1j], period) * period / 2
    string = np.r_[0, start, np.zeros(round(seconds * RATE * 1.05) + period)]
    kept = np.exp(-5 / seconds / pitch)
    for at in range(period + 1, len(string) - period, period):
        string[at : at + period] = kept / 2 * (string[at - period : at] + string[at - period - 1 : at - 1])
    # The averaging adds half a sample to the period.
    tuned = faster(string, pitch * (period + 0.5) / RATE)[: round(seconds * RATE)]
    return tuned * curve(seconds, (0, 0), (0.002 / seconds, 1), (0.8, 1), (1, 0))


def lyre(luck: Luck, score: str, beat: float) -> Wave:
    """Gut strings, left to ring over a shell. No two notes are quite in time or quite as loud."""
    played = arrange(
        (
            note.start + luck.normal(0, 0.009),
            pluck(luck, note.pitch, 3.4 * (220 / note.pitch) ** 0.5, luck.uniform(1300, 1900))
            * luck.uniform(0.8, 1)
            * min(1, 0.55 + 0.25 * note.seconds / beat),
        )
        for note in notes(score, beat)
    )
    return band(played, 110, 4500) + 0.8 * band(played, 260, 420) + 0.4 * band(played, 900, 1300)


def _blown(luck: Luck, note: Note, rise: float, scoop: float) -> tuple[Wave, Wave]:
    """The phase of a note that comes up to its pitch from below, and the breath behind it."""
    seconds = note.seconds + 0.04
    time = clock(seconds)
    quaver = 0.003 * np.sin(2 * np.pi * luck.uniform(4.6, 5.4) * time) * np.minimum(1, time / 0.7)
    pitch = note.pitch * (1 + quaver + 0.0015 * wander(luck, seconds, 9) - scoop * np.exp(-time / 0.035))
    release = np.minimum(1, (seconds - time) / (0.06 + 0.15 * seconds))
    breath = -np.expm1(-time / rise) * np.sin(release * np.pi / 2) ** 2
    return 2 * np.pi * np.cumsum(pitch) / RATE, breath * (1 + 0.05 * wander(luck, seconds, 6))


def aulos(luck: Luck, score: str, beat: float) -> Wave:
    """A reed on a cylinder, which favours the odd harmonics."""

    def play(note: Note) -> Wave:
        phase, breath = _blown(luck, note, 0.03, 0.015)
        harmonics = np.arange(1.0, 6000 // note.pitch)
        nasal = 0.5 + resonance(harmonics * note.pitch, 1250, 700)
        sizes = nasal * np.where(harmonics % 2, 1, 0.35) / harmonics**1.2
        tone = sum(size * np.sin(number * phase) for number, size in zip(harmonics, sizes, strict=True))
        return np.asarray((tone + 0.025 * noise(luck, len(phase) / RATE, 900, 3500)) * breath)

    return band(arrange((note.start, play(note)) for note in notes(score, beat)), 120, 3200)


def brass(luck: Luck, score: str, beat: float, bell: float) -> Wave:
    """The harder it is blown, the more of the high harmonics it has. `bell` is where it is strongest."""

    def play(note: Note) -> Wave:
        phase, breath = _blown(luck, note._replace(seconds=note.seconds - 0.04), 0.022, 0.05)
        tone = np.zeros(len(phase))
        for number in range(1, int(7000 / note.pitch)):
            high = number * note.pitch / bell
            tone += high**0.5 / (1 + high**3) * (0.92 * breath) ** (1 + 1.3 * high) * np.sin(number * phase)
        return tone * (1 + 0.06 * noise(luck, len(phase) / RATE, 30, 300))

    return arrange((note.start, play(note)) for note in notes(score, beat))
