"""What the rules need of a battle's field: the ground and the level of every metre. No image is opened."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.rules.phalanx.terrain import OPEN, ROUGH, STREAM, WALL, Terrain
from game.storage.errors import FileError, suggestion
from game.storage.places import shipped_fields
from game.storage.tiled.document import Document, Layer, Thing, read_document
from game.storage.tiled.limits import MAX_FIELD_CORNERS, MAX_FIELD_SIDE, MAX_SIDE
from game.storage.tiled.object_tiles import Point, outline_of, tile_of
from game.storage.tiled.properties import amount
from game.storage.tiled.tilesets import Measure
from game.storage.toml_table import quoted

Floats = NDArray[np.float64]
Cells = NDArray[np.uint8]
"""Laid out as on the map and the screen: a line for each of the rules' columns, with side 1 on the left."""

GROUNDS = {
    **dict.fromkeys(("open", "barley", "track"), OPEN),
    **dict.fromkeys(("stream", "marsh"), STREAM),
    **dict.fromkeys(("rough", "grove", "shingle"), ROUGH),
    **dict.fromkeys(("wall", "crag", "sea", "building"), WALL),
}
"""What each is to the rules."""
GROUND = {word: number for number, word in enumerate(GROUNDS)}
SYMBOLS = np.frombuffer("".join(GROUNDS.values()).encode(), np.uint8)
TURFS = "dry", "green", "parched"
REACH, MARGIN = 96, 32
"""The ground is read so many rows from where the armies meet, and so many columns past each flank."""
HIGHEST = 9
_FLANK = 10
"""The columns at each end of a field that are never stretched."""
_USUAL_BREADTH, _GREATEST_BREADTH, _GENTLEST_SLOPE = 3, 40, 40
_MARKS = {"ground", "level"}
_NO_TILE = -2


class Fit(NamedTuple):
    """Where a map lies on a field of some width."""

    middle: int
    """The map's x, in tiles, where the armies meet."""
    ys: tuple[float, ...]
    columns: tuple[float, ...]
    """The column at each of `ys`."""


class Survey(NamedTuple):
    turf: str
    fit: Fit
    grounds: Cells
    levels: Cells
    pictured: NDArray[np.bool_]
    """Where a tile of the map shows the ground, so that the game need not."""

    @property
    def terrain(self) -> Terrain:
        symbols, hilly = SYMBOLS[self.grounds], self.levels.any()
        if not hilly and (symbols == ord(OPEN)).all():
            return Terrain()
        return Terrain(-MARGIN, -REACH, _rows(symbols), _rows(self.levels + ord("0")) if hilly else ())


def _rows(cells: Cells) -> tuple[str, ...]:
    return tuple(row.tobytes().decode() for row in cells.T[::-1])


def find_field(name_or_path: str) -> Path:
    if name_or_path != Path(name_or_path).stem:
        return Path(name_or_path)
    if name_or_path not in (fields := shipped_fields()):
        problem = f"There is no field called {quoted(name_or_path)}."
        raise FileError(name_or_path, f"{problem} {suggestion(name_or_path, fields)}")
    return fields[name_or_path]


def read_terrain(name_or_path: str, width: int) -> Terrain:
    """A shipped field is read once. A player's is read every time, since he may have it open in Tiled."""
    path = find_field(name_or_path)
    return (_shipped_terrain if path in shipped_fields().values() else _fresh_terrain)(path, width)


def _fresh_terrain(path: Path, width: int) -> Terrain:
    return survey(read_field_map(path), width).terrain


_shipped_terrain = lru_cache(maxsize=16)(_fresh_terrain)


def read_field_map(path: Path, measure: Measure | None = None) -> Document:
    """Only a map with marks may be larger than an arena."""
    document = read_document(path, measure, MAX_FIELD_SIDE)
    return document if max(document.size) <= MAX_SIDE or is_marked(document) else read_document(path, measure)


def is_marked(document: Document) -> bool:
    """A map that is not is only scenery, and is repeated."""
    return "turf" in document.properties or any(
        _MARKS & it.keys() for layer in document.layers for it in _properties_in(layer)
    )


def _properties_in(layer: Layer) -> Iterator[Mapping[str, str]]:
    yield layer.properties
    yield from (stamp.properties for stamp in {stamp for _, _, stamp in layer.cells})
    yield from (thing.properties for thing in layer.things)


def survey(document: Document, width: int) -> Survey:
    """The topmost mark wins, on hidden layers too. What touches the map's edge runs on beyond it."""
    if (turf := document.properties.get("turf", TURFS[0]).lower()) not in TURFS:
        raise FileError(
            document.path, f"The map has the unknown turf {quoted(turf)}. {suggestion(turf, TURFS)}"
        )
    surveyor = _Surveyor(document, fit := _fit(document, width), width)
    for layer in document.layers:
        surveyor.tiles(layer)
        for thing in layer.things:
            surveyor.thing(thing, layer)
    return Survey(turf, fit, surveyor.grounds, surveyor.levels, surveyor.pictured & surveyor.on_map)


def _rectangle(document: Document) -> tuple[int, int, int] | None:
    """The middle, the top and the height of the object of class `field`, in tiles."""
    for layer in document.layers:
        for thing in (it for it in layer.things if it.kind == "field"):
            xs, ys = zip(*_outline(thing, layer, document) or [(0, 0)], strict=True)
            if max(ys) - min(ys) < 1:
                raise FileError(document.path, 'The object of class "field" has no size. Draw a rectangle.')
            return round((min(xs) + max(xs)) / 2), round(min(ys)), round(max(ys) - min(ys))
    return None


def drawn_width(document: Document) -> int:
    """In columns."""
    return min((_rectangle(document) or document.size)[-1], MAX_FIELD_SIDE)


def _fit(document: Document, width: int) -> Fit:
    """Only the middle is stretched, so that what was drawn on a flank stays on it."""
    centred = document.size[0] // 2, (document.size[1] - width) // 2, width
    middle, top, drawn = _rectangle(document) or centred
    flank, far = min(_FLANK, width / 3, drawn / 3), 10 * MAX_FIELD_SIDE
    ys = top - far, top + flank, top + drawn - flank, top + drawn + far
    return Fit(middle, ys, (-far, flank, width - flank, width + far))


def _outline(thing: Thing, layer: Layer, document: Document) -> list[Point]:
    try:
        return outline_of(thing, layer, document)
    except ValueError as error:
        raise FileError(document.path, f"Layer {layer.name} has a damaged polygon. Draw it again.") from error


class _Surveyor:
    def __init__(self, document: Document, fit: Fit, width: int) -> None:
        self._document, self._corners = document, 0
        xs = np.arange(-REACH, REACH) + 0.5 + fit.middle
        ys = np.interp(np.arange(-MARGIN, width + MARGIN) + 0.5, fit.columns, fit.ys)
        # Where the middle of each cell is on the map.
        self._xs, self._ys = xs.clip(0.5, document.size[0] - 0.5), ys.clip(0.5, document.size[1] - 0.5)
        self.grounds: Cells = np.zeros((len(ys), len(xs)), np.uint8)
        self.levels: Cells = np.zeros_like(self.grounds)
        self.on_map = (abs(self._ys - ys) <= 0.5)[:, None] & (self._xs == xs)
        self.pictured = np.zeros(self.grounds.shape, bool)

    def tiles(self, layer: Layer) -> None:
        (width, height), (wide, deep) = self._document.size, self._document.tile_size
        stamps = dict.fromkeys(stamp for _, _, stamp in layer.cells)
        marks = {it: self._marks({**it.properties, **layer.properties}, layer) for it in stamps}
        if not marks:
            return
        painted = np.full((height, width, 2), _NO_TILE)
        # A layer that is slid along takes its ground with it.
        east, south = int(np.floor(0.5 + layer.shift[0] / wide)), int(np.floor(0.5 + layer.shift[1] / deep))
        for column, row, stamp in layer.cells:
            if 0 <= column + east < width and 0 <= row + south < height:
                painted[row + south, column + east] = marks[stamp]
        grounds, levels = painted[np.ix_(self._ys.astype(int), self._xs.astype(int))].transpose(2, 0, 1)
        self.grounds[grounds >= 0], self.levels[levels >= 0] = grounds[grounds >= 0], levels[levels >= 0]
        self.pictured[grounds >= 0] = layer.visible
        self.pictured |= layer.visible & (grounds != _NO_TILE) & (self.grounds == GROUND["open"])

    def thing(self, thing: Thing, layer: Layer) -> None:
        properties, path = {**layer.properties, **thing.properties}, self._document.path
        ground, level = self._marks(properties, layer)
        if thing.kind == "field" or max(ground, level) < 0:
            return
        outline, owner = _outline(thing, layer, self._document), f"Layer {layer.name}"
        self._corners += len(outline)
        if self._corners > MAX_FIELD_CORNERS:
            problem = f"Its shapes of ground have over {MAX_FIELD_CORNERS:,} corners."
            raise FileError(path, f"{problem} Paint that ground with tiles instead.")
        breadth = amount(properties, "breadth", _GREATEST_BREADTH, owner, path) or _USUAL_BREADTH
        slope = amount(properties, "slope", _GENTLEST_SLOPE, owner, path)
        if thing.shape == "polyline":
            inset = breadth / 2 - self._distances(outline, breadth / 2)
        else:
            inset = self._distances(outline + outline[:1], slope * level) if slope else np.ones(1)
            inset = np.where(self._enclosed(outline), inset, -1)
        if not (within := inset >= 0).any():
            column, row = tile_of(thing, layer, self._document)
            within = (self._ys.astype(int) == row)[:, None] & (self._xs.astype(int) == column)
        if ground >= 0:
            self.grounds[within], self.pictured[within] = ground, bool(thing.stamp and layer.visible)
        if level >= 0 and slope:
            self.levels[within] = np.maximum(self.levels, (1 + inset // slope).clip(0, level))[within]
        elif level >= 0:
            self.levels[within] = level

    def _marks(self, properties: Mapping[str, str], layer: Layer) -> tuple[int, int]:
        """The ground and the level, each -1 if it is not given."""
        word, path = properties.get("ground", "").lower(), self._document.path
        if word and word not in GROUND:
            problem = f"Layer {layer.name} has the unknown ground {quoted(word)}."
            raise FileError(path, f"{problem} {suggestion(word, GROUND)}")
        level = round(amount(properties, "level", HIGHEST, f"Layer {layer.name}", path))
        return GROUND.get(word, -1), level if "level" in properties else -1

    def _distances(self, line: list[Point], most: float) -> Floats:
        """From each cell to a line. Those beyond `most` are only known to be so."""
        squares = np.full(self.grounds.shape, (abs(most) + 1.0) ** 2)
        for (x, y), (to_x, to_y) in pairwise(line):
            down = slice(*self._ys.searchsorted((min(y, to_y) - most - 1, max(y, to_y) + most + 1)))
            along = slice(*self._xs.searchsorted((min(x, to_x) - most - 1, max(x, to_x) + most + 1)))
            east, south, run, drop = self._xs[along] - x, self._ys[down, None] - y, to_x - x, to_y - y
            share = ((east * run + south * drop) / (run * run + drop * drop or 1)).clip(0, 1)
            near = squares[down, along]
            np.minimum(near, (east - share * run) ** 2 + (south - share * drop) ** 2, out=near)
        return np.asarray(np.sqrt(squares))

    def _enclosed(self, outline: list[Point]) -> NDArray[np.bool_]:
        inside = np.zeros(self.grounds.shape, bool)
        for (x, y), (to_x, to_y) in pairwise(outline + outline[:1]):
            if y != to_y:
                down = slice(*self._ys.searchsorted(sorted((y, to_y))))
                inside[down] ^= self._xs < x + (self._ys[down, None] - y) * (to_x - x) / (to_y - y)
        return inside
