"""Keeps a bout going: it plays each action, has it performed, and gets the next from whoever is to move."""

from collections.abc import Callable
from concurrent.futures import Future

from game.ai.arena.players import choose
from game.engine import live_settings
from game.engine.memory import sweep
from game.narration.arena.account import account
from game.rules.arena.action import Action
from game.rules.arena.bout import Bout
from game.rules.arena.events import Asked, Event
from game.rules.arena.match import Match
from game.rules.arena.terms import Plea
from game.screens.base import App
from game.screens.duel_config import DuelConfig
from game.stage.arena.presenter import Presenter
from game.stage.arena.stage import Stage, backdrop_for
from game.storage.replays.library import Recorder
from game.storage.replays.replay import HUMAN, BoutReplay

HURRIED = 4
"""How many times as fast things are performed once the player is impatient."""


class BoutRunner:
    def __init__(self, app: App, config: DuelConfig, match: Match | None, recorder: Recorder) -> None:
        self._ai_worker = app.ai_worker
        self._ai_worker.prepare(choose)
        if not app.inline:
            # The routes and searches of the last bout are of little use in this one.
            self._ai_worker.start(sweep, "game.grid", "game.rules", "game.ai.arena.geometry")
        self.choose: Callable[[str, Bout, int, int], Action] = choose
        """A lesson or a trial puts its own opponent here."""
        self.config = config
        self.match = match or Match(config.setup, config.seed)
        self.recorder = recorder
        self.stage = Stage(self.match.bout, backdrop_for(config.setup.grid, config.map), app.sprites)
        self.presenter = Presenter(self.stage)
        self.presenter.log = account(config.setup.bout, self.match.events)
        self.presenter.shots.people = [who for who, player in enumerate(config.players) if player == HUMAN]
        self.heard = set(self.presenter.shots.people)
        """The fighters who have a say in the verdict, if they win."""
        self.hurried = False
        self.held = False
        """Nobody may act."""
        self._queued: list[Action] = []
        self._thought: Future[Action] | None = None

    @property
    def awaits_person(self) -> bool:
        bout = self.match.bout
        idle = not (self.held or self.presenter.busy or self._queued or self.stage.camera.travelling)
        return idle and not bout.over and self.config.players[bout.turn.fighter] == HUMAN

    @property
    def awaits_say(self) -> Asked | None:
        return None if self.presenter.busy else self.match.asked

    @property
    def finished(self) -> bool:
        return self.match.bout.over and not self.presenter.busy and not self.match.asked

    @property
    def replay(self) -> BoutReplay:
        return self.config.replay(self.match)

    def save(self) -> None:
        self.recorder.keep(self.replay)

    def give(self, actions: list[Action]) -> None:
        """The first now, and the rest afterwards unless a wound or a fall has spoilt the plan."""
        before = self.match.bout
        self.presenter.play(self._shown(self.match.play(actions[0], self.heard)))
        self.save()
        after = self.match.bout
        spoilt = after.turn.fighter != before.turn.fighter or after.turn.halted != before.turn.halted
        rest = actions[1:]
        self._queued = [] if spoilt or not rest or rest[0].refusal(after) else rest

    def _shown(self, events: list[Event]) -> list[Event]:
        return events

    def plead(self, plea: Plea | None) -> None:
        self.presenter.play(self.match.plead(plea))
        self.save()

    def undo(self) -> None:
        self.match.undo()
        self.save()
        self.presenter.log = account(self.config.setup.bout, self.match.events)
        self.stage.cut_to(self.match.bout)

    @property
    def _to_think(self) -> bool:
        """The computer thinks while its last action is still being performed."""
        bout = self.match.bout
        return not (bout.over or self._thought or self.config.players[bout.turn.fighter] == HUMAN)

    def step(self) -> None:
        self.presenter.speed = max(live_settings.pace(), HURRIED * self.hurried)
        self.presenter.step()
        if live_settings.instant():
            self.presenter.skip()
        if self._to_think:
            bout = self.match.bout
            player = self.config.players[bout.turn.fighter]
            self._thought = self._ai_worker.start(
                self.choose, player, bout, self.config.seed, self.match.decided
            )
        if self.held or self.presenter.busy:
            return
        if self._queued:
            self.give(self._queued)
        elif self._thought is None:
            self.hurried &= self.stage.camera.travelling
        elif self._thought.done() and not self.stage.referee.awaited:
            action, self._thought = self._thought.result(), None
            self.give([action])
