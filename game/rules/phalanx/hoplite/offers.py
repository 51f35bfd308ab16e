"""What the hoplite is offered. The round is played from an `Offer`, and its odds are read from the same."""

from msgspec import Struct

from game.rules.phalanx.events import Post
from game.rules.phalanx.hoplite.events import Need
from game.rules.phalanx.terms import Aim, Choice, Term

RENOWN = {
    Choice.STRIKE_HIGH: 1, Choice.STRIKE_LOW: 1, Choice.LEAN: 1, Choice.COVER: 2,
    Choice.PASS_SPEAR: 2, Choice.DRAG: 3, Choice.STEP_UP: 2, Choice.BREATHE: -1, Choice.STRIP: -2,
    Choice.STAND: 6, Choice.GO_BACK: 1, Choice.FLEE: -3, Choice.KEEP_PLACE: 1,
}  # fmt: skip
"""For the choice itself. Where nobody is at his file's spear points, a rest costs nothing."""
RENOWN_FOR_A_KILL, RENOWN_FOR_A_RUNAWAY = 3, 1
RENOWN_FOR_EFFORT = {Choice.PUSH: (1, 0), Choice.STEADY: (2, -1)}
"""If its die comes about, and if it does not."""
SPOILS_OF_A_KILL = 1
SPOILS = {Choice.PURSUE: 2, Choice.STRIP: 1}
"""If he lives through it."""


class Ask(Term):
    FRONT = 1
    BEHIND = 2
    WAITING = 3
    """Nobody is at his file's spear points."""
    WE_BREAK = 4
    THEY_BREAK = 5


class Intent(Term):
    """What the man opposite is about, by his contingent's order."""

    STABS = 1
    SHOVES = 2
    WAITS = 3


class Thrust(Struct, frozen=True):
    """A strike that may be made."""

    attacker: Post
    target: Post
    need: Need
    tempo: int = 1
    """The lower lands first. 1 and 2 are the exchange's two; 0 is before it."""


class Offer(Struct, frozen=True):
    choice: Choice
    own: Thrust | None = None
    aim: Aim | None = None
    against: tuple[Thrust, ...] = ()
    at_neighbour: Thrust | None = None
    effort: Need | None = None
    """For his shoulder to add to the shove, or his voice to the cohesion."""
    other: Post | None = None
    """The man whom he covers, drags, arms or relieves."""
    meant: Thrust | None = None
    """The strike that this spares the other man."""
    renown: int = 0
    """Won or lost for certain."""
    winded: int = 0
    """How winded it leaves him."""

    def renown_for(self, killed: bool = False, effort_told: bool | None = None) -> int:
        """What a kill, or the die for his effort, adds to `renown`."""
        kill = RENOWN_FOR_A_RUNAWAY if self.choice is Choice.PURSUE else RENOWN_FOR_A_KILL
        won, lost = RENOWN_FOR_EFFORT.get(self.choice, (0, 0))
        return kill * killed + (0 if effort_told is None else won if effort_told else lost)


class Question(Struct, frozen=True):
    ask: Ask
    offers: tuple[Offer, ...]
    neighbours_own: Thrust | None = None
    """The strike of the man on his left, which may come first."""
    intent: Intent | None = None
    """None if no man faces his file."""
