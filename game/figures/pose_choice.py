"""Chooses the pose for one frame: which animation, which hand, and what his wounds do to it."""

import math
from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np
from msgspec.structs import replace

from game.figures.animations import blows, grapples, guards, missiles, reactions, salute, solo, tumbles
from game.figures.clips import CLIPS
from game.figures.items import item
from game.figures.rig import Pose
from game.figures.sprite_spec import Look, Shot
from game.figures.stances import WEAPONS, Cue, Keys, guard
from game.figures.vectors import plus, rotation, vector
from game.figures.wounds import LEGS, harm_to, useless

BLOWS: dict[str, Callable[[Cue], Keys]] = {
    **{style: partial(blows.strike, style) for style in blows.COMMITMENT},
    "charge": blows.charge,
    "riposte": blows.riposte,
    "punch": blows.punch,
    "kick": blows.kick,
    "expose": blows.expose,
    "lie attack": blows.lie_attack,
}
"""The clips that must land on the tile he faces."""

HOLDER: dict[str, Callable[[Cue], Keys]] = {
    "seize": grapples.seize,
    "hold": grapples.hold,
    "let go": grapples.let_go,
    "hold punch": grapples.hold_punch,
    "break": grapples.break_bone,
    "choke": grapples.choke,
    "gouge": grapples.gouge,
    "hurl": grapples.hurl,
}
HELD: dict[str, Callable[[Cue], Keys]] = {
    "held": grapples.held,
    "held strike": grapples.held_strike,
    "held hit": grapples.held_hit,
    "hurled": grapples.hurled,
}
ANIMATIONS: dict[str, Callable[[Cue], Keys]] = {
    **BLOWS,
    **HOLDER,
    **HELD,
    "idle": solo.idle,
    "walk": solo.walk,
    "run": solo.run,
    "lie": solo.lie,
    "kneel": solo.kneel,
    "yield": solo.yield_,
    "cheer": solo.cheer,
    "salute": salute.salute,
    "parrying": guards.hold_parry,
    "giving ground": guards.bounce,
    "taunting": guards.brandish,
    "staggered": guards.sway,
    "tired": guards.pant,
    "take parry": guards.take_parry,
    "take ground": guards.take_ground,
    "take taunt": guards.take_taunt,
    "deflect": guards.deflect,
    "backstep": guards.backstep,
    "advance": guards.advance,
    "wheel": guards.wheel,
    "stagger": tumbles.stagger,
    "driven": tumbles.driven,
    "slammed": tumbles.slammed,
    "tossed": tumbles.tossed,
    "fling": tumbles.fling,
    "flung": tumbles.flung,
    "rally": solo.rally,
    "catch": solo.catch,
    "cut net": solo.cut_net,
    "draw": solo.draw,
    "sheathe": solo.draw,
    "drop": solo.drop,
    "pick up": solo.pick_up,
    "lie use": solo.lie_use,
    "untangle": solo.untangle,
    "throw": missiles.throw,
    "shoot": missiles.shoot,
    "notch": missiles.notch,
    "block": reactions.block,
    "dodge": reactions.dodge,
    "hit": reactions.hit,
    "hit low": reactions.hit_low,
    "hit behind": reactions.hit_behind,
    "hit right": partial(reactions.hit_side, 1),
    "hit left": partial(reactions.hit_side, -1),
    "duck": reactions.duck,
    "knocked": reactions.knocked,
    "lashed": reactions.lashed,
    "fall": reactions.fall,
    "rise": reactions.rise,
    "lie hit": reactions.lie_hit,
    "death": reactions.death,
    "death prone": reactions.death_prone,
    "death kneeling": reactions.death_kneeling,
}
AIMED = {*BLOWS, "hold punch", "held strike"}
"""The clips that take a mark."""
_EITHER_HAND = {*BLOWS, "throw", "held strike", "draw", "sheathe", "drop", "pick up", "catch"} - {"kick"}


def settled(shot: Shot) -> Shot:
    """The same shot with a known clip, a frame inside it, a direction, and a hand that can act."""
    name, look = shot.clip if shot.clip in CLIPS else "idle", shot.look
    clip = CLIPS[name]
    frame = shot.frame % clip.frames if clip.loops else min(max(shot.frame, 0), clip.frames - 1)
    if name in ("shoot", "notch"):
        left = look.off == "bow" and look.main != "bow"
    else:
        left = name in _EITHER_HAND and (shot.left or useless(look, "R"))
    return replace(
        shot, clip=name, frame=frame, left=left, toward=shot.toward if any(shot.toward) else (1, 0)
    )


def facing(shot: Shot) -> float:
    """Degrees clockwise from north, cheated so that he is never seen dead ahead, behind or side on."""
    columns, rows = shot.toward
    bearing = math.degrees(math.atan2(abs(columns), -rows))
    turn = float(np.interp(bearing, (0, 45, 90, 135, 180), (26, 52, 102, 128, 152)))
    if shot.clip == "cheer":
        turn = 160
    return -turn if columns < 0 or (columns == 0 and rows > 0) else turn


def shown(shot: Shot) -> Look:
    """His look at this frame: a missile leaves him, or a net is thrown off, at the clip's impact."""
    done = shot.frame >= (CLIPS[shot.clip].impact or 0)
    if shot.clip == "shoot":
        return replace(shot.look, notched=not done)
    if shot.clip == "notch":
        return replace(shot.look, notched=done)
    if shot.clip in ("untangle", "cut net") and done:
        return replace(shot.look, netted=False)
    if shot.clip == "throw" and done:
        return replace(shot.look, off=None) if shot.left else replace(shot.look, main=None)
    return shot.look


def bite(shot: Shot) -> float:
    """How far beyond his fist this blow lands."""
    held = item(shot.look.off if shot.left else shot.look.main)
    return held.bite if held.kind in WEAPONS and shot.clip not in ("punch", "hold punch") else 0


def pose_at(shot: Shot, time: float) -> Pose:
    """The pose at any frame of the shot's clip, or between two."""
    keys = _keys(replace(shot, frame=0))
    before = max((frame for frame in keys if frame <= time), default=0)
    after = min((frame for frame in keys if frame > time), default=before)
    share = max(time - before, 0) / (after - before) if after > before else 0
    # Half eased: full easing would halt him at every key.
    pose = keys[before].mix(keys[after], (share + share * share * (3 - 2 * share)) / 2)
    if shot.left:
        pose = pose.mirrored()
    if useless(shot.look, "R"):
        pose = _hanging(pose)
    if useless(shot.look, "L"):
        pose = _hanging(pose.mirrored()).mirrored()
    return pose


@lru_cache(maxsize=64)
def _keys(shot: Shot) -> Keys:
    cue = _cue(shot)
    keys = ANIMATIONS[shot.clip](cue)
    if shot.low and shot.clip in HOLDER:
        # He stands up to throw.
        down = [frame for frame in keys if keys[frame] != cue.guard and (shot.clip != "hurl" or frame <= 2)]
        keys |= {frame: grapples.pinning(keys[frame]) for frame in down}
    if shot.mark and shot.mark.firm:
        keys |= blows.rebound(cue, keys)
    after = shown(replace(shot, frame=cue.last))
    if after != shot.look:
        cue = _cue(replace(shot, look=after))
        keys[cue.last] = cue.guard
    if shot.stance in guards.POSES:
        stance = guards.POSES[shot.stance](cue)
        keys = {frame: stance if pose == cue.guard else pose for frame, pose in keys.items()}
    return keys


def _cue(shot: Shot) -> Cue:
    look, clip = shot.look, CLIPS[shot.clip]
    main, off = item(look.main).kind, item(look.off).kind
    stance = guard(main, off, facing(shot))
    if look.notched:
        stance = stance._replace(grasp=1)
    if look.netted:
        stance = solo.shifted(stance, (0, 0, -0.07), 8)._replace(nod=14)
    limp = 1 if harm_to(look, LEGS["R"]) else -1 if harm_to(look, LEGS["L"]) else 0
    if shot.left:
        stance, main, off, limp = stance.mirrored(), off, main, -limp
    return Cue(stance, main, off, clip.frames, clip.impact or 0, bite(shot), shot.low, limp)


def _hanging(pose: Pose) -> Pose:
    """His right arm dangles from the shoulder."""
    chest = (
        rotation("x", -pose.pitch - pose.lean)
        @ rotation("y", pose.tilt)
        @ rotation("z", pose.yaw + pose.twist)
    )
    x, y, z = plus(vector(chest @ (0.245, 0, 0.47)), (0.1, 0.03, -0.58))
    floor = 0.06 - pose.hip[2]
    return pose._replace(hand=(x + max(floor - z, 0), y, max(z, floor)), elbow=(0.3, -1, 0), grasp=0)
