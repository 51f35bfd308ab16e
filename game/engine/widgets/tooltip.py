"""The look and place of a tooltip. Its words are the `Tip` that a screen gives its widget."""

import math
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

import pygame

from game.engine.page import page
from game.engine.theme import (
    GOLD,
    INK,
    RED,
    TEXT,
    Box,
    Point,
)
from game.engine.widgets.pen import Pen
from game.engine.widgets.text import Runs, text_height
from game.engine.widgets.widget import Widget, face

TIP_WIDTH = 330
_GAP = 6
_MOST_TRIED = 300
_FURTHEST = 240
"""From what it explains. Any further off, it would seem to belong to something else."""


@face
def _tooltip(pen: Pen, title: str, text: Runs) -> None:
    pen.panel(ground=INK, edge=GOLD)
    pen.text(title, (14, 21), 21, GOLD, fit=TIP_WIDTH - 28)
    pen.prose(text, Box(14, 35, TIP_WIDTH - 28, 0))


def tooltip(of: Widget, zoom: float, others: Sequence[Box]) -> Widget:
    """As near to what it explains as it can be while it covers none of the `others`, or else the least."""
    title, text = of.tip or (of.caption or "Not now", "")
    runs = ((text, TEXT), (("\n" if text else "") + of.refusal, RED)) if of.refusal else ((text, TEXT),)
    size = TIP_WIDTH * zoom, (text_height(runs, TIP_WIDTH - 28) + 47) * zoom
    own = pygame.FRect(of.box)
    # Not the panel that it stands on.
    neighbours = [it for it in map(pygame.FRect, others) if not it.inflate(2, 2).contains(own)]

    def covered(place: pygame.FRect) -> float:
        return sum(math.prod(place.clip(neighbours[it]).size) for it in place.collidelistall(neighbours))

    best = min(_places(own, size, neighbours), key=covered)
    return Widget(_tooltip(title, runs), box=Box(*best), zoom=zoom)


def _places(own: pygame.FRect, size: Point, neighbours: list[pygame.FRect]) -> Iterator[pygame.FRect]:
    """On the page, the nearest first, stepping round whatever is in the way until one is free."""
    whole = pygame.FRect(page().inset(_GAP))
    waiting: list[tuple[int, int, pygame.FRect]] = []
    seen = set[tuple[float, float]]()

    def step_round(place: pygame.FRect, obstacle: pygame.FRect) -> None:
        past = obstacle.inflate(2 * _GAP, 2 * _GAP)
        for side in {"top": past.bottom}, {"bottom": past.top}, {"left": past.right}, {"right": past.left}:
            moved = place.move_to(**side).clamp(whole)
            both = moved.union(own)
            apart = math.hypot(*(max(0, both.size[it] - size[it] - own.size[it]) for it in (0, 1)))
            if moved.topleft not in seen and not moved.colliderect(own) and apart < _FURTHEST:
                seen.add(moved.topleft)
                heappush(waiting, (round(apart + math.dist(moved.center, own.center) / 2), len(seen), moved))

    first = pygame.FRect(Box.around(own.center, *size)).clamp(whole)
    step_round(first, own)
    if not waiting:
        yield first
    while waiting and len(seen) < _MOST_TRIED:
        *_, place = heappop(waiting)
        yield place
        if (met := place.collidelist(neighbours)) < 0:
            return
        step_round(place, neighbours[met])
