"""The animations of throwing, and of the bow."""

from game.figures.animations.blows import CHOP, Beat, posed, stepped
from game.figures.animations.solo import shifted
from game.figures.stances import Cue, Keys

_OVERARM = (
    Beat((0.42, -0.62, 0.56), (0, 1, 0.32), -72, -16, (0.6, -0.2, -0.8)),
    Beat((0.42, 0.0, 0.92), (0, 1, 0.2), -15, 4, (1, 0, -0.2)),
)
_SIDEARM = Beat((0.5, -0.56, 0.36), (0, 1, 0), -76, 4), Beat((0.72, 0.14, 0.66), (0, 1, 0), -16, 8)
_RELEASE = Beat((0.2, 0.86, 0.66), (0, 1, 0), 32, 24, (1, 0, 0))
_FOLLOW = Beat((-0.08, 0.56, 0.06), (0, 1, 0), 52, 38)


def throw(cue: Cue) -> Keys:
    guard, impact = cue.guard, cue.impact
    back, over = {"net": _SIDEARM, "hatchet": (CHOP.wind, CHOP.mid)}.get(cue.main, _OVERARM)
    wind = stepped(shifted(posed(cue, back), (0, -0.2, 0)), 0, 0.12)._replace(off_hand=(-0.2, 0.42, 0.5))
    released, spent = (
        stepped(shifted(posed(cue, beat), (0, 0.2, -0.06)), 0.24)._replace(off_hand=(-0.42, 0, 0.2), cloak=40)
        for beat in (_RELEASE, _FOLLOW)
    )
    keys = {0: guard, impact - 3: guard.mix(wind, 0.9), impact - 2: wind}
    return keys | {
        impact - 1: stepped(posed(cue, over), 0.2, 0.06),
        impact: released,
        impact + 2: spent,
        cue.last: guard,
    }


def shoot(cue: Cue) -> Keys:
    guard, impact = cue.guard, cue.impact
    raised = guard._replace(
        yaw=38,
        twist=12,
        lean=2,
        hand=(0.06, 0.56, 0.58),
        aim=(0, 1, 0.14),
        off_elbow=(-1, -0.6, 0.2),
        grasp=1,
    )
    drawn = raised._replace(twist=34, lean=-4, hand=(0.0, 0.76, 0.6), aim=(0.08, 1, 0.03), pull=0.5, nod=6)
    loosed = drawn._replace(pull=0, grasp=0, off_hand=(-0.2, -0.16, 0.64))
    relaxed = loosed._replace(aim=(0.08, 1, -0.12), off_hand=(-0.28, -0.26, 0.58))
    return {
        0: guard,
        2: raised,
        impact - 2: drawn,
        impact - 1: drawn,
        impact: loosed,
        impact + 1: relaxed,
        cue.last: guard,
    }


def notch(cue: Cue) -> Keys:
    at_quiver = cue.guard._replace(
        off_hand=(-0.22, -0.16, 0.74), off_elbow=(-1, 0.5, 0.4), glance=20, grasp=0
    )
    fitting = cue.guard._replace(off_hand=(-0.1, 0.3, 0.4), nod=22, grasp=1)
    return {
        0: cue.guard,
        2: at_quiver,
        3: at_quiver,
        cue.impact: fitting,
        cue.last: cue.guard._replace(grasp=1),
    }
