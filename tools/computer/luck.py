"""How much the dice did for one side of a bout. Taking it off the result makes a measure need fewer bouts."""

from game.ai.arena.branches import EXACT, branches, failure
from game.ai.arena.lookahead import Lookahead
from game.ai.arena.players import Computer
from game.rules.arena.events import after
from game.rules.arena.match import Match


def luck(match: Match, side: int) -> float:
    """The sum, over the rolls, of his chance afterwards less its exact mean over every way they could fall.

    That averages nought however wrong the evaluation is, so it favours no player.
    """
    evaluation = Computer(match.bout).evaluation(side, {})
    total = 0.0
    for before, action, events, rolled in match.decisions:
        # The outcomes of several blows multiply, and leaving an action out biases nothing.
        if rolled and len(failure(before, action)[1]) <= 1:
            ahead, outcomes = Lookahead(before.turn.fighter, evaluation), branches(before, action, EXACT)
            total += ahead.chance(after(before, events)) - ahead.mean(outcomes)
    return total
