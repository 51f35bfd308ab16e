import re
from pathlib import Path

import pygame
import pytest

import game
from game.engine import live_settings
from game.screens.settings.key_bindings import USES
from game.screens.title.screen import Title
from game.storage.settings import FIXED_KEYS, Settings, load_settings
from tools.pilot import Pilot


@pytest.fixture
def settings(pilot):
    pilot.app.open(Title(pilot.app))
    pilot.enter("Settings")
    return pilot


def test_every_setting_changes_by_keyboard_and_is_remembered(settings):
    for name in (
        "Effects",
        "Crowd",
        "Music",
        "Animation",
        "Confirm first",
        "Interface",
        "Screen shake",
        "Gore",
    ):
        settings.tab_to(name)
        settings.key(pygame.KSCAN_LEFT)
    changed = Settings(6, 6, 4, False, "small", "instant", False, True, False)
    assert live_settings.current == load_settings() == changed
    settings.click("Restore defaults")
    assert load_settings() == Settings()


def test_full_screen_is_remembered(settings):
    settings.key(pygame.KSCAN_F11)
    later = Pilot()
    assert later.app.window.full_screen
    later.app.shut()


def test_keys_change_places_and_the_fixed_ones_never_move(settings):
    q, e, f1 = pygame.KSCAN_Q, pygame.KSCAN_E, pygame.KSCAN_F1
    settings.enter("Keys")
    settings.enter(USES[q])
    settings.key(pygame.KSCAN_TAB, e)
    assert load_settings().keys == {q: e, e: q}
    settings.enter(USES[q])
    settings.key(f1)
    assert load_settings().keys == {q: f1, f1: e, e: q}
    settings.enter("Restore defaults")
    assert load_settings().keys == {}


def test_every_key_that_a_screen_uses_is_listed():
    source = "".join(path.read_text("utf-8") for path in Path(game.__file__).parent.rglob("*.py"))
    used = {getattr(pygame, name) for name in re.findall(r"KSCAN_\w+", source)}
    same_as_another = {pygame.KSCAN_KP_PLUS, pygame.KSCAN_KP_MINUS}
    assert used - FIXED_KEYS - same_as_another == USES.keys()


def test_a_damaged_file_gives_a_notice_and_the_defaults(home):
    home.mkdir()
    (home / "settings.json").write_text("{")
    pilot = Pilot()
    pilot.app.shut()
    assert "set aside" in pilot.app.notice
    assert live_settings.current == Settings()


def test_a_setting_that_cannot_be_saved_still_holds(settings, home):
    home.write_text("a file where the folder should be")
    settings.click("Gore")
    assert not live_settings.current.gore
    assert "not saved" in settings.app.notice


def test_a_setting_is_explained_from_its_arrows_too(settings):
    box = settings.widget("Screen shake").box
    settings.hover((box.right - 10, box.centre[1]))
    settings.wait(0.1)
    assert any("jolts" in repr(widget.face) for widget in settings.app.screen.widgets)
