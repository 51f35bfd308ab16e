"""8,000 random clicks, keys and resizes, let loose on every screen in turn."""

import random
import secrets

import pytest
from msgspec.structs import asdict

from game.screens.title.screen import Title
from game.storage.settings import Settings
from tests.app.doors import DOORS, every_screen, go_through
from tests.app.monkey import Monkey
from tools.tour.boxes import faults_at_any_size

INPUTS, SEEDS = 8_000, 8


def test_there_is_a_door_to_every_screen():
    assert DOORS.keys() == every_screen()


@pytest.mark.parametrize("seed", range(SEEDS))
def test_random_input_meets_no_crash_and_no_dead_end(pilot, seed, home, monkeypatch):
    app, monkey = pilot.app, Monkey(pilot, seed)
    monkeypatch.setattr(secrets, "randbelow", random.Random(seed).randrange)
    random.seed(seed)
    # Neighbouring doors need the same sprites.
    for door in [it for place, it in enumerate(DOORS) if place * SEEDS // len(DOORS) == seed]:
        monkeypatch.setenv("HARENA_HOME", str(home / door))
        app.adjust(**asdict(Settings()))
        app.screens[:] = [Title(app)]
        go_through(pilot, door)
        assert not list(faults_at_any_size(app))
        monkey.play(-(-INPUTS // len(DOORS)))
        trail = monkey.go_home()
        assert isinstance(app.screen, Title), trail
