"""The poses of a fight seen close, and what a man does over and over between blows."""

import math
from functools import cache
from typing import NamedTuple

from game.figures.closeup.drawing import Stance
from game.figures.closeup.kit import REACH
from game.figures.hoplite import standing_poses
from game.figures.hoplite.clips import CLIPS
from game.figures.hoplite.falling_poses import KNEELING, SUPINE
from game.figures.hoplite.standing_poses import UPRIGHT, forward, heaving, striding
from game.figures.rig import Pose
from game.figures.vectors import plus

_HANDS = {
    "spear": ((0.36, -0.26, 0.88), (-0.08, 1, -0.07)),
    "sword": ((0.42, 0.24, 0.56), (0, 0.6, 1)),
    "unarmed": ((0.42, 0.26, 0.6), (0, 1, 0)),
}


def guard(weapon: str) -> Pose:
    hand, aim = _HANDS[weapon]
    return standing_poses.guard(weapon)._replace(
        hand=hand, aim=aim, edge=(0, -0.4, 1), off_hand=(-0.1, 0.42, 0.2)
    )


def drawn(weapon: str, low: bool = False) -> Pose:
    """Wound up to strike."""
    back = forward(guard(weapon), -0.1, 0.02)._replace(twist=-24, lean=0, cloak=0)
    if low:
        return back._replace(lean=14, hand=(0.4, -0.36, 0.22), aim=(-0.05, 1, -0.08), elbow=(0.7, -0.6, 0.4))
    if weapon == "sword":
        return back._replace(lean=-8, hand=(0.32, -0.24, 1), aim=(0, -1, 0.45))
    return back._replace(hand=(0.36, -0.52, 0.8 if weapon == "spear" else 0.55))


def landed(weapon: str, height: float) -> tuple[Pose, float]:
    """With his point so far above the ground; and how far ahead of him it then is."""
    low, reach = height < 1, REACH[weapon]
    lunge = guard(weapon)._replace(
        hip=(0, 0.1, 0.68 if low else 0.77),
        yaw=-4,
        twist=36,
        lean=26 if low else 20,
        off_hand=(-0.36, 0.3, 0.26),
        off_aim=(-0.5, 1, 0),
        foot=(0.18, -0.56, 0.09),
        off_foot=(-0.16, 0.48, 0.07),
        elbow=(1, -0.3, -0.4),
        cloak=42,
    )
    lift = min(0.8, height - 0.77) if weapon != "spear" else 0.78
    hand = (0.24, 0.58, 0.1) if low else (0.18, 0.72, lift)
    rise = max(-0.9 * reach, min(0.9 * reach, height - lunge.hip[2] - hand[2]))
    ahead = math.sqrt(reach**2 - rise**2)
    return lunge._replace(hand=hand, aim=(-0.1 * ahead, ahead, rise)), lunge.hip[1] + hand[1] + ahead


def blocking(weapon: str, height: float = 0.46) -> Pose:
    """`height` is his shield's, above his hip."""
    return forward(guard(weapon), -0.04, 0.05)._replace(
        off_hand=(-0.05, 0.46, height), off_aim=(0, 1, height - 0.2)
    )


def ducking(weapon: str) -> Pose:
    return forward(guard(weapon), -0.08, 0.27)._replace(
        lean=32, hand=(0.46, -0.1, 0.45), off_hand=(-0.1, 0.5, 0.16)
    )


def struck(weapon: str) -> Pose:
    """His head snaps back, and his guard opens."""
    return forward(guard(weapon), -0.06)._replace(
        lean=-14,
        nod=-26,
        hand=(0.52, -0.1, 0.5),
        aim=(0.2, 0.6, 1),
        off_hand=(-0.46, 0.24, 0.14),
        off_aim=(-0.6, 1, 0),
    )


def doubled(weapon: str) -> Pose:
    return forward(guard(weapon), -0.2, 0.12)._replace(
        lean=44,
        nod=22,
        hand=(0.2, 0.24, 0),
        aim=(0.3, 0.6, 1),
        off_hand=(-0.5, 0.3, 0.05),
        off_aim=(-0.8, 1, -0.2),
    )


def hopping(weapon: str) -> Pose:
    """He snatches his leading leg away."""
    return forward(guard(weapon), -0.14)._replace(lean=20, nod=18, off_foot=(-0.2, -0.05, 0.36))


def stamping(weapon: str, height: float) -> Pose:
    """With his right foot so far above the ground."""
    return guard(weapon)._replace(
        hip=(0, 0.1, 0.8 + height * 0.1),
        yaw=14,
        lean=26 - height * 45,
        nod=24,
        foot=(0.1, 0.55, height),
        off_foot=(-0.16, -0.12, 0.07),
        toe=0,
        off_hand=(-0.42, 0.12, 0.3),
        off_aim=(-1, 0.7, 0),
    )


GRAPPLING = guard("unarmed")._replace(
    yaw=10, lean=22, hand=(0.12, 0.68, 0.58), off_hand=(-0.46, 0.2, 0.25), off_aim=(-1, 0.5, 0)
)
HURLING = GRAPPLING._replace(hip=(0, 0.1, 0.66), twist=40, lean=48, nod=20, hand=(0, 0.66, -0.05), cloak=50)
SWEEPING = GRAPPLING._replace(
    hip=(0, 0.05, 0.46),
    yaw=30,
    lean=-8,
    hand=(0.4, -0.25, -0.1),
    foot=(-0.1, 0.8, 0.1),
    off_foot=(-0.16, 0, 0.07),
    toe=20,
)
FLYING = SUPINE._replace(
    hip=(0, -0.05, 0.72),
    pitch=-68,
    hand=(0.5, -0.45, 0.45),
    off_hand=(-0.5, -0.2, 0.35),
    foot=(0.2, 0.7, 0.85),
    off_foot=(-0.14, 0.6, 1.1),
)
SPRAWLING = SUPINE._replace(
    lean=38,
    glance=0,
    nod=30,
    hand=(0.45, -0.4, -0.04),
    off_hand=(-0.3, -0.05, 0.36),
    off_foot=(-0.14, 0.3, 0.08),
)
CLUTCHING = KNEELING._replace(lean=-12, nod=-25, hand=(0.04, 0.1, 0.6), off_aim=(-0.8, 0.6, 0.2))
PASSING = forward(UPRIGHT, 0.15)._replace(yaw=10, lean=16, hand=(0.36, 0.62, 0.55), aim=(0, 1, 0.6))


class Loop(NamedTuple):
    stances: tuple[Stance, ...]
    rate: float
    """Frames a second."""


@cache
def loop(name: str, weapon: str) -> Loop:
    """Any that is not made here is the small figure's clip of that name."""
    ready, stride = guard(weapon), [it / 6 for it in range(6)]

    def swaying(pose: Pose, mood: str = "grim", rate: float = 2.2) -> Loop:
        sunk = forward(pose, 0.015, 0.015)._replace(hand=plus(pose.hand, (0, 0.03, 0)))
        return Loop((Stance(pose, weapon, mood), Stance(sunk, weapon, mood)), rate)

    def walking(pose: Pose, mood: str = "grim", running: bool = False, way: int = 1) -> Loop:
        return Loop(
            tuple(Stance(striding(pose, it, running), weapon, mood) for it in stride[::way]),
            13 if running else 8,
        )

    match name:
        case "guard":
            return swaying(ready)
        case "high" | "low":
            return swaying(drawn(weapon, name == "low").mix(ready, 0.25))
        case "wait":
            return swaying(forward(blocking(weapon, 0.36), -0.06, 0.05))
        case "cover":
            return swaying(
                forward(ready, 0.1)._replace(
                    tilt=-16, glance=35, off_hand=(-0.55, 0.5, 0.45), off_aim=(-0.3, 1, 0.15)
                )
            )
        case "call":
            return swaying(
                UPRIGHT._replace(yaw=-40, glance=-75, hand=(0.4, 0, 1.02), aim=(0, 1, 0.6)), "shouting", 4
            )
        case "defy":
            return swaying(
                ready._replace(lean=2, off_hand=(-0.3, 0.42, 0.25), foot=(0.26, -0.46, 0.07)), "shouting"
            )
        case "drag":
            stooped = UPRIGHT._replace(
                hand=(0.1, 0.55, 0),
                aim=(0, 0.3, 1),
                off_hand=(-0.42, 0.1, 0.2),
                off_aim=(-1, 0.6, 0),
                lean=34,
            )
            return walking(stooped, way=-1)
        case "strip":
            stooped = KNEELING._replace(
                lean=44, hand=(0.2, 0.6, -0.2), aim=(0.3, 0.2, 1), off_aim=(-1, 0.5, 0)
            )
            return Loop(
                (
                    Stance(stooped, "unarmed"),
                    Stance(stooped._replace(lean=26, hand=(0.25, 0.35, 0.05)), "unarmed"),
                ),
                3,
            )
        case "dragged":
            return swaying(SPRAWLING._replace(hip=(0, 0, 0.25), lean=50), "shut")
        case "march":
            return walking(UPRIGHT, "shouting")
        case "lower":
            return Loop((Stance(UPRIGHT.mix(ready, 0.5), weapon),), 1)
        case "advance" | "back":
            return walking(ready, way=1 if name == "advance" else -1)
        case "run":
            return walking(ready, "shouting", running=True)
        case "shove":
            return Loop(tuple(Stance(heaving(ready, it), weapon, "shouting") for it in (0, 0.7)), 3)
        case "reel":
            return swaying(
                forward(ready, -0.1)._replace(lean=-10, nod=-12, aim=(0, 1, 0.5), off_aim=(0, 1, 0.35)),
                rate=5,
            )
    clip, mood = CLIPS[name], "shouting" if name in ("cheer", "flee", "pant") else "grim"
    stances = (
        Stance(it.pose, weapon if it.armed else "unarmed", mood, shielded=it.shielded, shooting=it.shooting)
        for it in clip.frames(weapon)
    )
    return Loop(tuple(stances), clip.rate)
