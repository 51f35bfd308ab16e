"""The animations of a hold, for both men. Their hands are placed for standing `GAP` apart."""

from game.figures.animations.reactions import landing, toppling
from game.figures.animations.solo import shifted
from game.figures.rig import Pose
from game.figures.stances import Cue, Keys, lying
from game.figures.vectors import plus

GAP = 0.72
"""Metres between their feet."""
PINNED_GAP = 0.5
"""From a holder's feet to the middle of a man on the ground."""

HOLDING = Pose(
    hip=(0, -0.04, 0.8),
    yaw=-6,
    lean=20,
    nod=8,
    hand=(0.1, 0.7, 0.5),
    off_hand=(-0.2, 0.7, 0.42),
    elbow=(1, 0, -0.4),
    off_elbow=(-1, 0, -0.4),
    foot=(0.24, -0.36, 0.07),
    off_foot=(-0.2, 0.22, 0.07),
    toe=-40,
    travel=1,
    grasp=0,
)
"""One hand has the throat and the other a shoulder."""


def _gripped(cue: Cue) -> Pose:
    """Bent back at the knees, and clawing at the arms that hold him."""
    return Pose(
        hip=(0, 0.04, 0.74),
        lean=-6,
        nod=-14,
        hand=(0.2, 0.3, 0.46) if cue.main == "fist" else (0.46, 0.06, 0.14),
        aim=(0.6, 0.3, 0.8),
        off_hand=(-0.14, 0.26, 0.5) if cue.off == "fist" else (-0.48, 0, 0.14),
        off_aim=(-1, 0.3, 0.2) if cue.off == "shield" else (-0.6, 0.3, 0.8),
        elbow=(0.7, 0, -0.8),
        off_elbow=(-0.7, 0, -0.8),
        foot=(0.24, -0.24, 0.07),
        off_foot=(-0.22, 0.1, 0.07),
        toe=-35,
        travel=1,
        grasp=0,
    )


def hold(cue: Cue) -> Keys:
    return {0: HOLDING, 3: _bearing_down(0.4), cue.frames: HOLDING}


def held(cue: Cue) -> Keys:
    pose = _gripped(cue)
    one_way = shifted(pose, (0.04, 0, -0.03), -2, 12)._replace(glance=18)
    other_way = shifted(pose, (-0.04, 0, -0.02), 2, -12)._replace(glance=-18)
    return {0: pose, 2: one_way, 4: other_way, cue.frames: pose}


def seize(cue: Cue) -> Keys:
    spread = shifted(cue.guard, (0, -0.08, -0.12), 12)._replace(
        hand=(0.58, 0.3, 0.4), off_hand=(-0.58, 0.34, 0.4)
    )
    diving = spread.mix(HOLDING, 0.65)._replace(hand=(0.45, 0.64, 0.48), off_hand=(-0.45, 0.64, 0.48))
    keys = {0: cue.guard, 2: spread, cue.impact - 1: diving}
    return keys | {cue.impact: _bearing_down(1), cue.last: HOLDING}


def let_go(cue: Cue) -> Keys:
    opened = HOLDING._replace(hand=(0.46, 0.45, 0.46), off_hand=(-0.46, 0.45, 0.46), lean=6, travel=0.8)
    return {0: HOLDING, 2: opened, cue.last: cue.guard}


def hold_punch(cue: Cue) -> Keys:
    cocked = HOLDING._replace(hand=(0.38, -0.34, 0.66), twist=-32, lean=16, elbow=(1, -0.6, 0))
    landed = HOLDING._replace(hand=(0.02, 0.76, 0.62), twist=22, lean=26)
    return _worked(cue, cocked, landed)


def break_bone(cue: Cue) -> Keys:
    """Breaking a held man's limb. He hauls the limb up in both hands and brings it down across his knee."""
    hauled = shifted(HOLDING, (0, 0.06, 0.06), -10)._replace(
        hand=(0.24, 0.44, 0.92), off_hand=(0.04, 0.52, 0.8), twist=-15
    )
    snapped = shifted(HOLDING, (0, 0.06, -0.04), 22)._replace(
        hand=(0.26, 0.6, 0.16),
        off_hand=(0.0, 0.66, 0.2),
        foot=(0.16, 0.3, 0.45),
        toe=0,
        off_foot=(-0.18, 0, 0.07),
        nod=25,
    )
    return _worked(cue, hauled, snapped)


def choke(cue: Cue) -> Keys:
    closing = shifted(HOLDING, (0, 0.04, 0.05), -4)._replace(
        hand=(0.08, 0.66, 0.5), off_hand=(-0.08, 0.66, 0.5)
    )
    squeezing = _bearing_down(1.6)._replace(hand=(0.07, 0.62, 0.52), off_hand=(-0.07, 0.62, 0.52))
    shaking = {cue.impact + 1: squeezing._replace(tilt=6), cue.impact + 2: squeezing._replace(tilt=-6)}
    return _worked(cue, closing, squeezing) | shaking | {cue.impact + 3: squeezing}


def gouge(cue: Cue) -> Keys:
    clawed = shifted(HOLDING, (0, 0, 0.04), -8)._replace(hand=(0.26, -0.05, 0.98), elbow=(1, -0.3, 0))
    dug_in = _bearing_down(1)._replace(hand=(0.07, 0.64, 0.68), off_hand=(-0.09, 0.64, 0.66))
    return _worked(cue, clawed, dug_in)


def hurl(cue: Cue) -> Keys:
    under = shifted(HOLDING, (0, 0.1, -0.2), 14)._replace(hand=(0.18, 0.6, 0.24), off_hand=(-0.2, 0.6, 0.4))
    lifted = shifted(HOLDING, (0, 0.16, 0.06), -24)._replace(
        hand=(0.16, 0.4, 0.72), off_hand=(-0.16, 0.4, 0.84), nod=-20
    )
    slammed = shifted(HOLDING, (0, -0.04, -0.2), 32)._replace(
        hand=(0.18, 0.78, -0.04), off_hand=(-0.2, 0.78, 0), nod=30, travel=0.6
    )
    return {
        0: HOLDING,
        2: under,
        4: lifted,
        5: lifted,
        cue.impact: slammed,
        cue.impact + 1: slammed,
        cue.last: cue.guard,
    }


def hurled(cue: Cue) -> Keys:
    pose = lying(cue) if cue.low else _gripped(cue)
    aloft = toppling(cue)._replace(
        hip=(0, 0.1, 1.38), pitch=-45, foot=(0.25, 0.35, 0.85), off_foot=(-0.25, 0.45, 1.1), travel=1
    )
    level = aloft._replace(hip=(0, 0.06, 1.45), pitch=-85, foot=(0.25, 0.65, 1.5), off_foot=(-0.25, 0.6, 1.7))
    return {0: pose, 2: shifted(pose, (0, 0, 0.02), 20), 4: aloft, 5: level} | landing(cue)


def held_strike(cue: Cue) -> Keys:
    pose = _gripped(cue)
    cocked = pose._replace(hand=(0.46, -0.26, 0.2), aim=(0, 1, 0.2), twist=-28)
    landed = pose._replace(
        hand=(0.14, GAP - 0.12 - min(cue.bite, 0.4), 0.3), aim=(-0.2, 1, 0.3), twist=24, lean=6
    )
    return {0: pose, cue.impact - 2: cocked, cue.impact: landed, cue.impact + 1: landed, cue.last: pose}


def held_hit(cue: Cue) -> Keys:
    pose = _gripped(cue)
    racked = shifted(pose, (0, 0.05, -0.09), -14, 15)._replace(
        nod=-42, hand=(0.56, 0.02, 0.5), off_hand=(-0.56, 0.05, 0.42)
    )
    return {0: pose.mix(racked, 0.8), 1: racked, 3: racked._replace(nod=-10), cue.last: pose}


def pinning(pose: Pose) -> Pose:
    """A holder's pose, brought down on one knee over a man who lies on the sand."""
    return pose._replace(
        hip=plus(pose.hip, (0, 0.1, -0.36)),
        lean=pose.lean + 36,
        nod=pose.nod + 22,
        hand=plus(pose.hand, (0, -0.06, -0.46)),
        off_hand=plus(pose.off_hand, (0, -0.06, -0.42)),
        foot=(0.2, -0.42, 0.08),
        off_foot=(-0.34, 0.3, 0.07),
    )


def _bearing_down(weight: float) -> Pose:
    """His weight comes on while his hands stay where they are."""
    step = (0, 0.07 * weight, -0.05 * weight)
    return shifted(HOLDING, step, 4 * weight)._replace(
        hand=plus(HOLDING.hand, step, -0.7), off_hand=plus(HOLDING.off_hand, step, -0.7)
    )


def _worked(cue: Cue, ready: Pose, done: Pose) -> Keys:
    keys = {0: HOLDING, cue.impact - 2: ready, cue.impact - 1: ready.mix(done, 0.2)}
    return keys | {cue.impact: done, cue.impact + 1: done, cue.last: HOLDING}
