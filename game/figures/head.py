"""A head: skull, face, hair and beard. Its origin is between the ears."""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.figures.mesh import Surface, Texture
from game.figures.shapes import ball, loft
from game.figures.vectors import Floats, array

CROWN, CHIN = 0.145, -0.145
SKULL = (
    # z, half width, half depth, y
    (CROWN, 0.01, 0.01, -0.01),
    (0.128, 0.058, 0.068, -0.01),
    (0.085, 0.096, 0.112, -0.006),
    (0.032, 0.106, 0.127, 0),
    (0.004, 0.105, 0.118, -0.006),
    (-0.035, 0.104, 0.118, 0),
    (-0.085, 0.09, 0.102, 0.016),
    (-0.128, 0.066, 0.074, 0.044),
    (CHIN, 0.025, 0.03, 0.07),
)


class Features(NamedTuple):
    skin: str = "skin"
    hair: str = "black"
    beard: str = "full"
    """"full", "stubble", "moustache" or "none"."""
    cut: str = "short"
    """"short", "long" or "shaved"."""


def head(features: Features, bloody: bool = False, blinded: bool = False) -> list[Surface]:
    skin = features.skin
    nose = [(0.025, 0.006, 0.008, 0.116), (-0.03, 0.016, 0.028, 0.12), (-0.044, 0.021, 0.02, 0.117)]
    return [
        loft(SKULL, _face(features, bloody, blinded), "head", 14),
        loft(nose, Texture(skin, 1, 6).paint(np.s_[5:], tone=-1), "head", 4),
        *(ball((0.014, 0.02, 0.032), skin, "head", (x, -0.008, -0.012), 4, 3) for x in (-0.107, 0.107)),
    ]


def hair(features: Features) -> list[Surface]:
    """The hair. A shell over the skull, so that it has an edge of its own. A helmet takes its place."""
    if features.cut == "shaved":
        return []
    long = features.cut == "long"
    rings = [(0.168, 0.01, 0.01, -0.01), (0.148, 0.07, 0.08, -0.01), (0.095, 0.112, 0.13, -0.008)]
    rings += [
        (0.02, 0.119, 0.138, -0.008),
        (-0.2, 0.13, 0.12, -0.04) if long else (-0.085, 0.095, 0.11, -0.01),
    ]
    texture = Texture(features.hair, 96, 48)
    around, z = abs(texture.u - 0.5) * 360, rings[0][0] + texture.v * (rings[-1][0] - rings[0][0])
    curl = np.sin(texture.u * 110 + np.sin(z * (30 if long else 110)) * 2)
    texture.paint(curl > 0.55, tone=-1)
    nape = -0.19 if long else -0.08
    line = np.interp(around, (0, 45, 62, 80, 84, 104, 125), (0.078, 0.085, 0.04, 0.0, 0.025, 0.02, nape))
    return [loft(rings, texture.paint(z < line + curl * 0.006, "none"), "head", 12)]


def headband(material: str) -> list[Surface]:
    band = loft([(0.098, 0.117, 0.135, -0.006), (0.058, 0.124, 0.142, -0.004)], material, "head", 12)
    tails = [[(x, -0.14, 0.08), (x * 2, -0.21, 0.0), (x * 2.5, -0.23, -0.12)] for x in (-0.025, 0.025)]
    return [band, Surface(array(tails), material, "head")]


@cache
def _face(features: Features, bloody: bool, blinded: bool) -> Texture:
    """Painted in metres as seen from the front. The eyes are small and sunk: whites make a face a cartoon."""
    skin, hair_colour, beard, cut = features
    texture = Texture(skin, 256, 96)
    across, z = (texture.u - 0.5) * 0.68, CROWN + texture.v * (CHIN - CROWN)
    x = abs(across)

    def oval(middle: float, height: float, wide: float, tall: float) -> Floats:
        return array(np.hypot((x - middle) / wide, (z - height) / tall))

    texture.paint((x < 0.1) & (z > -0.1), tone=1)
    texture.paint((x > 0.05) & (z < x * 0.6 - 0.095), tone=0)
    texture.paint(oval(0.044, 0.006, 0.032, 0.018) < 1, tone=-1)
    jaw = (z < np.interp(x, (0, 0.03, 0.06, 0.12, 0.15), (-0.053, -0.055, -0.07, -0.04, 0.01))) & (x < 0.16)
    if cut == "shaved":
        texture.paint(z > np.interp(x, (0.08, 0.13, 0.2, 0.26), (0.1, 0.04, 0.02, -0.06)), tone=-1)
    if beard == "full":
        texture.paint(jaw, hair_colour, 1).paint(jaw & (np.sin(x * 330 + np.sin(z * 150)) > 0.2), hair_colour)
        texture.paint(oval(0, -0.084, 0.026, 0.008) < 1, skin, -1)
    elif beard == "stubble":
        texture.paint(jaw, tone=-1)
    elif beard == "moustache":
        droop = z + 0.06 + x * x * 14
        texture.paint((droop < 0.008) & (droop > -0.012 - x * 0.4) & (x < 0.058), hair_colour)
    texture.paint((x < 0.03) & (abs(z + 0.078 + x * x * 6) < 0.003), skin, -3)
    texture.paint(oval(0.045, 0.002, 0.018, 0.006) < 1, "linen")
    texture.paint(oval(0.043, 0.004, 0.009, 0.009) < 1, "black", -2)
    texture.paint((abs(x - 0.045) < 0.021) & (abs(z - 0.009) < 0.003), "black", -2)
    texture.paint(
        (abs(x - 0.046) < 0.032) & (abs(z - 0.014 - np.minimum(x, 0.06) * 0.22) < 0.006), hair_colour, -1
    )
    trickle = np.sin(across * 170) * 0.035 + np.sin(across * 61) * 0.03
    if bloody:
        texture.paint((across > 0.005) & (across < 0.15) & (z > trickle - 0.05), "blood", 1)
    if blinded:
        texture.paint((abs(x - 0.046) < 0.034) & (z < 0.022) & (z > trickle - 0.05), "blood")
    return texture
