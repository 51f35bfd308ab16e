import pygame
from msgspec.structs import replace

from game.grid.terrain import Fixture
from game.rules.arena.appeals import CallForWeapon, SecondWind
from game.rules.arena.guards import GUARDS
from game.screens.common.dialogs import Pause
from game.screens.rulebook.pages import HEIGHT
from game.screens.rulebook.screen import Rulebook
from game.screens.title.screen import Title


def opened(pilot):
    pilot.app.open(Title(pilot.app))
    pilot.click("Lessons")
    pilot.click("Rulebook")
    pilot.wait(0.5)
    return pilot.app.screen


def read_through(pilot):
    """Every row, by its name, turning the leaves as a player would."""
    book, rows = opened(pilot), {}
    for _ in book.leaves:
        pilot.app.frame(0)
        leaf = book.leaves[book.at][1]
        assert leaf[-1].top + leaf[-1].height <= HEIGHT
        rows |= {line.row.cells[0]: " ".join(line.row.cells) for line in leaf if line.row}
        pilot.key(pygame.KSCAN_PAGEDOWN)
    return rows


def test_its_figures_are_those_of_the_content_in_play(pilot):
    content = pilot.app.content
    sword = replace(content.items["sword"], ap=7, damage=(11, 13))
    pilot.app.players_content = replace(content, items={**content.items, "sword": sword})
    assert "7 AP, damage 11–13" in read_through(pilot)["Sword"]


def test_a_players_own_weapons_and_types_run_on_to_more_leaves(pilot, home):
    home.mkdir(exist_ok=True)
    names = [f"a very long name {number}" for number in range(12)]
    (home / "gear.toml").write_text("".join(f'[weapons."{it}"]\nap = 3\ndamage = [1, 2]\n' for it in names))
    (home / "types.toml").write_text("".join(f'["{it}x"]\nhands = ["{it}"]\n' for it in names))
    pilot.app.read_players_content()
    wanted = {it.capitalize() + end for it in names for end in ("", "x")}
    assert wanted <= read_through(pilot).keys()


def test_chapters_are_reached_by_mouse_arrows_and_wheel(pilot):
    book = opened(pilot)
    pilot.key(pygame.KSCAN_DOWN)
    assert book.chapter.title == "The grid"
    pilot.click("Guards")
    pilot.wheel(-1)
    assert book.chapter.title == "Stagger and slam"


def test_it_opens_from_a_pause_and_closes_back_to_it(pilot):
    pilot.app.open(Title(pilot.app))
    pilot.app.open(pause := Pause(pilot.app, (), {}))
    pilot.enter("Rulebook")
    assert isinstance(pilot.app.screen, Rulebook)
    pilot.key(pygame.KSCAN_ESCAPE)
    assert pilot.app.screen is pause


def test_every_guard_appeal_and_fixture_has_a_row(pilot):
    names = [it.name for it in (*GUARDS, SecondWind, CallForWeapon)] + list(Fixture)
    assert {name.capitalize() for name in names} <= read_through(pilot).keys()
