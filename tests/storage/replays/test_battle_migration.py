import json
from collections import Counter
from pathlib import Path
from zlib import crc32

import pytest
from msgspec.structs import replace

from game.ai.phalanx.generals import choose_muster, choose_orders
from game.rules.phalanx import events as ev
from game.rules.phalanx.field import Field
from game.rules.phalanx.invariants import faults
from game.rules.phalanx.match import Sealed
from game.rules.phalanx.orders import usual
from game.rules.phalanx.positions import find, spots
from game.rules.phalanx.terms import Order, Phase, Reason
from game.storage.replays.file import read_replay, write_replay
from game.storage.replays.replay import of_battle
from game.storage.replays.timeline import timeline_of
from tests.forgery import SAMPLES

RECORDED = json.loads((Path(__file__).parents[2] / "samples" / "battles-as-recorded.json").read_bytes())
"""What `figures` made of each sample under the rules of format 3."""


def places(battle):
    on_field = (it for it in spots(battle) if it.dead or not battle.contingents[it.contingent].fled)
    return crc32(json.dumps([(it.man.id, it.rank, it.column, it.row, it.facing) for it in on_field]).encode())


def figures(timeline):
    events, last = timeline.events, timeline.states[-1]
    rounds = [battle for battle, event in timeline.happenings() if isinstance(event, ev.RoundBegan)]
    return {
        "places before each round, and at the end": [places(it) for it in (*rounds, last)],
        "strikes": sum(len(it.strikes) for it in events if isinstance(it, ev.Struck)),
        "dead": [it.dead for it in last.contingents],
        "nerves": [[nerve.total for nerve in it.nerves] for it in events if isinstance(it, ev.Counted)],
        "broke": [it.contingent for it in events if isinstance(it, ev.Broke)],
        "rounds": last.round,
        "winner": last.winner,
    }


def played_out(replay):
    match = replay.resumed()
    for side in match.waiting_for if match.battle.phase is Phase.MUSTER else ():
        match.muster(side, choose_muster("random", match.battle, side, 1))
    while not match.battle.over:
        for side in match.waiting_for:
            match.order(side, choose_orders("random", match.battle, side, 1))
        match.advance()
    return match


@pytest.mark.parametrize("sample", RECORDED)
def test_an_old_battle_is_watched_as_it_was(sample):
    assert figures(timeline_of(read_replay(SAMPLES[sample]))) == RECORDED[sample]


@pytest.mark.parametrize("sample", ["skirmish", "latecomers"])
def test_cohesion_falls_as_the_old_nerve_did_and_is_spent_at_a_break(sample):
    broke, swayed = 0, Counter()
    for battle, event in timeline_of(read_replay(SAMPLES[sample])).happenings():
        if isinstance(event, ev.Swayed):
            swayed[event.contingent, event.reason] += event.amount
        if isinstance(event, ev.Broke) and event.spent:
            broke += 1
            assert battle.contingents[event.contingent].cohesion == 0
        for nerve in event.nerves if isinstance(event, ev.Counted) else ():
            for item in nerve.items:
                if item.reason in (Reason.DEAD, Reason.GROUND_LOST, Reason.FLANKED):
                    last_point = battle.contingents[nerve.contingent].cohesion == 1
                    assert last_point or swayed[nerve.contingent, item.reason] == item.amount
    assert broke


@pytest.mark.parametrize("sample", RECORDED)
def test_an_old_battle_plays_on_from_any_round(sample, tmp_path):
    timeline = timeline_of(read_replay(SAMPLES[sample]))
    for decision in timeline.decisions[::2]:
        match = played_out(timeline.branch(decision, ("random", "random"), 5))
        assert list(faults(match.setup.battle, match.events)) == []
    write_replay(tmp_path / "on", of_battle(match, ("random", "random")))
    assert read_replay(tmp_path / "on").resumed().battle == match.battle


@pytest.mark.parametrize("sample", ["muster-save", "charge-save"])
def test_one_saved_before_the_charge_has_the_whole_approach_and_keeps_its_muster(sample):
    match = played_out(read_replay(SAMPLES[sample]))
    first = match.rounds[0].before
    assert [it.after.round for it in match.rounds[:3]] == [-2, -1, 0]
    assert all(abs(file.station.row) >= 26 for it in first.contingents for file in it.files)
    assert find(first, first.own_man(1)).man.name == "Leon"
    assert first.contingents[0].plan.wine


def test_a_sealed_order_stands_if_it_can_be_obeyed_and_else_gives_way_to_the_usual():
    replay = read_replay(SAMPLES["wheeling-save"])
    holding = Sealed(orders=((Order.HOLD,) * 3, None))
    assert replace(replay, sealed=holding).resumed().sealed == holding
    match = replace(replay, sealed=Sealed(orders=((Order.RALLY,) * 3, None))).resumed()
    field = Field(match.battle)
    expected = tuple(Order.RALLY if it.fled else usual(field, it) for it in field.blocks[:3])
    assert match.sealed.orders[0] == expected != (Order.RALLY,) * 3
