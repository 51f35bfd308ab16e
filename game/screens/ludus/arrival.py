"""The end of a journey: the town, and what is new since the last one."""

from collections.abc import Iterator

import pygame

from game.narration.ludus.stories import arrival_news
from game.rules.ludus.career import Career
from game.rules.ludus.man import fighter
from game.ui.kit.controls import button, label, panel
from game.ui.kit.theme import DIM, GOLD, TEXT, Box
from game.ui.kit.widget import Widget
from game.ui.ludus.desk import Desk
from game.ui.ludus.scenes import scene
from game.ui.screen import Screen
from game.ui.sound.cues import Cue


class Arrival(Screen):
    overlay = True

    def __init__(self, desk: Desk, before: Career) -> None:
        super().__init__(desk.app)
        self._desk, self._tidings = desk, arrival_news(desk.circuit, before, desk.career)
        self.focus = "Go on"
        self.app.sound.play(Cue.HORN)

    def layout(self) -> Iterator[Widget]:
        desk, circuit = self._desk, self._desk.circuit
        festival = circuit.festivals[desk.career.festival]
        box = Box.around((640, 360), 940, 478 + 30 * len(self._tidings))
        yield Widget(box, panel(edge=GOLD))
        yield Widget(box.part(20, 10, 900, 54), label(festival.town, 44, GOLD, "centre", title=True))
        yield Widget(box.part(20, 60, 900, 28), label(festival.games, 22, DIM, "centre"))
        men = [fighter(circuit, man) for man in desk.career.men]
        yield scene(desk, box.part(20, 96, 900, 260), festival.arenas[0], men)
        yield Widget(box.part(20, 364, 900, 32), label(festival.about, 23, GOLD, "centre"))
        for row, line in enumerate(self._tidings):
            yield Widget(box.part(20, 400 + 30 * row, 900, 30), label(line, 21, TEXT, "centre"))
        foot = box.part(350, box.height - 66, 240, 48)
        yield button(foot, "To the games", self.back, pygame.KSCAN_SPACE, name="Go on", primary=True)
