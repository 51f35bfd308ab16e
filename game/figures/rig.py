"""A skeleton posed by where its hands and feet go.

A figure's own axes are x to his right, y forward and z up. Limbs hang down their bone's z axis.
The bones are root, pelvis, chest, head and cloak, and for each side, as in "arm.R" and "arm.L": thigh,
shin, foot, skirt, arm, forearm, hand (always upright, for what dangles) and grip (z along what it holds).
"""

import math
from typing import NamedTuple

import numpy as np

from game.figures.vectors import Bones, Floats, Vector, array, basis, rotation, unit

THIGH, SHIN, UPPER_ARM, FOREARM = 0.42, 0.41, 0.30, 0.29
SIDES = {"R": 1, "L": -1}


class Pose(NamedTuple):
    """Angles are in degrees. Each `off_` field is for his left side. By default he stands at ease."""

    hip: Vector = (0, 0, 0.89)
    yaw: float = 0
    """Of the hips; positive brings his right side forward."""
    twist: float = 0
    """Of the shoulders on the hips."""
    lean: float = 0
    """Forward, from the waist."""
    tilt: float = 0
    """To his right, from the waist."""
    pitch: float = 0
    """Of the whole body: 90 is on his face and -90 on his back."""
    nod: float = 0
    glance: float = 0
    """Of the head, to his left."""
    hand: Vector = (0.36, 0.04, -0.05)
    """Hands are measured from the hip, and feet from the ground under him."""
    off_hand: Vector = (-0.36, 0.04, -0.05)
    aim: Vector = (0, 1, 0)
    """Where a weapon points or a shield faces."""
    off_aim: Vector = (0, 1, 0)
    edge: Vector = (0, -0.3, 1)
    """Where a weapon's edge or a shield's top is turned."""
    off_edge: Vector = (0, -0.3, 1)
    elbow: Vector = (0.7, -0.6, -0.5)
    """Which way it bends."""
    off_elbow: Vector = (-0.7, -0.6, -0.5)
    foot: Vector = (0.14, 0, 0.07)
    off_foot: Vector = (-0.14, 0, 0.07)
    toe: float = -10
    off_toe: float = 10
    cloak: float = 0
    """How far it flies out behind him."""
    travel: float = 0
    """How much of the way to his foe he has gone, from 0 to 1. Staging turns it into metres."""
    grasp: float = 1
    """How far his other hand is on a weapon that takes two, from 0 to 1. Staging puts it there."""
    pull: float = 0
    """Metres that a bowstring is drawn."""

    def mix(self, other: "Pose", share: float) -> "Pose":
        """`share` of the way from this pose to the other."""
        return Pose._make(_between(a, b, share) for a, b in zip(self, other, strict=True))

    def mirrored(self) -> "Pose":
        return self._replace(
            hip=_flip(self.hip),
            yaw=-self.yaw,
            twist=-self.twist,
            tilt=-self.tilt,
            glance=-self.glance,
            hand=_flip(self.off_hand),
            off_hand=_flip(self.hand),
            aim=_flip(self.off_aim),
            off_aim=_flip(self.aim),
            edge=_flip(self.off_edge),
            off_edge=_flip(self.edge),
            elbow=_flip(self.off_elbow),
            off_elbow=_flip(self.elbow),
            foot=_flip(self.off_foot),
            off_foot=_flip(self.foot),
            toe=-self.off_toe,
            off_toe=-self.toe,
        )


def solve(pose: Pose) -> Bones:
    """Every bone of a pose. A hand or foot that cannot get to its place stretches towards it."""
    hip, tumble = array(pose.hip), rotation("x", -pose.pitch)
    pelvis = tumble @ rotation("z", pose.yaw)
    spine = tumble @ rotation("x", -pose.lean) @ rotation("y", pose.tilt)
    chest = spine @ rotation("z", pose.yaw + pose.twist)
    # He keeps his eyes on his foe however he leans and twists.
    head = tumble @ rotation("y", pose.tilt) @ rotation("z", pose.glance) @ rotation("x", 7 - pose.nod)
    swing = rotation("x", -pose.cloak) @ pelvis
    bones = {
        "root": (np.eye(3), np.zeros(3)),
        "pelvis": (pelvis, hip),
        "chest": (chest, hip),
        "head": (head, hip + chest @ (0, 0.02, 0.62) + head @ (0, 0, 0.11)),
        "cloak": (swing, hip + (chest - swing) @ (0, 0, 0.55)),
    }
    for side, foot, toe in (("R", pose.foot, pose.toe), ("L", pose.off_foot, pose.off_toe)):
        heading = tumble @ rotation("z", toe)
        top, bend = hip + pelvis @ (SIDES[side] * 0.11, 0, 0), heading @ (0, 1, 0.2)
        knee, ankle = _joint(top, array(foot), THIGH, SHIN, bend)
        # A shin that lies along the ground, as in kneeling, takes the foot over with it.
        shin = basis(knee - ankle, unit(knee - top) - unit(ankle - knee) + bend * 0.2)
        bones[f"thigh.{side}"] = basis(top - knee, bend), top
        bones[f"shin.{side}"] = shin, knee
        bones[f"foot.{side}"] = heading if shin[2, 2] > 0.35 else shin, ankle
        bones[f"skirt.{side}"] = basis(top - knee, pelvis @ (0, 1, 0.6)), hip
    for side, hand, elbow, aim, edge in (
        ("R", pose.hand, pose.elbow, pose.aim, pose.edge),
        ("L", pose.off_hand, pose.off_elbow, pose.off_aim, pose.off_edge),
    ):
        top, bend = hip + chest @ (SIDES[side] * 0.245, 0, 0.47), array(elbow)
        middle, fist = _joint(top, hip + hand, UPPER_ARM, FOREARM, bend)
        bones[f"arm.{side}"] = basis(top - middle, -bend), top
        bones[f"forearm.{side}"] = basis(middle - fist, -bend), middle
        bones[f"hand.{side}"] = np.eye(3), fist
        bones[f"grip.{side}"] = basis(aim, edge), fist
    return bones


def _joint(root: Floats, goal: Floats, upper: float, lower: float, bend: Floats) -> tuple[Floats, Floats]:
    """The knee and ankle, or elbow and fist, of a limb that reaches for a goal."""
    line = unit(goal - root)
    span = min(max(float((goal - root) @ line), 0.08), upper + lower - 1e-3)
    along = (upper**2 - lower**2 + span**2) / (2 * span)
    out = unit(bend - line * (line @ bend)) * math.sqrt(max(upper**2 - along**2, 0))
    return root + line * along + out, root + line * span


def _between(a: object, b: object, share: float) -> Vector | float:
    if isinstance(a, tuple) and isinstance(b, tuple):
        return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share
    assert isinstance(a, int | float) and isinstance(b, int | float)
    return a + (b - a) * share


def _flip(point: Vector) -> Vector:
    return -point[0], point[1], point[2]
