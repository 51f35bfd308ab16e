"""The bouts that the computer fights behind the title screen. They are not recorded."""

import random
from concurrent.futures import Future

from msgspec.structs import replace

from game.ai.arena.players import choose
from game.engine.canvas import Canvas
from game.rules.arena.action import Action
from game.rules.arena.match import Match
from game.screens.base import App
from game.stage.arena.presenter import Presenter
from game.stage.arena.stage import Stage
from game.stage.scenery.backdrop import Backdrop
from game.storage.bouts import read_bout

_CURTAIN = 150
_ZOOM = 1.25
_ASIDE = 2.4
"""Metres by which the camera looks to the left of the fight, where the menu is."""


class BackgroundBout:
    def __init__(self, app: App, backdrop: Backdrop, seed: int) -> None:
        self._ai_worker = app.ai_worker
        self._thought: Future[Action] | None = None
        setup, content = read_bout("duel", app.content).setup, app.content
        kinds = random.Random(seed).sample(sorted(content.types), 2)
        fighters = tuple(
            content.equip(man.name, man.side, man.at, kind, content.types[kind].build)
            for man, kind in zip(setup.fighters, kinds, strict=True)
        )
        self.match = Match(replace(setup, fighters=fighters), seed)
        self._stage = Stage(self.match.bout, backdrop, app.sprites)
        self._stage.director.taken = True
        self._presenter = Presenter(self._stage)
        self._frame(at_once=True)
        self._curtain = 0

    @property
    def over(self) -> bool:
        return self._curtain >= _CURTAIN

    def step(self) -> None:
        match = self.match
        self._presenter.step()
        self._frame()
        if self._presenter.busy:
            return
        if match.bout.over:
            self._curtain += 1
        elif self._thought is None:
            self._thought = self._ai_worker.start(
                choose, "veteran", match.bout, match.dice.seed, match.decided
            )
        elif self._thought.done():
            action, self._thought = self._thought.result(), None
            self._presenter.play(match.play(action))

    def _frame(self, at_once: bool = False) -> None:
        (x, y), (other_x, other_y) = (actor.place for actor in self._stage.actors)
        self._stage.camera.look_at(
            ((x + other_x) / 2 - _ASIDE, (y + other_y) / 2 - 1), _ZOOM, at_once=at_once
        )

    def draw(self, canvas: Canvas, between: float) -> None:
        self._stage.list_on(canvas, between, between)
