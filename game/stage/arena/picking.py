"""Which man the pointer is on, and how squarely."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import pygame

from game.engine.theme import Point
from game.rules.arena.bout import Bout
from game.stage.arena.actor import Actor
from game.stage.arena.outlines import body
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH

_GAP = pygame.Mask((13, 1), fill=True)
"""The widest gap in a figure that still counts as him, in art pixels, as those below are."""
_WAIST, _CREST, _HALF_CHEST, _HALF_SPINE = 46, 98, 20, 9


class Touch(IntEnum):
    EDGE = 0
    """His shield, an arm, a leg or a raised hammer."""
    MIDDLE = 1
    """The line from his belt to the ground."""
    CHEST = 2
    """Or his head."""


class Pick(NamedTuple):
    who: int
    touch: Touch


def pick(bout: Bout, actors: Sequence[Actor], asides: Sequence[float], place: Point) -> Pick | None:
    """The man still fighting who is touched most squarely, and of two the foremost."""
    picks = []
    for who, actor in sorted(enumerate(actors), key=lambda it: -it[1].place[1]):
        x = round((place[0] - actor.place[0] - asides[who]) * TILE_WIDTH)
        y = round((place[1] - actor.place[1]) * TILE_HEIGHT)
        if abs(x) < TILE_WIDTH and bout.fighters[who].fighting and (art := actor.cutout(1)):
            mask, column, row = body(art), x - art.offset[0], y - art.offset[1]
            # With some of him to both sides, so that a click between his legs is still on him.
            if mask.overlap(_GAP, (column - _GAP.get_size()[0] + 1, row)) and mask.overlap(
                _GAP, (column, row)
            ):
                touch, half = (Touch.CHEST, _HALF_CHEST) if -y >= _WAIST else (Touch.MIDDLE, _HALF_SPINE)
                squarely = abs(column - mask.centroid()[0]) <= half and -y <= _CREST
                picks.append(Pick(who, touch if squarely else Touch.EDGE))
    return max(picks, key=lambda it: it.touch, default=None)
