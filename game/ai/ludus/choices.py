"""Every order that a lanista could give now, by kind."""

from itertools import combinations

from game.rules.arena.fighter import Attributes
from game.rules.ludus.bill import Book
from game.rules.ludus.career import Career
from game.rules.ludus.circuit import Circuit
from game.rules.ludus.man import belongs
from game.rules.ludus.order import SchoolOrder
from game.rules.ludus.school import Arm, Dress, Hire, Train
from game.rules.ludus.terms import BELT, Slot


def bookings(circuit: Circuit, career: Career) -> list[Book]:
    """With as many men as each bout has room for, or else all that are ready."""
    ready = [man.name for man in career.men if man.fit and not man.busy]
    wishes = (
        Book(place, men)
        for place, offer in enumerate(career.offers)
        for men in combinations(ready, min(len(ready), circuit.kinds[offer.kind].ours))
    )
    return [it for it in wishes if not it.refusal(circuit, career)]


def purchases(circuit: Circuit, career: Career) -> list[SchoolOrder]:
    """Whatever might better the school, and can be paid for."""
    goods = dict.fromkeys((*career.store, *(ware.item for ware in career.market)))
    wishes: list[SchoolOrder] = [Hire(man.name) for man in career.recruits]
    for man in career.men:
        wishes.append(Dress(man.name))
        wishes += (Train(man.name, attribute) for attribute in range(len(Attributes())))
        # One empty place on a belt is as good as another.
        spare = [slot for slot in BELT if slot not in man.kit][1:]
        wishes += (
            Arm(man.name, slot, item)
            for slot in Slot
            if slot not in spare
            for item in goods
            if man.kit.get(slot) != item and belongs(circuit, slot, item)
        )
    return [it for it in wishes if not it.refusal(circuit, career)]
