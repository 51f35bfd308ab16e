from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.ai.arena.hint import hint
from game.ai.arena.players import PLAYERS, Computer, choose
from game.ai.arena.playout import play_out
from game.narration.arena.hint import reason
from game.rules.arena.resolve import legal_actions
from tests.sketch import CONTENT, bout, setup

YARD = """
    ...#....
    A..^...b
    ..~.=...
"""
CHANGING = """
    ._.#...*
    A_.^._.b
    ..~.=._.
"""


def hurt(duel):
    """For a short bout."""
    return replace(duel, fighters=tuple(replace(it, health=8) for it in duel.fighters))


@pytest.mark.parametrize("kind", CONTENT.types)
def test_every_type_beats_random_play_from_either_side(kind):
    mirror = setup(YARD, first=None, A=kind, b=kind)
    assert play_out(mirror, ("veteran", "random"), seed=1).bout.winner == 1
    assert play_out(mirror, ("random", "veteran"), seed=2).bout.winner == 2


def test_teams_fight_to_a_finish():
    picture = """
        A..#...b
        C..^...d
        E.~.=..f
    """
    teams = setup(picture, **dict(zip("AbCdEf", list(CONTENT.types)[-6:], strict=True)))
    match = play_out(teams, ("veteran", "veteran"), seed=3)
    assert not any(man.fighting for man in match.bout.fighters if man.side != match.bout.winner)


@pytest.mark.parametrize("level", PLAYERS)
def test_one_seed_gives_one_bout(level):
    duel = hurt(setup(YARD, A="retiarius", b="gallus"))
    assert play_out(duel, (level, level), seed=5).events == play_out(duel, (level, level), seed=5).events


def test_random_play_gives_each_kind_of_action_its_turn_but_seldom_yields():
    position = bout("......Ab", A="thraex", b="murmillo")
    chosen = Counter(choose("random", position, 0, decision).name for decision in range(400))
    assert chosen.pop("yield", 0) <= 2
    assert chosen.keys() == {action.name for action in legal_actions(position)} - {"yield"}
    assert max(chosen.values()) < 2 * min(chosen.values())


@settings(max_examples=3, derandomize=True, deadline=None)
@given(kinds=st.tuples(*[st.sampled_from(list(CONTENT.types))] * 3), seed=st.integers(0, 999))
def test_whatever_random_play_leads_to_every_level_has_a_legal_move_and_the_hint_a_reason(kinds, seed):
    melee = setup("^.C..^\n^A.b.^", **dict(zip("AbC", kinds, strict=True)))
    decisions = play_out(melee, ("random", "random"), seed).decisions
    for decision in decisions[:: -len(decisions) // 2]:
        assert all(
            choose(level, decision.before, seed, 0).refusal(decision.before) is None for level in PLAYERS
        )
        assert reason(decision.before, *hint(decision.before)).endswith(".")


@pytest.mark.parametrize("level", PLAYERS[1:])
def test_there_is_nothing_to_choose_once_the_bout_is_over(level):
    over = play_out(setup("Ab", A="gallus", b="gallus"), ("random", "random"), seed=0).bout
    with pytest.raises(ValueError, match="the bout is over"):
        choose(level, over, 0, 0)


@pytest.mark.parametrize("level", PLAYERS[1:])
def test_what_he_remembers_changes_no_choice(level):
    match = play_out(setup(CHANGING, A="veles", b="retiarius"), (level, level), seed=4)
    later = [it for it in enumerate(match.decisions) if it[1].before.grid != match.setup.grid]
    assert later
    for number, decision in later[:12]:
        assert Computer(decision.before).choose(level, decision.before, 4, number) == decision.action


def test_he_cannot_see_the_dice_that_are_coming():
    position = bout("Ab", A="gallus", b="thraex")
    assert len({choose("champion", position, seed, 0) for seed in range(4)}) == 1
