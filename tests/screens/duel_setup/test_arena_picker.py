import os

import PIL.Image
import pygame
import pytest

from game.screens.common.arenas.arena_picker import ArenaPicker
from game.screens.duel.screen import DuelScreen
from game.screens.duel_setup.screen import DuelSetup
from game.screens.lessons.welcome import Welcome
from game.screens.title.screen import Title
from game.storage.tiled.layout import own_maps

LEFT, RIGHT, ENTER = pygame.KSCAN_LEFT, pygame.KSCAN_RIGHT, pygame.KSCAN_RETURN


def strip(path, sides=(1, 2), layer=""):
    """Five tiles in a row, with a spawn at each end for the given sides."""
    path.parent.mkdir(parents=True, exist_ok=True)
    PIL.Image.new("RGB", (16, 16), "tan").save(path.with_name("sand.png"))
    spawns = "".join(
        f'<object type="spawn" x="{8 + 64 * (side - 1)}" y="8">'
        f'<properties><property name="side" value="{side}"/></properties></object>'
        for side in sides
    )
    path.write_text(
        '<map width="5" height="1" tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="sand.png"/></tileset>'
        f'<layer name="floor" {layer}><data encoding="csv">1,1,1,1,1</data></layer>'
        f"<objectgroup>{spawns}</objectgroup></map>",
        encoding="utf-8",
    )
    return path


def drop(pilot, path):
    pilot.post(pygame.DROPFILE, file=str(path))
    pilot.wait(1 / 60)


def words(pilot):
    """Whatever the screen has to say, once it has been drawn."""
    pilot.app.draw()
    faces = (widget.face for widget in pilot.app.screen.widgets if widget.face)
    return " ".join(arg for face in faces for arg in face.args if isinstance(arg, str))


def fought_on(pilot):
    pilot.enter("Fight")
    return pilot.app.screen.runner.config.map


def test_an_arena_is_chosen_by_keyboard_alone(pilot, duel_setup):
    pilot.enter("Arena")
    pilot.key(RIGHT, RIGHT, RIGHT, LEFT)
    pilot.wait(1 / 60)
    assert "room for 4 against 4" in words(pilot)
    pilot.key(ENTER)
    assert "The Pit" in words(pilot)
    assert fought_on(pilot).stem == "pit"


def test_an_arena_whose_ground_changes_says_how(pilot, duel_setup):
    pilot.click("Arena")
    for name, how in ("colosseum", "trapdoor nearest"), ("night", "fire creeps"), ("pit", None):
        if pilot.app.screen.shown.stem != name:
            pilot.click(name)
        pilot.until(lambda: "room for" in words(pilot), 1)
        assert how in words(pilot) if how else "ground changes" not in words(pilot)


def test_looking_round_changes_nothing(pilot, duel_setup):
    for name in "Arena", "ruin", "Back":
        pilot.click(name)
    assert fought_on(pilot).stem == "colosseum"


def test_the_last_of_many_maps_is_reached_by_mouse_and_by_keyboard(pilot, duel_setup, home):
    *_, last = (strip(home / "maps" / f"cour é {number}.tmx") for number in range(8))
    for name in "Arena", "More arenas", "More arenas", str(last), "Choose":
        pilot.click(name)
    assert "Cour é 7" in words(pilot)
    pilot.enter("Arena")
    pilot.key(RIGHT, LEFT, LEFT, ENTER)
    assert fought_on(pilot).stem == "cour é 6"


@pytest.mark.parametrize("screens", [[Title], [Title, Welcome]])
def test_a_map_dropped_on_the_title_is_shown_and_played(pilot, tmp_path, screens):
    for screen in screens:
        pilot.app.open(screen(pilot.app))
    drop(pilot, path := strip(tmp_path / "Yard.TMX"))
    assert "5 × 1 metres" in words(pilot)
    pilot.click("Choose")
    assert fought_on(pilot) == path


def test_a_map_dropped_on_a_bout_waits_for_the_next_set_up(pilot, duel_setup, tmp_path):
    pilot.click("Fight")
    drop(pilot, path := strip(tmp_path / "later.tmx"))
    assert isinstance(pilot.app.screen, DuelScreen)
    assert "later.tmx is now among the arenas" in pilot.app.notice
    pilot.app.screens[:] = [DuelSetup(pilot.app)]
    pilot.enter("Arena")
    pilot.key(LEFT, ENTER)
    assert fought_on(pilot) == path


def test_a_faulty_map_says_why_and_plays_once_it_is_saved_again(pilot, duel_setup, tmp_path):
    drop(pilot, path := strip(tmp_path / "lonely.tmx", sides=[1]))
    assert "lonely.tmx: side 2 has no spawn" in words(pilot)
    pilot.key(ENTER, pygame.KSCAN_SPACE)
    assert isinstance(pilot.app.screen, ArenaPicker)

    os.utime(strip(path), (1, 1))
    pilot.until(lambda: "room for 1 against 1" in words(pilot), 3)
    pilot.key(ENTER)
    assert fought_on(pilot) == path


@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("saved.tmj", "{}", "save the map as a .tmx"),
        ("endless.tmx", '<map infinite="1"/>', "untick Infinite"),
        ("gone.tmx", None, "no such file"),
    ],
)
def test_play_goes_on_after_a_map_that_cannot_be_read(pilot, duel_setup, tmp_path, name, text, why):
    if text:
        (tmp_path / name).write_text(text, encoding="utf-8")
    drop(pilot, tmp_path / name)
    assert why in words(pilot)
    pilot.key(pygame.KSCAN_ESCAPE)
    assert fought_on(pilot).stem == "colosseum"


def test_any_other_file_is_turned_away(pilot, duel_setup, tmp_path):
    drop(pilot, tmp_path / "holiday.png")
    assert pilot.app.screen is duel_setup
    assert "holiday.png is not a map" in pilot.app.notice


def test_what_is_ignored_is_named_and_the_map_still_plays(pilot, duel_setup, tmp_path):
    drop(pilot, path := strip(tmp_path / "deep.tmx", layer='parallaxx="0.5"'))
    assert 'Layer "floor" has a parallax factor' in words(pilot)
    pilot.click("Choose")
    assert fought_on(pilot) == path


def test_a_team_too_large_for_the_map_is_told_so(pilot, duel_setup, tmp_path):
    pilot.click("Add to 2")
    drop(pilot, strip(tmp_path / "narrow.tmx"))
    assert "Too few spawns for your 1 against 2" in words(pilot)
    pilot.click("Choose")
    pilot.click("Fight")
    assert pilot.app.screen is duel_setup
    assert "side 2 needs 2 spawns" in pilot.app.notice


def test_a_chosen_map_that_has_since_gone_is_named(pilot, duel_setup, tmp_path):
    drop(pilot, path := strip(tmp_path / "brief.tmx"))
    pilot.click("Choose")
    path.unlink()
    pilot.click("Fight")
    assert "brief.tmx: Cannot open" in pilot.app.notice


def test_a_new_map_is_ready_to_fight_on(pilot, duel_setup):
    for name in "Arena", "New map", "Choose":
        pilot.click(name)
    assert [fought_on(pilot)] == own_maps()
