"""The real process and the real mixer. SDL's `disk` driver writes to a file what a speaker would play."""

import multiprocessing
import os
import time
from itertools import islice, pairwise
from random import Random

import numpy as np
import pygame
import pytest

from game.engine.sound.cues import UiCue
from game.engine.sound.mixer import Mix, Mixer, shuffled
from game.engine.sound.stage_queue import Shot
from game.screens.duel.screen import DuelScreen
from game.screens.duel_config import DuelConfig
from game.screens.title.screen import Title
from game.stage.cues import Cue
from tests.sketch import setup

needs_fifo = pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="a named pipe stands in for the device")


@pytest.fixture
def tape(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "tape"))
    return tmp_path / "tape"


def soon(done):
    for _ in range(3000):
        if done():
            return True
        time.sleep(0.01)
    return False


def open_sound(pilot):
    before = set(multiprocessing.active_children())
    pilot.app.sound.open()
    assert soon(lambda: set(multiprocessing.active_children()) - before)
    return (set(multiprocessing.active_children()) - before).pop()


def begin_bout(pilot):
    pilot.app.open(
        DuelScreen(
            pilot.app, DuelConfig(setup("A.b", A="murmillo", b="retiarius"), None, ("veteran", "veteran"), 1)
        )
    )
    pilot.give_word()
    return pilot.app.screen


def play_out(pilot, screen):
    screen.runner.hurried = True
    pilot.until(lambda: screen.runner.finished, 600)
    return screen.match.bout.over


def test_the_device_is_opened_only_after_the_first_frame(pilot, monkeypatch):
    app, order = pilot.app, []
    app.open(Title(app))
    assert app.sound.outlet is None
    monkeypatch.setattr(app.window, "show", lambda: order.append("frame"))
    monkeypatch.setattr(app.sound, "open", lambda: (order.append("sound"), app.quit()))
    app.run()
    assert order == ["frame", "sound"]


def test_with_no_device_play_goes_on_and_nothing_is_printed(pilot, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    process = open_sound(pilot)
    screen = begin_bout(pilot)
    assert soon(lambda: pilot.wait(1 / 60) or not process.is_alive())
    assert play_out(pilot, screen)
    assert capfd.readouterr() == ("", "")


@needs_fifo
def test_a_device_that_never_opens_holds_up_neither_play_nor_leaving(pilot, tape):
    os.mkfifo(tape)
    process = open_sound(pilot)
    assert play_out(pilot, begin_bout(pilot))
    assert process.is_alive()
    pilot.app.sound.close()
    assert soon(lambda: not process.is_alive())


@needs_fifo
@pytest.mark.parametrize("loss", ["unplugged", "crashed"])
def test_play_goes_on_when_a_device_that_was_sounding_is_lost(pilot, tape, loss):
    os.mkfifo(tape)
    process, screen = open_sound(pilot), begin_bout(pilot)
    with tape.open("rb") as speaker:
        assert soon(lambda: pilot.wait(1 / 60) or any(speaker.read(4096)))
        if loss == "crashed":
            process.kill()
    assert not screen.match.bout.over
    assert play_out(pilot, screen)


def test_sound_comes_back_after_its_process_is_killed(pilot):
    process = open_sound(pilot)
    begin_bout(pilot)
    process.kill()
    process.join()
    assert soon(lambda: pilot.wait(1 / 60) or multiprocessing.active_children())


@pytest.fixture
def mixer(tape):
    yield Mixer()
    pygame.mixer.quit()


def test_a_blow_on_the_left_is_louder_on_the_left(mixer, tape):
    mixer.obey(Mix(time.time() + 60, [Shot(Cue.ARMOUR, 1, -1)], {}))
    assert soon(lambda: not pygame.mixer.get_busy())
    pygame.mixer.quit()
    left, right = np.fromfile(tape, np.int16).reshape(-1, 2).std(0)
    assert left > 1.5 * right > 0


def test_sounds_that_were_held_up_are_dropped_and_loops_last_while_they_are_wanted(mixer):
    mixer.obey(Mix(time.time() - 1, [Shot(Cue.CRASH)], {}))
    assert not pygame.mixer.get_busy()
    mixer.obey(Mix(0, [], {Cue.ROAR: 0.5, UiCue.MUSIC: 0.5}))
    assert pygame.mixer.get_busy() and pygame.mixer.music.get_busy()
    mixer.obey(Mix(0, [], {}))
    assert not pygame.mixer.get_busy() and not pygame.mixer.music.get_busy()


def test_blows_that_a_slow_frame_brings_together_do_not_clip(mixer, tape, monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 0)
    for cue in Cue.SHIELD, Cue.FLESH, Cue.ARMOUR, Cue.SHIELD, Cue.FLESH:
        mixer.obey(Mix(time.time() + 60, [Shot(cue, 0.6)], {}))
    assert soon(lambda: not pygame.mixer.get_busy())
    pygame.mixer.quit()
    assert 0.1 < abs(np.fromfile(tape, np.int16) / 32768).max() < 0.85


def test_the_opening_horn_waits_a_little_for_the_device(mixer):
    mixer.obey(Mix(time.time() - 10, [Shot(Cue.HORN)], {}))
    assert not pygame.mixer.get_busy()
    mixer.obey(Mix(time.time() - 0.3, [Shot(Cue.HORN)], {}))
    assert pygame.mixer.get_busy()


@pytest.mark.parametrize("count", [2, 3, 6])
def test_every_take_is_used_and_none_twice_running(count):
    picked = list(islice(shuffled(range(count), Random(1)), 100))
    assert set(picked) == set(range(count))
    assert all(first != second for first, second in pairwise(picked))
