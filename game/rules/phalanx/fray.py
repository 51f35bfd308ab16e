"""A field in motion: what the rules of a round may ask of it.

Those rules are written once, for blocks. `Played` carries them out man by man and keeps the events.
`Rehearsal` keeps nothing and kills by the tables' odds, for forecasts and for the computer's search.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from game.rules.phalanx.block import Block, Contact
from game.rules.phalanx.blow import Modifier
from game.rules.phalanx.events import Breathed, Event, Met, Pursued, Swayed, Tested
from game.rules.phalanx.field import Field
from game.rules.phalanx.terms import Feat, Gait, Reason

FEATS = {
    Feat.RUN: 0,
    Feat.WHEEL: 1,
    Feat.FACE_ABOUT: 0,
    Feat.KEEP_RANKS: -1,
    Feat.RALLY: 1,
    Feat.BEAR_ARROWS: -1,
}
"""What each adds to the drill."""


def need(field: Field, block: Block, feat: Feat, bonus: int = 0) -> int:
    """A drill roll passes on this or less. A 1 always passes, and a 6 never."""
    return max(1, min(5, block.drill + FEATS[feat] + bonus + field.is_led(block) - block.wine))


class Fray(Field, ABC):
    @abstractmethod
    def d6(self) -> int: ...

    @abstractmethod
    def tell(self, event: Event) -> None: ...

    @abstractmethod
    def dress(self, gaits: Mapping[int, Gait]) -> None:
        """The files take their stations in blocks that have moved. The gaits are by index."""

    @abstractmethod
    def strike(self, openings: Sequence[tuple[Contact, int]]) -> list[Block]:
        """Each file strikes, all at once, if a die shows that or less. Returns those whose general fell."""

    @abstractmethod
    def cut_down(self, ranks: Sequence[tuple[Contact, int]]) -> list[Block]:
        """So many men of each file strike at the backs of a block that runs. Returns as `strike` does."""

    @abstractmethod
    def shoot(self, archers: Block, target: Block, killed: int) -> None: ...

    def act_alone(self) -> list[Block]:
        """Whatever one man does before the exchange. Returns as `strike` does."""
        return []

    def lent_weight(self, block: Block) -> tuple[Modifier, ...]:
        """Whatever one man adds to its shove."""
        return ()

    def shove_die(self, block: Block) -> int:
        """Apart from other dice, so that a search can give every candidate the same luck."""
        return self.d6()

    def moved(self, gaits: Mapping[int, Gait]) -> None:
        known = {(it.attacker, it.target, it.face, it.way) for it in self.contacts}
        self.find_contacts()
        self.dress(gaits)
        for it in self.contacts:
            if (it.attacker, it.target, it.face, it.way) not in known:
                self.tell(Met(it.attacker.index, it.target.index, it.face, it.files, it.lapped))

    def passes(self, block: Block, feat: Feat, bonus: int = 0) -> bool:
        test = Tested(block.index, feat, self.d6(), need(self, block, feat, bonus))
        self.tell(test)
        return test.face <= test.need

    def sway(self, block: Block, reason: Reason, amount: int) -> None:
        if amount := amount and min(amount, block.full_cohesion - block.cohesion):
            block.cohesion += amount
            self.tell(Swayed(block.index, reason, amount))

    def breathe(self, block: Block, amount: int) -> None:
        block.breath += amount
        self.tell(Breathed(block.index, block.breath))

    def set_pursuing(self, block: Block, pursuing: bool) -> None:
        block.pursuing = pursuing
        self.tell(Pursued(block.index, pursuing))
