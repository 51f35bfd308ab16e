"""A career at one moment. It never changes: an order, or a bout's result, gives the next one."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.rules.arena.gear import Count
from game.rules.arena.terms import Fate
from game.rules.dice import Dice, SeededDice
from game.rules.ludus.man import Injury, Man
from game.rules.ludus.terms import Ending, Grudge

Sum = Annotated[int, Meta(ge=0, le=10_000_000)]


class Ware(Struct, frozen=True, array_like=True):
    item: str
    price: Sum
    left: Count


class Offer(Struct, frozen=True, omit_defaults=True):
    kind: str
    arena: str
    foes: tuple[Man, ...]
    purse: Sum
    fame: Count
    prize: str = ""


class Engagement(Struct, frozen=True):
    """A bout that is booked. There is no way out of it but its result."""

    offer: Count
    men: tuple[str, ...]


class Outcome(Struct, frozen=True, omit_defaults=True):
    """What a bout did to one man."""

    man: Man
    """As he left the sand."""
    fate: Fate
    died: bool
    favour: int
    """Earned in this bout, whether or not he spent it."""
    wounds: tuple[Injury, ...] = ()
    spent: tuple[str, ...] = ()
    newly_named: bool = False
    renown: Count = 0
    """The favour that he walked in with, for his epithet. It is not paid for."""
    favour_spent: Count = 0


class Report(Struct, frozen=True, omit_defaults=True):
    festival: Count
    offer: Count
    kind: str
    winner: Annotated[int, Meta(ge=1, le=2)] | None
    rounds: Count
    ours: tuple[Outcome, ...]
    theirs: tuple[Outcome, ...]
    purse: Sum
    gifts: Sum
    """What the crowd threw."""
    fame: Count
    prize: str = ""

    @property
    def won(self) -> bool:
        return self.winner == 1


class Rival(Struct, frozen=True):
    man: Man
    grudge: Grudge
    against: str
    festival: Count
    """Where he was last met."""


class Career(Struct, frozen=True):
    name: str
    seed: int
    difficulty: str
    coin: Sum
    road: tuple[str, ...]
    """The towns that there were when it began. Every `festival` is a place in this."""
    fame: Sum = 0
    festival: Count = 0
    men: tuple[Man, ...] = ()
    store: tuple[str, ...] = ()
    market: tuple[Ware, ...] = ()
    recruits: tuple[Man, ...] = ()
    offers: tuple[Offer, ...] = ()
    engagement: Engagement | None = None
    rivals: tuple[Rival, ...] = ()
    chronicle: tuple[Report, ...] = ()
    named: Count = 0
    """How many names have been given out."""
    ending: Ending | None = None

    def dice(self, purpose: str, festival: int | None = None) -> Dice:
        """Each draw has its own stream, so nothing that the player does can reroll another."""
        return SeededDice(self.seed, f"{purpose} {self.festival if festival is None else festival}")

    def man(self, name: str) -> Man | None:
        return next((man for man in self.men if man.name == name), None)

    def rival(self, name: str) -> Rival | None:
        return next((rival for rival in self.rivals if rival.man.name == name), None)

    @property
    def today(self) -> dict[int, Report]:
        """This festival's bouts so far, by their places on the bill."""
        return {report.offer: report for report in self.chronicle if report.festival == self.festival}

    @property
    def graves(self) -> list[tuple[int, Man]]:
        """The school's dead, each after the place of his last bout in the chronicle."""
        return [(at, it.man) for at, report in enumerate(self.chronicle) for it in report.ours if it.died]

    @property
    def everyone(self) -> list[Man]:
        """Every man that it has a record of, each as often as he is recorded."""
        fought = (it.man for report in self.chronicle for it in (*report.ours, *report.theirs))
        foes = (man for offer in self.offers for man in offer.foes)
        return [*self.men, *self.recruits, *foes, *(it.man for it in self.rivals), *fought]

    @property
    def goods(self) -> set[str]:
        """Every piece of gear that it names."""
        kits = (item for man in self.everyone for item in man.kit.values())
        spent = (
            item for report in self.chronicle for it in (*report.ours, *report.theirs) for item in it.spent
        )
        prizes = filter(None, [it.prize for it in self.offers] + [it.prize for it in self.chronicle])
        return {*self.store, *(it.item for it in self.market), *kits, *spent, *prizes}

    def with_man(self, man: Man) -> "Career":
        return replace(self, men=tuple(man if it.name == man.name else it for it in self.men))

    def paying(self, price: int) -> "Career":
        return replace(self, coin=self.coin - price)

    def storing(self, *items: str) -> "Career":
        return replace(self, store=tuple(sorted((*self.store, *items))))

    def without(self, item: str) -> "Career":
        """With one fewer of that in the store."""
        place = self.store.index(item)
        return replace(self, store=self.store[:place] + self.store[place + 1 :])
