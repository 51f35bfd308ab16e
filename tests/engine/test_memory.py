import gc
import weakref
from gc import collect, freeze

from game.engine.memory import sweep
from game.engine.theme import livery
from game.grid import sight


class Cycle:
    def __init__(self):
        self.me = self


def test_a_sweep_frees_what_an_earlier_one_froze_and_empties_only_the_caches_named(monkeypatch):
    # The other tests go without these, for speed.
    monkeypatch.setattr(gc, "collect", collect)
    monkeypatch.setattr(gc, "freeze", freeze)
    kept = Cycle()
    watched = weakref.ref(kept)
    sweep()
    del kept
    sight._line(3, 1)
    livery(1)
    sweep("game.grid")
    gc.unfreeze()
    assert watched() is None
    assert not sight._line.cache_info().currsize and livery.cache_info().currsize
