"""A GIF, made a frame at a time, so that a long one needs little memory."""

import math

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

_UNSEEN = 26
"""A pixel whose red, green and blue have moved by no more than this in all is left as it was."""
_WORTH_SKIPPING = 0.35
"""If less of a frame than this is still, the holes would cost more than they save."""


class Gif:
    def __init__(self, colours: int) -> None:
        """One of the `colours`, the last, is kept for what has not changed."""
        self._clear = colours - 1
        self._chunks: list[bytes] = []
        self._shown: NDArray[np.int16] | None = None

    def add(self, picture: pygame.Surface, milliseconds: int, most: float = math.inf) -> None:
        """Only what has changed is stored, each frame with the colours that it needs.

        If that would take the file past `most` bytes, the last picture stays on show instead.
        """
        pixels = np.frombuffer(pygame.image.tobytes(picture, "RGB"), np.uint8)
        pixels = pixels.reshape(picture.height, picture.width, 3)
        frame = Image.fromarray(pixels).quantize(
            self._clear, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE
        )
        if self._shown is None:
            shown = pixels.astype(np.int16)
            self._chunks += GifImagePlugin.getheader(frame.copy(), info={"loop": 0, "optimize": False})[0]
        else:
            still = np.abs(self._shown - pixels).sum(axis=2) <= _UNSEEN
            still &= still.mean() >= _WORTH_SKIPPING
            shown = np.where(still[..., None], self._shown, pixels)
            frame.paste(self._clear, mask=Image.fromarray(still))
        palette = (frame.getpalette() or [])[: 3 * self._clear]
        frame.putpalette(palette + [0] * (3 * (self._clear + 1) - len(palette)))
        timing = {"duration": milliseconds, "transparency": self._clear, "disposal": 1}
        chunks = GifImagePlugin.getdata(frame, (0, 0), include_color_table=True, **timing)
        if self._shown is None or sum(map(len, self._chunks + chunks)) <= most:
            self._shown = shown
        else:
            chunks = GifImagePlugin.getdata(Image.new("P", (1, 1), self._clear), (0, 0), **timing)
        self._chunks += chunks

    def whole(self) -> bytes:
        return b"".join([*self._chunks, b";"])
