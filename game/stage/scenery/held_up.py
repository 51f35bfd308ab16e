"""What a spectator holds up: a cloth, or his thumb turned down. It is drawn at the top of any pose."""

import math
from collections.abc import Sequence
from enum import IntEnum
from functools import cache

import pygame

from game.figures.palette import RAMPS
from game.stage.sprite_cache import Cutout


class Held(IntEnum):
    """A side's cloth has that side's number."""

    NOTHING = 0
    FIRST_SIDE = 1
    SECOND_SIDE = 2
    WHITE = 3
    THUMB = 4


REACH = 22
"""Pixels by which it may stand out from him."""
_CLOTH = 20, 12
# Each digit is a tone of the material.
_THUMB = """
    ..0000000..
    .045555440.
    04444433340
    04444455540
    03444433340
    03344455540
    .033443330.
    ..0344000..
    ..03440....
    ..03440....
    ..03450....
    ...000.....
    """


def _cloth(frame: int) -> list[str]:
    """It ripples, and droops away from the hand at its top left corner."""
    (width, height), columns = _CLOTH, []
    for x in range(width):
        ripple = x / 2.4 + 2.5 * frame
        drop = round(2 + x / 7 + math.sin(ripple) * min(2, x / 3))
        tone = 0 if x in (0, width - 1) else round(3.9 - 1.2 * math.cos(ripple))
        columns.append(f"{'.' * drop}0{str(tone) * min(height - 2, 4 + x)}0".ljust(height + 8, "."))
    return ["".join(row)[:: -1 if frame else 1] for row in zip(*columns, strict=True)]


@cache
def _picture(held: Held, frame: int, material: str) -> Cutout:
    """Placed from the hand. A cloth streams one way, and then the other."""
    rows, tones = _THUMB.split() if held is Held.THUMB else _cloth(frame), RAMPS[material].split()
    image = pygame.Surface((len(rows[0]), len(rows)), pygame.SRCALPHA)
    for y, row in enumerate(rows):
        for x, tone in enumerate(row):
            if tone != ".":
                image.set_at((x, y), f"#{tones[int(tone)]}")
    if held is Held.THUMB:
        return Cutout(image, (-7, -2))
    return Cutout(image, (2 - image.width if frame else -1, -5))


def hand_of(pose: Cutout) -> tuple[int, int]:
    """The highest point of him."""
    top = pose.image.subsurface(0, 0, pose.image.width, min(1, pose.image.height))
    return pose.at((top.get_bounding_rect().left + 1, 0))


def held_up(held: int, frame: int, hand: tuple[int, int], cloths: Sequence[str]) -> Cutout:
    """`cloths` are the sides' materials."""
    picture = _picture(Held(held), frame % 2, (*cloths, "linen", "skin")[held - 1])
    return Cutout(picture.image, picture.at(hand))
