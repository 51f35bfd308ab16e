from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from game.input_map import Cmd, key_of, rebound

MOVABLE = [it for it in Cmd if it.mode]


def clashes(moved):
    pairs = combinations(MOVABLE, 2)
    return {(a, b) for a, b in pairs if key_of(a, moved) == key_of(b, moved) and a.mode & b.mode}


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(MOVABLE), st.sampled_from([it.key for it in MOVABLE])), max_size=6))
def test_no_rebinding_brings_two_commands_of_one_screen_onto_one_key(moves):
    moved = {}
    for command, key in moves:
        moved = rebound(moved, command, key)
        assert key_of(command, moved) == key
    assert clashes(moved) <= clashes({})


def test_a_command_of_another_screen_stays_where_it_is():
    assert rebound({}, Cmd.PARRY, Cmd.YES.key) == {"parry": Cmd.YES.key}
