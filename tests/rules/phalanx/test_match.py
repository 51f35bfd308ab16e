import msgspec
import pytest

from game.ai.phalanx.generals import play_out
from game.rules.dice import ScriptedDice
from game.rules.phalanx.events import AnyEvent, Post, Shot, Struck, after
from game.rules.phalanx.invariants import faults
from game.rules.phalanx.match import Match
from game.rules.phalanx.muster import as_drawn_up
from game.rules.phalanx.positions import find, heir, spots
from game.rules.phalanx.scenario import Setup
from game.rules.phalanx.terms import Aim, Effect, Order, Phase, Refusal, RefusedError
from game.storage.battles import read_battle
from tests.rules.phalanx.field import field, lines
from tools.balance.random_battles import random_scenario

RANDOM = "random", "random"


def small_match():
    return Match(Setup("", "", "plain", lines(files=1, round=-3, phase=Phase.MUSTER)), 1)


def refused(decide, *arguments):
    with pytest.raises(RefusedError) as error:
        decide(*arguments)
    return error.value.refusal


@pytest.mark.parametrize("seed", range(40))
def test_random_armies_end_soundly_and_replay_from_json(seed):
    match = play_out(random_scenario(seed).setup(seed), RANDOM, seed)
    assert list(faults(match.setup.battle, match.events)) == []
    recording = msgspec.json.encode((match.setup, match.events))
    setup, events = msgspec.json.decode(recording, type=tuple[Setup, list[AnyEvent]])
    assert (setup, events) == (match.setup, match.events)
    assert after(setup.battle, events) == match.battle
    assert all(after(it.before, it.events) == it.after for it in match.rounds)
    assert all(find(match.battle, spot.man.id) == spot for spot in spots(match.battle))


def test_the_audit_notices_a_battle_that_could_not_have_happened():
    match = play_out(read_battle().setup(1), RANDOM, 1)
    first = next(
        at
        for at, event in enumerate(match.events)
        if isinstance(event, Struck) and any(it.blow.effect is Effect.DEAD for it in event.strikes)
    )
    doubled = match.events[: first + 1] + match.events[first : first + 1]
    assert {"a strike names a man who is not there", "it has no end"} <= set(
        faults(match.setup.battle, doubled)
    )


@pytest.mark.parametrize("part", ["contingent", "file", "rank"])
def test_the_audit_names_a_strike_by_or_at_a_place_that_does_not_exist(part):
    match = play_out(read_battle().setup(1), RANDOM, 1)
    at = next(at for at, event in enumerate(match.events) if isinstance(event, Struck))
    strike = match.events[at].strikes[0]
    for who in "attacker", "target":
        nowhere = msgspec.structs.replace(getattr(strike, who), **{part: 999})
        events = [*match.events[:at], Struck((msgspec.structs.replace(strike, **{who: nowhere}),))]
        assert "a strike names a man who is not there" in faults(match.setup.battle, events)


def test_the_default_battle_is_small_on_disk_and_the_same_from_the_same_seed():
    one, same, another = (play_out(read_battle().setup(seed), RANDOM, seed) for seed in (1, 1, 2))
    assert one.events == same.events != another.events
    assert len(msgspec.json.encode((one.setup, one.events))) < 250_000


def test_decisions_are_sealed_and_come_in_order():
    match = small_match()
    assert refused(match.advance) is refused(match.order, 1, [Order.HOLD]) is Refusal.NOT_NOW
    match.muster(2, as_drawn_up(match.battle, 2))
    assert (match.battle, match.waiting_for) == (match.setup.battle, (1,))
    match.muster(1, as_drawn_up(match.battle, 1))
    assert refused(match.muster, 1, as_drawn_up(match.battle, 1)) is Refusal.NOT_NOW
    mustered = match.battle
    assert refused(match.order, 1, []) is Refusal.ONE_FOR_EACH_CONTINGENT
    assert refused(match.order, 1, [Order.SHOVE]) is Refusal.CANNOT_OBEY
    match.order(1, [Order.HOLD])
    assert (match.battle, match.waiting_for, refused(match.advance)) == (mustered, (2,), Refusal.NOT_NOW)
    match.order(2, [Order.RUN])
    assert [it.orders for it in match.advance().after.contingents] == [(Order.HOLD,), (Order.RUN,)]
    assert match.waiting_for == (1, 2)


def test_the_own_man_aims_dies_and_is_followed():
    match = Match(Setup("", "", "plain", lines(40, 40, files=1, own=(0, None))), 1)
    assert refused(match.follow, 1) is refused(match.follow, 2) is Refusal.NOBODY_TO_FOLLOW
    match.aims[1] = Aim.GROIN
    match.dice = ScriptedDice(1, 2, 1, 1, 6, 3, 3)
    for side in 1, 2:
        match.order(side, [Order.FIGHT])
    (struck,) = (event for event in match.advance().events if isinstance(event, Struck))
    assert (struck.strikes[0].blow.aim, struck.strikes[0].blow.aim_die) == (Aim.GROIN, None)
    assert match.follow(1).man == match.battle.own_man(1) == 1
    assert after(match.setup.battle, match.events) == match.battle


def test_when_his_whole_file_is_dead_the_next_file_supplies_the_heir():
    battle = Shot(1, 0, (Post(0, 0, 0, 0),)).apply(field("AAA\naaa", own=(0, None)))
    assert heir(battle, 1).man.id == 1
    assert heir(battle.with_contingent(0, fled=True), 1) is None
