"""The referee: a grey man in a white tunic with two stripes, and what he does with his long staff."""

from functools import cache

import numpy as np

from game.figures import body
from game.figures.animations import solo
from game.figures.clips import Clip
from game.figures.head import Features, hair, head
from game.figures.mesh import Mesh, Texture
from game.figures.pose_choice import facing
from game.figures.pose_for_camera import CAMERA
from game.figures.raster import render
from game.figures.rig import SIDES, Pose, solve
from game.figures.shapes import loft, tube
from game.figures.sprite_spec import Look, Shot, Sprite
from game.figures.stances import Cue, Keys

REFEREE_CLIPS = {
    "stand": Clip(4, 2, None, True),
    "walk": Clip(8, 14, None, True),
    "run": Clip(8, 20, None, True),
    "raise": Clip(6, 12, None, False),
    "lower": Clip(8, 16, 4, False),
    "lash": Clip(10, 20, 5, False),
    "stop": Clip(6, 18, 3, False),
}
"""One that does not loop stays on its last frame."""
_MAN = Features("skin", "fur", "full")

# In his poses, `pull` is how far the staff has slid up through his hand.
_STANDING = Pose(
    hand=(0.44, 0.2, 0.26), aim=(0.04, 0, 1), off_hand=(-0.25, 0.04, 0.1), off_elbow=(-1, -0.3, 0)
)
_CARRYING = Pose(hand=(0.36, 0.1, 0.08), aim=(0.05, 0.55, 1), off_hand=(-0.33, 0.1, 0.08), pull=0.35)
_ASTRIDE = Pose(hip=(0, 0, 0.84), foot=(0.22, 0.2, 0.07), off_foot=(-0.22, -0.2, 0.07), pull=0.85)
_RAISED = _ASTRIDE._replace(
    lean=-5,
    hand=(0.36, 0.04, 1.02),
    aim=(-0.12, 0, 1),
    elbow=(1, 0, 0),
    off_hand=(-0.72, 0.2, 0.36),
    pull=0.7,
)
_LOWERED = _ASTRIDE._replace(
    hip=(0, 0.06, 0.76), lean=24, hand=(0.4, 0.44, 0.02), aim=(0.6, 1, -0.55), off_hand=(-0.5, -0.2, 0.1)
)
_WOUND_UP = _ASTRIDE._replace(
    lean=-10, twist=-35, hand=(0.4, -0.2, 0.85), aim=(0.15, -1, 0.6), off_hand=(-0.25, 0.45, 0.4)
)
_STRIKING = _ASTRIDE._replace(
    lean=18, twist=25, hand=(0.12, 0.42, 0.34), aim=(-0.05, 1, 0.1), off_hand=(-0.42, -0.2, 0.1), pull=0.3
)
_BARRING = _ASTRIDE._replace(
    lean=6,
    twist=20,
    hand=(0.2, 0.54, 0.42),
    aim=(0, 1, 0.06),
    off_hand=(-0.42, 0.05, 1.0),
    off_elbow=(-1, 0, -0.3),
    pull=0.6,
)


def _keys(clip: str) -> Keys:
    frames = REFEREE_CLIPS[clip].frames
    carrying = Cue(_CARRYING, "spear", "fist", frames, 0)
    high, through = _WOUND_UP._replace(aim=(0.1, 0.1, 1)), _STRIKING._replace(aim=(-0.4, 1, -0.35), lean=24)
    return {
        "stand": {0: _STANDING, 2: _STANDING._replace(hip=(0.015, 0, 0.875), glance=12), frames: _STANDING},
        "walk": solo.walk(carrying),
        "run": solo.run(carrying),
        "raise": {0: _STANDING, 5: _RAISED},
        "lower": {0: _RAISED, 1: _RAISED._replace(lean=-12, aim=(-0.3, -0.4, 1)), 4: _LOWERED, 7: _LOWERED},
        "lash": {0: _CARRYING, 2: _WOUND_UP, 3: _WOUND_UP, 4: high, 5: _STRIKING, 7: through, 9: _CARRYING},
        "stop": {0: _CARRYING, 1: _RAISED, 3: _BARRING._replace(lean=14), 5: _BARRING},
    }[clip]


def _striped(apart: float) -> Texture:
    cloth = Texture("linen", 128, 1, 1)
    return cloth.paint(abs(abs(abs(cloth.u - 0.5) - 0.25) - 0.25 + apart) < 0.02, "purple")


@cache
def _mesh() -> Mesh:
    skin, white = _MAN.skin, Texture("linen", tone=1)
    parts = head(_MAN) + hair(_MAN) + body.neck(skin)
    parts += body.torso(_striped(0.075), 1.1) + body.skirt(_striped(0.07), 0.42, 1.1, folds=0.03)
    for side in SIDES:
        sleeve = loft([(0.075, 0.02), (0.05, 0.08), (-0.03, 0.108), (-0.2, 0.105)], white, f"arm.{side}", 8)
        parts += [sleeve, *body.arm(side, skin), *body.leg(side, skin), *body.breeches(side, white, 0.3)]
    staff = Texture("wood", 1, 24, -1).paint(np.s_[[0, 23]], "bronze", 1)
    return Mesh([*parts, tube([(0, 0, 0.85), (0, 0, 0), (0, 0, -1.12)], 0.026, staff, "grip.R")])


def draw_referee(clip: str, frame: int, toward: tuple[int, int]) -> Sprite:
    keys = _keys(clip)
    before, after = max(it for it in keys if it <= frame), min(it for it in keys if it >= frame)
    pose = keys[before].mix(keys[after], (frame - before) / max(after - before, 1))
    bones = solve(pose)
    turn, fist = bones["grip.R"]
    bones["grip.R"] = turn, fist + turn[:, 2] * pose.pull
    return render(_mesh(), bones, facing(Shot(Look(), "idle", 0, toward)), camera=CAMERA).sprite()
