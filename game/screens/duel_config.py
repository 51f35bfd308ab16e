"""What a duel starts from: the fighters, the map, who plays each, the seed, and what it is part of."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.rules.arena.match import Match, Setup
from game.storage.person import People, Person
from game.storage.replays.replay import HUMAN, BoutReplay, of_bout

Seat = tuple[int, Person | None]
"""Somebody who gives orders, and his side. Unnamed people on one side count as one."""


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
        """People take turns, against each other or on one side."""
        return len(self.seats) > 1

    @property
    def seats(self) -> list[Seat]:
        seats = filter(None, map(self.seat, range(len(self.players))))
        return sorted(dict.fromkeys(seats), key=lambda it: it[0])

    def seat(self, who: int) -> Seat | None:
        """That fighter's, unless the computer plays him."""
        return (self.setup.fighters[who].side, self.person(who)) if self.players[who] == HUMAN else None

    def person(self, who: int) -> Person | None:
        return self.people[who] if who < len(self.people) else None

    def name(self, who: int) -> str:
        """That of whoever plays the fighter, or else the fighter's own."""
        return (self.person(who) or self.setup.fighters[who]).name

    def replay(self, match: Match) -> BoutReplay:
        return replace(of_bout(match, self.map, self.players), people=self.people, clock=self.clock)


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
