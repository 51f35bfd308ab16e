"""Where the rules' columns and rows fall in the world.

The line runs down the screen, a little aslant, with side 1 on the left. `along` is metres to the right
of where the armies meet, and `across` is the rules' column.
"""

from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.engine.theme import Point
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.field import Field
from game.rules.phalanx.terms import Facing
from game.rules.phalanx.terrain import Area

Floats = NDArray[np.float64]
Ids = NDArray[np.intp]
Mask = NDArray[np.bool_]
_Metres = TypeVar("_Metres", float, Floats)

EAST, WEST, NORTH, SOUTH = range(4)
HEADING = {Facing.UP: EAST, Facing.DOWN: WEST, Facing.LEFT: NORTH, Facing.RIGHT: SOUTH}
_STEPS = (1.0, 0.0), (-1.0, 0.0), (0.0, -1.0), (0.0, 1.0)
AHEAD = np.array(_STEPS)
"""A metre forward, along and across, for each heading."""
SPREAD = 1.12
"""Tiles of the map to a metre of the rules: a little air, so that one man can be told from the next."""
SLANT = 0.17
SPEAR_ROOM = 0.25
"""Every file stands this far back from its tiles, so that blows can be seen."""
_NEAR_A_FIGHT = 24


def in_world(along: _Metres, across: _Metres) -> tuple[_Metres, _Metres]:
    return (along - SLANT * across) * SPREAD, across * SPREAD


def on_field(place: Point) -> Point:
    across = place[1] / SPREAD
    return place[0] / SPREAD + SLANT * across, across


class Ranks(NamedTuple):
    """The living, in arrays that share an order."""

    ids: Ids
    places: Floats
    headings: Ids
    ranks: Ids
    contingents: Ids
    files: Ids
    fighting: Mask
    """His file has an enemy at its spear points."""

    def where(self, chosen: Mask) -> "Ranks":
        return Ranks(*(column[chosen] for column in self))  # type: ignore[arg-type]


def of_grid(column: float, row: float) -> Point:
    """Along and across, of a point measured as the edges of the rules' areas are."""
    return -row, column - 0.5


def heading_of(along: float, across: float) -> int:
    """The nearest to a direction."""
    return (WEST, EAST)[along > 0] if abs(along) >= abs(across) else (NORTH, SOUTH)[across > 0]


def corners(area: Area, margin: float = 0) -> list[Point]:
    """From its top left, by its top right."""
    left, top, right, bottom = np.add(area, (-margin, -margin, margin, margin)).tolist()
    return [of_grid(left, top), of_grid(right, top), of_grid(right, bottom), of_grid(left, bottom)]


def bounds(battle: Battle) -> list[Point]:
    """The corners of every contingent that is fighting or near a fight; or of all, if none is."""
    field = Field(battle)
    fighting = [it for it in field.standing if field.is_fighting(it)]
    near = [it for it in field.standing if min(map(it.distance, fighting), default=0) <= _NEAR_A_FIGHT]
    ends = [
        tile(*it.station.of_rank(len(it.men) - 1), it.station.facing)
        for block in near
        if block.lapping
        for it in battle.contingents[block.index].files
    ]
    return ends + [corner for it in near or field.blocks for corner in corners(it.area)]


def tile(column: int, row: int, facing: Facing) -> Point:
    along, across = _STEPS[HEADING[facing]]
    return -row - 0.5 - along * SPEAR_ROOM, column - across * SPEAR_ROOM


def ranks(battle: Battle) -> Ranks:
    """`positions.spots` for all who have not died or fled, worked by the file and not by the man."""
    ids, heads = [], []
    for index, contingent in enumerate(battle.contingents):
        for number, file in enumerate(() if contingent.fled else contingent.files):
            it = file.station
            heads.append(
                (
                    *tile(it.column, it.row, it.facing),
                    HEADING[it.facing],
                    index,
                    number,
                    len(file.men),
                    it.fighting,
                    0.5 if it.crowded else 1,
                )
            )
            ids += [man.id for man in file.men]
    files = np.array(heads, float).reshape(-1, 8)
    lengths = files[:, 5].astype(np.intp)
    men = files.repeat(lengths, axis=0)
    rank = np.arange(len(men)) - (lengths.cumsum() - lengths).repeat(lengths)
    headings, contingents, numbers = men[:, 2:5].astype(np.intp).T
    places = men[:, :2] - AHEAD[headings] * (rank * men[:, 7])[:, None]
    return Ranks(np.array(ids, np.intp), places, headings, rank, contingents, numbers, men[:, 6] > 0)
