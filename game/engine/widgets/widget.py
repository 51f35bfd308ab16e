"""A widget is a place, a face and what it does. Screens describe theirs afresh after every change."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import wraps
from typing import Concatenate, NamedTuple, ParamSpec

import pygame

from game.engine.cache import Cache
from game.engine.theme import Box, Point
from game.engine.widgets.pen import Pen
from game.input_map import Cmd

P = ParamSpec("P")

_painted: Cache[Hashable, pygame.Surface] = Cache(12_000_000, most=80_000_000)
"""Three screenfuls at 720p, and more as the picture grows."""


class Face(NamedTuple):
    """A painter and its arguments. Equal faces look alike, so each is painted only once."""

    paint: Callable[..., None]
    args: tuple[object, ...]
    options: tuple[tuple[str, object], ...]

    def picture(self, size: tuple[int, int], scale: float, lit: bool = False) -> pygame.Surface:
        key = self, size, scale, lit
        if (surface := _painted.get(key)) is None:
            surface = pygame.Surface(size, pygame.SRCALPHA)
            self.paint(Pen(surface, scale, lit), *self.args, **dict(self.options))
            if surface.get_at((0, 0)).a == surface.get_at((size[0] - 1, size[1] - 1)).a == 255:
                # A panel fills its box, and blits faster without alpha.
                surface = surface.convert()
            _painted.fit(scale)
            _painted.put(key, surface, 4 * size[0] * size[1])
        return surface


def face(paint: Callable[Concatenate[Pen, P], None]) -> Callable[P, Face]:
    """Turn a painter into a maker of faces. Its arguments must be hashable."""

    @wraps(paint)
    def made(*args: P.args, **options: P.kwargs) -> Face:
        return Face(paint, args, tuple(options.items()))

    return made


class Tip(NamedTuple):
    title: str
    text: str


class Entry(NamedTuple):
    """Text that can be typed into."""

    text: str
    change: Callable[[str], None]
    limit: int
    done: Callable[[], object] | None = None
    """What Enter does, if not to move the focus on."""


@dataclass(slots=True)
class Widget:
    box: Box
    face: Face | None = None
    name: str = ""
    """Its id, which is never shown. Only a named widget takes the focus, which follows the name."""
    press: Callable[[], object] | None = None
    command: Cmd | None = None
    """What presses it from a key or a gamepad's button."""
    hotkey: Callable[[], object] | None = None
    """What the command does, if that is not `press`."""
    adjust: Callable[[int], object] | None = None
    """Takes −1 or 1 from Left, Right and the wheel."""
    drag: Callable[[Point], object] | None = None
    entry: Entry | None = None
    tip: Tip | None = None
    refusal: str = ""
    """Why it does nothing now."""
    solid: bool = True
    """It hides what is behind it from the pointer."""
    caption: str = ""
    """What the player knows it by."""
    zoom: float = 1
    shift: Point = (0, 0)
    """How the interface size has moved it from where its screen laid it out."""

    def as_laid_out(self, point: Point) -> Point:
        return (point[0] - self.shift[0]) / self.zoom, (point[1] - self.shift[1]) / self.zoom

    def draw(self, pen: Pen) -> None:
        """On its own, for one that is no part of a screen's layout."""
        if self.face:
            area = pen.pixels(self.box)
            pen.surface.blit(self.face.picture(area.size, pen.scale * self.zoom), area)

    @property
    def live(self) -> bool:
        return bool(self.press or self.adjust or self.drag or self.entry)
