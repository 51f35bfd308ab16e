"""Renders a soldier's frames in stand-in colours, so that one serves every helmet, cuirass and city."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.figures.hoplite import panoply
from game.figures.hoplite.blazons import GRAIN
from game.figures.hoplite.clips import CLIPS, Frame
from game.figures.hoplite.panoply import GREEK, Dress
from game.figures.hoplite.persian import PERSIAN, archery
from game.figures.items import BRACE
from game.figures.mesh import Mesh, Surface
from game.figures.palette import MATERIALS, TONES
from game.figures.raster import Camera, Integers, Picture, Pixels, Window, ink, render
from game.figures.rig import Pose, solve
from game.figures.vectors import Bones, Floats, array, basis, rotation, unit, vector

PIXELS_A_METRE = 44
HEADINGS = 102, 258, 12, 168
"""East, west, north and south, each turned a little towards the camera."""


class UndyedFrame(NamedTuple):
    offset: tuple[int, int]
    """Its top left corner, from the ground under him."""
    layers: Pixels
    """Palette indices by outfit, row and column."""
    face: Integers
    """The pixels of his shield's field, counted along the rows."""
    texels: Integers
    """The texel of the blazon that each of those shows."""


def dress(archer: bool) -> Dress:
    return PERSIAN if archer else GREEK


def undyed_clip(
    clip: str, weapon: str, heading: int, gore: bool = True, archer: bool = False
) -> tuple[UndyedFrame, ...]:
    """`heading` is an index into `HEADINGS`."""
    frames = CLIPS[clip].frames(weapon)
    if not gore:
        frames = [frame._replace(maimed=False, blood=0) for frame in frames]
    camera = Camera.tilted(PIXELS_A_METRE)
    made = {it: undyed_frame(it, weapon, HEADINGS[heading], camera, archer) for it in set(frames)}
    return tuple(made[frame] for frame in frames)


def undyed_frame(frame: Frame, weapon: str, facing: float, camera: Camera, archer: bool) -> UndyedFrame:
    turn, worn = rotation("z", -facing), dress(archer)
    bones = posed(frame.pose, turn, frame.shooting)
    heads = {kind: _mesh(worn.headgear(kind, frame.askew)) for kind, _ in worn.outfits}
    meshes = [_mesh(_body(frame, weapon, archer)), _mesh(panoply.cloak()), *heads.values()]
    points = np.concatenate([mesh.posed(bones)[0] for mesh in meshes]) @ turn.T
    window = Window.around(camera.project(points))
    body, cloak, *pictures = (
        render(mesh, bones, facing, camera=camera, window=window, lines=False, shadows=False)
        for mesh in meshes
    )
    figures, headgear = (body, _joined(body, cloak)), dict(zip(heads, pictures, strict=True))
    layers = np.zeros((len(worn.outfits), window.height, window.width), np.uint8)
    for layer, (kind, cloaked) in zip(layers, worn.outfits, strict=True):
        whole = _joined(figures[cloaked], headgear[kind])
        ink(whole)
        layer[:] = whole.index
    return UndyedFrame(window[:2], layers, *_shield(body, camera, bones, turn, worn))


def posed(pose: Pose, turn: Floats, shooting: bool, cheating: float = 1) -> Bones:
    """He cheats his shield towards the camera, or its blazon would be seen edge-on."""
    cheat = turn.T @ (0, -0.62 + abs(pose.pitch) / 150, 0) * cheating
    if not shooting:
        return solve(pose._replace(off_aim=vector(unit(pose.off_aim) + cheat)))
    bones = solve(pose)
    axes, grip = bones["bow"] = bones["grip.L"]
    bones["nock"] = axes, bones["grip.R"][1] + axes[:, 2] * BRACE if pose.pull else grip
    bones["grip.L"] = basis(array((0, 1, 0.2)) + cheat, (0, 0, 1)), array((-0.05, 0.5, 0.8))
    return bones


def _body(frame: Frame, weapon: str, archer: bool) -> tuple[Surface, ...]:
    worn = dress(archer)
    parts = worn.man(frame.maimed)
    if archer:
        parts += archery(frame.shooting, bool(frame.pose.pull))
    if frame.armed:
        parts += worn.weapon(weapon, frame.ruined)
    if frame.shielded:
        parts += worn.shield()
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


def _shield(
    body: Picture, camera: Camera, bones: Bones, turn: Floats, worn: Dress
) -> tuple[Integers, Integers]:
    face = np.flatnonzero(body.index // TONES == MATERIALS[panoply.FIELD])
    axes, grip = bones["grip.L"]
    local = (_seen(body, camera, face) @ turn - grip) @ axes
    *middle, radius = worn.blazon
    column, row = np.clip(((local[:, :2] - middle) * (1, -1) / radius + 1) * GRAIN / 2, 0, GRAIN - 1).T
    return face, row.astype(int) * GRAIN + column.astype(int)
