"""The parts of a map that never move, drawn once in chunks at the scale of the view."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame

from game.engine.cache import Pictures
from game.engine.scaling import rescale
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH, View
from game.stage.scenery.lighting import Light
from game.storage.tiled.scenery import Scenery

VOID = (20, 13, 22)
"""What shows where nothing is painted."""
_BAKED_AHEAD = 4
"""Chunks a frame."""


class _Chunk(NamedTuple):
    scale: float
    column: int
    row: int
    width: int
    height: int
    """In the map's own tiles."""


class Ground:
    def __init__(
        self, scenery: Scenery, light: Light, flats: list[tuple[pygame.Surface, pygame.Rect]]
    ) -> None:
        self._scenery = scenery
        self._light = light
        self._images = [image for image, _ in flats]
        self._areas = [area for _, area in flats]
        self._stains: dict[tuple[int, int], pygame.Surface] = {}
        """An overlay for each stained tile, so that any number of stains takes bounded room."""
        self._chunks = Pictures(self._bake)
        self._prepared: tuple[View, pygame.Rect] | None = None

    def draw(self, target: pygame.Surface, view: View) -> None:
        """Within the target's clip."""
        area = target.get_clip()
        if not self._pixels(view, 0, 0, *self._scenery.size).contains(area):
            target.fill(VOID)
        for chunk in self._covering(view, area, 0):
            image, place = self._chunks[chunk], self._pixels(view, *chunk[1:])
            if (times := round(view.scale / chunk.scale)) == 1:
                target.blit(image, place)
            elif part := area.clip(place).move(-place.x, -place.y):
                x, y = part.x // times, part.y // times
                art = image.subsurface(
                    pygame.Rect(x, y, part.w // times + 2, part.h // times + 2).clip(image.get_rect())
                )
                target.blit(pygame.transform.scale_by(art, times), place.move(x * times, y * times))

    def prepare(self, view: View, window: pygame.Rect) -> bool:
        """Bake a little of what lies in the window, then just beyond it. True once the window's is done."""
        if self._prepared == (view, window):
            return True
        if view.scale != 1 and (self._prepared is None or self._prepared[0].scale != view.scale):
            self._chunks.forget(lambda chunk: chunk.scale not in (1, view.scale))
        scale = _baked_scale(view)
        # Much enlarged, a chunk is quick to bake, and a ring of them would take much room.
        wanted = list(self._covering(view, window, int(scale <= 2)))
        # A zoom needs them at the art's own scale as well.
        tile_bytes = 4 * ((TILE_WIDTH * scale + 1) * (TILE_HEIGHT * scale + 1) + TILE_WIDTH * TILE_HEIGHT)
        self._chunks.fit_window(window.size, int(tile_bytes * sum(it.width * it.height for it in wanted)))
        if not all(chunk in self._chunks for chunk in self._covering(view, window, 0)):
            self._chunks.make_some(self._covering(view, window, 0), _BAKED_AHEAD)
            return False
        if self._chunks.make_some(wanted, 1):
            self._prepared = view, window
        return True

    def stain(self, art: pygame.Surface, x: float, y: float) -> None:
        """Centred on a place in metres from the map's top left corner."""
        area = art.get_rect(center=(round(x * TILE_WIDTH), round(y * TILE_HEIGHT)))
        left, top = area.left // TILE_WIDTH, area.top // TILE_HEIGHT
        right, bottom = -(-area.right // TILE_WIDTH), -(-area.bottom // TILE_HEIGHT)
        tiles = pygame.Rect(left, top, right - left, bottom - top).clip((0, 0), self._scenery.size)
        for column, row in _each(tiles):
            overlay = self._stains.setdefault(
                (column, row), pygame.Surface((TILE_WIDTH, TILE_HEIGHT), pygame.SRCALPHA)
            )
            overlay.blit(art, area.move(-column * TILE_WIDTH, -row * TILE_HEIGHT))
        self._chunks.forget(lambda chunk: tiles.colliderect(chunk[1:]))

    def relight(self, light: Light, tiles: pygame.Rect) -> None:
        """Only on these tiles does the new light differ."""
        self._light = light
        self._chunks.forget(lambda chunk: tiles.colliderect(chunk[1:]))

    def wipe(self) -> None:
        stained = [pygame.Rect(tile, (1, 1)) for tile in self._stains]
        self._chunks.forget(lambda chunk: pygame.Rect(chunk[1:]).collidelist(stained) >= 0)
        self._stains.clear()

    def _pixels(self, view: View, column: int, row: int, width: int, height: int) -> pygame.Rect:
        return view.area(column + self._scenery.origin[0], row + self._scenery.origin[1], width, height)

    def _covering(self, view: View, window: pygame.Rect, more: int) -> Iterator[_Chunk]:
        """The chunks under the window, and `more` on every side."""
        # About 280 pixels wide at any scale: quick to bake, and few to blit.
        scale = _baked_scale(view)
        span = min(max(round(5 / scale), 1), 8)
        (width, height), (x, y) = self._scenery.size, self._scenery.origin
        (left, top), (right, bottom) = view.metres(window.topleft), view.metres(window.bottomright)

        def starts(low: float, high: float, length: int) -> range:
            return range(
                max(int(low // span) - more, 0) * span,
                min((int(high // span) + more + 1) * span, length),
                span,
            )

        for row in starts(top - y, bottom - y, height):
            for column in starts(left - x, right - x, width):
                yield _Chunk(scale, column, row, min(span, width - column), min(span, height - row))

    def _bake(self, chunk: _Chunk) -> pygame.Surface:
        tiles = pygame.Rect(chunk[1:])
        tile_width, tile_height = self._scenery.tile_size
        area = pygame.Rect(
            tiles.x * tile_width, tiles.y * tile_height, tiles.width * tile_width, tiles.height * tile_height
        )
        ground = pygame.Surface(area.size, depth=32)
        *background, opacity = self._scenery.background
        ground.fill(pygame.Color(VOID).lerp(background, opacity / 255))
        for number in area.collidelistall(self._areas):
            ground.blit(self._images[number], self._areas[number].move(-area.x, -area.y))
        ground = rescale(ground, (tiles.width * TILE_WIDTH, tiles.height * TILE_HEIGHT))
        for column, row in _each(tiles):
            if overlay := self._stains.get((column, row)):
                ground.blit(overlay, ((column - tiles.x) * TILE_WIDTH, (row - tiles.y) * TILE_HEIGHT))
        self._light.fall_on(ground, tiles)
        return rescale(ground, self._pixels(View(chunk.scale, 0, 0), *tiles).size)


def _baked_scale(view: View) -> float:
    """At a whole multiple of the art's scale, its pixels are only repeated, which is done as it is drawn."""
    return view.scale if view.scale % 1 else 1


def _each(tiles: pygame.Rect) -> Iterator[tuple[int, int]]:
    return ((x, y) for y in range(tiles.top, tiles.bottom) for x in range(tiles.left, tiles.right))
