"""Where a screen may ask to go, with `app.go`. `game/app/router.py` opens the screen for each."""

from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from game.rules.arena.match import Match
from game.rules.phalanx.match import Match as BattleMatch
from game.rules.series import Picks
from game.screens.duel_config import DuelConfig, Host
from game.screens.line_host import LineHost
from game.storage.person import Person
from game.storage.replays.library import Recorder
from game.storage.replays.replay import HUMAN, BattleReplay, Replay

if TYPE_CHECKING:
    from game.narration.arena.highlights import Highlight
    from game.rules.phalanx.scenario import Scenario
    from game.storage.bouts import Billing
    from game.storage.replays.timeline import BoutTimeline


class Menu(Enum):
    DUEL_SETUP = auto()
    HOTSEAT = auto()
    LUDUS = auto()
    GAUNTLET = auto()
    TRIALS = auto()
    PHALANX = auto()
    LESSONS = auto()
    REPLAYS = auto()
    SETTINGS = auto()


class Rulebook(Struct, frozen=True):
    at_phalanx: bool = False


class SetUp(Struct, frozen=True):
    """The duel's set-up, for two people."""

    people: tuple[Person, Person]
    types: tuple[str, ...]
    arena: Path
    clock: int
    together: bool
    """They are on one side, against the computer."""


class Phalanx(Struct, frozen=True):
    people: tuple[Person, Person]


class War(Struct, frozen=True):
    """A new one, for one hoplite."""

    battle: "Scenario | None" = None
    """Its first, if not the usual one. Some contingent must have room for him."""
    seed: int | None = None


class Line(Struct, frozen=True):
    """A battle that the hoplite has joined, new or under way. Leaving it early only closes its screen."""

    match: BattleMatch
    host: LineHost


class WatchMan(Struct, frozen=True):
    """A recorded battle, as one man lived it."""

    replay: BattleReplay
    man: int


class Duel(Struct, frozen=True):
    config: DuelConfig
    match: Match | None = None
    """If it is already under way."""
    recorder: Recorder | None = None
    host: Host | None = None


class Billed(Struct, frozen=True):
    """A bout file: as a trial if it has a goal, and otherwise as a duel."""

    billing: "Billing"
    players: tuple[str, str]
    seed: int
    clock: int = 0


class Tournament(Struct, frozen=True):
    people: tuple[Person, ...]
    clock: int = 0
    types: tuple[str, ...] = ()
    """Those that the people have chosen, if any have."""


class Series(Struct, frozen=True):
    people: tuple[Person, Person]
    best_of: int
    picks: Picks
    clock: int = 0
    players: tuple[str, str] = HUMAN, HUMAN
    """A computer level in place of either person, who then only lends it a name and a colour."""
    arena: Path | None = None
    """That of the first bout."""


class Continue(Struct, frozen=True):
    """A saved career, contest, bout or battle."""

    path: Path


class PlayOn(Struct, frozen=True):
    """A bout or a battle, from the end of its recording."""

    replay: Replay
    recorder: Recorder


class Watch(Struct, frozen=True):
    replay: Replay | Path


class Summary(Struct, frozen=True):
    replay: Replay


class Review(Struct, frozen=True):
    """Of a bout."""

    replay: Replay | Path


class Highlights(Struct, frozen=True):
    replay: Replay | Path


class Moments(Struct, frozen=True):
    """Highlights that are already chosen, from several bouts."""

    title: str
    bouts: Sequence["BoutTimeline"]
    moments: Sequence["Highlight"]


Route = (
    Menu
    | Rulebook
    | SetUp
    | Phalanx
    | War
    | Line
    | WatchMan
    | Duel
    | Billed
    | Continue
    | PlayOn
    | Watch
    | Summary
    | Review
    | Highlights
    | Moments
    | Series
    | Tournament
)
