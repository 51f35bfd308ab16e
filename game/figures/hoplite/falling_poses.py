"""The poses of a hoplite falling."""

from game.figures.hoplite.standing_poses import UPRIGHT
from game.figures.rig import Pose

KNEELING = UPRIGHT._replace(
    hip=(0, -0.1, 0.48),
    lean=20,
    nod=25,
    hand=(0.08, 0.26, 0.02),
    off_hand=(-0.42, 0.15, 0.02),
    foot=(0.14, -0.52, 0.07),
    off_foot=(-0.14, -0.48, 0.07),
    toe=0,
)
SUPINE = Pose(
    hip=(0, -0.15, 0.14),
    pitch=-88,
    glance=35,
    hand=(0.55, -0.7, -0.06),
    aim=(0.25, 1, 0),
    off_hand=(-0.42, -0.1, 0.1),
    off_aim=(-0.2, 0, 1),
    off_edge=(0, -1, 0),
    foot=(0.24, 0.62, 0.08),
    off_foot=(-0.14, 0.42, 0.08),
)
PRONE = SUPINE._replace(
    hip=(0, 0, 0.15),
    pitch=88,
    hand=(0.42, 0.8, -0.08),
    off_hand=(-0.6, 0.3, -0.1),
    off_edge=(0, 1, 0),
    foot=(0.25, -0.78, 0.08),
    off_foot=(-0.16, -0.66, 0.08),
)
THROWN = UPRIGHT._replace(
    hip=(0, -0.15, 0.8),
    pitch=-24,
    nod=-30,
    hand=(0.5, -0.2, 0.85),
    aim=(0.2, 0.5, 1),
    off_hand=(-0.5, 0.2, 0.5),
    off_aim=(-0.3, 1, 0.6),
    off_foot=(-0.15, 0.45, 0.3),
    foot=(0.16, 0.1, 0.07),
)
