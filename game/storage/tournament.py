"""A tournament's file. It holds the men and the ground whole, so no later change to content alters it."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.grid.terrain import Tile
from game.rules.arena.fighter import Fighter
from game.rules.arena.match import Setup
from game.rules.tournament import FEWEST, MOST, Bracket
from game.storage import migrations
from game.storage.contests import ContestFile
from game.storage.envelope import Format
from game.storage.person import Person
from game.storage.replays.replay import HUMAN, PLAYERS
from game.storage.replays.vetting import at, require, require_text
from game.storage.replays.vetting_bouts import vet_setup

_LONGEST_CLOCK = 3600


class Entrant(Struct, frozen=True, omit_defaults=True):
    man: Fighter
    player: str
    """`HUMAN`, or a computer level."""
    person: Person | None = None


class Tournament(Struct, frozen=True):
    entrants: tuple[Entrant, ...]
    """In the order of the draw."""
    bracket: Bracket
    arena: str
    """The map's title."""
    map: str
    """As in a replay."""
    ground: Setup
    """With no fighters."""
    spawns: tuple[Tile, Tile]
    clock: int = 0
    finished: bool = False
    """The champion has been crowned."""

    def setup(self, first: int, second: int) -> Setup:
        """Every man begins each bout fresh."""
        each = zip((first, second), (1, 2), self.spawns, strict=True)
        men = (replace(self.entrants[who].man, side=side, at=tile) for who, side, tile in each)
        return replace(self.ground, fighters=tuple(men))


FORMAT: Format[Tournament] = Format(
    "tournament", Tournament, migrations.TOURNAMENT, "Use another copy of it.", sealed=True
)


class TournamentFile(ContestFile[Tournament]):
    def __init__(self, path: Path | None = None) -> None:
        super().__init__(FORMAT, path)

    def _vet(self, state: Tournament) -> None:
        entrants, bracket = state.entrants, state.bracket
        require(FEWEST <= len(entrants) == bracket.entrants <= MOST, "the number of entrants is impossible")
        require(len(bracket.results) < len(entrants), "it has more results than bouts")
        require(all(it.side in (1, 2) for it in bracket.results), "a victor is unknown")
        require(bracket.champion is not None or not state.finished, "it is over with no champion")
        require(0 <= state.clock <= _LONGEST_CLOCK, "the clock is out of range")
        require(state.spawns[0] != state.spawns[1], "two men stand on one tile")
        for name in state.arena, state.map:
            require_text(name, 255)
        for who, entrant in enumerate(entrants):
            with at(f"entrant {who + 1}"):
                person = entrant.person
                require(
                    entrant.player in PLAYERS and (entrant.player == HUMAN) == bool(person),
                    "a player is unknown",
                )
                for text in (person.name, person.colour, person.device) if person else ():
                    require_text(text)
                vet_setup(state.setup(who, who - 1))
