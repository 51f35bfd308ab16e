"""Keeps a battle going: it gathers the orders, plays each round and queues its events."""

import gc
from collections import deque
from concurrent.futures import Future

from game.engine.worker import Worker
from game.rules.phalanx.events import Counted, Event
from game.rules.phalanx.field import Field
from game.rules.phalanx.orders import usual
from game.rules.phalanx.positions import heir
from game.rules.phalanx.terms import Order
from game.screens.phalanx.current_battle import CurrentBattle
from game.screens.phalanx.standing_orders import carried, news


class RoundRunner:
    def __init__(self, current_battle: CurrentBattle, ai_worker: Worker) -> None:
        self._current_battle, self._match, self._ai_worker = current_battle, current_battle.match, ai_worker
        self.orders: dict[int, dict[int, Order]] = {}
        """Each person's for the coming round, by side and then by contingent."""
        self.news: dict[int, dict[int, str]] = {}
        """What the last round did to his contingents that calls for a decision, in the same way."""
        self.running_on: set[int] = set()
        """The sides that are not to be asked again before the status."""
        self.unshown: deque[Event] = deque()
        self._thoughts: dict[int, Future[tuple[Order, ...]]] = {}
        self._carry_over()
        self._think()

    @property
    def to_ask(self) -> int | None:
        """The person whose orders are wanted."""
        people = self._current_battle.people
        return next(
            (it for it in self._match.waiting_for if it in people and it not in self.running_on), None
        )

    def seal(self, side: int) -> None:
        self._match.order(side, list(self.orders[side].values()))

    def play(self) -> None:
        """The next round, unless somebody has yet to decide."""
        match, current_battle = self._match, self._current_battle
        if self.to_ask or not all(job.done() for job in self._thoughts.values()):
            return
        for side in match.waiting_for:
            if side in self._thoughts:
                match.order(side, self._thoughts.pop(side).result())
            else:
                self.seal(side)
        # The record so far is not garbage, and a collector that went through it would cost two frames.
        gc.freeze()
        before, events, after = match.advance()
        self.unshown += events
        self._carry_over()
        # A player whose man has just died is asked whether to follow another.
        self.running_on -= {
            side
            for side in current_battle.people
            if self.news[side] or (heir(after, side) and not heir(before, side))
        }
        if after.statuses > before.statuses:
            self.running_on.clear()
        self._think()

    def _carry_over(self) -> None:
        """From the record alone, so that a battle that is continued has the orders that it had."""
        battle, rounds = self._match.battle, self._match.rounds
        now = Field(battle)
        before = Field(rounds[-1].before) if rounds else now
        for side in self._current_battle.people:
            army = battle.army(side)
            last = {index: it.orders[-1] for index, it in army.items() if rounds and it.orders}
            self.orders[side] = {
                at: carried(before, now, at, last[at]) if at in last else usual(now, now.blocks[at])
                for at in army
            }
            self.news[side] = {at: words for at in last if (words := news(before, now, at, last[at]))}

    def _think(self) -> None:
        battle, current_battle = self._match.battle, self._current_battle
        for side in self._match.waiting_for:
            if side in current_battle.computers:
                level = current_battle.players[side]
                self._thoughts[side] = self._ai_worker.start(
                    current_battle.general, level, battle, side, current_battle.seed
                )

    def up_to_a_count(self) -> list[Event]:
        """Takes the events that can be shown before the status screen must be."""
        events = []
        while self.unshown and not isinstance(self.unshown[0], Counted):
            events.append(self.unshown.popleft())
        return events
