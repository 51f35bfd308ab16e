import os
import shutil

import pygame
import pytest
from msgspec.structs import replace

from game.screens.common.replay_maps import arena_of, field_of
from game.screens.replay.screen import ReplayScreen
from game.screens.title.screen import Title
from game.storage.places import shipped
from game.storage.replays import library
from game.storage.replays.file import read_replay, write_replay
from game.storage.tiled.layout import read_layout, shipped_maps
from tests.forgery import SAMPLES


@pytest.fixture
def browse(pilot):
    def opened():
        pilot.app.open(Title(pilot.app))
        pilot.click("Replays")
        pilot.wait(0.2)

    return opened


def test_a_spoilt_file_names_its_cause_and_hides_no_other(pilot, shelve, browse, words):
    shelve("skirmish")
    spoilt = shelve("melee")
    spoilt.write_bytes(half := spoilt.read_bytes()[:500])
    browse()
    pilot.app.draw()
    for expected in "It is cut short", "First against Second", "Victory for Second in round 15", "comes with":
        assert expected in words()
    pilot.key(pygame.KSCAN_2)
    assert pilot.app.screen.replay_player.timeline.replay.title == "Trial"
    assert spoilt.read_bytes() == half


def test_the_arrows_have_somewhere_to_start_when_the_focused_row_has_gone(pilot, shelve, browse):
    for _ in range(3):
        os.utime(shelve("skirmish"), (1e9, 1e9))
    shelve("melee").write_bytes(b"")
    browse()
    screen = pilot.app.screen
    pilot.key(pygame.KSCAN_DOWN)
    assert screen.focus == "rename 2"
    pilot.key(pygame.KSCAN_DOWN, pygame.KSCAN_DOWN, pygame.KSCAN_DOWN, pygame.KSCAN_DOWN)
    assert screen.focus == "rename 4"
    pilot.key(pygame.KSCAN_PAGEDOWN)
    pilot.wait(0.2)
    assert screen.focus == "watch 1"


def test_renaming_by_keyboard(pilot, shelve, browse, words):
    path = shelve("wrestling")
    browse()
    pilot.enter("Rename 1")
    pilot.enter("Clear")
    pilot.type("../{0} [b]Ω")
    pilot.key(pygame.KSCAN_RETURN)
    pilot.wait(0.2)
    assert read_replay(path).title == "../{0} [b]Ω"
    assert "../{0} [b]Ω" in words()


def test_a_renamed_replay_keeps_its_place_and_names_its_file(pilot, shelve, browse):
    older, newer = shelve("melee"), shelve("skirmish")
    os.utime(older, (1e9, 1e9))
    browse()
    pilot.click("Rename 2")
    pilot.type("!")
    pilot.click("Rename")
    pilot.wait(0.2)
    assert read_replay(older).title.endswith("!")
    assert library.recordings() == [newer, older]
    assert older.name in repr(pilot.widget("File 2").tip)


def test_the_shipped_duel_is_shown_in_its_own_arena():
    """If the map's ground has changed, make it again: `python -m tools.shipped_replays`."""
    assert arena_of(read_replay(library.shipped_replays()["duel"])) is not None


def test_deleting_asks_first_and_spares_the_shipped(pilot, shelve, browse):
    path = shelve("wrestling")
    browse()
    assert pilot.find("Delete 2") is None
    for answer, left in ("Go back", [path]), ("Delete", []):
        pilot.click("Delete 1")
        pilot.click(answer)
        pilot.wait(0.2)
        assert library.recordings() == left


def test_older_replays_are_on_later_pages(pilot, shelve, browse, words):
    for _ in range(5):
        shelve("wrestling")
    browse()
    assert "comes with" not in words()
    pilot.click("Older")
    pilot.wait(0.2)
    assert "3–7 of 7" in words()
    assert "comes with" in words()


def test_a_file_that_another_copy_of_the_game_has_moved_is_a_notice(pilot, shelve, browse):
    path = shelve("duel-save")
    browse()
    path.unlink()
    for name in "Watch 1", "Continue 1":
        pilot.click(name)
        assert "no such file" in pilot.app.notice


def test_a_map_is_used_only_while_it_has_the_same_ground(pilot, home):
    replay = read_replay(SAMPLES["duel-save"])
    shutil.copytree(shipped("assets") / "tilesets", home / "assets" / "tilesets")
    (home / "maps").mkdir()
    own = shutil.copy(shipped_maps()["colosseum"], home / "maps" / "mine.tmx")
    mine = replace(replay, map="mine.tmx", setup=replace(replay.setup, grid=read_layout(own).grid))
    assert arena_of(mine) == arena_of(replace(mine, map="../elsewhere/mine.tmx")) == own
    assert arena_of(replace(mine, map="colosseum")) == shipped_maps()["colosseum"]
    shutil.copy(shipped_maps()["ruin"], own)
    assert arena_of(mine) is None
    own.unlink()
    pilot.app.open(viewer := ReplayScreen(pilot.app, mine))
    pilot.key(pygame.KSCAN_END)
    pilot.app.draw()
    assert viewer.playback.stage.bout.fighters == replay.resumed().bout.fighters


@pytest.mark.parametrize("gone", ["hills", "hills.tmx"])
def test_a_field_that_has_gone_is_the_plain(gone):
    replay = read_replay(SAMPLES["skirmish"])
    assert field_of(replace(replay, setup=replace(replay.setup, map=gone))) == "plain"


@pytest.fixture
def many(shelve, browse):
    """Thirty, titled by their place in the list, and then the two that are shipped."""
    first = shelve("wrestling")
    replay = read_replay(first)
    first.unlink()
    for number in range(30):
        write_replay(path := first.with_stem(f"{number}-it"), replace(replay, title=f"No. {number}."))
        os.utime(path, (2e9 - number, 2e9 - number))
    browse()


@pytest.mark.parametrize(
    ("move", "place"),
    [
        (lambda pilot: pilot.key(pygame.KSCAN_END), "28–32 of 32"),
        (lambda pilot: pilot.key(pygame.KSCAN_END, pygame.KSCAN_HOME), "1–5 of 32"),
        (lambda pilot: pilot.pad("RT", "RT", "LT"), "6–10 of 32"),
        (lambda pilot: [pilot.wheel(-0.1) for _ in range(12)], "2–6 of 32"),
    ],
)
def test_a_long_list_scrolls_and_jumps(pilot, many, words, move, place):
    move(pilot)
    assert place in words()


def test_the_bar_goes_anywhere(pilot, many, words):
    bar = next(it.box for it in pilot.app.screen.widgets if it.drag)
    pilot.post(pygame.MOUSEBUTTONDOWN, pos=pilot.hover(bar.centre), button=pygame.BUTTON_LEFT)
    pilot.hover((bar.x, bar.bottom))
    assert "28–32 of 32" in words()


def test_the_filter_finds_a_replay_on_any_page(pilot, many, words):
    pilot.key(pygame.KSCAN_F, mod=pygame.KMOD_LCTRL)
    pilot.type("NO. 27.")
    pilot.wait(0.3)
    assert "1–1 of 1" in words()
    pilot.type("x")
    assert "None found" in words()
    pilot.key(pygame.KSCAN_BACKSPACE)
    pilot.wait(0.1)
    pilot.click("watch 1")
    assert pilot.app.screen.replay_player.timeline.replay.title == "No. 27."
