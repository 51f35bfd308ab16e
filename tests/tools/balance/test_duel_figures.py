"""What the balance tool counts in a duel."""

from game.rules.arena.attacks import Attack, Push
from game.rules.arena.match import Match
from game.rules.arena.turns import EndTurn, Yield
from game.rules.dice import ScriptedDice
from tests.sketch import HIT, MISS, A, b, setup
from tools.balance.duel_figures import tally
from tools.balance.matchups import record
from tools.balance.targets import DEFAULT_DUEL, checks


class Script(ScriptedDice):
    @property
    def rolls(self):
        return -len(self.left)


def three_misses_each_and_a_push():
    match = Match(setup("Ab......"), seed=0)
    match.dice = Script(*[MISS] * 6, HIT, 3, 1)
    for target in [b, A] * 3:
        match.play(Attack(target, "unarmed"))
        match.play(EndTurn())
    for action in Push(b), EndTurn(), Yield():
        match.play(action)
    return match


def test_the_fight_starts_after_the_first_blow_and_leaves_out_the_last_turn():
    counts = tally(three_misses_each_and_a_push())
    assert [counts[f"{it}turns"] for it in ("", "moving ", "repeated ", "pushing ")] == [6, 1, 3, 1]
    assert counts["blows"] == counts["empty blows"] == 6


def test_a_still_duel_misses_its_targets():
    played = record(three_misses_each_and_a_push(), 1)
    found = {
        it.measure: it
        for it in checks({DEFAULT_DUEL: [played], ("a", "a"): [played], ("murmillo", "a"): [played]}, True)
    }
    moving = found["turns that end with a man on another tile"]
    assert (moving.found, moving.met) == ("16.7%", False)
    assert found["turns with a push"].met
