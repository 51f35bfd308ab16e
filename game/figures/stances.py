"""The poses that animations start from: standing with each weapon, lying and kneeling."""

from typing import NamedTuple

from game.figures.items import Kind
from game.figures.rig import Pose
from game.figures.vectors import plus

Keys = dict[int, Pose]
"""An animation: the poses at some of its frames. A loop has a key one frame past its end."""

SIDE_ON = 75
"""Facing fewer degrees than this from north, he has his back to the camera."""
UP = (0, 0.25, 1)
WEAPONS: tuple[Kind, ...] = ("dagger", "sword", "axe", "hammer", "spear", "trident")
"""What he strikes with. Holding anything else, he punches."""
POLES: tuple[Kind, ...] = ("spear", "trident", "javelin")

_READY = Pose(
    hip=(0, -0.09, 0.8), yaw=-20, lean=11, foot=(0.22, -0.3, 0.07), off_foot=(-0.18, 0.2, 0.07), toe=-50
)
_TUCKED = (0.5, -0.3, -0.8)
_GUARDS: dict[Kind, Pose] = {
    "fist": _READY._replace(hip=(0, -0.11, 0.76), lean=17, hand=(0.34, 0.3, 0.34), elbow=_TUCKED),
    "dagger": _READY._replace(
        hip=(0, -0.14, 0.7), twist=10, lean=23, hand=(0.38, 0.34, 0.14), aim=(0, 1, 0.55)
    ),
    "sword": _READY._replace(hand=(0.42, 0.1, 0.2), aim=(0.05, 1, 0.8)),
    "axe": _READY._replace(hand=(0.48, -0.12, 0.3), aim=(0.22, -0.3, 1), elbow=_TUCKED),
    "hammer": _READY._replace(
        hip=(0, -0.06, 0.82), lean=6, twist=-10, hand=(0.27, 0.17, 0.34), aim=(0.3, -0.95, 0.8), elbow=_TUCKED
    ),
    "spear": _READY._replace(hand=(0.38, -0.12, 0.14), aim=(0, 1, 0.6)),
    "trident": _READY._replace(
        hip=(0, -0.1, 0.76), twist=12, lean=14, hand=(0.36, 0.1, 0.18), aim=(0, 1, 0.62)
    ),
    "bow": _READY._replace(
        hip=(0, -0.06, 0.84), twist=18, lean=6, hand=(0.14, 0.46, 0.2), aim=(0, 1, -0.3), grasp=0
    ),
    "javelin": _READY._replace(
        hip=(0, -0.07, 0.83), lean=4, twist=-12, hand=(0.5, -0.24, 0.42), aim=(0.03, 1, 0.22), elbow=_TUCKED
    ),
    "hatchet": _READY._replace(lean=6, hand=(0.48, -0.14, 0.5), aim=(0.15, -0.4, 1), elbow=_TUCKED),
    "net": _READY._replace(hand=(0.5, -0.1, 0.3)),
    "shield": _READY._replace(twist=10, hand=(0.2, 0.38, 0.2), aim=(0.3, 1, 0.08)),
}


class Cue(NamedTuple):
    """What an animation is made from. It is always written for the right hand; staging mirrors it."""

    guard: Pose
    """The stance that he starts from and comes back to."""
    main: Kind
    off: Kind
    frames: int
    impact: int
    bite: float = 0
    low: bool = False
    limp: int = 0
    """1 if his right leg is hurt, -1 if his left is."""

    @property
    def last(self) -> int:
        return self.frames - 1


def guard(main: Kind, off: Kind, facing: float) -> Pose:
    """His fighting stance, as it reads best when he faces so many degrees from north."""
    if main in ("fist", "shield") and off not in ("fist", "shield"):
        return guard(off, main, -facing).mirrored()
    pose, away = _GUARDS[main], abs(facing) < SIDE_ON
    # He leads with whichever foot spreads his stance across the screen.
    if away == (facing > 0):
        legs = pose.mirrored()
        pose = pose._replace(
            yaw=legs.yaw,
            twist=pose.twist - 12,
            foot=legs.foot,
            off_foot=legs.off_foot,
            toe=legs.toe,
            off_toe=legs.off_toe,
        )
    # From behind, his back would hide whatever he held straight ahead.
    if away and main in ("dagger", "sword", "axe", "hammer", "hatchet"):
        pose = pose._replace(aim=(0.55, 0.4 if facing > 0 else 0.1, 1), hand=plus(pose.hand, (0.04, 0, 0.04)))
    if off == "shield":
        return pose._replace(
            off_hand=(-0.4, 0.22, 0.24) if away else (-0.2, 0.4, 0.19), off_aim=(-0.3, 1, 0.08)
        )
    if off == "net":
        return pose._replace(off_hand=(-0.52, 0.34 if facing > SIDE_ON else -0.3, 0.32))
    if off != "fist":
        return pose._replace(off_hand=(-0.38, 0.2, 0.18), off_aim=(-0.15, 1, 0.9))
    if main == "bow":
        return pose._replace(off_hand=(-0.3, 0.05, 0.06))
    return pose._replace(off_hand=(-0.27, 0.42, 0.3), off_elbow=(-0.6, -0.2, -0.8))


def lying(cue: Cue) -> Pose:
    """The prone pose. On his back with his feet to the foe, propped up and still fighting."""
    return Pose(
        hip=(0, 0.1, 0.15),
        pitch=-80,
        lean=26,
        nod=52,
        hand=(0.4, -0.08, 0.4),
        aim=(0.3, 1, 0.25) if cue.main in ("bow", *POLES) else (0.1, 0.6, 0.9),
        elbow=(0.6, -0.4, -0.8),
        off_hand=(-0.56, -0.2, 0.06 if cue.off == "shield" else -0.08),
        off_aim=(-0.45, 0.35, 1) if cue.off == "shield" else (-0.4, 1, 0.1),
        off_edge=(0, -1, 0.3),
        off_elbow=(-0.5, -0.8, -0.5),
        foot=(0.24, 0.86, 0.08),
        off_foot=(-0.16, 0.62, 0.07),
        grasp=0,
    )


def corpse(cue: Cue, face_down: bool = False) -> Pose:
    """The pose of a dead man. Flat and sprawled, with whatever he held lying in his open hands."""
    ahead = 1 if face_down else -1
    return Pose(
        hip=(0, -0.12 * ahead, 0.13),
        pitch=90 * ahead,
        tilt=8,
        nod=7,
        glance=55,
        hand=(0.62, 0.62 * ahead, -0.08),
        aim=(0, 0, 1) if cue.main == "shield" else (0.5, -ahead, 0),
        edge=(1, 0, 0),
        elbow=(1, -0.6 * ahead, 0),
        off_hand=(-0.6, 0.12 * ahead, -0.08),
        off_aim=(-0.1, 0, 1) if cue.off == "shield" else (-0.4, -ahead, 0),
        off_edge=(0.3, ahead, 0),
        off_elbow=(-1, ahead, 0),
        foot=(0.27, -0.9 * ahead, 0.07),
        off_foot=(-0.16, -0.84 * ahead, 0.07),
        toe=-45,
        off_toe=65,
        grasp=0,
    )


def kneeling(cue: Cue) -> Pose:
    """The kneeling pose. On both knees, with his arms down and his head bowed."""
    return Pose(
        hip=(0, -0.05, 0.47),
        lean=12,
        nod=28,
        hand=(0.38, 0.12, -0.04),
        aim=(0.3, 1, -0.3) if cue.main != "shield" else (1, 0.5, 0.3),
        off_hand=(-0.4, 0.12, -0.02),
        off_aim=(-1, 0.5, 0.3) if cue.off == "shield" else (-0.3, 1, -0.3),
        foot=(0.15, -0.34, 0.08),
        off_foot=(-0.15, -0.34, 0.08),
        grasp=0,
    )
