from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.rules.arena.terms import Fate
from game.rules.tournament import FEWEST, MOST, Bracket, Decider, drawn
from game.storage.bouts import read_bout
from game.storage.content import load_content

SIZES = range(FEWEST, MOST + 1)
BOUT = replace(read_bout("duel", load_content()).setup.bout, over=True, round=7)


@pytest.mark.parametrize("size", SIZES)
@given(
    sides=st.lists(st.sampled_from([1, 2, None]), min_size=MOST, max_size=MOST), seed=st.integers(0, 10**6)
)
def test_everyone_but_the_champion_is_beaten_once_and_a_bye_saves_one_bout(size, sides, seed):
    bracket, standing, fought = Bracket(size, seed), set(range(size)), {who: [] for who in range(size)}
    while (bout := bracket.next) is not None:
        men = bracket.men(bout)
        assert len(standing.intersection(men)) == 2 and bracket.champion is None
        bracket = bracket.after(replace(BOUT, winner=sides[bout]))
        victor, beaten = bracket.outcome(bout)
        assert {victor, beaten} == set(men) and (not sides[bout] or victor == men[sides[bout] - 1])
        standing.remove(beaten)
        for who in men:
            fought[who].append(bracket.pairings[bout].round)
    assert standing == {bracket.champion}
    assert len(bracket.byes) == 2**bracket.rounds - size < size
    for who, rounds in fought.items():
        first = int(who in bracket.byes)
        assert rounds == list(range(first, first + len(rounds)))
    assert [it.round for it in bracket.pairings] == sorted(it.round for it in bracket.pairings)
    assert len({bracket.seed_of(it) for it in range(size - 1)}) > 1


@pytest.mark.parametrize("size", [3, 5, 6, 7])
def test_each_entrant_is_as_likely_to_draw_a_bye(size):
    places, draws = Bracket(size, 0).byes, [drawn(range(size), seed) for seed in range(2000)]
    assert all(sorted(it) == list(range(size)) for it in draws)
    byes = Counter(draw[place] for draw in draws for place in places)
    assert [byes[it] / 2000 for it in range(size)] == pytest.approx([len(places) / size] * size, abs=0.04)


def test_a_draw_goes_to_the_man_with_more_health():
    (result,) = Bracket(3, 0).after(BOUT.with_fighter(0, health=5)).results
    assert (result.side, result.by) == (2, Decider.HEALTH)


def test_a_draw_never_sends_on_a_dead_man_before_a_living_one():
    down = BOUT.with_fighter(0, fate=Fate.DOWN, spared=False).with_fighter(1, fate=Fate.DOWN, spared=True)
    assert {(it.side, it.killed) for seed in range(20) for it in Bracket(3, seed).after(down).results} == {
        (2, True)
    }


def test_an_even_draw_goes_by_a_lot_that_the_seed_fixes():
    results = [Bracket(3, seed).after(BOUT).results[0] for seed in range(20)]
    assert {(it.side, it.by) for it in results} == {(1, Decider.LOT), (2, Decider.LOT)}
    assert results == [Bracket(3, seed).after(BOUT).results[0] for seed in range(20)]
