"""A lanista who weighs each outlay by the wins that it buys, and each bout by what it may cost him."""

from collections.abc import Callable
from functools import cache, partial
from statistics import fmean

from msgspec.structs import replace

from game.ai.arena.evaluation import log_odds_of
from game.ai.ludus.bookmaker import Bookmaker
from game.ai.ludus.choices import bookings, purchases
from game.grid.terrain import Grid
from game.rules.arena.fighter import Attributes
from game.rules.arena.match import Setup
from game.rules.dice import Dice
from game.rules.ludus.arrival import typical
from game.rules.ludus.bill import Book, line_up, opponent_level, stakes
from game.rules.ludus.career import Career
from game.rules.ludus.circuit import Circuit
from game.rules.ludus.man import Injury, Man, fighter, grade
from game.rules.ludus.order import SchoolOrder, carry_out
from game.rules.ludus.road import Travel, famous, in_rome, upkeep
from game.rules.ludus.school import Dismiss, Dress, Hire, Sell
from game.rules.ludus.terms import BELT, Slot

Will = Callable[[Career, SchoolOrder], bool]

YARDSTICKS = "murmillo", "thraex", "hoplomachus"
YARD, MARKS = Grid(("." * 15,) * 7), ((3, 3), (11, 3))
"""Where he imagines a man against each of them."""
SHARES = 1.0, 1.0, 0.9, 0.4, 0.1
"""How much each man matters, from the best down. He keeps no more men than this."""
PRESENCE = 3.0
"""What the weakest man is worth, in the bookmakers' log odds, just for being there."""
LEAST_GAIN = 0.0012
"""For each denarius."""
FAME_PRICE = 14
DEATHS = 0.3
"""The share of lost bouts that cost the man, where there is quarter."""


class Sensible:
    """For one career. `will` rules orders out, to measure what they are worth."""

    def __init__(self, circuit: Circuit, will: Will = lambda career, order: True) -> None:
        self._circuit, self._will, self._bookmaker = circuit, will, Bookmaker()
        self._rated = cache(self._rate)
        self._yardsticks = [
            replace(fighter(circuit, typical(circuit, "", type), 2), at=MARKS[1]) for type in YARDSTICKS
        ]

    def __call__(self, career: Career, dice: Dice) -> SchoolOrder:
        """He never needs the dice."""
        circuit = self._circuit
        if outlay := self._best_outlay(career):
            return outlay
        bouts = [
            (self._promise(career, it), it) for it in bookings(circuit, career) if self._will(career, it)
        ]
        promise, bout = max(bouts, key=lambda it: it[0], default=(0.0, None))
        short = career.coin < upkeep(circuit, career)
        if bout and (promise > 0 or short):
            return bout
        for man in career.men:
            if man.crippled and len(career.men) >= len(SHARES):
                return Dismiss(man.name)
        if spare := [item for item in career.store if short or circuit.goods[item].most < 4]:
            return Sell(spare[0])
        if short and len(career.men) > 1:
            return Dismiss(min(career.men, key=self._rating).name)
        return Travel()

    def _best_outlay(self, career: Career) -> SchoolOrder | None:
        circuit = self._circuit
        spare, now = career.coin - upkeep(circuit, career), self._strength(career)
        best, most = None, 0.0 if in_rome(circuit, career) else LEAST_GAIN
        for order in filter(partial(self._will, career), purchases(circuit, career)):
            price = order.price(circuit, career)
            if price > max(0, spare):
                continue
            if isinstance(order, Dress) and not order.man(career).crippled:
                return order
            # A new man must be fed, too.
            cost = price + 1 + 3 * circuit.customs.keep * isinstance(order, Hire)
            gain = self._strength(carry_out(circuit, career, order)) - now
            if gain > 0.02 and gain / cost > most:
                best, most = order, gain / cost
        return best

    def _strength(self, career: Career) -> float:
        ratings = sorted((self._rating(man) for man in career.men if not man.crippled), reverse=True)
        return sum(share * rating for share, rating in zip(SHARES, ratings, strict=False))

    def _rating(self, man: Man) -> float:
        """As he will be once he has mended."""
        lasting = tuple(it for it in man.injuries if it.mends_in is None)
        # The order of a belt makes no difference.
        belt = zip(BELT, sorted(man.kit[slot] for slot in BELT if slot in man.kit), strict=False)
        kit = frozenset((*(it for it in man.kit.items() if it[0] not in BELT), *belt))
        return self._rated(man.attributes, kit, lasting)

    def _rate(
        self, attributes: Attributes, kit: frozenset[tuple[Slot, str]], injuries: tuple[Injury, ...]
    ) -> float:
        man = fighter(self._circuit, Man("", "", attributes, dict(kit), injuries=injuries))
        unarmed = self._circuit.content.unarmed
        setups = (Setup(YARD, unarmed, (replace(man, at=MARKS[0]), foe)) for foe in self._yardsticks)
        return max(0.1, PRESENCE + fmean(log_odds_of(self._bookmaker.chance(it, "veteran")) for it in setups))

    def _promise(self, career: Career, book: Book) -> float:
        """What the bout is worth on average, in denarii."""
        circuit, customs = self._circuit, self._circuit.customs
        offer, men = career.offers[book.offer], [man for man in career.men if man.name in book.men]
        wins = self._bookmaker.chance(line_up(circuit, offer, men), opponent_level(circuit, career))
        if in_rome(circuit, career):
            return wins
        purse, fame, _ = stakes(circuit, career, offer, men)
        prize = circuit.goods[offer.prize].price if offer.prize else 0
        # Fame grows dearer as the road runs out.
        urgency = 0 if famous(circuit, career) else 1 + 2 * circuit.festivals[career.festival].detour
        lives = sum(
            2 * customs.man_price + 4 * customs.grade_price * max(0, grade(circuit, man) + 1) for man in men
        )
        risk = lives * (DEATHS if circuit.kinds[offer.kind].quarter else 1) + 2 * customs.keep * len(men)
        return wins * (purse + prize + FAME_PRICE * fame * urgency) - (1 - wins) * risk
