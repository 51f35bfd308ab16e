"""A field's own tiles. A map with marks is drawn once, where its ground is; any other is repeated."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

import numpy as np
import pygame

from game.engine.scaling import rescale
from game.engine.theme import Box
from game.stage.phalanx.country.props import Prop, Sprite
from game.stage.phalanx.country.square import SIDE, Square, in_metres
from game.stage.phalanx.positions import in_world, on_field
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH
from game.storage.tiled.field import Fit
from game.storage.tiled.limits import MAX_SIDE
from game.storage.tiled.scenery import Scenery

_HALVINGS = 3
"""Past this a repeated tree would be a speck."""


@lru_cache(maxsize=2)
def _flats(scenery: Scenery) -> list[pygame.Surface]:
    """All that lies flat: at full size if memory allows, then at half of that, and so on."""
    (columns, rows), (width, height) = scenery.size, scenery.tile_size
    if all(piece.art.upright for piece in scenery.pieces):
        return []
    shrunk = 2 ** max(0, math.ceil(math.log(columns * rows / MAX_SIDE**2, 4)))
    wide, deep = TILE_WIDTH // shrunk, TILE_HEIGHT // shrunk
    across, down = wide / width, deep / height
    flats, sized = [pygame.Surface((columns * wide, rows * deep), pygame.SRCALPHA)], lru_cache(256)(rescale)
    for art, area, _ in scenery.pieces:
        if not art.upright:
            size = math.ceil(area.width * across), math.ceil(area.height * down)
            flats[0].blit(sized(art.frames[0].image, size), (area.x * across, area.y * down))
    for _ in range(_HALVINGS):
        flats.append(pygame.transform.smoothscale(flats[-1], [max(1, it // 2) for it in flats[-1].size]))
    return flats


class MapArt:
    def __init__(self, scenery: Scenery, fit: Fit | None, trodden: Box) -> None:
        """With no `fit` it is repeated, and nothing of it stands in `trodden`."""
        self._size, self._fit, self._trodden = scenery.size, fit, trodden
        self.flats = _flats(scenery)
        self._props = list(self._standing(scenery))
        self._areas = [it.area for it in self._props]

    def _standing(self, scenery: Scenery) -> Iterator[Prop]:
        wide, deep = scenery.tile_size
        for art, area, foot in (piece for piece in scenery.pieces if piece.art.upright):
            size = area.width * TILE_WIDTH / wide, area.height * TILE_HEIGHT / deep
            sprite = Sprite(art.frames[0].image, -size[0] / 2, (area.y / deep - foot) * TILE_HEIGHT, size)
            x, y = area.centerx / wide, foot
            if fit := self._fit:
                x, y = in_world(x - fit.middle, float(np.interp(y, fit.ys, fit.columns)) - 0.5)
            yield Prop(y * TILE_HEIGHT, x * TILE_WIDTH, sprite)

    def lay(self, picture: pygame.Surface, square: Square) -> None:
        if not self.flats:
            return
        columns, rows = self._size
        fine_enough = (it for it in self.flats[::-1] if it.width << square.halvings >= columns * TILE_WIDTH)
        flat = next(fine_enough, self.flats[0])
        xs, ys = (it[:-1] + 0.001 for it in square.lattice(1))
        x, y = xs[None], ys[:, None]
        if fit := self._fit:
            along, across = in_metres(x, y)
            x, y = along + fit.middle, np.interp(across + 0.5, fit.columns, fit.ys)
        column = np.floor(x * (flat.width / columns)).astype(int) % flat.width
        row = np.floor(y * (flat.height / rows)).astype(int) % flat.height
        pixels = pygame.surfarray.pixels2d(flat).T.take(row * flat.width + column)
        if fit:
            pixels *= (x >= 0) & (x < columns) & (y >= 0) & (y < rows)
        picture.blit(pygame.image.frombuffer(pixels.data, (SIDE, SIDE), "BGRA"))

    def props(self, square: Square) -> Iterator[Prop]:
        area = square.area
        if self._fit:
            yield from map(self._props.__getitem__, pygame.FRect(area).collidelistall(self._areas))
        elif square.halvings <= _HALVINGS:
            wide, deep = self._size[0] * TILE_WIDTH, self._size[1] * TILE_HEIGHT
            lefts = range(area.left - area.left % wide, area.right, wide)
            for left, top in product(lefts, range(area.top - area.top % deep, area.bottom, deep)):
                for number in pygame.FRect(area.move(-left, -top)).collidelistall(self._areas):
                    y, x, sprite = self._props[number]
                    if not self._trodden.holds(on_field(((x + left) / TILE_WIDTH, (y + top) / TILE_HEIGHT))):
                        yield Prop(y + top, x + left, sprite)
