"""The tiles that a map uses, as pytmx reads and cuts them. No image is opened here."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import pytmx
from msgspec import Struct
from msgspec.structs import replace

from game.storage.errors import FileError
from game.storage.tiled.limits import MAX_TILES
from game.storage.tiled.plain_xml import PROPERTIES

Measure = Callable[[Path], tuple[int, int]]
"""Gives the real size of an image file."""


class Cutting(NamedTuple):
    """Where a picture is: a rectangle of an image file, or all of it."""

    source: Path
    area: tuple[int, ...] | None
    clear: str | None
    """The colour that stands for transparent."""


class Stamp(Struct, frozen=True, eq=False):
    """One tile of a tileset, flipped as the map uses it."""

    kind: str = ""
    properties: Mapping[str, str] = {}
    picture: Cutting | None = None
    """None if no tileset has it, or sheets are not cut."""
    frames: tuple[tuple[Cutting | None, int], ...] = ()
    """Each picture that shows, and its milliseconds."""
    offset: tuple[int, int] = (0, 0)
    alignment: str = "unspecified"
    fills_cell: bool = False
    keeps_shape: bool = False
    """Where it is stretched, it is fitted instead."""
    flips: tuple[bool, ...] = (False, False, False)
    """Horizontal, vertical and diagonal."""

    def says(self, name: str) -> bool:
        return self.properties.get(name, "").lower() in ("true", "yes", "1")


def stamps_of(tmx: Any, tilesets: Mapping[int, Element], measure: Measure | None) -> dict[int, Stamp]:
    """By the number that pytmx gives to each tile and way of flipping it.

    Each tileset is read by itself. One that has grown since the map was saved would otherwise lend its
    properties to the next one's tiles.
    """
    firsts, used = sorted(tilesets), defaultdict(list)
    for gid in tmx.gidmap:
        if place := bisect_right(firsts, gid):
            used[firsts[place - 1]].append(gid - firsts[place - 1])
    if measure and sum(_measure_sheet(tilesets[first], measure) for first in used) > MAX_TILES:
        problem = f"Its tilesets hold over {MAX_TILES:,} tiles."
        raise FileError(tmx.filename, f"{problem} Check their tile sizes, or use smaller sheets.")
    tiles = {first + it: stamp for first in used for it, stamp in _read(tilesets[first], used[first]).items()}
    return {
        number: replace(tiles.get(gid, Stamp()), flips=tuple(map(bool, flags)))
        for gid, uses in tmx.gidmap.items()
        for number, flags in uses
    }


def _measure_sheet(tileset: Element, measure: Measure) -> int:
    """Write in the sheet's real size, and say how many tiles it holds at most."""
    if (image := tileset.find("image")) is None:
        return 0
    across, down = int(tileset.attrib["tilewidth"]), int(tileset.attrib["tileheight"])
    margin, spacing = int(tileset.get("margin", 0)), int(tileset.get("spacing", 0))
    if min(across, down) < 1 or min(margin, spacing) < 0:
        raise ValueError("a tileset's tile size, margin or spacing is impossible")
    width, height = measure(Path(image.attrib["source"]))
    # pytmx adds the margin to the size, and so would cut tiles that hang over the edge.
    image.attrib.update(width=str(width - margin), height=str(height - margin))
    return (width // across) * (height // down)


def _read(element: Element, used: Iterable[int]) -> dict[int, Stamp]:
    tmx, holder = pytmx.TiledMap(), Element("map")
    numbers = {tile: tmx.register_gid(tile + 1) for tile in used}
    holder.append(element)
    tmx.filename = ""
    tmx.parse_xml(holder)
    tileset = tmx.tilesets[0]
    sheet = Path(tileset.source or "")

    def cutting(number: int) -> Cutting | None:
        if tmx.images[number] is None:
            return None
        source, area, _ = tmx.images[number]
        if area:
            return Cutting(sheet, area, tileset.trans)
        notes = tmx.tile_properties[number]
        part = tuple(map(int, notes["part"].split())) if "part" in notes else None
        return Cutting(Path(source), part, notes["trans"])

    def stamp(number: int) -> Stamp:
        notes = tmx.tile_properties.get(number, {})
        return Stamp(
            notes.get("type", ""),
            # pytmx mixes its own notes in with a tile's properties.
            {name: notes[name] for name in PROPERTIES.intersection(notes)},
            cutting(number),
            tuple((cutting(frame), duration) for frame, duration in notes.get("frames") or [(number, 0)]),
            (int(tileset.offset[0]), int(tileset.offset[1])),
            element.get("objectalignment", "unspecified"),
            element.get("tilerendersize") == "grid",
            element.get("fillmode") == "preserve-aspect-fit",
        )

    return {tile: stamp(number) for tile, number in numbers.items()}
