"""A picture of sounds: for each, its envelope over its spectrogram."""

from collections.abc import Mapping

import numpy as np
from PIL import Image, ImageDraw

from game.engine.sound.cues import RATE
from tools.art.sounds.waves import Wave

_WIDTH, _HEIGHT, _ENVELOPE, _ACROSS = 380, 150, 50, 5
_PITCHES = np.geomspace(RATE / 2, 50, _HEIGHT)
_RANGE = 70
"""Decibels from white to black."""


def _spectrogram(wave: Wave) -> Image.Image:
    size = 512 if len(wave) < 1.5 * RATE else 2048
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(wave, size // 2), size)
    chosen = frames[np.linspace(0, len(wave), _WIDTH).astype(int)] * np.hanning(size)
    levels = 20 * np.log10(abs(np.fft.rfft(chosen))[:, np.rint(_PITCHES * size / RATE).astype(int)].T + 1e-9)
    heat = np.clip(1 + (levels - levels.max()) / _RANGE, 0, 1)
    return Image.fromarray((255 * heat[..., None] ** (1, 2, 4)).astype(np.uint8))


def sheet(waves: Mapping[str, Wave]) -> Image.Image:
    tall = _HEIGHT + _ENVELOPE + 6
    picture = Image.new("RGB", (_ACROSS * (_WIDTH + 6), -(-len(waves) // _ACROSS) * tall), "#223")
    pen = ImageDraw.Draw(picture)
    for place, (name, wave) in enumerate(waves.items()):
        left, top = place % _ACROSS * (_WIDTH + 6), place // _ACROSS * tall
        picture.paste(_spectrogram(wave), (left, top + _ENVELOPE))
        for x, part in enumerate(np.array_split(abs(wave) / abs(wave).max(), _WIDTH), left):
            pen.line((x, top + _ENVELOPE, x, top + _ENVELOPE - 36 * part.max()), "#8ac")
        pen.text(
            (left, top), f"{name}  {len(wave) / RATE:.2f} s  peak {20 * np.log10(abs(wave).max()):.0f} dB"
        )
    return picture
