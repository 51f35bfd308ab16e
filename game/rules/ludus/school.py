"""Running the school: men bought, sold, trained and mended, and their kit."""

from msgspec.structs import replace

from game.rules.ludus.career import Career, Ware
from game.rules.ludus.circuit import Circuit
from game.rules.ludus.man import Man, armed, best, cannot_carry, grade, lessons, raised
from game.rules.ludus.order import SchoolOrder
from game.rules.ludus.terms import Refusal, Slot


def _worth(circuit: Circuit, man: Man) -> int:
    return circuit.customs.man_price + circuit.customs.grade_price * grade(circuit, man)


def ware(career: Career, item: str) -> Ware | None:
    return next((it for it in career.market if it.item == item and it.left), None)


class _ForMan(SchoolOrder, frozen=True):
    name: str

    def obstacle(self, circuit: Circuit, career: Career) -> Refusal | None:
        man = career.man(self.name)
        return self.hindrance(circuit, career, man) if man else Refusal.NOT_THERE

    def hindrance(self, circuit: Circuit, career: Career, man: Man) -> Refusal | None:
        raise NotImplementedError

    def man(self, career: Career) -> Man:
        return next(man for man in career.men if man.name == self.name)


class Hire(SchoolOrder, frozen=True):
    """A recruit comes with his weapons, which are in his price."""

    name: str

    def _recruit(self, career: Career) -> Man:
        return next(man for man in career.recruits if man.name == self.name)

    def price(self, circuit: Circuit, career: Career) -> int:
        man = self._recruit(career)
        return _worth(circuit, man) + sum(circuit.goods[item].price for item in man.kit.values())

    def obstacle(self, circuit: Circuit, career: Career) -> Refusal | None:
        if all(man.name != self.name for man in career.recruits):
            return Refusal.NOT_THERE
        return Refusal.NO_BED if len(career.men) >= circuit.customs.beds else None

    def perform(self, circuit: Circuit, career: Career) -> Career:
        man = self._recruit(career)
        return replace(
            career, men=(*career.men, man), recruits=tuple(it for it in career.recruits if it != man)
        )


class Dismiss(_ForMan, frozen=True):
    """He is sold on, and his kit stays. Nobody pays for a man with a wound."""

    def price(self, circuit: Circuit, career: Career) -> int:
        man = self.man(career)
        return 0 if man.injuries else -(_worth(circuit, man) * circuit.customs.resale_percent // 100)

    def hindrance(self, circuit: Circuit, career: Career, man: Man) -> Refusal | None:
        return Refusal.LAST_MAN if len(career.men) == 1 else None

    def perform(self, circuit: Circuit, career: Career) -> Career:
        man = self.man(career)
        return replace(career, men=tuple(it for it in career.men if it != man)).storing(*man.kit.values())


class Train(_ForMan, frozen=True):
    attribute: int

    def price(self, circuit: Circuit, career: Career) -> int:
        price = circuit.customs.training[self.attribute] * (self.man(career).attributes[self.attribute] + 1)
        taught = any(man.crippled for man in career.men)
        return price * circuit.customs.trainer_percent // 100 if taught else price

    def hindrance(self, circuit: Circuit, career: Career, man: Man) -> Refusal | None:
        if man.attributes[self.attribute] >= best(circuit, man)[self.attribute]:
            return Refusal.AT_HIS_BEST
        if not man.fit:
            return Refusal.UNFIT
        return None if lessons(circuit, man) else Refusal.UNPROVEN

    def perform(self, circuit: Circuit, career: Career) -> Career:
        return career.with_man(raised(self.man(career), self.attribute))


class Dress(_ForMan, frozen=True):
    """The surgeon sees to all his wounds. None mends without him."""

    def price(self, circuit: Circuit, career: Career) -> int:
        return sum(circuit.customs.surgeon[it.harm] for it in self.man(career).injuries if it.needs_dressing)

    def hindrance(self, circuit: Circuit, career: Career, man: Man) -> Refusal | None:
        return None if any(it.needs_dressing for it in man.injuries) else Refusal.SOUND

    def perform(self, circuit: Circuit, career: Career) -> Career:
        man, mending = self.man(career), circuit.customs.mending
        dressed = (replace(it, mends_in=mending[it.harm]) if it.needs_dressing else it for it in man.injuries)
        return career.with_man(replace(man, injuries=tuple(dressed)))


class Buy(SchoolOrder, frozen=True):
    item: str

    def price(self, circuit: Circuit, career: Career) -> int:
        return next(it.price for it in career.market if it.item == self.item)

    def obstacle(self, circuit: Circuit, career: Career) -> Refusal | None:
        return None if ware(career, self.item) else Refusal.NOT_THERE

    def perform(self, circuit: Circuit, career: Career) -> Career:
        market = (replace(it, left=it.left - (it.item == self.item)) for it in career.market)
        return replace(career, market=tuple(market)).storing(self.item)


class Sell(SchoolOrder, frozen=True):
    item: str

    def price(self, circuit: Circuit, career: Career) -> int:
        return -(circuit.goods[self.item].price * circuit.customs.resale_percent // 100)

    def obstacle(self, circuit: Circuit, career: Career) -> Refusal | None:
        return None if self.item in career.store else Refusal.NOT_THERE

    def perform(self, circuit: Circuit, career: Career) -> Career:
        return career.without(self.item)


class Arm(_ForMan, frozen=True):
    """From the store, or else from the market. What he puts down goes to the store."""

    slot: Slot
    item: str | None

    def _purchase(self, career: Career) -> Buy | None:
        return Buy(self.item) if self.item and self.item not in career.store else None

    def price(self, circuit: Circuit, career: Career) -> int:
        purchase = self._purchase(career)
        return purchase.price(circuit, career) if purchase else 0

    def hindrance(self, circuit: Circuit, career: Career, man: Man) -> Refusal | None:
        if self.item is None:
            return None if self.slot in man.kit else Refusal.NOT_THERE
        purchase = self._purchase(career)
        missing = purchase.obstacle(circuit, career) if purchase else None
        return missing or cannot_carry(circuit, man, self.slot, self.item)

    def perform(self, circuit: Circuit, career: Career) -> Career:
        if purchase := self._purchase(career):
            career = purchase.perform(circuit, career)
        man, put_down = armed(circuit, self.man(career), self.slot, self.item)
        if self.item is None:
            # Or he would take a javelin that he has just put away straight back.
            return career.with_man(replace(man, thrown={})).storing(*put_down)
        return career.without(self.item).with_man(man).storing(*put_down)
