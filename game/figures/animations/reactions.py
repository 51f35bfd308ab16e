"""The animations of being hit, from a flinch to his death."""

from game.figures.animations.solo import shifted
from game.figures.rig import Pose
from game.figures.stances import UP, Cue, Keys, corpse, kneeling, lying
from game.figures.vectors import plus


def block(cue: Cue) -> Keys:
    """Blocking a blow. Behind his shield if he has one, and otherwise behind his weapon or his arms."""
    braced = shifted(cue.guard, (0, -0.22, -0.09), 4, -8)._replace(
        nod=14, foot=plus(cue.guard.foot, (0, -0.16, 0)), off_foot=plus(cue.guard.off_foot, (0, -0.16, 0))
    )
    if cue.off == "shield":
        braced = braced._replace(
            off_hand=(-0.04, 0.46, 0.4), off_aim=(-0.1, 1, 0.25), hand=plus(braced.hand, (0, -0.2, 0))
        )
    else:
        aim = cue.guard.aim if cue.main in ("shield", "bow") else (-0.8, 0.1, 0.7)
        braced = braced._replace(hand=(0.2, 0.42, 0.52), aim=aim, off_hand=(-0.14, 0.38, 0.56))
    jarred = shifted(braced, (0, -0.1, -0.02), -12)
    return {0: cue.guard.mix(braced, 0.7), 1: braced, 2: jarred, 3: braced, cue.last: cue.guard}


def dodge(cue: Cue) -> Keys:
    guard = cue.guard
    away = shifted(guard, (0.16, -0.36, -0.07), -34, -22)._replace(
        tilt=12,
        foot=plus(guard.foot, (0.1, -0.26, 0)),
        off_foot=plus(guard.off_foot, (0.06, -0.16, 0)),
        hand=plus(guard.hand, (0.1, -0.22, 0.08)),
        off_hand=plus(guard.off_hand, (-0.08, -0.24, 0.1)),
    )
    return {0: guard.mix(away, 0.4), 1: guard.mix(away, 0.85), 2: away, 3: away, cue.last: guard}


def hit(cue: Cue) -> Keys:
    struck = reeling(cue)
    winded = shifted(cue.guard, (0, -0.12, -0.08), 14)._replace(nod=20)
    return {
        0: cue.guard.mix(struck, 0.8),
        1: struck,
        2: struck.mix(winded, 0.3),
        4: winded,
        cue.last: cue.guard,
    }


def hit_low(cue: Cue) -> Keys:
    """Being hit in the legs or the groin. His knees go, and he folds over them."""
    folded = shifted(cue.guard, (0, -0.2, -0.16), 30)._replace(
        nod=38, hand=(0.44, 0.12, -0.04), off_hand=(-0.34, 0.26, -0.02), grasp=0
    )
    sunk = shifted(folded, (0.05, 0.04, -0.1), 4)._replace(tilt=12, nod=-10)
    return {0: cue.guard.mix(folded, 0.8), 1: folded, 3: sunk, cue.last: cue.guard}


def hit_behind(cue: Cue) -> Keys:
    """Being hit from behind. His back arches, and he pitches forward with a look over his shoulder."""
    arched = shifted(cue.guard, (0, 0.24, 0.03))._replace(
        lean=-28, nod=-40, hand=(0.56, -0.24, 0.4), off_hand=(-0.54, -0.1, 0.42), grasp=0
    )
    stumbling = shifted(cue.guard, (0, 0.2, -0.12), 26)._replace(nod=14, glance=65)
    return {0: arched, 1: arched, 4: stumbling, cue.last: cue.guard}


def hit_side(side: int, cue: Cue) -> Keys:
    """Being hit from the side. He folds round a blow from his right (1) or his left (-1)."""
    folded = shifted(cue.guard, (-0.24 * side, 0, -0.03))._replace(
        lean=0, tilt=26 * side, nod=-24, hand=(0.6, 0.05, 0.5), off_hand=(-0.56, 0.16, 0.46), grasp=0
    )
    lurching = shifted(cue.guard, (-0.18 * side, 0, -0.12), 14)._replace(tilt=-14 * side, glance=-60 * side)
    return {0: folded, 1: folded, 4: lurching, cue.last: cue.guard}


def duck(cue: Cue) -> Keys:
    """Ducking. Under a blow that he has not turned to meet."""
    under = shifted(cue.guard, (0, 0.08, -0.3), 38)._replace(nod=30)
    return {0: cue.guard.mix(under, 0.6), 1: under, 3: under, cue.last: cue.guard}


def knocked(cue: Cue) -> Keys:
    rocked = reeling(cue)._replace(toe=-15, off_toe=15, cloak=-8)
    right = rocked._replace(foot=(0.18, -0.45, 0.07), off_foot=(-0.15, 0.3, 0.26))
    left = rocked._replace(foot=(0.16, 0.26, 0.26), off_foot=(-0.18, -0.45, 0.07), twist=14, tilt=-8)
    caught = shifted(cue.guard, (0, -0.1, -0.12), 14)
    return {0: right, 2: left, 4: right.mix(caught, 0.3), 6: caught, cue.last: cue.guard}


def lashed(cue: Cue) -> Keys:
    """Taking the lash. The whip takes him across the back."""
    arched = shifted(cue.guard, (0, 0.16, 0.05), -36)._replace(
        nod=-34, hand=(0.52, -0.2, 0.26), off_hand=(-0.5, -0.12, 0.3), grasp=0
    )
    cringing = shifted(cue.guard, (0, 0.06, -0.12), 22)._replace(nod=18, glance=50)
    return {0: cue.guard, cue.impact: arched, cue.impact + 1: arched, 5: cringing, cue.last: cue.guard}


def fall(cue: Cue) -> Keys:
    start = cue.guard.mix(reeling(cue), 0.8)
    return {0: start, 1: reeling(cue), cue.impact - 2: toppling(cue)} | landing(cue)


def toppling(cue: Cue) -> Pose:
    return (
        reeling(cue)
        .mix(lying(cue), 0.5)
        ._replace(
            hip=(0, 0, 0.56),
            lean=4,
            nod=15,
            foot=(0.18, 0.5, 0.42),
            off_foot=(-0.18, 0.45, 0.1),
            hand=(0.55, -0.1, 0.5),
            off_hand=(-0.55, -0.1, 0.45),
        )
    )


def landing(cue: Cue) -> Keys:
    """The end of a fall. He hits the sand at the clip's impact, bounces, and props himself up."""
    flat = lying(cue)
    slammed = flat._replace(
        pitch=-90,
        lean=0,
        nod=10,
        foot=(0.2, 0.7, 0.5),
        off_foot=(-0.2, 0.8, 0.3),
        hand=(0.62, -0.4, 0.02),
        off_hand=(-0.62, -0.35, 0.02),
    )
    return {
        cue.impact: slammed,
        cue.impact + 1: shifted(slammed.mix(flat, 0.4), (0, 0, 0.05)),
        cue.last: flat,
    }


def rise(cue: Cue) -> Keys:
    flat = lying(cue)
    sitting = flat._replace(
        hip=(0, 0, 0.18),
        pitch=-30,
        lean=45,
        nod=35,
        hand=(0.4, 0.25, 0.25),
        off_hand=(-0.42, -0.05, -0.02),
        foot=(0.2, 0.35, 0.07),
        off_foot=(-0.2, 0.42, 0.07),
    )
    crouched = shifted(cue.guard, (0, -0.02, -0.34), 30)._replace(nod=20)
    return {0: flat, 2: sitting, 5: crouched, cue.last: cue.guard}


def lie_hit(cue: Cue) -> Keys:
    flat = lying(cue)
    doubled = flat._replace(lean=52, nod=70, foot=(0.16, 0.45, 0.32), off_foot=(-0.16, 0.6, 0.26), twist=14)
    return {0: flat.mix(doubled, 0.8), 1: doubled, 3: flat._replace(lean=12, nod=20), cue.last: flat}


def death(cue: Cue) -> Keys:
    """Dying on his feet. He reels, drops to his knees, hangs there, and goes over on his face."""
    rocked, knees = (
        reeling(cue),
        kneeling(cue)._replace(hip=(0, -0.22, 0.47), foot=(0.15, -0.52, 0.08), off_foot=(-0.15, -0.52, 0.08)),
    )
    keys = {
        0: cue.guard.mix(rocked, 0.8),
        1: rocked,
        3: shifted(rocked, (0, -0.05, 0.03), -6)._replace(nod=-40),
    }
    keys |= {6: knees._replace(lean=-10, nod=-25), 7: shifted(knees, (0, 0, -0.04))._replace(nod=0), 9: knees}
    return keys | _pitching_forward(cue, knees)


def death_kneeling(cue: Cue) -> Keys:
    knees = kneeling(cue)
    arched = knees._replace(lean=-22, nod=-40, hand=(0.55, -0.1, 0.25), off_hand=(-0.55, -0.1, 0.25))
    return {0: knees.mix(arched, 0.7), 1: arched, 3: knees} | _pitching_forward(cue, knees)


def death_prone(cue: Cue) -> Keys:
    flat, dead = lying(cue), corpse(cue)
    spasm = flat._replace(lean=48, nod=20, hand=(0.3, 0.05, 0.72), foot=(0.16, 0.45, 0.25))
    return {0: flat.mix(spasm, 0.7), 1: spasm, 3: spasm.mix(dead, 0.25), cue.last - 2: dead, cue.last: dead}


def _pitching_forward(cue: Cue, knees: Pose) -> Keys:
    dead = corpse(cue, face_down=True)
    going = knees.mix(dead, 0.45)._replace(hip=(0, -0.1, 0.4), foot=knees.foot, off_foot=knees.off_foot)
    bounce = shifted(dead, (0, 0, 0.03), -7)._replace(foot=plus(dead.foot, (0, 0.12, 0.22)))
    return {
        cue.impact - 1: going,
        cue.impact: dead,
        cue.impact + 1: bounce,
        cue.last - 1: dead,
        cue.last: dead,
    }


def reeling(cue: Cue) -> Pose:
    guard = cue.guard
    return shifted(guard, (0, -0.14, 0), twist=-16)._replace(
        lean=-20,
        nod=-26,
        tilt=6,
        hand=(0.5, -0.36, 0.3),
        aim=guard.aim if cue.main in ("shield", "bow") else plus(UP, (0.3, -0.35, 0)),
        off_hand=(-0.48, 0.18, 0.28),
        off_aim=plus(guard.off_aim, (-0.4, 0, 0.3)),
        grasp=0,
    )
