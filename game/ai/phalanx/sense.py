"""Orders by rule of thumb. The search plays them for both sides, once its own first order is given."""

from collections.abc import Callable

from game.rules.phalanx.block import Block
from game.rules.phalanx.field import FRONT, Field
from game.rules.phalanx.orders import ADVANCE, FIGHT, HOLD, RUN, SHOVE, WHEEL, usual
from game.rules.phalanx.rounds import FLANKING_FILES
from game.rules.phalanx.terms import Order

_SHOVES, _FIGHTS = (0.0, 0.05, 0.35, 0.5), (0.0, 0.3, 0.4, 0.4)
"""How often it gives each order, by its breath. Otherwise it holds."""
_WAVERING = 1
"""A foe with this much cohesion is worth the last breath."""


def sensible(field: Field, block: Block, random: Callable[[], float]) -> Order:
    foe, files = None, 0
    for it in field.contacts:
        if it.attacker is block and it.face is FRONT:
            foe, files = it.target, files + it.high - it.low
    if foe is None:
        order = usual(field, block)
        return (
            RUN if order is ADVANCE and field.round == -1 and block.breath > 1 and block.drill > 2 else order
        )
    overlaps = not block.lapping and block.files - files >= FLANKING_FILES[0]
    if overlaps and sum(it.files for it in field.laps(block)) >= FLANKING_FILES[0]:
        return WHEEL
    if block.breath and foe.cohesion <= _WAVERING:
        return SHOVE
    point = random() - _SHOVES[block.breath]
    return SHOVE if point < 0 else FIGHT if point < _FIGHTS[block.breath] else HOLD
