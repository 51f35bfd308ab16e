"""Which of a player's orders stand into the next round, and when he must be asked again."""

from enum import Enum

from game.rules.phalanx.block import Block
from game.rules.phalanx.field import FRONT, Field
from game.rules.phalanx.orders import options, usual
from game.rules.phalanx.terms import Order
from game.rules.phalanx.wheel import SIGHT
from game.stage.phalanx.bearing import WAVERING


class Plight(Enum):
    """Each is what the player is told when it begins."""

    FLED = "It has broken."
    PURSUING = "It is off in pursuit."
    FLANKED = "It is taken in flank or rear."
    FIGHTING = "It has come to blows."
    FREE = "It is free to move."


def plight(field: Field, block: Block) -> Plight:
    if block.fled or block.pursuing:
        return Plight.FLED if block.fled else Plight.PURSUING
    if any(it.face is not FRONT for it in field.attacks_on(block)):
        return Plight.FLANKED
    return Plight.FIGHTING if field.is_fighting(block) else Plight.FREE


def carried(before: Field, now: Field, index: int, last: Order) -> Order:
    """What follows `last`, which was given `before`. Only a departure from the usual order stands."""
    was, block = before.blocks[index], now.blocks[index]
    done_once = last in (Order.EDGE_LEFT, Order.EDGE_RIGHT, Order.FACE_ABOUT)
    if done_once or last is usual(before, was) or last not in options(now, block):
        stands = False
    elif last in (Order.ADVANCE, Order.RUN):
        foe = now.ahead(block, block.facing, SIGHT)[0]
        stands = now.round < 0 or bool(foe and foe.side != block.side)
    else:
        stands = before.is_fighting(was) == now.is_fighting(block)
    return last if stands else usual(now, block)


def news(before: Field, now: Field, index: int, last: Order) -> str:
    """What has befallen a contingent that calls for a decision, if anything."""
    was, block = before.blocks[index], now.blocks[index]
    if (state := plight(now, block)) is not plight(before, was):
        return state.value
    if block.fled:
        return ""
    if block.cohesion <= WAVERING < was.cohesion:
        return "It is close to breaking."
    if was.breath and not block.breath:
        return "It is out of breath."
    if last is Order.WHEEL and state is Plight.FREE and last not in options(now, block):
        return "Its way to the flank is closed."
    if not before.is_fighting(was) or Order.WHEEL in options(before, was):
        return ""
    return "It has room to lap round." if Order.WHEEL in options(now, block) else ""
