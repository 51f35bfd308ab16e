"""The piece of the world that is painted at one time."""

from typing import NamedTuple

import numpy as np
import pygame

from game.stage.phalanx.country.noise import Values
from game.stage.phalanx.positions import SLANT, SPREAD, in_world
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH

SIDE = 256
"""In pixels, however much of the world it holds."""
MOST_HALVINGS = 5


class Square(NamedTuple):
    halvings: int
    """How many times its picture is halved from the size of the art."""
    column: int
    row: int

    @property
    def area(self) -> pygame.Rect:
        """In art pixels."""
        side = SIDE << self.halvings
        return pygame.Rect(self.column * side, self.row * side, side, side)

    def lattice(self, step: int) -> tuple[Values, Values]:
        """The world's x and y at every so many pixels, from edge to edge."""
        pixels, area = np.arange(0, SIDE + 1, step) << self.halvings, self.area
        return (area.x + pixels) / TILE_WIDTH, (area.y + pixels) / TILE_HEIGHT


def in_metres(x: Values, y: Values) -> tuple[Values, Values]:
    """Along and across, for many places of the world at once."""
    return (x + SLANT * y) / SPREAD, y / SPREAD


def in_art(along: Values, across: Values) -> tuple[Values, Values]:
    x, y = in_world(np.asarray(along, float), np.asarray(across, float))
    return x * TILE_WIDTH, y * TILE_HEIGHT


def spread_out(lattice: Values) -> Values:
    """From a square's lattice to each of its pixels."""
    step = SIDE // (len(lattice) - 1)
    shares = (np.arange(step, dtype=np.float32) / step)[:, None]
    for _ in range(2):
        lattice = np.ascontiguousarray(lattice.T, np.float32)
        between = np.diff(lattice, axis=0)[:, None] * shares
        between += lattice[:-1, None]
        lattice = between.reshape(SIDE, -1)
    return lattice
