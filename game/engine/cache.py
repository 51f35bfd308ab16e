"""A cache bounded by bytes, because a sprite at 4K weighs nine times what it does at 720p."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from itertools import islice
from typing import Generic, TypeVar

import pygame

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Cache(Generic[K, V]):
    """Values by key. Forgets what has gone unused the longest."""

    def __init__(self, room: int, most: int = 0) -> None:
        """`room` is for pictures at their own size. With a `most`, `fit` lets it grow that far."""
        self._room, self._most = room, max(room, most)
        self._limit, self._held = room, 0
        self._kept: OrderedDict[K, tuple[V, int]] = OrderedDict()

    def __contains__(self, key: K) -> bool:
        return key in self._kept

    def fit(self, scale: float) -> None:
        self._limit = min(self._most, round(self._room * max(1, scale) ** 2))

    def get(self, key: K) -> V | None:
        if (found := self._kept.get(key)) is None:
            return None
        self._kept.move_to_end(key)
        return found[0]

    def put(self, key: K, value: V, size: int) -> None:
        self._held += size - self._kept.pop(key, (value, 0))[1]
        self._kept[key] = value, size
        while self._held > self._limit and len(self._kept) > 1:
            self._held -= self._kept.popitem(last=False)[1][1]

    def forget(self, stale: Callable[[K], bool]) -> None:
        for key in list(filter(stale, self._kept)):
            self._held -= self._kept.pop(key)[1]


class Pictures(Cache[K, pygame.Surface]):
    """Makes a picture when it is first asked for."""

    def __init__(self, make: Callable[[K], pygame.Surface], room: int = 16_000_000) -> None:
        super().__init__(room)
        self._make = make

    def __getitem__(self, key: K) -> pygame.Surface:
        if (picture := self.get(key)) is None:
            picture = self._make(key)
            self.put(key, picture, 4 * picture.width * picture.height)
        return picture

    def make_some(self, keys: Iterable[K], most: int) -> bool:
        """Make up to `most` of those that are missing. True if no more than that were."""
        missing = dict.fromkeys(key for key in keys if key not in self)
        for key in islice(missing, most):
            self[key]
        return len(missing) <= most

    def fit_window(self, size: tuple[int, int], needed: int = 0) -> None:
        """Grow to two windows' worth, and to the bytes that are `needed` at once."""
        self._limit = max(self._limit, 2 * 4 * size[0] * size[1], needed)
