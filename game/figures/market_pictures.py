"""The picture of one piece of kit, for the market."""

import numpy as np

from game.figures import costumes, gladiator_mesh, items
from game.figures.mesh import Mesh, Surface
from game.figures.raster import Camera, render
from game.figures.rig import Pose, solve
from game.figures.shapes import loft, rounded, tube
from game.figures.sprite_spec import Look, Sprite
from game.figures.vectors import basis, rotation

WOODEN_SWORD = "wooden sword"
_SLANT = rotation("y", 50) @ basis((0, 0, 1), (1, 0, 0))


def ware(name: str, size: int) -> Sprite:
    """An item, a piece of armour or the wooden sword, at most about `size` pixels each way."""
    worn = _armour(name)
    mesh = Mesh([rounded(part) for part in worn or _held(name)])
    bones = solve(Pose()) if worn else None
    points = mesh.posed(bones)[0] if bones else mesh.points
    extent = float(np.ptp(points, axis=0).max())
    camera = Camera.tilted(size / max(extent, 0.42), 8)
    return render(mesh, bones, 160 if worn else 0, camera=camera, shadows=False, ground=False).sprite()


def _armour(name: str) -> list[Surface]:
    if name == "helmet":
        return costumes.costume("murmillo", "red").helmet("red")
    if name == "cuirass":
        return costumes.cuirass("red", 1)
    guarded = gladiator_mesh.surfaces(Look("murmillo", armour=("guards",))) if name == "guards" else ()
    return [part for part in guarded if part.bone.startswith("shin")]


def _held(name: str) -> list[Surface]:
    parts = _rudis() if name == WOODEN_SWORD else list(items.model(name, "red"))
    kind = items.item(name).kind
    if kind == "shield":
        return [part.moved(turn=rotation("x", 90)) for part in parts]
    if kind == "net":
        return parts
    # A spear is shown by its business end, or it would be a hair across the stall.
    short = np.diag((1.6, 1.6, 1)) if items.item(name).length > 0.75 and kind != "hammer" else np.eye(3)
    return [part.moved(turn=_SLANT @ short) for part in parts]


def _rudis() -> list[Surface]:
    blade = loft([(0.66, 0.002, 0.002), (0.56, 0.012, 0.036), (0.1, 0.014, 0.034)], "wood", sides=8)
    guard = tube([(0, -0.07, 0.09), (0, 0.07, 0.09)], (0.02, 0.02), "gold")
    grip = tube(
        [(0, 0, 0.08), (0, 0, -0.05), (0, 0, -0.07), (0, 0, -0.11)], (0.017, 0.017, 0.036, 0.01), "red"
    )
    return [blade, guard, grip]
