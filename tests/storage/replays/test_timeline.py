import pytest
from msgspec.structs import replace

from game.ai.arena.levels import LEVELS
from game.ai.arena.players import choose
from game.ai.phalanx import generals
from game.rules.arena.match import Match
from game.rules.phalanx.hoplite.lived import UndecidedError
from game.rules.phalanx.hoplite.offers import Ask
from game.rules.phalanx.terms import SIDES, Aim, Phase
from game.storage.bouts import read_bout, shipped_bouts
from game.storage.content import load_content
from game.storage.replays.file import read_replay, write_replay
from game.storage.replays.replay import PLAYERS, of_battle, of_bout
from game.storage.replays.timeline import timeline_of
from tests.forgery import SAMPLES
from tools.balance.random_battles import random_scenario

RANDOM = "random", "random"


@pytest.fixture
def through_a_file(tmp_path):
    def kept(replay):
        write_replay(tmp_path / "kept.harena", replay)
        return read_replay(tmp_path / "kept.harena")

    return kept


def play_bout(match, decisions=10_000):
    while not match.bout.over and match.decided < decisions:
        match.play(choose("random", match.bout, match.dice.seed, match.decided))
    return match


def recorded(match):
    return of_bout(match, None, ("random",) * len(match.bout.fighters))


def walk(timeline, step, moment):
    states = [timeline.states[moment]]
    while (following := step(moment)) != moment:
        states.append(timeline.states[moment := following])
    return states


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("bout", shipped_bouts())
def test_every_step_of_a_bout_is_the_live_state_forwards_and_backwards(bout, seed, through_a_file):
    match = play_bout(Match(read_bout(bout, load_content()).setup, seed))
    live = [*(decision.before for decision in match.decisions), match.bout]
    timeline = timeline_of(through_a_file(recorded(match)))
    assert walk(timeline, timeline.stop_after, timeline.stops[0]) == live
    assert walk(timeline, timeline.stop_before, timeline.stops[-1]) == live[::-1]


@pytest.mark.parametrize("seed", range(12))
def test_every_round_of_a_battle_is_the_live_state_forwards_and_backwards(seed, through_a_file):
    match = generals.play_out(random_scenario(seed).setup(seed), RANDOM, seed)
    replay = through_a_file(of_battle(match, RANDOM))
    timeline = timeline_of(replay)
    for live in [*match.rounds, *reversed(match.rounds)]:
        start, end = timeline.span(live.after.round, live.after.round)
        assert (timeline.states[start], timeline.events[start:end], timeline.states[end]) == live
    assert replay.resumed().rounds == match.rounds


def test_a_replay_is_the_same_after_the_weapon_table_changes(through_a_file):
    content = load_content()
    sword = replace(content.items["sword"], damage=(40, 50), to_hit=30)
    mighty = replace(content, items={**content.items, "sword": sword})
    then, today = (play_bout(Match(read_bout("duel", it).setup, 5)) for it in (mighty, content))
    replay = through_a_file(recorded(then))
    assert timeline_of(replay).states[-1] == then.bout != today.bout
    assert (
        sword in timeline_of(replay).branch(len(then.opening), RANDOM, 1).resumed().bout.fighters[0].weapons
    )


@pytest.mark.parametrize("decisions", [0, 1, 9, 20])
def test_reloading_a_bout_never_rerolls(decisions, through_a_file):
    setup = read_bout("four-a-side", load_content()).setup
    reloaded = through_a_file(recorded(play_bout(Match(setup, 3), decisions))).resumed()
    assert not reloaded.can_undo
    assert play_bout(reloaded).steps == play_bout(Match(setup, 3)).steps


def test_reloading_a_battle_after_every_decision_never_rerolls(through_a_file):
    setup = random_scenario(4).setup(4)
    match = generals.Match(setup, 4)
    while not match.battle.over:
        if not match.waiting_for:
            match.advance()
        elif match.battle.phase is Phase.MUSTER:
            match.muster(
                side := match.waiting_for[0], generals.choose_muster("random", match.battle, side, 4)
            )
        else:
            match.order(side := match.waiting_for[0], generals.choose_orders("random", match.battle, side, 4))
        match = through_a_file(of_battle(match, RANDOM)).resumed()
    assert match.events == generals.play_out(setup, RANDOM, 4).events


def test_a_hoplite_saved_between_two_choices_goes_on_with_the_same_dice():
    match = read_replay(SAMPLES["lived-save"]).resumed()
    with pytest.raises(UndecidedError) as stop:
        match.advance()
    told = (*match.events, *stop.value.events)
    assert stop.value.question.ask is Ask.WE_BREAK
    assert told == read_replay(SAMPLES["lived"]).events[: len(told)]


def test_a_save_keeps_what_one_side_has_sealed():
    orders, muster = (read_replay(SAMPLES[name]).resumed() for name in ("orders-save", "muster-save"))
    assert orders.waiting_for == muster.waiting_for == (2,)
    assert orders.aims == {1: Aim.HEAD, 2: None}


@pytest.mark.parametrize("sample", SAMPLES)
def test_play_can_go_on_from_every_decision_with_new_dice(sample):
    timeline = timeline_of(read_replay(SAMPLES[sample]))
    for decision in timeline.decisions:
        branch = timeline.branch(decision, ("human", "novice"), 77)
        match = branch.resumed()
        now, then = match.bout if hasattr(match, "bout") else match.battle, timeline.states[decision]
        if getattr(timeline.replay, "outdated", False):
            now = replace(now, fighters=then.fighters)
        assert now == then
        assert (match.dice.seed, match.dice.rolls, branch.finished) == (77, 0, False)
        assert [branch.player(side) for side in SIDES] == ["human", "novice"]


def test_the_format_knows_every_computer_player():
    assert {"human", "random", *LEVELS, *generals.LEVELS} == set(PLAYERS)


def test_no_folder_is_recorded(tmp_path):
    billing = read_bout("duel", load_content())
    match = Match(billing.setup, 1)
    assert [of_bout(match, it, RANDOM).map for it in (billing.map, tmp_path / "pit.tmx")] == [
        "colosseum",
        "pit.tmx",
    ]
    setup = replace(random_scenario(1).setup(1), map=str(tmp_path / "hills.tmx"))
    assert of_battle(generals.Match(setup, 1), RANDOM).setup.map == "hills.tmx"
