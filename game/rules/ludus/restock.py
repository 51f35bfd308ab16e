"""Replacing from the store what the men have thrown."""

from itertools import product

from game.rules.ludus.career import Career
from game.rules.ludus.circuit import Circuit
from game.rules.ludus.man import armed, cannot_carry
from game.rules.ludus.terms import Slot


def restocked(circuit: Circuit, career: Career) -> Career:
    """Every man's hands are filled before anybody's belt."""
    for slot, place in product(Slot, range(len(career.men))):
        man = career.men[place]
        item = man.thrown.get(slot)
        if item and item in career.store and not cannot_carry(circuit, man, slot, item):
            man, put_down = armed(circuit, man, slot, item)
            if not put_down:
                career = career.without(item).with_man(man)
    return career
