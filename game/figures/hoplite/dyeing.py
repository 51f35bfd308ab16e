"""Colours an undyed frame as one man: it picks his helmet, and gives him his cuirass, cloak and blazon."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.figures.hoplite import panoply
from game.figures.hoplite.blazons import GRAIN, blazon, charged
from game.figures.hoplite.clips import Frame
from game.figures.hoplite.standing_poses import UPRIGHT
from game.figures.hoplite.undyed import UndyedFrame, undyed_frame
from game.figures.palette import MATERIALS, PALETTE, TONES
from game.figures.raster import Camera
from game.figures.sprite_spec import Sprite

HEIGHTS = {"short": 0.9, "middling": 1.0, "tall": 1.09}
BUILDS = {"slender": 0.88, "middling": 1.0, "stout": 1.12}
"""How far a man's picture is stretched, up and across."""
FULL_LIGHT = 255, 255, 255

_EMBLEM = "grass"
"""One more stand-in, for the part of a shield's field that its emblem covers."""


class Hoplite(NamedTuple):
    """All that shows on him but his size. Kit goes by its names in the rules."""

    city: str
    colour: str
    helmet: str
    cuirass: str
    weapon: str = "spear"
    hurt: bool = False
    gore: bool = True


def dyed(blank: UndyedFrame, man: Hoplite, light: tuple[int, int, int] = FULL_LIGHT) -> Sprite:
    index = blank.layers[panoply.HELMETS.index(man.helmet), int(man.city == "sparta")]
    palette = _palette(man, light)
    pixels, painted = palette.take(index), blank.face[charged(man.city).take(blank.texels)]
    # A helmet or a cloak may hide some of the shield.
    painted = painted[index.take(painted) // TONES == MATERIALS[panoply.FIELD]]
    pixels.put(painted, palette.take(MATERIALS[_EMBLEM] * TONES + index.take(painted) % TONES))
    return Sprite(pixels.tobytes(), (index.shape[1], index.shape[0]), blank.offset)


def likeness(man: Hoplite, scale: int) -> Sprite:
    """The whole man at `scale` pixels a metre, for a card. His spear is held short, to fit."""
    pose = UPRIGHT._replace(hand=(0.46, 0.1, 0.1), off_hand=(-0.42, 0.2, 0.1), off_aim=(-0.9, 0.5, 0), nod=8)
    return dyed(undyed_frame(Frame(pose), man.weapon, 150, Camera.tilted(scale, 12)), man)


@lru_cache(maxsize=64)
def badge(city: str, colour: str) -> Sprite:
    """A city's shield, seen square on."""
    steps = np.arange(GRAIN) + 0.5 - GRAIN / 2
    out = np.hypot(*np.meshgrid(steps, steps)).ravel() / (GRAIN / 2)
    field, charge, *_ = blazon(city)
    material = np.where(charged(city), MATERIALS[charge or colour], MATERIALS[field or colour])
    index = np.where(out > 0.82, MATERIALS["bronze"] * TONES + 4 - 4 * (out > 0.94), material * TONES + 3)
    return Sprite(PALETTE[np.where(out > 1, 0, index)].tobytes(), (GRAIN, GRAIN), (0, 0))


@lru_cache(maxsize=1024)
def _palette(man: Hoplite, light: tuple[int, int, int]) -> NDArray[np.uint32]:
    cloth = "red" if man.city == "sparta" else man.colour
    trunk, trim, skirt, slits, crest, stripe, skin = {
        "bronze": ("bronze", "bronze", cloth, cloth, cloth, "black", "skin"),
        "linen": ("linen", cloth, "linen", "fur", cloth, cloth, "olive skin"),
        "none": (cloth, cloth, cloth, cloth, "linen", cloth, "fair skin"),
    }[man.cuirass]
    field, charge, *_ = blazon(man.city)
    bandage = "leather" if trunk == "linen" else "linen"
    dyes = {
        panoply.CLOTH: cloth,
        panoply.TRUNK: trunk,
        panoply.TRIM: trim,
        panoply.SKIRT: skirt,
        panoply.SLITS: slits,
        panoply.CREST: crest,
        panoply.STRIPE: stripe,
        panoply.WOUND: trunk if not man.hurt else "blood" if man.gore else bandage,
        "blood": "blood" if man.gore else skin,
        panoply.FIELD: field or cloth,
        _EMBLEM: charge or cloth,
        "skin": skin,
    }
    ramps = PALETTE.reshape(-1, TONES, 4)
    ramps = ramps[[MATERIALS[dyes.get(name, name)] for name in MATERIALS]]
    # Paint is shaded less than cloth, so that a blazon reads the same whichever way he faces.
    for paint in panoply.FIELD, _EMBLEM:
        pale = dyes[paint] in ("linen", "gold")
        ramps[MATERIALS[paint]] = ramps[MATERIALS[paint], [0, 3, 3, 4, 4, 4] if pale else [0, 2, 3, 3, 3, 3]]
    ramps[..., :3] = ramps[..., :3] * np.array(light) // 255
    return ramps.view(np.uint32).ravel()
