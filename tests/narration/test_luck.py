import pytest
from msgspec.structs import replace

from game.narration.luck import battle_luck, bout_luck
from game.rules.arena.attacks import Attack
from game.rules.arena.events import Struck
from game.rules.arena.terms import Guard
from game.rules.dice import Roll
from game.rules.phalanx import events as phalanx
from game.rules.phalanx.blow import Modifier
from game.rules.phalanx.terms import Effect, Feat, Reason
from game.storage.replays.file import read_replay
from game.storage.replays.timeline import timeline_of
from tests import sketch
from tests.forgery import SAMPLES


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


def test_a_side_that_fails_its_tests_is_unlucky_however_well_it_struck():
    battle, kill = next(
        (battle, phalanx.Struck((strike,)))
        for battle, event in happenings("arrows")
        for strike in getattr(event, "strikes", ())
        if strike.blow.effect is Effect.DEAD and strike.attacker.contingent == 0
    )
    kills = [(battle, kill)] * 3
    assert battle_luck(kills, 1).startswith("very lucky, with 3 kills from 3 strikes")
    nerve = phalanx.Nerve(0, (Modifier(Reason.DICE, 2), Modifier(Reason.GROUND_LOST, -1)), 6)
    counted = phalanx.Counted((nerve,))
    tests = [phalanx.Tested(0, Feat.WHEEL, 6, 5)] * 8 + [phalanx.StatusCalled(), counted, counted]
    words = battle_luck([*kills, *((battle, it) for it in tests)], 1)
    assert words.startswith("very unlucky, with 3 kills")
    # Eight chances of 5 in 6, and 21 in 36 of rolling 7 or more. The second count is of the same dice.
    assert words.endswith("It passed 0 of 9 tests where the odds promised 7.2.")


@pytest.mark.parametrize(("face", "verdict"), [(6, "very lucky"), (1, "very unlucky")])
def test_the_dice_of_the_shove_count(face, verdict):
    battle = read_replay(SAMPLES["arrows"]).setup.battle
    shoved = phalanx.Shoved((phalanx.Heave(0, (Modifier(Reason.DICE, face), Modifier(Reason.DEPTH, 4)), 0),))
    tests = [phalanx.Tested(0, Feat.WHEEL, it, 3) for it in (1, 6)]
    words = battle_luck([(battle, it) for it in (*tests, *[shoved] * 9)], 1)
    assert words.startswith(verdict)
    assert words.endswith(f"Its shove dice averaged {face}.0.")


def test_an_old_battle_keeps_its_odds():
    """They are not in the file. To change a strike table, first record them there."""
    assert "6 kills from 11 strikes where the odds promised 4.4" in battle_luck(happenings("skirmish"), 1)
    assert "2 kills from 6 strikes where the odds promised 1.9" in battle_luck(happenings("skirmish"), 2)
