"""A tileset being filled, and saved as Tiled's .tsx with its image."""

from collections.abc import Callable, Sequence
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import numpy as np
import PIL.Image

from game.figures.raster import Window
from game.grid.terrain import Tile
from tools.art.scenery.paint import DEEP, WIDE, Image, clear

CELL = Window(-WIDE // 2, -DEEP // 2, WIDE, DEEP)
"""Exactly one tile of ground."""


def cell(picture: Image, column: int, row: int) -> Image:
    return picture[row * DEEP : (row + 1) * DEEP, column * WIDE : (column + 1) * WIDE]


class Sheet:
    """`window` is a tile's picture, measured from where its subject meets the ground.

    The subject of a `loose` tile goes wherever the object is put; any other's, in the middle of its cell.
    """

    def __init__(self, name: str, window: Window, columns: int, loose: bool = False) -> None:
        self._name = name
        self._window = window
        self._columns = columns
        self._loose = loose
        self._images: list[Image] = []
        self._tiles: list[Element] = []
        self._brushes = Element("wangsets")

    def add(self, kind: str, image: Image, **properties: str | bool | float) -> Element:
        tile = Element("tile", id=str(len(self._images)), type=kind)
        if properties:
            listed = SubElement(tile, "properties")
            for name, value in properties.items():
                typed = {} if isinstance(value, str) else {"type": type(value).__name__}
                SubElement(listed, "property", {"name": name} | typed, value=str(value).lower())
        self._tiles.append(tile)
        self._images.append(image)
        return tile

    def animate(
        self, kind: str, frames: Sequence[tuple[Image, int]], **properties: str | bool | float
    ) -> None:
        """Each frame is a picture and its milliseconds."""
        first = len(self._images)
        animation = SubElement(self.add(kind, frames[0][0], **properties), "animation")
        for image, _ in frames[1:]:
            # Whichever frame a map maker picks up, it must play as it looks.
            if "terrain" in properties:
                self.add(f"{kind}, still", image, **properties)
            else:
                self._images.append(image)
        for number, (_, milliseconds) in enumerate(frames, first):
            SubElement(animation, "frame", tileid=str(number), duration=str(milliseconds))

    def cut(self, kind: str, picture: Image, terrain: Callable[[Tile], str]) -> None:
        """A picture of many tiles, row by row, which Tiled can pick up again as one stamp."""
        self.end_row()
        for row in range(picture.shape[0] // DEEP):
            for column in range(picture.shape[1] // WIDE):
                self.add(kind, cell(picture, column, row), terrain=terrain((column, row)))
            self.end_row()

    def brush(self, terrain: str) -> None:
        """Give Tiled a terrain brush that joins up the tiles of kinds like "wall ns"."""
        brush = SubElement(self._brushes, "wangset", name=terrain, type="edge", tile="-1")
        SubElement(brush, "wangcolor", name=terrain, color="#d8a43c", tile="-1", probability="1")
        for tile in self._tiles:
            kind, _, joins = tile.attrib["type"].partition(" ")
            if kind == terrain and joins:
                edges = ",".join(f"{int(side in joins)},0" for side in "nesw")
                SubElement(brush, "wangtile", tileid=tile.attrib["id"], wangid=edges)

    def skip(self, tiles: int = 1) -> None:
        self._images += [clear(self._window.width, self._window.height)] * tiles

    def end_row(self) -> None:
        self.skip(-len(self._images) % self._columns)

    def save(self, folder: Path) -> None:
        self.end_row()
        left, top, width, height = self._window
        atlas = PIL.Image.new("RGBA", (self._columns * width, len(self._images) // self._columns * height))
        for number, image in enumerate(self._images):
            row, column = divmod(number, self._columns)
            atlas.paste(PIL.Image.fromarray(image), (column * width, row * height))
        _indexed(atlas).save(folder / f"{self._name}.png", optimize=True)

        root = Element(
            "tileset", version="1.8", name=self._name, tilewidth=str(width), tileheight=str(height)
        )
        root.attrib.update(tilecount=str(len(self._images)), columns=str(self._columns))
        if self._loose:
            root.set("objectalignment", "bottom")
            SubElement(root, "tileoffset", x=str(left + width // 2), y=str(top + height))
        elif self._window != CELL:
            SubElement(root, "tileoffset", x=str(left + WIDE // 2), y=str(top + height - DEEP // 2))
        SubElement(
            root, "image", source=f"{self._name}.png", width=str(atlas.width), height=str(atlas.height)
        )
        root.extend(self._tiles)
        if len(self._brushes):
            root.append(self._brushes)
        write_xml(root, folder / f"{self._name}.tsx")


def _indexed(atlas: PIL.Image.Image) -> PIL.Image.Image:
    """The same pixels through a palette, which loads four times as fast."""
    colours, numbers = np.unique(np.asarray(atlas).view(np.uint32)[..., 0], return_inverse=True)
    if len(colours) > 256:
        raise ValueError(f"{len(colours)} colours do not fit a palette")
    indexed = PIL.Image.fromarray(numbers.astype(np.uint8))
    indexed.putpalette(colours.tobytes(), "RGBA")
    return indexed


def write_xml(root: Element, path: Path) -> None:
    ElementTree.indent(root, " ")
    path.write_bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n")
