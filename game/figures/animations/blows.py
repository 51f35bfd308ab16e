"""The animations of attacks. Each weapon has a swing for each style, and every swing has the same beats."""

import math
from typing import NamedTuple

from game.figures.animations.solo import running, shifted
from game.figures.items import Kind
from game.figures.rig import Pose
from game.figures.stances import UP, WEAPONS, Cue, Keys, lying
from game.figures.vectors import Vector, plus

LOW_MARK = 0.2
"""How high a man on the ground is struck."""


class Beat(NamedTuple):
    hand: Vector
    aim: Vector
    turn: float
    """Of his shoulders from square on; positive brings the weapon side forward."""
    lean: float
    elbow: Vector = (0.7, -0.6, -0.5)


class Swing(NamedTuple):
    wind: Beat
    mid: Beat
    hit: Beat
    through: Beat


_HIGH = (1, -0.1, 0.1)
THRUST = Swing(
    Beat((0.4, -0.42, 0.3), (0, 1, 0.12), -58, -2),
    Beat((0.36, 0.12, 0.3), (-0.05, 1, 0.1), -15, 14),
    Beat((0.18, 0.84, 0.36), (-0.08, 1, 0.06), 24, 20),
    Beat((0.17, 0.88, 0.34), (-0.08, 1, 0.02), 28, 23),
)
CHOP = Swing(
    Beat((0.28, -0.42, 0.98), (0.05, -0.9, 0.55), -42, -16, _HIGH),
    Beat((0.28, 0.14, 1.04), (0.1, -0.15, 1), -10, 6, _HIGH),
    Beat((0.16, 0.78, 0.42), (-0.1, 1, 0.16), 20, 24),
    Beat((0.08, 0.6, -0.02), (-0.25, 0.85, -0.55), 32, 36),
)
SLASH = Swing(
    Beat((0.42, -0.5, 0.5), (0.25, -1, 0.45), -66, -2),
    Beat((0.72, 0.14, 0.36), (1, -0.1, 0.05), -18, 12),
    Beat((0.24, 0.8, 0.36), (-0.08, 1, 0.04), 24, 20),
    Beat((-0.14, 0.64, 0.26), (-0.85, 0.6, -0.1), 52, 24),
)
RIP = Swing(
    Beat((0.42, -0.36, -0.02), (0.15, 0.6, -0.7), -52, 30),
    Beat((0.34, 0.22, -0.06), (0, 1, -0.25), -10, 26),
    Beat((0.16, 0.62, 0.28), (-0.1, 1, 0.55), 32, 14),
    Beat((0.1, 0.52, 0.64), (-0.1, 0.4, 1), 42, 0),
)
PLUNGE = Swing(
    Beat((0.22, -0.42, 1.04), (-0.03, 1, 0.16), -52, -12, (0.6, -1, -0.2)),
    Beat((0.26, 0.1, 1.06), (-0.06, 1, 0), -14, 8, _HIGH),
    Beat((0.26, 0.8, 0.5), (-0.1, 1, -0.1), 28, 20, _HIGH),
    Beat((0.26, 0.86, 0.42), (-0.1, 1, -0.12), 34, 30, _HIGH),
)
JAB = Swing(
    Beat((0.36, -0.12, 0.3), (0, 1, 0.25), -32, 8),
    Beat((0.32, 0.26, 0.33), (-0.04, 1, 0.16), -6, 12),
    Beat((0.2, 0.76, 0.4), (-0.08, 1, 0.08), 20, 15),
    Beat((0.22, 0.58, 0.38), (-0.08, 1, 0.12), 15, 14),
)
HACK = Swing(
    Beat((0.42, -0.14, 0.56), (0.1, -0.6, 1), -30, 2),
    Beat((0.36, 0.24, 0.6), (0.05, 0.1, 1), -8, 10),
    Beat((0.22, 0.64, 0.36), (-0.08, 1, 0.25), 16, 15),
    Beat((0.22, 0.56, 0.22), (-0.1, 1, 0), 16, 17),
)
SMASH = Swing(
    Beat((0.08, -0.26, 1.04), (0.1, -1, 0.1), -22, -20, _HIGH),
    Beat((0.1, 0.28, 0.98), (0.05, -0.1, 1), -8, 2, _HIGH),
    Beat((0.04, 0.62, 0.34), (0, 1, 0.36), 8, 30),
    Beat((0.02, 0.6, -0.08), (0, 1, -0.42), 10, 46),
)
CROSS = Swing(
    Beat((0.36, -0.12, 0.44), UP, -48, 8),
    Beat((0.32, 0.3, 0.48), UP, -6, 16),
    Beat((0.12, 0.93, 0.5), UP, 42, 22, (1, 0, -0.3)),
    Beat((0.1, 0.95, 0.46), UP, 48, 26, (1, 0, -0.3)),
)
HOOK = Swing(
    Beat((0.56, -0.3, 0.46), UP, -66, 0, (0.6, -1, 0)),
    Beat((0.62, 0.32, 0.54), UP, -12, 14, (1, -0.6, 0)),
    Beat((0.1, 0.86, 0.52), UP, 42, 24, _HIGH),
    Beat((-0.24, 0.56, 0.42), UP, 70, 30, (1, 1, 0.1)),
)

SWINGS: dict[Kind, dict[str, Swing]] = {
    "fist": {"basic": CROSS, "aggressive": HOOK, "restrained": CROSS, "targeted": HOOK},
    "dagger": {"basic": RIP, "aggressive": PLUNGE, "restrained": JAB, "targeted": THRUST},
    "sword": {"basic": THRUST, "aggressive": CHOP, "restrained": JAB, "targeted": SLASH},
    "axe": {"basic": SLASH, "aggressive": CHOP, "restrained": HACK, "targeted": CHOP},
    "hammer": {"basic": SLASH, "aggressive": SMASH, "restrained": JAB, "targeted": SMASH},
    "spear": {"basic": THRUST, "aggressive": PLUNGE, "restrained": JAB, "targeted": PLUNGE},
    "trident": {"basic": THRUST, "aggressive": PLUNGE, "restrained": JAB, "targeted": THRUST},
}
COMMITMENT = {"basic": 1.0, "aggressive": 1.4, "restrained": 0.45, "targeted": 1.0}
"""How much of his weight goes into the blow, and how far his guard opens."""


def strike(style: str, cue: Cue) -> Keys:
    swing = SWINGS[cue.main if cue.main in WEAPONS else "fist"][style]
    keys = _swung(cue, swing, COMMITMENT[style])
    if style == "targeted":
        # He first measures the spot along his weapon.
        sighting = shifted(cue.guard, (0, -0.12, -0.08))._replace(hand=(0.3, 0.28, 0.5), nod=8)
        if cue.main in WEAPONS:
            sighting = sighting._replace(aim=(0, 1, 0.3))
        keys |= {2: sighting, 3: sighting}
    return keys


def charge(cue: Cue) -> Keys:
    swing = THRUST if cue.main in ("spear", "trident") else SWINGS.get(cue.main, SWINGS["fist"])["aggressive"]
    keys, start = _swung(cue, swing, 1.5), running(cue, 0)
    leap = keys[cue.impact - 2]._replace(
        hip=(0, 0, 0.95), foot=(0.15, -0.4, 0.35), off_foot=(-0.15, 0.35, 0.35), travel=0.3, cloak=60
    )
    return keys | {0: start.mix(leap, 0.4), cue.impact - 2: leap}


def riposte(cue: Cue) -> Keys:
    """A counter-thrust. No wind-up: from the high line of the parry, straight into a long lunge."""
    keys = _swung(cue, THRUST if cue.main in WEAPONS else CROSS, 1.5)
    high = posed(cue, Beat((0.3, 0.2, 0.72), (-0.3, 0.6, 0.8), -10, 2, _HIGH))
    return keys | {0: high, cue.impact - 2: high.mix(keys[cue.impact - 1], 0.3)}


def punch(cue: Cue) -> Keys:
    return _swung(cue._replace(bite=0), CROSS, 1.0)


def expose(cue: Cue) -> Keys:
    """Opening a chink. The point goes in under a plate, and he levers it up."""
    keys = _swung(cue, THRUST, 0.9)
    home = keys[cue.impact]
    levered = home._replace(hand=plus(home.hand, (0, -0.05, -0.12)), aim=(-0.1, 0.7, 0.8), tilt=10)
    torn = levered._replace(hand=plus(home.hand, (0.2, -0.25, 0.35)), aim=(0.4, 0.2, 1), lean=4, travel=0.8)
    return keys | {cue.impact + 1: home, cue.impact + 2: levered, cue.impact + 3: torn}


def kick(cue: Cue) -> Keys:
    guard, impact = cue.guard, cue.impact
    chambered = guard._replace(
        hip=(0, -0.06, 0.86),
        yaw=0,
        twist=-15,
        lean=4,
        foot=(0.12, 0.18, 0.58),
        off_foot=(-0.12, 0, 0.07),
        toe=0,
        hand=(0.48, -0.1, 0.3),
        off_hand=(-0.42, 0.16, 0.32),
        travel=0.6,
    )
    landed = chambered._replace(
        hip=(0, 0.1, 0.85),
        yaw=22,
        twist=-40,
        lean=-24,
        foot=(0.04, 0.92, LOW_MARK + 0.1 if cue.low else 0.92),
        hand=(0.52, -0.36, 0.3),
        off_hand=(-0.48, -0.05, 0.4),
        travel=1,
        cloak=25,
    )
    coiled = shifted(guard, (0, -0.1, -0.06), 8)
    keys = {0: guard, 2: coiled, impact - 1: chambered, impact: landed, impact + 1: landed}
    return keys | {impact + 3: chambered._replace(foot=(0.15, 0.1, 0.3), travel=0.45), cue.last: guard}


def lie_attack(cue: Cue) -> Keys:
    """An attack from the ground. He sits up into the blow, or lashes out with a foot if he has no weapon."""
    flat = lying(cue)
    if cue.main in WEAPONS:
        wind = flat._replace(lean=18, twist=-25, hand=(0.42, -0.45, 0.36), aim=(0, 1, 0.5))
        hit = flat._replace(lean=88, twist=30, nod=75, hand=(0.2, 0.62, 0.5), aim=(-0.1, 1, 0.3), travel=1)
        if cue.low:
            hit = _lowered(hit, cue.bite)
    else:
        wind = flat._replace(foot=(0.12, 0.3, 0.45))
        hit = flat._replace(foot=(0.05, 0.85, LOW_MARK if cue.low else 0.62), lean=14, travel=1)
    return {0: flat, cue.impact - 2: wind, cue.impact: hit, cue.impact + 1: hit, cue.last: flat}


def rebound(cue: Cue, keys: Keys) -> Keys:
    """What takes the place of the follow-through, when a shield or a blade stops the blow."""
    hit, wind = keys[cue.impact], keys[max(frame for frame in keys if frame <= cue.impact - 2)]
    jarred = hit.mix(wind, 0.4)._replace(foot=hit.foot, off_foot=hit.off_foot, travel=0.9)
    return {cue.impact + 1: hit.mix(jarred, 0.7), cue.impact + 2: jarred}


def raised(pose: Pose, by: float, bite: float, kicks: bool) -> Pose:
    """A blow carried roughly `by` metres higher. For a low one he bends his knees and his back."""
    down, lies = min(by, 0), pose.pitch < -45
    if lies:
        pose = shifted(pose, (0, 0, max(by - 0.3, 0) * (0.5 if kicks else 0.3)))
    if kicks:
        return pose._replace(foot=plus(pose.foot, (0, 0, by)))
    if not lies:
        sink = max(down * (0.24 if bite else 0.42), 0.3 - pose.hip[2])
        pose = shifted(pose, (0, 0, sink), -down * (14 if bite else 30))
    aim = plus(pose.aim, (0, 0, by * 0.42 / max(bite, 0.5))) if bite else pose.aim
    return pose._replace(hand=plus(pose.hand, (0, 0, by * (0.42 if bite else 0.7))), aim=aim)


def posed(cue: Cue, beat: Beat) -> Pose:
    """His guard with the weapon arm and shoulders of one beat. A shield in that hand stays upright."""
    guard = cue.guard
    yaw = guard.yaw * 0.4 + beat.turn * 0.35
    aim = guard.aim if cue.main in ("shield", "bow") else beat.aim
    return guard._replace(
        hand=beat.hand, aim=aim, elbow=beat.elbow, yaw=yaw, twist=beat.turn - yaw, lean=beat.lean
    )


def stepped(pose: Pose, forward: float, lift: float = 0) -> Pose:
    """With his leading foot moved on."""
    if pose.foot[1] > pose.off_foot[1]:
        return pose._replace(foot=plus(pose.foot, (0, forward, lift)))
    return pose._replace(off_foot=plus(pose.off_foot, (0, forward, lift)))


def _swung(cue: Cue, swing: Swing, weight: float) -> Keys:
    guard, impact = cue.guard, cue.impact
    wind, mid, hit, through = (posed(cue, beat) for beat in swing)
    wind = stepped(shifted(wind, (0, -0.13 * weight, 0)), -0.04, 0.04 * weight)
    mid = stepped(shifted(mid, (0, 0.02, 0.03)), 0.14, 0.13)._replace(travel=0.55, cloak=25)
    opened = plus(guard.off_hand, (-0.2, -0.1, -0.06), weight)
    hit, through = (
        stepped(shifted(pose, (0, 0.13 * weight, -0.07 * weight)), 0.24 * weight)._replace(
            off_hand=opened, travel=1, cloak=28 * weight
        )
        for pose in (hit, through)
    )
    if cue.low:
        hit = _lowered(
            hit._replace(hip=plus(hit.hip, (0, 0, (0.6 if cue.bite else 0.42) - hit.hip[2])), lean=56),
            cue.bite,
        )
        through = shifted(hit, (0, 0.02, -0.02), 3)
    back = stepped(through.mix(guard, 0.6), 0, 0.1)
    keys = {0: guard, impact - 2: wind, impact - 1: mid, impact: hit, impact + 1: hit.mix(through, 0.75)}
    if impact > 4:
        # Most of the wind-up is over early, so that he hangs coiled before the blow.
        keys[impact - 3] = guard.mix(wind, 0.88)
    return keys | {impact + 2: through, cue.last - 1: back.mix(guard, 0.4), cue.last: guard}


def _lowered(pose: Pose, bite: float) -> Pose:
    """With the weapon sloped down to a man on the ground."""
    slope = 0.55
    hand = (0.16, 0.6, LOW_MARK + bite * slope - pose.hip[2])
    aim = (-0.05, math.sqrt(1 - slope**2), -slope) if bite else pose.aim
    return pose._replace(hand=hand, aim=aim, nod=pose.nod + 25, elbow=(1, -0.5, 0))
