"""What every career is made of. The figures come from `assets/ludus`."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

from game.grid.terrain import Grid, Tile
from game.rules.arena.content import LARGEST_SIDE, Content
from game.rules.arena.gear import Count
from game.rules.arena.terms import Harm
from game.rules.ludus.terms import WORN, Slot

Side = Annotated[int, Meta(ge=1, le=LARGEST_SIDE)]


class _Entry(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class SchoolRules(_Entry, frozen=True):
    beds: int
    bouts_a_festival: int
    keep: int
    """For each man, at each journey."""
    recovery: int
    """Health, at each journey."""
    surgeon: dict[Harm, int]
    mending: dict[Harm, Annotated[int, Meta(ge=1)]]
    """Journeys, once the wound is dressed."""
    training: tuple[int, int, int, int]
    """For each attribute: its price for each point of the level reached."""
    trainer_percent: int
    """What is left of that price while a man who can no longer fight is kept to teach."""
    man_price: int
    grade_price: int
    recruits: int
    resale_percent: int
    haggle_percent: int
    """How far a market's prices stray, either way."""
    favour_a_fame: int
    epithet_favour: int
    fancy_percent: int
    fancies: tuple[str, ...]
    boredom_percent: int
    """For each bout of the same kind among the last `memory`."""
    memory: int
    prizes: tuple[str, ...]


class Good(_Entry, frozen=True):
    price: Count
    chance: Count
    """In a hundred, that a market has it."""
    most: Count = 1
    one_handed: str = ""
    """It is this weapon, made for one hand."""


class BoutKind(_Entry, frozen=True):
    """A kind of bout."""

    title: str
    about: str
    purse: int
    """Per cent of the festival's."""
    fame: int
    ours: Side = 1
    theirs: Side = 1
    grade: int = 0
    """Added to the festival's."""
    rabble: tuple[str, ...] = ()
    """The foes are nobodies, and each has only one of these weapons."""
    health: int | None = None
    armour: int = 0
    """The foes wear at least this many pieces."""
    fists: bool = False
    quarter: bool = True
    hold: int = 0
    arena: str = ""
    prize: bool = False


class Festival(_Entry, frozen=True):
    town: str
    games: str
    about: str
    arenas: tuple[str, ...]
    stage: int
    """Which of a difficulty's `levels` plays the opponents."""
    grade: int
    """The opponents' attribute points above what is usual for their types."""
    purse: int
    favour_pays: int
    toll: int
    """For the journey on."""
    bill: tuple[tuple[str, ...], ...]
    """One bout is drawn from each list of kinds."""
    armour: int = 0
    """The opponents wear at least this many pieces."""
    most_armour: int = len(WORN)
    """A poor town cannot give its men all that their types wear."""
    detour: bool = False
    """Only a school that lacks the fame for Rome stops here."""
    rest: int = 1
    """The road here heals like this many journeys."""


class Difficulty(_Entry, frozen=True):
    about: str
    coin: int
    purse_percent: int
    grade: int
    fame: int
    """What Rome asks for."""
    levels: tuple[str, ...]


class Epithet(_Entry, frozen=True):
    name: str
    about: str
    deed: str
    """A field of a man's record."""
    least: int


class Founder(_Entry, frozen=True):
    type: str
    grade: int
    kit: dict[Slot, str]


class Ground(Struct, frozen=True):
    title: str
    grid: Grid
    spawns: tuple[tuple[Tile, ...], tuple[Tile, ...]]


class Circuit(Struct, frozen=True, eq=False):
    """It hashes by identity, so that what is worked out from it can be cached."""

    content: Content
    """With the market's finds among its items."""
    customs: SchoolRules
    goods: Mapping[str, Good]
    kinds: Mapping[str, BoutKind]
    festivals: tuple[Festival, ...]
    """The last is the final."""
    difficulties: Mapping[str, Difficulty]
    epithets: tuple[Epithet, ...]
    """A man goes by the first that he has earned."""
    founders: tuple[Founder, ...]
    names: tuple[str, ...]
    grounds: Mapping[str, Ground]

    @property
    def usual_difficulty(self) -> str:
        return "normal" if "normal" in self.difficulties else next(iter(self.difficulties))
