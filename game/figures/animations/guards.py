"""The animations of guards: each stance, how he takes it, and what he does from it."""

from collections.abc import Callable

from game.figures.animations.solo import shifted
from game.figures.rig import Pose
from game.figures.stances import POLES, WEAPONS, Cue, Keys
from game.figures.vectors import plus

Stance = Callable[[Cue], Pose]


def weapon_side(stance: Stance) -> Stance:
    """A stance on the side of his weapon. Mirrored for a man whose only weapon is in his left hand."""

    def posed(cue: Cue) -> Pose:
        if cue.main in WEAPONS or cue.off not in WEAPONS:
            return stance(cue)
        return stance(cue._replace(guard=cue.guard.mirrored(), main=cue.off, off=cue.main)).mirrored()

    return posed


def _feet(pose: Pose, front: tuple[float, float], back: tuple[float, float]) -> Pose:
    """With the leading foot and the other each moved forward and up."""
    right, left = (front, back) if pose.foot[1] > pose.off_foot[1] else (back, front)
    return pose._replace(foot=plus(pose.foot, (0, *right)), off_foot=plus(pose.off_foot, (0, *left)))


@weapon_side
def parrying(cue: Cue) -> Pose:
    """The parrying stance. Low and wide, under a roof made of his weapon or his forearms."""
    low = _feet(shifted(cue.guard, (0, 0, 0.68 - cue.guard.hip[2])), (0.1, 0), (-0.1, 0))._replace(lean=10)
    high = (0.2, 0.26, 1.08)
    if cue.main == "hammer":
        return low._replace(hand=(0.02, 0.42, 0.84), aim=(-0.7, 0.5, 0.45), elbow=(1, 0.2, -0.4))
    if cue.main in WEAPONS or cue.main in (*POLES, "hatchet"):
        low = low._replace(hand=high, aim=(-0.5, 1, 0.02), elbow=(1, -0.4, 0))
    else:
        low = low._replace(hand=(0.16, 0.4, 0.8), elbow=(0.4, 0.6, -1), grasp=0)
    if cue.off == "fist":
        return low._replace(off_hand=(-0.12, 0.44, 0.72), off_elbow=(-0.4, 0.6, -1))
    return low._replace(off_hand=plus(low.off_hand, (0, 0.08, 0.1)))


@weapon_side
def giving_ground(cue: Cue) -> Pose:
    """The stance for giving ground: his weight on the back foot, and his foe at arm's length."""
    back = _feet(shifted(cue.guard, (0, -0.24, 0.78 - cue.guard.hip[2])), (0.02, 0.05), (-0.14, 0))
    aim = (0.1, 1, -0.3) if cue.main in WEAPONS else back.aim
    off_hand = (-0.44, -0.3, 0.42) if cue.off == "fist" else plus(back.off_hand, (-0.04, -0.2, 0.06))
    return back._replace(lean=-20, twist=back.twist + 16, hand=(0.3, 0.44, 0.32), aim=aim, off_hand=off_hand)


@weapon_side
def taunting(cue: Cue) -> Pose:
    """The taunting stance: upright and wide open, with his weapon in the air and his face to the stands."""
    return cue.guard._replace(
        hip=(0, 0, 0.87),
        yaw=0,
        twist=-24,
        lean=-14,
        nod=-22,
        hand=(0.42, -0.52, 0.92),
        aim=(0.4, 1, 0.3) if cue.main in ("bow", "shield") else (0.2, -0.3, 1),
        elbow=(1, 0, -0.6),
        off_hand=(-0.66, 0.34, 0.26 if cue.off == "shield" else 0.66),
        off_aim=(-1, 0.5, 0.3) if cue.off == "shield" else (-0.4, 0.2, 1),
        off_elbow=(-0.4, -0.3, -1),
        grasp=0,
    )


def staggered(cue: Cue) -> Pose:
    """The staggered stance. Doubled over on loose knees, with his arms hanging and his weapon trailing."""
    trailing = (0.3, 1, -0.12) if cue.main in POLES else (0.3, 0.8, -0.6)
    return cue.guard._replace(
        hip=(0, -0.3, 0.74),
        twist=0,
        lean=40,
        tilt=8,
        nod=42,
        hand=(0.36, 0.3, -0.2),
        aim=cue.guard.aim if cue.main in ("bow", "shield") else trailing,
        elbow=(0.6, -1, 0),
        off_hand=(-0.4, 0.24, -0.14),
        off_aim=(-0.8, 0.6, 0.4) if cue.off == "shield" else (-0.3, 0.8, -0.6),
        off_elbow=(-0.6, -1, 0),
        grasp=0,
    )


def tired(cue: Cue) -> Pose:
    """The stance of a man near his end: stooped, with his weapon and shield sinking."""
    guard = cue.guard
    return shifted(guard, (0, -0.02, -0.04), 13)._replace(
        nod=20,
        tilt=5,
        hand=plus(guard.hand, (0, 0.04, -0.28)),
        aim=guard.aim if cue.main in ("bow", "shield", "hammer") else (0.2, 1, -0.15),
        off_hand=plus(guard.off_hand, (-0.08, -0.04, -0.26)),
    )


POSES: dict[str, Stance] = {
    "parrying": parrying,
    "giving ground": giving_ground,
    "taunting": taunting,
    "staggered": staggered,
    "tired": tired,
}


def hold_parry(cue: Cue) -> Keys:
    pose = parrying(cue)
    return {0: pose, cue.frames // 2: shifted(pose, (0, 0.01, -0.03), 2), cue.frames: pose}


def bounce(cue: Cue) -> Keys:
    pose = giving_ground(cue)
    return {0: pose, cue.frames // 2: shifted(pose, (0, -0.03, -0.055), -2), cue.frames: pose}


def brandish(cue: Cue) -> Keys:
    pose = taunting(cue)
    return {0: pose, cue.frames // 2: _pumped(pose), cue.frames: pose}


def sway(cue: Cue) -> Keys:
    pose = staggered(cue)
    over = shifted(pose, (-0.12, 0.05, -0.03), 4)._replace(tilt=-12, glance=25)
    back = shifted(pose, (-0.04, -0.06, 0.04), -16)._replace(tilt=-2, nod=20, glance=-15)
    return {0: pose, 3: over, 6: back, cue.frames: pose}


def pant(cue: Cue) -> Keys:
    pose = tired(cue)
    return {0: pose, 2: shifted(pose, (0, 0, 0.04), -9)._replace(nod=4), cue.frames: pose}


def take_parry(cue: Cue) -> Keys:
    """Going on parry. The weapon sweeps up from below, and he drops under it."""
    pose = parrying(cue)
    swept = shifted(pose, (0, 0, 0.12))._replace(hand=(0.42, 0.3, 0.2), aim=(0.2, 1, 0.2))
    upright = swept._replace(hand=(0.36, 0.4, 0.7), aim=(0, 0.4, 1))
    return {0: swept, 1: upright, cue.impact: shifted(pose, (0, 0, -0.06)), cue.last: cue.guard}


def take_ground(cue: Cue) -> Keys:
    """Getting ready to give ground. He skips on to his back foot."""
    pose = giving_ground(cue)
    forward = shifted(pose, (0, 0.2, -0.04), 26)
    skipping = _feet(shifted(pose, (0, 0.08, 0.1), 10), (0, 0.1), (0.04, 0.12))
    return {0: forward, 2: skipping, cue.impact: shifted(pose, (0, -0.04, -0.07)), cue.last: cue.guard}


def take_taunt(cue: Cue) -> Keys:
    """Beginning a taunt. He beats twice on his shield or his chest, and throws his arms wide."""
    pose = taunting(cue)
    ready = pose._replace(
        lean=6,
        twist=0,
        nod=0,
        hand=(0.5, -0.16, 0.3),
        aim=pose.aim if cue.main in ("bow", "shield") else (0, 0.6, 1),
        off_hand=(-0.16, 0.36, 0.26),
    )
    ready = ready._replace(off_aim=(-0.2, 1, 0.1) if cue.off == "shield" else pose.off_aim)
    beat = shifted(ready, (0, 0, -0.06), 8)._replace(hand=(0.1, 0.34, 0.36))
    return {
        0: ready,
        1: beat,
        3: ready,
        4: beat,
        cue.impact: shifted(pose, (0, 0.04, 0), -8),
        cue.last: cue.guard,
    }


def deflect(cue: Cue) -> Keys:
    """A parry that succeeds. His weapon meets the blow out in front, and turns it aside."""
    met = _meeting(cue)
    aside = shifted(met, (0, -0.08, -0.02), -6, -18)
    return {0: cue.guard.mix(met, 0.6), 1: met, 3: aside, cue.last: cue.guard}


@weapon_side
def _meeting(cue: Cue) -> Pose:
    aim = cue.guard.aim if cue.main in ("bow", "shield") else (-0.4, 0.3, 1)
    pose = _feet(shifted(cue.guard, (0, -0.24, 0.72 - cue.guard.hip[2])), (-0.1, 0), (-0.22, 0))
    return pose._replace(lean=2, twist=24, hand=(0.14, 0.5, 0.38), aim=aim, off_hand=(-0.42, 0, 0.24))


def backstep(cue: Cue) -> Keys:
    """A spring backwards, with his eyes and his weapon still on his foe."""
    pose = giving_ground(cue)
    flying = _feet(shifted(pose, (0, 0.1, 0.2), 26), (0.04, 0.24), (0.06, 0.22))._replace(cloak=-12)
    landed = shifted(cue.guard, (0, -0.1, -0.14), 10)
    return {
        0: shifted(pose, (0, 0, -0.08), 14),
        2: flying,
        3: flying,
        cue.impact: landed,
        cue.last: cue.guard,
    }


def advance(cue: Cue) -> Keys:
    """He follows a driven man: the front foot goes, and the back one is drawn up."""
    going = _feet(shifted(cue.guard, (0, 0.1, -0.03), 12), (0.16, 0.16), (-0.16, 0))._replace(cloak=25)
    drawn = _feet(shifted(cue.guard, (0, 0.08, -0.08), 8), (0, 0), (0.1, 0.14))._replace(cloak=20)
    return {0: going, 1: going, cue.impact: drawn, cue.last: cue.guard}


def wheel(cue: Cue) -> Keys:
    """Turning round. On the ball of one foot. Whoever asks for it gives each frame its facing."""
    spinning = _feet(shifted(cue.guard, (0, 0.04, -0.05), 8), (-0.14, 0), (0.26, 0.16))._replace(cloak=45)
    return {
        0: spinning,
        cue.impact - 1: spinning,
        cue.impact: shifted(cue.guard, (0, 0, -0.08), 6),
        cue.last: cue.guard,
    }


def _pumped(pose: Pose) -> Pose:
    return shifted(pose, (0, 0, -0.04), 6)._replace(
        hand=plus(pose.hand, (0.04, 0.08, -0.24)),
        off_hand=plus(pose.off_hand, (0.06, 0, -0.12)),
        nod=-8,
        glance=30,
    )
