"""Where a contingent would go to take an enemy in flank or rear, and where it would stand if it turned."""

from copy import copy
from typing import NamedTuple

from game.rules.phalanx.block import Block
from game.rules.phalanx.field import FRONT, Field, from_the_front
from game.rules.phalanx.terms import DOWN, LEFT, OPPOSITE, RIGHT, UP, Facing
from game.rules.phalanx.terrain import Area

WHEELING_ROOM = 2
"""It wheels into its place from this many metres away. From further off it must march first."""
SIGHT = 60
_WAYS = tuple(Facing)

Leg = tuple[Facing, int]


class Route(NamedTuple):
    target: Block
    area: Area
    facing: Facing
    legs: tuple[Leg, ...]
    """What it must march before it can wheel."""


def is_pinned(field: Field, block: Block) -> bool:
    """Nobody shows his side to an enemy who stands before him."""
    foe = field.ahead(block, block.facing, SIGHT)[0]
    return foe is not None and foe.side != block.side and foe.facing is OPPOSITE[block.facing]


def route(field: Field, block: Block) -> Route | None:
    """To the nearest place on a flank or a rear that has room, and that two straight legs will reach."""
    if is_pinned(field, block):
        return None
    places = [
        (block.distance(area := _place(block, foe, way)), way is foe.facing, foe.index, way, area)
        for foe in field.standing
        if foe.side != block.side
        for way in _WAYS
        if way is not OPPOSITE[foe.facing]
    ]
    for _, _, index, way, area in sorted(places):
        if (
            field.is_clear(area, block)
            and (legs := _legs(field, block, field.blocks[index], way, area)) is not None
        ):
            return Route(field.blocks[index], area, way, legs)
    return None


def _place(block: Block, foe: Block, way: Facing) -> Area:
    if way is not foe.facing:
        return foe.beside(way, *from_the_front(foe, way, block.files), block.depth)
    start, end = foe.span(way)
    least, most = sorted((start, end - block.files))
    low = max(least, min(most, block.span(way)[0]))
    return foe.beside(way, low, low + block.files, block.depth)


def _legs(field: Field, block: Block, foe: Block, way: Facing, area: Area) -> tuple[Leg, ...] | None:
    if block.distance(area) <= WHEELING_ROOM:
        return ()
    # It must come clear of the foe's own rows or columns before it can pass along him.
    beyond = block.gap(way, foe)
    closing = (way, max(0, beyond - block.depth)) if beyond >= 0 else (OPPOSITE[way], -beyond)
    sides = (LEFT, RIGHT) if way <= DOWN else (UP, DOWN)
    passing = max(((it, max(0, block.gap(it, area))) for it in sides), key=lambda leg: leg[1])
    for wanted in (closing, passing), (passing, closing):
        scout, legs = copy(block), []
        for heading, metres in wanted:
            if metres := metres and field.room(scout, heading, metres):
                scout.step(heading, metres)
                legs.append((heading, metres))
        if scout.distance(area) <= WHEELING_ROOM:
            return tuple(legs)
    return None


def about(field: Field, block: Block) -> tuple[Area, Facing] | None:
    """Toward whoever has most files at its flank or back, if there is room. With nobody, right round."""
    attacks = field.attacks_on(block)
    if any(it.face is FRONT for it in attacks):
        return None
    worst = max(attacks, key=lambda it: it.files, default=None)
    if worst is None or worst.way is block.facing:
        return block.area, OPPOSITE[block.facing]
    way = OPPOSITE[worst.way]
    start, end = block.span(way)
    for low in (start + end - block.files) // 2, start, end - block.files:
        area = worst.attacker.beside(way, low, low + block.files, block.depth)
        if field.is_clear(area, block):
            return area, way
    return None
