"""What a duel starts from: the fighters, the map, who plays each, the seed, and what it is part of."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.rules.arena.match import Match, Setup
from game.storage.person import People
from game.storage.replays.replay import HUMAN, BoutReplay, of_bout


class DuelConfig(Struct, frozen=True):
    setup: Setup
    map: Path | None
    players: tuple[str, ...]
    """For each fighter: `HUMAN`, or a computer level."""
    seed: int
    people: People = ()
    clock: int = 0
    """Seconds for a person's turn, if they are limited."""

    @property
    def sides_with_people(self) -> set[int]:
        fighters = zip(self.setup.fighters, self.players, strict=True)
        return {man.side for man, player in fighters if player == HUMAN}

    @property
    def hotseat(self) -> bool:
        return len(self.sides_with_people) > 1

    def replay(self, match: Match) -> BoutReplay:
        return replace(of_bout(match, self.map, self.players), people=self.people)


class Host:
    """What a bout is part of, such as a career or a series. Its screen lies under the bout's."""

    banner = ""
    """One line that stays on screen, such as the score."""
    shows_result = True
    """Without the result, the bout's screen closes as soon as it is over."""

    def ended(self, match: Match) -> None:
        """Called once, when the verdict has been shown."""

    def overtaken(self) -> None:
        """Another window has played the bout on, and its screen has closed."""

    def pause_choices(self, close: Callable[[], None]) -> dict[str, tuple[str, Callable[[], object]]]:
        """By id: what each button says, and what it does. `close` closes the bout's screen."""
        return {"leave": ("Leave", close)}
