"""A bone die, as a solid that can be turned any way."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise, product

import pygame
from pygame import Vector3

from game.engine.theme import BLOOD, INK, Colour, mix

Attitude = tuple[tuple[float, tuple[float, float, float]], ...]
"""Turns, one after another, each in degrees about an axis. X is right, Y down and Z toward the eye."""

_X, _Y, _Z = (1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)
_TO_THE_FRONT = {1: (0, _Y), 6: (180, _Y), 2: (90, _X), 5: (-90, _X), 3: (90, _Y), 4: (-90, _Y)}
_PIPS = (-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0)
_FLAT = 0.74
"""The share of a side that is not rounded off."""
_LIGHT = Vector3(-0.1, -0.3, 0.95).normalize()
_SHADE, _BONE, _GLEAM = (104, 74, 62), (240, 224, 186), (255, 252, 238)

POISED: Attitude = (45, _Y), (-35, _X)
"""On a corner, so that no face is uppermost."""


def tumbling(face: int, left: float) -> Attitude:
    """With this share of its throw still to come. At 0 it lies with `face` to the front."""
    spin = left * left
    rocking = 9 * math.sin(left * 26) * min(1, 6 * left)
    return _TO_THE_FRONT[face], (610 * spin, (0.5, 1, 0.2)), (430 * spin + rocking, _X), (13, _Y), (-15, _X)


def _turned(point: Vector3, attitude: Attitude) -> Vector3:
    for degrees, axis in attitude:
        point = point.rotate(degrees, axis)
    return point


def _on(face: int, x: float, y: float) -> Vector3:
    degrees, axis = _TO_THE_FRONT[face]
    return Vector3(x, y, 1).rotate(-degrees, axis)


def foremost(attitude: Attitude) -> int:
    return max(_TO_THE_FRONT, key=lambda face: _turned(_on(face, 0, 0), attitude).z)


def _rounded(point: Vector3) -> tuple[Vector3, Vector3]:
    """A point of the cube as it lies on the die, and the way that it faces."""
    core = Vector3([max(-_FLAT, min(_FLAT, it)) for it in point])
    normal = (point - core).normalize()
    return core + (1 - _FLAT) * normal, normal


def _facets() -> Iterator[tuple[Vector3, list[Vector3]]]:
    strips = list(pairwise((-1, -0.86, -_FLAT, _FLAT, 0.86, 1)))
    for face, (left, right), (top, bottom) in product(_TO_THE_FRONT, strips, strips):
        corners = (left, top), (right, top), (right, bottom), (left, bottom)
        normal = _rounded(_on(face, (left + right) / 2, (top + bottom) / 2))[1]
        yield normal, [_rounded(_on(face, *it))[0] for it in corners]


def _pips() -> Iterator[tuple[Vector3, list[Vector3], Colour]]:
    """Each is a drilled hole inside a scored ring."""
    for face in _TO_THE_FRONT:
        ink, size = (BLOOD, 1.6) if face == 1 else (INK, 1.0)
        for x, y in _PIPS[: face // 2 * 2] + ((0, 0),) * (face % 2):
            for radius, colour in (0.215, mix(_SHADE, _BONE, 0.45)), (0.165, ink):
                rim = (pygame.Vector2(radius * size, 0).rotate(20 * it) for it in range(18))
                yield _on(face, 0, 0), [_on(face, 0.47 * x + u, 0.47 * y + v) for u, v in rim], colour


_FACETS, _MARKS = list(_facets()), list(_pips())


def picture(attitude: Attitude, pixels: int) -> pygame.Surface:
    """Square, with room for its corners. A side is about three fifths of it."""
    # Drawn large and shrunk, for smooth edges. Small pixels need none.
    size = pixels * (2 if pixels < 400 else 1)
    across, down, near = (
        Vector3(it) for it in zip(*(_turned(Vector3(it), attitude) for it in (_X, _Y, _Z)), strict=True)
    )
    light = across * _LIGHT.x + down * _LIGHT.y + near * _LIGHT.z

    def flat(points: Iterable[Vector3], zoom: float = 0.3) -> list[tuple[float, float]]:
        return [(size * (0.5 + zoom * (it * across)), size * (0.5 + zoom * (it * down))) for it in points]

    surface = pygame.Surface((size, size), pygame.SRCALPHA)
    surface.fill((*INK, 0))
    seen = [it for it in _FACETS if it[0] * near > 0]
    for _, corners in seen:
        pygame.draw.polygon(surface, INK, flat(corners, 0.312))
    for normal, corners in seen:
        lit = max(0, normal * light)
        colour = mix(_SHADE, _BONE, lit / 0.8) if lit < 0.8 else mix(_BONE, _GLEAM, (lit - 0.8) / 0.201)
        pygame.draw.polygon(surface, colour, flat(corners))
    for normal, rim, colour in _MARKS:
        if normal * near > 0.05:
            pygame.draw.polygon(surface, colour, flat(rim))
    return pygame.transform.smoothscale(surface, (pixels, pixels))
