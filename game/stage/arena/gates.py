"""A map's gates, which are baked shut into its ground. One that is open is drawn over that."""

from itertools import count, takewhile

import numpy as np
import pygame

from game.engine.scaling import rescale
from game.grid.terrain import Grid, Terrain
from game.stage.arena.ways import tile_of
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH, View
from game.stage.scenery.backdrop import Backdrop, Prop
from game.storage.tiled.scenery import Piece
from game.storage.tiled.tile_pictures import tinted

_SAMPLE = 40
"""The door is whatever has the colours of the doorway's lowest rows, so many of them."""
_DEPTH, _THRESHOLD = (12, 8, 16), (66, 46, 44)
_PLANK, _JOINT = (150, 100, 52), (56, 32, 30)


class Gate:
    def __init__(self, piece: Piece, backdrop: Backdrop, grid: Grid) -> None:
        image, width = piece.art.frames[0].image, min(piece.art.doorway, piece.area.width)
        foot = image.subsurface(image.width // 2, 0, 1, image.height).get_bounding_rect().bottom
        area = pygame.Rect((image.width - width) // 2, 0, width, max(foot, 1))
        self._picture, self._swings = image.subsurface(area), piece.art.swings
        tile_width, tile_height = backdrop.scenery.tile_size
        self._size = area.width / tile_width, area.height / tile_height
        self.place = (
            backdrop.bounds[0] + piece.area.centerx / tile_width,
            backdrop.bounds[1] + (piece.area.top + foot) / tile_height,
        )
        """The middle of its threshold."""
        x, y = tile_of((self.place[0], self.place[1] + 0.5))
        self._tint = backdrop.light_at(self.place[0], self.place[1] - 0.5)
        self._spikes = len(list(takewhile(lambda row: grid[x, row] is Terrain.HAZARD, count(y))))
        self.tile = x, y + self._spikes
        """The first that a man treads on."""
        self.opened = 0.0

    def props(self, view: View) -> list[Prop]:
        if not self.opened:
            return []
        (x, y), (width, height) = self.place, self._size
        parts = [(self._doorway(), view.area(x - width / 2, y - height, width, height))]
        if reach := self.opened * self._spikes:
            parts.append((_gangplank(reach + 0.15), view.area(x - 0.6, y - 0.05, 1.2, reach + 0.15)))
        return [Prop(y - 2, rescale(tinted(art, self._tint), at.size), at.topleft) for art, at in parts if at]

    def _doorway(self) -> pygame.Surface:
        colours, (width, height) = pygame.surfarray.array2d(self._picture), self._picture.size
        alike = np.isin(colours, colours[:, -_SAMPLE:])
        inside = np.logical_and.accumulate(alike[:, ::-1], axis=1)[:, ::-1]
        door, picture = self._picture.copy(), pygame.Surface((width, height), pygame.SRCALPHA)
        pygame.surfarray.pixels_alpha(door)[~inside] = 0
        picture.fill(_DEPTH)
        for row in range(18):
            picture.fill(pygame.Color(_THRESHOLD).lerp(_DEPTH, row // 3 / 6), (0, height - 1 - row, width, 1))
        if self._swings:
            half = width // 2
            leaf = max(1, round(half * (1 - 0.85 * self.opened)))
            for left, to in (0, 0), (half, width - leaf):
                picture.blit(
                    pygame.transform.scale(door.subsurface(left, 0, half, height), (leaf, height)), (to, 0)
                )
        else:
            picture.blit(door, (0, -round(0.9 * self.opened * inside.sum(axis=1).max())))
        pygame.surfarray.pixels_alpha(picture)[~inside] = 0
        return picture


def _gangplank(metres: float) -> pygame.Surface:
    """It slides out over any spikes before the gate."""
    width, length = round(1.2 * TILE_WIDTH), round(metres * TILE_HEIGHT)
    planks = pygame.Surface((width, length), pygame.SRCALPHA)
    planks.fill(_JOINT)
    for number, top in enumerate(range(length - 9, -7, -7)):
        plank = pygame.Color(_PLANK).lerp(_JOINT, number * 2 % 3 / 9)
        planks.fill(plank, pygame.Rect(1, top, width - 2, 6).clip(planks.get_rect()))
    return planks


def gates_of(backdrop: Backdrop, grid: Grid) -> list[Gate]:
    """Those that open on to the floor."""
    gates = (Gate(piece, backdrop, grid) for piece in backdrop.scenery.pieces if piece.art.doorway)
    return [gate for gate in gates if grid[gate.tile].walkable]
