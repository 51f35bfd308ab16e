"""The blank screen between two players, so that neither sees what the other decides."""

from collections.abc import Iterator

import pygame

from game.engine.theme import DIM, INK, Box
from game.engine.widgets.standard import button, figure, label, panel
from game.engine.widgets.widget import Widget
from game.figures.hoplite.dyeing import badge
from game.input_map import Cmd
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.terms import other
from game.screens.base import App, Screen
from game.stage.phalanx import colours


def _cities(battle: Battle, side: int) -> list[str]:
    """Whose emblems stand for an army: the city that it is named after, or else all of its own."""
    cities, name = [it.city for it in battle.army(side).values()], battle.army_name(side).lower()
    return [name] if name in cities else list(dict.fromkeys(cities))


class HandOver(Screen):
    def __init__(self, app: App, battle: Battle, side: int, task: str) -> None:
        super().__init__(app)
        self._battle, self._side, self._task = battle, side, task
        self.deafen()
        self.focus = Cmd.CONFIRM

    def draw_world(self, picture: pygame.Surface, between: float) -> None:
        picture.fill(INK)

    def layout(self) -> Iterator[Widget]:
        battle, side, box = self._battle, self._side, Box(380, 190, 520, 330)
        yield Widget(box, panel())
        cities = _cities(battle, side)
        for place, city in enumerate(cities):
            left = box.width / 2 + 96 * (place - len(cities) / 2)
            yield Widget(box.part(left, 24, 96, 96), figure(badge(city, colours.dye(battle, side)), 2))
        name = label(battle.army_name(side), 34, colours.ink(battle, side), "centre", True)
        yield Widget(box.part(20, 130, 480, 44), name)
        yield Widget(box.part(20, 174, 480, 28), label(self._task, 24, align="centre"))
        away = f"{battle.army_name(other(side))}: look away."
        yield Widget(box.part(20, 208, 480, 28), label(away, 20, DIM, "centre"))
        yield button(box.part(150, 256, 220, 48), "Ready", self.back, Cmd.CONFIRM, primary=True)
