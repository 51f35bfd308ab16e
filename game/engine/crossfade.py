"""One screen fading into the next."""

import pygame

from game.engine.canvas import Canvas

_SECONDS = 0.22


class Crossfade:
    def __init__(self) -> None:
        self._scene: object = None
        self._fading: pygame.Surface | None = None
        self._left = 0.0

    def watch(self, scene: object, last_frame: pygame.Surface) -> None:
        """Before a frame is drawn, while the last one is still in the picture."""
        if scene != self._scene and self._scene is not None:
            self._fading, self._left = last_frame.copy(), _SECONDS
        self._scene = scene

    def draw(self, canvas: Canvas, seconds: float) -> None:
        # A slow frame, such as the one that loads an arena, must not use up the whole fade.
        self._left -= min(seconds, _SECONDS / 6)
        if self._fading is None or self._left <= 0 or self._fading.size != canvas.area.size:
            self._fading = None
            return
        self._fading.set_alpha(round(255 * self._left / _SECONDS))
        canvas.bare().blit(self._fading)
