"""A frame is listed before it is painted, so that only what differs from the last frame is painted again."""

from collections.abc import Callable, Hashable, Iterable
from itertools import compress, count
from operator import ne
from typing import NamedTuple

import pygame

Blit = tuple[pygame.Surface, tuple[int, int]]

_MOST_AREAS = 80
"""With more changes than this, it is quicker to paint everything."""


class _Shape(NamedTuple):
    size: tuple[int, int]
    paint: Callable[..., object]
    args: tuple[Hashable, ...]


_Item = tuple[pygame.Surface | _Shape, tuple[int, int]]


class Canvas:
    """One frame. Images are compared by identity, so whoever alters one that is listed must `outdate` it."""

    def __init__(self, picture: pygame.Surface, last: "Canvas | None" = None) -> None:
        """`last` is the frame that the picture still holds. The first thing listed must cover the picture."""
        self.picture, self.area = picture, picture.get_rect()
        self._before: list[_Item] | None = None
        self._areas: list[pygame.Rect] = []
        """Where each of the last frame's items lies, until `finish` brings them up to date."""
        if last and not last._bared and last.area == self.area:
            self._before, self._areas = last._items, last._areas
        self._items: list[_Item] = []
        self._shapes: list[pygame.Rect] = []
        self._stale: list[pygame.Rect] = []
        self._bared: bool = False

    def blit(self, image: pygame.Surface, at: tuple[int, int] = (0, 0)) -> None:
        self._items.append((image, at))

    def blits(self, blits: Iterable[Blit]) -> None:
        self._items += blits

    def shape(self, area: pygame.Rect, paint: Callable[..., object], *args: Hashable) -> None:
        """What `paint(picture, *args)` draws inside the area. Equal arguments must draw the same."""
        self._items.append((_Shape(area.size, paint, args), area.topleft))
        self._shapes.append(area)

    def outdate(self, areas: Iterable[pygame.Rect]) -> None:
        self._stale += areas

    def bare(self) -> pygame.Surface:
        """The picture, to draw on directly. This frame and the next are then painted whole."""
        self._paint(self._items, self.area)
        self._before, self._items, self._bared = None, [], True
        return self.picture

    def finish(self) -> bool:
        """Paint it. False if the picture is as it was."""
        items = self._items
        if self._before is None:
            self._areas, self._stale = _areas(items), [self.area]
        elif items != self._before:
            self._compare(self._before)
        if len(self._stale) > _MOST_AREAS or self.area in self._stale:
            self._paint(items, self.area)
        elif self._stale:
            for area in _merged(self._stale, self._shapes):
                self._paint([items[it] for it in area.collidelistall(self._areas)], area)
        return bool(self._stale)

    def _compare(self, before: list[_Item]) -> None:
        """Place by place, so that a change of order counts. Extra items are taken to lie together."""
        items, areas = self._items, self._areas
        if extra := len(items) - len(before):
            first = next(compress(count(), map(ne, before, items)), min(len(items), len(before)))
            gone, come = slice(first, first + max(0, -extra)), items[first : first + max(0, extra)]
            self._stale += areas[gone] + _areas(come)
            before[gone], areas[gone] = come, _areas(come)
        for place in compress(count(), map(ne, before, items)):
            look, at = items[place]
            self._stale += areas[place], (area := pygame.Rect(at, look.size))
            areas[place] = area

    def _paint(self, items: list[_Item], area: pygame.Rect) -> None:
        picture = self.picture
        picture.set_clip(area)
        for look, at in items:
            if isinstance(look, _Shape):
                picture.set_clip(area.clip(at, look.size))
                look.paint(picture, *look.args)
                picture.set_clip(area)
            else:
                picture.blit(look, at)
        picture.set_clip(None)


def _areas(items: list[_Item]) -> list[pygame.Rect]:
    return [pygame.Rect(at, look.size) for look, at in items]


def _merged(areas: list[pygame.Rect], shapes: list[pygame.Rect]) -> list[pygame.Rect]:
    """Each takes in the whole of any shape that it touches, since a line that is cut has other pixels."""
    merged: list[pygame.Rect] = []
    for area in areas:
        if (met := area.collidelist(merged)) >= 0:
            both = area.union(merged[met])
            if both.w * both.h <= area.w * area.h + merged[met].w * merged[met].h:
                area = both
                del merged[met]
        while shapes and (grown := area.unionall(area.collideobjectsall(shapes))) != area:
            area = grown
        merged.append(area)
    return merged


def around(points: Iterable[Iterable[float]], reach: float) -> pygame.Rect:
    """The area of a shape that reaches so far beyond these pixels."""
    xs, ys = zip(*points, strict=True)
    left, top = min(xs), min(ys)
    return pygame.Rect(left, top, max(xs) - left, max(ys) - top).inflate(2 * reach + 8, 2 * reach + 8)
