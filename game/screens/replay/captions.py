"""A battle file's captions: large type along the foot of the picture, in the viewer and in exports."""

from collections import defaultdict

import pygame

from game.engine.page import LEAST_WIDTH, page
from game.engine.theme import GOLD, INK, TEXT, Box
from game.engine.widgets.pen import Pen
from game.engine.widgets.text import text_height
from game.engine.widgets.widget import Widget, face
from game.rules.phalanx.scenario import Notes

_WIDTH, _TALLEST, _PAD = LEAST_WIDTH - 16, 124, 10
_SIZES = 32, 29, 26, 23, 20, 17
_LETTERS_A_SECOND, _GLANCE = 15, 1.5
"""The pace of a slow reader, and the seconds that he takes to look down."""


def by_round(notes: Notes) -> dict[int, str]:
    texts = defaultdict(list)
    for caption in notes.captions:
        texts[caption.round].append(caption.text)
    return {number: " ".join(each) for number, each in texts.items()}


def reading_time(text: str) -> float:
    return _GLANCE + len(text) / _LETTERS_A_SECOND if text else 0


def _size(text: str) -> int:
    return next((it for it in _SIZES if _lines_height(text, it) <= _TALLEST - 2 * _PAD), _SIZES[-1])


def _lines_height(text: str, size: int) -> float:
    return text_height(text, _WIDTH - 6 * _PAD, size)


def band_height(text: str) -> float:
    """With the gap beneath it."""
    return min(_TALLEST, _lines_height(text, _size(text)) + 2 * _PAD) + 6 if text else 0


@face
def _band(pen: Pen, text: str) -> None:
    pen.panel(ground=INK, edge=GOLD)
    pen.prose(text, Box(3 * _PAD, _PAD - 1, _WIDTH - 6 * _PAD, 0), _size(text), TEXT, "centre")


def draw_caption(picture: pygame.Surface, text: str, foot: float) -> None:
    height = band_height(text)
    box = Box((page().width - _WIDTH) / 2, page().height - foot - height, _WIDTH, height - 6)
    Widget(_band(text), box=box).draw(Pen(picture, picture.width / page().width))
