"""Turns pygame's events into the game's own: points in page units, and commands from the input map."""

from typing import NamedTuple

import pygame

from game.engine import keyboard
from game.engine.gamepad import PAD, SHIFT, Gamepads
from game.engine.theme import Point
from game.engine.window import Window
from game.input_map import GAMEPAD, REPEATING, Cmd


class Moved(NamedTuple):
    to: Point


class Pressed(NamedTuple):
    at: Point
    button: int
    shift: bool


class Released(NamedTuple):
    at: Point
    button: int


class Scrolled(NamedTuple):
    notches: int
    """Whole ones, once a trackpad's fractions add up to them. Up and left are positive."""
    up: float = 0
    right: float = 0
    """The precise amounts of this one event."""


class Commanded(NamedTuple):
    commands: frozenset[Cmd]
    """All that are on the key or button. The screen obeys the one that it has a use for."""
    shift: bool = False
    key: int = 0
    """The scancode, if it is a key pressed alone."""


class Typed(NamedTuple):
    text: str


Input = Moved | Pressed | Released | Scrolled | Commanded | Typed

ARROWS = {Cmd.LEFT: (-1, 0), Cmd.RIGHT: (1, 0), Cmd.UP: (0, -1), Cmd.DOWN: (0, 1)}
MOUSE, KEYS = "mouse", "keys"
_in_hand = MOUSE
"""The device last used."""


def gives(given: Input, *commands: Cmd) -> bool:
    """Whether it gives any of them."""
    return isinstance(given, Commanded) and not given.commands.isdisjoint(commands)


def direction(given: Input) -> tuple[int, int] | None:
    return next((way for command, way in ARROWS.items() if gives(given, command)), None)


def by_gamepad() -> bool:
    """It is the device last used."""
    return _in_hand.startswith(PAD)


def key_name(command: Cmd) -> str:
    """Its key or button, on the device last used. Empty if it has none there."""
    if by_gamepad():
        return next((button for button, commands in GAMEPAD.items() if command in commands), "")
    return keyboard.key_cap(command)


class _Blanks(dict[str, str]):
    def __missing__(self, blank: str) -> str:
        commands = [Cmd(it) for it in blank.split("|")]
        listed = key_name(Cmd.LIST_COMMANDS) + (f": {commands[0].caption}" if len(commands) == 1 else "")
        return " ".join(dict.fromkeys(key_name(it) or listed for it in commands))


def with_keys(sentence: str) -> str:
    """Fill blanks such as {undo} or {parry|taunt} with how the device last used gives those commands."""
    if by_gamepad():
        return sentence.format_map(_Blanks(arrows="the D-pad", shift=SHIFT, look="The right stick"))
    look = _Blanks()["look up|look left|look down|look right"]
    return sentence.format_map(_Blanks(arrows="the arrows", shift="Shift", look=look))


def keyed(title: str, command: Cmd) -> str:
    """A tooltip's title, with the command's key or button if it has one."""
    return f"{title} ({key})" if (key := key_name(command)) else title


class Controls:
    """Turns the window's events into input, and knows which commands are held down."""

    def __init__(self, window: Window) -> None:
        self.in_hand = MOUSE
        self.only: tuple[str, ...] = ()
        """The devices that are heard, if not all are."""
        self._window = window
        self._gamepads = Gamepads(self.hears)
        self._down: dict[int, frozenset[Cmd]] = {}
        self._scrolled = 0.0
        self._chorded = 0
        """The key just pressed, if it is part of a chord."""

    @property
    def devices(self) -> tuple[str, ...]:
        """All that are plugged in."""
        return MOUSE, KEYS, *self._gamepads.devices.values()

    @property
    def in_hand(self) -> str:
        """The device that the prompts are for."""
        return _in_hand

    @in_hand.setter
    def in_hand(self, device: str) -> None:
        global _in_hand
        _in_hand = device

    def hears(self, device: str) -> bool:
        return not self.only or device in self.only

    @property
    def held(self) -> set[Cmd]:
        keys = self._down.values() if self.hears(KEYS) else ()
        return set().union(*keys, *(GAMEPAD.get(it, ()) for it in self._gamepads.held))

    @property
    def _shift(self) -> bool:
        return self.hears(KEYS) and (pygame.KSCAN_LSHIFT in self._down or pygame.KSCAN_RSHIFT in self._down)

    def read(self, event: pygame.Event) -> tuple[Input, str] | None:
        """With the device that it came from."""
        if button := self._gamepads.read(event):
            return self._button(button), self._gamepads.devices[event.instance_id]
        if self.in_hand not in self.devices:
            self.in_hand = self.devices[-1]
        given = self._mouse_or_keyboard(event)
        return None if given is None else (given, KEYS if isinstance(given, Commanded | Typed) else MOUSE)

    def step(self) -> Input | None:
        """A gamepad's held button repeats, as a key does."""
        again = self._button(self._gamepads.step())
        commands = again.commands & REPEATING
        return again._replace(commands=commands) if commands else None

    def _button(self, name: str) -> Commanded:
        return Commanded(frozenset(GAMEPAD.get(name, ())), SHIFT in self._gamepads.held)

    def _mouse_or_keyboard(self, event: pygame.Event) -> Input | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return Moved(self._window.on_page(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                return Pressed(self._window.on_page(event.pos), event.button, self._shift)
            case pygame.MOUSEBUTTONUP if event.button <= pygame.BUTTON_RIGHT:
                return Released(self._window.on_page(event.pos), event.button)
            case pygame.MOUSEWHEEL:
                return self._scroll(event.precise_y, event.precise_x)
            case pygame.KEYDOWN if event.scancode:
                return self._key(event)
            case pygame.KEYUP:
                self._down.pop(event.scancode, None)
                self._chorded = 0
            case pygame.TEXTINPUT:
                # X11 types the bare key of a chord with Alt. AltGr and Option type something else.
                bare = [ord(it) for it in event.text.lower()] == [self._chorded]
                return None if bare else Typed(event.text)
            case pygame.KEYMAPCHANGED:
                keyboard.forget_layout()
        return None

    def _key(self, event: pygame.Event) -> Commanded | None:
        commands, fresh = keyboard.commands_of(event), event.scancode not in self._down
        self._down[event.scancode] = commands
        chord = keyboard.chord_of(event)
        self._chorded = event.key if chord else 0
        # Alt on its way to Alt+Tab must not take the highlight from the pointer.
        idle = event.scancode in keyboard.MODIFIERS and not commands
        if idle or not (fresh or commands & REPEATING):
            return None
        key = 0 if chord else keyboard.place_of(event)
        return Commanded(commands, bool(event.mod & pygame.KMOD_SHIFT), key)

    def _scroll(self, up: float, right: float) -> Scrolled:
        amount = up if abs(up) >= abs(right) else -right
        # What is left of a swipe one way does not hold up the next the other way.
        self._scrolled = amount + (self._scrolled if self._scrolled * amount >= 0 else 0)
        notches = int(round(self._scrolled, 3))
        self._scrolled -= notches
        return Scrolled(notches, up, right)
