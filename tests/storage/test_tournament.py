from pathlib import Path

import pytest
from msgspec.structs import replace

from game.storage.errors import DamagedError
from game.storage.person import Person
from game.storage.tournament import FORMAT, TournamentFile

SAMPLE = Path(__file__).parents[1] / "samples" / "tournaments-1" / "five.tournament"


def test_the_sample_opens_whole():
    state = TournamentFile(SAMPLE).read()
    assert (len(state.entrants), len(state.bracket.results), state.clock) == (5, 2, 30)
    assert {it.person.name: it.person.handicap for it in state.entrants if it.person} == {"Ada": 0, "Bo": 20}
    assert [man.side for man in state.setup(*state.bracket.men(2)).fighters] == [1, 2]


def _first(state, **changes):
    return replace(state, entrants=(replace(state.entrants[0], **changes), *state.entrants[1:]))


def _results(state, results):
    return replace(state, bracket=replace(state.bracket, results=results))


FORGERIES = {
    "number of entrants": lambda it: replace(it, entrants=it.entrants[:4]),
    "more results": lambda it: _results(it, it.bracket.results * 3),
    "victor is unknown": lambda it: _results(it, (replace(it.bracket.results[0], side=3),)),
    "no champion": lambda it: replace(it, finished=True),
    "clock": lambda it: replace(it, clock=-1),
    "off the floor": lambda it: replace(it, spawns=((0, 0), it.spawns[1])),
    "one tile": lambda it: replace(it, spawns=(it.spawns[1],) * 2),
    "player is unknown": lambda it: _first(it, player="human", person=None),
    "unseen character": lambda it: _first(it, player="human", person=Person("A\0")),
    "unfit": lambda it: _first(it, man=replace(it.entrants[0].man, health=0)),
}


@pytest.mark.parametrize("fault", FORGERIES)
def test_one_that_does_not_hold_together_is_refused_with_the_reason(fault, tmp_path):
    (path := tmp_path / SAMPLE.name).write_bytes(
        FORMAT.encode(FORGERIES[fault](TournamentFile(SAMPLE).read()))
    )
    with pytest.raises(DamagedError, match=fault):
        TournamentFile(path).read()
