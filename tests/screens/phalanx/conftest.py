import pytest

from game.screens.phalanx.battle_picker import BattlePicker
from game.screens.phalanx.start import begin
from game.storage.battles import read_battle


@pytest.fixture
def enter(pilot):
    """Opens a battle over the choice of battles, which stands in for whatever is beneath."""

    def enter(players=("human", "novice"), battle=None, seed=3):
        pilot.app.open(BattlePicker(pilot.app))
        begin(pilot.app, read_battle(battle), players, seed)
        return pilot.app.screen

    return enter
