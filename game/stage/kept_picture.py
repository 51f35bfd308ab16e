"""A picture of the ground that is kept from frame to frame, so that only what has changed is painted."""

from collections.abc import Callable, Iterable

import pygame

from game.engine.canvas import Canvas
from game.stage.projection import View

Paint = Callable[[pygame.Surface, View], None]


def cached_surface(width: int, height: int) -> pygame.Surface:
    """SDL copies rows that are a multiple of 16 bytes past the processor's cache, and then every man drawn
    over them takes three times as long. These rows never are."""
    return pygame.Surface((width | 1, height), depth=32).subsurface(0, 0, width, height)


class KeptPicture:
    def __init__(self, paint: Paint, crowded: bool = False) -> None:
        """`paint` fills a surface's clip. Most of a `crowded` picture is drawn over in every frame."""
        self._paint, self._crowded = paint, crowded
        self._surface = pygame.Surface((0, 0))
        self._stale: list[pygame.Rect] = []
        self.view: View | None = None
        self.painted = pygame.Rect()
        self._listed: tuple[pygame.Surface, View] | None = None
        """For which picture, and in which view, it was last listed."""

    def forget(self) -> None:
        self.view, self.painted, self._stale = None, pygame.Rect(), []

    def outdate(self, areas: Iterable[pygame.Rect]) -> None:
        """As they lie in its present `view`."""
        self._stale += areas

    def update(self, view: View, size: tuple[int, int], width: int | None = None) -> list[pygame.Rect]:
        """Given a `width`, only so much of it from the left. Returns what it painted."""
        if not self._surface.get_rect().contains((0, 0), size):
            # One that grows is in a zoom, and will go on growing.
            spare = 1.3 if self.view else 1
            room = round(size[0] * spare), round(size[1] * spare)
            self._surface = cached_surface(*room) if self._crowded else pygame.Surface(room, depth=32)
            self.forget()
        if self.view is None or self.view.scale != view.scale:
            self.forget()
        elif self.view != view:
            slid = view.left - self.view.left, view.top - self.view.top
            self._surface.set_clip(self.painted.union(self.painted.move(slid)))
            self._surface.scroll(*slid)
            self.painted, self._stale = self.painted.move(slid), [it.move(slid) for it in self._stale]
        wanted = pygame.Rect(0, 0, min(width or size[0], size[0]), size[1])
        areas = list(filter(None, map(wanted.clip, self._stale + _rest_of(wanted, self.painted))))
        for area in areas:
            self._surface.set_clip(area)
            self._paint(self._surface, view)
        self.view, self.painted, self._stale = view, wanted, []
        self._listed = None
        return areas

    def draw(self, target: pygame.Surface, view: View) -> None:
        self.update(view, target.size)
        target.blit(self._surface)

    def list_on(self, canvas: Canvas, view: View) -> None:
        if self._listed != (canvas.picture, view):
            self.update(view, canvas.area.size)
            canvas.outdate([canvas.area])
        elif self._stale or self.painted != canvas.area:
            canvas.outdate(self.update(view, canvas.area.size))
        self._listed = canvas.picture, view
        canvas.blit(self._surface)


def _rest_of(whole: pygame.Rect, part: pygame.Rect) -> list[pygame.Rect]:
    if part.contains(whole):
        return []
    if not (part := part.clip(whole)):
        return [whole]
    return [
        pygame.Rect(0, 0, whole.width, part.top),
        pygame.Rect(0, part.bottom, whole.width, whole.height - part.bottom),
        pygame.Rect(0, part.top, part.left, part.height),
        pygame.Rect(part.right, part.top, whole.width - part.right, part.height),
    ]
