"""Keeps the hoplite's battle going: the computer orders both armies, and he answers for himself."""

from concurrent.futures import Future

from game.ai.phalanx.generals import choose_orders
from game.engine.worker import Worker
from game.rules.phalanx.events import Event
from game.rules.phalanx.hoplite.lived import UndecidedError
from game.rules.phalanx.hoplite.offers import Question
from game.rules.phalanx.match import Match
from game.rules.phalanx.terms import Choice, Order


class Life:
    def __init__(self, match: Match, players: tuple[str, str], worker: Worker) -> None:
        self.match, self._players, self._worker = match, players, worker
        self.events: list[Event] = list(match.events)
        """The match's, and then those of a round that waits for his answer."""
        self.question: Question | None = None
        self._thoughts: dict[int, Future[tuple[Order, ...]]] = {}
        self._think()

    def _think(self) -> None:
        match = self.match
        self._thoughts = {
            side: self._worker.start(
                choose_orders, self._players[side - 1], match.battle, side, match.dice.seed
            )
            for side in match.waiting_for
        }

    def go_on(self) -> bool:
        """To his next question, or the end of the round. False if somebody has yet to decide."""
        match = self.match
        if self.question or match.battle.over or not all(it.done() for it in self._thoughts.values()):
            return False
        for side in match.waiting_for:
            match.order(side, self._thoughts[side].result())
        try:
            match.advance()
        except UndecidedError as asked:
            self.events, self.question = [*match.events, *asked.events], asked.question
            if len(asked.question.offers) == 1:
                self.choose(asked.question.offers[0].choice)
        else:
            self.events = list(match.events)
            self._think()
        return True

    def choose(self, choice: Choice) -> None:
        self.match.choose(choice)
        self.question = None
        self.go_on()
