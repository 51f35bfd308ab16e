"""Finds what is clipped or overlaps on a screen, from the boxes of its widgets and texts."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple, get_args
from unittest.mock import patch

import pygame
from msgspec.structs import replace

from game.engine import live_settings
from game.engine.page import fit_page, page
from game.engine.theme import Box, Colour, Point, font
from game.engine.widgets.pen import Pen
from game.engine.widgets.tooltip import tooltip
from game.engine.widgets.widget import Face, Widget
from game.screens.base import App
from game.storage.settings import Size

WINDOWS = (1024, 576), (1024, 768), (1280, 800), (1366, 768), (2560, 1080), (3840, 2160)
_SLIP = 1.5
"""Page units that rounding to pixels may cost."""
_SMALLEST_TEXT = 11
"""Text that has had to shrink below this size counts as clipped."""
_INK_HEIGHT = 0.7
"""The share of a font's size that its letters fill, but for their tips."""


class _Text(NamedTuple):
    words: str
    box: Box
    size: float


class _Tracer(Pen):
    """Notes where a painter's texts fall, and paints nothing."""

    def __init__(self, size: tuple[int, int], scale: float) -> None:
        super().__init__(pygame.Surface((1, 1)), scale)
        self.box = Box(0, 0, size[0] / scale, size[1] / scale)
        self.texts: list[_Text] = []

    def _write(
        self, text: str, at: Point, pixels: int, colour: Colour, along: float, title: bool, outline: bool
    ) -> float:
        whole, inked = (font(pixels, title).size(it)[0] / self.scale for it in (text, text.rstrip()))
        size = pixels / self.scale
        if inked:
            box = Box(at[0] - whole * along, at[1] - size * _INK_HEIGHT / 2, inked, size * _INK_HEIGHT)
            self.texts.append(_Text(text, box, size))
        return whole

    def _nothing(self, *_: object, **__: object) -> None:
        pass

    fill = gradient = frame = line = polygon = disc = panel = image = sprite = shade = _nothing


@lru_cache(maxsize=20_000)
def _traced(face: Face, size: tuple[int, int], scale: float) -> list[_Text]:
    face.paint(pen := _Tracer(size, scale), *face.args, **dict(face.options))
    return pen.texts


def _texts(widget: Widget, scale: float) -> list[_Text]:
    if not widget.face:
        return []
    size, zoom = Pen(pygame.Surface((1, 1)), scale).pixels(widget.box).size, widget.zoom
    return [
        it._replace(box=widget.box.part(*(length * zoom for length in it.box)))
        for it in _traced(widget.face, size, scale * zoom)
    ]


def _within(inner: Box, outer: Box) -> bool:
    return pygame.FRect(outer.inset(-_SLIP)).contains(inner)


def _meet(one: Box, other: Box) -> bool:
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > _SLIP and min(one.bottom, other.bottom) - max(one.y, other.y) > _SLIP


def _called(widget: Widget) -> str:
    return repr(str(widget.name)) if widget.name or not widget.face else widget.face.paint.__name__


def faults(widgets: list[Widget], scale: float) -> Iterator[str]:
    """A widget may lie wholly on an earlier one, as a button does on a panel, but hides none of its text.

    A picture that the pointer goes through may lie over whole widgets.
    """
    texts = [_texts(it, scale) for it in widgets]
    for widget, its in zip(widgets, texts, strict=True):
        if not _within(widget.box, page()):
            yield f"{_called(widget)} leaves the window"
        if min(widget.box.width, widget.box.height) < 4:
            yield f"{_called(widget)} has no room"
        for text in its:
            if not _within(text.box, widget.box) or text.size < _SMALLEST_TEXT:
                yield f"{text.words!r} does not fit {_called(widget)}"
        for one, other in combinations(its, 2):
            # A shadow is the same words again.
            if one.words != other.words and _meet(one.box, other.box):
                yield f"{one.words!r} runs into {other.words!r}"
    boxes = [pygame.FRect(it.box) for it in widgets]
    for place, above in enumerate(widgets):
        for earlier in boxes[place].collidelistall(boxes[:place]):
            below = widgets[earlier]
            nested = _within(above.box, below.box) or (not above.solid and _within(below.box, above.box))
            if _meet(above.box, below.box) and not nested and _solid(above, below):
                yield f"{_called(above)} overlaps {_called(below)}"
            covers = [above.box] if above.solid and above.face else [it.box for it in texts[place]]
            for text in texts[earlier]:
                if any(_meet(it, text.box) for it in covers):
                    yield f"{_called(above)} hides {text.words!r}"


def _solid(*widgets: Widget) -> bool:
    """Two pictures that the pointer goes through may overlap, as a badge does a portrait."""
    return any(it.solid for it in widgets)


def faults_at_any_size(app: App) -> Iterator[str]:
    """Of the top screen and its longest tooltip, in each of `WINDOWS` at each interface size."""
    screen, settings = app.screen, live_settings.current
    # Sprites would be made afresh for some sizes, and have no part in any box.
    with patch.object(app.sprites, "art", return_value=None):
        for window in WINDOWS:
            scale = fit_page(window)
            for size in get_args(Size):
                live_settings.current = replace(settings, interface=size)
                screen.refresh()
                found = list(faults(screen.widgets, scale))
                tipped = max(screen.widgets, key=lambda it: len(it.tip.text) if it.tip else 0)
                tip = tooltip(tipped, live_settings.interface_zoom(), [it.box for it in screen.widgets])
                found += faults([tip], scale)
                yield from (f"{it}, at {window[0]} × {window[1]}, {size}" for it in found)
    live_settings.current = settings
    app.window.picture()
    screen.refresh()
