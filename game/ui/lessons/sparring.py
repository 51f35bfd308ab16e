"""An arena drill: the duel screen, with a coach and an obliging partner."""

from collections.abc import Iterator

import pygame

from game.rules.arena.match import Setup
from game.storage.tiled.layout import read_layout, shipped_maps
from game.ui.duel.actor import centre
from game.ui.duel.dialogs import controls_table
from game.ui.duel.fixture import HUMAN, Fixture
from game.ui.duel.screen import DuelScreen
from game.ui.kit.controls import button
from game.ui.kit.theme import Box
from game.ui.kit.widget import Widget
from game.ui.lessons.coach import Prompt, coach, point, restart
from game.ui.lessons.course import Course, Unrecorded
from game.ui.lessons.goals import met
from game.ui.lessons.partner import HITS_BACK, WAITS, oblige
from game.ui.lessons.prompts import prompt
from game.ui.lessons.syllabus import PARTNER, YOU, Goal
from game.ui.menus import Pause, open_rulebook
from game.ui.world.view import TILE_HEIGHT, TILE_WIDTH

_STANDING, _LYING = 98, 44
"""Art pixels from a man's feet to above his head."""


def _fixture(course: Course) -> Fixture:
    drill, content = course.drill, course.content
    assert drill.you and drill.partner
    arena = shipped_maps()[drill.map]
    men = drill.you.cast(content, "Verus", 1), drill.partner.cast(content, "Priscus", 2)
    setup = Setup(read_layout(arena).grid, content.unarmed, men, first=YOU)
    return Fixture(setup, arena, (HUMAN, HITS_BACK if drill.hits_back else WAITS), course.seed)


class Sparring(DuelScreen):
    def __init__(self, course: Course) -> None:
        super().__init__(course.app, _fixture(course), recorder=Unrecorded())
        self.director.choose = oblige
        self.course = course
        self.prompt = Prompt("")
        self._weighed = 0
        """How many of the match's decisions have been held against the goals."""

    def step(self) -> None:
        super().step()
        if self.taking_orders or self.director.finished:
            for decision in self.match.decisions[self._weighed :]:
                if self.course.step and met(self.course.step, decision):
                    self._pass_step()
            self._weighed = len(self.match.decisions)

    def _pass_step(self) -> None:
        self.course.pass_step()
        if self.course.step is None:
            # Enter has been hurrying the blow, and would now dismiss the moral unread.
            self.deafen()
        self.refresh()

    def undo(self) -> None:
        super().undo()
        self._weighed = min(self._weighed, len(self.match.decisions))

    def inspect(self, who: int) -> None:
        super().inspect(who)
        if who == PARTNER and self.course.step and self.course.step.goal is Goal.INSPECTED:
            self._pass_step()

    def _open_result(self) -> None:
        """The coach offers the drill again instead."""

    def pause(self) -> None:
        self.app.open(Pause(self.app, controls_table(), self.course.pause_choices))

    def layout(self) -> Iterator[Widget]:
        if self.stage.bout.over:
            self.prompt = restart("The bout has ended before the drill. Set it up again.")
        elif self.taking_orders and self.course.step:
            self.prompt = prompt(self.course.step, self.orders.intent)
        self.orders.told_to_end = self.course.step is not None and self.prompt.widget == "End turn"
        # The crowd's verdict is shown where the coach stands.
        if not self.director.presenter.verdict:
            yield from coach(self.course, 50, self.prompt)
        for widget in super().layout():
            if widget.name == "Hint":
                # The champion's advice would be to win, which is seldom what the drill asks.
                yield button(widget.box, "Rulebook", lambda: open_rulebook(self.app), size=20)
            else:
                yield widget

    def draw_over(self, picture: pygame.Surface) -> None:
        if not (self.course.step and (self.taking_orders or self.director.finished)):
            return
        if widget := self.named(self.prompt.widget):
            point(self, picture, widget.box)
        elif tile := self.prompt.tile:
            camera, partner = self.stage.camera, self.stage.bout.fighters[PARTNER]
            x, y = camera.on_page(centre(tile))
            if tile == partner.at:
                height = (_LYING if partner.prone else _STANDING) * camera.zoom
                point(self, picture, Box(x, y - height, 0, height), ringed=False)
            else:
                # The cursor's own frame and price take the ring's place.
                there = self.orders.intent.cursor == tile
                size = TILE_WIDTH * camera.zoom, TILE_HEIGHT * camera.zoom
                point(self, picture, Box.around((x, y), *size).inset(4), ringed=not there)
