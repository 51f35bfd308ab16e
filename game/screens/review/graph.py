"""The review's pictures: the chance of winning turn by turn, and the sum of what moved it."""

import math
from itertools import accumulate, pairwise
from typing import NamedTuple

import pygame

from game.engine.theme import BRASS, DIM, GOLD, INK, PANEL, RAISED, TEXT, Box, Colour, Livery, Point, mix
from game.engine.widgets.pen import Pen
from game.engine.widgets.widget import face
from game.narration.numbers import number

DICE = TEXT
_LEFT, _RIGHT, _TOP = 60, 12, 6
_LANE, _FOOT = 58, 19
_NUMBER_ROOM = 26


class Bars(NamedTuple):
    dice: int
    choices: int
    ink: Colour
    """Of whoever chose."""


class Graph(NamedTuple):
    """Upward is good for the first of the two sides."""

    names: tuple[str, str]
    liveries: tuple[Livery, Livery]
    points: tuple[int, ...]
    rounds: tuple[int, ...]
    """Of each turn."""
    bars: tuple[Bars, ...]
    """For as many turns as have been reviewed."""
    flags: tuple[int, ...]
    """The turns with a mistake, in the order of their numbers."""


def turn_at(x: float, width: float, turns: int) -> int:
    """The right margin is the end, after the last turn."""
    return min(turns, max(0, math.floor((x - _LEFT) / (width - _LEFT - _RIGHT) * turns)))


def signed(points: int) -> str:
    return number(points, plus=points > 0)


def flag(pen: Pen, at: Point, numeral: int) -> None:
    pen.disc(at, 11, INK)
    pen.disc(at, 9.5, GOLD)
    pen.text(str(numeral), (at[0], at[1] - 1), 16, INK, "centre", title=True)


@face
def graph_face(pen: Pen, graph: Graph, turn: int) -> None:
    plot = Box(_LEFT, _TOP, pen.box.width - _LEFT - _RIGHT, pen.box.height - _TOP - _LANE - _FOOT - 4)
    lane = Box(plot.x, plot.bottom + 4, plot.width, _LANE)
    each = plot.width / len(graph.rounds)
    line = [(plot.x + each * at, plot.bottom - plot.height * it / 100) for at, it in enumerate(graph.points)]
    _areas(pen, plot, line, graph.liveries)
    pen.fill(lane, INK)
    if turn < len(graph.rounds):
        _veil(pen, Box(line[turn][0], plot.y, each, lane.bottom - plot.y), GOLD, 56)
    _rulings(pen, plot, lane, graph)
    _bars(pen, lane, each, graph)
    for width, colour in (2.6, INK), (1.3, TEXT):
        for start, end in pairwise(line):
            _stroke(pen, start, end, width, colour)
    for start, end in pairwise(line[turn : turn + 2]):
        _stroke(pen, start, end, 2, GOLD)
    for place, at in enumerate(graph.flags, 1):
        x, y = pygame.Vector2(line[at]).lerp(line[at + 1], 0.5)
        clear = y - 24 if y > plot.y + 36 else y + 24
        pen.line((x, y), (x, clear), GOLD)
        flag(pen, (x, clear), place)
    for radius, colour in (7, INK), (5.5, GOLD), (2.5, INK):
        pen.disc(line[turn], radius, colour)


def _areas(pen: Pen, plot: Box, line: list[Point], liveries: tuple[Livery, Livery]) -> None:
    """Each side holds as much of the height as it has of the chance."""
    under, over = (it.ground for it in liveries)
    pen.gradient(plot, mix(over, INK, 0.6), mix(over, TEXT, 0.08))
    layer = Pen(pygame.Surface(pen.surface.size, pygame.SRCALPHA), pen.scale)
    layer.gradient(plot, mix(under, TEXT, 0.12), mix(under, INK, 0.5))
    above = [*line, (pen.box.width, line[-1][1]), (pen.box.width, 0), (0, 0), (0, line[0][1])]
    pygame.draw.polygon(layer.surface, (0, 0, 0, 0), [pygame.Vector2(it) * pen.scale for it in above])
    pen.surface.blit(layer.surface)


def _veil(pen: Pen, box: Box, colour: Colour, alpha: int) -> None:
    area = pen.pixels(box)
    veil = pygame.Surface((max(1, area.width), max(1, area.height)), pygame.SRCALPHA)
    veil.fill((*colour, alpha))
    pen.surface.blit(veil, area)


def _stroke(pen: Pen, start: Point, end: Point, radius: float, colour: Colour) -> None:
    one, other = pygame.Vector2(start), pygame.Vector2(end)
    aside = (other - one).normalize().rotate(90) * (radius - 0.5)
    pen.polygon([(it.x, it.y) for it in (one + aside, other + aside, other - aside, one - aside)], colour)
    pen.disc(end, radius, colour)


def _rulings(pen: Pen, plot: Box, lane: Box, graph: Graph) -> None:
    for points in 25, 50, 75:
        y = plot.bottom - plot.height * points / 100
        _veil(pen, Box(plot.x, y, plot.width, 1), TEXT, 110 if points == 50 else 28)
    for words, y in ("100%", plot.y + 5), ("50%", plot.centre[1]), ("0%", plot.bottom - 7):
        pen.text(words, (plot.x - 9, y), 16, DIM, "right")
    last = -math.inf
    for turn, (before, round) in enumerate(pairwise((0, *graph.rounds))):
        x = plot.x + plot.width * turn / len(graph.rounds)
        if round != before and x >= last + _NUMBER_ROOM:
            _veil(pen, Box(x, plot.y, 1, lane.bottom + 8 - plot.y), TEXT, 36)
            pen.text(str(round), (x + 4, lane.bottom + 9), 16, DIM, fit=pen.box.width - x - 4)
            last = x
    pen.text("Round", (plot.x - 9, lane.bottom + 9), 16, DIM, "right")
    for name, livery, y in zip(graph.names, graph.liveries, (plot.bottom - 13, plot.y + 12), strict=True):
        pen.text(name, (plot.x + 9, y), 19, livery.text, outline=True, fit=plot.width / 3)
    for box in plot, lane:
        pen.frame(box.inset(-1), mix(PANEL, BRASS, 0.7))


def _bars(pen: Pen, lane: Box, each: float, graph: Graph) -> None:
    middle, wide = lane.centre[1], min(14, each * 0.4)
    pen.text("Dice", (lane.x - 9, middle - 10), 16, DICE, "right")
    pen.text("Choices", (lane.x - 9, middle + 9), 16, graph.liveries[0].text, "right", fit=_LEFT - 10)
    pen.line((lane.x, middle), (lane.right, middle), RAISED)
    most = max([15, *(abs(it) for bars in graph.bars for it in bars[:2])])
    for turn, bars in enumerate(graph.bars):
        x = lane.x + each * (turn + 0.5)
        for left, points, ink in (x - wide, bars.dice, DICE), (x, bars.choices, bars.ink):
            tall = (lane.height / 2 - 2) * abs(points) / most
            pen.fill(Box(left, middle - tall * (points > 0), wide * 0.92, tall + 1), ink)


@face
def ledger_line(pen: Pen, parts: tuple[int, ...], place: int, caption: str, ink: Colour) -> None:
    """The first of the `parts` is the start. Each bar goes on from the last, and one more line is the sum."""
    levels = [0, *accumulate(parts)]
    total = place in (0, len(parts))
    start, end = (0, levels[-1]) if place == len(parts) else levels[place : place + 2]
    track, y = Box(156, 4, pen.box.width - 208, pen.box.height - 8), pen.box.centre[1]
    low, high = min(levels), max(100, *levels)
    one, other, nought, full = (
        track.x + track.width * (it - low) / (high - low) for it in (start, end, 0, 100)
    )
    pen.text(caption, (0, y), 18, DIM if total else ink, fit=track.x - 8)
    pen.fill(Box(nought, track.y, full - nought, track.height), INK)
    bar = Box(min(one, other), track.y, max(1.5, abs(other - one)), track.height)
    pen.gradient(bar, mix(ink, TEXT, 0.15), mix(ink, INK, 0.25))
    pen.text(f"{end}%" if total else signed(end - start), (pen.box.width - 1, y), 20, TEXT, "right")
