"""Sprites, made on demand by a worker and kept at the size they are drawn."""

import zlib
from collections import deque
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

import pygame

from game.engine.cache import Cache
from game.engine.scaling import rescale
from game.engine.worker import Job, Worker
from game.figures.look import Sprite

SpriteRequest = tuple[Any, ...]
"""A function that returns a `Sprite`, then its arguments."""

_IN_HAND = 4
"""Orders with the worker at once. Few, so that an urgent one never waits long."""
_BACKLOG = 400
_PACKED_ROOM = 3_000_000
_SCALED_ROOM, _MOST_SCALED_ROOM = 9_000_000, 48_000_000
"""Bytes: about 200 figures, until they are drawn so large that fewer must do."""


class Cutout(NamedTuple):
    image: pygame.Surface
    offset: tuple[int, int]

    def at(self, pixel: tuple[int, int]) -> tuple[int, int]:
        return pixel[0] + self.offset[0], pixel[1] + self.offset[1]


class _Packed(NamedTuple):
    """A sprite is mostly clear, and packs to a small part of its size."""

    pixels: bytes
    size: tuple[int, int]
    offset: tuple[int, int]


def _pack(make: Callable[..., Sprite], *args: object) -> _Packed:
    sprite = make(*args)
    return _Packed(zlib.compress(sprite.rgba), sprite.size, sprite.offset)


@lru_cache(maxsize=40)
def _unpack(packed: _Packed) -> Sprite:
    return Sprite(zlib.decompress(packed.pixels), packed.size, packed.offset)


class SpriteCache:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._made: Cache[SpriteRequest, _Packed] = Cache(_PACKED_ROOM)
        self._scaled: Cache[tuple[SpriteRequest, float], Cutout] = Cache(_SCALED_ROOM, _MOST_SCALED_ROOM)
        self._urgent: dict[SpriteRequest, None] = {}
        self._backlog: deque[SpriteRequest] = deque(maxlen=_BACKLOG)
        self._jobs: dict[SpriteRequest, Job[_Packed]] = {}
        self._for_widgets: set[SpriteRequest] = set()

    def cutout(self, order: SpriteRequest, scale: float) -> Cutout | None:
        """None until it is made."""
        if cutout := self._scaled.get((order, scale)):
            return cutout
        if (sprite := self._fetch(order)) is None:
            return None
        art = pygame.image.frombytes(zlib.decompress(sprite.pixels), sprite.size, "RGBA").convert_alpha()
        image = rescale(art, (max(1, round(art.width * scale)), max(1, round(art.height * scale))))
        cutout = Cutout(image, (round(sprite.offset[0] * scale), round(sprite.offset[1] * scale)))
        self._scaled.fit(scale)
        self._scaled.put((order, scale), cutout, 4 * image.width * image.height)
        return cutout

    def art(self, make: Callable[..., Sprite], *args: object) -> Sprite | None:
        """For a widget. None until it is made, when the screen is laid out again."""
        if (sprite := self._fetch((make, *args))) is None:
            self._for_widgets.add((make, *args))
            return None
        return _unpack(sprite)

    def ready(self, orders: Iterable[SpriteRequest]) -> bool:
        """Whether all can be drawn now. Those that cannot go to the front of the queue."""
        return self._worker.inline or None not in [self._fetch(order) for order in orders]

    def foresee(self, orders: Iterable[SpriteRequest]) -> None:
        """Make these when there is nothing more urgent, the latest foreseen first."""
        self._backlog.extend(reversed(list(orders)))

    def collect(self) -> bool:
        """Once a frame. True if something that a widget was waiting for has come."""
        came = [order for order, job in self._jobs.items() if job.ready()]
        for order in came:
            self._keep(order, self._jobs.pop(order).get())
        while len(self._jobs) < _IN_HAND and (self._urgent or self._backlog) and not self._worker.inline:
            order = next(iter(self._urgent)) if self._urgent else self._backlog.pop()
            self._urgent.pop(order, None)
            if order not in self._jobs and self._made.get(order) is None:
                self._jobs[order] = self._worker.start(_pack, *order)
        awaited = self._for_widgets.intersection(came)
        self._for_widgets -= awaited
        return bool(awaited)

    def _fetch(self, order: SpriteRequest) -> _Packed | None:
        sprite = self._made.get(order)
        if sprite is None and self._worker.inline:
            sprite = self._worker.start(_pack, *order).get()
            self._keep(order, sprite)
        elif sprite is None:
            self._urgent[order] = None
        return sprite

    def _keep(self, order: SpriteRequest, sprite: _Packed) -> None:
        self._made.put(order, sprite, len(sprite.pixels))
