"""A widget is a face and what it does. Screens describe theirs afresh after every change."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from functools import wraps
from typing import Concatenate, NamedTuple, ParamSpec

import pygame

from game.engine import live_settings
from game.engine.cache import Cache
from game.engine.canvas import Blit
from game.engine.page import page
from game.engine.theme import Box, Point
from game.engine.widgets.layout import NOWHERE, Items, Node, column, fitted, stack
from game.engine.widgets.pen import Pen
from game.input_map import Cmd
from game.tip import Tip

P = ParamSpec("P")

_painted: Cache[Hashable, pygame.Surface] = Cache(7_000_000, most=60_000_000)
"""About two screenfuls at 720p, and more as the picture grows."""


@dataclass(frozen=True)
class Face(Node):
    """A painter and its arguments. Equal faces look alike, so each is painted only once.

    Laid out on its own, it is only seen: the pointer goes through it.
    """

    paint: Callable[..., None]
    args: tuple[object, ...]
    options: tuple[tuple[str, object], ...]
    size: tuple[float, float] = field(default=(0, 0), compare=False, repr=False)
    """The least in which it can be painted."""

    @property
    def least_width(self) -> float:
        return self.size[0]

    def least_height(self, width: float) -> float:
        return self.size[1]

    def place(self, box: Box, zoom: float) -> Iterator[Node]:
        yield Widget(self, solid=False, box=box, zoom=zoom)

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


class Entry(NamedTuple):
    """Text that can be typed into."""

    text: str
    change: Callable[[str], None]
    limit: int
    done: Callable[[], object] | None = None
    """What Enter does, if not to move the focus on."""
    wrapped: bool = False
    """It is a paragraph, and takes as many lines as it needs."""


@dataclass
class Widget(Node):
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
    box: Box = NOWHERE
    zoom: float = 1
    """Both are set as it is laid out."""

    @property
    def least_width(self) -> float:
        return self.face.least_width if self.face else 0

    def least_height(self, width: float) -> float:
        return self.face.least_height(width) if self.face else 0

    def place(self, box: Box, zoom: float) -> Iterator[Node]:
        self.box, self.zoom = box, zoom
        yield self

    def holding(self, *content: Items, pad: tuple[float, ...] = (8,), gap: float = 0) -> Node:
        """With a column of things on it."""
        return stack(self, column(*content, gap=gap).padded(*pad))

    def draw(self, pen: Pen) -> None:
        """On its own, for one that is no part of a screen's layout."""
        pen.surface.fblits(self.blits(pen))

    def blits(self, pen: Pen) -> list[Blit]:
        area = pen.pixels(self.box)
        return [(self.face.picture(area.size, pen.scale * self.zoom), area.topleft)] if self.face else []

    @property
    def live(self) -> bool:
        return bool(self.press or self.adjust or self.drag or self.entry)


def arrange(layer: Node) -> list[Widget]:
    """Over the whole page, at the player's interface size or as near to it as there is room for."""
    return [it for it in fitted(layer, page(), live_settings.interface_zoom()) if isinstance(it, Widget)]
