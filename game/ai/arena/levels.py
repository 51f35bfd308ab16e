"""How far each level sees. All use the same rules, search and evaluation."""

from typing import NamedTuple

from game.rules.arena.bout import Bout
from game.rules.arena.terms import Part

CROWD, PARTS_IN_A_CROWD = 6, 3
"""With more men than this on the sand, nobody has time to think of aiming at more parts than this."""


class Level(NamedTuple):
    widths: tuple[int, ...]
    """For each action of a turn in order, how many choices he follows further. He sees no more actions."""
    parts: int
    """How many parts of a foe he thinks of aiming at. Which they are changes with the round."""
    attacks: int
    """How many aimed attacks he weighs after the first action, and one more of the rest."""
    sketch: float
    """The grain of the dice while he proposes: he overlooks outcomes less likely than this."""
    finalists: int
    """How many proposals he plays out."""
    grains: tuple[float, ...]
    """The grain while he plays them out, for each action that rolls."""
    guarded: int = 1
    """For how many of the choices that he does not follow he still thinks of ending on guard."""
    work: int = 1800
    moodiness: float = 0.0
    """How far a passing mood sways him, as a multiple of a temperament."""

    def budget(self, bout: Bout) -> int:
        """How many bouts he may weigh past the first action, and again in playing out. Teams take longer."""
        sides = [man.side for man in bout.fighters if man.fighting]
        return self.work // (2 + sides.count(1) * sides.count(2))

    def aims(self, bout: Bout) -> set[Part]:
        """A chink that has been opened is hard to overlook."""
        parts = [part for part in Part if part is not Part.CHINK]
        sides = [man.side for man in bout.fighters if man.fighting]
        count = min(self.parts, PARTS_IN_A_CROWD) if len(sides) > CROWD else self.parts
        first = (bout.round + bout.turn.fighter) * count
        # Every third, so that those of one turn are not all arms or all legs.
        return {Part.CHINK, *(parts[3 * (first + it) % len(parts)] for it in range(count))}


LEVELS = {
    "novice": Level(widths=(1, 0), parts=2, attacks=1, sketch=0.3, finalists=1, grains=(0.3,), moodiness=5.0),
    "veteran": Level(widths=(2, 1, 1, 0), parts=3, attacks=1, sketch=0.3, finalists=1, grains=(0.3,)),
    "champion": Level(
        widths=(10, 3, 1, 1, 1, 0),
        parts=len(Part),
        attacks=2,
        sketch=0.02,
        finalists=10,
        guarded=3,
        grains=(0.01, 0.1, 0.2),
    ),
}
