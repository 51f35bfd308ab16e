import shutil
from pathlib import Path

import pygame
import pytest

from game.engine.window import first_size
from game.screens.title.screen import Title
from game.storage.settings import WindowPlace, load_settings
from tools.pilot import Pilot

SAMPLE = Path(__file__).parent.parent / "samples" / "settings-2.json"
TASKBAR, TITLE_BAR = 48, 32


@pytest.fixture
def launch(monkeypatch):
    """Runs the game with no size given, and gives the place that its window opened in."""
    desktops = [(1920, 1080)]
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: desktops)

    def run(play=lambda pilot, window: None):
        pilot = Pilot(size=None)
        pilot.app.open(Title(pilot.app))
        opened = pilot.app.window.place
        play(pilot, pilot.app.window.native)
        pilot.app.update(0)
        pilot.app.shut()
        return opened

    run.desktops = desktops
    return run


def move(pilot, window):
    window.size, window.position = (1100, 700), (30, 40)
    pilot.app.update(0)


@pytest.mark.parametrize(
    "desktop", [(1366, 768), (1280, 720), (1280, 800), (1440, 900), (1920, 1080), (3840, 2160)]
)
def test_it_first_opens_clear_of_the_taskbar(desktop):
    width, height = first_size(desktop)
    assert width <= desktop[0] and (desktop[1] - height) / 2 >= max(TASKBAR, TITLE_BAR)


def test_it_opens_where_it_was_left(launch):
    assert launch(move).size == (1600, 900)
    assert launch() == WindowPlace((1100, 700), (30, 40), False, ((1920, 1080),))


def test_a_window_that_was_never_moved_writes_nothing(launch, home):
    launch()
    assert not (home / "settings.json").exists()


def test_maximising_keeps_the_size_to_go_back_to(launch):
    def maximise(pilot, window):
        move(pilot, window)
        window.size = 1920, 1000
        pilot.post(pygame.WINDOWMAXIMIZED)

    launch(maximise)
    place = launch()
    assert place.maximised and place.size == (1100, 700)


def test_with_other_monitors_it_opens_afresh(launch):
    launch(move)
    launch.desktops[:] = [(1366, 768)]
    assert launch().size == (1152, 648)


def test_the_sample_holds_a_place(home):
    home.mkdir()
    shutil.copy(SAMPLE, home / "settings.json")
    assert load_settings().window == WindowPlace(
        (1400, 800), (-1500, 60), False, ((1920, 1080), (1680, 1050))
    )


def test_a_dense_screen_is_drawn_in_pixels_and_pointed_at_in_points(monkeypatch):
    class Dense(pygame.Window):
        """As on a Retina display, which gives its pixels only to a window that asks for them."""

        def __init__(self, *args, **options):
            super().__init__(*args, **options)
            self.pixels = pygame.Surface([it * (1 + options.get("allow_high_dpi", 0)) for it in self.size])
            super().get_surface()

        def get_surface(self):
            return self.pixels

    monkeypatch.setattr(pygame, "Window", Dense)
    pilot = Pilot((1024, 640))
    pilot.app.open(Title(pilot.app))
    assert pilot.app.draw().size == (2048, 1280)
    points = [round(it * 1024 / 1280) for it in pilot.widget("Settings").box.centre]
    pilot.post(pygame.MOUSEBUTTONDOWN, pos=points, button=pygame.BUTTON_LEFT)
    assert pilot.find("Full screen")
    pilot.app.shut()
