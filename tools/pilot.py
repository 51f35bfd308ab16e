"""Drives the game through real input events, as a player would. The tour, the benchmark and tests use it."""

from collections.abc import Callable
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.app.router import Harena
from game.engine.gamepad import AXES, BUTTONS
from game.engine.theme import Point
from game.engine.widgets.widget import Widget
from game.screens.duel.screen import DuelScreen
from game.screens.duel_config import DuelConfig
from game.screens.title.screen import Title
from game.storage.bouts import read_bout
from game.storage.content import load_content


class Pilot:
    def __init__(self, size: tuple[int, int] = (1280, 720), rate: int = 60, inline: bool = True) -> None:
        self.app = Harena(load_content(), size, inline)
        self.rate = rate
        pygame.event.clear()

    def open_bout(
        self,
        bout: str,
        players: tuple[str, str],
        seed: int,
        first: int | None = None,
        begun: bool = True,
        clock: int = 0,
    ) -> DuelScreen:
        """Straight from the title. `players` are by side, and `first` overrules the bout's order."""
        billing = read_bout(bout, self.app.content)
        setup = billing.setup if first is None else replace(billing.setup, first=first)
        each = tuple(players[man.side - 1] for man in setup.fighters)
        self.app.screens[:] = [Title(self.app)]
        self.app.open(screen := DuelScreen(self.app, DuelConfig(setup, billing.map, each, seed, clock=clock)))
        if begun:
            self.give_word()
        return screen

    def give_word(self) -> None:
        """Begin the bout on screen, with no opening, and leave the pointer and the keys as they are."""
        if isinstance(self.app.screen, DuelScreen):
            self.app.screen.begin()

    def post(self, kind: int, **details: object) -> None:
        pygame.event.post(pygame.Event(kind, details))
        self.app.update(0)

    def wait(self, seconds: float) -> None:
        """Frames are not drawn, which would only take time."""
        for _ in range(round(seconds * self.rate)):
            self.app.update(1 / self.rate)

    def until(self, done: Callable[[], object], seconds: float = 120) -> None:
        for _ in range(round(seconds * self.rate)):
            if done():
                return
            self.app.update(1 / self.rate)
        raise TimeoutError(f"still waiting on {type(self.app.screen).__name__} after {seconds} s of play")

    def key_down(self, code: int, mod: int = 0) -> None:
        """On an American keyboard."""
        letter = pygame.K_a + code - pygame.KSCAN_A if code <= pygame.KSCAN_Z else 0
        self.post(pygame.KEYDOWN, scancode=code, key=letter, mod=mod)

    def key(self, *codes: int, mod: int = 0) -> None:
        for code in codes:
            self.key_down(code, mod)
            self.post(pygame.KEYUP, scancode=code)

    def wheel(self, up: float, right: float = 0) -> None:
        self.post(pygame.MOUSEWHEEL, precise_y=up, precise_x=right)

    def pad_button(self, name: str, down: bool, pad: int = 0) -> None:
        if (button := next((it for it in BUTTONS if BUTTONS[it] == name), None)) is not None:
            self.post(
                pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP,
                instance_id=pad,
                button=button,
            )
        else:
            axis = next(it for it in AXES if name in AXES[it])
            value = (-32767, 32767)[AXES[axis].index(name)] * down
            self.post(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value)

    def pad(self, *names: str, pad: int = 0) -> None:
        for name in names:
            self.pad_button(name, True, pad)
            self.pad_button(name, False, pad)

    def type(self, text: str) -> None:
        for letter in text:
            self.post(pygame.TEXTINPUT, text=letter)

    def find(self, name: str) -> Widget | None:
        """By its id, in any case, or else by what is written on it."""
        screen = self.app.screen
        written = (it for it in screen.widgets if name and it.caption == name)
        return screen.named(name) or screen.named(name.lower()) or next(written, None)

    def widget(self, name: str) -> Widget:
        if (widget := self.find(name)) is None:
            raise LookupError(f"no {name!r} among {[it.name for it in self.app.screen.widgets if it.name]}")
        return widget

    def hover(self, target: str | Point) -> tuple[int, int]:
        """A widget by name, or a point on the page."""
        pixel = self.app.window.pixel(self.widget(target).box.centre if isinstance(target, str) else target)
        self.post(pygame.MOUSEMOTION, pos=pixel)
        return pixel

    def click(self, target: str | Point, button: int = pygame.BUTTON_LEFT) -> None:
        pixel = self.hover(target)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)

    def along(self, name: str, share: float) -> Point:
        """A point on a widget, from 0 at its left to 1 at its right."""
        box = self.widget(name).box
        return box.x + box.width * share, box.centre[1]

    def tab_to(self, name: str) -> None:
        name = self.widget(name).name
        for _ in self.app.screen.widgets:
            if self.app.screen.focus == name:
                break
            self.key(pygame.KSCAN_TAB)
        if self.app.screen.focus != name:
            raise LookupError(f"Tab never reaches {name!r}")

    def enter(self, name: str) -> None:
        """Press a widget by keyboard alone."""
        self.tab_to(name)
        self.key(pygame.KSCAN_RETURN)

    def screenshot(self, path: Path) -> None:
        self.app.frame(0)
        # The backdrop is baked a little each frame.
        for _ in range(12):
            picture = self.app.draw()
        pygame.image.save(picture, path)
