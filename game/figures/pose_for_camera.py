"""Adjusts a pose for the camera: turned to read well, and carried far enough to reach its target.

Tiles are deeper on screen than the figures' camera would make a metre, so a foe to the north or south
stands further off than one to the east. Each blow is therefore measured, and the man moved to suit.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.figures import pose_choice
from game.figures.animations.blows import raised
from game.figures.animations.grapples import GAP, PINNED_GAP
from game.figures.clips import CLIPS
from game.figures.items import BRACE, Kind, item
from game.figures.mesh import Surface, Texture
from game.figures.pose_choice import facing
from game.figures.raster import Camera
from game.figures.rig import Pose, solve
from game.figures.sprite_spec import Shot
from game.figures.stances import POLES, SIDE_ON
from game.figures.vectors import Bones, Floats, Vector, array, cross, plus, rotation, unit, vector
from game.figures.wounds import useless

CAMERA = Camera.tilted(54)
TILE = 56, 40
"""A square metre of ground, in pixels."""

HOLDER_SHARE = 0.7
"""How much of the distance between two grapplers the holder closes."""
ASIDE = 0.17
"""Metres off centre that he stands when facing north or south, so as not to hide the man he faces."""
BACK_STEP = 0.26
"""Metres that he gives up for a straight arm, before he bends it instead."""
_MOST_RISE = 1.6
_STREAK = Texture("cord", tone=4)


def staged(shot: Shot, time: float | None = None) -> Bones:
    """The bones of a settled shot, at its own frame or another time, before he is turned to his facing."""
    time = shot.frame if time is None else time
    pose = pose_choice.pose_at(shot, time)
    reach = _approach(replace(shot, frame=0))
    step, gone, impact = reach.step, pose.travel, CLIPS[shot.clip].impact or 0
    shift = array(step) * gone
    if shot.clip in pose_choice.BLOWS and step[1] < 0 and time < impact:
        # A man who is too near makes room as he winds up, so that the blow itself still goes forward.
        shift[1] = step[1] * min(time / (impact - 2), 1)
    if shot.clip in pose_choice.BLOWS and shot.clip not in ("kick", "lie attack"):
        pose = _trailing(pose, min(max(step[1], 0) * gone, 0.2))
    # A grappler is at his foe throughout, so only the frames about the impact reach for a mark.
    share = gone if shot.clip in pose_choice.BLOWS else max(1 - abs(time - impact) / 3, 0)
    bones = _reaching(shot, pose, reach, share)
    shift += _aside(shot)
    return {name: (turn, at if name == "root" else at + shift) for name, (turn, at) in bones.items()}


def fitted(shot: Shot, pose: Pose, turned: float) -> Bones:
    """Bones for a pose with both hands on what takes two, and each blade or shield shown to the camera."""
    look = shot.look
    main, off = item(look.main).kind, item(look.off).kind
    aim, edge = _presented(main, pose.aim, pose.edge, turned)
    off_aim, off_edge = _presented(off, pose.off_aim, pose.off_edge, turned)
    pose = pose._replace(aim=aim, edge=edge, off_aim=off_aim, off_edge=off_edge)
    if abs(turned) > SIDE_ON:
        # Chin up and a little towards the camera, or a brim hides his face.
        aside = math.copysign(14, -turned) * min((180 - abs(turned)) / 70, 1)
        pose = pose._replace(nod=pose.nod - 7, glance=pose.glance + aside)
    if off == "fist" and not useless(look, "L"):
        pose = _grasping(main, pose)
    if main == "fist" and not useless(look, "R"):
        pose = _grasping(off, pose.mirrored()).mirrored()
    bones = solve(pose)
    for kind, grip in ((main, "grip.R"), (off, "grip.L")):
        if kind == "shield":
            # A turned shield would be pierced by the arm behind it.
            turn, fist = bones[grip]
            bones[grip] = turn, fist + turn[:, 2] * 0.05
    turn, fist = bones["grip.R" if main == "bow" else "grip.L"]
    bones["nock"] = turn, fist - turn[:, 2] * pose.pull
    return bones


def striking_point(shot: Shot, bones: Bones) -> Floats:
    """The part of his weapon, fist or foot that lands the blow."""
    side = "L" if shot.left else "R"
    if _kicks(shot):
        return bones[f"foot.{side}"][1]
    turn, fist = bones[f"grip.{side}"]
    return fist + turn[:, 2] * pose_choice.bite(shot)


def streak(shot: Shot) -> list[Surface]:
    """The smear behind a blow on its impact frame: a crescent for a cut, speed lines for a thrust."""
    if shot.clip not in pose_choice.BLOWS or shot.frame != CLIPS[shot.clip].impact:
        return []
    moments = [staged(shot, shot.frame - ago) for ago in np.linspace(0.75 if shot.low else 1.15, 0, 7)]
    points = array([striking_point(shot, bones) for bones in moments])
    aims = array([bones["grip.L" if shot.left else "grip.R"][0][:, 2] for bones in moments])
    swell = np.linspace(0.05, 1, len(points))[:, None]
    eye = rotation("z", facing(shot)) @ CAMERA.eye
    bite = pose_choice.bite(shot)
    if bite and not _kicks(shot) and aims[0] @ aims[-1] < 0.6:
        outer = points + aims * 0.1
        # Its breadth lies across the screen, so that a cut towards the camera has one too.
        inward = unit(np.cross(np.gradient(outer, axis=0), eye))
        inward *= -np.sign((inward * aims).sum())
        crescent = Surface(np.stack([outer, outer + inward * swell**1.4 * bite * 0.42], 1), _STREAK)
        return [crescent.moved(vector(-eye * 0.15))]
    along = unit(points[-1] - points[-3])
    across = unit(cross(along, eye))
    lines = []
    for aside, behind in ((0.09, 0.12), (-0.09, 0.22)):
        line = points[-1] + across * aside + eye * 0.3 - along * (behind + 0.55 * (1 - swell))
        lines.append(Surface(np.stack([line, line + across * np.sign(aside) * 0.035 * swell], 1), _STREAK))
    return lines


class _Reach(NamedTuple):
    """How he gets to his foe."""

    step: Vector = (0, 0, 0)
    hand: Vector = (0, 0, 0)
    """How far it is moved from where the swing has it: back, for a foe who is too near."""
    slide: float = 0
    """Metres that a shaft slips back through his hand, likewise."""
    rise: float = 0


@lru_cache(maxsize=128)
def _approach(shot: Shot) -> _Reach:
    turn = rotation("z", facing(shot))
    ground = array((shot.toward[0] * TILE[0] / CAMERA.east, -shot.toward[1] * TILE[1] / CAMERA.north, 0))
    # His foe, facing him, stands as far aside the other way.
    foe = turn @ ground - 2 * _aside(shot)
    mark = turn @ (ground + shot.mark[:3]) - _aside(shot) if shot.mark else foe
    if shot.clip in pose_choice.BLOWS:
        reach, gap = _aimed(shot, mark - (0, 0 if shot.low else 0.06, 0))
        return reach._replace(step=vector(gap * (1, 1, 0)))
    if shot.clip in pose_choice.HELD:
        step = (foe - (0, GAP, 0)) * (1 - HOLDER_SHARE)
    elif shot.clip in pose_choice.HOLDER:
        # A man on the ground cannot come to meet his holder.
        step = foe - (0, PINNED_GAP, 0) if shot.low else (foe - (0, GAP, 0)) * HOLDER_SHARE
    else:
        return _Reach()
    return (_aimed(shot, mark - step)[0] if shot.mark else _Reach())._replace(step=vector(step))


def _aimed(shot: Shot, mark: Floats) -> tuple[_Reach, Floats]:
    """What his arm and weapon do to meet a mark, and the gap that is left for his feet to close."""
    pose, reach = pose_choice.pose_at(shot, CLIPS[shot.clip].impact or 0), _Reach()
    rooted = shot.clip not in pose_choice.BLOWS

    def short() -> Floats:
        return array(mark - striking_point(shot, _reaching(shot, pose, reach, 1)))

    if (excess := -float(short()[1])) > 0 and not _kicks(shot):
        pole = pose_choice.bite(shot) and item(shot.look.off if shot.left else shot.look.main).kind in POLES
        slide = min(excess * 0.6, 0.55) if pole and not shot.low else 0
        reach = _Reach(hand=(0, -min(max(excess - slide - BACK_STEP, 0), 0.42), 0), slide=slide)
    gap = short()
    for _ in range(6 if shot.mark else 0):
        if rooted or abs(gap[2]) > 0.015:
            aside, ahead, up = vector(gap)
            hand = plus(reach.hand, (-aside if shot.left else aside, ahead, 0), rooted)
            reach = reach._replace(hand=hand, rise=min(max(reach.rise + up, -_MOST_RISE), _MOST_RISE))
            gap = short()
    return reach, gap


def _reaching(shot: Shot, pose: Pose, reach: _Reach, share: float) -> Bones:
    """His bones, with this share of the reach in his arm and weapon."""
    pose = pose.mirrored() if shot.left else pose
    pose = pose._replace(hand=plus(pose.hand, reach.hand, share))
    if reach.rise:
        pose = raised(pose, reach.rise * share, pose_choice.bite(shot), _kicks(shot))
    bones = fitted(shot, pose.mirrored() if shot.left else pose, facing(shot))
    grip = "grip.L" if shot.left else "grip.R"
    turn, fist = bones[grip]
    bones[grip] = turn, fist - turn[:, 2] * reach.slide * share
    return bones


def _aside(shot: Shot) -> Floats:
    """Where he stands on his tile, in his own axes."""
    columns, rows = shot.toward
    east = 0 if columns else math.copysign(ASIDE, rows)
    return rotation("z", facing(shot)) @ array((east, 0, 0))


def _kicks(shot: Shot) -> bool:
    return shot.clip == "kick" or (shot.clip == "lie attack" and not pose_choice.bite(shot))


def _trailing(pose: Pose, metres: float) -> Pose:
    """His back foot stays behind, which makes a slide into a lunge."""
    if pose.foot[1] < pose.off_foot[1]:
        return pose._replace(foot=plus(pose.foot, (0, -metres, 0)))
    return pose._replace(off_foot=plus(pose.off_foot, (0, -metres, 0)))


def _grasping(kind: Kind, pose: Pose) -> Pose:
    if kind not in ("hammer", "bow"):
        return pose
    place = plus(pose.hand, vector(unit(pose.aim)), -0.24 if kind == "hammer" else -BRACE - pose.pull)
    return pose.mix(pose._replace(off_hand=place), pose.grasp)


def _presented(kind: Kind, aim: Vector, edge: Vector, turned: float) -> tuple[Vector, Vector]:
    """An aim and an edge that keep the thing from vanishing edge-on."""
    to_world = rotation("z", -turned)
    if kind == "shield":
        x, y, z = to_world @ unit(aim)
        # It shows its face unless he has his back to the camera.
        least = 0.6 * (1 - abs(z))
        y = max(y, least) if abs(turned) < SIDE_ON else min(y, -least)
        return vector(to_world.T @ (x, y, z)), edge
    if kind == "bow":
        return aim, plus(edge, (0.3, 0, 0))
    # The edge leads in a downward cut, and turns from there as far as the camera needs.
    along, eye = unit(aim), to_world.T @ CAMERA.eye
    leading = cross(along, array((1, 0, 0))) + cross(array((0, 0, 1)), along) * abs(along[0])
    broadside = unit(cross(along, eye))
    return aim, vector(broadside * math.copysign(1, broadside @ leading) + leading * 0.35)
