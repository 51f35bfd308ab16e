"""The rasteriser. It renders a mesh as toon-shaded, outlined pixel art with a cast shadow."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.figures.mesh import Mesh
from game.figures.palette import HOLES, METALS, PALETTE, SHADOW, SHADOWLESS, THREADS, TONES
from game.figures.sprite_spec import Sprite
from game.figures.vectors import Bones, Floats, array, rotation, unit

Integers = NDArray[np.intp]
Pixels = NDArray[np.uint8]

FAR = 999.0
DEPTH_STEP, NO_DEPTH = 0.04, 255
"""A sprite's depths are in steps of so many metres, with its origin at 128."""
SUN = unit((-0.46, -0.50, 0.76))
FILL = unit((0.45, -0.85, 0.25))
"""A second light, which keeps whatever faces east out of the mud."""
_BATCH = 16_000
"""Fragments worked on at once. All of a large figure's would take tens of megabytes."""


class Camera(NamedTuple):
    """An orthographic view from the south: pixels per metre east, north and up."""

    east: float
    north: float
    up: float

    @classmethod
    def tilted(cls, scale: float, degrees: float = 30) -> "Camera":
        return cls(scale, scale * math.sin(math.radians(degrees)), scale * math.cos(math.radians(degrees)))

    @property
    def eye(self) -> Floats:
        return unit((0, -self.up, self.north))

    def project(self, points: Floats) -> Floats:
        """Pixels right of and below the world's origin."""
        return points @ array(((self.east, 0), (0, -self.north), (0, -self.up)))


class Window(NamedTuple):
    """The pixels to draw, measured from the world's origin."""

    left: int
    top: int
    width: int
    height: int

    @classmethod
    def around(cls, pixels: Floats) -> "Window":
        """With a pixel to spare for the outline."""
        left, top = math.floor(pixels[:, 0].min()) - 1, math.floor(pixels[:, 1].min()) - 1
        right, bottom = math.ceil(pixels[:, 0].max()) + 1, math.ceil(pixels[:, 1].max()) + 1
        return cls(left, top, right - left, bottom - top)


@dataclass
class Picture:
    window: Window
    index: Pixels
    """Into the palette."""
    depth: Floats
    """Metres away from the camera."""
    surface: Integers
    """Which of the mesh's surfaces each pixel shows, or -1."""
    shadow: NDArray[np.bool_]

    def rgba(self) -> Pixels:
        colours = PALETTE.take(self.index, axis=0)
        colours[self.shadow & (self.index == 0)] = SHADOW
        return colours

    def sprite(self, deep: bool = False) -> Sprite:
        left, top, width, height = self.window
        return Sprite(self.rgba().tobytes(), (width, height), (left, top), self._depths() if deep else b"")

    def _depths(self) -> bytes:
        """The outline is as near as what it surrounds."""
        beside = np.min([np.roll(self.depth, way, axis) for way in (1, -1) for axis in (0, 1)], axis=0)
        depth = np.where(self.depth < FAR, self.depth, beside)
        steps = np.clip(depth / DEPTH_STEP + 128, 0, NO_DEPTH - 1)
        return np.where(self.index > 0, steps, NO_DEPTH).astype(np.uint8).tobytes()


class _Fragments(NamedTuple):
    depth: Floats
    """The whole depth buffer; the other fields have one entry for each covered pixel."""
    pixel: Integers
    triangle: Integers
    weights: Floats
    texel: Integers


def render(
    mesh: Mesh,
    bones: Bones | None = None,
    facing: float = 0,
    *,
    camera: Camera,
    window: Window | None = None,
    lines: bool = True,
    shadows: bool = True,
    ground: bool = True,
) -> Picture:
    """Draw a mesh turned `facing` degrees clockwise from north, in a window that fits unless one is given.

    With `ground`, nothing sinks below z = 0 and the shadow falls there.
    """
    points, normals = (mesh.points, mesh.normals) if bones is None else mesh.posed(bones)
    turn = rotation("z", -facing).T
    points, normals = points @ turn, normals @ turn
    if ground:
        # Squashed rather than cut off, so that layers of cloth on the sand keep their order.
        points[:, 2] = np.maximum(points[:, 2], points[:, 2] * 0.05)
    pixels = camera.project(points)
    # A level camera would see every shadow edge-on, so the sun then borrows another's view.
    sun_camera = camera if ground else Camera(camera.east, camera.east * 0.7, 0)
    cast = sun_camera.project(_along_sun(points))
    window = window or Window.around(np.concatenate([pixels, cast]) if shadows and ground else pixels)
    shape = window.height, window.width

    seen = _rasterise(mesh, pixels, -points @ camera.eye, window, HOLES)
    corners = mesh.triangles[seen.triangle]
    normal = unit(np.einsum("nk,nkj->nj", seen.weights, normals.take(corners, axis=0)))
    normal[normal @ camera.eye < -0.12] *= -1
    lit, shadow = np.ones(len(normal), bool), np.zeros(shape, bool)
    if shadows:
        # One pass from the sun gives both the shadow on the ground and the mesh's shadow on itself.
        sun_window = window if ground else Window.around(cast)
        height = -_rasterise(mesh, cast, -points[:, 2], sun_window, SHADOWLESS).depth
        place = np.einsum("nk,nkj->nj", seen.weights, points.take(corners, axis=0)) + normal * 0.03
        x, y = (sun_camera.project(_along_sun(place)) - sun_window[:2]).astype(np.intp).T
        lit = height.take(y * sun_window.width + x, mode="clip") < place[:, 2] + 0.07
        if ground:
            shadow = height.reshape(shape) > -FAR

    material = mesh.material[seen.texel]
    tone = _tones(normal, lit, METALS[material], camera.eye) + mesh.tone[seen.texel]
    picture = Picture(
        window, np.zeros(shape, np.uint8), seen.depth.reshape(shape), np.full(shape, -1), shadow
    )
    picture.index.flat[seen.pixel] = material * TONES + np.clip(tone, 1, TONES - 1)
    picture.surface.flat[seen.pixel] = mesh.surface[seen.triangle]
    if lines:
        ink(picture)
    return picture


def ink(picture: Picture) -> None:
    """Darken whatever lies just behind an edge, and outline the silhouette."""
    index = picture.index
    depth = np.where(THREADS[index // TONES], FAR, picture.depth)
    nearest, owner = depth.copy(), index.copy()
    before, after, every = slice(None, -1), slice(1, None), slice(None)
    for here, there in (
        ((after, every), (before, every)),
        ((before, every), (after, every)),
        ((every, after), (every, before)),
        ((every, before), (every, after)),
    ):
        closer = depth[there] < nearest[here]
        np.copyto(nearest[here], depth[there], where=closer)
        np.copyto(owner[here], index[there], where=closer)
    gap = picture.depth - nearest
    darker = np.minimum(index % TONES, (gap > 0.085) + (gap > 0.2) * np.uint8(2))
    picture.index = np.where(index > 0, index - darker, owner - owner % TONES).astype(np.uint8)


def _along_sun(points: Floats) -> Floats:
    return array(points - points[:, 2:] * (SUN / SUN[2]))


def _tones(normal: Floats, lit: NDArray[np.bool_], metal: NDArray[np.bool_], eye: Floats) -> Integers:
    light = np.where(lit, normal @ SUN, np.minimum(normal @ SUN, 0.15))
    light = np.maximum(light, np.where(lit, 0.62, 0.3) * (normal @ FILL))
    mirrored = 2 * (normal @ eye)[:, None] * normal - eye
    shine = 1 + np.searchsorted((-0.05, 0.42, 0.74), light)
    sand_bounce = (mirrored[:, 0] > 0.55) & (light < 0.2)
    shine = np.where(sand_bounce, 2 + (mirrored[:, 1] > 0.25), shine)
    shine = np.where(lit & (mirrored @ SUN > 0.9), 5, shine)
    return np.where(metal, shine, 1 + np.searchsorted((-0.42, 0.2, 0.62, 0.95), light))


def _runs(starts: Floats, ends: Floats, limit: int) -> tuple[Integers, Integers]:
    """Every pixel whose centre lies in one of these spans: which span, and which pixel."""
    first = np.clip(np.ceil(starts - 0.5), 0, limit).astype(np.intp)
    counts = np.maximum(np.clip(np.ceil(ends - 0.5), 0, limit).astype(np.intp) - first, 0)
    span = np.repeat(np.arange(len(counts)), counts)
    return span, np.arange(len(span)) + (first - np.cumsum(counts) + counts)[span]


def _rasterise(
    mesh: Mesh, pixels: Floats, depths: Floats, window: Window, skip: NDArray[np.bool_]
) -> _Fragments:
    """Scan all triangles at once, first into rows and then into pixels. `skip` marks materials."""
    corners = mesh.triangles.T
    # The odd fractions keep pixel centres off the edges that triangles share.
    x, y = pixels[:, 0][corners] - window.left + 1.3e-4, pixels[:, 1][corners] - window.top + 1.7e-4
    area = (x[1] - x[0]) * (y[2] - y[0]) - (x[2] - x[0]) * (y[1] - y[0])
    flat = np.abs(area) < 1e-7
    area[flat] = 1
    # Each corner's weight is a plane: per_x * x + per_y * y + base.
    ahead, behind = [1, 2, 0], [2, 0, 1]
    per_x, per_y = (y[ahead] - y[behind]) / area, (x[behind] - x[ahead]) / area
    base = (x[ahead] * y[behind] - x[behind] * y[ahead]) / area

    triangle, row = _runs(y.min(0), np.where(flat, -1, y.max(0)), window.height)
    slope = per_x.take(triangle, axis=1)
    level = per_y.take(triangle, axis=1) * (row + 0.5) + base.take(triangle, axis=1)
    crossing = -level / np.where(slope == 0, 1, slope)
    starts, ends = np.where(slope > 0, crossing, -1).max(0), np.where(slope < 0, crossing, 1e6).min(0)
    line, column = _runs(starts, ends, window.width)
    triangle, pixel = triangle[line], row[line] * window.width + column

    def weights(which: slice | Integers) -> Floats:
        lines = line[which]
        return np.asarray(slope.take(lines, axis=1) * (column[which] + 0.5) + level.take(lines, axis=1))

    depth, texel = np.empty(len(pixel)), np.empty(len(pixel), np.intp)
    for first in range(0, len(pixel), _BATCH):
        batch = slice(first, first + _BATCH)
        shares, theirs = weights(batch), corners.take(triangle[batch], axis=1)
        u, v, depth[batch] = ((shares * it[theirs]).sum(0) for it in (mesh.uv[:, 0], mesh.uv[:, 1], depths))
        surface = mesh.surface[triangle[batch]]
        width, height = mesh.texture_width[surface], mesh.texture_height[surface]
        across, down = (np.clip(at * of, 0, of - 1).astype(np.intp) for at, of in ((u, width), (v, height)))
        texel[batch] = mesh.texture_start[surface] + down * width + across
    depth[skip[mesh.material[texel]]] = FAR + 1
    buffer = np.full(window.width * window.height, FAR)
    np.minimum.at(buffer, pixel, depth)
    won = np.flatnonzero(depth == buffer[pixel])
    return _Fragments(buffer, pixel[won], triangle[won], weights(won).T, texel[won])
