"""Renders one soldier large, in palette indices, and gives each man the palette that colours him."""

from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from game.figures.closeup import heads, kit
from game.figures.hoplite import panoply, persian
from game.figures.hoplite.dyeing import BUILDS, Hoplite, persian_dyes
from game.figures.hoplite.standing_poses import UPRIGHT
from game.figures.hoplite.undyed import posed
from game.figures.mesh import Mesh, Surface, Texture
from game.figures.palette import MATERIALS, PALETTE, TONES
from game.figures.raster import Camera, Picture, Pixels, Window, render
from game.figures.rig import Pose
from game.figures.shapes import rounded
from game.figures.sprite_spec import Sprite
from game.figures.vectors import Floats, rotation

TILT = 9
"""Degrees by which the camera looks down on him."""


class Likeness(NamedTuple):
    kit: Hoplite
    build: str = "middling"
    face: int = 0
    fine: bool = True
    """He is rounded, and casts shadows on himself. That more than doubles the work."""


class Stance(NamedTuple):
    pose: Pose
    holds: str = "spear"
    """As for `kit.weapon`."""
    mood: str = "grim"
    askew: bool = False
    """His helmet is knocked over his eyes."""
    maimed: bool = False
    shielded: bool = True
    shooting: bool = False
    stub: bool = False
    """A spear has broken off in his shield."""
    arrows: int = 0
    blood: float = 0
    """The radius of the pool under him."""


class Indexed(NamedTuple):
    indices: bytes
    size: tuple[int, int]
    offset: tuple[int, int]
    """Its top left corner, from the ground under him."""


def figure(who: Likeness, stance: Stance, facing: int, scale: int) -> Indexed:
    """Turned `facing` degrees clockwise from straight away, at `scale` pixels a metre."""
    picture = _picture(who, stance, facing, Camera.tilted(scale, TILT))
    left, top, width, height = picture.window
    return Indexed(picture.index.tobytes(), (width, height), (left, top))


def portrait(who: Likeness, size: int, whole: bool) -> Sprite:
    """Head and shoulders on a square, or the whole man as tall."""
    pose = UPRIGHT._replace(hand=(0.44, 0.1, 0.1), off_hand=(-0.4, 0.22, 0.04), off_aim=(-0.6, 0.8, 0), nod=9)
    crested = who.kit.outfit[0] not in ("none", "tiara")
    top, bottom = (2.4, -0.08) if whole else (1.94 if crested else 1.84, 1.24)
    camera = Camera.tilted(size / (top - bottom), 4)
    width = size * 5 // 8 if whole else size
    window = Window(-width // 2, -round(top * camera.up), width, size)
    picture = _picture(who, Stance(pose, who.kit.weapon), 164, camera, window)
    return Sprite(colours(who.kit, who.face)[picture.index].tobytes(), (width, size), (0, 0))


@lru_cache(maxsize=256)
def colours(man: Hoplite, face: int) -> Pixels:
    """His palette."""
    luck, cloth = Random(face * 7 + 1), _cloth(man)
    plumes = (cloth, cloth), (cloth, "black"), (cloth, "linen"), ("linen", cloth), ("black", cloth)
    crest, stripe = luck.choice(plumes[:2] if man.city == "sparta" else plumes)
    dyes = {
        "skin": luck.choice(("skin", "skin", "olive skin", "fair skin")),
        heads.HAIR: "black"
        if man.archer
        else luck.choice(("black", "black", "brown", "brown", "ginger", "black")),
        heads.CREST: crest,
        heads.STRIPE: stripe,
    }
    return PALETTE.reshape(-1, TONES, 4)[[MATERIALS[dyes.get(it, it)] for it in MATERIALS]].reshape(-1, 4)


def _cloth(man: Hoplite) -> str:
    return "red" if man.city == "sparta" else man.colour


def _picture(
    who: Likeness, stance: Stance, facing: int, camera: Camera, window: Window | None = None
) -> Picture:
    pose, turn = stance.pose, rotation("z", -facing)
    if not (window or pose.pitch):
        # Like an actor, he turns his face a little to the house.
        pose = pose._replace(glance=pose.glance - 22 * turn[0, 1])
    bones = posed(pose, turn, stance.shooting, 0.6 if 120 < facing % 360 < 270 else 0)
    mesh = _mesh(who, stance._replace(pose=Pose(pitch=np.sign(pose.pitch), pull=bool(pose.pull))))
    if window is None:
        points = mesh.posed(bones)[0] @ turn.T
        window = Window.around(camera.project(np.maximum(points, (-9, -9, 0))))
    return render(
        mesh, bones, facing, camera=camera, window=window, shadows=who.fine, ground=bool(pose.pitch)
    )


@lru_cache(maxsize=10)
def _mesh(who: Likeness, stance: Stance) -> Mesh:
    man, (hat, cloaked) = who.kit, who.kit.outfit
    cloth, maimed = _cloth(man), stance.maimed and man.gore
    closed = not man.archer and hat in ("corinthian", "general")
    bloody = stance.askew and man.gore and man.helmet == "none"
    parts = [
        *heads.head(who.face, "shut" if stance.askew else stance.mood, bloody, closed, man.city == "sparta")
    ]
    if man.archer:
        parts += _persian(man, stance.askew, maimed, stance.shooting, bool(stance.pose.pull))
        parts += kit.spara(cloth) * stance.shielded
    else:
        parts += kit.man(man.cuirass, cloth, BUILDS[who.build], man.hurt and man.gore, maimed)
        parts += heads.helmet(hat, cloth, stance.askew and not bloody)
        parts += kit.shield(man.city, cloth) * stance.shielded
    parts += kit.cloak(*(("violet", "gold") if man.general else (cloth, cloth))) * cloaked
    parts += kit.weapon(stance.holds) + kit.lodged(stance.stub, stance.arrows) * stance.shielded
    parts += panoply.severed_arm() * maimed
    if stance.blood and man.gore:
        parts.append(panoply.blood(stance.blood, 0.45 if stance.pose.pitch > 0 else -0.55))
    return Mesh([_smoothed(it) for it in parts] if who.fine else parts)


@lru_cache(maxsize=24)
def _persian(man: Hoplite, askew: bool, maimed: bool, shooting: bool, nocked: bool) -> tuple[Surface, ...]:
    """The dress of the small figure, with its stand-ins dyed."""
    dress, cloth = persian.PERSIAN, man.colour
    dyes = persian_dyes(man.cuirass, cloth) | {panoply.CLOTH: cloth, "skin": "skin"}
    dyes[panoply.WOUND] = "blood" if man.hurt and man.gore else dyes[panoply.TRUNK]
    dyed = np.array([MATERIALS[dyes.get(it, it)] for it in MATERIALS], np.uint8)
    parts = []
    for part in (
        *dress.man(maimed),
        *persian.hat(man.outfit[0], askew),
        *persian.archery(shooting, nocked),
    ):
        plain = Texture(part.finish) if isinstance(part.finish, str) else part.finish
        texture = Texture("none")
        texture.material, texture.tone = dyed[plain.material], plain.tone
        parts.append(replace(part, finish=texture))
    return tuple(parts)


@lru_cache(maxsize=160)
def _smoothed(surface: Surface) -> Surface:
    """With twice the points each way."""
    if surface.pulled_by or min(surface.points.shape[:2]) < 4 or surface.points.shape[1] < 7:
        return surface
    surface = rounded(surface)
    points, uv = _doubled(surface.points), _doubled(surface.coordinates)
    if not surface.closed:
        points, uv = (_doubled(it.swapaxes(0, 1)).swapaxes(0, 1) for it in (points, uv))
    return Surface(points, surface.finish, surface.bone, uv)


def _doubled(rows: Floats) -> Floats:
    """A row between each two, on the curve through their neighbours."""
    ends = np.concatenate([2 * rows[:1] - rows[1:2], rows, 2 * rows[-1:] - rows[-2:-1]])
    doubled = rows.repeat(2, axis=0)[:-1]
    doubled[1::2] = (9 * (ends[1:-2] + ends[2:-1]) - ends[:-3] - ends[3:]) / 16
    return doubled
