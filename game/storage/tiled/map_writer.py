"""A map painted by code with the shipped tilesets, and written out as Tiled writes it."""

from collections import defaultdict
from functools import cache
from itertools import count
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.grid.terrain import Tile
from game.storage.places import shipped
from game.storage.tiled.files import Reader

TILE_SIZE = 56, 40
"""Of the shipped tilesets, in pixels."""
MIRRORED = 1 << 31
"""Added to a tile's number, flips it left to right."""


class _Tileset(NamedTuple):
    path: Path
    length: int
    tile_size: tuple[str, str]
    kinds: dict[str, list[int]]


@cache
def _tileset(name: str) -> _Tileset:
    path = shipped("assets") / "tilesets" / f"{name}.tsx"
    root, kinds = Reader().read(path, "tileset"), defaultdict(list)
    for tile in root.findall("tile[@type]"):
        kinds[tile.attrib["type"]].append(int(tile.attrib["id"]))
    return _Tileset(
        path, int(root.attrib["tilecount"]), (root.attrib["tilewidth"], root.attrib["tileheight"]), kinds
    )


class Draft:
    """Layers are drawn in the order in which they are first used."""

    def __init__(self, width: int, height: int, tilesets: list[str]) -> None:
        self.width, self.height = width, height
        self.properties: dict[str, str] = {}
        self._tilesets: dict[int, _Tileset] = {}
        self._kinds: dict[str, list[int]] = {}
        self._layers: dict[str, dict[Tile, int] | list[Element]] = {}
        first = 1
        for tileset in map(_tileset, tilesets):
            self._tilesets[first] = tileset
            self._kinds |= {kind: [first + tile for tile in tiles] for kind, tiles in tileset.kinds.items()}
            first += tileset.length

    def tiles(self, kind: str) -> list[int]:
        """The numbers of the tiles whose type is `kind`."""
        return self._kinds.get(kind, [])

    def paint(self, layer: str, at: Tile, tile: int) -> None:
        cells = self._layers.setdefault(layer, {})
        assert isinstance(cells, dict)
        cells[at] = tile

    def place(self, layer: str, x: float, y: float, tile: int) -> None:
        """A tile object, at a place in metres."""
        tileset = self._tilesets[max(first for first in self._tilesets if first <= tile % MIRRORED)]
        width, height = tileset.tile_size
        self._add(layer, x, y, gid=str(tile), width=width, height=height)

    def spawn(self, side: int, at: Tile) -> None:
        marker = self._add("spawns", at[0] + 0.5, at[1] + 0.5, name=f"side {side}", type="spawn")
        SubElement(SubElement(marker, "properties"), "property", name="side", type="int", value=str(side))
        SubElement(marker, "point")

    def weapon(self, item: str, at: Tile) -> None:
        SubElement(self._add("weapons", at[0] + 0.5, at[1] + 0.5, name=item, type="weapon"), "point")

    def _add(self, layer: str, x: float, y: float, **attributes: str) -> Element:
        things = self._layers.setdefault(layer, [])
        assert isinstance(things, list)
        things.append(
            Element("object", attributes, x=str(round(x * TILE_SIZE[0])), y=str(round(y * TILE_SIZE[1])))
        )
        return things[-1]

    def xml(self) -> Element:
        """The map as it would lie in the folder of shipped maps."""
        size = {"width": str(self.width), "height": str(self.height)}
        root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down")
        root.attrib.update(size, tilewidth=str(TILE_SIZE[0]), tileheight=str(TILE_SIZE[1]), infinite="0")
        properties = SubElement(root, "properties")
        for name, value in self.properties.items():
            SubElement(properties, "property", name=name, value=value)
        for first, tileset in self._tilesets.items():
            SubElement(root, "tileset", firstgid=str(first), source=f"../assets/tilesets/{tileset.path.name}")
        serials = count(1)
        for number, (name, content) in enumerate(self._layers.items(), 1):
            if isinstance(content, dict):
                layer = SubElement(root, "layer", {"id": str(number), "name": name} | size)
                SubElement(layer, "data", encoding="csv").text = self._csv(content)
            else:
                SubElement(root, "objectgroup", id=str(number), name=name).extend(content)
                for thing in content:
                    thing.set("id", str(next(serials)))
        root.attrib.update(nextlayerid=str(len(self._layers) + 1), nextobjectid=str(next(serials)))
        return root

    def _csv(self, cells: dict[Tile, int]) -> str:
        rows = (",".join(str(cells.get((x, y), 0)) for x in range(self.width)) for y in range(self.height))
        return "\n" + ",\n".join(rows) + "\n"
