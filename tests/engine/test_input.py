"""Keys, chords, the numpad, layouts and the wheel, on a screen that only notes what reaches it."""

import sys
from collections import defaultdict

import pygame
import pytest

from game.engine import live_settings
from game.engine.input import Commanded, Scrolled, key_name
from game.input_map import Cmd
from game.screens.base import Screen


@pytest.fixture
def heard(pilot):
    given = []

    class Listener(Screen):
        take = given.append

        def layout(self):
            return iter(())

    pilot.app.open(Listener(pilot.app))
    return given


def commands(heard):
    return [it.commands for it in heard if isinstance(it, Commanded) and it.commands]


@pytest.mark.parametrize("mod", [pygame.KMOD_LCTRL, pygame.KMOD_RALT, pygame.KMOD_LGUI])
def test_a_chord_is_never_its_bare_key(pilot, heard, mod):
    for command in (it for it in Cmd if it.key):
        pilot.key_down(command.key, mod)
        assert command not in pilot.app.controls.held or command is Cmd.FULL_SCREEN
        pilot.post(pygame.KEYUP, scancode=command.key)
    assert set().union(*commands(heard)) <= {Cmd.SELECT_ALL, Cmd.COPY, Cmd.CUT, Cmd.PASTE, Cmd.FIND}
    assert pilot.app.screens


@pytest.mark.parametrize("mod", [pygame.KMOD_NUM, pygame.KMOD_CAPS, pygame.KMOD_LSHIFT])
def test_the_locks_and_shift_make_no_chord(pilot, heard, mod):
    pilot.key(pygame.KSCAN_1, mod=mod)
    assert Cmd.BASIC in commands(heard)[0]


@pytest.mark.parametrize(
    ("key", "mod"),
    [
        (pygame.KSCAN_F11, 0),
        (pygame.KSCAN_RETURN, pygame.KMOD_LALT),
        (pygame.KSCAN_KP_ENTER, pygame.KMOD_RALT | pygame.KMOD_NUM),
        (pygame.KSCAN_F, pygame.KMOD_LCTRL | pygame.KMOD_LGUI),
    ],
)
def test_full_screen(pilot, heard, key, mod):
    pilot.key(key, mod=mod)
    assert (live_settings.current.full_screen, commands(heard)) == (True, [])


def test_a_chord_goes_by_its_letter_or_else_by_its_american_place(pilot, heard):
    for scancode, letter in (pygame.KSCAN_Q, "a"), (pygame.KSCAN_V, "м"):
        pilot.post(pygame.KEYDOWN, scancode=scancode, key=ord(letter), mod=pygame.KMOD_LCTRL)
    assert commands(heard) == [{Cmd.SELECT_ALL}, {Cmd.PASTE}]


@pytest.mark.parametrize(
    ("platform", "mod", "key", "command"),
    [
        ("linux", pygame.KMOD_NUM, pygame.KSCAN_KP_2, Cmd.AGGRESSIVE),
        ("linux", pygame.KMOD_NUM, pygame.KSCAN_KP_0, Cmd.UNTANGLE),
        ("win32", 0, pygame.KSCAN_KP_2, Cmd.DOWN),
        ("win32", 0, pygame.KSCAN_KP_7, Cmd.START),
        ("win32", 0, pygame.KSCAN_KP_PLUS, Cmd.ZOOM_IN),
        ("darwin", 0, pygame.KSCAN_KP_2, Cmd.AGGRESSIVE),
    ],
)
def test_the_numpad_follows_num_lock(pilot, heard, monkeypatch, platform, mod, key, command):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        pilot.key(key, mod=mod)
    assert command in commands(heard)[0]


@pytest.mark.parametrize("key", [pygame.KSCAN_KP_2, pygame.KSCAN_LCTRL])
def test_a_command_that_was_moved_to_the_numpad_or_to_ctrl_stays_there(pilot, heard, key):
    pilot.app.adjust(keys={"parry": key})
    pilot.key(key, mod=pygame.KMOD_LCTRL * (key == pygame.KSCAN_LCTRL))
    assert commands(heard) == [{Cmd.PARRY}]


@pytest.mark.parametrize(
    ("letters", "shown", "pressed"),
    [
        ({"=": "EQUALS", "-": "MINUS"}, ("+", "−"), ("EQUALS", "MINUS")),
        (
            {"\xb4": "EQUALS", "ß": "MINUS", "+": "RIGHTBRACKET", "-": "SLASH"},
            ("+", "−"),
            ("RIGHTBRACKET", "SLASH"),
        ),
        ({"=": "EQUALS", ")": "MINUS", "-": "6"}, ("+", ")"), ("EQUALS", "MINUS")),
        ({"\xb4": "EQUALS", "+": "MINUS", "-": "SLASH"}, ("+", "−"), ("MINUS", "SLASH")),
    ],
    ids=["american", "german", "french", "swedish"],
)
def test_the_zoom_keys_are_the_ones_that_are_shown(pilot, heard, monkeypatch, letters, shown, pressed):
    layout = defaultdict(int, {ord(it): getattr(pygame, f"KSCAN_{at}") for it, at in letters.items()})
    with monkeypatch.context() as patch:
        patch.setattr(pygame.key, "ScancodeWrapper", lambda _: layout)
        pilot.post(pygame.KEYMAPCHANGED)
        named = key_name(Cmd.ZOOM_IN), key_name(Cmd.ZOOM_OUT)
        pilot.key(*(getattr(pygame, f"KSCAN_{it}") for it in pressed))
    pilot.post(pygame.KEYMAPCHANGED)
    assert (named, commands(heard)) == (shown, [{Cmd.ZOOM_IN}, {Cmd.ZOOM_OUT}])


@pytest.mark.parametrize(
    ("swipe", "notches"),
    [([(-0.1, 0)] * 12, -1), ([(3, 0)], 3), ([(0.01, 0.25)] * 8, -2), ([(0.9, 0), (-1, 0)], -1)],
)
def test_the_wheel_adds_up_to_notches(pilot, heard, swipe, notches):
    for amounts in swipe:
        pilot.wheel(*amounts)
    assert sum(it.notches for it in heard if isinstance(it, Scrolled)) == notches


def test_a_held_stick_repeats_until_its_pad_is_pulled_out(pilot, heard):
    pilot.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_LEFTY, value=6000)
    assert not heard
    for value in 20_000, 16_000, 32_767:
        pilot.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_LEFTY, value=value)
    assert commands(heard) == [{Cmd.DOWN}]
    pilot.wait(1)
    repeats = len(heard)
    pilot.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    pilot.wait(1)
    assert 5 < repeats == len(heard)
    assert key_name(Cmd.CONFIRM) == "Enter"


def test_a_held_button_is_given_once(pilot, heard):
    pilot.pad_button("Y", True)
    pilot.wait(1)
    assert len(heard) == 1
