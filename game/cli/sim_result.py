"""What `harena sim` keeps of each game."""

from typing import NamedTuple


class Result(NamedTuple):
    winner: int | None
    rounds: int
    actions: int
    """Every decision. In a battle, each side's muster and each order given to a contingent."""
