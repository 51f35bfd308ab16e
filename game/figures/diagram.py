"""The body diagram: a plain figure from the front, with his harmed parts coloured."""

import numpy as np
from msgspec.structs import replace

from game.figures import body
from game.figures.head import Features, head
from game.figures.mesh import Mesh, Surface
from game.figures.palette import MATERIALS, TONES
from game.figures.raster import Camera, Window, render
from game.figures.rig import Pose, solve
from game.figures.shapes import ball, loft, rounded
from game.figures.sprite_spec import Harm, Sprite
from game.figures.vectors import Vector, array, rotation

PLAIN = "fur"
COLOURS: dict[Harm, str] = {"wounded": "gold", "grave": "red", "broken": "purple", "severed": "black"}
STATURE = 1.82
POSE = Pose(
    hand=(0.47, 0.04, -0.04),
    off_hand=(-0.47, 0.04, -0.04),
    foot=(0.2, 0, 0.07),
    off_foot=(-0.2, 0, 0.07),
    nod=7,
)
MARKS: dict[str, tuple[str, Vector]] = {
    "head": ("head", (0, 0, 0.11)),
    "eyes": ("head", (0, 0, 0)),
    "weapon arm": ("arm.R", (0, 0, -0.2)),
    "shield arm": ("arm.L", (0, 0, -0.2)),
    "hand": ("hand.R", (0, 0, 0)),
    "chink": ("chest", (-0.1, 0, 0.3)),
    "groin": ("pelvis", (0, 0, -0.04)),
    "right leg": ("thigh.R", (0, 0, -0.36)),
    "left leg": ("thigh.L", (0, 0, -0.36)),
}
"""Where each part is pointed at: a bone, and a place on it."""


def body_diagram(
    height: int, harm: tuple[tuple[str, Harm], ...]
) -> tuple[Sprite, dict[str, tuple[int, int]]]:
    """The picture, `height` pixels tall, and the pixel of each part in it. His right is on the left."""
    harmed = dict(harm)
    if harmed.get("weapon arm") == "severed":
        harmed["hand"] = "severed"
    parts = _parts()
    # These two have no shape until they are hurt.
    parts |= {part: surfaces for part, surfaces in _patches().items() if part in harmed}
    camera = Camera.tilted((height - 2) / STATURE, 0)
    half = round(camera.east * 0.56) + 1
    window, bones = Window(-half, 1 - height, 2 * half, height), solve(POSE)
    mesh = Mesh([rounded(surface) for surfaces in parts.values() for surface in surfaces])
    picture = render(mesh, bones, 180, camera=camera, window=window, shadows=False)

    colours = [COLOURS[harmed[part]] if part in harmed else PLAIN for part in parts for _ in parts[part]]
    ramp = np.array([MATERIALS[colour] for colour in colours])[picture.surface]
    tone = np.where(picture.index // TONES == MATERIALS["black"], 1, np.maximum(picture.index % TONES, 2))
    picture.index = np.where(picture.surface >= 0, ramp * TONES + tone, picture.index).astype(np.uint8)

    places = array([bones[bone][1] + bones[bone][0] @ at for bone, at in MARKS.values()])
    pixels = camera.project(places @ rotation("z", 180)) - window[:2]
    marks = {part: (int(x), int(y)) for part, (x, y) in zip(MARKS, pixels, strict=True)}
    return replace(picture.sprite(), offset=(0, 0)), marks


def _parts() -> dict[str, list[Surface]]:
    hips = [(0.04, 0.172, 0.128), (-0.04, 0.2, 0.14), (-0.13, 0.06, 0.1)]
    return {
        "trunk": body.torso(body.muscles(PLAIN)) + body.neck(PLAIN),
        "head": head(Features(PLAIN, PLAIN, "none")),
        "weapon arm": body.upper_arm("R", PLAIN) + body.forearm("R", PLAIN),
        "hand": body.fist("R", PLAIN, 1.15),
        "shield arm": body.upper_arm("L", PLAIN) + body.forearm("L", PLAIN) + body.fist("L", PLAIN, 1.15),
        "groin": [loft(hips, PLAIN, "pelvis")],
        "right leg": body.thigh("R", PLAIN) + body.shin("R", PLAIN) + body.foot("R", PLAIN),
        "left leg": body.thigh("L", PLAIN) + body.shin("L", PLAIN) + body.foot("L", PLAIN),
    }


def _patches() -> dict[str, list[Surface]]:

    return {
        "eyes": [loft([(0.03, 0.112, 0.15), (-0.025, 0.112, 0.15)], PLAIN, "head", 6, arc=(-80, 80))],
        "chink": [ball((0.065, 0.04, 0.065), PLAIN, "chest", (-0.1, 0.2, 0.3))],
    }
