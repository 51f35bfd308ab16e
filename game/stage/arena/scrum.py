"""Keeps a crowd of men readable: who stands aside, and who fades."""

from collections.abc import Collection, Sequence

from game.grid.terrain import Tile
from game.rules.arena.bout import Bout
from game.rules.arena.fighter import Fighter
from game.stage.arena.actor import Actor

_ASIDE, _FURTHER_ASIDE = 0.15, 0.12
"""Metres."""
_METRES_A_STEP, _FADE_A_STEP = 0.025, 0.125


class Scrum:
    def __init__(self) -> None:
        self.asides: list[float] = []
        """How far east of his place each is drawn, so that men in a file show past one another."""
        self.fades: list[float] = []
        """From 0, solid, to 1."""
        self.pointed_at: Tile | None = None
        self._settled_for: object = None

    def show(self, bout: Bout) -> None:
        self._men, self._settled_for = bout.fighters, None
        self._standing = {man.at: who for who, man in enumerate(bout.fighters) if _stands(man)}
        self._fighting = {man.at: who for who, man in enumerate(bout.fighters) if man.fighting}
        self._files = [self._file(man) for man in bout.fighters]

    def _file(self, man: Fighter) -> list[int]:
        """The unbroken file that he is in, from the front. Grapplers stay together."""
        (x, y), file = man.at, []
        while (x, y + 1) in self._fighting:
            y += 1
        while (who := self._fighting.get((x, y))) is not None:
            file.append(who)
            y -= 1
        return file if man.fighting and not man.grappling and len(file) > 1 else []

    def _aside(self, who: int) -> float:
        """The first goes west, which parts two shields and crosses two swords."""
        file = self._files[who]
        return (-_ASIDE, _ASIDE)[file.index(who) % 2] if file else 0

    def _goal(self, who: int, actors: Sequence[Actor]) -> float:
        """Facing north or south, his sprite stands aside already. Only a duel has room for more."""
        across, south = actors[who].toward
        if across or not self._files[who]:
            return self._aside(who)
        return south * _FURTHER_ASIDE if len(actors) == 2 else 0

    def settle(self, actors: Sequence[Actor]) -> None:
        self.asides = [self._goal(who, actors) for who in range(len(actors))]
        self.fades, self._settled_for = [0.0] * len(self._men), None

    def step(self, actors: Sequence[Actor], featured: Collection[int]) -> None:
        """The `featured` men are in the thick of it, and do not fade for one another's blows."""
        striking = any(actors[it].busy for it in featured)
        cause = striking, self.pointed_at, [*featured], [it.toward for it in actors]
        if self._settled_for == cause:
            return
        before = self.asides + self.fades
        fading = set(self._in_front_of(self.pointed_at)) if self.pointed_at else set()
        for who, man in enumerate(self._men):
            if man.fighting and man.prone and not man.grappling:
                fading.update(self._in_front_of(man.at))
            elif striking and who in featured:
                fading.update(it for it in self._in_front_of(man.at) if it not in featured)
        for who in range(len(actors)):
            # A blow is measured between the middles of two tiles.
            goal = 0 if striking and who in featured else self._goal(who, actors)
            self.asides[who] = _towards(self.asides[who], goal, _METRES_A_STEP)
            self.fades[who] = _towards(self.fades[who], who in fading, _FADE_A_STEP)
        self._settled_for = cause if before == self.asides + self.fades else None

    def _in_front_of(self, tile: Tile) -> list[int]:
        """A man is two tiles tall, but his head hides only the feet of one who stands."""
        if tile in self._standing and len(self._men) == 2:
            # Duellists stand aside far enough to show past each other.
            return []
        x, y = tile
        rows = (1,) if tile in self._standing else (1, 2)
        return [self._standing[x, y + it] for it in rows if (x, y + it) in self._standing]


def _stands(man: Fighter) -> bool:
    return man.fighting and not man.prone


def _towards(now: float, goal: float, most: float) -> float:
    return min(max(goal, now - most), now + most)
