"""Marks on the sand at a mistake: where he went, and where the champion would have gone."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import pygame

from game.engine.canvas import Canvas, around
from game.engine.theme import GOLD, INK, Colour, Point, livery_of
from game.rules.arena.action import Action
from game.rules.arena.bout import Bout
from game.rules.arena.footwork import Move
from game.stage.arena.actor import centre
from game.stage.projection import View


class Ways:
    zones = pointed_at = None

    def __init__(self, bout: Bout, chosen: Action, better: Action) -> None:
        self.target: int | None = getattr(better, "target", None)
        self.paths = [
            ((bout.actor.at, *action.route(bout).path), ink)
            for action, ink in ((chosen, livery_of(bout.actor).mark), (better, GOLD))
            if isinstance(action, Move)
        ]

    def draw_underfoot(self, canvas: Canvas, view: View) -> None:
        for path, ink in self.paths:
            points = tuple(view.point(*centre(tile)) for tile in path)
            canvas.shape(around(points, 14 * view.scale), _draw_arrow, points, view.scale, ink)

    def draw_overhead(
        self, canvas: Canvas, view: View, page_scale: float, figures: Iterable[pygame.Rect]
    ) -> None:
        pass


def _draw_arrow(picture: pygame.Surface, points: Sequence[Point], scale: float, ink: Colour) -> None:
    *shaft, tip = map(pygame.Vector2, points)
    along = (tip - shaft[-1]).normalize() * scale
    across, neck = along.rotate(90), tip - 8 * along
    for edge, colour in (1.5, INK), (0, ink):
        for start, end in pairwise([*shaft, neck]):
            aside = (end - start).normalize().rotate(90) * (2 + edge) * scale
            pygame.draw.polygon(picture, colour, [start + aside, end + aside, end - aside, start - aside])
            pygame.draw.circle(picture, colour, start, (2 + edge) * scale)
        back, wide = neck - edge * along, (8 + 2 * edge) * across
        pygame.draw.polygon(picture, colour, [tip + (6 + 2 * edge) * along, back + wide, back - wide])
