import pytest
from msgspec.structs import replace

from game.narration.luck import battle_luck, bout_luck
from game.rules.arena.attacks import Attack
from game.rules.arena.events import Struck
from game.rules.arena.terms import Guard
from game.rules.dice import Roll
from game.rules.phalanx import events as phalanx
from game.rules.phalanx.clash import ORDERS, exchange
from game.rules.phalanx.status import take_status
from game.rules.phalanx.terms import Order
from game.storage.replays.file import read_replay
from game.storage.replays.timeline import timeline_of
from tests import sketch
from tests.forgery import SAMPLES
from tests.rules.phalanx.field import KILL, MISS, block, field, played, told


def happenings(sample):
    return timeline_of(read_replay(SAMPLES[sample])).happenings()


@pytest.mark.parametrize(
    ("hits", "verdict"),
    [
        (12, "very lucky"),
        (10, "lucky"),
        (9, "neither lucky nor unlucky"),
        (5, "unlucky"),
        (3, "very unlucky"),
    ],
)
def test_luck_is_counted_in_standard_deviations(hits, verdict):
    """Sixteen even chances promise 8 hits, give or take 2."""
    bout, struck = next(it for it in happenings("melee") if isinstance(it[1], Struck))
    side = bout.fighters[struck.blow.attacker].side
    rolls = [Roll(1 if number < hits else 100, 50, 100) for number in range(16)]
    attacks = [(bout, replace(struck, landing=replace(struck.landing, to_hit=it))) for it in rolls]
    record = f"{hits} hits from 16 attacks where the odds promised 8.0."
    assert bout_luck(attacks, side) == f"{verdict}, with {record}"
    assert bout_luck(attacks, 3 - side) == "no attacks, so no luck either way."


def test_a_riposte_counts_for_the_man_who_makes_it():
    bout = sketch.bout("Ab").with_fighter(sketch.b, guard=Guard.PARRY)
    events = sketch.told(bout, Attack(sketch.b, "unarmed"), sketch.MISS, sketch.MISS)
    assert "0 hits from 1 attack " in bout_luck([(bout, event) for event in events], 2)


def test_a_side_that_loses_on_the_nerve_dice_is_unlucky_however_well_it_struck():
    """Its 40 men, with drill 3, are shaken only by a double 1."""
    battle = field(block(1, files=10), block(2, files=10))
    stances = dict.fromkeys((0, 1), ORDERS[Order.FIGHT])
    strikes = played(field(block(1), block(2)), lambda scene: exchange(scene, stances, {}), *KILL, *MISS)
    kills = [(battle, event) for event in told(strikes, phalanx.Struck)] * 8
    assert battle_luck(kills, 1).startswith("very lucky")
    status = played(battle, lambda scene: take_status(scene, {}), 1, 1, 6, 6, *MISS * 40)
    lost = [*kills, *((battle, event) for event in status.events if not isinstance(event, phalanx.Struck))]
    assert status.battle.winner == 2
    assert battle_luck(lost, 1).startswith("very unlucky, with 8 kills")
    assert battle_luck(lost, 1).endswith("The nerve dice shook 40 men where the odds promised 1.1.")


def test_an_old_battle_keeps_its_odds():
    """They are not in the file. To change a strike table, first record them there."""
    assert "6 kills from 11 strikes where the odds promised 4.4" in battle_luck(happenings("skirmish"), 1)
    assert "2 kills from 6 strikes where the odds promised 1.9" in battle_luck(happenings("skirmish"), 2)
