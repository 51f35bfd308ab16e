"""Which man the pointer is on."""

import pygame

from game.engine.theme import Point
from game.rules.arena.bout import Bout
from game.stage.arena.actor import Actor
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH

_GAP = 12
"""The widest gap in a figure that still counts as him, in art pixels."""


def fighter_at(bout: Bout, actors: list[Actor], place: Point) -> int | None:
    x, y = place
    for who, actor in sorted(enumerate(actors), key=lambda it: -it[1].place[1]):
        across, down = round((x - actor.place[0]) * TILE_WIDTH), round((y - actor.place[1]) * TILE_HEIGHT)
        cutout = abs(across) < 30 and bout.fighters[who].fighting and actor.cutout(1)
        if cutout and _on_figure(cutout.image, across - cutout.offset[0], down - cutout.offset[1]):
            return who
    return None


def _on_figure(image: pygame.Surface, x: int, y: int) -> bool:
    """With some of him to both sides, so that a click between his legs is still on him."""
    sides = pygame.Rect(x - _GAP, y, _GAP + 1, 1), pygame.Rect(x, y, _GAP + 1, 1)
    clipped = (side.clip(image.get_rect()) for side in sides)
    return all(side and image.subsurface(side).get_bounding_rect(200) for side in clipped)
