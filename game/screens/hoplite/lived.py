"""The battle of a player's hoplite: he throws, he chooses, and it is saved as he goes."""

import math
from collections.abc import Sequence

import pygame

from game.engine import live_settings
from game.engine.input import Input, Moved, Pressed
from game.engine.theme import DIM, Point
from game.engine.widgets.layout import Node
from game.engine.widgets.standard import button, label, panel
from game.input_map import CHOICES, Cmd
from game.rules.phalanx.events import Event
from game.rules.phalanx.hoplite.offers import Ask, Question
from game.rules.phalanx.match import Match
from game.rules.phalanx.terms import Choice
from game.screens.base import App
from game.screens.hoplite import choices
from game.screens.hoplite.life import Life
from game.screens.hoplite.screen import LineScreen
from game.screens.line_host import LineHost
from game.storage.replays.library import Recorder
from game.storage.replays.replay import of_battle

_STILL = 8
"""Page units within which the pointer has not really moved."""


class LivedScreen(LineScreen):
    throws_itself = False
    leave_words, end_words = "Leave the battle", "After the battle"

    def __init__(self, app: App, match: Match, host: LineHost) -> None:
        assert match.battle.hoplite
        self._host, self.life = host, Life(match, host.players, app.ai_worker)
        if not match.waiting_for:
            # It was saved in the middle of a round.
            self.life.go_on()
        super().__init__(app, of_battle(match, host.players), match.battle.hoplite.man, host.used, host.seen)
        self._asked: Question | None = None
        self._hurried_at: Point | None = None
        """Where he has been clicking to go on, until the pointer leaves it."""

    def _events(self) -> Sequence[Event]:
        return self.life.events

    @property
    def question(self) -> Question | None:
        """Once he has been shown all that comes before it."""
        return None if self.current else self.life.question

    @property
    def foe(self) -> int | None:
        named = choices.foe_in(self.question) if self.question else None
        return super().foe if named is None else named

    @property
    def ended(self) -> bool:
        return super().ended and self.life.match.battle.over

    @property
    def playing(self) -> bool:
        return super().playing or not (self.current or self.question or self.ended)

    def step(self) -> None:
        # With nothing left for him to decide, the rest is played while he is shown his end.
        if (self.script.gone or not self.current) and self.life.go_on():
            self._moved()
        super().step()
        if self._asked is not self.question:
            self._asked = self.question
            if self._asked:
                self._close_up.confront(
                    self._asked.intent, self.foe if self._asked.ask is Ask.FRONT else None
                )
                self.throwing, self.focus = None, self._usual_focus()
                self.deafen()
                self.refresh()

    def handle(self, given: Input) -> None:
        """A card that has come up under a clicking pointer is not chosen until he points at it."""
        if isinstance(given, Moved) and self._hurried_at and math.dist(given.to, self._hurried_at) > _STILL:
            self._hurried_at = None
        elif isinstance(given, Pressed) and given.button == pygame.BUTTON_LEFT:
            if not self.question:
                self._hurried_at = given.at
            elif self._hurried_at and (it := self.under(given.at)) and it.command in CHOICES:
                self.app.notify("You have a choice to make. Move the pointer to a card, and click.")
                return
        super().handle(given)

    def _moved(self) -> None:
        self.script.extend(self.life.events)
        self.save()
        self.refresh()

    def _choose(self, choice: Choice) -> None:
        self.app.double_click.spend()
        self.life.choose(choice)
        self._moved()
        self.focus, self._deaf = Cmd.GO_ON, 0

    def _usual_focus(self) -> str:
        return Cmd.CHOICE_1 if self.question else Cmd.GO_ON

    def save(self) -> None:
        self._host.save(self.life.match, self.seen)

    def unsaved(self) -> str:
        self.save()
        return self._host.unsaved()

    def end(self) -> None:
        """It is recorded only now. Sooner, the replay would give dice away, and pass for a general's save."""
        recorder = Recorder()
        recorder.keep(of_battle(self.life.match, self._host.players))
        recorder.flush()
        self.app.report_trouble(recorder)
        super().end()
        self._host.ended(self.life.match, self.script.teller.used)

    def _foot(self) -> Node | None:
        if question := self.question:
            sums = live_settings.current.sums
            why = button("Why", lambda: self.app.adjust(sums=not sums), Cmd.SUMS, size=18, chosen=sums)
            return choices.desk(self.script.battle, question, self._choose, why, sums)
        if self.script.gone and not (self.current or self.ended):
            return panel(label("The battle goes on without you…", 22, DIM), pad=(20, 8)).anchored()
        return super()._foot()
