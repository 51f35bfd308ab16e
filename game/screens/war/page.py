"""What the war's screens share: a picture behind them, and the faces of its men."""

from collections.abc import Callable, Sequence

import pygame
from msgspec.structs import replace

from game.engine.canvas import Canvas
from game.engine.memory import sweep, trim
from game.engine.page import page
from game.engine.theme import BRASS, INK, NAVY, Box, Point, mix
from game.engine.widgets.layout import Node
from game.engine.widgets.pen import Pen, surface_of
from game.engine.widgets.standard import button
from game.engine.widgets.widget import face
from game.figures.sprite_spec import Sprite
from game.rules.phalanx.battle import Kit, Man
from game.rules.phalanx.positions import find
from game.rules.phalanx.terms import Helmet, Troops, other
from game.rules.war.placing import SPARTA
from game.rules.war.war import War
from game.screens.base import Screen
from game.screens.war.open_war import OpenWar, paraded
from game.stage.closeup.men import likeness
from game.stage.closeup.portraits import portrait
from game.stage.sprite_cache import SpriteRequest
from game.stage.war.scenes import Company

Scene = tuple[Callable[..., Sprite], tuple[object, ...]]
"""What paints it, and its arguments after the size."""
_MODELS = "game.figures.closeup.drawing", "game.figures.closeup.heads"
_SIZE_STEP = 80
"""A picture's size is rounded up to this, so that few are painted while a window is dragged."""


def company(war: War, friends: Sequence[Man], shielded: bool = True) -> Company:
    battle, ids = paraded(war, (war.soldier.man, *(replace(it, hurt=False) for it in friends)))
    own, *others = (likeness(battle, war.contingent, find(battle, it).man) for it in ids)
    army = battle.army(other(war.side))
    foes = max(army, key=lambda it: (army[it].city == SPARTA, army[it].drill))
    kit = Kit(helmet=Helmet.NONE if army[foes].troops is Troops.ARCHERS else Helmet.CORINTHIAN)
    return Company(own, tuple(others), likeness(battle, foes, Man(-1, "", "", kit)), shielded)


@face
def _framed(pen: Pen, sprite: Sprite | None, dead: bool) -> None:
    pen.gradient(pen.box, mix(NAVY, INK, 0.4), mix(BRASS, INK, 0.3))
    pen.sprite(sprite, pen.box.centre)
    if dead:
        pen.surface.blit(pygame.transform.grayscale(pen.surface))
        pen.shade(60, 130)
    pen.frame(pen.box, BRASS)


class WarPage(Screen):
    def __init__(self, host: OpenWar) -> None:
        super().__init__(host.app)
        self.host, self.war = host, host.war
        self._backdrop: pygame.Surface | None = None
        self._painted: object = None
        self.deafen()

    def scene(self) -> Scene:
        raise NotImplementedError

    def letter(self, pen: Pen, middle: Point) -> None:
        """Whatever is written on the picture."""

    def go_on(self, war: War) -> None:
        self.app.close(self)
        self.host.keep(war)
        self.host.show()

    def unsaved(self) -> str:
        return self.host.unsaved()

    def back(self) -> None:
        self.leave()

    def leave_button(self, words: str = "Save and leave") -> Node:
        return button(words, self.leave, "leave", size=19)

    def faces(self, men: Sequence[Man], size: int, dead: Sequence[bool] = ()) -> list[Node]:
        battle, ids = paraded(self.war, men)
        return [
            _framed(portrait(self.app.sprites, battle, man, size), any(dead[at : at + 1])).sized(size, size)
            for at, man in enumerate(ids)
        ]

    def _wanted(self) -> SpriteRequest:
        """It is not asked for as a widget's art is, which would be kept long after the page has closed."""
        paint, args = self.scene()
        size = tuple(-(-round(it) // _SIZE_STEP) * _SIZE_STEP for it in (page().width, page().height))
        return paint, size, *args

    def set_scene(self) -> object:
        return self, self.scene(), self.app.sprites.ready([self._wanted()])

    def paint(self, pen: Pen, art: Sprite | None) -> None:
        pen.fill(pen.box, INK)
        if art:
            pen.image(surface_of(art), Box.around(pen.box.centre, *art.size))
            self.letter(pen, pen.box.centre)

    def draw_world(self, canvas: Canvas, between: float) -> None:
        sprites, request = self.app.sprites, self._wanted()
        ready = sprites.ready([request])
        if self._backdrop is None:
            # A closed screen refers to itself, and would keep its pictures for battles to come.
            sweep(*_MODELS, "game.stage.closeup.debris")
            sprites.sweep_worker(*_MODELS)
        if self._backdrop is None or self._painted != (canvas.area.size, request, ready):
            self._painted = canvas.area.size, request, ready
            self._backdrop = pygame.Surface(canvas.area.size).convert()
            pen = Pen(self._backdrop, canvas.area.width / page().width)
            self.paint(pen, sprites.get(*request) if ready else None)
            trim()
        canvas.blit(self._backdrop)
