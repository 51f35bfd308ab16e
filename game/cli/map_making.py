"""`harena picture` and `harena new-map`: the commands for map makers."""

import io
import sys
from argparse import Namespace
from pathlib import Path

from game.cli.arguments import CommandError, Commands
from game.storage.errors import FileError, suggestion
from game.storage.places import shipped_fields
from game.storage.writing import write_whole


def add_to(commands: Commands) -> None:
    about = "draw a map as Tiled draws it, by the code that draws the game"
    parser = commands.add_parser("picture", help=about, description=about)
    parser.add_argument("map", metavar="MAP", help="a map's name, or the path of a Tiled map")
    parser.add_argument("out", metavar="OUT", type=Path, help="the PNG file to write")
    parser.set_defaults(run=_picture)

    about = "copy the starter map and the tilesets, to edit in Tiled"
    parser = commands.add_parser("new-map", help=about, description=about)
    folder = "a new or empty folder (default: one in the player's folder, where set-up finds it)"
    parser.add_argument("folder", metavar="FOLDER", type=Path, nargs="?", help=folder)
    parser.add_argument(
        "--from", dest="model", metavar="MAP", help="a shipped arena or field to copy instead"
    )
    parser.set_defaults(run=_new_map)


def _picture(arguments: Namespace) -> None:
    from game.storage.tiled.layout import find_map
    from game.storage.tiled.limits import MAX_PIXELS
    from game.storage.tiled.scenery import read_scenery

    if arguments.out.suffix.lower() != ".png":
        raise CommandError(f"{arguments.out}: the picture is a PNG. End its name with .png.")
    path = find_map(arguments.map, Path())
    scenery = read_scenery(path, weapons=True)
    width, height = scenery.pixels
    if width * height > MAX_PIXELS:
        problem = f"its picture would be {width:,} by {height:,} pixels, past the limit of {MAX_PIXELS:,}"
        raise FileError(path, f"{problem}. It can still be played. In Tiled, use Export As Image.")
    png = io.BytesIO()
    scenery.picture().save(png, "PNG", compress_level=3)
    write_whole(arguments.out, png.getvalue())
    warn(path, scenery.ignored)


def warn(path: Path, ignored: tuple[str, ...]) -> None:
    for sentence in ignored:
        print(f"harena: {path}: warning: {sentence}", file=sys.stderr)


def _new_map(arguments: Namespace) -> None:
    from game.storage.tiled.layout import shipped_maps
    from game.storage.tiled.starter_map import copy_map

    maps, model = shipped_fields() | shipped_maps(), (arguments.model or "").strip().lower()
    if model and model not in maps:
        raise FileError(
            arguments.model, f"no shipped arena or field has this name. {suggestion(model, maps)}"
        )
    print(copy_map(arguments.folder, maps.get(model)))
