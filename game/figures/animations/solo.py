"""The animations of a man by himself: standing, walking, handling his kit, playing to the crowd."""

import math

from game.figures.rig import Pose
from game.figures.stances import POLES, UP, Cue, Keys, kneeling, lying
from game.figures.vectors import Vector, plus


def shifted(pose: Pose, by: Vector, lean: float = 0, twist: float = 0) -> Pose:
    """His weight moved over feet that stay where they are."""
    return pose._replace(hip=plus(pose.hip, by), lean=pose.lean + lean, twist=pose.twist + twist)


def idle(cue: Cue) -> Keys:
    guard = shifted(cue.guard, (-0.05 * cue.limp, 0, 0))
    sunk = shifted(guard, (0, 0.01, -0.03), lean=2)
    # The hands sink a beat after the body.
    trailing = guard.mix(sunk, 0.5)._replace(
        hand=plus(guard.hand, (0, 0.01, -0.02)), off_hand=plus(guard.off_hand, (0, 0, -0.02)), cloak=4
    )
    return {0: guard, 3: sunk, 4: sunk, 6: trailing, cue.frames: guard}


def walk(cue: Cue) -> Keys:
    return {frame: _stride(cue, frame / cue.frames, 0.32, 0.15) for frame in range(cue.frames + 1)}


def run(cue: Cue) -> Keys:
    return {frame: running(cue, frame / cue.frames) for frame in range(cue.frames + 1)}


def running(cue: Cue, phase: float) -> Pose:
    pose = _stride(cue, phase, 0.47, 0.32)
    return shifted(pose, (0, 0.06, -0.03), lean=16)._replace(
        hand=plus(pose.hand, (0, 0.08, 0)), off_hand=plus(pose.off_hand, (0, 0.12, 0)), cloak=pose.cloak + 35
    )


def _stride(cue: Cue, phase: float, length: float, lift: float) -> Pose:
    guard, swing, rise = cue.guard, math.cos(math.tau * phase), math.sin(math.tau * phase)
    # A hurt leg drags, and he sags while it bears him.
    right, left = (0.45 if cue.limp == side else 1 for side in (1, -1))
    sag = max(-rise * cue.limp, 0)
    return guard._replace(
        hip=(0, 0, 0.84 - 0.03 * math.cos(2 * math.tau * phase) - 0.11 * sag),
        yaw=guard.yaw * 0.4 - 9 * swing,
        twist=guard.yaw * 0.3 + 14 * swing,
        lean=min(guard.lean, 16) + 12 * sag,
        tilt=10 * sag * cue.limp,
        foot=(0.13, -length * swing * right, 0.07 + lift * max(rise, 0) * right**2),
        off_foot=(-0.13, length * swing * left, 0.07 + lift * max(-rise, 0) * left**2),
        toe=-10,
        off_toe=10,
        hand=plus(guard.hand, (0, 0.07 * swing, 0)),
        off_hand=plus(guard.off_hand, (0, -0.04 * swing, 0)),
        cloak=20 + 8 * math.sin(2 * math.tau * phase),
    )


def lie(cue: Cue) -> Keys:
    flat = lying(cue)
    return {0: flat, 2: shifted(flat, (0, 0, 0), lean=4), cue.frames: flat}


def kneel(cue: Cue) -> Keys:
    begging = _begging(cue)
    return {0: begging, 2: shifted(begging, (0, 0, -0.015), lean=3), cue.frames: begging}


def yield_(cue: Cue) -> Keys:
    slumped = shifted(cue.guard, (0, 0, -0.08), lean=12).mix(kneeling(cue), 0.3)
    return {0: cue.guard, 2: slumped, 5: kneeling(cue), cue.last: _begging(cue)}


def _begging(cue: Cue) -> Pose:
    """One hand goes up to the stands: the one without a shield, if he can choose."""
    pose = kneeling(cue)._replace(nod=8, lean=4)
    if cue.off == "fist":
        return pose._replace(off_hand=(-0.3, 0.42, 0.92), off_elbow=(-1, 0.3, -0.3))
    return pose._replace(hand=(0.26, 0.46, 0.88), elbow=(1, 0.3, -0.6), aim=(0.1, 0.3, -1))


def cheer(cue: Cue) -> Keys:
    high = Pose(
        hip=(0, 0, 0.87),
        lean=-8,
        nod=-16,
        hand=(0.42, 0.06, 1.03),
        aim=(0.4, 1, 0.3) if cue.main in ("bow", "shield") else (0.12, 0.1, 1),
        elbow=(1, 0, -0.4),
        off_hand=(-0.46, 0.06, 1.0) if cue.off == "fist" else (-0.62, 0.14, 0.36),
        off_aim=(-0.7, 1, 0.2) if cue.off == "shield" else UP,
        off_elbow=(-1, 0, -0.6),
        foot=(0.25, 0, 0.07),
        off_foot=(-0.25, 0.04, 0.07),
        toe=-22,
        off_toe=22,
        grasp=0,
    )
    low = shifted(high, (0, 0, -0.06), lean=8)._replace(
        hand=(0.5, 0.12, 0.74), off_hand=plus(high.off_hand, (0, 0.04, -0.18)), nod=-4
    )
    return {0: low, 2: high, 5: high._replace(cloak=10), cue.frames: low}


def draw(cue: Cue) -> Keys:
    """Drawing a weapon. Also sheathing: the hand goes to the belt and comes back."""
    at_belt = shifted(cue.guard, (0, 0, -0.02), lean=5, twist=-12)._replace(
        hand=(0.29, 0.04, 0.12),
        aim=UP if cue.main in POLES else (0.3, 0.5, -0.8),
        nod=22,
        glance=-25,
        grasp=0,
    )
    return {0: cue.guard, cue.impact - 1: at_belt, cue.impact: at_belt, cue.last: cue.guard}


def drop(cue: Cue) -> Keys:
    out = shifted(cue.guard, (0.03, 0, -0.04), lean=6)._replace(
        hand=(0.6, 0.14, 0.04), aim=(0.6, 1, -0.3), nod=14, glance=-20, grasp=0
    )
    return {0: cue.guard, cue.impact: out, cue.impact + 1: out, cue.last: cue.guard}


def pick_up(cue: Cue) -> Keys:
    stooped = cue.guard._replace(
        hip=(0, -0.08, 0.44),
        yaw=0,
        twist=22,
        lean=62,
        nod=35,
        hand=(0.2, 0.5, -0.36),
        aim=(0.5, 1, 0.05),
        off_hand=(-0.42, 0.25, 0.12),
        grasp=0,
    )
    return {0: cue.guard, cue.impact - 1: stooped, cue.impact: stooped, cue.last: cue.guard}


def lie_use(cue: Cue) -> Keys:
    flat = lying(cue)
    reaching = flat._replace(lean=44, twist=20, hand=(0.34, 0.18, 0.05), glance=-25)
    return {0: flat, cue.impact: reaching, cue.last: flat}


def untangle(cue: Cue) -> Keys:
    guard = cue.guard._replace(grasp=0)
    left = shifted(guard, (-0.07, 0, -0.08), 10, 28)._replace(hand=(0.15, 0.3, 0.7), aim=UP, tilt=-12, nod=20)
    right = shifted(guard, (0.07, 0, -0.1), 14, -24)._replace(off_hand=(-0.15, 0.3, 0.66), tilt=12, nod=20)
    free = shifted(guard, (0, 0, 0.07), -20)._replace(
        hand=(0.62, 0, 0.86), aim=(0.5, 0, 1), off_hand=(-0.62, 0, 0.8), nod=-15
    )
    crouched = shifted(guard, (0, 0, -0.18), 22)
    return {
        0: cue.guard,
        2: left,
        4: right,
        6: left,
        cue.impact - 1: crouched,
        cue.impact: free,
        cue.last: cue.guard,
    }


def cut_net(cue: Cue) -> Keys:
    """Cutting free of a net. He holds the mesh taut, saws at it, and bursts out."""
    taut = shifted(cue.guard, (0, 0, -0.06), 8)._replace(off_hand=(-0.2, 0.46, 0.5), nod=22, grasp=0)
    aim = taut.aim if cue.main in ("bow", "shield") else (-0.2, 0.5, 1)
    up = taut._replace(hand=(0.2, 0.48, 0.56), aim=aim, twist=16)
    down = shifted(taut, (0, 0, -0.07), 10)._replace(hand=(0.26, 0.36, 0.06), aim=aim, twist=-14)
    burst = untangle(cue)[cue.impact]
    keys = {0: cue.guard, 2: up, 3: down, 4: up, 5: down, 6: up, cue.impact - 1: shifted(down, (0, 0, -0.1))}
    return keys | {cue.impact: burst, cue.impact + 1: burst, cue.last: cue.guard}


def rally(cue: Cue) -> Keys:
    """A second wind. He hangs his head for one long breath, and comes up roaring."""
    spent = shifted(cue.guard, (0, -0.08, -0.16))._replace(
        lean=48, nod=50, hand=(0.3, 0.3, -0.1), off_hand=(-0.32, 0.3, -0.06), grasp=0
    )
    roaring = cue.guard._replace(
        hip=(0, 0.04, 0.86),
        twist=-20,
        lean=-24,
        nod=-42,
        hand=(0.52, -0.48, 0.34),
        aim=cue.guard.aim if cue.main in ("bow", "shield") else (0.4, -0.6, 1),
        elbow=(1, 0, -1),
        off_hand=(-0.62, 0.26, 0.36),
        off_elbow=(-1, 0, -1),
        cloak=30,
        grasp=0,
    )
    keys = {0: cue.guard, 2: spent, cue.impact - 2: shifted(spent, (0, 0, 0.03), -10), cue.impact: roaring}
    return keys | {cue.impact + 3: shifted(roaring, (0, 0, -0.03), 4), cue.last: cue.guard}


def catch(cue: Cue) -> Keys:
    """Catching a weapon from the crowd. He waves to the stands, and takes what is thrown out of the air."""
    reaching = cue.guard._replace(
        hip=(0, -0.04, 0.87), lean=-8, nod=-35, hand=(0.2, 0.24, 1.08), elbow=(1, 0, 0), grasp=0
    )
    reaching = reaching._replace(aim=(0.4, 1, 0.3) if cue.main in ("bow", "shield") else UP)
    waving = reaching._replace(hand=(0.4, -0.3, 1))
    caught = shifted(reaching, (0, 0, -0.1), 12)._replace(hand=(0.44, 0.08, 0.7), nod=0)
    keys = {0: cue.guard, 2: reaching, 4: waving, 6: reaching, cue.impact: reaching}
    return keys | {cue.impact + 2: caught, cue.last: cue.guard}
