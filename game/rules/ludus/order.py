"""What all of a lanista's orders have in common."""

from msgspec import Struct

from game.rules.ludus.career import Career
from game.rules.ludus.circuit import Circuit
from game.rules.ludus.restock import restocked
from game.rules.ludus.terms import Refusal


class RefusedError(ValueError):
    def __init__(self, order: "SchoolOrder", refusal: Refusal) -> None:
        super().__init__(order, refusal)
        self.refusal = refusal


class SchoolOrder(Struct, frozen=True):
    def price(self, circuit: Circuit, career: Career) -> int:
        """Below nothing for a sale."""
        return 0

    def obstacle(self, circuit: Circuit, career: Career) -> Refusal | None:
        """What forbids it, coin aside."""
        return None

    def perform(self, circuit: Circuit, career: Career) -> Career:
        """It has been paid for."""
        raise NotImplementedError

    def refusal(self, circuit: Circuit, career: Career) -> Refusal | None:
        if career.ending or career.engagement:
            return Refusal.OVER if career.ending else Refusal.ENGAGED
        if obstacle := self.obstacle(circuit, career):
            return obstacle
        return Refusal.NO_COIN if self.price(circuit, career) > career.coin else None


def carry_out(circuit: Circuit, career: Career, order: SchoolOrder) -> Career:
    """The one way that a career moves on between bouts, for people and managers alike."""
    if refusal := order.refusal(circuit, career):
        raise RefusedError(order, refusal)
    return restocked(circuit, order.perform(circuit, career.paying(order.price(circuit, career))))
