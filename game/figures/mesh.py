"""Textured surfaces on bones, and the mesh that a list of them makes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from game.figures.palette import MATERIALS
from game.figures.vectors import Bones, Floats, Vector, array, unit


class Texture:
    """A small map of materials and of steps up or down their ramps. The material "none" cuts a hole."""

    def __init__(self, material: str, width: int = 1, height: int = 1, tone: int = 0) -> None:
        self.material = np.full((height, width), MATERIALS[material], np.uint8)
        self.tone = np.full((height, width), tone, np.int8)
        rows, columns = np.ogrid[:height, :width]
        self.u: Floats = np.broadcast_to((columns + 0.5) / width, (height, width))
        self.v: Floats = np.broadcast_to((rows + 0.5) / height, (height, width))

    def paint(self, where: Any, material: str | None = None, tone: int = 0) -> Self:
        """`where` is any numpy index, most often a mask made from `u` and `v`."""
        if material:
            self.material[where] = MATERIALS[material]
        self.tone[where] = tone
        return self


Finish = Texture | str
"""A texture, or the name of one plain material."""


@dataclass(frozen=True, eq=False)
class Surface:
    points: Floats
    """A grid of shape (rows, columns, 3) in the space of its bone."""
    finish: Finish
    bone: str = "root"
    uv: Floats | None = None
    """Texture coordinates for each point; evenly spread if left out."""
    pulled_by: Sequence[str] = ()
    """A second bone that bends it: one for all columns, or one for each."""
    pull: ArrayLike = 0.0
    """How far each point follows the second bone, from 0 to 1."""

    def moved(self, by: Vector = (0, 0, 0), turn: Floats | None = None, bone: str | None = None) -> "Surface":
        """Turned (or scaled) about its origin, then shifted, and perhaps hung on another bone."""
        points = self.points if turn is None else self.points @ turn.T
        return replace(self, points=points + by, bone=bone or self.bone)

    @cached_property
    def closed(self) -> bool:
        return bool(np.abs(self.points[:, 0] - self.points[:, -1]).max() < 1e-6)

    @cached_property
    def normals(self) -> Floats:
        across, down = np.gradient(self.points, axis=1), np.gradient(self.points, axis=0)
        if self.closed:
            across[:, 0] = across[:, -1] = self.points[:, 1] - self.points[:, -2]
        return unit(np.cross(unit(across), unit(down)))

    @cached_property
    def coordinates(self) -> Floats:
        if self.uv is not None:
            return self.uv
        rows, columns = self.points.shape[:2]
        return np.stack(np.meshgrid(np.linspace(0, 1, columns), np.linspace(0, 1, rows)), -1)

    @cached_property
    def triangles(self) -> Any:
        rows, columns = self.points.shape[:2]
        corner = np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].reshape(-1, 1)
        return (corner + np.array((0, 1, columns, 1, columns + 1, columns))).reshape(-1, 3)


class Mesh:
    """Surfaces merged into flat arrays, so that a frame costs a fixed number of numpy calls."""

    def __init__(self, surfaces: Sequence[Surface]) -> None:
        self.points = np.concatenate([surface.points.reshape(-1, 3) for surface in surfaces])
        self.normals = np.concatenate([surface.normals.reshape(-1, 3) for surface in surfaces])
        self.uv = np.concatenate([surface.coordinates.reshape(-1, 2) for surface in surfaces])
        counts = [surface.points.size // 3 for surface in surfaces]
        starts = np.cumsum(counts) - counts
        self.triangles = np.concatenate([s.triangles + n for s, n in zip(surfaces, starts, strict=True)])
        self.surface = np.repeat(np.arange(len(surfaces)), [len(s.triangles) for s in surfaces])

        textures = [Texture(s.finish) if isinstance(s.finish, str) else s.finish for s in surfaces]
        self.material = np.concatenate([texture.material.ravel() for texture in textures])
        self.tone = np.concatenate([texture.tone.ravel() for texture in textures])
        self.texture_height, self.texture_width = np.array([t.material.shape for t in textures]).T
        areas = self.texture_height * self.texture_width
        self.texture_start = np.cumsum(areas) - areas

        self.bones = sorted({name for surface in surfaces for name in (surface.bone, *surface.pulled_by)})
        # One row of bone weights a point, so that skinning is a single matrix product.
        self._weights = np.zeros((len(self.points), len(self.bones)))
        for surface, start, count in zip(surfaces, starts, counts, strict=True):
            own = np.arange(start, start + count)
            self._weights[own, self.bones.index(surface.bone)] = 1
            if surface.pulled_by:
                grid = surface.points.shape[:2]
                pull = np.broadcast_to(array(surface.pull), grid).ravel()
                second = np.broadcast_to([self.bones.index(name) for name in surface.pulled_by], grid)
                self._weights[own, self.bones.index(surface.bone)] -= pull
                self._weights[own, second.ravel()] += pull

    def posed(self, bones: Bones) -> tuple[Floats, Floats]:
        """Its points and normals with each surface carried by its bone."""
        turns = (self._weights @ array([bones[name][0].ravel() for name in self.bones])).reshape(-1, 3, 3)
        origins = self._weights @ array([bones[name][1] for name in self.bones])
        return (
            np.einsum("nij,nj->ni", turns, self.points) + origins,
            np.einsum("nij,nj->ni", turns, self.normals),
        )
