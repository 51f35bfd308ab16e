"""The title screen. What lies behind each choice is imported when it is chosen, so that launch is quick."""

import secrets
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

import pygame

from game.storage.replays.library import CHARGE, shipped_replays
from game.storage.unfinished import is_career, latest_unfinished
from game.ui.app import App
from game.ui.kit.controls import button, panel
from game.ui.kit.pen import Pen
from game.ui.kit.theme import BRASS, DIM, GOLD, INK, Box
from game.ui.kit.widget import Widget, face
from game.ui.lobby import Lobby
from game.ui.menus import open_rulebook
from game.ui.settings.screen import SettingsScreen

if TYPE_CHECKING:
    from game.ui.exhibition import Exhibition


@face
def _masthead(pen: Pen) -> None:
    middle = pen.box.width / 2
    pen.text("HARENA", (middle + 2, 47), 66, INK, "centre", title=True)
    pen.text("HARENA", (middle, 44), 66, GOLD, "centre", title=True)
    pen.text("Steel, sand and honest dice", (middle, 94), 22, DIM, "centre")
    pen.line((20, 122), (middle - 14, 122), BRASS)
    pen.line((middle + 14, 122), (pen.box.width - 20, 122), BRASS)
    pen.diamond((middle, 122), 6, GOLD)


class Title(Lobby):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._can_continue: bool | None = None
        """Not asked at each layout, because a large folder is slow to search."""
        self.focus = next(iter(self._choices()))
        self.exhibition: Exhibition | None = None

    def uncovered(self) -> None:
        self._can_continue = None

    def back(self) -> None:
        self.focus = "Quit"

    def _choices(self) -> dict[str, Callable[[], object]]:
        app = self.app
        if self._can_continue is None:
            self._can_continue = latest_unfinished() is not None
        return {
            **({"Continue": self._continue} if self._can_continue else {}),
            "Duel": self._duel,
            "Ludus": self._ludus,
            "Phalanx": self._phalanx,
            "Lessons": self._lessons,
            "Rulebook": lambda: open_rulebook(app),
            "Watch a charge": self._watch,
            "Replays": self._replays,
            "Settings": lambda: app.open(SettingsScreen(app)),
            "Quit": app.quit,
        }

    def _continue(self) -> None:
        from game.ui.ludus.careers import open_career
        from game.ui.replay.playing_on import continue_from

        if path := latest_unfinished():
            (open_career if is_career(path) else continue_from)(self.app, path)
        else:
            self.uncovered()

    def _duel(self) -> None:
        from game.ui.booking.screen import Booking

        self.app.open(Booking(self.app))

    def _ludus(self) -> None:
        from game.ui.ludus.careers import open_ludus

        open_ludus(self.app)

    def _phalanx(self) -> None:
        from game.ui.phalanx.choice import BattleChoice

        self.app.open(BattleChoice(self.app))

    def _lessons(self) -> None:
        from game.ui.lessons.screen import Lessons

        self.app.open(Lessons(self.app))

    def _watch(self) -> None:
        from game.ui.replay.library import watch

        watch(self.app, shipped_replays()[CHARGE])

    def _replays(self) -> None:
        from game.ui.replay.library import Library

        self.app.open(Library(self.app))

    def step(self) -> None:
        if self.exhibition:
            self.exhibition.step()

    def set_scene(self) -> object:
        if (backdrop := self.colosseum()) and (self.exhibition is None or self.exhibition.over):
            from game.ui.exhibition import Exhibition

            self.exhibition = Exhibition(self.app, backdrop, secrets.randbelow(1_000_000))
        return self, self.exhibition

    def draw_world(self, picture: pygame.Surface, between: float) -> None:
        if self.exhibition:
            self.exhibition.draw(picture, between)
        else:
            super().draw_world(picture, between)

    def layout(self) -> Iterator[Widget]:
        choices = self._choices()
        if self.focus not in choices:
            self.focus = next(iter(choices))
        box = Box.around((226, 360), 372, 170 + 48 * len(choices))
        yield Widget(box, panel(edge=GOLD))
        yield Widget(box.part(10, 14, 352, 132), _masthead())
        for place, (name, press) in enumerate(choices.items()):
            yield button(box.part(36, 154 + 48 * place, 300, 42), name, press, size=23, primary=place == 0)
