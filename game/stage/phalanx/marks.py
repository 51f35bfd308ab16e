"""What a screen can have drawn on the ground, under the men: list these in `Stage.marks`."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import pygame

from game.engine.theme import INK, Colour, Point
from game.rules.phalanx.terms import Facing
from game.rules.phalanx.terrain import Area
from game.stage.phalanx.positions import corners, in_world, of_grid
from game.stage.projection import View

_MARGIN = 0.35
"""Metres round an area, so that its outline shows beyond the men's feet."""
_DASH = 9
"""Page units."""


class Outline(NamedTuple):
    """Round an area of the rules, such as a contingent's."""

    area: Area
    colour: Colour
    ghost: bool = False
    """Dashed, for where men would stand."""
    front: Facing | None = None
    """That side is drawn solid and thicker."""


class Arrow(NamedTuple):
    path: tuple[Point, ...]
    """Columns and rows, from tail to head, measured as an `Area`'s edges are: see `middle_of`."""
    colour: Colour


Mark = Outline | Arrow


def middle_of(area: Area) -> Point:
    return (area.left + area.right) / 2, (area.top + area.bottom) / 2


def draw_marks(picture: pygame.Surface, view: View, page_scale: float, marks: Iterable[Mark]) -> None:
    width = page_scale * min(4, 2 + 3 * view.scale / page_scale)
    for mark in marks:
        if isinstance(mark, Outline):
            shapes = _outline(mark, view, width, page_scale)
        else:
            shapes = _arrow([_pixel(view, of_grid(*it)) for it in mark.path], 1.8 * width)
        for shape in shapes:
            pygame.draw.polygon(picture, INK, shape, max(2, round(3 * page_scale)))
        for shape in shapes:
            pygame.draw.polygon(picture, mark.colour, shape)


_Shape = list[pygame.Vector2]


def _pixel(view: View, place: Point) -> pygame.Vector2:
    return pygame.Vector2(view.point(*in_world(*place)))


def _bar(start: pygame.Vector2, end: pygame.Vector2, width: float) -> _Shape:
    ahead = pygame.Vector2(width / 2, 0).rotate((end - start).as_polar()[1])
    aside = ahead.rotate(90)
    return [start - ahead + aside, end + ahead + aside, end + ahead - aside, start - ahead - aside]


def _outline(mark: Outline, view: View, width: float, page_scale: float) -> list[_Shape]:
    ring = [_pixel(view, it) for it in corners(mark.area, _MARGIN)]
    sides, shapes = (Facing.UP, Facing.RIGHT, Facing.DOWN, Facing.LEFT), []
    for side, (start, end) in zip(sides, pairwise([*ring, ring[0]]), strict=True):
        if side is mark.front or not mark.ghost:
            shapes.append(_bar(start, end, width * (1.6 if side is mark.front else 0.8)))
        else:
            steps = min(61, round(start.distance_to(end) / _DASH / page_scale)) | 1
            ends = [start.lerp(end, at / steps) for at in range(steps + 1)]
            shapes += [_bar(ends[at], ends[at + 1], 0.6 * width) for at in range(0, steps, 2)]
    return shapes


def _arrow(path: list[pygame.Vector2], width: float) -> list[_Shape]:
    path = path[:1] + [end for start, end in pairwise(path) if end != start]
    if len(path) < 2:
        return []
    tip = path[-1]
    neck = tip.move_towards(path[-2], 3 * width)
    barb = (tip - neck).normalize().rotate(90) * 1.8 * width
    return [*(_bar(*leg, width) for leg in pairwise([*path[:-1], neck])), [tip, neck + barb, neck - barb]]
