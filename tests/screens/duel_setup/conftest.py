import pytest

from game.screens.title.screen import Title


@pytest.fixture
def duel_setup(pilot):
    pilot.app.open(Title(pilot.app))
    pilot.click("Duel")
    return pilot.app.screen
