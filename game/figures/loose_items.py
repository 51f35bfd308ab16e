"""The sprites of things that nobody holds: lying on the sand, or in flight."""

import math
from collections.abc import Sequence

import numpy as np

from game.figures import items
from game.figures.gladiator_mesh import dye
from game.figures.mesh import Mesh, Surface
from game.figures.pose_for_camera import CAMERA
from game.figures.raster import Camera, render
from game.figures.shapes import loft
from game.figures.sprite_spec import Sprite
from game.figures.vectors import Floats, array, basis, rotation, vector
from game.figures.wounds import lost_limb

GROUND_CAMERA = Camera(CAMERA.east, 38, CAMERA.up)
"""Steeper than the figures' camera, to lie flat on the tiles."""


def item_sprite(item: str, colour: str, turn: int) -> Sprite:
    """An item, "arrow", "arm" or "leg" on the sand, at one of eight angles."""
    kind = items.item(item).kind
    if kind == "net":
        parts = _laid(_spread_net(0.46, 0.05), np.eye(3))
    elif kind == "shield":
        parts = _laid(_model(item, colour), np.eye(3))
    else:
        parts = _laid(_model(item, colour), basis((0, 1, 0), (1, 0, 0)))
    lowest = min(float(part.points[..., 2].min()) for part in parts)
    mesh = Mesh([part.moved((0, 0, -lowest)) for part in parts])
    return render(mesh, facing=turn * 45 + 25, camera=GROUND_CAMERA).sprite()


def missile_sprite(item: str, heading: int, spin: int) -> Sprite:
    """In flight, centred and without a shadow. `heading` is in sixteenths of a turn clockwise from east."""
    kind, angle = items.item(item).kind, heading * math.tau / 16
    if kind == "net":
        parts = _laid(_spread_net(0.5 + 0.04 * (spin % 2), 0.2), rotation("x", 42) @ rotation("z", spin * 11))
    else:
        forward = -1 if math.cos(angle) < -0.01 else 1
        if kind in ("hatchet", "axe"):
            angle += forward * spin * math.tau / 4
        along = math.cos(angle), 0, -math.sin(angle)
        edge = -math.sin(angle) * forward, 0, -math.cos(angle) * forward
        parts = _laid(_model(item, "linen"), basis(along, edge))
    return render(Mesh(parts), camera=Camera.tilted(CAMERA.east, 0), shadows=False, ground=False).sprite()


def _model(item: str, colour: str) -> Sequence[Surface]:
    if item in ("arm", "leg"):
        return lost_limb(item, "skin")
    return items.arrow(dye(colour)) if item == "arrow" else items.model(item, dye(colour))


def _spread_net(radius: float, height: float) -> list[Surface]:
    points = loft(
        [(height, 0.01), (height * 0.8, radius / 2), (0, radius)], "rope", sides=20, folds=0.12
    ).points
    return items.weighted(Surface(points, items.netting(6, 6), uv=points[..., :2] / (2.4 * radius) + 0.5))


def _laid(parts: Sequence[Surface], turn: Floats) -> list[Surface]:
    """Turned, and centred on the origin."""
    points = np.concatenate([part.points.reshape(-1, 3) for part in parts]) @ turn.T
    centre = array(points.min(0) + points.max(0)) / 2
    return [part.moved(vector(-centre), turn) for part in parts]
