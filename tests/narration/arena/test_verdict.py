import pytest

from game.narration.arena.verdict import Swing, verdict

NAMES = {1: "Ann", 2: "{Bo}"}


@pytest.mark.parametrize(
    ("start", "dice", "anns", "bos", "winner", "words"),
    [
        (50, 48, 2, 0, 1, "There was little between their choices, and the dice gave it to Ann."),
        (50, 80, -30, 0, 1, "{Bo} chose better, but the dice gave it to Ann."),
        (50, -80, 0, -30, 2, "Ann chose better, but the dice gave it to {Bo}."),
        (50, -20, 30, -40, 1, "Ann won against the dice, by choosing better."),
        (50, 10, 0, -40, 1, "Ann won by choosing better."),
        (50, 30, 20, 0, 1, "Ann chose better, and had the dice too."),
        (90, 8, 2, 0, 1, "Ann began as the favourite, and neither dice nor choices upset that."),
        (50, -30, 0, 0, None, "The dice have favoured {Bo}."),
        (50, 5, -30, 0, None, "{Bo} has chosen better."),
    ],
)
def test_the_verdict_says_what_decided_it(start, dice, anns, bos, winner, words):
    swings = [Swing(1, 1, dice, anns), Swing(1, 2, 0, bos)]
    assert verdict(swings, NAMES, {1: start, 2: 100 - start}, winner)[0] == words


@pytest.mark.parametrize(
    ("swing", "words"),
    [
        (Swing(3, 1, -40, 5), "The biggest swing came in round 3, when the dice gave {Bo} 40 points."),
        (Swing(2, 2, 4, -25), "The biggest swing came in round 2, when poor play cost {Bo} 25 points."),
        (Swing(2, 2, 4, -5), ""),
    ],
)
def test_only_a_large_swing_is_named(swing, words):
    assert verdict([Swing(1, 1, 6, 3), swing], NAMES, {1: 50, 2: 50}, None)[1] == words
