"""Where orders would take the contingents, if every drill roll passed."""

from collections.abc import Mapping

from game.rules.phalanx.battle import Battle
from game.rules.phalanx.field import Field
from game.rules.phalanx.marches import march
from game.rules.phalanx.orders import usual
from game.rules.phalanx.rehearsal import Rehearsal
from game.rules.phalanx.terms import Order


class Preview(Rehearsal):
    def __init__(self, battle: Battle) -> None:
        # Nobody strikes, so the odds that a rehearsal works out are not needed.
        Field.__init__(self, battle)

    def d6(self) -> int:
        return 1

    def marched(self, orders: Mapping[int, Order]) -> Field:
        """After the coming round's movement. A contingent that is not in `orders` does what is usual."""
        trial = self.branch(float)
        trial.round += 1
        for block in self.standing:
            trial.blocks[block.index].order = orders.get(block.index) or usual(self, block)
        march(trial)
        return trial
