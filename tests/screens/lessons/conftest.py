import random
import secrets

import pygame
import pytest

from game.engine.input import ARROWS
from game.screens.lessons.lesson_file import PARTNER
from game.screens.lessons.screen import Lessons
from game.screens.title.screen import Title
from tools.tour.lessons import Coached, answer, click_as_shown, settle


class Pupil:
    """He knows nothing but what the coach tells him."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self.app.open(Title(self.app))
        pilot.enter("Lessons")
        self.course = self.app.screen.course

    def begin(self, name):
        self.pilot.enter(next(it.title for it in self.course.lessons if it.name == name))
        settle(self.pilot)

    @property
    def prompt(self):
        assert self.app.screen.widgets
        return self.app.screen.prompt

    @property
    def finished(self):
        return self.course.step is None and self.course.last_drill

    def click(self, *names):
        for name in names:
            self.pilot.click(name)
            settle(self.pilot)

    def key(self, *names):
        for name in names:
            self.pilot.key(getattr(pygame, f"KSCAN_{name.upper().replace('ENTER', 'RETURN')}"))
            settle(self.pilot)

    def _steer(self, tile):
        intent = self.app.screen.orders.intent
        while (at := (not intent.hovering and intent.cursor) or intent.bout.actor.at) != tile:
            way = (1 if tile[0] > at[0] else -1, 0) if tile[0] != at[0] else (0, 1 if tile[1] > at[1] else -1)
            self.pilot.key(next(it.key for it in ARROWS if ARROWS[it] == way))

    def by_mouse(self):
        click_as_shown(self.pilot)

    def by_keys(self):
        screen = self.app.screen
        if not isinstance(screen, Coached):
            self.pilot.enter(answer(self.pilot))
            settle(self.pilot)
        elif self.course.step is None:
            self.key("Enter")
        else:
            self._press_as_told(screen, self.prompt)

    def _press_as_told(self, screen, prompt):
        for told in prompt.keys.split(", until")[0].split(", then "):
            if told == "Tab to it":
                self.pilot.tab_to(prompt.widget)
            elif told.startswith("the arrows"):
                self._steer(prompt.tile or screen.match.bout.fighters[PARTNER].at)
                settle(self.pilot)
            else:
                self.key(told)

    def obey(self, hand, until=None):
        for _ in range(150):
            if (until() if until else self.finished) and not self.app.screen.overlay:
                return
            hand()
        pytest.fail(f"stranded at {self.course.step}, told {self.prompt}")

    def leave(self):
        self.click("Menu", "Leave the lesson")
        assert isinstance(self.app.screen, Lessons)


@pytest.fixture
def pupil(pilot, monkeypatch, request):
    """Each test has dice of its own, and the same ones every time."""
    monkeypatch.setattr(secrets, "randbelow", random.Random(request.node.name).randrange)
    return Pupil(pilot)
