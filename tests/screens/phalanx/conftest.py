import pytest

from game.storage.battles import read_battle
from game.ui.phalanx.choice import BattleChoice
from game.ui.phalanx.start import begin


@pytest.fixture
def enter(pilot):
    """Opens a battle over the choice of battles, which stands in for whatever is beneath."""

    def enter(players=("human", "veteran"), battle=None, seed=3):
        pilot.app.open(BattleChoice(pilot.app))
        begin(pilot.app, read_battle(battle), players, seed)
        return pilot.app.screen

    return enter
