"""What the hoplite's battle needs of whatever it is part of."""

from typing import Any, Protocol

from game.rules.phalanx.match import Match


class LineHost(Protocol):
    @property
    def players(self) -> tuple[str, str]:
        """The computer's level, for each army."""

    @property
    def seen(self) -> int:
        """As last saved, or 0 for a new battle. The match may be a round ahead of it."""

    @property
    def used(self) -> Any:
        """The teller's, as the battle began. A battle that is resumed is told again from that."""

    def save(self, match: Match, seen: int) -> None:
        """After every die and every choice. `of_battle(match, players)` holds all of the match."""

    def unsaved(self) -> str:
        """As `Screen.unsaved`."""

    def ended(self, match: Match, used: Any) -> None:
        """The battle's screen has recorded the replay, and closed."""
