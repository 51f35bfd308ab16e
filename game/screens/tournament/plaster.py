"""The street wall on which a tournament is painted: whitewash in a red frame, over a dado."""

import math
import random
from itertools import pairwise, product

import numpy as np
import pygame

from game.engine.canvas import Canvas
from game.engine.page import page
from game.engine.theme import Box, Colour, Point, mix
from game.engine.widgets.layout import Items, Node, Slot, column, row, stack
from game.engine.widgets.pen import Pen
from game.screens.base import App, Screen
from game.screens.tournament.brushwork import BLACK, OCHRE, RED, WHITEWASH, mottle

_BORDER = 26
"""The red frame's width."""
_DADO, _MORTAR, _TUFA = (78, 28, 26), (176, 158, 128), (150, 112, 80)
_LIP = pygame.Vector2(1, 1)
"""From a crack to its edge that catches the sun."""
_SHARPEST = 1.5
"""Pixels to a unit. A larger window has it enlarged, since plaster has no hard edge."""


class WallScreen(Screen):
    """A screen with the wall behind it."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._dado = Slot()
        self._wall: tuple[object, pygame.Surface] | None = None

    def on_the_wall(self, painting: Node, *choices: Items) -> Node:
        """The painting fills the whitewash, and the choices are on the dado."""
        foot = row(*choices, gap=12).sized(height=52).at_most(1500).padded(_BORDER, 23, _BORDER, 14)
        return column(
            painting.padded(_BORDER + 10, _BORDER + 8, _BORDER + 10, 6), stack(self._dado, foot), gap=0
        )

    def draw_world(self, canvas: Canvas, between: float) -> None:
        shape = canvas.area.size, self.widgets and self._dado.box.y
        if not self._wall or self._wall[0] != shape:
            self._wall = shape, _wall(canvas.area.size, self._dado.box.y)
        canvas.blit(self._wall[1])


def _wall(size: tuple[int, int], dado: float) -> pygame.Surface:
    whole, chance = page(), random.Random(79)
    scale = min(_SHARPEST, size[0] / whole.width)
    pen = Pen(pygame.Surface((round(whole.width * scale), round(whole.height * scale))), scale)
    _decorate(pen, dado)
    _wear(pen, dado)
    for x, y, radius in (-4, dado * 0.5, 44), (whole.width + 6, dado * 0.36, 48), (whole.width * 0.36, 0, 24):
        _lay_bare(pen, (x, y), radius, chance)
        _crack(pen, (x, y), math.atan2(dado * 0.7 - y, whole.width / 2 - x) + 0.5, 30, chance)
    for share in 0.12, 0.47, 0.66, 0.9:
        _crack(pen, (whole.width * share, whole.height), -math.pi / 2, 13, chance)
    _crack(pen, (whole.width * 0.69, 0), math.pi / 2, 26, chance)
    _light(pen)
    return pygame.transform.smoothscale(pen.surface, size)


def _decorate(pen: Pen, dado: float) -> None:
    _, _, width, height = pen.box
    pen.fill(pen.box, RED)
    field = Box(_BORDER, _BORDER, width - 2 * _BORDER, dado - _BORDER)
    pen.fill(field, WHITEWASH)
    pen.frame(field.inset(-3), OCHRE, 3)
    pen.frame(field.inset(5), mix(WHITEWASH, RED, 0.6), 1.5)
    for x in range(-6, round(width), 20):
        key = (x, 17), (x, 6), (x + 14, 6), (x + 14, 13), (x + 7, 13), (x + 7, 17), (x + 20, 17)
        for start, end in pairwise(key):
            pen.line(start, end, OCHRE, 1.6)
    for at in product((11, width - 11), range(_BORDER + 14, round(dado), 22)):
        pen.diamond(at, 4, OCHRE)
    pen.fill(Box(0, dado, width, height - dado), _DADO)
    pen.fill(Box(0, dado, width, 9), BLACK)
    pen.fill(Box(0, dado + 3, width, 3), OCHRE)


def _wear(pen: Pen, dado: float) -> None:
    """Where the colour has flaked, the plaster shows."""
    pixels, size = pygame.surfarray.pixels3d(pen.surface), pen.surface.size
    flaked = mottle(size, 70 * pen.scale, 1) + 0.5 * mottle(size, 9 * pen.scale, 2)
    flaked += 0.35 * mottle(size, 2.5 * pen.scale, 3)
    thin = np.clip((flaked - 1.32) * 7, 0, 0.6)[..., None]
    # Words are written on the dado.
    thin[:, round(dado * pen.scale) :] *= 0.25
    pixels[:] = pixels * (1 - thin) + np.array((214, 192, 158), np.float32) * thin


def _lay_bare(pen: Pen, centre: Point, radius: float, chance: random.Random) -> None:
    """A piece has fallen, and shows the net of stones behind."""
    x, y = centre
    reaches = ((turn * math.tau / 26, radius * chance.uniform(0.72, 1.1)) for turn in range(26))
    edge = [(x + math.cos(angle) * reach, y + math.sin(angle) * reach * 1.3) for angle, reach in reaches]
    pen.polygon([(a + 2, b + 3) for a, b in edge], mix(WHITEWASH, (255, 255, 255), 0.4))
    pen.polygon([(a - 1, b - 2) for a, b in edge], mix(_MORTAR, BLACK, 0.6))
    stones, hole = (Pen(pygame.Surface(pen.surface.size, pygame.SRCALPHA), pen.scale) for _ in range(2))
    stones.fill(Box.around(centre, 3 * radius, 3 * radius), _MORTAR)
    for across in range(-8, 9):
        for down in range(-8 + across % 2, 9, 2):
            colour = mix(_TUFA, chance.choice((BLACK, OCHRE, RED)), chance.uniform(0, 0.35))
            a, b = x + 11 * across, y + 11 * down
            stones.polygon([(a - 8, b), (a, b - 8), (a + 8, b), (a, b + 8)], colour)
    hole.polygon(edge, (255, 255, 255))
    stones.surface.blit(hole.surface, special_flags=pygame.BLEND_RGBA_MULT)
    pen.surface.blit(stones.surface)


def _crack(pen: Pen, start: Point, way: float, length: int, chance: random.Random) -> None:
    for left in range(length, 0, -1):
        angle, step = way + chance.uniform(-0.9, 0.9), chance.uniform(4, 13)
        end = start[0] + math.cos(angle) * step, start[1] + math.sin(angle) * step
        x, y = (pygame.Vector2(it) * pen.scale for it in (start, end))
        if pen.surface.get_rect().collidepoint(y):
            under: Colour = pen.surface.get_at(y)[:3]  # type: ignore[assignment]
            pygame.draw.aaline(pen.surface, mix(under, (255, 250, 235), 0.3), x + _LIP, y + _LIP)
            pygame.draw.aaline(pen.surface, mix(under, BLACK, 0.2 + min(0.4, left / 60)), x, y)
        if chance.random() < 0.13:
            _crack(pen, end, way + chance.choice((-0.9, 0.9)), left // 2, chance)
        start = end


def _light(pen: Pen) -> None:
    """A low sun from the left picks out the trowel's marks, and the corners are grimy."""
    pixels, size = pygame.surfarray.pixels3d(pen.surface), pen.surface.size
    relief = mottle(size, 26 * pen.scale, 4) * 2.2 + mottle(size, 5 * pen.scale, 5) * 0.22
    lit = 1 + (np.roll(relief, (-1, -1), (0, 1)) - relief).clip(-0.2, 0.2) * 0.2 * pen.scale
    x, y = (np.linspace(-1, 1, it, dtype=np.float32) for it in size)
    grime = 0.13 * (x[:, None] + 0.12) ** 4 + 0.1 * (y[None] + 0.15) ** 4
    grime += 0.12 * mottle(size, 190 * pen.scale, 6) + 0.05 * mottle(size, 40 * pen.scale, 7) - 0.09
    # Dirt takes out the blue first.
    pixels[:] = (pixels * (lit[..., None] - grime[..., None] * np.array((0.8, 1, 1.3), np.float32))).clip(
        0, 255
    )
