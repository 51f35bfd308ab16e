"""Opening the XML files that make up a map."""

import os
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.storage.errors import FileError
from game.storage.reading import refuse_network_path
from game.storage.tiled.limits import MAX_XML_BYTES, MAX_XML_PARTS

_CURES = {
    "map": "In Tiled, save the map as a .tmx file.",
    "tileset": "In Tiled, save the tileset as a .tsx file.",
    "template": "In Tiled, save the template as a .tx file.",
}


def beside(file: Path, source: str) -> Path:
    """The file that another one names. As in Tiled, `..` is undone without following links."""
    refuse_network_path(file, source)
    return Path(os.path.normpath(file.absolute().parent / source.strip().replace("\\", "/")))


class Reader:
    """Reads one map's files, which share one allowance."""

    def __init__(self) -> None:
        self._bytes = self._parts = 0

    def read(self, path: Path, kind: str) -> Element:
        """The root of a map, tileset or template file."""
        cure = _CURES[kind]
        try:
            root = ElementTree.fromstring(self._allowed(path, kind))
        except OSError as error:
            raise FileError(path, f"Cannot open this {kind}: {error.strerror}. Check the path.") from error
        except (ElementTree.ParseError, LookupError, ValueError) as error:
            raise FileError(path, f"This {kind} is not XML ({error}). {cure}") from error
        if root.tag != kind:
            raise FileError(path, f"This is no {kind}: it begins with <{root.tag[:20]}>. {cure}")
        return root

    def _allowed(self, path: Path, kind: str) -> bytes:
        if not path.is_file():
            raise FileError(path, f"Cannot open this {kind}: there is no such file. Check the path.")
        self._bytes += path.stat().st_size
        if self._bytes > MAX_XML_BYTES:
            limit = f"A map with its tilesets may take {MAX_XML_BYTES // 1_000_000} MB at most."
            raise FileError(path, f"The file is too large. {limit} Make the {kind} smaller.")
        data = path.read_bytes()
        # These are what take memory once it is parsed.
        self._parts += data.count(b"<") + data.count(b"=")
        if self._parts > MAX_XML_PARTS:
            limit = f"A map with its tilesets may have {MAX_XML_PARTS:,} XML tags and attributes at most."
            raise FileError(path, f"{limit} Set Tile Layer Format to CSV, or use fewer objects.")
        # Entities can swell a small file without bound. UTF-16 has zeros between its letters.
        if b"<!ENTITY" in data.replace(b"\0", b""):
            raise FileError(
                path, "It declares XML entities, which Tiled never does. Save it again from Tiled."
            )
        return data
