"""The computer's choice of action, at each level."""

from functools import lru_cache

from game.ai.arena.branches import failure
from game.ai.arena.evaluation import Evaluation, Leanings
from game.ai.arena.features.rows import Features
from game.ai.arena.levels import LEVELS, Level
from game.ai.arena.lookahead import Lookahead
from game.ai.arena.network import Network, shipped_network
from game.ai.arena.search import CERTAIN, Candidate, search
from game.ai.arena.temperaments import leanings_of
from game.ai.arena.tiles import Tiles
from game.rules.arena.action import Action
from game.rules.arena.bout import Bout, Turn
from game.rules.arena.resolve import legal_actions
from game.rules.arena.turns import EndTurn, Yield
from game.rules.dice import Dice, SeededDice

PLAYERS = ("random", *LEVELS)
YIELD_ONCE_IN = 2000
HOPELESS = 0.01
"""The chance of winning that a badly hurt man will give up, for the crowd's greater mercy."""


class Computer:
    """Plays any man of one bout. What it remembers makes it quicker, and changes no choice."""

    def __init__(self, bout: Bout, network: Network | None = None) -> None:
        self._features, self._tiles = Features(bout.grid, bout.unarmed), Tiles(bout.grid)
        self._network = network or shipped_network()
        self._turn: tuple[object, Lookahead] | None = None

    def choose(self, level: str, bout: Bout, seed: int, decision: int) -> Action:
        """The same arguments always give the same action, and the game's own dice are never touched."""
        if level == "random":
            return random_action(bout, SeededDice(seed, stream=f"player {decision}"))
        leanings = leanings_of(bout, LEVELS[level].moodiness, seed)
        return self.first_action(bout, self.think(bout, LEVELS[level], leanings)[0])

    def think(self, bout: Bout, level: Level, leanings: Leanings) -> list[Candidate]:
        """The turns that he has played out, best first."""
        if bout.over:
            raise ValueError("the bout is over")
        turn = bout.round, bout.turn.fighter, bout.actor.side, leanings
        if self._turn is None or self._turn[0] != turn:
            self._turn = turn, self.lookahead(bout, leanings)
        return search(bout, self._turn[1], self._tiles, level)

    def lookahead(self, bout: Bout, leanings: Leanings) -> Lookahead:
        return Lookahead(bout.turn.fighter, self.evaluation(bout.actor.side, leanings))

    def evaluation(self, side: int, leanings: Leanings) -> Evaluation:
        return Evaluation(self._features, self._network, side, leanings)

    def first_action(self, bout: Bout, best: Candidate) -> Action:
        if best.chance < CERTAIN and wins_by_yielding(bout):
            return Yield()
        action = best.plan.action if best.plan else EndTurn()
        return Yield() if isinstance(action, EndTurn) and self._beaten(bout, action) else action

    def _beaten(self, bout: Bout, ending: Action) -> bool:
        """The crowd is kinder to a man who yields than to one who drops. His side must lose nothing by it."""
        me, man = bout.turn.fighter, bout.actor
        if not man.quarter or man.health > man.full_health // 2:
            return False
        ahead = self.lookahead(bout, {})
        staying = ahead.mean(ends := ahead.turn_ended(bout, ending))
        if any(then.fighters[me].fighting for then in ends):
            return staying < HOPELESS
        return ahead.mean(ahead.turn_ended(bout, Yield())) > staying - HOPELESS


def choose(level: str, bout: Bout, seed: int, decision: int) -> Action:
    """One choice, from plain arguments as a worker process needs."""
    empty = Bout(bout.grid.calm, bout.unarmed, (), round=bout.round, turn=Turn(bout.turn.fighter))
    return _computer_for_turn(empty).choose(level, bout, seed, decision)


_computer_for_turn = lru_cache(maxsize=1)(Computer)
"""A turn's later actions reuse what its first worked out."""


def wins_by_yielding(bout: Bout) -> bool:
    """The last man to act may, if the lash would cost his side its lead in favour."""
    return failure(bout, Yield())[0].winner == bout.actor.side


def random_action(bout: Bout, dice: Dice) -> Action:
    """A kind of action and then one of that kind, or the many moves would crowd out all else."""
    if dice.check(1, YIELD_ONCE_IN).passed:
        return Yield()
    kinds: dict[str, list[Action]] = {}
    for action in legal_actions(bout):
        kinds.setdefault(action.name, []).append(action)
    del kinds[Yield.name]
    return dice.pick(dice.pick(list(kinds.values())))
