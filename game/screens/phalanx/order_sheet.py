"""One player's orders for one round, as he is making up his mind."""

from collections.abc import Iterator

from game.engine.worker import Worker
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.block import Block
from game.rules.phalanx.field import Field
from game.rules.phalanx.orders import options
from game.rules.phalanx.preview import Preview
from game.rules.phalanx.terms import Order
from game.screens.common.phalanx_hud.army_panels import down_the_line
from game.screens.phalanx.forecasts import Choice, Forecasts


class OrderSheet:
    """It is given only what both sides can see, so nothing that it shows can betray the other's orders."""

    def __init__(
        self, battle: Battle, side: int, orders: dict[int, Order], news: dict[int, str], worker: Worker
    ) -> None:
        self.battle, self.side, self.orders, self.news = battle, side, orders, news
        self.field = Preview(battle)
        self.options = {
            index: offered
            for index in down_the_line(battle, side)
            if (offered := options(self.field, self.field.blocks[index]))
        }
        """Of each contingent that is on the field, from the top of the screen."""
        self.picked = min(self.options, key=lambda index: index not in news)
        self.considered: Order | None = None
        """The one that the pointer or the focus is on."""
        self.forecasts = Forecasts(battle, orders, worker)

    @property
    def block(self) -> Block:
        return self.field.blocks[self.picked]

    @property
    def shown(self) -> Order:
        """The picked contingent's order that is forecast and drawn."""
        return self.considered or self.orders[self.picked]

    def pick(self, index: int) -> None:
        self.picked, self.considered = index, None

    def give(self, order: Order) -> None:
        self.orders[self.picked] = order

    def marched(self) -> Field:
        return self.field.marched(self.orders | {self.picked: self.shown})

    def wanted(self) -> Iterator[Choice]:
        """The forecasts that are on the screen, the most needed first."""
        yield self.picked, self.shown
        yield from ((self.picked, order) for order in self.options[self.picked])
        yield from ((index, self.orders[index]) for index in self.options)
