"""Panning and zooming by hand, and telling a click from a drag."""

import math

import pygame

from game.engine.input import Commanded, Input, Moved, Pressed, Released, Scrolled, gives
from game.engine.page import page
from game.engine.theme import Point
from game.input_map import Cmd
from game.stage.camera import Camera

_SIDEWAYS = 48
"""Page units for a notch of a sideways wheel."""
_SLOP = 10
"""Page units that the pointer may slip during a click."""


class CameraControl:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._press: Pressed | None = None
        self._dragged_to: Point | None = None

    def forget(self) -> None:
        """A button that is down now will not make a click."""
        self._press = self._dragged_to = None

    def take(self, given: Input, pointer: Point) -> Pressed | None:
        """Returns the press, once its release shows that it was a click."""
        match given:
            case Pressed():
                self._press, self._dragged_to = given, None
            case Moved(to) if self._press and (self._dragged_to or math.dist(to, self._press.at) > _SLOP):
                x, y = self._dragged_to or self._press.at
                self._camera.pan(x - to[0], y - to[1])
                self._dragged_to = to
            case Released(_, button):
                click = None if self._dragged_to or button != pygame.BUTTON_LEFT else self._press
                self.forget()
                return click
            case Scrolled(_, up, right) if abs(right) > abs(up):
                self._camera.pan(right * _SIDEWAYS, 0)
            case Scrolled(_, up) if up and page().holds(pointer):
                self._camera.zoom_by(up, pointer)
            case Commanded() if gives(given, Cmd.ZOOM_IN, Cmd.ZOOM_OUT):
                self._camera.zoom_by(1 if gives(given, Cmd.ZOOM_IN) else -1)
        return None
