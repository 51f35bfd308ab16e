"""What the rules need of a map: its terrain, its spawns and the weapons that lie on it."""

import math
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from msgspec import Struct

from game.grid.terrain import SYMBOL_OF, Grid, Terrain, Tile
from game.rules.arena.bout import Lying
from game.rules.arena.content import Content
from game.storage.errors import FileError, suggestion
from game.storage.places import home, shipped
from game.storage.reading import listed
from game.storage.tiled.document import Document, Layer, Thing, read_document
from game.storage.tiled.limits import MAX_CORNERS, MAX_WEAPONS
from game.storage.tiled.object_tiles import runs_under, tile_of
from game.storage.toml_table import plain, quoted

LONGEST_TITLE = 40
_SYMBOLS = {terrain.value: symbol for terrain, symbol in SYMBOL_OF.items()}
_FLOOR, _WALL = SYMBOL_OF[Terrain.FLOOR], SYMBOL_OF[Terrain.WALL]


class Layout(Struct, frozen=True):
    path: Path
    title: str
    grid: Grid
    spawns: tuple[tuple[Tile, ...], tuple[Tile, ...]]
    """Side 1's, then side 2's. The first of each is for a duel. A map may have none."""
    weapons: tuple[tuple[Tile, str], ...]

    def sand(self, content: Content) -> tuple[Lying, ...]:
        """Its weapons and shields, as they lie when a bout begins."""
        for tile, name in self.weapons:
            if name not in content.items:
                problem = f"The weapon at {place_of(tile)} is the unknown item {quoted(name)}."
                raise FileError(self.path, f"{problem} {suggestion(name, content.items)}")
        return tuple(Lying(tile, content.items[name]) for tile, name in self.weapons)


def shipped_maps() -> dict[str, Path]:
    return {path.stem: path for path in sorted(shipped("maps").glob("*.tmx"))}


def own_maps() -> list[Path]:
    """Those in the player's folder, or in a folder of their own just inside it."""
    folder = home() / "maps"
    found = (*listed(folder, "*.[tT][mM][xXjJ]"), *listed(folder, "*/*.[tT][mM][xXjJ]"))
    return sorted((path for path in found if not path.name.startswith(".")), key=lambda it: it.stem.lower())


def find_map(name_or_path: str, base: Path) -> Path:
    """A shipped map by its name, a file by its path from the folder `base`, or else the player's by name."""
    wanted, arenas = name_or_path.strip(), shipped_maps()
    if wanted.lower() in arenas:
        return arenas[wanted.lower()]
    path = base / wanted
    try:
        found = path.is_file()
    except OSError as error:
        raise FileError(path, f"Cannot open this map: {error.strerror}. Check the path.") from error
    if found:
        return path
    own = {it.stem.lower(): it for it in reversed(own_maps())}
    if wanted.lower() in own:
        return own[wanted.lower()]
    cure = suggestion(wanted.lower(), arenas | own)
    raise FileError(path, f"There is no such file, and no map is called {quoted(wanted)}. {cure}")


def read_layout(path: Path) -> Layout:
    """A shipped map is read once. A player's is read every time, since he may have it open in Tiled."""
    return _shipped_layout(path) if path in shipped_maps().values() else fresh_layout(path)


@cache
def _shipped_layout(path: Path) -> Layout:
    return fresh_layout(path)


def fresh_layout(path: Path) -> Layout:
    document = read_document(path)
    grid = _grid(document)
    title = " ".join(document.properties.get("title", path.stem).split())[:LONGEST_TITLE]
    return Layout(path, title, grid, _spawns(document, grid), _weapons(document, grid))


def _grid(document: Document) -> Grid:
    """The topmost terrain wins, on hidden layers too. A tile with none is floor, and no tile is wall."""
    (width, height), corners = document.size, 0
    rows = [[""] * width for _ in range(height)]
    for layer in document.layers:
        usual = layer.properties.get("terrain")
        # A layer that is slid along takes its terrain with it.
        east, south = (math.floor(0.5 + layer.shift[way] / document.tile_size[way]) for way in (0, 1))
        for column, row, stamp in layer.cells:
            x, y, word = column + east, row + south, usual or stamp.properties.get("terrain")
            if 0 <= x < width and 0 <= y < height:
                rows[y][x] = _symbol(word, document, layer, (x, y)) if word else rows[y][x] or _FLOOR
        for thing in layer.things:
            word = thing.properties.get("terrain") or usual
            if word and thing.kind not in ("spawn", "weapon"):
                if (corners := corners + thing.corners.count(",")) > MAX_CORNERS:
                    problem = f"Its polygons of terrain have over {MAX_CORNERS:,} corners."
                    raise FileError(document.path, f"{problem} Paint that terrain with tiles instead.")
                _cover(
                    rows,
                    _symbol(word, document, layer, tile_of(thing, layer, document)),
                    thing,
                    layer,
                    document,
                )
    return Grid(tuple("".join(symbol or _WALL for symbol in row) for row in rows))


def _cover(rows: list[list[str]], symbol: str, thing: Thing, layer: Layer, document: Document) -> None:
    try:
        runs = runs_under(thing, layer, document)
    except ValueError as error:
        raise FileError(document.path, f"Layer {layer.name} has a damaged polygon. Draw it again.") from error
    width, height = document.size
    for row, start, end in runs:
        start, end = max(start, 0), min(end, width)
        if 0 <= row < height and start < end:
            rows[row][start:end] = symbol * (end - start)


def _symbol(word: str, document: Document, layer: Layer, tile: Tile) -> str:
    if symbol := _SYMBOLS.get(word.lower()):
        return symbol
    problem = f"Layer {layer.name} has the unknown terrain {quoted(word)} at {place_of(tile)}."
    raise FileError(document.path, f"{problem} {suggestion(word.lower(), _SYMBOLS)}")


def _markers(kind: str, document: Document, grid: Grid) -> Iterator[tuple[Tile, Thing]]:
    """The objects of one class, each on a tile where a man can stand."""
    for layer in document.layers:
        for thing in layer.things:
            if thing.kind != kind:
                continue
            tile = tile_of(thing, layer, document)
            if not grid[tile].walkable:
                where = f"on {grid[tile]} terrain" if tile in grid else "off the map"
                resized = " Objects do not follow a change of tile size." * (tile not in grid)
                problem = f"The {kind} at {place_of(tile)} is {where}."
                raise FileError(document.path, f"{problem} Move it onto the floor.{resized}")
            yield tile, thing


def _spawns(document: Document, grid: Grid) -> tuple[tuple[Tile, ...], tuple[Tile, ...]]:
    sides: dict[Tile, str] = {}
    for tile, thing in _markers("spawn", document, grid):
        spawn, side = f"The spawn at {place_of(tile)}", thing.properties.get("side", "")
        if side not in ("1", "2"):
            raise FileError(document.path, f'{spawn} needs a property "side" of 1 or 2.')
        if tile in sides:
            raise FileError(document.path, f"{spawn} shares its tile with another. Move one of them.")
        sides[tile] = side
    return tuple(it for it in sides if sides[it] == "1"), tuple(it for it in sides if sides[it] == "2")


def _weapons(document: Document, grid: Grid) -> tuple[tuple[Tile, str], ...]:
    weapons = []
    for tile, thing in _markers("weapon", document, grid):
        if not (name := plain(thing.properties.get("item", thing.name))):
            problem = f"The weapon at {place_of(tile)} does not say what it is."
            raise FileError(document.path, f'{problem} Give it a Name, such as "sword".')
        weapons.append((tile, name))
    if len(weapons) > MAX_WEAPONS:
        raise FileError(document.path, f"The map has {len(weapons)} weapons. Keep {MAX_WEAPONS} at most.")
    return tuple(weapons)


def place_of(tile: Tile) -> str:
    return f"column {tile[0]}, row {tile[1]}"
