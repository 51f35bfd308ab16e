import pytest

from game.ui.title import Title


@pytest.fixture
def booking(pilot):
    pilot.app.open(Title(pilot.app))
    pilot.click("Duel")
    return pilot.app.screen
