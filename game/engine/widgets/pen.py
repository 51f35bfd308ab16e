"""Drawing in page units, sharp at any scale."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, Protocol

import pygame

from game.engine.scaling import rescale
from game.engine.theme import BODY, BRASS, GOLD, INK, PANEL, TEXT, Box, Colour, Point, font, mix
from game.engine.widgets.text import Runs, leading, wrap

Align = Literal["left", "centre", "right"]
_ALONG = {"left": 0.0, "centre": 0.5, "right": 1.0}


@lru_cache(maxsize=160)
def lettering(
    text: str, pixels: int, colour: Colour, title: bool = False, outline: int = 0
) -> pygame.Surface:
    letters = font(pixels, title).render(text, True, colour)
    if not outline:
        return letters
    shadow = font(pixels, title).render(text, True, INK)
    edged = pygame.Surface((letters.width + 2 * outline, letters.height + 2 * outline), pygame.SRCALPHA)
    edged.fblits([(shadow, (x * outline, y * outline)) for x in range(3) for y in range(3)])
    edged.blit(letters, (outline, outline))
    return edged


class Sprite(Protocol):
    """A picture as plain bytes."""

    @property
    def rgba(self) -> bytes: ...

    @property
    def size(self) -> tuple[int, int]: ...

    @property
    def offset(self) -> tuple[int, int]: ...


def surface_of(sprite: Sprite) -> pygame.Surface:
    return pygame.image.frombytes(sprite.rgba, sprite.size, "RGBA").convert_alpha()


class Pen:
    def __init__(self, surface: pygame.Surface, scale: float, lit: bool = False) -> None:
        self.surface = surface
        self.scale = scale
        self.lit = lit
        """The pointer or the focus is on what it is painting."""
        self.box = Box(0, 0, surface.width / scale, surface.height / scale)

    def pixels(self, box: Box) -> pygame.Rect:
        left, top = round(box.x * self.scale), round(box.y * self.scale)
        return pygame.Rect(
            left, top, round(box.right * self.scale) - left, round(box.bottom * self.scale) - top
        )

    def _thickness(self, width: float) -> int:
        return max(1, round(width * self.scale))

    def fill(self, box: Box, colour: Colour) -> None:
        self.surface.fill(colour, self.pixels(box))

    def gradient(self, box: Box, top: Colour, bottom: Colour) -> None:
        area = self.pixels(box)
        ends = pygame.image.frombytes(bytes((*top, 255, *bottom, 255)), (1, 2), "RGBA").convert(self.surface)
        shades = pygame.transform.smoothscale(ends, (1, max(2, area.height)))
        self.surface.blit(pygame.transform.scale(shades, (max(0, area.width), max(0, area.height))), area)

    def shade(self, top: int, bottom: int) -> None:
        """Ink over all that is drawn so far, from one alpha to another."""
        ends = pygame.Surface((1, 2), pygame.SRCALPHA)
        for row, alpha in enumerate((top, bottom)):
            ends.set_at((0, row), (*INK, alpha))
        self.surface.blit(pygame.transform.smoothscale(ends, self.surface.size))

    def frame(self, box: Box, colour: Colour, width: float = 1) -> None:
        pygame.draw.rect(self.surface, colour, self.pixels(box), self._thickness(width))

    def line(self, start: Point, end: Point, colour: Colour, width: float = 1) -> None:
        ends = [pygame.Vector2(point) * self.scale for point in (start, end)]
        pygame.draw.line(self.surface, colour, ends[0], ends[1], self._thickness(width))

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        corners = [pygame.Vector2(point) * self.scale for point in points]
        pygame.draw.polygon(self.surface, colour, corners)
        pygame.draw.aalines(self.surface, colour, True, corners)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        pygame.draw.aacircle(self.surface, colour, pygame.Vector2(centre) * self.scale, radius * self.scale)

    def diamond(self, centre: Point, radius: float, colour: Colour) -> None:
        """An action point."""
        x, y = centre
        self.polygon(
            [(x - radius, y), (x, y + radius), (x + radius, y), (x, y - radius)], mix(colour, INK, 0.3)
        )
        self.polygon([(x - radius, y), (x + radius, y), (x, y - radius)], colour)

    def panel(self, box: Box | None = None, ground: Colour = PANEL, edge: Colour = BRASS) -> None:
        box = box or self.box
        self.gradient(box, mix(ground, TEXT, 0.05), mix(ground, INK, 0.45))
        self.frame(box, INK)
        self.frame(box.inset(1), edge)
        inner = box.inset(4)
        for x, across in (inner.x, 7), (inner.right - 1, -7):
            for y, down in (inner.y, 7), (inner.bottom - 1, -7):
                self.line((x, y), (x + across, y), mix(edge, GOLD, 0.5))
                self.line((x, y), (x, y + down), mix(edge, GOLD, 0.5))

    def meter(self, box: Box, *spans: tuple[float, Colour]) -> None:
        """Each span fills from the left up to its share, over those before it."""
        self.fill(box, INK)
        inner = box.inset(1)
        for share, colour in spans:
            filled = inner._replace(width=inner.width * min(1, max(0, share)))
            self.gradient(filled, mix(colour, TEXT, 0.18), mix(colour, INK, 0.15))
        self.frame(box, mix(PANEL, BRASS, 0.5))

    def text(
        self,
        text: str,
        at: Point,
        size: float = BODY,
        colour: Colour = TEXT,
        align: Align = "left",
        *,
        title: bool = False,
        outline: bool = False,
        fit: float | None = None,
    ) -> float:
        """One line, centred on `at` from top to bottom, and shrunk if wider than `fit`. Returns its width."""
        pixels = round(size * self.scale)
        while fit and pixels > 6 and font(pixels, title).size(text)[0] > fit * self.scale:
            pixels -= 1
        return self._write(text, at, pixels, colour, _ALONG[align], title, outline)

    def _write(
        self, text: str, at: Point, pixels: int, colour: Colour, along: float, title: bool, outline: bool
    ) -> float:
        """`tools/tour/boxes.py` overrides this to find where every text falls."""
        letters = lettering(text, pixels, colour, title, self._thickness(1) * outline)
        left = at[0] * self.scale - letters.width * along
        self.surface.blit(letters, (round(left), round(at[1] * self.scale - letters.height / 2)))
        return letters.width / self.scale

    def _width(self, runs: Runs, size: float) -> float:
        return font(round(size * self.scale)).size("".join(text for text, _ in runs).rstrip())[0] / self.scale

    def prose(
        self, text: str | Runs, box: Box, size: float = BODY, colour: Colour = TEXT, align: Align = "left"
    ) -> None:
        """Wrapped to the box's width."""
        self.lines(wrap(text, box.width, size, colour), box, size, align)

    def lines(self, lines: Sequence[Runs], box: Box, size: float = BODY, align: Align = "left") -> None:
        # Letters round up at some scales, and the lines were measured at none.
        drawn = size
        while drawn > 0.8 * size and any(self._width(line, drawn) > box.width for line in lines):
            drawn -= 1 / self.scale
        for row, line in enumerate(lines):
            x = box.x + (box.width - self._width(line, drawn)) * _ALONG[align]
            for text, colour in line:
                x += self.text(text, (x, box.y + (row + 0.5) * leading(size)), drawn, colour)

    def image(self, art: pygame.Surface, box: Box, alpha: int = 255) -> None:
        area = self.pixels(box)
        scaled = rescale(art, area.size).copy()
        scaled.set_alpha(alpha)
        self.surface.blit(scaled, area)

    def sprite(self, sprite: Sprite | None, centre: Point, zoom: float = 1, alpha: int = 255) -> None:
        """Nothing is drawn for one that is still being made."""
        if sprite:
            art = surface_of(sprite)
            self.image(art, Box.around(centre, art.width * zoom, art.height * zoom), alpha)

    def standing(self, sprite: Sprite | None, feet: Point, zoom: float = 1) -> None:
        if sprite:
            (width, height), (left, top) = sprite.size, sprite.offset
            self.sprite(
                sprite, (feet[0] + (left + width / 2) * zoom, feet[1] + (top + height / 2) * zoom), zoom
            )
