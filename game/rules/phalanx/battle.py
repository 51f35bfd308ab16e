"""The state of a battle. It nests by contingent and file, so that one death copies little."""

from fractions import Fraction
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.rules.phalanx.terms import (
    AHEAD,
    Build,
    Choice,
    Cuirass,
    Facing,
    Height,
    Helmet,
    Order,
    Pace,
    Phase,
    Troops,
    Weapon,
)
from game.rules.phalanx.terrain import Area, Terrain

APPROACH_MOVES = 2
FULL_BREATH = 3


class Kit(Struct, frozen=True, array_like=True):
    """His body and what he wears on it."""

    height: Height = Height.MIDDLING
    build: Build = Build.MIDDLING
    helmet: Helmet = Helmet.NONE
    cuirass: Cuirass = Cuirass.NONE

    @property
    def short_and_slender(self) -> bool:
        return self.height is Height.SHORT and self.build is Build.SLENDER


class Man(Struct, frozen=True, array_like=True):
    id: int
    name: str
    father: str
    """Empty for the player's own man."""
    kit: Kit
    drunk: bool = False
    hurt: bool = False
    weapon: Weapon = Weapon.SPEAR


class Corpse(Struct, frozen=True, array_like=True):
    man: Man
    column: int
    row: int
    facing: Facing
    round: int


class Station(Struct, frozen=True, array_like=True):
    """Where a file's front man stands. The armies muster facing each other, side 1 in the higher rows."""

    column: int
    row: int
    facing: Facing
    fighting: bool = False
    """An enemy is at its spear points."""
    crowded: bool = False
    """It has pushed into a gap, and stands two men to the metre."""

    def of_rank(self, rank: int) -> tuple[int, int]:
        (across, along), back = AHEAD[self.facing], rank // 2 if self.crowded else rank
        return self.column - across * back, self.row - along * back


class File(Struct, frozen=True, array_like=True):
    station: Station
    men: tuple[Man, ...]
    """The living, front man first."""
    dead: tuple[Corpse, ...] = ()


class Plan(Struct, frozen=True, array_like=True):
    """How one contingent is drawn up."""

    column: int
    """The lowest that it stands in."""
    depth: int = 8
    pace: Pace = Pace.WALK
    wine: bool = False
    general: bool = False


class Contingent(Struct, frozen=True):
    name: str
    city: str
    side: int
    drill: int
    ids: tuple[int, int]
    """Its men's ids run from the first of these up to, but without, the second."""
    plan: Plan
    files: tuple[File, ...]
    area: Area
    """The ground that it holds. Files that reach for a foe, or lap round him, stand outside it."""
    facing: Facing
    cohesion: int
    """It breaks at 0. In the round that it does, this may be less."""
    full_cohesion: int
    troops: Troops = Troops.HOPLITES
    breath: int = FULL_BREATH
    ground: int = 0
    """Net metres that it has driven its foes."""
    dead: int = 0
    general: bool = False
    """He stands in it, alive."""
    lapping: bool = False
    """Whatever files overlap its foe are wheeled on his flanks."""
    pursuing: bool = False
    fled: bool = False
    orders: tuple[Order, ...] = ()
    """One for each round so far."""

    @property
    def size(self) -> int:
        return self.ids[1] - self.ids[0]

    @property
    def living(self) -> int:
        return self.size - self.dead

    @property
    def standing(self) -> int:
        return 0 if self.fled else self.living


class Story(Struct, frozen=True):
    """Who the hoplite is at home. No rule reads it."""

    trade: str = ""
    home: str = ""
    """Whoever waits for him."""


class Hoplite(Struct, frozen=True):
    """The man whom a player lives as, while the computer commands both armies."""

    man: int
    friends: tuple[int, int, int]
    """The ids of the men on his left, on his right, and behind him or, in the last rank, before him."""
    story: Story
    renown: int = 0
    spoils: int = 0
    last: Choice | None = None
    """His latest choice."""
    steadied: bool = False
    """His voice has already won his contingent a point of cohesion."""
    winded: int = 0


class Tally(Struct, frozen=True):
    """An army in numbers."""

    men: int
    dead: int
    fled: int

    @property
    def standing(self) -> int:
        return self.men - self.dead - self.fled

    @property
    def lost(self) -> Fraction:
        return Fraction(self.dead + self.fled, self.men)


class Battle(Struct, frozen=True):
    width: int
    """Armies muster in columns 0 to `width` - 1. Once they move, they may go beyond."""
    armies: tuple[str, str]
    contingents: tuple[Contingent, ...]
    """Side 1's, then side 2's. Events and orders name a contingent by its index here."""
    terrain: Terrain = Terrain()
    general_names: tuple[str, str] = ("", "")
    """Empty for a general whom history does not name."""
    locked: bool = False
    """Both armies must muster as they are drawn up."""
    historical: bool = False
    """They are drawn up as they once were, and a computer keeps to that."""
    phase: Phase = Phase.MUSTER
    round: int = -APPROACH_MOVES - 1
    """The last to have begun. The charge is round 0, and the moves of the approach count up to it."""
    statuses: int = 0
    own: tuple[int | None, int | None] = (None, None)
    """The id of each player's own man, alive or dead."""
    generals: tuple[int | None, int | None] = (None, None)
    """The id of each general, alive or dead."""
    hoplite: Hoplite | None = None
    winner: int | None = None

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    def army(self, side: int) -> dict[int, Contingent]:
        return {index: it for index, it in enumerate(self.contingents) if it.side == side}

    def army_name(self, side: int) -> str:
        return self.armies[side - 1]

    def own_man(self, side: int) -> int | None:
        return self.own[side - 1]

    def tally(self, side: int) -> Tally:
        army = self.army(side).values()
        return Tally(
            men=sum(it.size for it in army),
            dead=sum(it.dead for it in army),
            fled=sum(it.living for it in army if it.fled),
        )

    def with_contingent(self, index: int, **changes: Any) -> "Battle":
        changed = replace(self.contingents[index], **changes)
        return replace(self, contingents=(*self.contingents[:index], changed, *self.contingents[index + 1 :]))

    def with_own(self, side: int, man: int) -> "Battle":
        return replace(self, own=(man, self.own[1]) if side == 1 else (self.own[0], man))
