"""A Persian foot soldier's dress and arms, in the same stand-ins as a hoplite's."""

from dataclasses import replace
from functools import cache

import numpy as np

from game.figures import body, items
from game.figures.head import Features, hair, head
from game.figures.hoplite import panoply
from game.figures.hoplite.panoply import CLOAK, CLOTH, CREST, FIELD, SKIRT, SLITS, STRIPE, TRIM, TRUNK, WOUND
from game.figures.items import blade, shaft
from game.figures.mesh import Surface, Texture
from game.figures.shapes import ball, bands, loft, tube
from game.figures.vectors import array, basis, rotation

FELT, TROUSERS, ZIGZAG, BRAID = CREST, SKIRT, STRIPE, SLITS
_FEATURES = Features("skin", "black", "full")


def _spotted(ground: str, spot: str, across: int, down: int) -> Texture:
    """In staggered rows. By its dyes it is a woven pattern, quilting or scales."""
    texture = Texture(ground, across * 4, down * 2)
    return texture.paint(np.s_[1::4, ::4], spot).paint(np.s_[3::4, 2::4], spot)


def _zigzag(ground: str, stripe: str, across: int, down: int) -> Texture:
    texture = Texture(ground, 32, 32)
    return texture.paint((texture.v * down + abs(texture.u * across % 1 - 0.5) * 1.4) % 1 < 0.42, stripe)


@cache
def _man(maimed: bool) -> tuple[Surface, ...]:
    trunk = _spotted(TRUNK, TRIM, 10, 7)
    trunk.paint(
        (trunk.v > 0.32) & (trunk.v < 0.62 + 0.1 * np.sin(trunk.u * 70)) & (trunk.u % 0.5 > 0.15), WOUND
    )
    trunk.paint(trunk.v < 0.15, BRAID).paint(trunk.v > 0.78, CLOTH, -1)
    tunic = _spotted(CLOTH, BRAID, 10, 4).paint(np.s_[7:], BRAID)
    parts = body.torso(trunk) + body.neck("skin") + body.skirt(tunic, 0.25, folds=0) + _quiver()
    trousers = _zigzag(TROUSERS, ZIGZAG, 3, 3)
    for side in "RL":
        parts += body.thigh(side, trousers, 1.05) + body.shin(side, trousers, 1.3) + body.foot(side)
        parts += body.breeches(side, CLOTH, 0.16)
        if maimed and side == "R":
            parts.append(ball(0.12, "blood", "arm.R"))
        else:
            parts += body.upper_arm(side, Texture(CLOTH, 1, 7).paint(np.s_[4], BRAID))
            parts += body.forearm(side, Texture(CLOTH, 1, 6).paint(np.s_[5], BRAID), 1.15)
            parts += body.fist(side, "skin")
    return tuple(parts)


def _quiver() -> list[Surface]:
    """On his back, clear of a cloak."""
    hide = Texture("leather", 1, 9, 1).paint(np.s_[[0, 4, 8]], BRAID)
    case = loft([(0.24, 0.08), (-0.3, 0.06), (-0.33, 0.005)], hide, sides=6)
    feathers = loft([(0.42, 0.005), (0.4, 0.085), (0.24, 0.05)], bands("linen", 3, -2, across=True), sides=6)
    slung = basis((0.25, -0.32, 1), (0, 1, 0))
    return [part.moved((0.04, -0.25, 0.32), slung, "chest") for part in (case, feathers)]


@cache
def _bow(in_hand: bool) -> tuple[Surface, ...]:
    stave, string = (part.moved(turn=np.diag((1.6, 0.95, 1))) for part in items.model("bow", CLOTH))
    if in_hand:
        return stave.moved(bone="bow"), string.moved(bone="bow")
    return (stave.moved((-0.08, -0.36, 0.32), basis((0, -1, -0.2), (-0.2, -0.2, 1)) * 0.9, "chest"),)


@cache
def _arrow() -> tuple[Surface, ...]:
    """Thickened, or it would fall between the pixels."""
    stout = np.diag((1.7, 1.7, 1.15))
    return tuple(part.moved((0, 0, -items.BRACE), stout, "nock") for part in items.arrow("linen"))


def archery(shooting: bool, nocked: bool) -> tuple[Surface, ...]:
    """His bow, slung or on the bone "bow". Its string and its arrow follow the bone "nock"."""
    return _bow(shooting) + _arrow() * nocked


@cache
def _headgear(kind: str, askew: bool) -> tuple[Surface, ...]:
    beard = loft([(-0.08, 0.075, 0.07, 0.06), (-0.22, 0.04, 0.035, 0.11)], bands("black", 3, 1), "head", 6)
    return (*head(_FEATURES, blinded=askew), *hair(_FEATURES), beard, *hat(kind, askew))


def hat(kind: str, askew: bool) -> list[Surface]:
    brow = (0.13, 0.125, 0.14), (0.055, 0.135, 0.152)
    stuff = "wood" if kind == "pointed cap" else FELT
    felt = Texture(stuff, 1, 6).paint(np.s_[5], CLOTH)
    if kind == "bronze cap":
        ribs = bands("bronze", 5, across=True)
        cap = [
            loft([(0.23, 0.01), (0.2, 0.075), *brow], ribs, "head"),
            ball(0.03, CLOTH, "head", (0, 0, 0.25)),
        ]
    elif kind == "pointed cap":
        cap = [loft([(0.52, 0.006, 0.006, -0.13), (0.36, 0.045, 0.05, -0.05), *brow], felt, "head")]
    elif kind == "general":
        fluted = bands("gold", 7, -1, across=True)
        crown = loft([(0.42, 0.01), (0.42, 0.17), (0.1, 0.13, 0.145)], fluted, "head", 14)
        diadem = loft([(0.14, 0.145, 0.16), (0.05, 0.14, 0.155)], CLOTH, "head")
        plume = tube(
            [(0, -0.16, 0.72), (0, -0.02, 0.66), (0, 0.05, 0.42)], (0.01, 0.075, 0.03), CLOAK, "head"
        )
        cap = [crown, diadem, plume]
    else:
        peak = tube([(0, 0.17, 0.21), (0, 0.1, 0.27), (0, -0.01, 0.2)], (0.02, 0.06, 0.095), FELT, "head", 6)
        cap = [loft([(0.24, 0.04), (0.2, 0.095, 0.11), *brow], felt, "head"), peak]
    if askew:
        cap = [part.moved((0, 0.05, -0.05), rotation("x", -50)) for part in cap]
    lappets = loft(
        [(0.06, 0.13, 0.148), (-0.08, 0.13, 0.15), (-0.2, 0.16, 0.18)], stuff, "head", 8, arc=(80, 280)
    )
    return [lappets, *cap]


@cache
def _spara() -> tuple[Surface, ...]:
    """Canes threaded through dyed hide."""
    face = Texture(FIELD, 24, 48)
    x, y = abs(face.u - 0.5) * 0.6, abs(face.v - 0.5) * 1.2
    face.paint(face.u * 6 % 1 > 0.6, tone=-2)
    face.paint(abs(y + x * 0.45 - 0.5) < 0.035, CLOTH)
    face.paint((x > 0.275) | (y > 0.575), "leather")
    across, up = np.meshgrid(np.linspace(-0.3, 0.3, 3), np.linspace(0.6, -0.6, 2))
    points = array(np.stack([across, up - 0.24, 0.16 - abs(across) * 0.06], -1))
    back = bands("wood", 6, across=True)
    return Surface(points, face, "grip.L"), Surface(points, back).moved((0, 0, -0.03), bone="grip.L")


@cache
def _weapon(name: str, ruined: bool) -> tuple[Surface, ...]:
    """His spear is short, and has an apple for a butt."""
    if name != "spear" or ruined:
        return panoply.weapon(name, ruined)
    parts = (
        ball(0.05, "bronze", at=(0, 0, -0.55), rings=3),
        shaft(-0.55, 0.8, radius=0.02),
        blade(0.78, 1.06, 0.046),
    )
    return tuple(replace(part, bone="grip.R") for part in parts)


PERSIAN = panoply.Dress(
    (("tiara", False), ("pointed cap", False), ("bronze cap", False), ("general", True)),
    _man,
    _headgear,
    _weapon,
    _spara,
    (0, -0.24, 0.38),
)
