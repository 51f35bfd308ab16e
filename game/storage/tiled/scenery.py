"""What the screen needs of a map: every picture on it, in drawing order."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import PIL.Image
import pygame
from msgspec import Struct

from game.grid.terrain import Grid, Tile
from game.storage.places import shipped
from game.storage.tiled.amphitheatre import around
from game.storage.tiled.document import Colour, Document, parse_document, read_document
from game.storage.tiled.files import Reader
from game.storage.tiled.image_files import Sheets
from game.storage.tiled.placing import Placed, Placer
from game.storage.tiled.properties import amount
from game.storage.tiled.tile_pictures import Art, make_art, to_pillow


class Piece(NamedTuple):
    art: Art
    area: pygame.Rect
    """In the map's own pixels."""
    foot: float
    """Where it would meet the ground, in metres from the top of the map."""


class Scenery(Struct, frozen=True, eq=False):
    size: tuple[int, int]
    """In tiles."""
    tile_size: tuple[int, int]
    origin: Tile
    """The tile of the rules' grid that lies at the map's top left corner."""
    background: Colour
    vignette: float
    """How much the game darkens the map towards its corners, from 0 to 1."""
    pieces: list[Piece]
    darkness: float = 0
    """From 0 by day to 1 by night, wherever no tile gives light."""
    ignored: tuple[str, ...] = ()
    """A sentence for each thing that Tiled shows and the game does not."""

    @property
    def pixels(self) -> tuple[int, int]:
        return self.size[0] * self.tile_size[0], self.size[1] * self.tile_size[1]

    def picture(self) -> PIL.Image.Image:
        """Its tiles and tile objects as Tiled draws them, with animations at their start."""
        # pygame blends wrongly where what lies beneath is itself translucent.
        picture, converted = PIL.Image.new("RGBA", self.pixels), cache(to_pillow)
        for art, area, _ in self.pieces:
            if seen := area.clip((0, 0), self.pixels):
                part = seen.move(-area.x, -area.y)
                picture.alpha_composite(
                    converted(art.frames[0].image), seen.topleft, (*part.topleft, *part.bottomright)
                )
        return picture


def read_scenery(path: Path, weapons: bool = False) -> Scenery:
    """A bout draws the weapons on the sand itself, so their objects are left out unless asked for."""
    sheets = Sheets(path)
    return scenery_of(read_document(path, sheets.measure), sheets, (0, 0), weapons)


def default_scenery(grid: Grid) -> Scenery:
    """The grid drawn with the default tiles, inside a wall and a crowd."""
    draft, origin = around(grid)
    path = shipped("maps") / "default.tmx"
    sheets = Sheets(path)
    return scenery_of(parse_document(draft.xml(), path, Reader(), sheets.measure), sheets, origin)


def scenery_of(document: Document, sheets: Sheets, origin: Tile = (0, 0), weapons: bool = False) -> Scenery:
    placed: list[Placed] = []
    for layer in document.layers:
        if layer.visible:
            placer = Placer(document, layer, sheets)
            placed += placer.cells()
            placed += placer.objects([thing for thing in layer.things if weapons or thing.kind != "weapon"])
    vignette, darkness = (
        amount(document.properties, name, 1, "The map", document.path) for name in ("vignette", "darkness")
    )
    art = make_art({it.use for it in placed}, sheets, document.path)
    pieces = [Piece(art[use], area, foot) for use, area, foot in placed]
    ground = document.size, document.tile_size, origin, document.background
    return Scenery(*ground, vignette, pieces, darkness, document.ignored)
