"""The few shapes and patterns that everything is made of."""

from collections.abc import Sequence

import numpy as np

from game.figures.mesh import Finish, Surface, Texture
from game.figures.vectors import Floats, Vector, array, basis


def loft(
    rings: Sequence[Sequence[float]],
    finish: Finish,
    bone: str = "root",
    sides: int = 10,
    *,
    arc: tuple[float, float] = (-180, 180),
    at: Vector = (0, 0, 0),
    folds: float = 0.0,
) -> Surface:
    """A skin over rings of (z, half width[, half depth[, y]]), listed from top to bottom.

    The arc is in degrees from the front, which is +y and lies at u = 0.5 in a whole ring's texture.
    """
    full = [
        (ring[0], ring[1], ring[min(2, len(ring) - 1)], ring[3] if len(ring) > 3 else 0) for ring in rings
    ]
    z, width, depth, y = array(full).T[:, :, None]
    angle = np.radians(np.linspace(*arc, sides + 1))
    swell = 1 + folds * np.cos(angle * (sides // 4)) * np.linspace(0.2, 1, len(rings))[:, None]
    points = np.stack([width * np.sin(angle) * swell, depth * np.cos(angle) * swell + y, z + 0 * angle], -1)
    uv = np.stack(np.broadcast_arrays(np.linspace(0, 1, sides + 1), (z[0] - z) / (z[0] - z[-1])), -1)
    return Surface(points + at, finish, bone, uv)


def ball(
    radii: float | Vector,
    finish: Finish,
    bone: str = "root",
    at: Vector = (0, 0, 0),
    sides: int = 8,
    rings: int = 5,
) -> Surface:
    x, y, z = np.broadcast_to(radii, 3)
    angles = np.linspace(0.05, np.pi - 0.05, rings + 1)
    return loft([(z * np.cos(a), x * np.sin(a), y * np.sin(a)) for a in angles], finish, bone, sides, at=at)


def tube(
    path: Sequence[Vector] | Floats,
    radii: float | Sequence[float],
    finish: Finish,
    bone: str = "root",
    sides: int = 5,
    thickness: float = 1.0,
) -> Surface:
    """A rod along a path. `thickness` scales it along x, which flattens it into a blade or a feather."""
    centres = array(path)
    angle = np.linspace(-np.pi, np.pi, sides + 1)
    ring = np.stack([np.sin(angle), np.cos(angle) * thickness, 0 * angle], -1)
    steps = zip(centres, -np.gradient(centres, axis=0), np.broadcast_to(radii, len(centres)), strict=True)
    rings = [centre + radius * ring @ basis(along, (1, 0, 0)).T for centre, along, radius in steps]
    return Surface(array(rings), finish, bone)


def disc(
    rings: Sequence[tuple[float, float]], finish: Finish, bone: str = "root", sides: int = 16
) -> Surface:
    """A dome of (z, radius) rings from the centre out, with its texture laid on flat like a blazon."""
    points = loft(rings, finish, bone, sides).points
    return Surface(points, finish, bone, points[..., :2] * (1, -1) / (2 * rings[-1][1]) + 0.5)


def crest(
    finish: Finish, radii: tuple[float, float], arc: tuple[float, float], width: float
) -> list[Surface]:
    """A fan over the skull that thins towards the nape. The arc runs from the brow (negative) backwards."""
    inner, outer = radii
    angle = np.radians(np.linspace(*arc, 11))
    taper = 1 - 0.55 * np.clip((angle - 1.0) / 1.3, 0, 1)
    rows = []
    for side, rise in ((0.4, 0), (1, 0.6), (0.8, 0.92), (0, 1), (-0.8, 0.92), (-1, 0.6), (-0.4, 0)):
        radius = inner + (outer - inner) * rise * taper
        rows.append(np.stack([side * width + 0 * angle, -radius * np.sin(angle), radius * np.cos(angle)], -1))
    points = array(rows)
    front = np.stack([points[:4, 0], points[:2:-1, 0]], 1)
    return [Surface(points, finish, "head"), Surface(front, finish, "head")]


def rounded(surface: Surface) -> Surface:
    """With twice the points round it, for pictures large enough to show its facets."""
    if not surface.closed or surface.pulled_by or surface.points.shape[1] < 7:
        return surface
    ring, uv = surface.points[:, :-1], surface.coordinates
    points, finer_uv = surface.points.repeat(2, axis=1)[:, :-1], uv.repeat(2, axis=1)[:, :-1]
    near, far = ring + np.roll(ring, -1, 1), np.roll(ring, 1, 1) + np.roll(ring, -2, 1)
    points[:, 1::2], finer_uv[:, 1::2] = (9 * near - far) / 16, (uv[:, :-1] + uv[:, 1:]) / 2
    return Surface(points, surface.finish, surface.bone, finer_uv)


def bands(
    material: str, count: int, tone: int = -1, other: str | None = None, across: bool = False
) -> Texture:
    """Stripes down a surface, or `across` it, in a darker tone or another material."""
    texture = Texture(material, count * 2, 1) if across else Texture(material, 1, count * 2)
    return texture.paint((texture.u if across else texture.v) * count % 1 > 0.5, other, tone)


def hem(material: str, trim: str) -> Texture:
    texture = Texture(material, 1, 6)
    return texture.paint(texture.v > 0.83, trim)
