"""A battle under each of the player's settings."""

import numpy as np
import pygame
import pytest

from game.engine import live_settings
from game.engine.theme import DIM
from game.figures.hoplite.clips import CLIPS
from game.figures.hoplite.dyeing import Hoplite, dyed
from game.figures.palette import MATERIALS, PALETTE, TONES
from game.rules.phalanx.terms import Effect
from game.screens.replay.battle_panels import RoundLog
from game.stage.phalanx.blow_styles import RESULTS, SEQUELS, caption
from game.stage.phalanx.hoplite_sprites import clip_key
from game.stage.phalanx.particles import BLOOD
from game.storage.replays.timeline import BattleTimeline
from tests.narration.phalanx.test_words import GORY
from tests.screens.phalanx.test_playing import SPACE, to_orders

REDS = [*PALETTE.reshape(-1, TONES, 4)[MATERIALS["blood"], 1:, :3].tolist(), *BLOOD]


@pytest.fixture(autouse=True)
def settings_are_put_back(monkeypatch):
    monkeypatch.setattr(live_settings, "current", live_settings.current)


def bloody(pixels):
    return any((pixels[..., :3] == red).all(-1).any() for red in REDS)


def steps_of_the_charge(pilot, enter, speed):
    pilot.app.adjust(speed=speed)
    enter()
    pilot.key(SPACE, pygame.KSCAN_E)
    fighting, start = pilot.app.screen, pilot.app.steps
    pilot.until(lambda: fighting.asking)
    return pilot.app.steps - start, fighting.battle_log.log


def test_animation_speed_shortens_the_charge_and_leaves_out_nothing(pilot, enter):
    steps, logs = zip(
        *(steps_of_the_charge(pilot, enter, it) for it in ("normal", "fast", "faster", "instant")),
        strict=True,
    )
    assert steps == pytest.approx((steps[0], steps[0] / 2, steps[0] / 4, 0), abs=8)
    assert all(log == logs[0] for log in logs)


def test_the_speed_button_leaves_instant_play(pilot, enter):
    steps_of_the_charge(pilot, enter, "instant")
    pilot.click("Speed")
    pilot.click("Play the round")
    pilot.wait(1)
    assert pilot.app.screen.presenter.busy


@pytest.mark.parametrize("shake", [True, False])
def test_the_crash_shakes_the_picture_only_if_it_may(pilot, enter, shake):
    pilot.app.adjust(shake=shake)
    camera = enter().stage.camera
    pilot.key(SPACE, pygame.KSCAN_E)
    pilot.until(lambda: camera.tremor > 10)
    shaken, camera.tremor = camera.view(1), 0
    assert (shaken != camera.view(1)) == shake


@pytest.mark.parametrize("gore", [True, False])
def test_only_gore_puts_blood_on_a_man_or_in_a_caption(pilot, enter, gore):
    pilot.app.adjust(gore=gore)
    hoplite_sprites = enter().stage.hoplite_sprites
    for clip, hurt in ("die maimed", False), ("blinded", False), ("stand", True):
        frame = hoplite_sprites.frames(clip_key(clip, "spear", 0))[CLIPS[clip].length - 1]
        sprite = dyed(frame, Hoplite("argos", "blue", "none", "bronze", hurt=hurt, gore=gore))
        assert bloody(np.frombuffer(sprite.rgba, np.uint8).reshape(-1, 4)) == gore, clip
    beats = [*RESULTS.values(), *(beat for it in SEQUELS.values() for beat in it)]
    assert any(GORY.search(caption(beat, Effect.DEAD)) for beat in beats) == gore


def test_turning_gore_off_cleans_the_field_and_all_that_has_been_told(pilot, enter):
    enter()
    fighting = to_orders(pilot)
    # The first blows are struck in the round after the charge.
    pilot.key(SPACE)
    pilot.until(lambda: fighting.presenter.busy)
    pilot.until(lambda: fighting.asking or pilot.key(pygame.KSCAN_Q))
    pilot.wait(0.4)
    stage, picture = fighting.stage, pygame.Surface((1280, 720))
    pilot.key(pygame.KSCAN_K)
    dead = np.flatnonzero(stage.actors.down).tolist()
    for gore in True, False:
        pilot.app.adjust(gore=gore)
        assert pilot.app.screen.named("log")
        battle_log = fighting.battle_log
        words = [text for runs in battle_log.log for text, _ in runs] + [it.words for it in battle_log.rolls]
        words += [line for man in dead for line in battle_log.story(man)]
        assert any(map(GORY.search, words)) == gore
        timeline = BattleTimeline(fighting.current_battle.replay)
        rows = RoundLog(pilot.app, timeline, len(timeline.events))._rows
        told = [text for row in rows for text, ink in row if ink != DIM]
        assert any(map(GORY.search, told)) == gore
        stage.look(stage.actors.place(dead[0]), 1)
        stage.particles.clear()
        stage.particles.spray(stage.actors.place(dead[0]), 40, 1, BLOOD, 12)
        stage.draw(picture)
        assert bloody(pygame.surfarray.array3d(picture)) == gore


def test_the_error_screen_saves_a_round_that_has_only_just_been_played(pilot, enter, monkeypatch):
    enter()
    fighting, kept = to_orders(pilot), []
    pilot.key(SPACE)
    monkeypatch.setattr(fighting.current_battle.recorder, "keep", kept.append)
    fighting.save()
    assert kept == [fighting.current_battle.replay]
