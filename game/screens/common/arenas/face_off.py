"""The picture behind the set-up: the two sides face to face, in the arena where they will fight."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pygame

from game.engine.canvas import Canvas
from game.engine.page import page
from game.engine.theme import INK, Box, Point, livery, mix
from game.engine.timestep import STEP
from game.engine.widgets.pen import Pen
from game.figures.clips import CLIPS
from game.figures.sprite_spec import Look
from game.figures.sprites import showcase
from game.screens.base import App
from game.screens.common.small_widgets import name_plate
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH, View
from game.stage.scenery.backdrop import Backdrop
from game.stage.sprite_cache import Figure
from game.storage.errors import FileError
from game.storage.tiled.layout import read_layout, shipped_maps
from game.storage.tiled.scenery import read_scenery

_ROOM = 600, 510
"""The size of the picture for which the spots are given. They grow and shrink with it."""
_SCENERY_ZOOM, _HORIZON = 1.62, 240
_COLOSSEUM = shipped_maps()["colosseum"]
_DUSK = 140, 122, 150


class _Spot(NamedTuple):
    aside: float
    up: float
    """From the middle of the picture's foot to his feet."""
    height: int
    zoom: int


_ALONE, _IN_FRONT = _Spot(160, 50, 205, 2), _Spot(115, 44, 155, 2)
_CHEERING = _Spot(150, 50, 165, 2)
"""It leaves room for a raised weapon."""
_BEHIND = _Spot(245, 130, 210, 1), _Spot(56, 215, 175, 1), _Spot(185, 215, 175, 1)


class Man(NamedTuple):
    side: int
    place: int
    name: str
    look: Look
    in_front: bool
    chosen: bool
    colour: str = ""
    named: bool = False
    """His name is shown even when he stands behind."""
    cheering: bool = False


class Scene(NamedTuple):
    backdrop: Backdrop
    far_wall: Point
    """The middle of its foot, in metres."""


def _scene_of(arena: Path, built: Backdrop | None = None) -> Scene | None:
    """None for a map that cannot be read."""
    with suppress(FileError):
        grid = read_layout(arena).grid
        floor = [tile for tile in grid.tiles() if grid[tile].walkable] or [(0, 0)]
        middle = (min(floor)[0] + max(floor)[0] + 1) / 2
        _, row = min(floor, key=lambda tile: (abs(tile[0] + 0.5 - middle), tile[1]))
        return Scene(built or Backdrop(read_scenery(arena)), (middle, row))
    return None


class FaceOff:
    def __init__(self, app: App) -> None:
        self._app = app
        self._drawn: list[tuple[Man, pygame.Surface, tuple[int, int]]] = []
        self.heads: list[Box] = []
        """On the page, for tooltips to step round. They are known before the men's pictures are ready."""
        self._scale = 1.0
        self._figures: dict[tuple[Look, _Spot], Figure] = {}
        """By look, so that a man who holds his last pose is never the wrong man."""
        self._scene: tuple[Path, Scene | None] | None = None

    def release(self) -> None:
        """Let go of the scenery: a bout needs the memory."""
        self._scene = None

    def man_at(self, point: Point) -> Man | None:
        for man, image, (left, top) in reversed(self._drawn):
            near = pygame.Rect(point[0] * self._scale - left, point[1] * self._scale - top, 1, 1)
            near = near.inflate(16 * self._scale, 16 * self._scale).clip(image.get_rect())
            if near and image.subsurface(near).get_bounding_rect(200):
                return man
        return None

    def draw(
        self, canvas: Canvas, room: Box, arena: Path | None, colosseum: Backdrop | None, men: Sequence[Man]
    ) -> None:
        """`colosseum` is the menus' own, once it is built. It also stands in for no arena."""
        arena = arena or _COLOSSEUM
        if (not self._scene or self._scene[0] != arena) and (colosseum or arena != _COLOSSEUM):
            self._scene = arena, _scene_of(arena, colosseum if arena == _COLOSSEUM else None)
        picture, scene = canvas.bare(), self._scene[1] if self._scene else None
        pen, seconds = Pen(picture, picture.width / page().width), self._app.steps * STEP
        size = min(room.width / _ROOM[0], room.height / _ROOM[1])
        middle, foot = room.centre[0], room.centre[1] + size * _ROOM[1] / 2
        if scene:
            wall = middle * pen.scale, (foot - _HORIZON * size) * pen.scale
            view, row = filling(picture, scene, wall, _SCENERY_ZOOM * size * pen.scale), scene.far_wall[1]
            # What stands further forward would be under the men's feet.
            scene.backdrop.draw_empty(picture, view, seconds, 0.3, row + 2.2, _Shade(row, picture.size))
        else:
            picture.fill(INK)
        front, behind = (
            _ALONE if len(men) <= 2 and all(it.in_front for it in men) else _IN_FRONT,
            {1: iter(_BEHIND), 2: iter(_BEHIND)},
        )
        front = _CHEERING if any(it.cheering for it in men) else front
        spots = [(front if man.in_front else next(behind[man.side]), man) for man in men]
        keys = ((man.look, spot) for spot, man in spots)
        self._figures = {it: self._figures.get(it) or Figure(self._app.sprites) for it in keys}
        self._drawn, self.heads, self._scale, plates = [], [], pen.scale, []
        for spot, man in sorted(spots, key=lambda it: -it[0].up):
            way = 1 if man.side == 1 else -1
            # They breathe out of step.
            clip = "cheer" if man.cheering else "idle"
            frame = int(seconds * CLIPS[clip].fps + 3 * man.place + 2.5 * man.side) % CLIPS[clip].frames
            request = showcase, man.look, spot.height, frame, way, clip
            cutout = self._figures[man.look, spot].cutout(request, spot.zoom * size * pen.scale)
            x, y = middle - way * spot.aside * size, foot - spot.up * size
            tall = spot.height * spot.zoom * size
            self.heads.append(Box(x - 0.2 * tall, y - tall, 0.4 * tall, 0.4 * tall))
            at = cutout.at((round(x * pen.scale), round(y * pen.scale)))
            picture.blit(cutout.image, at)
            self._drawn.append((man, cutout.image, at))
            if man.name and (man.in_front or man.named):
                middle_at, zoom = (
                    ((x, foot - 12 * size), 1.25) if man.in_front else ((x, y - (spot.height + 6) * size), 1)
                )
                plates.append(
                    name_plate(
                        man.name, livery(man.side, man.colour).text, man.chosen, middle_at, zoom * size
                    )
                )
        for plate in plates:
            plate.draw(pen)


class _Shade(NamedTuple):
    """The stands and the wall are darkened, so that the men stand out from them."""

    far_wall: float
    window: tuple[int, int]

    def area(self, view: View) -> pygame.Rect:
        return pygame.Rect((0, 0), self.window)

    def draw(self, picture: pygame.Surface, view: View) -> None:
        clip, start, end = (
            picture.get_clip(),
            view.point(0, self.far_wall - 1)[1],
            view.point(0, self.far_wall + 2)[1],
        )
        # pygame does not clip a blended fill that lies wholly outside the clip.
        if start > clip.top:
            picture.fill(_DUSK, (clip.x, 0, clip.width, start), pygame.BLEND_RGB_MULT)
        for y in range(max(start, clip.top), min(end, clip.bottom)):
            light = mix(_DUSK, (255, 255, 255), (y - start) / (end - start))
            picture.fill(light, (clip.x, y, clip.width, 1), pygame.BLEND_RGB_MULT)


def filling(picture: pygame.Surface, scene: Scene, wall: Point, scale: float) -> View:
    """With the far wall at that pixel, or as near to it as leaves no edge of the map in sight."""
    left, top, right, bottom = scene.backdrop.bounds
    covering = max(picture.width / (right - left) / TILE_WIDTH, picture.height / (bottom - top) / TILE_HEIGHT)
    # A map of a few tiles would be a blur, and a vast picture.
    scale = min(max(scale, covering), 1.5 * scale)
    unmoved = View(scale, 0, 0)
    x, y = unmoved.point(*scene.far_wall)
    whole = unmoved.area(left, top, right - left, bottom - top)
    seen = picture.get_rect(topleft=(x - wall[0], y - wall[1])).clamp(whole)
    return View(scale, -seen.x, -seen.y)
