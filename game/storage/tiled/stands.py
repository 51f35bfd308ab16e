"""The shape of the stands round a floor: eight banks of tiers, and the seats on them."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.storage.tiled.map_writer import TILE_SIZE


class Bank(NamedTuple):
    """Straight tiers on one side of the floor. Places are in metres from the floor's top left corner."""

    name: str
    east: int
    south: int
    """Tiers climbed for a metre each way: whole numbers, so that one tile repeats over the bank."""
    start: float

    def tier(self, x: float, y: float) -> float:
        return self.east * x + self.south * y - self.start


def banks(width: int, height: int, corner: int) -> tuple[Bank, ...]:
    """`corner` is the metres cut off each corner. The far banks start high, above the face of the wall."""
    far, near, side = 2.95, 1.4, 1.75
    far_corner, near_corner = (0.45, -1.1) if corner else (3.45, 1.9)
    return (
        Bank("north", 0, -1, far),
        Bank("south", 0, 1, height + near),
        Bank("west", -2, 0, side),
        Bank("east", 2, 0, 2 * width + side),
        Bank("northwest", -1, -1, far_corner),
        Bank("northeast", 1, -1, width + far_corner),
        Bank("southwest", -1, 1, height + near_corner),
        Bank("southeast", 1, 1, width + height + near_corner),
    )


def bank_at(stands: tuple[Bank, ...], x: float, y: float) -> Bank:
    return max(stands, key=lambda bank: bank.tier(x, y))


def seats(
    stands: tuple[Bank, ...], area: tuple[int, int, int, int]
) -> Iterator[tuple[Bank, int, float, float]]:
    """The bank, tier and place of every seat in `area` (left, top, right, bottom)."""
    left, top, right, bottom = area
    elbow_room = 27  # pixels
    for bank in stands:
        highest = max(bank.tier(x, y) for x in (left, right) for y in (top, bottom))
        for tier in range(math.ceil(highest)):
            stagger, line = tier % 2 / 2, tier + bank.start
            if bank.south:
                step = elbow_room / TILE_SIZE[0] * (0.85 if bank.east else 1)
                across = (left + (seat + stagger) * step for seat in range(int((right - left) / step) + 1))
                places = [(x, (line - bank.east * x) / bank.south) for x in across]
            else:
                step = elbow_room / TILE_SIZE[1] * 1.3
                down = (top + (seat + stagger) * step for seat in range(int((bottom - top) / step) + 1))
                places = [(line / bank.east, y) for y in down]
            for x, y in places:
                if left <= x <= right and top <= y <= bottom and bank_at(stands, x, y) is bank:
                    yield bank, tier, x, y
