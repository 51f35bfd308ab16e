"""From the rules' columns and rows to the page, the same way up as the field: side 1 on the left."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import Vector2

from game.engine.theme import Box
from game.rules.phalanx.terms import AHEAD, Facing
from game.rules.phalanx.terrain import Area

_MARGIN = 2
"""Metres."""
_MOST_STRETCH = 4.5
"""A long line would be a thread, so depth may be drawn this much larger than frontage."""
_LARGEST = 22
"""Page units to a metre."""


def heading(facing: Facing) -> Vector2:
    across, along = AHEAD[facing]
    return Vector2(-along, across)


class Projection(NamedTuple):
    x: float
    y: float
    """Where row 0 meets column 0."""
    per_row: float
    per_column: float

    @classmethod
    def fitting(cls, areas: Iterable[Area], room: Box) -> "Projection":
        lefts, tops, rights, bottoms = zip(*areas, strict=True)
        left, top, right, bottom = min(lefts), min(tops), max(rights), max(bottoms)
        per_row = min(_LARGEST, room.width / (bottom - top))
        per_column = min(per_row, room.height / (right - left + 2 * _MARGIN))
        per_row = min(per_row, _MOST_STRETCH * per_column)
        x, y = room.centre
        return cls(x + per_row * (top + bottom) / 2, y - per_column * (left + right) / 2, per_row, per_column)

    def point(self, column: float, row: float) -> Vector2:
        return Vector2(self.x - row * self.per_row, self.y + column * self.per_column)

    def box(self, area: Area) -> Box:
        x, y = self.point(area.left, area.bottom)
        return Box(x, y, (area.bottom - area.top) * self.per_row, (area.right - area.left) * self.per_column)
