"""The eight ways that a man can face, and how another tile lies to him."""

from enum import StrEnum
from functools import cache
from math import atan2, pi

from game.grid.terrain import Tile

Direction = tuple[int, int]
"""One step."""

DIRECTIONS: tuple[Direction, ...] = (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)
"""Clockwise from the east."""


class Arc(StrEnum):
    """Of the eight tiles beside a man, three are his front, two his sides and three his rear."""

    FRONT = "front"
    SIDE = "side"
    REAR = "rear"


def bearing(start: Tile, end: Tile) -> Direction:
    """The direction that points most nearly from one tile to another."""
    return _bearing(end[0] - start[0], end[1] - start[1])


@cache
def _bearing(across: int, down: int) -> Direction:
    return DIRECTIONS[round(atan2(down, across) * 4 / pi) % len(DIRECTIONS)]


def arc(at: Tile, facing: Direction | None, other: Tile) -> Arc:
    """A man who faces no way in particular has only a front."""
    if facing is None:
        return Arc.FRONT
    across, down = _bearing(other[0] - at[0], other[1] - at[1])
    ahead = across * facing[0] + down * facing[1]
    return Arc.FRONT if ahead > 0 else Arc.REAR if ahead else Arc.SIDE
