"""What is drawn on the ground while orders are given: where each would take its contingent."""

from collections.abc import Iterator
from copy import copy

from game.engine.theme import GOLD, INK, TEXT, Colour, Point, mix
from game.rules.phalanx.block import Block
from game.rules.phalanx.field import Field
from game.rules.phalanx.terms import Order
from game.rules.phalanx.terrain import Area
from game.rules.phalanx.wheel import route
from game.screens.phalanx.order_sheet import OrderSheet
from game.stage.phalanx import colours
from game.stage.phalanx.marks import Arrow, Mark, Outline, middle_of

_PUSH = 4
"""Metres of arrow behind men who shove."""


def front_of(block: Block) -> Point:
    return middle_of(Area(*block.strip(block.facing, 0, 0)))


def marks(sheet: OrderSheet) -> list[Mark]:
    """The enemy's are where he is assumed to go. The picked contingent's lie on top."""
    field, marched, drawn = sheet.field, sheet.marched(), list[Mark]()
    for block in sorted(field.standing, key=lambda it: it is sheet.block):
        then = marched.blocks[block.index]
        if block.side == sheet.side:
            drawn += _ordered(field, block, then, GOLD if block is sheet.block else TEXT)
        elif then.area != block.area:
            drawn.append(Outline(then.area, mix(colours.ink(sheet.battle, block.side), INK, 0.15), True))
    return [*drawn, Outline(sheet.block.area, GOLD)]


def _ordered(field: Field, block: Block, then: Block, colour: Colour) -> Iterator[Mark]:
    if then.order is Order.WHEEL and field.is_fighting(block):
        for lap in field.laps(block):
            yield Outline(lap.area, colour, True, lap.way)
            (column, row), (left, top, right, bottom) = middle_of(lap.area), block.area
            start = min(max(column, left + 1), right - 1), min(max(row, top + 1), bottom - 1)
            yield Arrow((start, (column, row)), colour)
    elif then.order is Order.WHEEL and (way := route(field, block)):
        scout, path = copy(block), [front_of(block)]
        for leg in way.legs:
            scout.step(*leg)
            path.append(front_of(scout))
        scout.stand(way.area, way.facing)
        yield Outline(way.area, colour, True, way.facing)
        yield Arrow((*path, front_of(scout)), colour)
    elif then.order is Order.SHOVE:
        behind = (block.strip(block.facing, -block.depth - it, -block.depth - it) for it in (_PUSH + 1, 1))
        yield Arrow(tuple(middle_of(Area(*it)) for it in behind), colour)
    elif (then.area, then.facing) != (block.area, block.facing):
        yield Outline(then.area, colour, True, then.facing)
        yield Arrow((front_of(block), front_of(then)), colour)
