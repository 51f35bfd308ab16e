"""The pictures of ground that changes, cut from the sheet that tools/art/scenery/fixtures.py paints."""

import math
from enum import IntEnum
from functools import cache, lru_cache

import pygame

from game.engine.canvas import Blit
from game.engine.scaling import rescale_sprite
from game.stage.projection import View
from game.storage.places import shipped
from game.storage.tiled.tile_pictures import tinted

SHEET = shipped("assets") / "ground.png"
FRAMES = 8
SIZE, MIDDLE = (72, 96), (36, 68)
"""Of one frame, and where the middle of its tile is, in art pixels."""
UNSHADED = 255, 255, 255


class Strip(IntEnum):
    """The rows of the sheet. What stands up has a far and a near half, so that a man can be between them."""

    DOOR = 0
    """From shut to open, as the spikes are from sunk to sprung."""
    FAR_SPIKES = 1
    NEAR_SPIKES = 2
    RATTLE = 3
    SMOULDER = 4
    EMBERS = 5
    FAR_FLAMES = 6
    NEAR_FLAMES = 7
    BORDER = 8
    SIGN = 9


def placed(
    strip: Strip,
    frame: int,
    view: View,
    place: tuple[float, float],
    tint: tuple[int, ...] = UNSHADED,
    tall: float = 1,
    alpha: int = 255,
) -> Blit:
    """With the middle of its tile at a place in metres. Below 1, `tall` squashes it towards its foot."""
    image, left, top = _scaled(strip, frame % FRAMES, view.scale, tint, tall, alpha)
    x, y = view.point(*place)
    return image, (x + left, y + top)


@cache
def _sheet() -> pygame.Surface:
    return pygame.image.load(SHEET)


@lru_cache(maxsize=160)
def _scaled(
    strip: Strip, frame: int, scale: float, tint: tuple[int, ...], tall: float, alpha: int
) -> tuple[pygame.Surface, int, int]:
    whole = _sheet().subsurface((frame * SIZE[0], strip * SIZE[1]), SIZE)
    if not (area := whole.get_bounding_rect()):
        return pygame.Surface((0, 0)), 0, 0
    size = math.ceil(area.width * scale), math.ceil(area.height * scale * tall)
    image = rescale_sprite(tinted(whole.subsurface(area), tint), size)
    if alpha < 255:
        image = image.copy()
        image.set_alpha(alpha)
    return image, round((area.x - MIDDLE[0]) * scale), round((area.bottom - MIDDLE[1]) * scale) - size[1]
