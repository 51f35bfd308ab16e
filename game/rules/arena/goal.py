"""A trial: a position, and what side 1 must bring about from it within so many turns."""

from collections.abc import Callable

from msgspec import Struct

from game.grid.terrain import Terrain, Tile
from game.rules.arena.bout import Bout
from game.rules.arena.fighter import Fighter
from game.rules.arena.terms import Part

FEATS: dict[str, Callable[[Bout, Fighter], bool]] = {
    "down": lambda _, man: not man.fighting,
    "prone": lambda _, man: man.prone or not man.fighting,
    "netted": lambda _, man: man.net is not None or not man.fighting,
    "held": lambda _, man: man.held_by is not None or not man.fighting,
    "disarmed": lambda _, man: not man.weapons,
    "maimed": lambda _, man: any(map(man.lost, Part)),
    "spiked": lambda bout, man: bout.grid[man.at] is Terrain.HAZARD,
}
"""What a goal may ask to be done to a man of side 2."""


class Goal(Struct, frozen=True):
    title: str
    text: str
    moral: str = ""
    turns: int = 1
    """Everyone's count, beginning with the one in hand."""
    feats: tuple[tuple[str, int], ...] = ()
    """Each of `FEATS`, with the man that it must be done to."""
    reach: tuple[Tile, ...] = ()
    """The man who moves first must stand on one of them."""
    favour: int = 0
    """That side 1 must have."""
    standing: tuple[int, ...] = ()
    unhurt: tuple[int, ...] = ()

    @property
    def only_to_last(self) -> bool:
        """It asks for nothing to be done, so it is met when its turns are over."""
        return not (self.feats or self.reach or self.favour)


class Trial(Struct, frozen=True, cache_hash=True):
    start: Bout
    goal: Goal

    def turns_left(self, bout: Bout) -> int:
        """With the one in hand. A man who has been beaten since the start still uses up his."""
        start = self.start
        order = [who for who in start.order if start.fighters[who].fighting]
        passed = order.index(bout.turn.fighter) - order.index(start.turn.fighter)
        return 0 if bout.over else self.goal.turns - passed - len(order) * (bout.round - start.round)

    def verdict(self, bout: Bout) -> bool | None:
        """Whether the goal is met, or None while that is open."""
        goal, men = self.goal, bout.fighters
        for who in goal.standing + goal.unhurt:
            hurt = who in goal.unhurt and men[who].health < self.start.fighters[who].health
            if hurt or not men[who].fighting:
                return False
        if not goal.only_to_last and self._done(bout):
            return True
        return None if self.turns_left(bout) > 0 else goal.only_to_last

    def _done(self, bout: Bout) -> bool:
        goal, runner = self.goal, bout.fighters[self.start.turn.fighter]
        if goal.reach and not (runner.fighting and runner.at in goal.reach):
            return False
        return not self.untouched(bout) and (not goal.favour or bout.favour(1) >= goal.favour)

    def untouched(self, bout: Bout) -> list[int]:
        """The foes to whom something has still to be done."""
        return [who for feat, who in self.goal.feats if not FEATS[feat](bout, bout.fighters[who])]
