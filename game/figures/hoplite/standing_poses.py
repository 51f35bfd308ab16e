"""The poses of a hoplite standing and marching."""

import math

from game.figures.rig import Pose
from game.figures.vectors import plus

UPRIGHT = Pose(
    hip=(0, 0, 0.86),
    yaw=-12,
    lean=3,
    hand=(0.4, -0.02, 0.28),
    aim=(0, -0.04, 1),
    edge=(0, 1, 0),
    off_hand=(-0.12, 0.33, 0.22),
    off_edge=(0, 0, 1),
    foot=(0.16, -0.16, 0.07),
    off_foot=(-0.15, 0.14, 0.07),
    toe=-30,
    cloak=4,
)
_CROUCHED = UPRIGHT._replace(
    hip=(0, -0.04, 0.79),
    yaw=-20,
    lean=11,
    off_hand=(-0.1, 0.42, 0.26),
    foot=(0.18, -0.38, 0.07),
    off_foot=(-0.16, 0.26, 0.07),
    toe=-50,
    cloak=12,
)
_GUARDS = {
    "spear": _CROUCHED._replace(
        hand=(0.27, -0.16, 0.98), aim=(0, 1, -0.06), edge=(0, 0, 1), elbow=(1, -0.8, -0.2)
    ),
    "sword": _CROUCHED._replace(hand=(0.42, -0.16, 0.74), aim=(0.05, -0.2, 1), elbow=(1, -0.6, -0.5)),
    "unarmed": _CROUCHED._replace(hand=(0.4, -0.08, 0.42)),
}


def guard(weapon: str) -> Pose:
    return _GUARDS[weapon]


def forward(pose: Pose, metres: float, drop: float = 0) -> Pose:
    """A lunge, or a step back. His rear foot comes only part of the way."""
    return pose._replace(
        hip=plus(pose.hip, (0, metres, -drop)),
        off_foot=plus(pose.off_foot, (0, metres, 0)),
        foot=plus(pose.foot, (0, metres * 0.7, 0)),
    )


def striding(pose: Pose, phase: float, running: bool = False) -> Pose:
    """The pose for marching. `phase` goes from 0 to 1 over a step with each foot."""
    swing, lift = math.cos(math.tau * phase), math.sin(math.tau * phase)
    stride, kick, bob = (0.52, 0.36, 0.05) if running else (0.34, 0.16, 0.03)
    return pose._replace(
        hip=(0, 0.06 * running, 0.83 - bob * math.cos(2 * math.tau * phase)),
        yaw=-8 - 9 * swing,
        twist=-8 + 13 * swing,
        lean=24 if running else pose.lean + 3,
        toe=-12,
        cloak=(52 if running else 18) + 8 * math.sin(2 * math.tau * phase),
        off_foot=(-0.13, stride * swing, 0.07 + kick * max(-lift, 0)),
        foot=(0.13, -stride * swing, 0.07 + kick * max(lift, 0)),
        hand=plus(pose.hand, (0, 0.07 * swing + 0.1 * running, 0)),
        off_hand=plus(pose.off_hand, (0, -0.03 * swing + 0.08 * running, 0.03)),
    )


def fleeing(phase: float) -> Pose:
    swing = math.cos(math.tau * phase)
    return striding(UPRIGHT, phase, running=True)._replace(
        hand=(0.3, 0.12 + 0.36 * swing, 0.3 + 0.14 * swing),
        off_hand=(-0.3, 0.12 - 0.36 * swing, 0.3 - 0.14 * swing),
    )


def heaving(pose: Pose, effort: float) -> Pose:
    """The pose for shoving. His shoulder in his shield, and his shield in the next man."""
    return pose._replace(
        hip=(0, 0.06 + 0.16 * effort, 0.74 - 0.04 * effort),
        lean=26 + 10 * effort,
        hand=plus(pose.hand, (0, 0.16, -0.06)),
        off_hand=(-0.08, 0.58, 0.28),
        foot=(0.16, -0.5, 0.07 + 0.05 * effort),
        off_foot=(-0.14, 0.22 + 0.14 * effort, 0.07),
    )
