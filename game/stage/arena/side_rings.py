"""The ring on the sand round each fighting man: whose side he is on, and where his front is."""

import math
from functools import lru_cache

import pygame

from game.engine.scaling import packed
from game.engine.theme import GOLD, INK, Colour, Livery, mix
from game.grid.facing import DIRECTIONS, Arc, Direction, arc
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH

_REACH = 0.74
"""Metres from the middle of the picture to its edge."""
_EIGHTH = math.tau / len(DIRECTIONS)


@lru_cache(maxsize=40)
def ring(livery: Livery, facing: Direction | None, his_turn: bool, scale: float) -> pygame.Surface:
    """His front is a heavy, pointed arc. On his own turn he has no flanks, and so a whole ring, in gold."""
    size = round(2 * _REACH * TILE_WIDTH * scale), round(2 * _REACH * TILE_HEIGHT * scale)
    # It is drawn too large, and smoothed down.
    fine = 3 if scale < 1.5 else 2
    art = pygame.Surface((size[0] * fine, size[1] * fine), pygame.SRCALPHA)
    art.fill((*INK, 0))
    if his_turn:
        _band(art, INK, 0, math.tau, 0.39, 0.49)
        _band(art, GOLD, 0, math.tau, 0.41, 0.47)
    if his_turn or facing is None:
        _circle(art, livery, 0.33, 0.39)
    else:
        _circle(art, livery, 0.395, 0.435)
        _front(art, livery, facing)
    return packed(pygame.transform.smoothscale(art, size))


def _edge(livery: Livery) -> Colour:
    return mix(livery.ground, INK, 0.62 if livery.side == 1 else 0.35)


def _circle(art: pygame.Surface, livery: Livery, inner: float, outer: float) -> None:
    """Side 1's is dark and whole, and side 2's pale and dashed, so that they differ by more than colour."""
    dash = math.tau / 12
    _band(art, _edge(livery), 0, math.tau, inner - 0.016, outer + 0.016)
    for number in range(12):
        _band(
            art, livery.mark, number * dash, (number + (1 if livery.side == 1 else 0.62)) * dash, inner, outer
        )


def _front(art: pygame.Surface, livery: Livery, facing: Direction) -> None:
    ahead = math.atan2(facing[1], facing[0])
    half = _EIGHTH * sum(arc((0, 0), facing, it) is Arc.FRONT for it in DIRECTIONS) / 2
    for colour, inset in (_edge(livery), 0.0), (livery.mark, 0.025):
        _band(art, colour, ahead - half + 2 * inset, ahead + half - 2 * inset, 0.38 + inset, 0.55 - inset)
        barb = 0.36 - 2.5 * inset
        point = (ahead - barb, 0.48), (ahead, 0.72 - 1.8 * inset), (ahead + barb, 0.48)
        pygame.draw.polygon(art, colour, [_pixel(art, *corner) for corner in point])


def _band(
    art: pygame.Surface, colour: tuple[int, ...], start: float, end: float, inner: float, outer: float
) -> None:
    """Between two angles, clockwise from the east, and two radii in metres."""
    steps = math.ceil((end - start) * 8)
    angles = [start + (end - start) * step / steps for step in range(steps + 1)]
    edge = [_pixel(art, it, outer) for it in angles] + [_pixel(art, it, inner) for it in reversed(angles)]
    pygame.draw.polygon(art, colour, edge)


def _pixel(art: pygame.Surface, angle: float, metres: float) -> tuple[float, float]:
    share = metres / _REACH
    return art.width / 2 * (1 + share * math.cos(angle)), art.height / 2 * (1 + share * math.sin(angle))
