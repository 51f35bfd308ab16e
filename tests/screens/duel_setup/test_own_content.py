import pygame
import pytest

from game.screens.duel.result import Result
from game.screens.title.screen import Title
from game.storage.content import load_content

GEAR = """
[weapons.falx]
ap = 4
hands = 2
damage = [9, 12]

[weapons.dart]
ap = 3
damage = [2, 4]
range = 10

[shields.buckler]
block = 5
"""
TYPES = """
[dacian]
hands = ["falx"]

[skirmisher]
hands = ["dart", "buckler"]
belt = ["dart", "falx"]
"""


@pytest.fixture
def set_up(pilot, home):
    def open_with(gear=GEAR, types=TYPES):
        home.mkdir(exist_ok=True)
        (home / "gear.toml").write_text(gear, encoding="utf-8")
        (home / "types.toml").write_text(types, encoding="utf-8")
        pilot.app.screens[:] = [Title(pilot.app)]
        pilot.enter("Duel")

    return open_with


def test_the_players_own_types_fight_a_bout_to_its_end(pilot, set_up):
    set_up()
    for name in "More types", "Dacian", "1 player", "2.1", "More types", "Skirmisher", "Seed":
        pilot.click(name)
    pilot.type("1")
    pilot.click("Fight")
    pilot.give_word()
    men = pilot.app.screen.runner.config.setup.fighters
    assert [(man.type, man.main.name) for man in men] == [("dacian", "falx"), ("skirmisher", "dart")]

    def over():
        if pilot.app.steps % 120 == 0:
            pilot.app.draw()
        return isinstance(pilot.app.screen, Result)

    pilot.until(over, 1800)


def test_the_last_of_fifty_types_is_reached_by_keyboard(pilot, set_up):
    set_up(types="".join(f"[kind-{number}]\n" for number in range(50)))
    pilot.tab_to("More types")
    pilot.key(*[pygame.KSCAN_RETURN] * 6)
    pilot.enter("Kind-49")
    pilot.enter("Fight")
    assert pilot.app.screen.runner.config.setup.fighters[0].type == "kind-49"


def test_a_fighter_of_ones_own_can_take_ones_own_weapon(pilot, set_up):
    set_up()
    pilot.click("Make your own")
    pilot.tab_to("Belt 3")
    pilot.key(pygame.KSCAN_LEFT)
    pilot.click("Keep him")
    pilot.click("Fight")
    assert pilot.app.screen.runner.config.setup.fighters[0].belt[-1].name == "dart"


def test_a_bad_file_is_named_and_the_shipped_types_fight(pilot, set_up):
    set_up(gear=GEAR.replace("damage", "damge"))
    assert 'gear.toml: weapon "falx": the key "damge" is unknown' in pilot.app.notice
    assert not pilot.find("More types")
    pilot.click("Fight")
    assert pilot.app.screen.runner.config.setup.fighters[0].type == "murmillo"

    set_up()
    assert pilot.find("More types")


def test_the_rest_of_the_game_keeps_the_shipped_content(pilot, set_up):
    set_up(gear=GEAR + "[weapons.sword]\ndamage = [30, 30]")
    assert pilot.app.content == load_content()
