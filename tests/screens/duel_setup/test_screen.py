import shutil
from concurrent.futures import Future
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from game.narration.arena.descriptions import describe_traits
from game.narration.arena.temperaments import SKILLS, TEMPERAMENTS
from game.screens.duel_setup.screen import DuelSetup
from game.stage.sprite_cache import SpriteCache

SAMPLE = Path(__file__).parents[2] / "samples" / "fighter-1.json"


def fought(pilot):
    pilot.click("Fight")
    if pilot.find("Reset"):
        pilot.key(pygame.KSCAN_SPACE)
    return pilot.app.screen.runner.config


def rename(pilot, name):
    pilot.click("1 name" if pilot.find("1 name") else "name")
    pilot.key(*[pygame.KSCAN_BACKSPACE] * 20)
    pilot.type(name)


def arm(pilot, weapon):
    for _ in pilot.app.content.items:
        if pilot.widget("Weapon hand").face.args[1] != weapon:
            pilot.key(pygame.KSCAN_RIGHT)


def test_every_type_is_in_view_with_its_line_and_its_traits_figures(pilot, duel_setup):
    for kind in pilot.app.content.types.values():
        figures = describe_traits(kind.traits)
        assert pilot.widget(kind.name.capitalize()).tip.text == f"{kind.about}\n{figures}"
        pilot.click(kind.name.capitalize())
        assert (pilot.widget("1 trait").face.args[0], pilot.widget("1 trait").tip.text) == (
            kind.about,
            figures,
        )


def test_a_fighter_of_ones_own_can_carry_the_sica(pilot, duel_setup):
    pilot.click("Make your own")
    pilot.tab_to("Weapon hand")
    arm(pilot, "Sica")
    pilot.enter("Keep him")
    assert fought(pilot).setup.fighters[0].main.name == "sica"


def test_four_a_side_with_any_mix_of_players_on_another_arena(pilot, duel_setup):
    for name in ["Add to 1"] * 3 + ["Add to 2"] * 3 + ["2.3", "Sicarius", "1.2", "1 player"]:
        pilot.click(name)
    assert not duel_setup.named("add to 1")
    for name in "Arena", "bridge", "Choose":
        pilot.click(name)

    config = fought(pilot)
    assert config.map.stem == "bridge"
    assert config.players == ("human", "novice", "human", "human", *["veteran"] * 4)
    assert config.setup.fighters[6].type == "sicarius"
    assert len({man.name for man in config.setup.fighters}) == 8


def test_a_fighter_of_ones_own_is_remembered(pilot, duel_setup):
    pilot.click("Make your own")
    rename(pilot, "Ἀχιλλεύς Жуков")
    pilot.tab_to("STR")
    pilot.key(pygame.KSCAN_RIGHT)
    assert "points are spent" in pilot.app.notice
    pilot.key(pygame.KSCAN_DOWN, pygame.KSCAN_LEFT, pygame.KSCAN_UP, pygame.KSCAN_RIGHT)
    pilot.tab_to("Weapon hand")
    arm(pilot, "Hammer")
    pilot.enter("Cuirass")
    pilot.enter("Keep him")

    pilot.app.screens[:] = [DuelSetup(pilot.app)]
    pilot.click("Your own")
    man = fought(pilot).setup.fighters[0]
    assert (man.name, man.attributes) == ("Ἀχιλλεύς Жуков", (4, 2, 3, 3))
    assert (man.main.name, man.off, man.armour) == ("hammer", None, 3)


def test_a_letter_that_the_font_lacks_is_refused(pilot, duel_setup):
    rename(pilot, "Li漢")
    assert duel_setup.roster[1][0].name == "Li"
    assert "font" in pilot.app.notice


@pytest.mark.parametrize(("name", "why"), [("  ", "needs a name"), ("Priscus", "Two fighters are called")])
def test_names_must_tell_the_men_apart(pilot, duel_setup, name, why):
    rename(pilot, name)
    pilot.click("Fight")
    assert pilot.app.screen is duel_setup
    assert why in pilot.app.notice


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_the_first_version_of_the_file_opens(pilot, home, encoding):
    home.mkdir()
    (home / "fighter.json").write_text(SAMPLE.read_text("utf-8"), encoding, newline="\r\n")
    pilot.app.open(DuelSetup(pilot.app))
    pilot.click("Your own")
    man = fought(pilot).setup.fighters[0]
    assert (man.name, man.type, man.attributes, man.main.name) == ("Σπάρτακος", "thraex", (5, 3, 1, 3), "axe")


def test_a_newer_games_fighter_is_explained_and_left_alone(pilot, home):
    home.mkdir()
    (path := home / "fighter.json").write_text(newer := '{"version": 99}')
    pilot.app.open(DuelSetup(pilot.app))
    assert "newer" in pilot.app.notice

    pilot.click("Make your own")
    pilot.click("Keep him")
    assert "will not be remembered" in pilot.app.notice
    assert path.read_text() == newer


@pytest.mark.parametrize(("old", "new", "why"), [("5", "9", "1 to 5"), ("}", "", "damaged")])
def test_a_damaged_fighter_is_explained_and_kept_when_he_is_replaced(pilot, home, old, new, why):
    home.mkdir()
    (home / "fighter.json").write_text(spoilt := SAMPLE.read_text("utf-8").replace(old, new), "utf-8")
    pilot.app.open(DuelSetup(pilot.app))
    assert why in pilot.app.notice

    pilot.click("Make your own")
    pilot.click("Keep him")
    (kept,) = home.glob("fighter-earlier-*.json")
    assert (kept.read_text("utf-8"), kept.name in pilot.app.notice) == (spoilt, True)
    pilot.app.open(DuelSetup(pilot.app))
    assert pilot.widget("Change your own")


@pytest.mark.parametrize(
    ("gear", "costume", "gone", "hands"),
    [
        ("", "thraex", "falx", [None, "parma"]),
        ('[weapons.falx]\nlike = "sword"\nhands = 2', "thraex", "parma", ["falx", None]),
        ('[weapons.falx]\nlike = "sword"', "dacian", "dacian costume", ["falx", "parma"]),
    ],
)
def test_a_fighter_opens_without_what_a_mod_took_away_and_nothing_is_lost(
    pilot, home, gear, costume, gone, hands
):
    home.mkdir()
    (home / "gear.toml").write_text(gear)
    saved = SAMPLE.with_name("fighter-modded-1.json").read_text().replace("thraex", costume)
    (path := home / "fighter.json").write_text(saved)
    pilot.app.open(DuelSetup(pilot.app))
    assert f"Decebalus is without his {gone}" in pilot.app.notice
    assert path.read_text() == saved

    pilot.click("Change your own")
    pilot.app.draw()
    pilot.click("Keep him")
    assert [it.read_text() for it in home.glob("fighter-earlier-*.json")] == [saved]
    assert gone.split()[0] not in path.read_text()
    man = fought(pilot).setup.fighters[0]
    assert (man.name, man.attributes, man.belt[0].name) == ("Decebalus", (4, 3, 2, 3), "dagger")
    assert [it and it.name for it in (man.main, man.off)] == hands


def test_a_fighter_that_another_window_saved_meanwhile_is_kept(pilot, duel_setup, home):
    home.mkdir(exist_ok=True)
    shutil.copy(SAMPLE, home / "fighter.json")
    for choice in "Make your own", "Change your own":
        pilot.click(choice)
        pilot.click("Keep him")
        pilot.wait(0.4)
    assert [it.read_bytes() for it in home.glob("fighter-earlier-*.json")] == [SAMPLE.read_bytes()]


def test_the_arrows_go_down_a_sides_panel(pilot, duel_setup):
    pilot.tab_to("2.1")
    for key, reached in ("RIGHT", "Add to 2"), ("DOWN", "2 name"), ("DOWN", "2 trait"), ("DOWN", "2 player"):
        pilot.key(getattr(pygame, f"KSCAN_{key}"))
        assert duel_setup.focus == pilot.widget(reached).name


@pytest.mark.parametrize("way", ["click", "enter"])
def test_a_computer_fighter_is_given_a_temperament(pilot, duel_setup, way):
    assert not duel_setup.named("1 temperament")
    for name in "2 temperament", "2 temperament":
        getattr(pilot, way)(name)
    assert [man.temperament for man in fought(pilot).setup.fighters] == ["plain", "counter-fighter"]


def test_both_men_are_described_and_a_computer_by_his_level_and_temperament(pilot, duel_setup):
    for name in "2 player", "2 temperament":
        pilot.click(name)
    told = {widget.face.args[0] for widget in duel_setup.widgets if widget.face and widget.face.args}
    about = {pilot.app.content.types[kind].about for kind in ("murmillo", "hoplomachus")}
    assert told >= about | {SKILLS["champion"], TEMPERAMENTS["brawler"]}


def test_a_click_on_a_man_makes_the_types_his(pilot, duel_setup):
    pilot.app.draw()
    pilot.click((800, 400))
    pilot.click("Gallus")
    assert [man.type for man in fought(pilot).setup.fighters] == ["murmillo", "gallus"]


def test_a_man_is_taken_out_of_his_team(pilot, duel_setup):
    for name in "Add to 1", "1.1", "1 remove":
        pilot.click(name)
    assert [man.name for man in fought(pilot).setup.fighters] == ["Flamma", "Priscus"]


def test_no_figure_is_missing_while_the_sprite_worker_is_silent(pilot, monkeypatch):
    worker = SimpleNamespace(inline=False, start=lambda *job: Future())
    monkeypatch.setattr(pilot.app, "sprites", SpriteCache(worker))
    pilot.app.open(screen := DuelSetup(pilot.app))
    for name in "2.1", "Secutor":
        pilot.click(name)
        pilot.wait(0.3)
        pilot.app.draw()
        cards = (it for it in screen.widgets if it.name.startswith("type "))
        assert all(it.face.args[1] for it in cards)
        assert [screen._face_off.man_at((x, 440)).side for x in (470, 800)] == [1, 2]
