"""A player with no idea at all: random clicks, keys and resizes."""

import random
from collections import Counter

import pygame

from game.engine.gamepad import AXES, BUTTONS
from game.input_map import Cmd
from game.screens.title.screen import Title

SIZES = (1024, 576), (1280, 720), (1100, 900), (1500, 600), (1920, 1080)
KEYS = [getattr(pygame, f"KSCAN_{name}") for name in ["LEFT", "RIGHT", "UP", "DOWN", "TAB", "RETURN"]]
RARE_KEYS = [*sorted({it.key for it in Cmd} - {0, Cmd.FULL_SCREEN.key}), pygame.KSCAN_F5, pygame.KSCAN_LSHIFT]
PAD = [*BUTTONS.values(), *(name for names in AXES.values() for name in names if name)]
LETTERS = "aZ7 /\\.:%{<éЖΩ漢"
WAYS_OUT = (
    *(
        "Leave",
        "Save and leave",
        "Leave the battle",
        "Leave the lesson",
        "To the title",
        "Not now",
        "Discard",
    ),
    *(
        "Cancel",
        "Close",
        "Done",
        "Back",
        "Go back",
        "Menu",
        "Begin",
        "Ready",
        "Go on",
        "Skip",
        "To the games",
    ),
)
"""What a player who wants the title screen would press, the likeliest first."""


class Monkey:
    def __init__(self, pilot, seed):
        self.pilot, self.app, self.luck = pilot, pilot.app, random.Random(seed)
        self.seen = Counter()
        self._pressed = Counter()

    def _live(self):
        return [it for it in self.app.screen.widgets if it.name and it.live]

    def _press_something(self):
        """He is curious: what he has pressed least is likeliest, which takes him to the far screens."""
        screen = type(self.app.screen)
        if live := self._live():
            (widget,) = self.luck.choices(live, [(1 + self._pressed[screen, it.name]) ** -2 for it in live])
            self._pressed[screen, widget.name] += 1
            self.pilot.click(widget.box.centre)

    def _anywhere(self):
        return self.luck.uniform(-20, 1300), self.luck.uniform(-20, 740)

    def _click(self):
        self.pilot.click(self._anywhere(), self.luck.choice((1, 1, 1, 1, 2, 3)))

    def _drag(self):
        button = self.luck.randint(1, 3)
        self.pilot.post(pygame.MOUSEBUTTONDOWN, pos=self.pilot.hover(self._anywhere()), button=button)
        self.pilot.post(pygame.MOUSEBUTTONUP, pos=self.pilot.hover(self._anywhere()), button=button)

    def _resize(self):
        self.app.window.native.size = self.luck.choice(SIZES)
        self.pilot.post(pygame.WINDOWSIZECHANGED)

    def play(self, inputs):
        pilot, luck = self.pilot, self.luck
        habits = {
            self._press_something: 150,
            self._click: 250,
            self._drag: 30,
            lambda: pilot.key(luck.choice(KEYS)): 250,
            lambda: pilot.pad(luck.choice(PAD)): 80,
            lambda: pilot.key(luck.choice(RARE_KEYS)): 170,
            lambda: pilot.type(luck.choice(LETTERS)): 40,
            lambda: pilot.wheel(luck.choice((-1, 0.3, 1)), luck.choice((0, 0, -2, 2))): 29,
            self._resize: 1,
        }
        for habit in luck.choices(list(habits), list(habits.values()), k=inputs):
            habit()
            pilot.wait(0.35 if luck.random() < 0.08 else 0)
            if not self.app.screens:
                self.app.open(Title(self.app))
            screen = type(self.app.screen)
            self.seen[screen] += 1
            if self.seen[screen] % 60 == 1:
                self.app.frame(0)

    def go_home(self):
        """By mouse alone. Returns the screens passed through."""
        trail = []
        while len(trail) < 40 and not isinstance(self.app.screen, Title):
            self.pilot.wait(0.5)
            names = {it.caption for it in self._live() if not it.refusal}
            way = next((name for name in WAYS_OUT if name in names), None)
            trail.append((type(self.app.screen).__name__, way or sorted(names)))
            if way:
                self.pilot.click(way)
        return trail
