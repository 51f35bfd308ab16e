"""A bout as it is booked: who fights, where, played by whom, and with which dice."""

from pathlib import Path

from msgspec import Struct

from game.rules.arena.match import Setup

HUMAN = "human"


class Fixture(Struct, frozen=True):
    setup: Setup
    map: Path | None
    players: tuple[str, ...]
    """For each fighter: `HUMAN`, or a computer level."""
    seed: int

    @property
    def hotseat(self) -> bool:
        fighters = zip(self.setup.fighters, self.players, strict=True)
        return len({man.side for man, player in fighters if player == HUMAN}) > 1
