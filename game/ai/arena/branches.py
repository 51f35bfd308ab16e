"""The ways that an action can turn out, found by running the rules with coarse dice."""

from functools import partial

from game.rules.arena.action import Action
from game.rules.arena.blow import Blow
from game.rules.arena.bout import Bout
from game.rules.arena.events import Struck
from game.rules.arena.resolve import enact_legal
from game.rules.dice import ForkingDice, Roll, every_path

EXACT = 0.0
Branches = dict[Bout, float]
"""Each bout that may follow, with its chance. The first is the one in which every roll fails."""


def branches(bout: Bout, action: Action, grain: float) -> Branches:
    """Outcomes less likely than `grain` are folded into their neighbours. The first check never is."""
    found: Branches = {}
    for dice in every_path(partial(_CoarseDice, grain=grain)):
        then = enact_legal(bout, action, dice).bout
        found[then] = found.get(then, 0.0) + dice.chance
    return found


def failure(bout: Bout, action: Action) -> tuple[Bout, tuple[Blow, ...]]:
    """The bout if every roll fails, and the blows struck on the way."""
    scene = enact_legal(bout, action, _CoarseDice([], EXACT))
    return scene.bout, tuple([event.blow for event in scene.events if isinstance(event, Struck)])


class _CoarseDice(ForkingDice):
    def __init__(self, path: list[int], grain: float) -> None:
        super().__init__(path)
        self._grain = grain
        self.chance = 1.0

    def roll(self, low: int, high: int) -> int:
        faces = ways = high - low + 1
        if self.chance < faces * self._grain:
            # One face cannot stand for an even number of them without shifting the mean.
            ways = min(faces, max(2, int(self.chance / self._grain)))
        self.chance /= ways
        way = self.fork(ways)
        # Faces are taken in pairs from either end, which keeps the mean.
        inset = (way // 2 * 2 + 1) * faces // (2 * ways)
        return low + inset if way % 2 else high - inset

    def check(self, need: int, sides: int = 100) -> Roll:
        passes = need / sides
        if not 0 < passes < 1 or (self.forks and self.chance * min(passes, 1 - passes) < self._grain):
            return Roll(1 if passes > 0.5 else sides, need, sides)
        passed = self.fork(2)
        self.chance *= passes if passed else 1 - passes
        return Roll(1 if passed else sides, need, sides)
