"""One die in the air, and the desk on which it lands."""

import math
from collections.abc import Callable, Iterator
from itertools import groupby

import pygame

from game.engine.canvas import Canvas
from game.engine.page import page
from game.engine.theme import (
    BLOOD,
    BRASS,
    DIM,
    FAINT,
    GOLD,
    GREEN,
    INK,
    PANEL,
    RAISED,
    RED,
    TEXT,
    Box,
    Point,
    mix,
)
from game.engine.widgets.layout import Node, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import label, panel, prose
from game.engine.widgets.text import Run, leading, text_height, text_width, wrap
from game.engine.widgets.widget import Widget, face
from game.narration.phalanx.strikes import signed
from game.screens.common.phalanx_hud.dice import die as pips
from game.screens.hoplite import die
from game.screens.hoplite.rolls import Line, Roll, Shift

TUMBLE, _SHIFT, _REST = 0.95, 0.85, 0.45
"""Seconds: in the air, for each thing that moves the result, and before what comes of it."""
_PIPS = 30
"""The height of the row of faces, above the lines."""
_INKS = {1: GREEN, 0: DIM, -1: RED}
_GROUNDS = {1: (52, 84, 40), 0: RAISED, -1: BLOOD}


class Throwing:
    def __init__(self, roll: Roll) -> None:
        self.roll = roll
        self.seconds: float | None = None
        """Since it left his hand."""
        # Those that push away from the nearer end go first, so that each is seen to do something.
        self._shifts = sorted(roll.shifts, key=lambda it: it.amount, reverse=roll.face <= 3)
        self._length = TUMBLE + _SHIFT * len(roll.shifts) + _REST
        self._tray, self._table = Widget(), Widget()

    @property
    def landed(self) -> bool:
        return self.seconds is not None and self.seconds >= TUMBLE

    @property
    def done(self) -> bool:
        return self.seconds is not None and self.seconds >= self._length

    def finish(self) -> None:
        self.seconds = self._length

    @property
    def shifted(self) -> int:
        """How many things have finished moving the result. Less than 0 until it lands."""
        return min(len(self._shifts), math.floor(((self.seconds or 0) - TUMBLE) / _SHIFT))

    def _total(self, shifts: int) -> int:
        return max(1, min(6, self.roll.face + sum(it.amount for it in self._shifts[:shifts])))

    @property
    def result(self) -> int | None:
        """The line on which it has come to rest."""
        return self._total(self.shifted) if self.shifted == len(self._shifts) else None

    def desk(self, button: Node, throw: Callable[[], None]) -> Node:
        """The button is at the foot, where no card of a choice will lie."""
        roll = self.roll
        in_the_air = self.seconds is not None and not self.landed
        self._tray = Widget(_tray(None if in_the_air else roll.face if self.landed else 0), press=throw)
        self._table = Widget(_table(roll.lines, roll.ways, self.result), solid=False)
        heading = row(label(roll.title, 24, GOLD).sized(0).grown(), label(roll.hope, 19, GREEN))
        foot = row(
            prose(tuple(self._reckoning()), 17).sized(400).grown(), button.sized(250, 32).anchored(y=1)
        )
        lines = column(heading.sized(height=28), self._table.sized(height=102), foot, gap=3)
        return panel(row(self._tray.sized(172), lines.sized(760).grown(), gap=14), pad=(10, 8))

    def _reckoning(self) -> Iterator[Run]:
        roll = self.roll
        if self.landed and roll.shifts:
            yield f"Thrown: {roll.face}     ", TEXT
        yield from ((f"{it}     ", DIM) for it in roll.reasons)
        for it in self._shifts if self.landed else roll.shifts:
            yield f"{_caption(it)}     ", _INKS[it.luck]
        if self.result and roll.shifts:
            yield f"Counts as {self.result}", GOLD

    def draw(self, canvas: Canvas) -> None:
        """What moves: the die, and the frame that runs along the lines."""
        if self.seconds is None or self.result:
            return
        pen, zoom = Pen(canvas.picture, canvas.area.width / page().width), self._table.zoom
        shift = None
        if self.landed:
            shift, start, end = (
                self._shifts[self.shifted],
                self._total(self.shifted),
                self._total(self.shifted + 1),
            )
            share = max(0, min(1, ((self.seconds - TUMBLE) % _SHIFT / _SHIFT - 0.4) / 0.5))
            # At the end of the table it has nowhere to go, and only strains.
            strain = 0.12 * shift.amount * math.sin(share * math.pi) * (start == end)
            line = start + (end - start) * share * share * (3 - 2 * share) + strain
        else:
            left = 1 - self.seconds / TUMBLE
            attitude, tray = die.tumbling(self.roll.face, left), self._tray.box
            line = die.foremost(attitude)
            rise = abs(math.sin(3 * math.pi * (1 - left) ** 1.5)) * left**1.5
            side = (min(tray.width, tray.height) - 16 * zoom) * (1 + 0.6 * rise)
            area = pen.pixels(
                Box.around((tray.centre[0] + 30 * rise, tray.centre[1] - 190 * rise * zoom), side, side)
            )
            canvas.blit(die.picture(attitude, area.width), area.topleft)
        table = self._table.box
        marker = table.part((line - 1) * table.width / 6, 0, table.width / 6, table.height)
        canvas.blits(Widget(_marker(shift), box=marker, zoom=zoom).blits(pen))


def _caption(shift: Shift) -> str:
    return f"{shift.cause} {signed(shift.amount)}"


@face
def _marker(pen: Pen, shift: Shift | None) -> None:
    pen.frame(pen.box.inset(1), GOLD, 3)
    if shift:
        ink, (x, _), way = _INKS[shift.luck], pen.box.centre, math.copysign(1, shift.amount)
        pen.fill(Box(4, 4, pen.box.width - 8, _PIPS - 3), INK)
        pen.text(_caption(shift), (x - 8 * way, 16), 19, ink, "centre", fit=pen.box.width - 32)
        tip = x + way * (x - 7)
        pen.polygon([(tip, 16), (tip - 11 * way, 8), (tip - 11 * way, 24)], ink)


@face
def _tray(pen: Pen, shown: int | None) -> None:
    """0 for a die that is yet to be thrown, and None while it is in the air."""
    pen.gradient(pen.box, mix(BLOOD, INK, 0.8), mix(BLOOD, INK, 0.5))
    pen.frame(pen.box, BRASS)
    side = min(pen.box.width, pen.box.height) - 16
    if shown is not None:
        x, y = pen.box.centre
        pygame.draw.ellipse(
            pen.surface,
            mix(BLOOD, INK, 0.85),
            pen.pixels(Box.around((x, y + 0.39 * side), 0.9 * side, 0.22 * side)),
        )
        area = pen.pixels(Box.around((x, y), side, side))
        pen.surface.blit(die.picture(die.tumbling(shown, 0) if shown else die.POISED, area.width), area)


def _skull(pen: Pen, at: Point) -> None:
    x, y = at
    pen.disc((x, y - 2), 8, TEXT)
    pen.fill(Box(x - 4.5, y + 3, 9, 6), TEXT)
    for side in -1, 1:
        pen.disc((x + 3.4 * side, y - 1), 2.4, INK)
        pen.line((x + 1.5 * side, y + 6), (x + 1.5 * side, y + 9), INK)


@face
def _table(pen: Pen, lines: tuple[Line, ...], ways: tuple[int, ...], result: int | None) -> None:
    """Faces that come to the same share a box."""
    width = pen.box.width / 6
    for line, run in groupby(range(6), lines.__getitem__):
        places = list(run)
        chances, won = sum(ways[it] for it in places), result is not None and result - 1 in places
        faded = not chances or (result is not None and not won)
        box = Box(places[0] * width + 2, 0, len(places) * width - 4, pen.box.height)
        ground = mix(PANEL, _GROUNDS[line.luck], (0.9 if line.deadly or won else 0.4) * (0.3 if faded else 1))
        pen.gradient(box, ground, mix(ground, INK, 0.45))
        pen.frame(box, GOLD if won else mix(ground, BRASS, 0.6), 3 if won else 1)
        for place in places:
            centre = (place + 0.5) * width, _PIPS / 2 + 2
            if ways[place] and result in (None, place + 1):
                pips(pen, centre, 26, place + 1)
            else:
                pen.text(str(place + 1), centre, 20, FAINT, "centre")
        room = Box(box.x + 5, _PIPS, box.width - 10, box.height - _PIPS - 25)
        size = next(
            (it for it in range(21, 13, -1) if text_height(line.text, room.width, it) <= room.height), 13
        )
        words = wrap(line.text, room.width, size, FAINT if faded else TEXT)
        pen.lines(words, room._replace(y=room.centre[1] - len(words) * leading(size) / 2), size, "centre")
        odds = " · ".join(filter(None, (f"{chances} in 6", line.mark))) if chances else "Out of reach"
        x, y, skull = box.centre[0], box.bottom - 14, line.deadly and chances > 0
        fit = min(text_width(odds, 17), room.width - 22 * skull)
        ink = FAINT if faded else TEXT if line.deadly else _INKS[line.luck]
        pen.text(odds, (x + 11 * skull, y), 17, ink, "centre", fit=fit)
        if skull and not faded:
            _skull(pen, (x - fit / 2, y))
