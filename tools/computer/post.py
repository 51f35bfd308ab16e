"""The post: a champion who may not step, push or disengage once his weapon reaches."""

from collections.abc import Callable
from functools import cache

from game.ai.arena.evaluation import Leanings
from game.ai.arena.lookahead import Lookahead
from game.ai.arena.players import Computer
from game.rules.arena.action import Action
from game.rules.arena.attacks import Push, out_of_reach, usable_arms
from game.rules.arena.bout import Bout
from game.rules.arena.footwork import Disengage
from game.rules.arena.match import Match
from game.rules.arena.resolve import legal_in_place


def _legal(bout: Bout) -> list[Action]:
    return [it for it in legal_in_place(bout) if not isinstance(it, Push | Disengage)]


class _Planted(Computer):
    def lookahead(self, bout: Bout, leanings: Leanings) -> Lookahead:
        ahead = super().lookahead(bout, leanings)
        ahead.legal = cache(_legal)
        return ahead


def post(bout: Bout) -> Callable[[Match], Action]:
    """For one bout. He still takes guards, and steps off nothing, not even a marked trapdoor."""
    free, planted = Computer(bout), _Planted(bout)

    def choose(match: Match) -> Action:
        now, weapon = match.bout, usable_arms(match.bout)[0]
        if any(not out_of_reach(now, foe, weapon) for foe in now.foes(now.turn.fighter)):
            return planted.choose("champion", now.with_turn(halted=True), match.dice.seed, match.decided)
        return free.choose("champion", now, match.dice.seed, match.decided)

    return choose
