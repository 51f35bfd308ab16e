"""A man's trunk and limbs, and the cloth that hangs on them. `side` is "R" or "L"."""

from dataclasses import replace

import numpy as np

from game.figures.mesh import Finish, Surface, Texture
from game.figures.shapes import loft
from game.figures.vectors import array

TRUNK = (
    (0.61, 0.06, 0.06, 0),
    (0.555, 0.185, 0.10, -0.005),
    (0.47, 0.245, 0.145, 0.01),
    (0.35, 0.225, 0.165, 0.02),
    (0.24, 0.185, 0.135, 0.01),
    (0.12, 0.16, 0.125, 0),
    (0, 0.17, 0.125, 0),
)


def muscles(material: str) -> Texture:
    """The texture of muscles. For a bare torso, or a cuirass beaten to look like one."""
    texture = Texture(material, 128, 72)
    x, v = abs(texture.u - 0.5), texture.v
    pectoral = v - 0.47 + (x - 0.06) ** 2 * 9
    texture.paint((x < 0.17) & (abs(pectoral) < 0.028), tone=-1)
    texture.paint((x > 0.02) & (x < 0.14) & (abs(pectoral) < 0.015), tone=-2)
    texture.paint((x < 0.007) & (v > 0.2) | (x > 0.49) & (v > 0.15), tone=-1)
    texture.paint((x < 0.07) & ((abs(v - 0.61 - x * 0.3) < 0.013) | (abs(v - 0.73) < 0.013)), tone=-1)
    texture.paint((abs(x - 0.085) < 0.007) & (v > 0.55), tone=-1)
    shoulder_blades = (x > 0.33) & (x < 0.46) & (abs(v - 0.46 + (x - 0.4) ** 2 * 30) < 0.016)
    return texture.paint(shoulder_blades, tone=-1)


def torso(finish: Finish, girth: float = 1.0) -> list[Surface]:
    """The trunk. Girth goes mostly to the belly, because the shoulders must still meet the arms."""
    rings = []
    for z, width, depth, y in TRUNK:
        swell = 1 + (girth - 1) * (1.3 - z)
        rings.append((z, width * swell, depth * swell, y))
    return [loft(rings, finish, "chest", 14)]


def neck(skin: str) -> list[Surface]:
    return [loft([(0.70, 0.062), (0.60, 0.07), (0.53, 0.10, 0.085)], skin, "chest", 8)]


def upper_arm(side: str, finish: Finish, girth: float = 1.0) -> list[Surface]:
    rings = (0.062, 0.02), (0.042, 0.068), (-0.025, 0.095), (-0.10, 0.076), (-0.17, 0.08), (-0.31, 0.054)
    return [loft([(z, radius * girth) for z, radius in rings], finish, f"arm.{side}", 8)]


def forearm(side: str, finish: Finish, girth: float = 1.0) -> list[Surface]:
    rings = (0.05, 0.02), (0.01, 0.058), (-0.08, 0.068), (-0.25, 0.042)
    return [loft([(z, radius * girth) for z, radius in rings], finish, f"forearm.{side}", 8)]


def fist(side: str, finish: Finish, girth: float = 1.0) -> list[Surface]:
    rings = (
        (-0.23, 0.034, 0.038),
        (-0.275, 0.048, 0.06),
        (-0.325, 0.05, 0.062),
        (-0.345, 0.036, 0.05),
        (-0.35, 0, 0),
    )
    return [loft([(z, x * girth, y * girth) for z, x, y in rings], finish, f"forearm.{side}", 6)]


def arm(side: str, skin: str, girth: float = 1.0) -> list[Surface]:
    return upper_arm(side, skin, girth) + forearm(side, skin, girth) + fist(side, skin)


def thigh(side: str, finish: Finish, girth: float = 1.0) -> list[Surface]:
    rings = (0.06, 0.06), (-0.04, 0.106), (-0.17, 0.11), (-0.33, 0.082), (-0.44, 0.06)
    return [loft([(z, radius * girth) for z, radius in rings], finish, f"thigh.{side}", 8)]


def breeches(side: str, finish: Finish, length: float, girth: float = 1.0) -> list[Surface]:
    """Breeches, cut from the skirt's cloth, so that a thigh which comes through it is not seen."""
    rings = (0.07, 0.065), (-0.04, 0.114), (-length, 0.118)
    return [loft([(z, radius * girth) for z, radius in rings], finish, f"thigh.{side}", 8)]


def shin(side: str, finish: Finish, girth: float = 1.0) -> list[Surface]:
    rings = [
        (0.07 * girth, 0.02, 0.02, 0.02),
        (0.02, 0.066 * girth),
        (-0.12, 0.076 * girth, 0.086 * girth, -0.01),
        (-0.28, 0.052 * girth),
        (-0.40, 0.044 * girth),
    ]
    return [loft(rings, finish, f"shin.{side}", 8)]


def foot(side: str, finish: Finish = "leather") -> list[Surface]:
    rings = (0.04, 0.044, 0.048, 0), (-0.015, 0.052, 0.085, 0.025), (-0.04, 0.06, 0.128, 0.06)
    return [loft([*rings, (-0.068, 0.06, 0.132, 0.06), (-0.07, 0, 0, 0.06)], finish, f"foot.{side}", 8)]


def leg(side: str, skin: str, greave: Finish | None = None) -> list[Surface]:
    return thigh(side, skin) + (shin(side, greave, 1.16) if greave else shin(side, laces(skin))) + foot(side)


def laces(skin: str) -> Texture:
    return Texture(skin, 1, 14).paint(np.s_[[9, 11, 13]], "leather")


def skirt(finish: Finish, length: float = 0.22, girth: float = 1.0, folds: float = 0.07) -> list[Surface]:
    """A skirt. It follows each thigh part of the way, so that a stride does not burst through it."""
    flare = 0.225 + length * 0.1
    rings = (0.08, 0.18, 0.14), (-0.05, 0.225, 0.175), (-length, flare, flare * 0.82)
    cloth = loft([(z, x * girth, y * girth) for z, x, y in rings], finish, "pelvis", 20, folds=folds)
    thighs = ["skirt.L" if x < 0 else "skirt.R" for x in cloth.points[0, :, 0]]
    thighs[-1] = thighs[0]
    return [replace(cloth, pulled_by=thighs, pull=[[0.0], [0.35], [0.75]])]


def belt(girth: float = 1.0, studs: str = "bronze") -> list[Surface]:
    texture = Texture("leather", 48, 5).paint(np.s_[2, ::3], studs, 1).paint(np.s_[:, 21:27], studs, 1)
    rings = (0.17, 0.175, 0.143), (0.10, 0.19, 0.155), (0.04, 0.198, 0.16)
    return [loft([(z, x * girth, y * girth) for z, x, y in rings], texture, "pelvis", 12)]


def cloak(finish: Finish, length: float = 1.0) -> list[Surface]:
    rings = [
        (0.58, 0.12, 0.10),
        (0.50, 0.27, 0.18),
        (0.5 - 0.27 * length, 0.28, 0.23),
        (0.5 - 0.6 * length, 0.32, 0.3),
        (0.5 - 0.92 * length, 0.36, 0.37),
    ]
    points = loft(rings, finish, sides=16, arc=(102, 258)).points
    points[..., 1] -= np.cos(np.linspace(0, 8 * np.pi, 17)) * array((0, 0.006, 0.016, 0.025, 0.032))[:, None]
    cloth = Surface(points, finish, "chest", pulled_by=["cloak"], pull=[[0.0], [0.0], [0.7], [1.0], [1.0]])
    return [cloth, loft([(0.61, 0.09), (0.56, 0.18, 0.135), (0.50, 0.215, 0.16)], finish, "chest")]
