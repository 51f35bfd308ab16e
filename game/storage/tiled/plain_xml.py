"""Rewrites a Tiled map as the plain XML that pytmx reads correctly.

A plain map has its templates written in, no groups and no image layers, layers numbered in drawing order,
and only the properties that the game knows. Its tilesets come apart, with whole paths to their images.
"""

import re
import struct
import zlib
from base64 import b64decode
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.storage.errors import FileError
from game.storage.tiled.files import Reader, beside
from game.storage.tiled.limits import MAX_CELLS, MAX_LAYERS, MAX_OBJECTS, MAX_REPEATS, MAX_TILESETS
from game.storage.tiled.misspellings import slips
from game.storage.toml_table import quoted

PROPERTIES = frozenset(
    {
        "title",
        "vignette",
        "darkness",
        "light",
        "terrain",
        "upright",
        "spectator",
        "doorway",
        "swings",
        "side",
        "item",
        "turf",
        "ground",
        "level",
        "slope",
        "breadth",
    }
)
_TEMPLATE_GIDS, _GIDS_A_TILESET, _IMAGE_LAYER_GIDS = 0x0800_0000, 0x0010_0000, 0x0FFF_0000
"""For tilesets that the map does not list: far above any that it does, and below the bits for flips."""
_HEXAGONAL_TURN = 0x1000_0000
"""Bit 29 of a tile id. It means nothing on a square grid, but Tiled keeps it and pytmx does not clear it."""
_HASHED = re.compile(r"#([0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})", re.IGNORECASE)
_LAYERS = "group", "layer", "objectgroup", "imagelayer"
_SHAPES = "ellipse", "capsule", "polygon", "polyline", "text"
_UNSTYLED = {"visible": "1", "opacity": "1", "shiftx": "0", "shifty": "0", "tint": "ffffffff"}


class Plain(NamedTuple):
    map: Element
    tilesets: dict[int, Element]
    """By the map's number for the first tile of each."""
    ignored: tuple[str, ...]
    """A sentence for each thing that Tiled shows and the game does not, and for each likely slip."""


def make_plain(source: Element, path: Path, reader: Reader) -> Plain:
    """`path` is where the map lies, which the paths inside it start from."""
    cells = int(source.attrib["width"]) * int(source.attrib["height"])
    _count(source, cells, path)
    plain = _copy(source, "width", "height", "tilewidth", "tileheight", "renderorder")
    plain.set("backgroundcolor", _hashed(source, "backgroundcolor", "00000000"))
    tilesets, first_gids = {}, {}
    for entry in source.findall("tileset"):
        home = beside(path, entry.get("source", path.name))
        tileset = reader.read(home, "tileset") if "source" in entry.attrib else entry
        first_gids[home] = int(entry.attrib["firstgid"])
        tilesets[first_gids[home]] = _tileset(tileset, home)
    templates = _Templates(path, tilesets, first_gids, reader)
    for order, (layer, style) in enumerate(_layers(source, _UNSTYLED)):
        flat = _copy(layer)
        flat.tag = "layer" if layer.tag == "layer" else "objectgroup"
        flat.attrib.update(style, id=str(order), name=layer.get("name", ""))
        plain.append(flat)
        if layer.tag == "layer":
            flat.set("width", source.attrib["width"])
            flat.append(_data(layer, cells, path))
        elif layer.tag == "objectgroup":
            flat.set("draworder", layer.get("draworder", "topdown"))
            flat.extend([templates.fill(thing) for thing in layer.findall("object")])
        elif (image := layer.find("image")) is not None and (image.get("source") or len(image)):
            # An image layer draws as one tile object does.
            holder = Element("tileset", objectalignment="topleft")
            SubElement(holder, "tile", id="0").append(image)
            tilesets[_IMAGE_LAYER_GIDS + order] = _tileset(holder, path)
            flat.set("repeats", "".join(way for way in "xy" if layer.get(f"repeat{way}") == "1"))
            # Old versions placed it by x and y, and not by an offset.
            place = {way: layer.get(way, "0") for way in "xy" if f"offset{way}" not in layer.attrib}
            SubElement(flat, "object", place, gid=str(_IMAGE_LAYER_GIDS + order))
    return Plain(plain, tilesets, (*_ignored(source), *slips(source)))


def _count(source: Element, cells: int, path: Path) -> None:
    layers = [node for node in source.iter() if node.tag in _LAYERS and node.tag != "objectgroup"]
    # A tile's collision shapes are an object group too.
    groups = [it for node in (source, *source.iter("group")) for it in node.findall("objectgroup")]
    repeating = sum("1" in (it.get("repeatx"), it.get("repeaty")) for it in layers)
    filled = cells * sum(it.tag == "layer" for it in layers) + MAX_REPEATS * repeating
    for found, most, things, cure in (
        (len(layers) + len(groups), MAX_LAYERS, "layers", "Merge some"),
        (filled, MAX_CELLS, "cells in its layers", "Merge some layers"),
        (sum(map(len, groups)), MAX_OBJECTS, "objects", "Paint some on a tile layer instead"),
        (len(source.findall("tileset")), MAX_TILESETS, "tilesets", "Remove those that it does not use"),
    ):
        if found > most:
            raise FileError(path, f"The map has {found:,} {things}, and the limit is {most:,}. {cure}.")


def _ignored(source: Element) -> Iterator[str]:
    for layer in source.iter():
        if layer.tag not in _LAYERS or layer.get("visible") == "0":
            continue
        name = f"Layer {quoted(layer.get('name', ''))}"
        if any(float(layer.get(f"parallax{way}", 1)) != 1 for way in "xy"):
            yield f"{name} has a parallax factor, which is ignored."
        if layer.get("mode", "normal") != "normal":
            yield f"{name} has a blend mode, which is ignored."
        if layer.find("object/text") is not None:
            yield f"{name} has text, which is not drawn."


def _copy(node: Element, *attributes: str) -> Element:
    """The node with these attributes, and those of its properties that the game knows, as trimmed text."""
    copy = Element(node.tag, {name: node.attrib[name] for name in attributes if name in node.attrib})
    known = {}
    for entry in node.findall("properties/property"):
        name, value = entry.get("name", "").strip().lower(), (entry.get("value") or entry.text or "").strip()
        if name in PROPERTIES and value:
            known[name] = value
    for name, value in known.items():
        SubElement(SubElement(copy, "properties"), "property", name=name, value=value)
    return copy


def _with_class(node: Element, *attributes: str) -> Element:
    """Tiled 1.9 alone writes `class` where the other versions write `type`."""
    copy = _copy(node, *attributes)
    if kind := node.get("type") or node.get("class"):
        copy.set("type", kind.strip().lower())
    return copy


def _images(owner: Element, home: Path) -> Iterator[Element]:
    for image in owner.findall("image"):
        if not image.get("source"):
            problem = "An image is stored inside this file."
            raise FileError(home, f"{problem} Save it as a PNG file, and choose that file in Tiled.")
        copy = _copy(image, "trans")
        # The stored size may be stale, so whoever measures the image fills it in.
        copy.attrib.update(source=str(beside(home, image.attrib["source"])), width="0", height="0")
        yield copy


def _tileset(tileset: Element, home: Path) -> Element:
    cutting, drawing = ("tilewidth", "tileheight", "margin", "spacing"), ("tilerendersize", "fillmode")
    copy = _copy(tileset, "name", "objectalignment", *cutting, *drawing)
    copy.set("firstgid", "1")
    # Copied bare, because pytmx would open a tileset or take an image from anywhere inside an element.
    copy.extend([*(_copy(it, "x", "y") for it in tileset.findall("tileoffset")), *_images(tileset, home)])
    for tile in tileset.findall("tile"):
        kept = _with_class(tile, "id")
        if "width" in tile.attrib:
            # Under a new name, because pytmx puts the image's size over the tile's.
            kept.set("part", " ".join(tile.get(side, "0") for side in ("x", "y", "width", "height")))
        kept.extend([*_images(tile, home)])
        if frames := [_copy(it, "tileid", "duration") for it in tile.findall("animation/frame")]:
            SubElement(kept, "animation").extend(frames)
        copy.append(kept)
    return copy


def _layers(group: Element, outer: dict[str, str]) -> Iterator[tuple[Element, dict[str, str]]]:
    """Every layer in drawing order, with what it inherits from its groups folded in."""
    for layer in group:
        if layer.tag not in _LAYERS:
            continue
        tints = zip(colour(outer["tint"]), colour(_hashed(layer, "tintcolor", "ffffff")), strict=True)
        red, green, blue, alpha = (round(a * b / 255) for a, b in tints)
        style = {
            "visible": "0" if layer.get("visible") == "0" else outer["visible"],
            "opacity": str(float(outer["opacity"]) * float(layer.get("opacity", 1))),
            # Under new names, because pytmx takes an offset for a whole number.
            "shiftx": str(float(outer["shiftx"]) + float(layer.get("offsetx", 0))),
            "shifty": str(float(outer["shifty"]) + float(layer.get("offsety", 0))),
            "tint": bytes((alpha, red, green, blue)).hex(),
        }
        if layer.tag == "group":
            yield from _layers(layer, style)
        else:
            yield layer, style


def _hashed(node: Element, name: str, otherwise: str) -> str:
    """The digits of a tint or a background. Tiled ignores one that is not a # and 3, 6 or 8 of them."""
    if not (found := _HASHED.fullmatch(node.get(name, "").strip())):
        return otherwise
    return "".join(2 * digit for digit in found[1]) if len(found[1]) == 3 else found[1]


def colour(text: str) -> tuple[int, int, int, int]:
    """Red, green, blue and alpha, from Tiled's #AARRGGBB or #RRGGBB."""
    alpha, red, green, blue = bytes.fromhex(text.strip().removeprefix("#").rjust(8, "f"))
    return red, green, blue, alpha


def _data(layer: Element, cells: int, path: Path) -> Element:
    """Never compressed, so that nothing can swell once it has been measured here."""
    name, data = quoted(layer.get("name", "")), layer.find("data")
    if data is None or data.get("encoding") not in ("csv", "base64") or data.get("compression") == "zstd":
        cure = "In Map Properties, set Tile Layer Format to CSV."
        raise FileError(path, f"Layer {name} is saved in a format that the game cannot read. {cure}")
    text = (data.text or "").strip().removesuffix(",")
    gids: Sequence[str | int] = ()
    if data.get("encoding") == "base64":
        packed = b64decode(text)
        if data.get("compression"):
            zlib_or_gzip = zlib.decompressobj(zlib.MAX_WBITS | 32)
            packed = zlib_or_gzip.decompress(packed, cells * 4 + 1)
        if len(packed) == cells * 4:
            gids = struct.unpack(f"<{cells}L", packed)
    elif text.count(",") + 1 == cells:
        gids = text.split(",")
    if not gids:
        raise FileError(path, f"Layer {name} does not match the size of the map. Save it again from Tiled.")
    plain = Element("data", encoding="csv")
    plain.text = ",".join(map(cache(_gid), gids))
    return plain


def _gid(given: str | int) -> str:
    return str(int(given) & ~_HEXAGONAL_TURN)


def _object(thing: Element) -> Element:
    place = "x", "y", "width", "height", "rotation"
    copy = _with_class(thing, "id", "name", "visible", "opacity", *place)
    if "gid" in thing.attrib:
        copy.set("gid", _gid(thing.attrib["gid"]))
    for shape in thing:
        if shape.tag in _SHAPES:
            copy.attrib.update(shape=shape.tag, corners=shape.get("points", ""))
    return copy


class _Templates:
    def __init__(
        self, path: Path, tilesets: dict[int, Element], first_gids: dict[Path, int], reader: Reader
    ) -> None:
        """A tileset that only a template names is added to `tilesets` and `first_gids`."""
        self._path = path
        self._tilesets = tilesets
        self._first_gids = first_gids
        self._reader = reader
        self._read = cache(self._template)

    def fill(self, thing: Element) -> Element:
        """The plain object, with whatever it leaves unsaid taken from its template."""
        plain = _object(thing)
        if "template" in thing.attrib:
            template = self._read(thing.attrib["template"])
            plain.attrib = template.attrib | plain.attrib
            plain[:0] = list(template)
        return plain

    def _template(self, source: str) -> Element:
        path = beside(self._path, source)
        template = self._reader.read(path, "template")
        thing, tileset = template.find("object"), template.find("tileset")
        if thing is None:
            raise FileError(path, "The template holds no object. Save it again from Tiled.")
        if tileset is not None and "gid" in thing.attrib:
            first_gid = self._first_gid(beside(path, tileset.attrib["source"]))
            thing.set("gid", str(int(thing.attrib["gid"]) + first_gid - int(tileset.attrib["firstgid"])))
        return _object(thing)

    def _first_gid(self, home: Path) -> int:
        if home not in self._first_gids:
            if len(self._first_gids) >= MAX_TILESETS:
                problem = f"With its templates, the map has over {MAX_TILESETS} tilesets."
                raise FileError(self._path, f"{problem} Remove those that it does not use.")
            self._first_gids[home] = _TEMPLATE_GIDS + _GIDS_A_TILESET * len(self._first_gids)
            self._tilesets[self._first_gids[home]] = _tileset(self._reader.read(home, "tileset"), home)
        return self._first_gids[home]
