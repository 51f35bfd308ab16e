"""Every animation of a hoplite, frame by frame."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from game.figures.hoplite.falling_poses import KNEELING, PRONE, SUPINE, THROWN
from game.figures.hoplite.standing_poses import UPRIGHT, fleeing, forward, guard, heaving, striding
from game.figures.rig import Pose
from game.figures.vectors import plus


class Frame(NamedTuple):
    pose: Pose
    ruined: bool = False
    """His weapon is broken or bent."""
    askew: bool = False
    """His helmet is knocked round."""
    maimed: bool = False
    blood: float = 0
    """The radius of the pool under him."""
    armed: bool = True
    shielded: bool = True
    shooting: bool = False
    """His bow is in his hand, and his shield stands on the ground before him."""


class Clip(NamedTuple):
    length: int
    rate: float
    """Frames a second."""
    loops: bool
    frames: Callable[[str], list[Frame]]
    """Takes the weapon in his hand."""

    @property
    def seconds(self) -> float:
        return self.length / self.rate


CLIPS: dict[str, Clip] = {}
IMPACT = 0.25
"""Seconds into any blow at which it lands."""
LOOSE = 0.625
"""Seconds into "shoot" at which the arrow leaves the bow."""

_Poser = Callable[[str], list[Pose] | list[Frame]]


def _clip(rate: float, loops: bool = False) -> Callable[[_Poser], None]:
    def add(poser: _Poser) -> None:
        @cache
        def frames(weapon: str) -> list[Frame]:
            return [it if isinstance(it, Frame) else Frame(it) for it in poser(weapon)]

        CLIPS[poser.__name__.strip("_").replace("_", " ")] = Clip(len(frames("spear")), rate, loops, frames)

    return add


_STRIDE = [step / 6 for step in range(6)]

# In the ranks


@_clip(1, loops=True)
def _stand(_: str) -> list[Pose]:
    return [UPRIGHT, UPRIGHT._replace(hip=(0, 0, 0.845), aim=(0, -0.015, 1))]


@_clip(8, loops=True)
def _march(_: str) -> list[Pose]:
    return [striding(UPRIGHT, phase) for phase in _STRIDE]


@_clip(8)
def _level(weapon: str) -> list[Pose]:
    return [striding(UPRIGHT.mix(guard(weapon), 0.15 + phase), phase) for phase in _STRIDE]


@_clip(8, loops=True)
def _advance(weapon: str) -> list[Pose]:
    return [striding(guard(weapon), phase) for phase in _STRIDE]


@_clip(13, loops=True)
def _run(weapon: str) -> list[Pose]:
    return [striding(guard(weapon), phase, running=True) for phase in _STRIDE]


@_clip(13, loops=True)
def _follow(_: str) -> list[Pose]:
    return [striding(UPRIGHT._replace(aim=(0, 0.55, 1)), phase, running=True) for phase in _STRIDE]


@_clip(2.5, loops=True)
def _guard(weapon: str) -> list[Pose]:
    ready = guard(weapon)
    return [ready, forward(ready, 0.03, 0.025)._replace(hand=plus(ready.hand, (0, 0.05, 0)))]


@_clip(3, loops=True)
def _flag(weapon: str) -> list[Pose]:
    """On guard, and out of breath."""
    sagging = forward(guard(weapon), 0, 0.08)._replace(
        lean=24, nod=10, hand=(0.34, -0.05, 0.3), aim=(0, 1, -0.25), off_hand=(-0.1, 0.42, 0.05)
    )
    return [sagging, forward(sagging, 0, 0.04)._replace(lean=32, nod=18)]


@_clip(3, loops=True)
def _pant(_: str) -> list[Pose]:
    """He hangs on his spear, with the rim of his shield on the ground."""
    bent = UPRIGHT._replace(
        hip=(0, -0.12, 0.78), lean=36, nod=20, hand=(0.3, 0.5, 0.2), off_hand=(-0.14, 0.46, -0.24)
    )
    return [bent._replace(aim=(0, 0.22, 1)), bent._replace(lean=46, nod=30, aim=(0, 0.26, 1))]


@_clip(1.5, loops=True)
def _waver(_: str) -> list[Pose]:
    """He shrinks back, and looks over his shoulder for the way out."""
    shrinking = forward(UPRIGHT, -0.12, 0.05)._replace(
        yaw=-40, lean=-10, glance=-40, aim=(0, -0.55, 1), off_hand=(-0.2, 0.3, 0.1)
    )
    return [shrinking, shrinking._replace(twist=-25, glance=-85, aim=(0, -0.7, 1))]


@_clip(4, loops=True)
def _shove(weapon: str) -> list[Pose]:
    return [forward(heaving(guard(weapon), effort), 0.16) for effort in (0, 1)]


@_clip(4, loops=True)
def _heave(_: str) -> list[Pose]:
    return [heaving(UPRIGHT._replace(aim=(0, 0.3, 1)), effort) for effort in (0, 1)]


@_clip(8)
def _reel(weapon: str) -> list[Pose]:
    ready = guard(weapon)
    rocked = forward(ready, -0.14)._replace(lean=-16, nod=-16, aim=(0, 1, 0.7), off_aim=(0, 1, 0.45))
    return [rocked, rocked._replace(lean=-22, cloak=-6), rocked.mix(ready, 0.55)]


@_clip(13, loops=True)
def _flee(_: str) -> list[Frame]:
    return [Frame(fleeing(phase), armed=False, shielded=False) for phase in _STRIDE]


@_clip(4, loops=True)
def _cheer(_: str) -> list[Pose]:
    raised = UPRIGHT._replace(hip=(0, 0, 0.9), lean=-6, nod=-18, hand=(0.36, 0.05, 1.03))
    return [raised, raised._replace(hip=(0, 0, 0.84), hand=(0.42, 0.08, 0.7))]


@_clip(3, loops=True)
def _shields_up(_: str) -> list[Pose]:
    under = forward(guard("unarmed"), 0, 0.14)._replace(
        lean=16, nod=14, hand=(0.4, -0.05, 0.2), off_hand=(-0.06, 0.3, 0.92), off_aim=(0, 0.75, 1)
    )
    return [under, forward(under, 0, 0.03)]


@_clip(8, loops=True)
def _shoot(_: str) -> list[Frame]:
    nocking = guard("unarmed")._replace(
        hip=(0, -0.1, 0.84),
        yaw=-45,
        lean=4,
        hand=(0.06, 0.2, 0.42),
        off_hand=(-0.04, 0.44, 0.46),
        off_aim=(0, 1, 0.15),
        elbow=(0.6, -1, 0.1),
        pull=1,
    )
    drawn = nocking._replace(
        twist=-30, lean=-16, nod=-26, hand=(0.1, -0.14, 0.6), off_hand=(0, 0.42, 1.02), off_aim=(0, 1, 0.75)
    )
    loosed = drawn._replace(hand=(0.2, -0.42, 0.6), pull=0)
    reaching = nocking._replace(hand=(0.2, -0.28, 0.76), elbow=(1, 0, 0.6), pull=0)
    drawing = nocking.mix(drawn, 0.45), nocking.mix(drawn, 0.8)
    poses = nocking, *drawing, drawn, drawn, loosed, loosed.mix(reaching, 0.3), reaching
    return [Frame(pose, armed=False, shooting=True) for pose in poses]


# Blows. Each winds up for two frames, at eight a second, and lands on the third.


def _swing(weapon: str, height: float) -> tuple[Pose, Pose]:
    """Drawn back, and landing so far above the ground."""
    ready = guard(weapon)
    drawn = forward(ready, -0.1)._replace(twist=-22, lean=2, hand=plus(ready.hand, (0.04, -0.24, -0.05)))
    reach = {"spear": 0.05, "sword": 0.62, "unarmed": 1.0}[weapon]
    high = height > 1
    landed = forward(ready, reach + 0.2 * (not high), 0.03 if high else 0.12)._replace(
        twist=44,
        lean=22,
        hand=(0.2, 0.62, 0.72 if high else 0.3),
        aim=(0, 1, (height - (1.5 if high else 1)) / 1.2),
        off_hand=(-0.3, 0.3, 0.2),
        cloak=35,
    )
    if not high:
        drawn = drawn._replace(hand=(0.4, -0.35, 0.25), aim=(0, 1, -0.05), elbow=(0.7, -0.6, 0.2))
    elif weapon == "sword":
        drawn = drawn._replace(hand=(0.3, -0.25, 0.98), aim=(0, -1, 0.5))
    return drawn, landed


def _blow(weapon: str, drawn: Pose, landed: Pose) -> list[Pose]:
    return [guard(weapon).mix(drawn, 0.6), drawn, landed, landed, landed.mix(guard(weapon), 0.6)]


@_clip(8)
def _strike_high(weapon: str) -> list[Pose]:
    return _blow(weapon, *_swing(weapon, 1.45))


@_clip(8)
def _strike_low(weapon: str) -> list[Pose]:
    drawn, landed = _swing(weapon, 0.7)
    if weapon == "unarmed":
        landed = forward(guard(weapon), 0.9)._replace(lean=-12, yaw=20, foot=(0.1, 1.65, 0.45), toe=0)
    return _blow(weapon, drawn, landed)


@_clip(8)
def _strike_down(weapon: str) -> list[Pose]:
    """At a man on the ground: a stab, or else a stamp."""
    over = forward(guard(weapon), 0.95)
    if weapon == "spear":
        raised = over._replace(hand=(0.22, 0.3, 0.98), aim=(0, -0.45, 1))
        driven = forward(raised, 0.2, 0.12)._replace(lean=34, hand=(0.15, 0.6, 0.3))
    else:
        raised = over._replace(lean=-4, yaw=15, foot=(0.12, 1.35, 0.6), toe=0)
        driven = forward(raised, 0.2)._replace(lean=22, foot=(0.12, 1.65, 0.2))
    return _blow(weapon, raised, driven)


@_clip(8)
def _strike_ground(weapon: str) -> list[Pose]:
    drawn, landed = _swing(weapon, 0.7)
    landed = forward(landed, 0.15)._replace(aim=(0, 1, -0.85))
    return [*_blow(weapon, drawn, landed)[:4], landed._replace(lean=16), landed, landed]


@_clip(8)
def _tug(weapon: str) -> list[Pose]:
    """His point is fast in a shield."""
    drawn, landed = _swing(weapon, 1.42)
    landed = forward(landed, 0.05)
    hauling = landed._replace(lean=12, nod=-14)
    return [*_blow(weapon, drawn, landed)[:3], hauling, landed, hauling, landed]


@_clip(5)
def _lose_weapon(weapon: str) -> list[Frame]:
    ready = guard(weapon)
    staring = forward(ready, -0.1)._replace(lean=-6, hand=(0.3, 0.22, 0.98), aim=(0, 0.6, 1))
    poses = staring._replace(lean=-16, aim=(0, 1, 0.5)), staring, staring._replace(nod=10)
    return [Frame(pose, ruined=True) for pose in poses]


# Blows taken


@_clip(8)
def _block(weapon: str) -> list[Pose]:
    braced = forward(guard(weapon), -0.1, 0.06)._replace(off_hand=(-0.05, 0.42, 0.52), off_aim=(0, 1, 0.3))
    return [braced, braced._replace(lean=2), braced.mix(guard(weapon), 0.5)]


@_clip(8)
def _duck(weapon: str) -> list[Pose]:
    ready = guard(weapon)
    ducked = forward(ready, -0.1, 0.26)._replace(lean=30, hand=plus(ready.hand, (0.1, 0, -0.25)))
    return [ducked, ducked, ducked.mix(ready, 0.5)]


@_clip(8)
def _sidestep(weapon: str) -> list[Pose]:
    clear = forward(guard(weapon), -0.3)._replace(lean=26, off_hand=(-0.05, 0.5, 0))
    return [clear, clear, clear.mix(guard(weapon), 0.5)]


@_clip(8)
def _chop(weapon: str) -> list[Pose]:
    """With the rim of his shield."""
    raised = guard(weapon)._replace(lean=-4, off_hand=(-0.1, 0.35, 0.85))
    down = forward(guard(weapon), 0.25, 0.16)._replace(lean=34, off_hand=(0, 0.55, -0.05))
    return [raised.mix(guard(weapon), 0.4), raised, down, down]


@_clip(8)
def _tread(weapon: str) -> list[Pose]:
    raised = guard(weapon)._replace(lean=-4, off_foot=(-0.1, 0.5, 0.6), off_hand=(-0.3, 0.2, 0.5))
    return [raised.mix(guard(weapon), 0.4), raised, *[forward(guard(weapon), 0.35, 0.06)] * 2]


@_clip(5)
def _blinded(weapon: str) -> list[Frame]:
    groping = forward(guard(weapon), -0.16)._replace(
        lean=-12, hand=(0.45, 0, 0.3), aim=(0.1, 0.3, 1), off_hand=(-0.42, 0.2, 0.05)
    )
    return [Frame(groping._replace(tilt=tilt, nod=-tilt), askew=True) for tilt in (12, -8, 8, -4)]


@_clip(5)
def _wince(weapon: str) -> list[Pose]:
    ready = guard(weapon)
    bent = forward(ready, -0.2, 0.2)._replace(lean=34, nod=25, hand=(0.36, 0.1, 0.1), aim=(0, 0.5, 1))
    return [forward(ready, -0.2)._replace(lean=-16, nod=-20), bent, bent.mix(ready, 0.4)]


def _dying(*poses: Pose, maimed: bool = False, shielded: bool = True) -> list[Frame]:
    """He lets go of his weapon, and the blood spreads once he is down."""
    falling = [Frame(pose, maimed=maimed, armed=False, shielded=shielded) for pose in poses]
    return falling + [falling[-1]._replace(blood=radius) for radius in (0.42, 0.62)]


@_clip(7)
def _fall(_: str) -> list[Pose]:
    return [THROWN, THROWN.mix(SUPINE, 0.6), SUPINE, *[SUPINE._replace(lean=22)] * 3]


@_clip(7)
def _rise(weapon: str) -> list[Pose]:
    return [SUPINE._replace(lean=55), KNEELING, KNEELING.mix(guard(weapon), 0.6)]


@_clip(8)
def _die_backwards(_: str) -> list[Frame]:
    return _dying(THROWN, THROWN.mix(SUPINE, 0.25), THROWN.mix(SUPINE, 0.65), SUPINE)


@_clip(6)
def _die_clutching(_: str) -> list[Frame]:
    throat = KNEELING._replace(lean=-12, nod=-25, hand=(0.04, 0.1, 0.6))
    return _dying(throat.mix(UPRIGHT, 0.7), throat, throat, throat.mix(SUPINE, 0.6), SUPINE)


@_clip(6)
def _die_folding(_: str) -> list[Frame]:
    folded = KNEELING._replace(lean=48)
    return _dying(folded.mix(UPRIGHT, 0.5), KNEELING, folded, folded.mix(PRONE, 0.6), PRONE)


@_clip(6)
def _die_maimed(_: str) -> list[Frame]:
    return _dying(THROWN, KNEELING._replace(lean=-8), KNEELING, KNEELING.mix(PRONE, 0.6), PRONE, maimed=True)


@_clip(6)
def _die_lying(_: str) -> list[Frame]:
    return _dying(SUPINE._replace(lean=35, foot=(0.2, 0.5, 0.4)), SUPINE)


@_clip(8)
def _die_running(_: str) -> list[Frame]:
    arched = fleeing(0)._replace(lean=-14, nod=-30, hand=(0.5, 0, 0.85), off_hand=(-0.5, 0, 0.85))
    return _dying(arched, arched.mix(PRONE, 0.3), arched.mix(PRONE, 0.7), PRONE, shielded=False)
