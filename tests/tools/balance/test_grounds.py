"""The arithmetic behind the tables in docs/players/arenas.md."""

from tools.balance.grounds import Duel, Record, fought, swings, wins


def record(arena, west, east, score):
    return Record(Duel(arena, (west, east)), score, 5, False)


def test_a_type_is_scored_from_both_spawns_and_never_against_itself():
    records = [
        record("pit", "veles", "gallus", 1),
        record("pit", "gallus", "veles", 0.5),
        record("pit", "thraex", "veles", 1),
        record("pit", "veles", "veles", 1),
        record("yard", "veles", "gallus", 0),
    ]
    assert wins(records, "pit", "veles") == 0.5
    assert wins(records, "pit", "veles", "gallus") == 0.75


def test_the_widest_swing_comes_first_with_its_best_and_worst_ground():
    scores = {("a", "b"): (0.5, 0.5), ("a", "c"): (0, 1), ("b", "c"): (1, 0.5)}
    records = [
        record(arena, *pair, score)
        for pair, each in scores.items()
        for arena, score in zip(("pit", "yard"), each, strict=True)
    ]
    widest, second, _ = swings(records, ["pit", "yard"], ["a", "b", "c"])
    assert (widest, second) == ((("a", "c"), "yard", "pit"), (("b", "c"), "pit", "yard"))


def test_the_same_seeds_give_other_bouts_on_other_ground():
    def rounds(arena):
        return [it.rounds for it in fought([Duel(arena, ("murmillo", "veles"))] * 4, "novice", 0, 1)]

    assert rounds("pit") == rounds("pit") != rounds("ruin")
