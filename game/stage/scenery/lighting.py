"""The light over a map: violet towards the corners, and by night blue, with a warm pool round each flame."""

import math
from collections.abc import Iterable

import numpy as np
import pygame

from game.grid.terrain import Tile
from game.storage.tiled.scenery import Scenery

_DUSK = np.array((0.62, 0.70, 0.52))
"""The share of red, green and blue that is lost where the vignette is deepest."""
_NIGHT = np.array((0.77, 0.73, 0.52))
"""The same, in full darkness."""
_FIRELIGHT = np.array((1.0, 0.85, 0.66))
FIRE_REACH = 3
"""The metres that a burning tile lights."""
_STEP = 12
"""Sprites are tinted in steps of this many levels of 255, so that neighbours share one."""


class Light:
    def __init__(self, scenery: Scenery, fires: Iterable[Tile] = ()) -> None:
        """`fires` are counted from the map's top left corner."""
        self._even = not (scenery.vignette or scenery.darkness)
        self._fine = 3 if scenery.darkness else 1
        """Samples to a metre."""
        across, down = (np.linspace(-1, 1, length * self._fine + 1) for length in scenery.size)
        depth = np.clip(np.hypot(across[:, None] / 0.98, down / 1.08) - 0.42, 0, 0.85) ** 1.3
        light = 1 - depth[..., None] * scenery.vignette * _DUSK
        if scenery.darkness:
            moon = 1 - scenery.darkness * _NIGHT
            glow = self._glow(scenery, fires, depth.shape)
            light *= moon + np.maximum(_FIRELIGHT - moon, 0) * glow[..., None]
        self._tints = (255 - np.round((1 - light) * 255 / _STEP) * _STEP).astype(np.uint8)
        self._samples = pygame.Surface(depth.shape, depth=32)
        pygame.surfarray.blit_array(self._samples, (255 * light).astype(np.uint8))

    def _glow(
        self, scenery: Scenery, fires: Iterable[Tile], shape: tuple[int, ...]
    ) -> np.typing.NDArray[np.float64]:
        """From 0 in the dark to 1 beside a flame."""
        glow = np.zeros(shape)
        across, down = (np.arange(length) / self._fine for length in shape)
        width = scenery.tile_size[0]
        flames = [(area.centerx / width, foot, art.light) for art, area, foot in scenery.pieces if art.light]
        for x, y, reach in flames + [(x + 0.5, y + 0.5, FIRE_REACH) for x, y in fires]:
            columns, rows = self._within(x, reach), self._within(y, reach)
            away = np.hypot(across[columns, None] - x, down[rows] - y)
            glow[columns, rows] += 1.35 * np.maximum(1 - away / reach, 0) ** 1.7
        return np.minimum(glow, 1)

    def _within(self, middle: float, reach: float) -> slice:
        return slice(*(max(math.ceil(end * self._fine), 0) for end in (middle - reach, middle + reach)))

    def fall_on(self, ground: pygame.Surface, tiles: pygame.Rect) -> None:
        """Shade a picture of these tiles."""
        if not self._even:
            x, y, width, height = (length * self._fine for length in tiles)
            samples = self._samples.subsurface(x, y, width + 1, height + 1)
            ground.blit(
                pygame.transform.smoothscale(samples, ground.size), special_flags=pygame.BLEND_RGB_MULT
            )

    def at(self, x: float, y: float) -> tuple[int, ...]:
        """The tint for a sprite at a place in metres from the map's top left corner."""
        column = self._tints[min(max(round(x * self._fine), 0), len(self._tints) - 1)]
        return tuple(column[min(max(round(y * self._fine), 0), len(column) - 1)].tolist())
