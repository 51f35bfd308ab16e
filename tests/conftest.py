import os

import pytest
from hypothesis import settings
from msgspec.structs import replace

from game.rules.arena.action import Acts
from game.rules.arena.strikes import strike, swung_weapon
from game.rules.arena.trait import TRAITS

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's real folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("HARENA_HOME", str(folder))
    return folder


@pytest.fixture
def countering(monkeypatch):
    """Gives a man of a bout or a set-up a trait that the game has never heard of."""

    class Counters(Acts):
        def on_attacked(self, scene, struck):
            if not struck.hit and struck.blow.attacker == scene.me:
                strike(scene, struck.blow.target, scene.me, swung_weapon(scene.bout, struck.blow.target, 1))

    def give(state, who):
        men = list(state.fighters)
        men[who] = replace(men[who], traits=(("answers back", 1),))
        return replace(state, fighters=tuple(men))

    monkeypatch.setitem(TRAITS, "answers back", Counters)
    return give
