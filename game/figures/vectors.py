"""Vectors and rotations. In the world x is east, y north and z up, in metres."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Vector = tuple[float, float, float]
Bone = tuple[Floats, Floats]
"""A rotation and an origin."""
Bones = dict[str, Bone]


def array(values: ArrayLike) -> Floats:
    return np.asarray(values, np.float64)


def vector(values: ArrayLike) -> Vector:
    x, y, z = array(values).tolist()
    return x, y, z


def plus(a: Vector, b: Vector, times: float = 1.0) -> Vector:
    return a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times


def unit(values: ArrayLike) -> Floats:
    """Vectors along the last axis, each scaled to length one."""
    vectors = array(values)
    if vectors.ndim == 1:
        return vectors / (math.sqrt(vectors @ vectors) + 1e-9)
    return array(vectors / (np.sqrt(np.einsum("...i,...i->...", vectors, vectors))[..., None] + 1e-9))


def cross(a: Floats, b: Floats) -> Floats:
    """For single vectors, where numpy's own is ten times slower."""
    (ax, ay, az), (bx, by, bz) = a.tolist(), b.tolist()
    return array((ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx))


def rotation(axis: str, degrees: float) -> Floats:
    """Anticlockwise, seen from the positive end of the axis "x", "y" or "z"."""
    c, s = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    if axis == "x":
        return array(((1, 0, 0), (0, c, -s), (0, s, c)))
    if axis == "y":
        return array(((c, 0, s), (0, 1, 0), (-s, 0, c)))
    return array(((c, -s, 0), (s, c, 0), (0, 0, 1)))


def basis(along: ArrayLike, toward: ArrayLike) -> Floats:
    """The rotation that lays z `along` one vector and y as nearly `toward` another as it can."""
    z = unit(along)
    # The nudge settles the case of two parallel vectors.
    hint = array(toward) + array((1e-4, 2e-4, 3e-4))
    y = unit(hint - z * (z @ hint))
    return array((cross(y, z), y, z)).T
