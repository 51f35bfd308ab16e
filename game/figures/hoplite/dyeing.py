"""Colours an undyed frame as one man: it picks his helmet, and gives him his cuirass, cloak and blazon."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.figures.hoplite import panoply, persian
from game.figures.hoplite.blazons import GRAIN, blazon, paints
from game.figures.hoplite.clips import Frame
from game.figures.hoplite.standing_poses import UPRIGHT
from game.figures.hoplite.undyed import UndyedFrame, dress, undyed_frame
from game.figures.palette import MATERIALS, PALETTE, TONES
from game.figures.raster import Camera
from game.figures.sprite_spec import Sprite

HEIGHTS = {"short": 0.9, "middling": 1.0, "tall": 1.09}
BUILDS = {"slender": 0.88, "middling": 1.0, "stout": 1.12}
"""How far a man's picture is stretched, up and across."""
FULL_LIGHT = 255, 255, 255

_EMBLEM, _BORDER = "grass", "teal"
"""More stand-ins, for the parts of a shield's field that are painted over."""
_PAINTS = np.array([MATERIALS[it] * TONES for it in (panoply.FIELD, _EMBLEM, _BORDER)])
_PAINT_TONES = {"linen": [0, 3, 3, 4, 4, 4], "gold": [0, 3, 3, 4, 4, 4], "sand": [0, 2, 4, 5, 5, 5]}


class Hoplite(NamedTuple):
    """All that shows on him but his size. Kit goes by its names in the rules."""

    city: str
    """The one whose blazon he bears."""
    colour: str
    helmet: str
    cuirass: str
    weapon: str = "spear"
    hurt: bool = False
    gore: bool = True
    archer: bool = False
    """He is dressed and armed as a Persian."""
    general: bool = False

    @property
    def outfit(self) -> tuple[str, bool]:
        """What is on his head, and whether he has a cloak."""
        if self.general:
            return "general", True
        if not self.archer:
            return self.helmet, self.city == "sparta"
        soft = "pointed cap" if self.city == "saka" else "tiara"
        return soft if self.helmet == "none" else "bronze cap", False


def dyed(blank: UndyedFrame, man: Hoplite, light: tuple[int, int, int] = FULL_LIGHT) -> Sprite:
    index = blank.layers[dress(man.archer).outfits.index(man.outfit)]
    palette = _palette(man, light)
    pixels, face = palette.take(index), index.take(blank.face)
    # A helmet or a cloak may hide some of the shield.
    seen = face // TONES == MATERIALS[panoply.FIELD]
    painted = _PAINTS.take(paints(man.city).take(blank.texels)) + face % TONES
    pixels.put(blank.face[seen], palette.take(painted[seen]))
    return Sprite(pixels.tobytes(), (index.shape[1], index.shape[0]), blank.offset)


def likeness(man: Hoplite, scale: int) -> Sprite:
    """The whole man at `scale` pixels a metre, for a card. His spear is held short, to fit."""
    pose = UPRIGHT._replace(hand=(0.46, 0.1, 0.1), off_hand=(-0.42, 0.2, 0.1), off_aim=(-0.9, 0.5, 0), nod=8)
    return dyed(undyed_frame(Frame(pose), man.weapon, 150, Camera.tilted(scale, 12), man.archer), man)


@lru_cache(maxsize=64)
def badge(city: str, colour: str) -> Sprite:
    """A city's shield, seen square on."""
    steps = np.arange(GRAIN) + 0.5 - GRAIN / 2
    out = np.hypot(*np.meshgrid(steps, steps)).ravel() / (GRAIN / 2)
    _, field, charge, *_ = blazon(city)
    material = np.array([MATERIALS[it or colour] for it in (field, charge, colour)])[paints(city)]
    index = np.where(out > 0.82, MATERIALS["bronze"] * TONES + 4 - 4 * (out > 0.94), material * TONES + 3)
    return Sprite(PALETTE[np.where(out > 1, 0, index)].tobytes(), (GRAIN, GRAIN), (0, 0))


def _greek_dyes(cuirass: str, cloth: str) -> dict[str, str]:
    parts = panoply.TRUNK, panoply.TRIM, panoply.SKIRT, panoply.SLITS, panoply.CREST, panoply.STRIPE, "skin"
    dyes = {
        "bronze": ("bronze", "bronze", cloth, cloth, cloth, "black", "skin"),
        "linen": ("linen", cloth, "linen", "fur", cloth, cloth, "olive skin"),
        "none": (cloth, cloth, cloth, cloth, "linen", cloth, "fair skin"),
    }
    return dict(zip(parts, dyes[cuirass], strict=True))


def persian_dyes(cuirass: str, cloth: str) -> dict[str, str]:
    parts = panoply.TRUNK, panoply.TRIM, persian.FELT, persian.TROUSERS, persian.ZIGZAG, "skin"
    dyes = {
        "bronze": ("steel", "iron", cloth, "gold", cloth, "skin"),
        "linen": ("linen", "stone", "gold", "teal", "linen", "olive skin"),
        "none": (cloth, "gold", "gold", "gold", "black", "skin"),
    }
    return dict(zip(parts, dyes[cuirass], strict=True)) | {persian.BRAID: "gold"}


@lru_cache(maxsize=1024)
def _palette(man: Hoplite, light: tuple[int, int, int]) -> NDArray[np.uint32]:
    cloth = "red" if man.city == "sparta" else man.colour
    dyes = (persian_dyes if man.archer else _greek_dyes)(man.cuirass, cloth)
    _, field, charge, *_ = blazon(man.city)
    trunk = dyes[panoply.TRUNK]
    bandage = "leather" if trunk == "linen" else "linen"
    dyes |= {
        panoply.CLOTH: cloth,
        panoply.CLOAK: "violet" if man.general else cloth,
        panoply.HEM: "gold" if man.general else cloth,
        panoply.WOUND: trunk if not man.hurt else "blood" if man.gore else bandage,
        "blood": "blood" if man.gore else dyes["skin"],
        panoply.FIELD: field or cloth,
        _EMBLEM: charge or cloth,
        _BORDER: cloth,
    }
    if man.archer:
        # Bare wicker, or a wall of these shields would be lost among the tunics.
        dyes |= {panoply.FIELD: "sand", _EMBLEM: cloth, _BORDER: "sand"}
    ramps = PALETTE.reshape(-1, TONES, 4)
    ramps = ramps[[MATERIALS[dyes.get(name, name)] for name in MATERIALS]]
    # Paint is shaded less than cloth, so that a blazon reads the same whichever way he faces.
    for paint in panoply.FIELD, _EMBLEM, _BORDER:
        ramps[MATERIALS[paint]] = ramps[MATERIALS[paint], _PAINT_TONES.get(dyes[paint], [0, 2, 3, 3, 3, 3])]
    ramps[..., :3] = ramps[..., :3] * np.array(light) // 255
    return ramps.view(np.uint32).ravel()
