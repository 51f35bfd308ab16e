"""Blood, stumps and severed limbs."""

from functools import cache

import numpy as np

from game.figures import body
from game.figures.mesh import Surface, Texture
from game.figures.shapes import ball, loft
from game.figures.sprite_spec import Harm, Look

ARMS = {"R": "weapon arm", "L": "shield arm"}
LEGS = {"R": "right leg", "L": "left leg"}
LOST = "broken", "severed"


def harm_to(look: Look, part: str) -> Harm | None:
    return dict(look.harm).get(part)


def arm_harm(look: Look, side: str) -> Harm | None:
    """A broken or severed hand costs him the use of that arm too."""
    harm = harm_to(look, ARMS[side])
    if side == "R" and harm not in LOST and harm_to(look, "hand") in LOST:
        return "broken"
    return harm


def useless(look: Look, side: str) -> bool:
    return arm_harm(look, side) in LOST


@cache
def gore(start: float = 0.35) -> Texture:
    """The texture of a wound, worn over the skin: a gash `start` of the way down, and runs below it."""
    texture = Texture("none", 64, 48)
    below = texture.v - start - np.sin(texture.u * 2 * np.pi) * 0.08
    runs = 0.3 + 0.2 * np.sin(texture.u * 12 * np.pi) + 0.1 * np.sin(texture.u * 22 * np.pi)
    return texture.paint((below > 0) & (below < runs), "blood").paint(abs(below) < 0.04, "blood", -1)


@cache
def gashes(count: int) -> Texture:
    """Slanting cuts across the trunk, each with blood running from it. The second has a twin on his back."""
    texture = Texture("none", 96, 48)
    for middle, start, slope in ((0.43, 0.36, 1.1), (0.6, 0.56, -0.9), (0.12, 0.4, 0.9))[: 2 * count - 1]:
        across = texture.u - middle
        below, near = texture.v - start - across * slope, abs(across) < 0.1
        runs = 0.1 + 0.14 * np.sin(texture.u * 30 * np.pi)
        texture.paint(near & (below > 0) & (below < runs), "blood", 1)
        texture.paint(near & (abs(below) < 0.035), "blood")
    return texture


def stump(bone: str, skin: str, length: float, radius: float) -> list[Surface]:
    flesh = Texture(skin, 32, 16)
    flesh.paint(flesh.v > 0.62 + 0.12 * np.sin(flesh.u * 10 * np.pi), "blood", 1)
    rings = (
        (0.07, 0.02),
        (0.03, radius * 0.85),
        (-0.03, radius),
        (-length, radius * 0.86),
        (-length - 0.01, 0.005),
    )
    return [
        loft(rings, flesh, bone, 8),
        ball((0.02, 0.02, 0.045), "linen", bone, (0, 0, -length - 0.01), 5, 3),
    ]


def lost_limb(limb: str, skin: str) -> list[Surface]:
    """An "arm" or a "leg" by itself, laid along z."""
    if limb == "arm":
        parts = body.forearm("R", skin) + body.fist("R", skin)
    else:
        parts = body.shin("R", body.laces(skin)) + [part.moved((0, 0, -0.41)) for part in body.foot("R")]
    cut = [
        ball((0.068, 0.068, 0.08), "blood", at=(0, 0, 0.03)),
        ball((0.02, 0.02, 0.05), "linen", at=(0, 0, 0.12)),
    ]
    return [part.moved((0, 0, 0.15), bone="root") for part in parts + cut]
