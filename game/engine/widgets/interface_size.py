"""The interface size: each cluster of widgets shrinks toward its edge of the page, or grows where it can."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import pygame

from game.engine.page import page
from game.engine.theme import Box, Point
from game.engine.widgets.widget import Widget

_TOUCHING = 5
"""Widgets nearer than this belong together."""
_NOTCH = 0.05


class _Change(NamedTuple):
    zoom: float = 1
    shift: Point = (0, 0)

    def of(self, box: Box) -> Box:
        x, y, width, height = (measure * self.zoom for measure in box)
        return Box(x + self.shift[0], y + self.shift[1], width, height)


def resized(widgets: list[Widget], zoom: float) -> list[Widget]:
    if zoom == 1:
        return widgets
    changes = {widget.box: _Change() for widget in widgets}
    for cluster in _clusters(list(changes)):
        others = [pygame.FRect(change.of(box)) for box, change in changes.items() if box not in cluster]
        roomy = (it for it in _tries(cluster, zoom) if zoom < 1 or _has_room(map(it.of, cluster), others))
        changes |= dict.fromkeys(cluster, next(roomy, _Change()))
    return [replace(it, box=changes[it.box].of(it.box), **changes[it.box]._asdict()) for it in widgets]


def _clusters(boxes: list[Box]) -> list[list[Box]]:
    clusters: list[list[Box]] = []
    for box in boxes:
        reach = pygame.FRect(box.inset(-_TOUCHING))
        near = [cluster for cluster in clusters if reach.collidelist(cluster) >= 0]
        clusters = [cluster for cluster in clusters if cluster not in near]
        clusters.append([box, *(other for cluster in near for other in cluster)])
    return clusters


def _tries(cluster: list[Box], zoom: float) -> Iterator[_Change]:
    """The best first: its margins keep their proportion, so it stays at its edge or in the middle."""
    whole = pygame.FRect(cluster[0]).unionall(cluster)
    spare = page().width - whole.width
    x = whole.x + whole.width * (whole.x / spare if spare >= 1 else 0.5)
    while round(zoom, 2) != 1:
        for down in whole.y / max(1, page().height - whole.height), 1, 0:
            yield _Change(zoom, (x * (1 - zoom), (whole.y + whole.height * down) * (1 - zoom)))
        zoom += _NOTCH if zoom < 1 else -_NOTCH


def _has_room(boxes: Iterator[Box], others: list[pygame.FRect]) -> bool:
    whole = pygame.FRect(page())
    return all(whole.contains(box) and pygame.FRect(box.inset(-2)).collidelist(others) < 0 for box in boxes)
