"""The base of screens that have the empty colosseum behind them."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import TYPE_CHECKING

from game.engine.canvas import Canvas
from game.engine.page import LEAST_HEIGHT, LEAST_WIDTH, page
from game.engine.theme import INK
from game.engine.timestep import STEP
from game.engine.widgets.layout import Items, Node, column
from game.screens.base import Screen
from game.stage.camera import Camera

if TYPE_CHECKING:
    from game.stage.scenery.backdrop import Backdrop

_MIDDLE_OF_THE_SAND = 14.5, 11.4


def _build() -> "Backdrop":
    from game.stage.scenery.backdrop import Backdrop
    from game.storage.tiled.layout import shipped_maps
    from game.storage.tiled.scenery import read_scenery

    return Backdrop(read_scenery(shipped_maps()["colosseum"]))


@cache
def _building() -> "Future[Backdrop]":
    """On a thread, so that the first menu answers while the arena is still being read."""
    builder = ThreadPoolExecutor(1, "menu scenery")
    building = builder.submit(_build)
    builder.shutdown(wait=False)
    return building


def full_page(*content: Items) -> Node:
    """A column of panels that fills the window, but for the far ends of a very wide or tall one."""
    return column(*content).padded(16, 8).sized(LEAST_WIDTH, LEAST_HEIGHT).at_most(1510, 850)


class MenuScreen(Screen):
    """A screen with the empty arena behind it."""

    _colosseum: "Backdrop | None" = None

    def set_scene(self) -> object:
        return self, self.colosseum()

    def colosseum(self) -> "Backdrop | None":
        """None until it is built, which is begun once the window has something in it."""
        if self._colosseum is None and (self.app.inline or (self.app.steps and _building().done())):
            self._colosseum = _building().result()
        return self._colosseum

    def draw_world(self, canvas: Canvas, between: float) -> None:
        picture = canvas.bare()
        if (backdrop := self.colosseum()) is None:
            picture.fill(INK)
            return
        seconds = self.app.steps * STEP
        view = Camera(backdrop.bounds, _MIDDLE_OF_THE_SAND).view(picture.width / page().width)
        backdrop.draw_empty(picture, view, seconds, 0.3)
