"""A frame is listed before it is painted, so that only what differs from the last frame is painted again."""

from collections.abc import Callable, Hashable, Iterable
from itertools import filterfalse, zip_longest
from typing import NamedTuple

import pygame

Blit = tuple[pygame.Surface, tuple[int, int]]

_MOST_AREAS = 80
"""With more changes than this, it is quicker to paint everything."""
_SLACK = 3000
"""Pixels that take as long to paint as one more area takes to set about."""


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
        if last and not last._bared and last.area == self.area:
            self._before = last._items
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
        items, stale = self._items, self._stale
        if self._before is None:
            stale = [self.area]
        elif items != self._before:
            stale += _areas(_changes(self._before, items))
        if len(stale) > _MOST_AREAS or self.area in stale:
            self._paint(items, self.area)
        elif stale:
            areas = _areas(items)
            for area in _merged(stale, self._shapes):
                self._paint([items[it] for it in area.collidelistall(areas)], area)
        return bool(stale)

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


def _changes(before: list[_Item], now: list[_Item]) -> set[_Item]:
    """What has come, gone, or changed its place in the order."""
    changes = set(before).symmetric_difference(now)
    was, stays = (list(filterfalse(changes.__contains__, it)) for it in (before, now))
    if was != stays:
        changes.update(it for pair in zip_longest(was, stays) if pair[0] != pair[1] for it in pair if it)
    return changes


def _areas(items: Iterable[_Item]) -> list[pygame.Rect]:
    return [pygame.Rect(at, look.size) for look, at in items]


def _merged(areas: list[pygame.Rect], shapes: list[pygame.Rect]) -> list[pygame.Rect]:
    """Each takes in the whole of any shape that it touches, since a line that is cut has other pixels."""
    merged: list[pygame.Rect] = []
    waiting = list(areas)
    while waiting:
        area = waiting.pop()
        while (grown := area.unionall(area.collideobjectsall(shapes))) != area:
            area = grown
        for place in area.collidelistall(merged):
            other = merged[place]
            both = area.union(other)
            if both.w * both.h <= area.w * area.h + other.w * other.h + _SLACK:
                waiting.append(both)
                del merged[place]
                break
        else:
            merged.append(area)
    return merged


def around(points: Iterable[Iterable[float]], reach: float) -> pygame.Rect:
    """The area of a shape that reaches so far beyond these pixels."""
    xs, ys = zip(*points, strict=True)
    left, top = min(xs), min(ys)
    return pygame.Rect(left, top, max(xs) - left, max(ys) - top).inflate(2 * reach + 8, 2 * reach + 8)
