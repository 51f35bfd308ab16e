"""Gamepads, which may come and go at any time: their buttons, sticks and triggers, as named buttons."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count

import pygame
from pygame._sdl2 import controller

PAD = "pad "
"""With its number, a gamepad's id as a device."""
SHIFT = "View"
BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_BACK: SHIFT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "LS",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "RS",
}
AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("Left", "Right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("Up", "Down"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("RS left", "RS right"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("RS up", "RS down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "LT"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "RT"),
}
_PRESSED, _LET_GO = 18_000, 11_000
"""Of an axis's 32,767. They differ so that a stick held near the line does not chatter."""
_REPEAT_AFTER, _REPEAT_EVERY = 18, 5


def look_for_gamepads() -> None:
    """SDL reports each pad that is already there as newly added. It can be slow, so launch does not wait."""
    controller.init()


class Gamepads:
    def __init__(self, heard: Callable[[str], bool]) -> None:
        """Only a pad that is `heard` holds or repeats a button."""
        self._heard = heard
        self._open: dict[int, controller.Controller] = {}
        self.devices: dict[int, str] = {}
        """By SDL's id, which is new each time a pad is plugged in."""
        self._down: dict[tuple[int, str, int], str] = {}
        """By pad, and button or axis."""
        self._steps_held = 0

    @property
    def held(self) -> list[str]:
        return [name for (pad, _, _), name in self._down.items() if self._heard(self.devices[pad])]

    def _device(self, pad: int) -> str:
        """A pad takes the lowest free number, and so has its own again when it is plugged back in."""
        if pad not in self.devices:
            names = (f"{PAD}{number}" for number in count(1))
            self.devices[pad] = next(it for it in names if it not in self.devices.values())
        return self.devices[pad]

    def read(self, event: pygame.Event) -> str:
        """The button that has just gone down, if any."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                # It may have been pulled out again by now.
                with suppress(pygame.error):
                    pad = controller.Controller(event.device_index)
                    self._open[id := pad.as_joystick().get_instance_id()] = pad
                    self._device(id)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open.pop(event.instance_id, None)
                self.devices.pop(event.instance_id, None)
                self._down = {it: name for it, name in self._down.items() if it[0] != event.instance_id}
            case pygame.CONTROLLERBUTTONDOWN:
                return self._set((event.instance_id, "button", event.button), BUTTONS.get(event.button, ""))
            case pygame.CONTROLLERBUTTONUP:
                self._set((event.instance_id, "button", event.button), "")
            case pygame.CONTROLLERAXISMOTION:
                axis = event.instance_id, "axis", event.axis
                pushed = abs(event.value) > (_LET_GO if axis in self._down else _PRESSED)
                return self._set(axis, AXES[event.axis][event.value > 0] if pushed else "")
        return ""

    def _set(self, control: tuple[int, str, int], name: str) -> str:
        if self._down.get(control, "") == name:
            return ""
        self._down.pop(control, None)
        if self._heard(self._device(control[0])):
            self._steps_held = 0
        if name:
            self._down[control] = name
        return name

    def step(self) -> str:
        """The button last pressed, whenever it is due to repeat."""
        self._steps_held += 1
        due = self._steps_held >= _REPEAT_AFTER and not self._steps_held % _REPEAT_EVERY
        return held[-1] if due and (held := self.held) else ""
