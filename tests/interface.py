"""The fixtures of every test that draws."""

import gc
from functools import cache, lru_cache

import pytest

from game.engine.page import fit_page
from game.stage import sprite_cache
from game.stage.arena import stage
from game.storage.tiled.scenery import default_scenery, read_scenery
from tools.pilot import Pilot

_PACK, _SCENERY, _DEFAULT = cache(sprite_cache._pack), cache(read_scenery), lru_cache(8)(default_scenery)


@pytest.fixture(autouse=True)
def thrift(monkeypatch):
    """Sprites and scenery are made once a run, and no new fight sweeps pytest's own large heap."""
    monkeypatch.setattr(sprite_cache, "_pack", _PACK)
    monkeypatch.setattr(stage, "_shipped_scenery", _SCENERY)
    monkeypatch.setattr(stage, "default_scenery", _DEFAULT)
    monkeypatch.setattr(gc, "collect", lambda *_: 0)
    monkeypatch.setattr(gc, "freeze", lambda: None)
    yield
    fit_page((1280, 720))


@pytest.fixture
def pilot():
    pilot = Pilot()
    yield pilot
    pilot.app.shut()
