"""An arena that is no amphitheatre is modelled whole, drawn as one picture, and cut into tiles."""

from collections.abc import Callable

import numpy as np

from game.figures.mesh import Finish, Surface
from game.figures.raster import Window
from game.figures.vectors import Floats, Vector, array
from game.grid.terrain import Tile
from game.storage.tiled.map_writer import MIRRORED, Draft
from tools.art.scenery.paint import DEEP, SQUARE_ON, WIDE, Image, box, portrait
from tools.art.scenery.plans import Plan
from tools.art.scenery.sheet import CELL, Sheet


class Site:
    """Places are in metres east and south of the floor's top left corner."""

    def __init__(self, name: str, plan: Plan) -> None:
        self.name, self.plan = name, plan
        self.left, self.top, right, bottom = plan.margins
        self.width, self.height = self.left + plan.floor.width + right, self.top + plan.floor.height + bottom
        self.shape = self.height * DEEP, self.width * WIDE

    def places(self) -> tuple[Floats, Floats]:
        """The x and the y of every pixel."""
        row, column = np.mgrid[: self.shape[0], : self.shape[1]]
        return (column + 0.5) / WIDE - self.left, (row + 0.5) / DEEP - self.top

    def render(self, parts: list[Surface]) -> Image:
        window = Window(-self.left * WIDE, -self.top * DEEP, self.shape[1], self.shape[0])
        return portrait(parts, window, SQUARE_ON)

    def sheet(self, picture: Image, terrain: Callable[[Tile], str]) -> Sheet:
        sheet = Sheet(self.name, CELL, self.width)
        sheet.cut("site", picture, lambda tile: terrain((tile[0] - self.left, tile[1] - self.top)))
        return sheet

    def draft(self, *tilesets: str) -> Draft:
        draft = Draft(self.width, self.height, [self.name, *tilesets])
        for number, tile in enumerate(draft.tiles("site")):
            draft.paint("ground", (number % self.width, number // self.width), tile)
        return draft

    def place(self, draft: Draft, layer: str, x: float, y: float, tile: int, mirrored: bool = False) -> None:
        draft.place(layer, x + self.left, y + self.top, tile + MIRRORED * mirrored)


def block(
    east: tuple[float, float], south: tuple[float, float], up: tuple[float, float], face: Finish, top: Finish
) -> list[Surface]:
    """A box by its extents on a site."""
    half, at = ((east[1] - east[0]) / 2, (south[1] - south[0]) / 2), (sum(east) / 2, -sum(south) / 2, 0)
    return box(half, *up, face, at)[:4] + box(half, *up, top, at)[4:]


def panel(corners: list[Vector], finish: Finish) -> Surface:
    """By the places on a site of its texture's top left, top right, bottom left and bottom right."""
    return Surface(array(corners).reshape(2, 2, 3) * (1, -1, 1), finish)


def put(parts: list[Surface], x: float, y: float, z: float = 0, size: float = 1) -> list[Surface]:
    return [part.moved((x, -y, z), np.eye(3) * size) for part in parts]
