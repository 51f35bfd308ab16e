"""Runs a trial's bout. The judge, in the worker, says how each die falls, and marks the plan at the end."""

from concurrent.futures import Future
from fractions import Fraction
from functools import partial

from game.ai.trials.judge import Fall, Mark, best_action, best_chance, fall, mark
from game.ai.trials.search import TooLargeError
from game.rules.arena.action import Action
from game.rules.arena.bout import Bout
from game.rules.arena.events import Event, Judged
from game.rules.arena.goal import Trial
from game.rules.dice import LoadedDice
from game.screens.base import App
from game.screens.duel.bout_runner import BoutRunner
from game.screens.duel_config import DuelConfig
from game.storage.replays.library import Unrecorded


def _play_best(trial: Trial, level: str, bout: Bout, seed: int, decided: int) -> Action:
    return best_action(trial, bout)


class JudgedRunner(BoutRunner):
    def __init__(self, app: App, config: DuelConfig, trial: Trial) -> None:
        super().__init__(app, config, None, Unrecorded())
        self.choose, self.heard = partial(_play_best, trial), set()
        self._trial = trial
        self._solving = self._ai_worker.start(best_chance, trial)
        self._falling: tuple[list[Action], Future[Fall]] | None = None
        self._marking: Future[Mark] | None = None
        self.best: Fraction | None = None
        self.mark: Mark | None = None
        """Once the attempt is over and has been acted out."""
        self.too_large = ""
        """Why the judge gave up, if it did."""

    @property
    def finished(self) -> bool:
        return False

    @property
    def _to_think(self) -> bool:
        return not self.held and super()._to_think

    def give(self, actions: list[Action]) -> None:
        self._falling = actions, self._ai_worker.start(fall, self._trial, self.match.bout, actions[0])
        self.held = True

    def _shown(self, events: list[Event]) -> list[Event]:
        """Nobody's life is at stake in a trial."""
        return [it for it in events if not isinstance(it, Judged)]

    def step(self) -> None:
        try:
            self._collect()
            super().step()
        except TooLargeError as error:
            self.too_large, self.held = str(error), True

    def _collect(self) -> None:
        if self.best is None and self._solving.done():
            self.best = self._solving.result()
        if self._falling and self._falling[1].done():
            actions, fallen = self._falling[0], self._falling[1].result()
            self._falling, self.match.dice = None, LoadedDice(fallen.script)
            super().give(actions)
            self.held = fallen.hopeless or self._trial.verdict(self.match.bout) is not None
            if self.held:
                played = [(it.before, it.action) for it in self.match.decisions]
                self._marking = self._ai_worker.start(mark, self._trial, played)
        if self._marking and self._marking.done() and not self.presenter.busy:
            self.mark = self._marking.result()
