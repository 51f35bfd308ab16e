"""How an arena is shown at set-up: its picture, its card, its plan and what is wrong with it."""

import pygame

from game.engine.theme import BRASS, DIM, GOLD, INK, PANEL, RED, SIDE_COLOUR, TEXT, Box, Point, mix
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import plate
from game.engine.widgets.text import text_width
from game.engine.widgets.widget import face
from game.figures.sprite_spec import Sprite
from game.grid.terrain import SYMBOL_OF, TERRAIN_OF, Fixture, Grid, Terrain
from game.storage.tiled.layout import Layout

TERRAIN_COLOUR = {
    Terrain.FLOOR: (196, 164, 112),
    Terrain.WALL: (58, 44, 50),
    Terrain.LOW: (122, 80, 44),
    Terrain.ROUGH: (128, 132, 104),
    Terrain.HAZARD: (176, 40, 40),
}
_FIRE, _TIMBER = (255, 200, 72), (92, 58, 34)
_LEGEND: list[Terrain | Fixture] = [*TERRAIN_COLOUR, Fixture.TRAPDOOR, Fixture.FIRE, Fixture.BRAZIER]
_LEGEND_COLUMNS = 4


def floor_of(grid: Grid) -> pygame.Rect:
    """The tiles that a man could stand on, without the stands round them."""
    tiles = [pygame.Rect(tile, (1, 1)) for tile in grid.tiles() if grid[tile].walkable]
    return tiles[0].unionall(tiles) if tiles else pygame.Rect(0, 0, grid.width, grid.height)


def _inset_picture(pen: Pen, sprite: Sprite | None, box: Box, otherwise: str, size: float) -> None:
    pen.fill(box, INK)
    if sprite:
        # The picture is opaque, whatever its fourth bytes say.
        art = pygame.image.frombytes(sprite.rgba, sprite.size, "RGBX").convert()
        pen.image(
            art.subsurface(pygame.Rect(0, 0, 100 * box.width, 100 * box.height).fit(art.get_rect())), box
        )
    else:
        pen.text(otherwise, box.centre, size, DIM, "centre", fit=box.width - 8)


@face
def vista(pen: Pen, picture: Sprite | None, otherwise: str) -> None:
    _inset_picture(pen, picture, pen.box, otherwise, 24)
    pen.frame(pen.box, INK, 2)
    pen.frame(pen.box, BRASS)


@face
def card(pen: Pen, title: str, thumbnail: Sprite | None, badge: str, faulty: bool, chosen: bool) -> None:
    plate(pen, chosen=chosen)
    width = pen.box.width - 8
    _inset_picture(pen, thumbnail, Box(4, 4, width, pen.box.height - 34), "No picture" if faulty else "…", 19)
    if badge:
        pen.fill(Box(4, 4, text_width(badge, 17) + 14, 22), INK)
        pen.text(badge, (10, 15), 17, RED if faulty else GOLD)
    pen.text(title, (pen.box.width / 2, pen.box.height - 16), 19, TEXT, "centre", fit=width - 4)


@face
def doorway(pen: Pen, title: str, thumbnail: Sprite | None) -> None:
    """The set-up screen's way in to the arenas."""
    plate(pen)
    height = pen.box.height - 8
    left = height * 16 / 9 + 14
    _inset_picture(pen, thumbnail, Box(4, 4, left - 14, height), "", 19)
    pen.text("Arena", (left, height * 0.33), 16, DIM)
    pen.text(title, (left, height * 0.78), 20, fit=pen.box.width - left - 8)


def _ground(pen: Pen, box: Box, terrain: Terrain | Fixture, shade: float = 0) -> None:
    """Those of middling colour have a sign too: a rail, stones, a spike, a door or a flame."""

    def at(across: float, down: float) -> Point:
        return box.x + box.width * across, box.y + box.height * down

    pen.fill(box, mix(TERRAIN_COLOUR[TERRAIN_OF[SYMBOL_OF[terrain]]], INK, shade))
    if terrain is Terrain.LOW:
        pen.line(at(0.1, 0.5), at(0.9, 0.5), TEXT, box.height / 6)
    elif terrain is Terrain.ROUGH:
        for stone in at(0.3, 0.3), at(0.7, 0.45), at(0.4, 0.75):
            pen.disc(stone, box.width / 9, INK)
    elif terrain in (Terrain.HAZARD, Fixture.OPEN_TRAPDOOR):
        pen.polygon([at(0.5, 0.15), at(0.75, 0.8), at(0.25, 0.8)], TEXT)
    elif terrain is Fixture.TRAPDOOR:
        for left in 0.14, 0.55:
            pen.fill(Box(*at(left, 0.14), box.width * 0.31, box.height * 0.72), _TIMBER)
    elif terrain is Fixture.FIRE:
        pen.disc(at(0.5, 0.63), box.width * 0.29, _FIRE)
        pen.polygon([at(0.22, 0.6), at(0.26, 0.3), at(0.38, 0.42), at(0.58, 0.04), at(0.78, 0.6)], _FIRE)
        pen.polygon([at(0.5, 0.55), at(0.62, 0.88), at(0.38, 0.88)], TERRAIN_COLOUR[Terrain.HAZARD])
    elif terrain is Fixture.BRAZIER:
        pen.polygon([at(0.5, 0.06), at(0.7, 0.55), at(0.3, 0.55)], _FIRE)
        pen.polygon([at(0.14, 0.55), at(0.86, 0.55), at(0.62, 0.9), at(0.38, 0.9)], INK)


@face
def plan(pen: Pen, layout: Layout) -> None:
    """The ground as the rules see it."""
    grid, floor = layout.grid, floor_of(layout.grid).inflate(2, 2)
    side = min(pen.box.width / floor.width, pen.box.height / floor.height)
    whole = Box.around(pen.box.centre, side * floor.width, side * floor.height)

    def square(column: int, down: int) -> Box:
        return whole.part((column - floor.x) * side, (down - floor.y) * side, side, side)

    for down in range(floor.top, floor.bottom):
        for column in range(floor.left, floor.right):
            terrain = grid.fixture((column, down)) or grid[column, down]
            _ground(pen, square(column, down), terrain, 0.06 * ((column + down) % 2))
    for tile, _ in layout.weapons:
        pen.diamond(square(*tile).centre, max(3, side * 0.5), INK)
        pen.diamond(square(*tile).centre, max(2, side * 0.36), TEXT)
    for number, spawns in enumerate(layout.spawns, start=1):
        for tile in spawns:
            pen.disc(square(*tile).centre, max(3, side * 0.46), INK)
            pen.disc(square(*tile).centre, max(2, side * 0.36), SIDE_COLOUR[number])
    pen.frame(whole, mix(PANEL, BRASS, 0.7))


@face
def legend(pen: Pen) -> None:
    each = pen.box.width / _LEGEND_COLUMNS
    for place, terrain in enumerate(_LEGEND):
        down, column = divmod(place, _LEGEND_COLUMNS)
        swatch = Box(each * column + 2, 21 * down + 2, 16, 16)
        _ground(pen, swatch, terrain)
        pen.frame(swatch, BRASS)
        pen.text(terrain.capitalize(), (swatch.right + 5, swatch.centre[1]), 17, DIM, fit=each - 25)
