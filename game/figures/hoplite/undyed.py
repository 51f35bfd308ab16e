"""Renders a hoplite's frames in stand-in colours, so that one serves every helmet, cuirass and city."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.figures.hoplite import panoply
from game.figures.hoplite.blazons import GRAIN
from game.figures.hoplite.clips import CLIPS, Frame
from game.figures.mesh import Mesh, Surface
from game.figures.palette import MATERIALS, TONES
from game.figures.raster import Camera, Integers, Picture, Pixels, Window, ink, render
from game.figures.rig import solve
from game.figures.vectors import Bones, Floats, array, rotation, unit, vector

PIXELS_A_METRE = 44
HEADINGS = 102, 258, 12, 168
"""East, west, north and south, each turned a little towards the camera."""


class UndyedFrame(NamedTuple):
    offset: tuple[int, int]
    """Its top left corner, from the ground under him."""
    layers: Pixels
    """Palette indices by helmet, cloak, row and column."""
    face: Integers
    """The pixels of his shield's field, counted along the rows."""
    texels: Integers
    """The texel of the blazon that each of those shows."""


def undyed_clip(clip: str, weapon: str, heading: int, gore: bool = True) -> tuple[UndyedFrame, ...]:
    """`heading` is an index into `HEADINGS`."""
    frames = CLIPS[clip].frames(weapon)
    if not gore:
        frames = [frame._replace(maimed=False, blood=0) for frame in frames]
    camera = Camera.tilted(PIXELS_A_METRE)
    made = {it: undyed_frame(it, weapon, HEADINGS[heading], camera) for it in set(frames)}
    return tuple(made[frame] for frame in frames)


def undyed_frame(frame: Frame, weapon: str, facing: float, camera: Camera) -> UndyedFrame:
    turn = rotation("z", -facing)
    # He cheats his shield towards the camera, or its blazon would be seen edge-on.
    shown = unit(frame.pose.off_aim) + turn.T @ (0, -0.62 + abs(frame.pose.pitch) / 150, 0)
    bones = solve(frame.pose._replace(off_aim=vector(shown)))
    heads = [_mesh(panoply.headgear(helmet, frame.askew)) for helmet in panoply.HELMETS]
    meshes = [_mesh(_body(frame, weapon)), _mesh(panoply.cloak()), *heads]
    points = np.concatenate([mesh.posed(bones)[0] for mesh in meshes]) @ turn.T
    window = Window.around(camera.project(points))
    body, cloak, *helmets = (
        render(mesh, bones, facing, camera=camera, window=window, lines=False, shadows=False)
        for mesh in meshes
    )
    layers = np.zeros((len(helmets), 2, window.height, window.width), np.uint8)
    for number, helmet in enumerate(helmets):
        for cloaked, figure in enumerate((body, _joined(body, cloak))):
            whole = _joined(figure, helmet)
            ink(whole)
            layers[number, cloaked] = whole.index
    return UndyedFrame(window[:2], layers, *_shield(body, camera, bones, turn))


def _body(frame: Frame, weapon: str) -> tuple[Surface, ...]:
    parts = panoply.man(frame.maimed)
    if frame.armed:
        parts += panoply.weapon(weapon, frame.ruined)
    if frame.shielded:
        parts += panoply.shield()
    if frame.maimed:
        parts += panoply.severed_arm()
    if frame.blood:
        parts += (panoply.blood(frame.blood, 0.45 if frame.pose.pitch > 0 else -0.55),)
    return parts


@lru_cache(maxsize=64)
def _mesh(parts: tuple[Surface, ...]) -> Mesh:
    return Mesh(parts)


def _joined(one: Picture, other: Picture) -> Picture:
    index = np.where(other.depth < one.depth, other.index, one.index)
    return Picture(one.window, index, np.minimum(one.depth, other.depth), one.surface, one.shadow)


def _seen(picture: Picture, camera: Camera, where: Integers) -> Floats:
    """The places in the world that these pixels show."""
    rows, columns = np.divmod(where, picture.window.width)
    known = columns + picture.window.left + 0.5, rows + picture.window.top + 0.5, picture.depth.flat[where]
    view = np.column_stack([camera.project(np.eye(3)), -camera.eye])
    return array(np.column_stack(known) @ np.linalg.inv(view))


def _shield(body: Picture, camera: Camera, bones: Bones, turn: Floats) -> tuple[Integers, Integers]:
    face = np.flatnonzero(body.index // TONES == MATERIALS[panoply.FIELD])
    axes, grip = bones["grip.L"]
    local = (_seen(body, camera, face) @ turn - grip) @ axes
    column, row = np.clip((local[:, :2] * (1, -1) / panoply.SHIELD_RADIUS + 1) * GRAIN / 2, 0, GRAIN - 1).T
    return face, row.astype(int) * GRAIN + column.astype(int)
