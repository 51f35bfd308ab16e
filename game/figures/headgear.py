"""Helmets and hoods. Each takes the side's colour."""

import numpy as np

from game.figures.mesh import Surface, Texture
from game.figures.shapes import ball, bands, crest, loft, tube
from game.figures.vectors import Vector, rotation

SIDES = (-1, 1)


def murmillo(colour: str) -> list[Surface]:
    fin = crest("bronze", (0.14, 0.28), (-35, 90), 0.025)
    return _visored("bronze", 0.24) + fin + crest(_horsehair(colour), (0.27, 0.42), (-32, 115), 0.045)


def secutor(colour: str) -> list[Surface]:
    """The secutor's helmet: smooth, with two eyeholes and a low fin, so that a net catches on nothing."""
    shell = Texture("steel", 128, 64)
    eye = np.hypot((abs(shell.u - 0.5) - 0.066) / 0.036, (shell.v - 0.47) / 0.075)
    shell.paint(eye < 1, "black", -3).paint(shell.v > 0.93, "bronze", 1)
    rings = (
        (0.235, 0.01),
        (0.21, 0.07, 0.08),
        (0.14, 0.128, 0.14),
        (0.04, 0.158, 0.175),
        (-0.07, 0.16, 0.18),
        (-0.16, 0.13, 0.15),
        (-0.22, 0.16, 0.17),
    )
    return [loft(rings, shell, "head", 14), *crest(colour, (0.16, 0.275), (-42, 118), 0.02)]


def thraex(colour: str) -> list[Surface]:
    """The thraex's helmet. A griffin's neck curls over the brow, between two feathers."""
    neck = [(0, 0.23, 0.33), (0, 0.15, 0.39), (0, 0.06, 0.39), (0, 0.0, 0.3), (0, -0.03, 0.14)]
    griffin = tube(neck, (0.006, 0.045, 0.045, 0.055, 0.11), "bronze", "head", 6, 0.6)
    feathers = [_feather(colour, (s * 0.14, -0.03, 0.06), (s * 0.27, -0.16, 0.44)) for s in SIDES]
    return [*_visored("bronze", 0.21), griffin, *feathers]


def hoplomachus(colour: str) -> list[Surface]:
    rings = (0.52, 0.01), (0.48, 0.075, 0.1, -0.03), (0.38, 0.085, 0.11, -0.02), (0.24, 0.025)
    tuft = loft(rings, _horsehair(colour), "head", 8)
    socket = loft([(0.27, 0.035), (0.17, 0.025)], "bronze", "head", 6)
    feathers = [_feather("linen", (s * 0.14, 0, 0.06), (s * 0.2, -0.03, 0.4)) for s in SIDES]
    return [*_visored("steel", 0.25), tuft, socket, *feathers]


def sagittarius(colour: str) -> list[Surface]:
    ribs = bands("steel", 4, 0, "bronze", across=True)
    cone = loft([(0.38, 0.006), (0.25, 0.05), (0.14, 0.112, 0.125), (0.075, 0.128, 0.146)], ribs, "head", 12)
    scales = loft([(0.06, 0.125, 0.14), (-0.16, 0.15, 0.16)], bands("steel", 4), "head", 8, arc=(68, 292))
    ribbon = tube([(0, 0, 0.37), (0, -0.1, 0.36), (0, -0.2, 0.22)], (0.012, 0.035, 0.01), colour, "head")
    return [cone, _brow_band(colour), scales, ribbon]


def gallus(colour: str) -> list[Surface]:
    radii = (0.004, 0.022, 0.034, 0.04)
    paths = [
        [(s * 0.2, 0.09, 0.36), (s * 0.25, 0.04, 0.26), (s * 0.2, 0, 0.16), (s * 0.09, 0, 0.12)]
        for s in SIDES
    ]
    horns = [tube(path, radii, Texture("linen", tone=1), "head") for path in paths]
    return [_cap("steel"), _brow_band(colour), ball(0.028, "bronze", "head", (0, 0, 0.215), 5, 3), *horns]


def malleator(colour: str) -> list[Surface]:
    """The malleator's helmet. A blank iron mask, under a crest worn from ear to ear."""
    mask = Texture("iron", 128, 64, 1)
    x, v = abs(mask.u - 0.5), mask.v
    mask.paint((x < 0.012) | (abs(v - 0.32) < 0.025) | (v > 0.94), "bronze")
    mask.paint((x > 0.022) & (x < 0.15) & (abs(v - 0.5 + x * 0.35) < 0.045), "black", -3)
    mask.paint((x > 0.02) & (x < 0.12) & (x * 30 % 1 > 0.6) & (abs(v - 0.76) < 0.08), "black", -3)
    rings = (
        (0.19, 0.01),
        (0.17, 0.08),
        (0.1, 0.135),
        (0, 0.148, 0.16),
        (-0.13, 0.14, 0.16),
        (-0.2, 0.17, 0.18),
    )
    fan = crest(_horsehair(colour), (0.15, 0.3), (-62, 62), 0.04)
    return [loft(rings, mask, "head", 14), *(part.moved(turn=rotation("z", 90)) for part in fan)]


def wrestler(colour: str) -> list[Surface]:
    ears = [ball((0.03, 0.06, 0.07), "bronze", "head", (s * 0.118, -0.005, -0.005), 6, 4) for s in SIDES]
    return [_cap("bronze"), _brow_band(colour), *ears]


def legionary(colour: str) -> list[Surface]:
    nape = loft(
        [(0.06, 0.125, 0.14), (-0.06, 0.13, 0.15), (-0.1, 0.17, 0.21)], "steel", "head", 8, arc=(60, 300)
    )
    return [
        _cap("steel"),
        _brow_band("bronze"),
        nape,
        *crest(_horsehair(colour), (0.18, 0.28), (-30, 80), 0.03),
    ]


def wolf_pelt(_: str) -> list[Surface]:
    """A wolf-skin hood. The wolf's mask sits on his brow and its hide hangs down his back."""
    fur = Texture("fur", 48, 24)
    fur.paint(np.sin(fur.u * 90 + np.sin(fur.v * 25) * 2) > 0.5, tone=-1)
    nose = Texture("fur", 1, 6, 1).paint(np.s_[:2], "black")
    snout = tube(
        [(0, 0.27, 0.115), (0, 0.25, 0.115), (0, 0.16, 0.13), (0, 0.05, 0.14)],
        (0.01, 0.033, 0.048, 0.08),
        nose,
        "head",
        6,
    )
    ears = [
        tube([(s * 0.125, -0.01, 0.26), (s * 0.075, -0.02, 0.15)], (0.004, 0.052), "fur", "head")
        for s in SIDES
    ]
    eyes = [ball(0.015, "gold", "head", (s * 0.055, 0.115, 0.175), 4, 2) for s in SIDES]
    mane = loft(
        [(0.08, 0.128, 0.145), (-0.08, 0.14, 0.16), (-0.22, 0.17, 0.18)], fur, "head", 8, arc=(72, 288)
    )
    hide = [(0.6, 0.14, 0.13), (0.48, 0.21, 0.18), (0.3, 0.17, 0.19), (0.12, 0.04, 0.19)]
    return [_cap("fur"), snout, mane, loft(hide, fur, "chest", 6, arc=(100, 260)), *ears, *eyes]


def hood(colour: str) -> list[Surface]:
    """A hood. With a scarf across the mouth."""
    cloth = Texture(colour, 96, 48)
    opening = np.hypot((cloth.u - 0.5) / 0.16, (cloth.v - 0.6) / 0.27)
    cloth.paint(opening < 1.15, tone=1).paint(opening < 1, "none")
    rings = (
        (0.23, 0.01, 0.01, -0.07),
        (0.17, 0.08, 0.11, -0.02),
        (0.08, 0.132, 0.165),
        (-0.06, 0.14, 0.16),
        (-0.18, 0.11, 0.12),
    )
    scarf = loft(
        [(-0.025, 0.112, 0.152), (-0.1, 0.1, 0.135), (-0.19, 0.05, 0.11)], "black", "head", 8, arc=(-90, 90)
    )
    return [loft(rings, cloth, "head", 14), scarf]


def wolf_helmet(colour: str) -> list[Surface]:
    cheeks = [
        loft([(0.06, 0.128, 0.146), (-0.11, 0.11, 0.13)], "bronze", "head", 3, arc=arc)
        for arc in ((48, 85), (-85, -48))
    ]
    return [*wolf_pelt(colour), _brow_band("bronze"), *cheeks]


def hooded_helmet(colour: str) -> list[Surface]:
    """A helmet under a hood. A steel brow and nose guard show under the hood."""
    brow = loft([(0.11, 0.108, 0.146), (0.06, 0.116, 0.152)], "steel", "head", 6, arc=(-70, 70))
    return [*hood(colour), brow, tube([(0, 0.152, 0.07), (0, 0.156, -0.02)], 0.011, "steel", "head", 4)]


def laurel() -> list[Surface]:
    """A champion's wreath."""
    leaves = [
        tube(
            [(0.12, 0, 0.085), (0.14, 0.035, 0.085 + up / 2), (0.14, 0.08, 0.085 + up)],
            (0.006, 0.02, 0.003),
            "gold",
            "head",
            4,
        )
        for up in (0.075, -0.02)
    ]
    stretch = np.diag((1, 1.15, 1))
    return [it.moved(turn=stretch @ rotation("z", angle)) for it in leaves for angle in range(0, 360, 30)]


def _visored(metal: str, brim: float) -> list[Surface]:
    face = Texture(metal, 128, 64)
    x, v = abs(face.u - 0.5), face.v
    visor = (x < 0.18) & (x > 0.014) & (v > 0.52) & (v < 0.76)
    face.paint(visor, "black", -3).paint(visor & ((x * 18 % 1 > 0.78) | (abs(v - 0.64) < 0.012)), metal)
    face.paint((abs(v - 0.88) < 0.012) | (x < 0.005) & (v > 0.5), tone=-1)
    rings = (
        (0.2, 0.01),
        (0.18, 0.07),
        (0.12, 0.125),
        (0.03, 0.145),
        (-0.1, 0.14, 0.155),
        (-0.16, 0.12, 0.14),
        (-0.21, 0.16),
    )
    angle = np.radians(np.linspace(-180, 180, 19))
    wave = 0.045 * np.cos(2 * angle) + 0.025 * np.cos(angle) - 0.03
    rows = [
        np.stack([radius * np.sin(angle), radius * 1.05 * np.cos(angle), 0.05 + share * wave], -1)
        for radius, share in ((0.13, 0), (0.065 + brim / 2, 0.5), (brim, 1))
    ]
    rim = Texture(metal, 1, 4).paint(np.s_[3:], "bronze", 1)
    return [loft(rings, face, "head", 14), Surface(np.array(rows), rim, "head")]


def _cap(material: str) -> Surface:
    return loft(
        [(0.2, 0.01), (0.18, 0.068), (0.125, 0.116, 0.13), (0.06, 0.126, 0.144)], material, "head", 12
    )


def _brow_band(material: str) -> Surface:
    return loft([(0.098, 0.13, 0.148), (0.052, 0.134, 0.152)], material, "head", 12)


def _feather(material: str, root: Vector, tip: Vector) -> Surface:
    path = np.linspace(tip, root, 4)
    return tube(path, (0.008, 0.042, 0.036, 0.01), Texture(material, tone=1), "head", 4, 0.7)


def _horsehair(colour: str) -> Texture:
    return bands(colour, 9, across=True)
