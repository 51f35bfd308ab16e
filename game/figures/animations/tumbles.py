"""The animations of losing his balance or his place: staggered, driven, slammed and thrown."""

from game.figures.animations.guards import staggered
from game.figures.animations.reactions import landing, reeling, toppling
from game.figures.animations.solo import shifted
from game.figures.rig import Pose
from game.figures.stances import Cue, Keys
from game.figures.vectors import plus


def stagger(cue: Cue) -> Keys:
    rocked = reeling(cue)
    teetering = rocked._replace(hip=(0.08, -0.3, 0.84), tilt=-14, off_foot=(-0.24, 0.2, 0.34))
    return {0: rocked, 2: teetering, 5: shifted(staggered(cue), (0, 0.04, -0.08), 8), cue.last: cue.guard}


def driven(cue: Cue) -> Keys:
    """Being driven back. Folded round the blow, he ploughs backwards on both feet."""
    folded = reeling(cue)._replace(
        hip=(0, -0.3, 0.74),
        lean=34,
        nod=26,
        hand=(0.42, 0.5, 0.3),
        off_hand=(-0.36, 0.54, 0.26),
        foot=(0.2, 0.1, 0.07),
        off_foot=(-0.2, 0.26, 0.09),
        toe=-15,
        cloak=-15,
    )
    caught = folded._replace(hip=(0, -0.26, 0.62), lean=44, foot=(0.22, -0.56, 0.07))
    return {0: reeling(cue), 2: folded, cue.impact - 1: folded, cue.impact: caught, cue.last: cue.guard}


def slammed(cue: Cue) -> Keys:
    """Being slammed into something. He is spread against it, hangs there, and slides down."""
    spread = reeling(cue)._replace(
        hip=(0, -0.3, 0.98),
        yaw=0,
        twist=0,
        lean=-12,
        tilt=0,
        nod=-38,
        hand=(0.68, -0.16, 0.8),
        off_hand=(-0.68, -0.1, 0.7),
        foot=(0.26, -0.06, 0.24),
        off_foot=(-0.26, 0.14, 0.36),
    )
    sliding = spread._replace(
        hip=(0, -0.14, 0.52),
        lean=-8,
        nod=40,
        hand=(0.52, 0, 0.3),
        off_hand=(-0.52, 0.04, 0.26),
        foot=(0.22, 0.46, 0.07),
        off_foot=(-0.22, 0.56, 0.07),
    )
    return {0: spread, 1: spread._replace(nod=-10), cue.impact - 2: sliding} | landing(cue)


def tossed(cue: Cue) -> Keys:
    """Being pushed on to a hazard. Spikes or flames take him from below."""
    leaping = reeling(cue)._replace(
        hip=(0, 0, 1.25),
        nod=-40,
        hand=(0.5, 0, 0.92),
        off_hand=(-0.54, 0.1, 0.84),
        foot=(0.2, -0.16, 0.5),
        off_foot=(-0.2, 0.24, 0.72),
    )
    top = _lifted(toppling(cue), 0.7)
    return {0: leaping, 1: _lifted(leaping, 0.16), cue.impact - 2: top} | landing(cue)


def flung(cue: Cue) -> Keys:
    """Being thrown. From over the thrower's head to the sand, on another tile."""
    level = _lifted(toppling(cue), 0.9)._replace(
        pitch=-85, foot=(0.25, 0.65, 1.5), off_foot=(-0.25, 0.6, 1.7)
    )
    top = _lifted(level, 0.3)._replace(pitch=-110, foot=(0.3, 0.5, 2.2), off_foot=(-0.3, 0.65, 2))
    return {0: level, 2: top, cue.impact - 1: _lifted(top, -0.95)} | landing(cue)


def fling(cue: Cue) -> Keys:
    """Throwing a man. The thrower's half: from overhead, and away."""
    loaded = shifted(cue.guard, (0, -0.08, 0.04))._replace(
        lean=-16, nod=-20, hand=(0.22, 0, 1.02), off_hand=(-0.22, 0.06, 1.02)
    )
    loosed = shifted(cue.guard, (0, 0.14, -0.04))._replace(
        lean=24, hand=(0.22, 0.72, 0.72), off_hand=(-0.22, 0.72, 0.76)
    )
    spent = shifted(loosed, (0, 0, -0.12), 18)._replace(hand=(0.24, 0.7, 0.06), off_hand=(-0.24, 0.7, 0.1))
    return {0: loaded, 2: loosed, 5: spent, cue.last: cue.guard}


def _lifted(pose: Pose, metres: float) -> Pose:
    up = (0, 0, metres)
    return shifted(pose, up)._replace(foot=plus(pose.foot, up), off_foot=plus(pose.off_foot, up))
