"""The blank screen between two players, so that neither sees what the other decides."""

from collections.abc import Iterator

from game.engine.canvas import Canvas
from game.engine.theme import DIM, INK, colour_of
from game.engine.widgets.layout import Node, row
from game.engine.widgets.standard import button, buttons, dialog, figure, label
from game.figures.hoplite.dyeing import badge
from game.input_map import Cmd
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.terms import other
from game.screens.base import App, Screen
from game.screens.phalanx.current_battle import CurrentBattle
from game.stage.phalanx import colours


def _cities(battle: Battle, side: int) -> list[str]:
    """Whose emblems stand for an army: the city that it is named after, or else all of its own."""
    blazons = {it.city: colours.blazon(battle, it) for it in battle.army(side).values()}
    name = battle.army_name(side).lower()
    return [blazons[name]] if name in blazons else list(blazons.values())


class HandOver(Screen):
    def __init__(self, app: App, current_battle: CurrentBattle, side: int, task: str) -> None:
        super().__init__(app)
        self._battle, self._side, self._task = current_battle.match.battle, side, task
        self._person, self._rival = current_battle.commander(side), current_battle.commander(other(side))
        self.deafen()
        self.focus = Cmd.CONFIRM

    def draw_world(self, canvas: Canvas, between: float) -> None:
        canvas.bare().fill(INK)

    def layout(self) -> Iterator[Node]:
        battle, side, person = self._battle, self._side, self._person
        rival = self._rival.name if self._rival else battle.army_name(other(side))
        emblems = (
            figure(badge(it, colours.dye(battle, side)), 2).sized(96, 96) for it in _cities(battle, side)
        )
        yield dialog(
            "",
            row(emblems, gap=0).anchored(),
            label(person.name, 44, colour_of(person), "centre", True) if person else None,
            label(battle.army_name(side), 24 if person else 34, colours.ink(battle, side), "centre", True),
            label(self._task, 24, align="centre"),
            label(f"{rival}: look away.", 20, DIM, "centre"),
            buttons(button("Ready", self.back, Cmd.CONFIRM, primary=True)),
            width=540,
            gap=6,
        )
