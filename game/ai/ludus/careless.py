"""A lanista who buys on a whim, and sends whoever is nearest to whatever is next."""

from game.ai.ludus.choices import bookings, purchases
from game.rules.dice import Dice
from game.rules.ludus.career import Career
from game.rules.ludus.circuit import Circuit
from game.rules.ludus.order import SchoolOrder
from game.rules.ludus.road import Travel, upkeep
from game.rules.ludus.school import Arm

WHIMS = 65
"""In a hundred, that he goes shopping before he does anything else."""


def careless(circuit: Circuit, career: Career, dice: Dice) -> SchoolOrder:
    """Even he keeps back the price of the road, and leaves a man's hands alone unless it is for better."""
    spare = career.coin - upkeep(circuit, career)
    kinds: dict[type, list[SchoolOrder]] = {}
    if dice.check(WHIMS).passed:
        for order in purchases(circuit, career):
            if order.price(circuit, career) <= max(0, spare) and not _cheapens(circuit, career, order):
                kinds.setdefault(type(order), []).append(order)
    if kinds:
        return dice.pick(dice.pick(list(kinds.values())))
    return dice.pick(bouts) if (bouts := bookings(circuit, career)) else Travel()


def _cheapens(circuit: Circuit, career: Career, order: SchoolOrder) -> bool:
    if not isinstance(order, Arm) or not order.item or not (held := order.man(career).kit.get(order.slot)):
        return False
    return circuit.goods[order.item].price <= circuit.goods[held].price
