"""Where each tile of a layer is drawn, and how large, by Tiled's own arithmetic."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import pygame

from game.storage.errors import FileError
from game.storage.tiled.document import Document, Layer, Thing, turned_by
from game.storage.tiled.image_files import Sheets
from game.storage.tiled.limits import MAX_IMAGE_SIDE, MAX_REPEATS
from game.storage.tiled.tile_pictures import Use
from game.storage.tiled.tilesets import Stamp

Point = tuple[float, float]


class Placed(NamedTuple):
    use: Use
    area: pygame.Rect
    foot: float


class Placer:
    def __init__(self, document: Document, layer: Layer, sheets: Sheets) -> None:
        self._document = document
        self._layer = layer
        self._sheets = sheets
        self._own_size = cache(self._measure)

    def cells(self) -> Iterator[Placed]:
        (tile_width, tile_height), layer = self._document.tile_size, self._layer
        at_origin: dict[Stamp, tuple[Use, pygame.Rect]] = {}
        for column, row, stamp in layer.cells:
            if stamp not in at_origin:
                own = self._known_size(stamp, f"column {column}, row {row}")
                box = self._document.tile_size if stamp.fills_cell else own
                # A tile larger than its cell grows up and to the right.
                (x, y), size = _in_box(stamp, own, box, (0, tile_height - box[1]))
                at_origin[stamp] = self._drawn(stamp, (x + layer.shift[0], y + layer.shift[1]), size, 0, 1)
            use, area = at_origin[stamp]
            foot = row + 0.5 + layer.shift[1] / tile_height
            yield Placed(use, area.move(column * tile_width, row * tile_height), foot)

    def objects(self, things: list[Thing]) -> Iterator[Placed]:
        layer = self._layer
        for thing in sorted(things, key=lambda thing: thing.y) if layer.top_down else things:
            if thing.stamp is None or not thing.opacity:
                continue
            place = f"x {thing.x:g}, y {thing.y:g}"
            own = self._known_size(thing.stamp, place)
            box = thing.width or own[0], thing.height or own[1]
            if not 0 < min(box) <= max(box) <= MAX_IMAGE_SIDE:
                problem = f"Layer {layer.name} has a tile too large, or inside out, at {place}."
                raise self._fault(f"{problem} Keep it within {MAX_IMAGE_SIDE} pixels each way.")
            left, top = thing.corner(*box)
            middle, size = _in_box(thing.stamp, own, box, (left, top))
            x, y = thing.on_layer(*middle)
            centre = x + layer.shift[0], y + layer.shift[1]
            use, area = self._drawn(thing.stamp, centre, size, thing.rotation % 360, thing.opacity)
            foot = (thing.y + layer.shift[1] + top + box[1]) / self._document.tile_size[1] - 0.5
            yield from (Placed(use, copy, foot) for copy in self._repeated(area))

    def _repeated(self, area: pygame.Rect) -> list[pygame.Rect]:
        if not self._layer.repeats:
            return [area]
        document = self._document
        lefts, tops = (
            range(-(-start % step), tiles * tile, step) if way in self._layer.repeats else [start]
            for way, start, step, tiles, tile in zip(
                "xy", area.topleft, area.size, document.size, document.tile_size, strict=True
            )
        )
        if len(lefts) * len(tops) > MAX_REPEATS:
            raise self._fault(
                f"Layer {self._layer.name} repeats over {MAX_REPEATS:,} times. Use a larger image."
            )
        return [pygame.Rect((left, top), area.size) for top in tops for left in lefts]

    def _drawn(
        self, stamp: Stamp, centre: Point, size: Point, turn: float, opacity: float
    ) -> tuple[Use, pygame.Rect]:
        (x, y), (cos, sin) = centre, map(abs, turned_by(turn))
        across, down = (size[0] * cos + size[1] * sin) / 2, (size[0] * sin + size[1] * cos) / 2
        left, top = _pixel(x - across), _pixel(y - down)
        area = pygame.Rect(left, top, max(1, _pixel(x + across) - left), max(1, _pixel(y + down) - top))
        plain = not turn and size == area.size and sorted(size) == sorted(self._own_size(stamp) or ())
        # A tile that is only moved goes by whole pixels, so that all of its kind share one picture.
        middle = (across, down) if plain else (x - left, y - top)
        return Use(
            stamp, self._layer.tint, self._layer.opacity * opacity, area.size, size, middle, turn
        ), area

    def _measure(self, stamp: Stamp) -> tuple[int, int] | None:
        if stamp.picture is None or not all(cutting for cutting, _ in stamp.frames):
            return None
        for cutting, _ in stamp.frames:
            self._sheets.area(cutting or stamp.picture)
        return self._sheets.area(stamp.picture).size

    def _known_size(self, stamp: Stamp, place: str) -> tuple[int, int]:
        if (size := self._own_size(stamp)) is None:
            problem = f"Layer {self._layer.name} has a tile at {place} that is in no tileset."
            raise self._fault(f"{problem} Erase it, or add its tileset to the map.")
        return size

    def _fault(self, problem: str) -> FileError:
        return FileError(self._document.path, problem)


def _in_box(stamp: Stamp, own: Point, box: Point, corner: Point) -> tuple[Point, Point]:
    """The middle and the flipped size of a tile that is drawn in a box with this top left corner."""
    across, down = box[0] / own[0], box[1] / own[1]
    width, height = box
    if stamp.keeps_shape:
        across = down = min(across, down)
        width, height = own[0] * across, own[1] * down
    x, y = corner[0] + box[0] / 2 + stamp.offset[0] * across, corner[1] + box[1] / 2 + stamp.offset[1] * down
    if stamp.flips[2]:
        # Laid on its side, it keeps its bottom left corner.
        slide = (box[1] - box[0]) / 2
        return (x + slide, y + slide), (height, width)
    return (x, y), (width, height)


def _pixel(place: float) -> int:
    """Halves go up, as in Tiled; `round` would send them to the even side."""
    return math.floor(place + 0.5)
