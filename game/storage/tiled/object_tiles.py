"""Which tiles an object stands on or covers."""

import math
from collections.abc import Iterator
from itertools import pairwise

from game.grid.terrain import Tile
from game.storage.tiled.document import Document, Layer, Thing, pixels

Point = tuple[float, float]
Run = tuple[int, int, int]
"""A row, its first column, and the column after its last."""
_ROUND = [(math.cos(step * math.tau / 48), math.sin(step * math.tau / 48)) for step in range(48)]


def tile_of(thing: Thing, layer: Layer, document: Document) -> Tile:
    """The tile at a shape's centre, or at the foot of a tile object."""
    x, y = thing.width / 2, thing.height / 2
    if thing.stamp:
        # Old versions leave out a tile object's size.
        width, height = thing.width or document.tile_size[0], thing.height or document.tile_size[1]
        left, top = thing.corner(width, height)
        x = left + width / 2 + thing.stamp.offset[0]
        y = top + max(height / 2, height - document.tile_size[1] / 2)
    x, y = _in_metres((x, y), thing, layer, document)
    return math.floor(x), math.floor(y)


def runs_under(thing: Thing, layer: Layer, document: Document) -> list[Run]:
    """A shape covers the tiles whose centres lie in it, a line those it crosses, and all else one tile."""
    outline = outline_of(thing, layer, document)
    runs = list((_crossed if thing.shape == "polyline" else _enclosed)(outline, document.size[1]))
    if not runs:
        column, row = tile_of(thing, layer, document)
        runs = [(row, column, column + 1)]
    return runs


def outline_of(thing: Thing, layer: Layer, document: Document) -> list[Point]:
    """In metres. A tile object has none."""
    return [] if thing.stamp else [_in_metres(it, thing, layer, document) for it in _outline(thing)]


def _in_metres(point: Point, thing: Thing, layer: Layer, document: Document) -> Point:
    x, y = thing.on_layer(*point)
    return (x + layer.shift[0]) / document.tile_size[0], (y + layer.shift[1]) / document.tile_size[1]


def _outline(thing: Thing) -> list[Point]:
    width, height = thing.width, thing.height
    if thing.corners:
        return [(pixels(x), pixels(y)) for x, y in (pair.split(",") for pair in thing.corners.split())]
    if thing.shape in ("ellipse", "capsule"):
        across, down = (width / 2, height / 2) if thing.shape == "ellipse" else [min(width, height) / 2] * 2
        return [
            (
                across * x + (width - across if x > 0 else across),
                down * y + (height - down if y > 0 else down),
            )
            for x, y in _ROUND
        ]
    return [(0, 0), (width, 0), (width, height), (0, height)]


def _enclosed(outline: list[Point], rows: int) -> Iterator[Run]:
    crossings: dict[int, list[int]] = {}
    for (x, y), (to_x, to_y) in pairwise(outline + outline[:1]):
        for row in range(max(0, math.ceil(min(y, to_y) - 0.5)), min(rows, math.ceil(max(y, to_y) - 0.5))):
            crossings.setdefault(row, []).append(
                math.ceil(x + (row + 0.5 - y) * (to_x - x) / (to_y - y) - 0.5)
            )
    for row, columns in crossings.items():
        columns.sort()
        yield from ((row, a, b) for a, b in zip(columns[::2], columns[1::2], strict=True) if a < b)


def _crossed(line: list[Point], rows: int) -> Iterator[Run]:
    for (x, y), (to_x, to_y) in pairwise(line):
        top, bottom = sorted((y, to_y))
        for row in range(max(0, math.floor(top)), min(rows, math.floor(bottom) + 1)):
            levels = max(top, row), min(bottom, row + 1)
            ends = [x + (it - y) * (to_x - x) / (to_y - y) for it in levels] if top < bottom else [x, to_x]
            yield row, math.floor(min(ends)), math.floor(max(ends)) + 1
