"""The one sprite cache. A worker draws whatever is asked for, and it is kept packed and at its drawn size."""

import pickle
import zlib
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple, TypeVar

import pygame

from game.engine.cache import Cache
from game.engine.memory import sweep
from game.engine.scaling import rescale_sprite
from game.engine.widgets.pen import surface_of
from game.engine.worker import Worker
from game.figures.sprite_spec import Sprite

T = TypeVar("T")
SpriteRequest = tuple[Any, ...]
"""A function that draws something, then its arguments."""

_IN_HAND = 4
"""Requests with the worker at once. Few, so that an urgent one never waits long."""
_BACKLOG = 400
_PATIENCE = 8
"""Frames by which a figure's pose may be out of date, while the worker makes the next."""
_PACKED_ROOM = 9_000_000
_SCALED_ROOM = 11_000_000
"""Bytes: about 200 figures, until they are drawn so large that fewer must do."""


class Cutout(NamedTuple):
    """A picture trimmed of its clear margins, and its corner's offset from where it stands."""

    image: pygame.Surface
    offset: tuple[int, int]

    def at(self, pixel: tuple[int, int]) -> tuple[int, int]:
        return pixel[0] + self.offset[0], pixel[1] + self.offset[1]


def _pack(make: Callable[..., object], *args: object) -> bytes:
    """A sprite is mostly clear, and packs to a small part of its size."""
    return zlib.compress(pickle.dumps(make(*args)))


def _unpack(packed: bytes) -> Any:
    return pickle.loads(zlib.decompress(packed))


_widget_art: Callable[[bytes], Sprite] = lru_cache(maxsize=40)(_unpack)
"""Widgets ask for theirs again at every layout."""


class SpriteCache:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._made: Cache[SpriteRequest, bytes] = Cache(_PACKED_ROOM)
        self._scaled: Cache[tuple[SpriteRequest, float], Cutout] = Cache(_SCALED_ROOM)
        self._urgent: dict[SpriteRequest, None] = {}
        self._backlog: deque[SpriteRequest] = deque(maxlen=_BACKLOG)
        self._jobs: dict[SpriteRequest, Future[bytes]] = {}
        self._for_widgets: dict[SpriteRequest, None] = {}
        """They go before any other that is urgent, since nothing stands in for them."""
        self.frame = 0
        self.pressed = False
        """Something has been made on the spot in this frame."""

    def cutout_now(self, request: SpriteRequest, scale: float) -> Cutout:
        """Made on the spot, if it has not come from the worker."""
        while not (cutout := self.cutout(request, scale)):
            self._keep(request, _pack(*request))
            self.pressed = True
        return cutout

    def cutout(self, request: SpriteRequest, scale: float) -> Cutout | None:
        """None until it is made."""
        if cutout := self._scaled.get((request, scale)):
            return cutout
        if (packed := self._fetch(request)) is None:
            return None
        sprite: Sprite = _unpack(packed)
        art = surface_of(sprite)
        image = rescale_sprite(art, (max(1, round(art.width * scale)), max(1, round(art.height * scale))))
        cutout = Cutout(image, (round(sprite.offset[0] * scale), round(sprite.offset[1] * scale)))
        # One that is rescaled is packed too, to about a byte a pixel.
        self._scaled.put((request, scale), cutout, (4 if image is art else 1) * image.width * image.height)
        return cutout

    def art(self, make: Callable[..., Sprite], *args: object) -> Sprite | None:
        """For a widget. None until it is made, when the screen is laid out again."""
        if (sprite := self._fetch((make, *args))) is None:
            self._for_widgets[make, *args] = None
            return None
        return _widget_art(sprite)

    def get(self, make: Callable[..., T], *args: object) -> T:
        """Made on the spot, if it has not come from the worker."""
        if (packed := self._made.get((make, *args))) is None:
            self._keep((make, *args), packed := _pack(make, *args))
        made: T = _unpack(packed)
        return made

    def ready(self, requests: Iterable[SpriteRequest]) -> bool:
        """Whether all can be drawn now. Those that cannot go to the front of the queue."""
        return self._worker.inline or None not in [self._fetch(request) for request in requests]

    def has(self, request: SpriteRequest) -> bool:
        """Whether it can be drawn now. It is not asked for."""
        return self._worker.inline or request in self._made

    def foresee(self, requests: Iterable[SpriteRequest]) -> None:
        """Make these when there is nothing more urgent, the latest foreseen first."""
        self._backlog.extend(reversed(list(requests)))

    def forget(self) -> None:
        """Drop what is queued, for a scene that has closed. Whatever is still wanted is asked for again."""
        self._urgent.clear()
        self._backlog.clear()

    def sweep_worker(self, *packages: str) -> None:
        """Have it drop the models that these packages keep, and give their memory back."""
        if not self._worker.inline:
            self._worker.start(sweep, *packages)

    def collect(self) -> bool:
        """Once a frame. True if something that a widget was waiting for has come."""
        self.frame, self.pressed = self.frame + 1, False
        if not (self._jobs or self._urgent or self._backlog):
            return False
        came = [request for request, job in self._jobs.items() if job.done()]
        for request in came:
            self._keep(request, self._jobs.pop(request).result())
        while len(self._jobs) < _IN_HAND and (self._urgent or self._backlog) and not self._worker.inline:
            first = (it for it in chain(self._for_widgets, self._urgent) if it in self._urgent)
            request = next(first) if self._urgent else self._backlog.pop()
            self._urgent.pop(request, None)
            if request not in self._jobs and self._made.get(request) is None:
                self._jobs[request] = self._worker.start(_pack, *request)
        awaited = self._for_widgets.keys() & came
        for request in awaited:
            del self._for_widgets[request]
        return bool(awaited)

    def _fetch(self, request: SpriteRequest) -> bytes | None:
        sprite = self._made.get(request)
        if sprite is None and self._worker.inline:
            sprite = self._worker.start(_pack, *request).result()
            self._keep(request, sprite)
        elif sprite is None:
            self._urgent[request] = None
        return sprite

    def _keep(self, request: SpriteRequest, sprite: bytes) -> None:
        self._made.put(request, sprite, len(sprite))


class Figure:
    """The pictures of one figure, who is never missing and never long in a stale pose."""

    def __init__(self, sprites: SpriteCache) -> None:
        self._sprites = sprites
        self.seen: SpriteRequest | None = None
        self._late: dict[SpriteRequest, int] = {}
        """The poses that were wanted after the one that is seen, and the frame in which each first was."""
        self._last: tuple[SpriteRequest, float, Cutout] | None = None

    def cutout(self, request: SpriteRequest, scale: float) -> Cutout:
        if self._last and self._last[:2] == (request, scale):
            return self._last[2]
        sprites = self._sprites
        if not sprites.cutout(request, scale) and self.seen:
            # A hurried man has moved on by the time that a pose comes, so he is seen in the latest that has.
            if come := next((it for it in reversed(self._late) if sprites.has(it)), None):
                self.seen = come
                self._late = {it: at for it, at in self._late.items() if at > self._late[come]}
            self._late.setdefault(request, sprites.frame)
            if sprites.frame - min(self._late.values()) < _PATIENCE or sprites.pressed:
                self._last = None
                return sprites.cutout_now(self.seen, scale)
        self.seen, self._late, self._last = request, {}, (request, scale, sprites.cutout_now(request, scale))
        return self._last[2]


def faded(cutout: Cutout, presence: float) -> Cutout:
    if presence >= 1:
        return cutout
    image = cutout.image.copy()
    image.fill((255, 255, 255, round(255 * presence)), special_flags=pygame.BLEND_RGBA_MULT)
    return cutout._replace(image=image)


def sprite_of(picture: pygame.Surface) -> Sprite:
    """For a worker, which cannot send a surface."""
    return Sprite(pygame.image.tobytes(picture, "RGBA"), picture.size, (0, 0))
