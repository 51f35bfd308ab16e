import pygame
import pytest

from game.engine import live_settings
from game.input_map import Cmd
from game.screens.title.screen import Title
from game.storage.settings import Settings, load_settings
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
        "Camera",
        "Confirm first",
        "Interface",
        "Screen shake",
        "Gore",
    ):
        settings.tab_to(name)
        settings.key(pygame.KSCAN_LEFT)
    changed = Settings(6, 6, 4, False, "small", "instant", False, True, False, camera="calm")
    assert live_settings.current == load_settings() == changed
    settings.click("Restore defaults")
    assert load_settings() == Settings()


def test_full_screen_is_remembered(settings):
    settings.key(pygame.KSCAN_F11)
    later = Pilot()
    assert later.app.window.full_screen
    later.app.shut()


def test_commands_that_clash_change_places_and_the_fixed_keys_never_move(settings):
    q, e, f1 = pygame.KSCAN_Q, pygame.KSCAN_E, pygame.KSCAN_F1
    settings.enter("Keys")
    settings.enter("key for change weapon")
    settings.key(pygame.KSCAN_TAB, pygame.KSCAN_LALT)
    settings.key(pygame.KSCAN_J, mod=pygame.KMOD_LCTRL)
    settings.key(e)
    assert load_settings().keys == {"change weapon": e, "kit": q}
    settings.enter("key for change weapon")
    settings.key(f1)
    assert load_settings().keys == {"change weapon": f1, "kit": q}
    settings.enter("Restore defaults")
    assert load_settings().keys == {}


def test_every_command_that_can_be_moved_is_listed(settings):
    settings.enter("Keys")
    listed = set()
    for page in range(5):
        settings.click(f"page {page}")
        listed |= {it.name for it in settings.app.screen.widgets if it.name.startswith("key for")}
    assert listed == {f"key for {it}" for it in Cmd if it.mode}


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
