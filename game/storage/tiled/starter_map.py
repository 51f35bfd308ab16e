"""Giving the player a map to start from, with a copy of every tileset beside it."""

import os
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path
from xml.etree import ElementTree

from game.storage.errors import FileError
from game.storage.places import home, shipped
from game.storage.tiled.files import Reader
from game.storage.writing import failure_named, is_draft, write_whole

_TILESETS = "tilesets"


def copy_map(folder: Path | None = None, model: Path | None = None) -> Path:
    """Into a new or empty folder, which can then go anywhere. `model` is a shipped map."""
    folder = folder or _free_folder()
    root = Reader().read(model or shipped("maps") / "starter" / "starter.tmx", "map")
    for tileset in root.findall("tileset"):
        tileset.set("source", f"{_TILESETS}/{Path(tileset.attrib['source']).name}")
    with failure_named(folder):
        name, is_new = folder.resolve().name, not folder.exists()
        if not _is_free(folder):
            raise FileError(folder, "this folder has files in it already. Name a new or an empty one.")
        for title in root.findall("properties/property[@name='title']"):
            title.set("value", name.replace("-", " ").capitalize())
        path = folder / f"{name}.tmx"
        try:
            _clear(folder)
            (folder / _TILESETS).mkdir(parents=True)
            # File by file, because a copied tree would be as read-only as the installed game may be.
            for file in (shipped("assets") / _TILESETS).glob("*.*"):
                shutil.copyfile(file, folder / _TILESETS / file.name)
            write_whole(path, ElementTree.tostring(root, "UTF-8", xml_declaration=True))
        except BaseException:
            with suppress(OSError):
                _clear(folder)
                if is_new:
                    folder.rmdir()
            raise
    return path


def _is_free(folder: Path) -> bool:
    """It is missing, or empty, or holds only what a killed `copy_map` had copied so far."""
    if not folder.is_dir():
        return not os.path.lexists(folder)
    tilesets = folder / _TILESETS
    if tilesets.is_symlink() or not all(is_draft(it) or it == tilesets for it in folder.iterdir()):
        return False
    return not tilesets.is_file() and all(map(_is_untouched_copy, tilesets.glob("*")))


def _is_untouched_copy(file: Path) -> bool:
    original = shipped("assets") / _TILESETS / file.name
    return file.is_file() and original.is_file() and original.read_bytes().startswith(file.read_bytes())


def _clear(folder: Path) -> None:
    if (folder / _TILESETS).is_dir():
        shutil.rmtree(folder / _TILESETS)
    for draft in filter(is_draft, folder.glob(".*")):
        draft.unlink()


def _free_folder() -> Path:
    folders = (home() / "maps" / ("my-arena" + f"-{number}" * (number > 1)) for number in count(1))
    with failure_named(home() / "maps"):
        return next(filter(_is_free, folders))
