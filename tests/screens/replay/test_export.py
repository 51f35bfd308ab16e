import pygame
import pytest
from msgspec.structs import replace
from PIL import Image

from game.screens.replay.screen import ReplayScreen
from game.storage.replays.file import read_replay
from tests.forgery import SAMPLES


def finish(pilot, words):
    while "Cancel" in words():
        pilot.app.frame(1 / 60)


def test_rounds_are_exported_as_a_gif_behind_a_progress_bar(pilot, watch, words, home):
    watch("wrestling")
    pilot.key(*[pygame.KSCAN_X] * 3, pygame.KSCAN_E)
    pilot.tab_to("To")
    pilot.key(pygame.KSCAN_RIGHT)
    assert "'From', 'Round 1'" in words()
    assert "'To', 'Round 2'" in words()
    pilot.key(pygame.KSCAN_G)
    assert "Exporting" in words()
    finish(pilot, words)
    (path,) = (home / "exports").iterdir()
    assert path.name in words()
    with Image.open(path) as gif:
        assert (gif.format, gif.size, gif.is_animated) == ("GIF", (640, 360), True)


def test_a_moment_is_exported_as_a_png_of_the_windows_size(pilot, watch, words, home):
    watch("skirmish")
    pilot.click("Export")
    pilot.click("This moment as a PNG")
    finish(pilot, words)
    with Image.open(next((home / "exports").iterdir())) as png:
        assert (png.format, png.size) == ("PNG", (1280, 720))


@pytest.mark.parametrize(
    ("title", "start"),
    [("Leuctra, 371 BC", "leuctra-371-bc-2"), ("../Ω: a\\b?", "ω-a-b-2"), ("?", "replay-2")],
)
def test_an_export_is_named_after_its_replay(pilot, words, home, title, start):
    pilot.app.open(ReplayScreen(pilot.app, replace(read_replay(SAMPLES["skirmish"]), title=title)))
    pilot.key(pygame.KSCAN_E, pygame.KSCAN_P)
    finish(pilot, words)
    assert next((home / "exports").iterdir()).name.startswith(start)


def test_a_cancelled_export_leaves_nothing(pilot, watch, home):
    viewer = watch("wrestling")
    pilot.key(pygame.KSCAN_E, pygame.KSCAN_G)
    for _ in range(2):
        pilot.app.frame(1 / 60)
    pilot.key(pygame.KSCAN_ESCAPE)
    assert pilot.app.screen is viewer
    assert not home.exists()


def test_an_export_that_cannot_be_written_says_so(pilot, watch, words, home):
    home.touch()
    watch("wrestling")
    pilot.key(pygame.KSCAN_E, pygame.KSCAN_P)
    finish(pilot, words)
    assert "It cannot be written" in words()
