"""Which orders a contingent can obey."""

from game.rules.phalanx.arrows import mark
from game.rules.phalanx.block import Block
from game.rules.phalanx.field import FRONT, Field
from game.rules.phalanx.terms import Order, Pace
from game.rules.phalanx.wheel import SIGHT, about, route

FIGHT, HOLD, SHOVE, WHEEL, ADVANCE, RUN, EDGE_LEFT, EDGE_RIGHT, FACE_ABOUT, RALLY = Order


def options(field: Field, block: Block) -> list[Order]:
    """For the coming round. One that has fled has none."""
    if block.fled:
        return []
    if block.pursuing and not field.is_fighting(block):
        return [RALLY]
    attacks = field.attacks_by(block)
    if any(it.face is FRONT for it in attacks):
        can_lap = not block.lapping and any(field.laps(block))
        return [FIGHT, *[SHOVE] * bool(block.breath), HOLD, *[WHEEL] * can_lap]
    if attacks or field.attacks_on(block):
        can_turn = bool(field.attacks_on(block) and about(field, block))
        return [*[FIGHT] * bool(attacks), HOLD, *[FACE_ABOUT] * can_turn]
    marches = [ADVANCE, *[RUN] * bool(block.breath), EDGE_LEFT, EDGE_RIGHT, HOLD]
    if field.round < 0:
        return marches
    return [*marches, *[WHEEL] * bool(route(field, block)), FACE_ABOUT]


def usual(field: Field, block: Block) -> Order:
    """What it does with no word from its general. It is always among its `options`."""
    if block.fled:
        return HOLD
    if field.is_fighting(block):
        return FIGHT if field.attacks_by(block) else FACE_ABOUT if about(field, block) else HOLD
    if block.pursuing:
        return RALLY
    if block.archers and mark(field, block):
        return HOLD
    if field.round < 0:
        if block.pace is Pace.HANG_BACK:
            return HOLD
        return RUN if block.pace is Pace.RUN and field.round == -1 and block.breath else ADVANCE
    foe = field.ahead(block, block.facing, SIGHT)[0]
    if foe and (foe.side != block.side or foe.facing is block.facing):
        return HOLD if block.pace is Pace.HANG_BACK else ADVANCE
    return WHEEL if route(field, block) else HOLD
