"""The salute with which a bout opens."""

from game.figures.rig import Pose
from game.figures.stances import UP, Cue, Keys


def salute(cue: Cue) -> Keys:
    """He draws himself up with his weapon at his breast, and then holds it high to his foe."""
    flat = cue.main in ("bow", "shield")
    upright = Pose(
        hand=(0.14, 0.3, 0.36),
        aim=cue.guard.aim if flat else (0, 0.05, 1),
        off_hand=(-0.42, 0.12, 0.08),
        off_aim=(-0.6, 1, 0) if cue.off == "shield" else UP,
        nod=18,
        grasp=0,
    )
    high = upright._replace(
        lean=-6,
        twist=14,
        nod=-14,
        hand=(0.36, 0.12, 1.03),
        aim=(0.2, 1, 0.5) if flat else (0.05, 0.45, 1),
        elbow=(1, 0, -0.4),
        cloak=10,
    )
    return {0: cue.guard, 3: upright, 5: upright, cue.impact: high, cue.last - 3: high, cue.last: cue.guard}
