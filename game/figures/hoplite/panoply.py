"""A hoplite's body and arms. Whatever differs from man to man is made of a stand-in, to be dyed later."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from game.figures import body
from game.figures.head import Features, hair, head
from game.figures.items import EDGE, blade, shaft
from game.figures.mesh import Surface, Texture
from game.figures.shapes import ball, bands, crest, disc, loft, tube
from game.figures.vectors import basis, rotation

CLOTH, TRUNK, TRIM, SKIRT, SLITS = "blue", "purple", "patina", "stone", "green"
CREST, STRIPE, WOUND, FIELD = "ginger", "fur", "fresco", "sand"
CLOAK, HEM = "violet", "orange"

SHIELD_RADIUS = 0.44
_FEATURES = Features("skin", "black", "full")


class Dress(NamedTuple):
    """The models of one kind of soldier."""

    outfits: tuple[tuple[str, bool], ...]
    """What he may have on his head, and whether with a cloak. Each is a layer of every frame."""
    man: Callable[[bool], tuple[Surface, ...]]
    headgear: Callable[[str, bool], tuple[Surface, ...]]
    weapon: Callable[[str, bool], tuple[Surface, ...]]
    shield: Callable[[], tuple[Surface, ...]]
    blazon: tuple[float, float, float]
    """Its middle on the shield, and its radius."""


@cache
def man(maimed: bool = False) -> tuple[Surface, ...]:
    """The body. From the neck down. A `maimed` one has lost his spear arm."""
    trunk = body.muscles(TRUNK)
    across = abs(trunk.u - 0.5)
    trunk.paint((trunk.v < 0.3) & (abs(across - 0.25) < 0.19) | (abs(trunk.v - 0.78) < 0.05), TRIM)
    trunk.paint((trunk.v > 0.32) & (trunk.v < 0.62 + 0.1 * np.sin(trunk.u * 70)) & (across > 0.08), WOUND)
    skirt = Texture(SKIRT, 36, 8).paint(np.s_[:, ::3], SLITS, -1).paint(np.s_[6:], CLOTH)
    parts = body.torso(trunk, 1.04) + body.neck("skin") + body.skirt(skirt, 0.27, 1.04, folds=0)
    sleeve = Texture("skin", 1, 8).paint(np.s_[:3], CLOTH)
    for side in "RL":
        parts += body.leg(side, "skin", "bronze") + body.breeches(side, CLOTH, 0.2)
        if maimed and side == "R":
            parts.append(ball(0.12, "blood", "arm.R"))
        else:
            parts += body.upper_arm(side, sleeve) + body.forearm(side, "skin") + body.fist(side, "skin")
    return tuple(parts)


@cache
def cloak() -> tuple[Surface, ...]:
    return tuple(body.cloak(Texture(CLOAK, 1, 12).paint(np.s_[11], HEM), 0.9))


@cache
def headgear(helmet: str, askew: bool = False) -> tuple[Surface, ...]:
    """The head and what is on it. Knocked `askew`, a helmet covers the eyes; a bare head bleeds into them."""
    face = head(_FEATURES, blinded=askew)
    if helmet == "none":
        band = loft([(0.1, 0.12, 0.138), (0.06, 0.126, 0.145)], CLOTH, "head", 10)
        return (*face, *hair(_FEATURES), band)
    if helmet == "pilos":
        cone = (0.36, 0.008), (0.29, 0.06), (0.16, 0.125, 0.135), (0.075, 0.14, 0.155), (0.045, 0.17, 0.185)
        cap = loft(cone, Texture("bronze", 1, 9).paint(np.s_[7], CLOTH), "head", 12)
        return (*face, *hair(_FEATURES), cap.moved((0, 0.05, -0.05), rotation("x", -50)) if askew else cap)
    crests = _triple_crest() if helmet == "general" else _crest()
    return tuple(part.moved(turn=rotation("z", 105 * askew)) for part in (_corinthian(), *crests))


def _crest() -> list[Surface]:
    return crest(bands(CREST, 5, 0, STRIPE, across=True), (0.17, 0.38), (-48, 135), 0.048)


def _triple_crest() -> list[Surface]:
    """One on a stilt, dyed like his cloak, between two white. A transverse one would be seen edge-on."""
    great = crest(bands(CLOAK, 6, 1, across=True), (0.14, 0.42), (-65, 150), 0.055)
    lesser = crest(bands("linen", 5, 1, across=True), (0.16, 0.4), (-45, 120), 0.04)
    return [
        loft([(0.42, 0.035), (0.16, 0.025)], "bronze", "head", 5),
        *(part.moved((0, 0, 0.27)) for part in great),
        *(part.moved(turn=rotation("y", lean)) for part in lesser for lean in (-32, 32)),
    ]


def _corinthian() -> Surface:
    bronze = Texture("bronze", 48, 24)
    x, v = abs(bronze.u - 0.5), bronze.v
    bronze.paint(abs(v - 0.34) < 0.02, tone=-1)
    bronze.paint((x < 0.15) & (x > 0.012) & (abs(v - 0.5) < 0.07) | (x < 0.03) & (v > 0.6), "black", -3)
    bronze.paint((x > 0.2) & (x < 0.27) & (v > 0.78), "black", -3)
    rings = (0.18, 0.01), (0.16, 0.07), (0.1, 0.13, 0.14), (0.02, 0.147, 0.163), (-0.19, 0.13, 0.17, 0.025)
    return loft(rings, bronze, "head", 12)


@cache
def shield() -> tuple[Surface, ...]:
    face = Texture(FIELD, 48, 48)
    out = np.hypot(face.u - 0.5, face.v - 0.5) * 2
    face.paint(out > 0.8, "bronze", -1).paint(out > 0.86, "bronze", 1)
    dome = [(z, SHIELD_RADIUS * k) for z, k in ((0.16, 0.01), (0.13, 0.5), (0.07, 0.82), (0.06, 1))]
    back = Texture("leather", 1, 5, 1).paint(np.s_[4:], "bronze")
    inside = loft([(0.11, 0.005), (0.04, SHIELD_RADIUS * 0.8), (0.03, SHIELD_RADIUS)], back, "grip.L", 16)
    return disc(dome, face, "grip.L"), inside


@cache
def weapon(name: str, ruined: bool = False) -> tuple[Surface, ...]:
    parts: list[Surface] = []
    if name == "spear":
        parts = [shaft(-0.95, -0.8, "bronze", 0.022), shaft(-0.8, 0.3 if ruined else 1.1, radius=0.02)]
        parts.append(shaft(0.3, 0.38, "linen", 0.026) if ruined else blade(1.08, 1.42, 0.046))
    elif name == "sword":
        bent = tube([(0, 0.3, 0.44), (0, 0.04, 0.38), (0, 0, 0.08)], (0.01, 0.05, 0.04), EDGE, sides=4)
        parts = [bent if ruined else blade(0.08, 0.72, 0.056), ball((0.04, 0.09, 0.03), "bronze", rings=3)]
    held = [replace(part, bone="grip.R") for part in parts]
    if name == "spear" and ruined:
        fallen = shaft(0, 0.7, radius=0.02), blade(0.68, 1.02, 0.046)
        held += [part.moved((0.25, 0.6, 0.04), basis((-0.3, 1, 0), (1, 0, 0))) for part in fallen]
    return tuple(held)


@cache
def blood(radius: float, ahead: float) -> Surface:
    """The pool under a dying man."""
    pool = disc([(0.004, 0.005), (0.002, radius)], Texture("blood", tone=-1), sides=14)
    ragged = 1 + 0.2 * np.sin(np.linspace(0, 6 * np.pi, 15)) + 0.1 * np.cos(np.linspace(0, 10 * np.pi, 15))
    return replace(pool, points=pool.points * ragged[:, None]).moved((0, ahead, 0))


@cache
def severed_arm() -> tuple[Surface, ...]:
    limb = [*body.forearm("R", "skin"), *body.fist("R", "skin"), ball((0.08, 0.08, 0.14), "blood")]
    return tuple(part.moved((0.5, 0.3, 0.07), basis((0.4, -1, 0), (0, 0, 1)), "root") for part in limb)


GREEK = Dress(
    (*product(("corinthian", "pilos", "none"), (False, True)), ("general", True)),
    man,
    headgear,
    weapon,
    shield,
    (0, 0, SHIELD_RADIUS),
)
