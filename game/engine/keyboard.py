"""The keyboard: which commands a key gives, and what is printed on the key for a command."""

import sys
from functools import cache

import pygame

from game.engine import live_settings
from game.input_map import CHORDS, Cmd, key_of

MODIFIERS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)
_CHORDING = pygame.KMOD_CTRL, pygame.KMOD_ALT, pygame.KMOD_GUI
_NUMPAD = {
    pygame.KSCAN_KP_ENTER: pygame.KSCAN_RETURN,
    pygame.KSCAN_KP_PLUS: pygame.KSCAN_EQUALS,
    pygame.KSCAN_KP_MINUS: pygame.KSCAN_MINUS,
}
_NUMPAD_DIGITS = _NUMPAD | {pygame.KSCAN_KP_1 + place: pygame.KSCAN_1 + place for place in range(10)}
_NUMPAD_ARROWS = _NUMPAD | {
    pygame.KSCAN_KP_1: pygame.KSCAN_END,
    pygame.KSCAN_KP_2: pygame.KSCAN_DOWN,
    pygame.KSCAN_KP_3: pygame.KSCAN_PAGEDOWN,
    pygame.KSCAN_KP_4: pygame.KSCAN_LEFT,
    pygame.KSCAN_KP_6: pygame.KSCAN_RIGHT,
    pygame.KSCAN_KP_7: pygame.KSCAN_HOME,
    pygame.KSCAN_KP_8: pygame.KSCAN_UP,
    pygame.KSCAN_KP_9: pygame.KSCAN_PAGEUP,
    pygame.KSCAN_KP_PERIOD: pygame.KSCAN_DELETE,
}
_SIGNS = {Cmd.ZOOM_IN: "+", Cmd.ZOOM_OUT: "-"}
_CAPS = {
    "ESCAPE": "Esc",
    "RETURN": "Enter",
    "PAGEUP": "PgUp",
    "PAGEDOWN": "PgDn",
    "EQUALS": "Dead key",
    "-": "−",
}


def place_of(event: pygame.Event) -> int:
    """Its scancode. A numpad key stands for its twin, unless the player has moved a command onto it."""
    code: int = event.scancode
    if code in live_settings.current.keys.values():
        return code
    # A Mac's numpad has no Num Lock, and always types digits.
    digits = event.mod & pygame.KMOD_NUM or sys.platform == "darwin"
    return (_NUMPAD_DIGITS if digits else _NUMPAD_ARROWS).get(code, code)


def chord_of(event: pygame.Event) -> int:
    """Whichever of Ctrl, Alt and Cmd are held with another key."""
    return 0 if event.scancode in MODIFIERS else sum(it for it in _CHORDING if event.mod & it)


def commands_of(event: pygame.Event) -> frozenset[Cmd]:
    code = place_of(event)
    if chord := chord_of(event):
        # A layout with no Latin letters, such as the Russian, has its chords in the American places.
        letter = event.key if event.key < 128 else pygame.K_a + code - pygame.KSCAN_A
        command = CHORDS.get((chord, pygame.K_RETURN if code == pygame.KSCAN_RETURN else letter))
        return frozenset([command] if command else [])
    if code == Cmd.FOCUS_NEXT.key and event.mod & pygame.KMOD_SHIFT:
        return frozenset([Cmd.FOCUS_PREVIOUS])
    # Not by `code`, or the numpad's − would zoom in on a layout that has + in that place.
    if sign := next((command for command, its in _sign_keys().items() if its == event.scancode), None):
        return frozenset([sign])
    return frozenset(command for command in Cmd if key_of(command, live_settings.current.keys) == code)


def _sign_keys() -> dict[Cmd, int]:
    """The layout's own + and − zoom, unless they have another use or the player has moved zooming."""
    moved, places = live_settings.current.keys, {letter: code for code, letter in _layout().items()}
    taken = {key_of(it, moved) for it in Cmd if it not in _SIGNS or it in moved}
    free = (it for it, sign in _SIGNS.items() if it not in moved and places.get(sign, 0) not in taken)
    return {it: places[_SIGNS[it]] for it in free}


@cache
def _layout() -> dict[int, str]:
    """What each key types, by scancode."""
    # Indexed by a character, this gives the position of the key that types it.
    positions = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    return {positions[letter]: chr(letter) for letter in range(255, 32, -1) if chr(letter).isprintable()}


def forget_layout() -> None:
    _layout.cache_clear()


@cache
def _american(code: int) -> str:
    names = (name for name in dir(pygame) if name.startswith("KSCAN_") and getattr(pygame, name) == code)
    return " ".join(next(names, f"KSCAN_KEY_{code}").split("_")[1:])


def key_cap(command: Cmd) -> str:
    """What is printed on its key, on this player's keyboard."""
    sign = _sign_keys().get(command) if command in _SIGNS else None
    if not (code := sign or key_of(command, live_settings.current.keys)):
        return ""
    american = _american(code)
    cap = american if american.isdigit() else _layout().get(code, american)
    if command is Cmd.ZOOM_IN and cap == "=":
        return "+" if code == command.key else cap
    # The capital of ß is SS.
    return _CAPS.get(cap) or (cap if cap == "ß" else cap.title())
