import shutil
from pathlib import Path

import pygame
import pytest

from game.ui.booking.screen import Booking

SAMPLE = Path(__file__).parents[2] / "samples" / "fighter-1.json"


def fought(pilot):
    pilot.click("Fight")
    return pilot.app.screen.director.fixture


def rename(pilot, name):
    pilot.click("Name")
    pilot.key(*[pygame.KSCAN_BACKSPACE] * 20)
    pilot.type(name)


def test_four_a_side_with_any_mix_of_players_on_another_arena(pilot, booking):
    for name in ["Add to 1"] * 3 + ["Add to 2"] * 3 + ["2.3", "Sicarius", "1.2 player"]:
        pilot.click(name)
    assert not booking.named("Add to 1")
    for name in "Arena", "bridge", "Choose":
        pilot.click(name)

    fixture = fought(pilot)
    assert fixture.map.stem == "bridge"
    assert fixture.players == ("human", "novice", "human", "human", *["veteran"] * 4)
    assert fixture.setup.fighters[6].type == "sicarius"
    assert len({man.name for man in fixture.setup.fighters}) == 8


def test_a_fighter_of_ones_own_is_remembered(pilot, booking):
    pilot.click("Make your own")
    rename(pilot, "Ἀχιλλεύς Жуков")
    pilot.tab_to("STR")
    pilot.key(pygame.KSCAN_RIGHT)
    assert "points are spent" in pilot.app.notice
    pilot.key(pygame.KSCAN_DOWN, pygame.KSCAN_LEFT, pygame.KSCAN_UP, pygame.KSCAN_RIGHT)
    pilot.tab_to("Weapon hand")
    pilot.key(pygame.KSCAN_RIGHT, pygame.KSCAN_RIGHT)
    pilot.enter("Cuirass")
    pilot.enter("Keep him")

    pilot.app.screens[:] = [Booking(pilot.app)]
    pilot.click("Your own")
    man = fought(pilot).setup.fighters[0]
    assert (man.name, man.attributes) == ("Ἀχιλλεύς Жуков", (4, 2, 3, 3))
    assert (man.main.name, man.off, man.armour) == ("hammer", None, 3)


def test_a_letter_that_the_font_lacks_is_refused(pilot, booking):
    rename(pilot, "Li漢")
    assert booking.roster[1][0].name == "Li"
    assert "font" in pilot.app.notice


@pytest.mark.parametrize(("name", "why"), [("  ", "needs a name"), ("Priscus", "Two fighters are called")])
def test_names_must_tell_the_men_apart(pilot, booking, name, why):
    rename(pilot, name)
    pilot.click("Fight")
    assert pilot.app.screen is booking
    assert why in pilot.app.notice


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_the_first_version_of_the_file_opens(pilot, home, encoding):
    home.mkdir()
    (home / "fighter.json").write_text(SAMPLE.read_text("utf-8"), encoding, newline="\r\n")
    pilot.app.open(Booking(pilot.app))
    pilot.click("Your own")
    man = fought(pilot).setup.fighters[0]
    assert (man.name, man.type, man.attributes, man.main.name) == ("Σπάρτακος", "thraex", (5, 3, 1, 3), "axe")


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ('"version": 1', '"version": 2', "newer"),
        ("axe", "pike", "pike"),
        ("5", "9", "1 to 5"),
        ("}", "", "damaged"),
    ],
)
def test_a_file_that_cannot_be_read_is_explained_and_left_alone(pilot, home, old, new, why):
    home.mkdir()
    path = Path(shutil.copy(SAMPLE, home / "fighter.json"))
    path.write_text(spoilt := path.read_text("utf-8").replace(old, new), "utf-8")
    pilot.app.open(Booking(pilot.app))
    assert why in pilot.app.notice

    pilot.click("Make your own")
    pilot.click("Keep him")
    assert "will not be remembered" in pilot.app.notice
    assert path.read_text("utf-8") == spoilt


def test_the_arrows_reach_the_dial_on_a_card(pilot, booking):
    pilot.tab_to("2.1")
    for key, reached in ("DOWN", "2.1 player"), ("DOWN", "Add to 2"), ("UP", "2.1"):
        pilot.key(getattr(pygame, f"KSCAN_{key}"))
        assert booking.focus == reached
