from itertools import pairwise

import pygame
import pytest
from msgspec.structs import replace
from PIL import Image, ImageSequence

from game.narration.arena.highlights import highlights
from game.screens.replay import export
from game.storage.replays.file import read_replay
from game.storage.replays.timeline import BoutTimeline
from tests.forgery import SAMPLES


def captions(replay):
    return [it.caption for it in highlights([BoutTimeline(replay)])]


@pytest.mark.parametrize(
    ("sample", "expected"),
    [
        ("winded", ["Priscus charges home", "Verus hits Priscus for 5", "Verus fells Priscus"]),
        ("wrestling", ["Milo gets a lock on Celadus", "Milo throws Celadus", "Celadus yields"]),
        (
            "armoury-save",
            [
                "Flamma hits Verus from 10 metres",
                "Tetraites fells Verus from afar",
                "Kalendio nets Tetraites",
            ],
        ),
        (
            "footwork",
            ["The fire catches Flamma", "Velox fights back from behind", "Celadus can fight no more"],
        ),
        ("pleaded", ["Priscus yields", "The crowd condemns Priscus"]),
    ],
)
def test_the_moments_are_those_that_a_spectator_would_choose_in_their_order(sample, expected):
    assert captions(read_replay(SAMPLES[sample])) == expected


def test_a_name_is_only_text_in_a_caption():
    replay = read_replay(SAMPLES["asked-save"])
    men = tuple(replace(it, name="{b} {0") for it in replay.setup.fighters)
    assert captions(replace(replay, setup=replace(replay.setup, fighters=men))) == ["{b} {0 yields"]


def test_a_bout_with_no_highlight_says_so(pilot, watch):
    viewer = watch("guarded-save")
    pilot.click("Highlights")
    assert pilot.app.screen is viewer
    assert "no highlights" in pilot.app.notice


def test_one_press_plays_them_and_the_next_saves_them_within_the_size(pilot, watch, words, home, monkeypatch):
    monkeypatch.setattr(export, "HIGHLIGHTS_BYTES", 100_000)
    monkeypatch.setattr(export, "GIF_WIDTH", 160)
    watch("pleaded")
    pilot.key(pygame.KSCAN_B)
    reel = pilot.app.screen.reel
    for moment in reel.moments:
        pilot.until(lambda moment=moment: reel.playback.moment == moment.end and reel.moment == moment, 20)
        assert moment.caption in words()
    pilot.until(lambda: reel.ended, 20)
    pilot.pad("A")
    pilot.until(lambda: pilot.app.draw() and "Exported" in words())
    (path,) = (home / "exports").iterdir()
    assert path.name in words()
    frames = [it.convert("RGB").tobytes() for it in ImageSequence.Iterator(Image.open(path))]
    assert 5 < sum(a != b for a, b in pairwise(frames)) < len(frames) - 10
    assert path.stat().st_size < 100_000 + 40 * len(frames)
