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
    def sides_with_people(self) -> set[int]:
        fighters = zip(self.setup.fighters, self.players, strict=True)
        return {man.side for man, player in fighters if player == HUMAN}

    @property
    def hotseat(self) -> bool:
        return len(self.sides_with_people) > 1
