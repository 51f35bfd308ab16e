"""A Tiled map as pytmx reads it, in the game's own types. No image is opened here."""

import math
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import pytmx

from game.storage.errors import FileError
from game.storage.tiled.files import Reader
from game.storage.tiled.limits import MAX_SIDE, MAX_TILE_PIXELS
from game.storage.tiled.plain_xml import colour, make_plain
from game.storage.tiled.tilesets import Measure, Stamp, stamps_of
from game.storage.toml_table import quoted

Colour = tuple[int, int, int, int]
_FARTHEST = 10_000_000
"""In pixels. Much further would overflow pygame's rectangles."""


class Thing(NamedTuple):
    """An object, in the map's pixels."""

    name: str
    kind: str
    properties: Mapping[str, str]
    stamp: Stamp | None
    x: float
    y: float
    width: float
    height: float
    rotation: float
    opacity: float
    """0 if it is hidden."""
    shape: str
    """Such as "ellipse" or "polygon". Empty for a rectangle, a point or a tile."""
    corners: str
    """A polygon's or a polyline's, as Tiled writes them."""

    def corner(self, width: float, height: float) -> tuple[float, float]:
        """From its place to its top left corner, before it is rotated, if it has this size."""
        if self.stamp is None:
            return 0, 0
        side = "bottomleft" if self.stamp.alignment == "unspecified" else self.stamp.alignment
        across = 0 if "left" in side else 1 if "right" in side else 0.5
        down = 0 if "top" in side else 1 if "bottom" in side else 0.5
        return -across * width, -down * height

    def on_layer(self, x: float, y: float) -> tuple[float, float]:
        """Where a point comes to lie that is this far from its place before it is rotated."""
        cos, sin = turned_by(self.rotation)
        return self.x + x * cos - y * sin, self.y + x * sin + y * cos


class Layer(NamedTuple):
    name: str
    """In quotes, and fit to print."""
    properties: Mapping[str, str]
    visible: bool
    tint: Colour
    opacity: float
    shift: tuple[float, float]
    cells: list[tuple[int, int, Stamp]]
    """Column, row and tile, in drawing order."""
    things: list[Thing]
    """In the order of the file."""
    top_down: bool = False
    repeats: str = ""
    """The ways in which an image layer repeats: "x", "y" or both."""


class Document(NamedTuple):
    path: Path
    size: tuple[int, int]
    tile_size: tuple[int, int]
    background: Colour
    properties: Mapping[str, str]
    layers: list[Layer]
    ignored: tuple[str, ...]


def turned_by(degrees: float) -> tuple[float, float]:
    """Cosine and sine, exact at the quarter turns."""
    return round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)


def read_document(path: Path, measure: Measure | None = None, largest: int = MAX_SIDE) -> Document:
    """Sheets are cut into tiles only if `measure` is given."""
    reader = Reader()
    root = reader.read(path, "map")
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        cure = "In Map Properties, its Orientation must be Orthogonal."
        raise FileError(path, f"The map is {quoted(orientation)}, and only orthogonal ones play. {cure}")
    if root.get("infinite") == "1":
        raise FileError(path, "The map is infinite. In Map Properties, untick Infinite.")
    for name, most, cure in (
        *((side, largest, "Use Map > Resize Map to make it 1 to {} tiles") for side in ("width", "height")),
        *(
            (side, MAX_TILE_PIXELS, "Make the tile size 1 to {} pixels")
            for side in ("tilewidth", "tileheight")
        ),
    ):
        given = root.get(name, "").strip()
        if not (given.isdecimal() and len(given) < 10 and 0 < int(given) <= most):
            raise FileError(path, f"The map's {name} is {quoted(given)}. {cure.format(most)} each way.")
    return parse_document(root, path, reader, measure)


def parse_document(root: Element, path: Path, reader: Reader, measure: Measure | None) -> Document:
    try:
        plain = make_plain(root, path, reader)
        tmx = pytmx.TiledMap(invert_y=False)
        tmx.filename = str(path)
        tmx.parse_xml(plain.map)
        return Document(
            path,
            (tmx.width, tmx.height),
            (tmx.tilewidth, tmx.tileheight),
            colour(tmx.background_color),
            tmx.properties,
            list(_layers(tmx, stamps_of(tmx, plain.tilesets, measure))),
            plain.ignored,
        )
    except (ValueError, KeyError, TypeError, OverflowError, zlib.error) as error:
        problem = f"{error} is missing" if isinstance(error, KeyError) else str(error)[:80]
        raise FileError(path, f"The map is damaged ({problem}). Save it again from Tiled.") from error


def _layers(tmx: Any, stamps: Mapping[int, Stamp]) -> Iterator[Layer]:
    columns = range(tmx.width)[:: -1 if tmx.renderorder.startswith("left") else 1]
    rows = range(tmx.height)[:: -1 if tmx.renderorder.endswith("up") else 1]
    for layer in sorted(tmx.layers, key=lambda layer: layer.id):
        style = layer.visible, colour(layer.tint), _share(layer.opacity)
        common = quoted(layer.name), layer.properties, *style, (pixels(layer.shiftx), pixels(layer.shifty))
        if isinstance(layer, pytmx.TiledTileLayer):
            cells = [(x, y, stamps[gid]) for y in rows for x in columns if (gid := layer.data[y][x])]
            yield Layer(*common, cells, [])
        else:
            things = [_thing(thing, stamps.get(thing.gid)) for thing in layer]
            yield Layer(*common, [], things, layer.draworder == "topdown", vars(layer).get("repeats", ""))


def pixels(value: str | float) -> float:
    if not abs(number := float(value)) <= _FARTHEST:
        raise ValueError(f"{value} is not a place or a size")
    return number


def _share(opacity: float) -> float:
    return min(max(pixels(opacity), 0), 1)


def _thing(thing: Any, stamp: Stamp | None) -> Thing:
    x, y, width, height, rotation = map(pixels, (thing.x, thing.y, thing.width, thing.height, thing.rotation))
    given, tile = vars(thing), stamp or Stamp()
    opacity = _share(given.get("opacity", 1)) if thing.visible else 0
    what = thing.name or "", thing.type or tile.kind, {**tile.properties, **thing.properties}, stamp
    return Thing(
        *what, x, y, width, height, rotation, opacity, given.get("shape", ""), given.get("corners", "")
    )
