"""What a duel starts from: the fighters, the map, who plays each, and the seed."""

from pathlib import Path

from msgspec import Struct

from game.rules.arena.match import Setup
from game.storage.replays.replay import HUMAN


class DuelConfig(Struct, frozen=True):
    setup: Setup
    map: Path | None
    players: tuple[str, ...]
    """For each fighter: `HUMAN`, or a computer level."""
    seed: int

    @property
    def hotseat(self) -> bool:
        fighters = zip(self.setup.fighters, self.players, strict=True)
        return len({man.side for man, player in fighters if player == HUMAN}) > 1
