"""The map's ground: paper, hills with their contours, streams, rough ground and walls."""

import math

import numpy as np
import pygame
from numpy.typing import NDArray

from game.engine.theme import Colour, mix
from game.rules.phalanx.terrain import ROUGH, STREAM, WALL, Terrain
from game.stage.phalanx.map.projection import Projection

PAPER = 240, 230, 202
SEPIA = 92, 68, 48
_HILL, _WATER, _SCRUB, _STONE = (196, 160, 104), (150, 204, 200), (206, 208, 156), (128, 116, 104)
_WIDEST = 1920
"""Pixels. A larger picture is stretched from this."""

_Pixels = NDArray[np.uint8]


def square(projection: Projection) -> int:
    """Metres between the lines of the grid."""
    return 10 if projection.per_column >= 4 else 50


def ground(terrain: Terrain, projection: Projection, size: tuple[int, int], scale: float) -> pygame.Surface:
    shrunk = min(1, _WIDEST / size[0])
    drawn, scale = (round(size[0] * shrunk), round(size[1] * shrunk)), scale * shrunk
    picture = pygame.Surface(drawn, depth=32)
    picture.fill(PAPER)

    def smooth(metres: NDArray[np.integer] | NDArray[np.bool_], most: int = 1) -> _Pixels:
        return _spread((metres * 255.0 / most).astype(np.uint8), terrain, projection, drawn, scale)

    pixels = pygame.surfarray.pixels3d(picture)
    if terrain.heights and (top := int((heights := _grid(terrain.heights, "0") - ord("0")).max())):
        levels = ((smooth(heights, top).astype(np.uint16) * top + 127) // 255).astype(np.uint8)
        tints = [mix(PAPER, _HILL, 0.8 * level / max(top, 4)) for level in range(top + 1)]
        pixels[:] = np.array(tints, np.uint8)[levels]
        pixels[_edges(levels)] = mix(_HILL, SEPIA, 0.15)
    cells = _grid(terrain.cells, ".")
    for kind, colour in (ROUGH, _SCRUB), (STREAM, _WATER), (WALL, _STONE):
        if (cells == ord(kind)).any():
            inside = smooth(cells == ord(kind)) > 100
            pixels[inside] = colour
            pixels[_stipple(drawn, scale) & inside if kind == ROUGH else _edges(inside)] = _darker(colour)
    x, y, per_row, per_column = (it * scale for it in projection)
    for origin, metre, lines in (x, per_row, pixels), (y, per_column, pixels.swapaxes(0, 1)):
        apart = metre * square(projection)
        at = np.arange(origin % apart, len(lines) - 1, apart).astype(np.intp)
        lines[at] = (lines[at] * 0.94).astype(np.uint8)
    del pixels, lines
    return picture if shrunk == 1 else pygame.transform.smoothscale(picture, size)


def _darker(colour: Colour) -> Colour:
    return mix(colour, (40, 56, 48), 0.4)


def _grid(rows: tuple[str, ...], blank: str) -> NDArray[np.int32]:
    width = max(map(len, rows), default=0)
    return np.array([[ord(cell) for cell in row.ljust(width, blank)] for row in rows], np.int32)


def _spread(
    metres: _Pixels, terrain: Terrain, projection: Projection, size: tuple[int, int], scale: float
) -> _Pixels:
    """A value for each row and column, blended over the pixels. Beyond the terrain it is 0."""
    x, y, per_row, per_column = (it * scale for it in projection)
    rows = np.arange(math.ceil(x / per_row) + 1, math.floor((x - size[0]) / per_row) - 2, -1)
    columns = np.arange(math.floor(-y / per_column) - 2, math.ceil((size[1] - y) / per_column) + 2)
    seen = np.pad(metres, 1).take(rows - terrain.top + 1, 0, mode="clip")
    seen = seen.take(columns - terrain.left + 1, 1, mode="clip")
    small = pygame.surfarray.make_surface(np.dstack([seen.repeat(3, 0).repeat(3, 1)] * 3))
    whole = round(len(rows) * per_row), round(len(columns) * per_column)
    large = pygame.Surface(size, depth=32)
    corner = x - (rows[0] + 1) * per_row, y + columns[0] * per_column
    large.blit(pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 3), whole), corner)
    return pygame.surfarray.array_red(large)


def _edges(values: NDArray[np.generic]) -> NDArray[np.bool_]:
    edges = np.zeros(values.shape, bool)
    edges[1:] = values[1:] != values[:-1]
    edges[:, 1:] |= values[:, 1:] != values[:, :-1]
    return edges


def _stipple(size: tuple[int, int], scale: float) -> NDArray[np.bool_]:
    dot = max(1, round(2 * scale))
    x, y = np.ogrid[: size[0], : size[1]]
    across, down = x // dot % 8, y // dot % 8
    dots: NDArray[np.bool_] = ((across < 2) & (down == 0)) | ((across // 2 == 2) & (down == 4))
    return dots
