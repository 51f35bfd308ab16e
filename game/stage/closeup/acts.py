"""How each line of the six tables and each follow-up is acted, as the key poses of the two men."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from game.figures.closeup import poses
from game.figures.closeup.drawing import Stance
from game.figures.closeup.poses import blocking, doubled, drawn, ducking, guard, hopping, stamping, struck
from game.figures.hoplite.falling_poses import KNEELING, PRONE, SUPINE, THROWN
from game.figures.hoplite.standing_poses import forward
from game.figures.rig import Pose
from game.rules.phalanx.terms import FollowUp, Result

GAP = 2.2
"""Metres between two men who fight."""


class Impact(Enum):
    AIR = auto()
    THUD = auto()
    SPARKS = auto()
    SPLINTERS = auto()
    SNAP = auto()
    DIRT = auto()
    FALL = auto()
    SCRATCH = auto()
    WOUND = auto()
    DRAW = auto()


class Held(NamedTuple):
    stance: Stance
    step: float = 0
    """Metres towards the other man."""


class Mark(NamedTuple):
    height: float
    ahead: float
    """Of where the man struck was standing."""


OVERHEAD, CROWN, FACE, THROAT = Mark(1.62, -0.35), Mark(1.68, -0.05), Mark(1.5, 0), Mark(1.38, -0.08)
RIM, SHIELD, CHEST, SHOULDER = Mark(1.52, 0.42), Mark(1.26, 0.42), Mark(1.24, -0.12), Mark(1.3, -0.15)
GROIN, THIGH, SHIN, LOW_RIM = Mark(0.74, -0.2), Mark(0.56, 0.05), Mark(0.36, 0.15), Mark(0.7, 0.5)
GROUND, LYING = Mark(-0.1, 0.5), Mark(0.22, 0.1)
_SLID = 0.6
"""How far a man's body comes forward as he falls on his back."""


class Key(NamedTuple):
    """Where both men are, so many seconds after the last key. None leaves a man as he was."""

    seconds: float
    attacker: Held | None = None
    target: Held | None = None
    impact: Impact | None = None
    mark: Mark = SHIELD
    backer: Held | None = None


def _limp(pose: Pose, step: float = 0, maimed: bool = False, blood: float = 0) -> Held:
    return Held(Stance(pose, "unarmed", "shut", maimed=maimed, blood=blood), step)


def _lying(pose: Pose, step: float, maimed: bool = False) -> list[Key]:
    return [
        Key(0.2, None, _limp(pose, step, maimed), Impact.FALL, LYING),
        Key(0.45, None, _limp(pose, step, maimed, 0.55)),
    ]


def falling(forwards: bool) -> list[Key]:
    """The death of a man whose killer is not seen."""
    first = Key(0.25, None, _limp(KNEELING if forwards else THROWN))
    return [first, Key(0.2), *_lying(PRONE if forwards else SUPINE, 0 if forwards else _SLID)]


class _Pair:
    """The attacker has one `weapon`, and the man struck has `his`."""

    def __init__(self, weapon: str, his: str) -> None:
        self.weapon, self.his = weapon, his
        self.ready, self.wary = self.a(guard(weapon)), self.t(guard(his))

    def a(self, pose: Pose, step: float = 0, holds: str = "") -> Held:
        return Held(Stance(pose, holds or self.weapon), step)

    def t(
        self, pose: Pose, step: float = 0, hurt: bool = False, askew: bool = False, stub: bool = False
    ) -> Held:
        return Held(Stance(pose, self.his, "shouting" if hurt else "grim", askew, stub=stub), step)

    def at(self, mark: Mark, buried: bool = False, lean: float | None = None) -> Held:
        """The attacker, with his point at a mark."""
        pose, reach = poses.landed(self.weapon, mark.height)
        holds = "buried" if buried and self.weapon == "spear" else self.weapon
        if lean is not None:
            pose = pose._replace(lean=lean, nod=-10, cloak=10, twist=24)
        return Held(Stance(pose, holds, "shouting"), GAP - mark.ahead - reach + 0.14 * buried)

    def blow(self, mark: Mark, target: Held, impact: Impact, buried: bool = False) -> list[Key]:
        wind_up = [Key(0.2, self.a(drawn(self.weapon, low=True)))] * (mark.height < 1)
        return [*wind_up, Key(0.14, self.at(mark, buried), target, impact, mark), Key(0.16)]

    def tugging(self, mark: Mark) -> list[Key]:
        return [Key(0.16, self.at(mark, True, lean)) for lean in (2, None, 2)]

    def blinded(self) -> list[Key]:
        groping = struck(self.his)._replace(lean=4, nod=0, tilt=12)
        return [Key(0.25, self.a(drawn(self.weapon), 0.25), self.t(groping, -0.1, askew=True))]

    def felled(self) -> list[Key]:
        return [
            Key(0.16, None, self.t(poses.FLYING, 0.3, hurt=True)),
            Key(0.16, self.a(guard(self.weapon), 0.5), self.t(SUPINE, _SLID, hurt=True), Impact.FALL, LYING),
            Key(0.25, None, self.t(poses.SPRAWLING, _SLID)),
        ]

    def finished(self, raised: Held, driven: Held) -> list[Key]:
        jolted = _limp(SUPINE._replace(lean=20, foot=(0.2, 0.55, 0.35)), _SLID)
        return [
            Key(0.35, raised),
            Key(0.12),
            Key(0.1, driven, jolted, Impact.WOUND, LYING),
            Key(0.2),
            *_lying(SUPINE, _SLID),
        ]

    def stamped(self) -> list[Key]:
        return self.finished(*(self.a(stamping(self.weapon, it), GAP - 0.75) for it in (0.62, 0.26)))

    def thrown(self) -> list[Key]:
        hurled = self.t(poses.FLYING, 0.4, hurt=True)
        return [
            Key(0.25, self.a(poses.GRAPPLING, 1.25)),
            Key(0.22, self.a(poses.GRAPPLING.mix(poses.HURLING, 0.4), 1.3), hurled),
            Key(0.12, self.a(poses.HURLING, 1.3), self.t(SUPINE, _SLID, hurt=True), Impact.FALL, LYING),
            Key(0.15),
            *self.stamped(),
        ]

    def slumped(self, pose: Pose, maimed: bool = False) -> list[Key]:
        """To his knees, and then on his face."""
        return [
            Key(0.35, self.ready, _limp(pose, -0.1, maimed)),
            Key(0.45),
            Key(0.14, None, _limp(pose.mix(PRONE, 0.5), 0, maimed)),
            *_lying(PRONE, 0.1, maimed),
        ]

    def ruined(self, raised: Pose, down: Held, mark: Mark) -> list[Key]:
        """The man struck breaks the weapon. Its owner looks at what is left, and throws it away."""
        spear = self.weapon == "spear"
        wreck, left = ("stump", "sword") if spear else ("bent", "unarmed")
        jarred = self.at(mark)
        staring = guard("sword")._replace(
            lean=-4, nod=8, hand=(0.36, 0.4, 0.55), aim=(0, 0.7, 1), edge=(0, 1, 0)
        )
        reaching = guard("sword")._replace(twist=25, hand=(-0.1, 0.18, 0.16))
        return [
            Key(0.25, None, self.t(raised, 0, hurt=True)),
            Key(
                0.1,
                self.a(jarred.stance.pose, jarred.step, wreck),
                down,
                Impact.SNAP if spear else Impact.SPARKS,
                mark,
            ),
            Key(0.2),
            Key(0.25, self.a(staring, 0, wreck), self.t(guard(self.his), stub=down.stance.stub)),
            Key(0.55),
            *[Key(0.2, self.a(reaching, 0, "unarmed"))] * spear,
            Key(0.2, self.a(guard(left), 0, left), None, Impact.DRAW if spear else None),
        ]


@cache
def poised(weapon: str, his: str) -> list[Key]:
    it = _Pair(weapon, his)
    return [Key(0.25, it.a(drawn(weapon), 0.05), it.t(blocking(his, 0.28)))]


@cache
def feint(weapon: str, his: str) -> list[Key]:
    """He looks for an opening, and there is none."""
    it = _Pair(weapon, his)
    return [
        Key(0.18, it.a(drawn(weapon), 0.22), it.t(blocking(his), -0.08)),
        Key(0.2),
        *recovery(weapon, his),
    ]


@cache
def recovery(weapon: str, his: str) -> list[Key]:
    it = _Pair(weapon, his)
    return [Key(0.22, it.ready, it.wary)]


@cache
def line(result: Result, weapon: str, his: str) -> list[Key]:
    it = _Pair(weapon, his)
    block, reeling, folded = it.t(blocking(his)), it.t(struck(his), hurt=True), it.t(doubled(his), hurt=True)
    match result:
        case Result.CLEAN_MISS:
            return [*it.blow(OVERHEAD, it.t(ducking(his)), Impact.AIR), Key(0.25)]
        case Result.GLANCES_OFF:
            tilted = it.t(blocking(his)._replace(off_aim=(0, 1, 0.9), lean=0))
            return [
                *it.blow(SHIELD, block, Impact.SPARKS)[:1],
                Key(0.12, it.at(Mark(2.15, 0.1)), tilted),
                Key(0.3),
            ]
        case Result.STUCK_IN_SHIELD:
            return it.blow(SHIELD, block, Impact.SPLINTERS, True) + it.tugging(SHIELD)
        case Result.HELMET_KNOCKED_ROUND:
            return it.blow(Mark(1.58, 0), it.t(struck(his), askew=True), Impact.SPARKS) + it.blinded()
        case Result.CHEST_PIERCED:
            return [
                *it.blow(SHIELD, block, Impact.SPLINTERS, True),
                Key(0.14, it.at(CHEST, True), reeling, Impact.WOUND, CHEST),
                Key(0.2),
            ]
        case Result.FACE_SPLIT:
            toppling = (
                Key(0.25, it.ready, _limp(THROWN, 0.1)),
                Key(0.14, None, _limp(THROWN.mix(SUPINE, 0.6), 0.4)),
            )
            return [*it.blow(FACE, reeling, Impact.WOUND, True), *toppling, *_lying(SUPINE, _SLID)]
        case Result.RINGS_OFF:
            return [
                *it.blow(Mark(1.66, 0.4), block, Impact.SPARKS),
                Key(0.16, it.a(struck(weapon), 0.3)),
                Key(0.15),
            ]
        case Result.LODGED_IN_SHIELD:
            return it.blow(RIM, it.t(blocking(his, 0.36)), Impact.SPLINTERS) + it.tugging(RIM)
        case Result.SHOULDER_CUT:
            sagging = forward(struck(his), 0, 0.1)._replace(tilt=20, lean=6, hand=(0.5, 0, -0.05))
            return [*it.blow(SHOULDER, it.t(sagging, hurt=True), Impact.WOUND), Key(0.15)]
        case Result.SKULL_CLEFT:
            buckled = forward(struck(his), 0, 0.06)._replace(lean=8, nod=10)
            return it.blow(CROWN, _limp(buckled), Impact.WOUND) + it.slumped(KNEELING)
        case Result.BRUISED_FISTS:
            wringing = [struck(weapon)._replace(lean=10, nod=20, hand=(0.42, 0.25, up)) for up in (0.5, 0.3)]
            return it.blow(Mark(1.3, 0.6), block, Impact.THUD) + [
                Key(0.11, it.a(pose, 0.4)) for pose in wringing * 2
            ]
        case Result.HELMET_PUNCHED_ROUND:
            return it.blow(FACE, it.t(struck(his), askew=True), Impact.THUD) + it.blinded()
        case Result.STRUCK_GROUND:
            return it.blow(GROUND, it.t(hopping(his)), Impact.DIRT, True) + it.tugging(GROUND)[:2]
        case Result.LOW_MISS:
            return [*it.blow(Mark(0.2, -0.1), it.t(hopping(his)), Impact.AIR), Key(0.25)]
        case Result.LEG_GOUGED:
            return [
                *it.blow(THIGH, it.t(guard(his)._replace(lean=20, nod=24), hurt=True), Impact.SCRATCH),
                Key(0.15),
            ]
        case Result.LEG_BROKEN:
            raised = guard(weapon)._replace(
                yaw=5, nod=25, hand=(0.24, 0.36, 1), aim=(0, -0.25, 1), off_hand=(-0.42, 0.1, 0.3)
            )
            driven = forward(raised, 0.1, 0.14)._replace(lean=34, hand=(0.15, 0.56, 0.4))
            fall = [Key(0.25, None, it.t(KNEELING._replace(tilt=-20), hurt=True)), Key(0.2), *it.felled()[1:]]
            return (
                it.blow(SHIN, folded, Impact.WOUND)
                + fall
                + it.finished(it.a(raised, 1.25), it.a(driven, 1.25))
            )
        case Result.GROIN_SPEARED | Result.GROIN_STABBED:
            return [
                *it.blow(GROIN, folded, Impact.WOUND, True),
                Key(0.2),
                *it.slumped(KNEELING._replace(lean=44)),
            ]
        case Result.WEAK_THRUST:
            return [*it.blow(LOW_RIM, it.t(blocking(his, 0.02)), Impact.THUD), Key(0.2)]
        case Result.SHIELD_IN_THE_WAY:
            kick = it.a(stamping(weapon, 0.8)._replace(foot=(0.05, 0.78, 0.8)), 0.8)
            return [
                Key(0.25, kick, it.t(blocking(his, 0.1)), Impact.THUD, LOW_RIM),
                Key(0.2),
                Key(0.2, it.a(hopping(weapon), 0.3)),
            ]
        case Result.ANKLE_SWEPT:
            sweep = Key(0.14, it.a(poses.SWEEPING, 1.1), it.t(THROWN, 0.1, hurt=True), Impact.DIRT, SHIN)
            return [Key(0.2, it.a(ducking(weapon), 0.8)), sweep, *it.felled()]
        case Result.KNEED_AND_THROWN:
            knee = poses.GRAPPLING._replace(
                lean=0, foot=(0.08, 0.2, 0.5), off_foot=(-0.16, -0.05, 0.07), toe=0
            )
            return [
                Key(0.22, it.a(poses.GRAPPLING, 1.2)),
                Key(0.12, it.a(knee, 1.6), folded, Impact.THUD, GROIN),
                Key(0.3),
                *it.thrown(),
            ]


@cache
def follow_up(sequel: FollowUp, weapon: str, his: str) -> list[Key]:
    it = _Pair(weapon, his)
    chop = forward(guard(his), 0.1, 0.16)._replace(lean=32, off_hand=(0, 0.55, 0))
    hauled = it.a(drawn(weapon)._replace(lean=-16), -0.15)
    snatched = it.a(drawn(weapon, low=True), -0.1)
    match sequel:
        case FollowUp.SPEAR_PULLED_FREE | FollowUp.SWORD_PULLED_FREE:
            jerked = it.t(blocking(his)._replace(lean=24), 0.15)
            return [Key(0.16, hauled, jerked, Impact.SPLINTERS), Key(0.25)]
        case FollowUp.SPEAR_SMASHED:
            return it.ruined(
                blocking(his, 0.56)._replace(twist=-25), it.t(chop._replace(twist=30), 0.1, stub=True), SHIELD
            )
        case FollowUp.SWORD_BENT:
            wrenched = blocking(his, 0.3)._replace(
                twist=40, tilt=-18, off_edge=(-1, 0, 0.3), off_hand=(-0.3, 0.42, 0.3)
            )
            return it.ruined(blocking(his, 0.42)._replace(tilt=12), it.t(wrenched), RIM)
        case FollowUp.SPEAR_TRODDEN:
            return it.ruined(stamping(his, 0.62), it.t(stamping(his, 0.12), 0.3), GROUND)
        case FollowUp.SPEAR_CHOPPED:
            return it.ruined(
                blocking(his, 0.8),
                it.t(forward(chop, 0, 0.08)._replace(off_hand=(0, 0.55, -0.12)), 0.1),
                THIGH,
            )
        case FollowUp.SPEAR_LIFTED:
            return [
                Key(0.2, None, it.t(stamping(his, 0.62))),
                Key(0.12, snatched),
                Key(0.1, None, it.t(stamping(his, 0.08), 0.3), Impact.DIRT, GROUND),
                Key(0.25),
            ]
        case FollowUp.SPEAR_DRAWN_BACK:
            return [
                Key(0.2, None, it.t(blocking(his, 0.8))),
                Key(0.12, snatched),
                Key(0.1, None, it.t(chop), Impact.AIR),
                Key(0.25),
            ]
        case FollowUp.SIGHT_REGAINED:
            pawing = ducking(his)._replace(hand=(0.12, 0.46, 0.62), aim=(0.2, 0, 1))
            return [
                Key(0.25, it.ready, it.t(pawing, -0.15, askew=True)),
                Key(0.35),
                Key(0.1, None, it.t(pawing, -0.15)),
                Key(0.2),
            ]
        case FollowUp.THROAT_SPEARED:
            return it.blow(THROAT, it.t(struck(his), askew=True), Impact.WOUND, True) + it.slumped(
                poses.CLUTCHING
            )
        case FollowUp.CHEST_HURT | FollowUp.SHOULDER_HURT:
            return [Key(0.22, hauled, it.t(doubled(his), -0.15, hurt=True), Impact.SCRATCH, CHEST), Key(0.55)]
        case FollowUp.CHEST_MORTAL:
            deeper = Key(
                0.2,
                it.at(Mark(1.24, -0.35), True),
                _limp(struck(his)._replace(nod=-40), -0.2),
                Impact.WOUND,
                CHEST,
            )
            return [deeper, Key(0.45), *it.slumped(poses.CLUTCHING._replace(hand=(0.04, 0.2, 0.35)))]
        case FollowUp.ARM_HEWN_OFF:
            through = Key(
                0.12,
                it.at(Mark(0.6, 0.1)),
                _limp(struck(his)._replace(twist=30), 0, True),
                Impact.WOUND,
                SHOULDER,
            )
            return [through, Key(0.35), *it.slumped(KNEELING._replace(lean=-8), maimed=True)]
        case FollowUp.WRESTLED_DOWN:
            return it.thrown()
        case FollowUp.BACK_ON_HIS_FEET:
            return [
                Key(0.3, it.ready, it.t(KNEELING._replace(nod=0, off_hand=(-0.1, 0.42, 0.5)), 0.2)),
                Key(0.2),
            ]
        case FollowUp.STAMPED:
            return it.stamped()
        case FollowUp.SPEARED_FROM_SECOND_RANK:
            second = _Pair("spear", his)
            raise_it, hold, drive, *rest = it.finished(it.a(ducking(weapon)), it.a(ducking(weapon)))
            return [
                raise_it._replace(backer=second.a(drawn("spear"), 0.1)),
                hold,
                drive._replace(backer=second.at(LYING, True)),
                *rest,
            ]
