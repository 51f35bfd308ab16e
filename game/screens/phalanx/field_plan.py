"""The ground and both armies as drawn up, from above. As on the field, side 1 is on the left."""

from collections.abc import Callable, Container
from typing import NamedTuple

import numpy as np
import pygame

from game.engine.theme import BODY, BRASS, GOLD, INK, TEXT, Box, Colour, Point, mix
from game.engine.widgets.pen import Align, Pen
from game.engine.widgets.text import shortened
from game.engine.widgets.widget import Face, Widget, face
from game.figures.hoplite.dyeing import badge
from game.narration.phalanx.muster import GROUND
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.muster import FRONT_LINE
from game.rules.phalanx.terrain import OPEN, ROUGH, STREAM, WALL, Area, Terrain
from game.stage.phalanx import colours

_COLOURS = {OPEN: (112, 108, 66), STREAM: (70, 122, 146), ROUGH: (96, 84, 58), WALL: (46, 44, 52)}
_LEAST_REACH = FRONT_LINE + 18
_NAMED_FROM = 116
"""The least room between the armies in which their names are written."""


class _Piece(NamedTuple):
    area: Area
    name: str
    blazon: str
    dye: str
    ground: Colour
    led: bool


class _Scale(NamedTuple):
    """The two ways differ, so that any field fills the box."""

    box: Box
    shown: Area

    def of(self, area: Area) -> Box:
        left, top, right, bottom = self.shown
        along, across = self.box.width / (bottom - top), self.box.height / (right - left)
        size = (area.bottom - area.top) * along, (area.right - area.left) * across
        return self.box.part((bottom - area.bottom) * along, (area.left - left) * across, *size)

    def column(self, y: float) -> float:
        return self.shown.left + (y - self.box.y) / self.box.height * (self.shown.right - self.shown.left)


def _shown(battle: Battle) -> Area:
    reach = max(_LEAST_REACH, *(max(-it.area.top, it.area.bottom) + 3 for it in battle.contingents))
    margin = 3 + battle.width // 20
    return Area(-margin, -reach, battle.width + margin, reach)


def star(pen: Pen, centre: Point, radius: float) -> None:
    """A general's mark."""
    for colour, size in (INK, radius + 2), (GOLD, radius):
        rays = (pygame.Vector2(0, -size / (1 + 1.2 * (at % 2))).rotate(36 * at) for at in range(10))
        pen.polygon([(centre[0] + x, centre[1] + y) for x, y in rays], colour)


@face
def _ground(pen: Pen, terrain: Terrain, shown: Area, width: int) -> None:
    rows, columns = range(shown.bottom - 1, shown.top - 1, -1), range(shown.left, shown.right)
    kinds = np.array([[terrain.kind(column, row) for column in columns] for row in rows])
    heights = np.array([[terrain.height(column, row) for column in columns] for row in rows])
    tints = np.zeros((*kinds.shape, 3))
    for kind, colour in _COLOURS.items():
        tints[kinds == kind] = colour
    tints += np.where(kinds == WALL, 0, heights * min(13, 70 / max(1, heights.max())))[..., None]
    grain = np.random.default_rng(0).uniform(-1, 1, kinds.shape)
    tints += (grain * np.where(kinds == ROUGH, 30, 3))[..., None]
    cells = pygame.surfarray.make_surface(tints.clip(0, 255).astype(np.uint8))
    pen.surface.blit(
        pygame.transform.smoothscale(pygame.transform.scale_by(cells, 2).convert(), pen.surface.size)
    )
    field = _Scale(pen.box, shown).of(Area(0, shown.top, width, shown.bottom))
    for x in range(2, round(pen.box.width), 9):
        for y in field.y, field.bottom:
            pen.line((x, y), (x + 4, y), mix(_COLOURS[OPEN], TEXT, 0.5))
    pen.frame(pen.box, BRASS)


@face
def _armies(pen: Pen, ground: Face, shown: Area, pieces: tuple[_Piece, ...], chosen: int | None) -> None:
    pen.surface.blit(ground.picture(pen.surface.size, pen.scale))
    scale = _Scale(pen.box, shown)
    boxes = [scale.of(it.area) for it in pieces]
    if chosen is not None:
        lane = pen.pixels(boxes[chosen]._replace(x=0, width=pen.box.width))
        pen.surface.fill((26, 22, 10), lane, pygame.BLEND_RGB_ADD)
    for index, (it, box) in enumerate(zip(pieces, boxes, strict=True)):
        pen.gradient(box, mix(it.ground, TEXT, 0.22), it.ground)
        pen.frame(box, GOLD if index == chosen else INK, 1 + (index == chosen))
    for it, box in zip(pieces, boxes, strict=True):
        pen.sprite(badge(it.blazon, it.dye), box.centre, min(0.5, max(0.26, min(box.width, box.height) / 56)))
        if it.led:
            star(pen, (box.right if it.area.top > 0 else box.x, box.y + min(8, box.height / 2)), 6)
    between = scale.of(Area(0, -FRONT_LINE, 1, FRONT_LINE)).inset(6)
    if between.width >= _NAMED_FROM:
        _name(pen, between, pieces, boxes)


def _name(pen: Pen, between: Box, pieces: tuple[_Piece, ...], boxes: list[Box]) -> None:
    """Between the armies, each before its own, and clear of the name above."""
    size = min(17, round(between.width / 9.5))
    room = (between.width / 2 - 1) * BODY / size
    for on_the_left in True, False:
        names = sorted(
            (box.centre[1], it.name)
            for it, box in zip(pieces, boxes, strict=True)
            if (it.area.top > 0) == on_the_left
        )
        y = -size / 3
        for at, (wanted, name) in enumerate(names):
            y = min(max(wanted, y + size), pen.box.height - size * (len(names) - at - 1 / 3))
            x = between.x if on_the_left else between.right
            align: Align = "left" if on_the_left else "right"
            pen.text(shortened(name, room), (x, y), size, TEXT, align, outline=True)


def field_plan(battle: Battle, chosen: int | None = None) -> Face:
    pieces = tuple(
        _Piece(
            it.area,
            it.name,
            colours.blazon(battle, it),
            colours.dye(battle, it.side),
            colours.ground(battle, it.side),
            it.plan.general,
        )
        for it in battle.contingents
    )
    shown = _shown(battle)
    return _armies(_ground(battle.terrain, shown, battle.width), shown, pieces, chosen)


class DraggedPlan:
    """A plan on which a contingent is chosen by a press, and moved along the line by a drag."""

    def __init__(self, choose: Callable[[int], object], move: Callable[[int], object]) -> None:
        """`move` is given the chosen one's new column."""
        self._choose, self._move = choose, move
        self._pressed = False
        self._grip: float | None = None
        """Columns from the contingent's first to where it was taken hold of."""

    def release(self) -> None:
        self._pressed, self._grip = False, None

    def widget(self, battle: Battle, chosen: int, movable: Container[int]) -> Widget:
        def drag(to: Point) -> None:
            scale = _Scale(plan.box, _shown(battle))
            if self._grip is not None:
                self._move(round(scale.column(to[1]) - self._grip))
            elif not self._pressed:
                self._pressed = True
                boxes = {at: scale.of(it.area) for at, it in enumerate(battle.contingents) if at in movable}
                near = (at for slack in (0, 8) for at, box in boxes.items() if box.inset(-slack).holds(to))
                if (index := next(near, None)) is not None:
                    self._grip = scale.column(to[1]) - battle.contingents[index].plan.column
                    self._choose(index)

        plan = Widget(field_plan(battle, chosen), "plan", drag=drag, tip=GROUND)
        return plan
