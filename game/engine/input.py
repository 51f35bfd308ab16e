"""Turns pygame's events into the game's own: points in page units, and keys by position."""

from functools import cache
from typing import NamedTuple

import pygame

from game.engine import live_settings
from game.engine.theme import Point
from game.engine.window import Window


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


class Key(NamedTuple):
    code: int
    """A scancode."""
    shift: bool


class Typed(NamedTuple):
    text: str


Input = Moved | Pressed | Released | Scrolled | Key | Typed

ARROWS = {
    pygame.KSCAN_LEFT: (-1, 0),
    pygame.KSCAN_RIGHT: (1, 0),
    pygame.KSCAN_UP: (0, -1),
    pygame.KSCAN_DOWN: (0, 1),
}
# Any other key, held down, would go on into the next turn.
_REPEATING = {*ARROWS, pygame.KSCAN_BACKSPACE, pygame.KSCAN_TAB, pygame.KSCAN_PAGEUP, pygame.KSCAN_PAGEDOWN}
_SAME_KEY = {
    pygame.KSCAN_KP_ENTER: pygame.KSCAN_RETURN,
    pygame.KSCAN_KP_PLUS: pygame.KSCAN_EQUALS,
    pygame.KSCAN_KP_MINUS: pygame.KSCAN_MINUS,
}
_CAPS = {
    "ESCAPE": "Esc",
    "RETURN": "Enter",
    "PAGEUP": "PgUp",
    "PAGEDOWN": "PgDn",
    "EQUALS": "+",
    "MINUS": "−",
}


def placed(code: int) -> int:
    """The key to which the player has moved this one's commands."""
    return live_settings.current.keys.get(code, code)


def _usual(code: int) -> int:
    moved = (usual for usual, key in live_settings.current.keys.items() if key == code)
    return next(moved, code)


def key_name(code: int) -> str:
    """What is printed on the key that gives this one's commands, on this player's keyboard."""
    return _cap(placed(code))


@cache
def _cap(code: int) -> str:
    names = (name for name in dir(pygame) if name.startswith("KSCAN_") and getattr(pygame, name) == code)
    american = next(names, f"KEY {code}").removeprefix("KSCAN_").replace("_", " ")
    # Indexed by a character, this gives the position of the key that types it.
    positions = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    here = (chr(letter).upper() for letter in range(33, 256) if positions[letter] == code)
    return _CAPS.get(american) or (american.title() if american.isdigit() else next(here, american.title()))


class Controls:
    """Turns the window's events into input, and knows which keys are down."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._down: dict[int, int] = {}

    @property
    def held(self) -> set[int]:
        return set(self._down.values())

    @property
    def _shift(self) -> bool:
        return bool(self.held & {pygame.KSCAN_LSHIFT, pygame.KSCAN_RSHIFT})

    def read(self, event: pygame.Event) -> Input | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return Moved(self._window.on_page(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                return Pressed(self._window.on_page(event.pos), event.button, self._shift)
            case pygame.MOUSEBUTTONUP if event.button <= pygame.BUTTON_RIGHT:
                return Released(self._window.on_page(event.pos), event.button)
            case pygame.MOUSEWHEEL if event.y:
                return Scrolled(1 if event.y > 0 else -1)
            case pygame.KEYDOWN if event.scancode:
                code = _usual(_SAME_KEY.get(event.scancode, event.scancode))
                fresh, self._down[event.scancode] = event.scancode not in self._down, code
                return Key(code, self._shift) if fresh or code in _REPEATING else None
            case pygame.KEYUP:
                self._down.pop(event.scancode, None)
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.KEYMAPCHANGED:
                _cap.cache_clear()
        return None
