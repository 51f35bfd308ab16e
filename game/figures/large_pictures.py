"""Large pictures of one man, for cards and for the title and set-up screens."""

from msgspec.structs import replace

from game.figures import gladiator_mesh, pose_choice, pose_for_camera
from game.figures.mesh import Mesh
from game.figures.raster import Camera, Window, render
from game.figures.rig import Pose, solve
from game.figures.shapes import rounded
from game.figures.sprite_spec import Look, Shot, Sprite

BREAST = 1.34
"""Metres from the sand to the bottom of a portrait."""
TALLEST = 2.15
"""Metres from the sand to the top of a crest."""


def portrait(look: Look, size: int) -> Sprite:
    """Head and shoulders on a clear square, turned a little to the right of the picture."""
    mesh = _fine_mesh(replace(look, main=None, off=None, belt=(), netted=False))
    bones = solve(Pose(nod=11, yaw=-8))
    # The frame opens up for a crest, but not so far that the face is lost.
    top = min(float(mesh.posed(bones)[0][:, 2].max()) + 0.04, 1.97)
    camera = Camera.tilted(size / (top - BREAST), 4)
    window = Window(-size // 2, -round(top * camera.up), size, size)
    return replace(
        render(mesh, bones, 154, camera=camera, window=window, ground=False).sprite(), offset=(0, 0)
    )


def showcase(look: Look, height: int, frame: int = 0, way: int = 1, clip: str = "idle") -> Sprite:
    """The whole man at a frame of a clip, facing right or with a `way` of −1 left.

    All types share the scale at which the tallest is `height`.
    """
    shot, turned = Shot(look, clip), 256 if way < 0 else 116 if look.main == "bow" else 134
    pose = pose_choice.pose_at(shot, frame)
    if clip in ("salute", "cheer"):
        turned = 168
    elif clip == "idle":
        pose = pose._replace(hip=(0, -0.05, pose.hip[2] + 0.02), lean=pose.lean * 0.7, nod=14)
    camera = Camera.tilted(height / TALLEST, 14)
    return render(
        _fine_mesh(look), pose_for_camera.fitted(shot, pose, turned), turned, camera=camera
    ).sprite()


def _fine_mesh(look: Look) -> Mesh:
    return gladiator_mesh.finished(look, [rounded(surface) for surface in gladiator_mesh.surfaces(look)])
