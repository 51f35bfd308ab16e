"""A hoplite's body, armour, shield and weapons, down to the rivets."""

from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from game.figures import body
from game.figures.hoplite.blazons import blazon, paints
from game.figures.hoplite.panoply import SHIELD_RADIUS
from game.figures.hoplite.persian import PERSIAN
from game.figures.items import EDGE, arrow, shaft
from game.figures.mesh import Surface, Texture
from game.figures.shapes import ball, bands, disc, loft, tube
from game.figures.vectors import array, basis, rotation, vector

REACH = {"spear": 1.42, "sword": 0.68, "unarmed": 0.06}
"""From his fist to the point."""
BUTT = 0.98
"""And to the spike at the other end of a spear."""
_GRAIN = 192
_ASH = Texture("wood", tone=1)
_MEANDER = np.array([[it == "#" for it in row] for row in ("#####.", "#...#.", "#.#.#.", "#.###.", "#.....")])


def _meander(texture: Texture, row: int, colour: str) -> Texture:
    """The texture's width is a multiple of six."""
    where = np.zeros_like(texture.u, bool)
    where[row : row + 5] = np.tile(_MEANDER, len(where[0]) // 6)
    where[row + 5] = True
    return texture.paint(where, colour)


def _trunk(cuirass: str, cloth: str) -> Texture:
    if cuirass == "bronze":
        bronze = body.muscles("bronze")
        return (
            bronze.paint(np.s_[[7, 62]], tone=-2)
            .paint(np.s_[65, ::4], tone=2)
            .paint(np.s_[14:60:5, [32, 96]], tone=-2)
        )
    trunk = Texture("linen" if cuirass == "linen" else cloth, 120, 64)
    x, v = abs(trunk.u - 0.5), trunk.v
    if cuirass == "none":
        return trunk.paint(np.sin(trunk.u * 130 + np.sin(v * 7) * 2) > 0.6, tone=-1).paint(
            abs(v - 0.8) < 0.04, "leather"
        )
    scales = (v > 0.56) & (v < 0.78) & (x > 0.08) & (x < 0.42)
    rows, columns = np.indices(v.shape)
    trunk.paint(scales, "bronze").paint(
        scales & ((rows % 4 == 3) | ((columns + rows // 4 * 2) % 4 == 0)), tone=-2
    )
    _meander(trunk, 28, cloth).paint(abs(v - 0.82) < 0.025, cloth)
    flap = np.maximum(np.minimum(abs(x - 0.115) / 0.065, abs(x - 0.5) / 0.17), v / 0.38)
    trunk.paint(flap < 1, cloth, -1).paint(flap < 0.85, "linen", 1)
    return trunk.paint(np.hypot((x - 0.115) / 0.016, (v - 0.26) / 0.032) < 1, "bronze", 1)


@lru_cache(maxsize=24)
def man(cuirass: str, cloth: str, girth: float, bleeding: bool, maimed: bool) -> tuple[Surface, ...]:
    """From the neck down. A `maimed` one has lost his spear arm."""
    trunk = _trunk(cuirass, cloth)
    if bleeding:
        runs = 0.5 + 0.14 * np.sin(trunk.u * 150) + 0.12 * np.sin(trunk.u * 47)
        trunk.paint((abs(trunk.u - 0.68) < 0.13) & (trunk.v > 0.2) & (trunk.v < runs), "blood")
    chiton = Texture(cloth, 96, 24)
    _meander(chiton.paint(np.s_[:, ::6], tone=-1), 17, "linen")
    parts = body.torso(trunk, girth) + body.neck("skin") + body.skirt(chiton, 0.29, girth, 0.04)
    if cuirass == "linen":
        flaps = Texture("linen", 120, 16).paint(np.s_[13:15], cloth).paint(np.s_[:, ::5], "leather", -1)
        parts += body.skirt(flaps.paint(np.s_[10:, ::5], "none"), 0.19, girth * 1.1, 0)
    elif cuirass == "bronze":
        bell = (0.1, 0.175, 0.14), (0.04, 0.2, 0.165), (0, 0.235, 0.195)
        parts.append(loft([(z, x * girth, y * girth) for z, x, y in bell], "bronze", "pelvis", 14))
    sheath = Texture("leather", 1, 10).paint(np.s_[[1, 9]], "bronze")
    parts.append(tube([(-0.22, 0.1, 0.16), (-0.27, -0.36, -0.08)], 0.032, sheath, "pelvis", 6, 0.5))
    sleeve = Texture("skin", 1, 16).paint(np.s_[:6], cloth).paint(np.s_[5], tone=-1)
    fingers = Texture("skin", 16, 6).paint(np.s_[2:, 1::2], tone=-1)
    greave = Texture("bronze", 64, 48)
    calf = np.hypot((abs(greave.u - 0.5) - 0.26) / 0.13, (greave.v - 0.4) / 0.24)
    greave.paint((abs(calf - 1) < 0.09) | (abs(greave.v - 0.2) < 0.012) | (greave.v > 0.95), tone=-1)
    greave.paint(abs(greave.u - 0.5) > 0.44, "skin", -1)
    sandal = Texture("skin", 16, 10).paint(np.s_[[1, 4, 8, 9]], "leather").paint(np.s_[:, 8], "leather")
    limb = 0.9 * girth**0.6
    for side in "RL":
        parts += body.thigh(side, "skin", limb) + body.shin(side, greave, 1.05) + body.foot(side, sandal)
        parts += body.breeches(side, cloth, 0.17, limb)
        if maimed and side == "R":
            parts.append(ball(0.1, "blood", "arm.R"))
        else:
            parts += body.upper_arm(side, sleeve, limb) + body.forearm(side, "skin", 0.92)
            parts += body.fist(side, fingers, 0.95)
    return tuple(parts)


@cache
def cloak(cloth: str, hem: str) -> tuple[Surface, ...]:
    wool = Texture(cloth, 96, 40)
    wool.paint(np.sin(wool.u * 50 + wool.v * 3) * wool.v > 0.35, tone=-1).paint(np.s_[37:39], hem, -1)
    cape, _ = body.cloak(wool, 0.95)
    collar = loft([(0.62, 0.085), (0.575, 0.16, 0.125), (0.52, 0.2, 0.155)], bands(cloth, 2), "chest", 12)
    return cape, collar, ball(0.028, "bronze", "chest", (0.13, 0.115, 0.54))


@cache
def shield(city: str, cloth: str) -> tuple[Surface, ...]:
    _, field, charge, *_ = blazon(city)
    face = Texture("bronze" if field == "gold" else field or cloth, _GRAIN, _GRAIN)
    x, y = face.u * 2 - 1, face.v * 2 - 1
    out, around, paint = np.hypot(x, y), np.arctan2(y, x), paints(city, _GRAIN).reshape(_GRAIN, _GRAIN)
    # The face is seen from behind its texture.
    paint = paint[:, ::-1]
    face.paint(paint == 1, charge or cloth).paint(
        (paint == 2) & (around * 12 / np.pi % 1 < (out - 0.66) * 8), cloth
    )
    for middle_x, middle_y, slope in np.random.default_rng(5).uniform(-0.6, 0.6, (7, 3)):
        face.paint(
            (abs(y - middle_y - (x - middle_x) * slope * 2) < 0.008) & (abs(x - middle_x) < 0.09), tone=-1
        )
    face.paint(out > 0.79, "bronze", -2).paint(out > 0.82, "bronze").paint(out > 0.965, "bronze", 1)
    rivet = np.hypot((around * 14 / np.pi % 1 - 0.5) * 0.2, out - 0.895)
    face.paint(rivet < 0.04, tone=-2).paint(rivet < 0.024, tone=2)
    profile = (0.17, 0.01), (0.162, 0.25), (0.138, 0.52), (0.1, 0.72), (0.06, 0.82), (0.055, 0.9), (0.05, 1)
    back = Texture("leather", 96, 96)
    x, out = back.u * 2 - 1, np.hypot(back.u * 2 - 1, back.v * 2 - 1)
    around = np.arctan2(back.v * 2 - 1, x)
    back.paint(out < 0.8, cloth, -1).paint(abs(out - 0.62 + 0.07 * abs(np.sin(around * 3))) < 0.018, "linen")
    back.paint(abs(x) < 0.07, "bronze").paint(out > 0.8, "wood").paint(out > 0.93, "bronze")
    hollow = (0.14, 0.01), (0.105, 0.52), (0.035, 0.8), (0.03, 1)
    return tuple(
        disc([(z, SHIELD_RADIUS * k) for z, k in rings], finish, "grip.L", 20)
        for rings, finish in ((profile, face), (hollow, back))
    )


@cache
def spara(cloth: str) -> tuple[Surface, ...]:
    """A Persian's shield: canes threaded through dyed hide."""
    face = Texture("gold", 96, 192)
    x, y = abs(face.u - 0.5), face.v
    face.paint((y * 7 + x * 1.6) % 1 < 0.34, cloth).paint(np.s_[:, ::6], tone=-2)
    face.paint((x > 0.455) | (abs(y - 0.5) > 0.478), "leather", 1)
    return tuple(
        replace(it, finish=finish)
        for it, finish in zip(PERSIAN.shield(), (face, bands("wood", 16, across=True)), strict=True)
    )


def _leaf(start: float, end: float, width: float) -> Surface:
    stations = (1, 0.05), (0.8, 0.62), (0.55, 1), (0.3, 0.85), (0, 0.55)
    return loft(
        [(start + (end - start) * at, width * k * 0.45, width * k) for at, k in stations], EDGE, sides=4
    )


@cache
def weapon(name: str) -> tuple[Surface, ...]:
    """A spear's head may be "buried", a "stump" is a broken one, and a sword may be "bent"."""
    parts: list[Surface] = []
    if name in ("spear", "buried", "stump"):
        spike = loft([(-0.76, 0.02), (-0.8, 0.024), (-BUTT, 0.004)], "bronze", sides=4)
        parts = [spike, shaft(-0.12, 0.12, bands("leather", 6), 0.025)]
        if name != "stump":
            point = _leaf(1.11, REACH["spear"], 0.04) if name == "spear" else shaft(1.13, 1.22, EDGE, 0.026)
            parts += [shaft(-0.78, 1.06, _ASH, 0.021), shaft(1.02, 1.13, "bronze", 0.024), point]
        else:
            splinters = [
                tube([(0, y * 2, z), (0, y, 0.5)], (0.002, 0.011), "sand")
                for y, z in ((0.01, 0.66), (-0.01, 0.59))
            ]
            parts += [shaft(-0.78, 0.52, _ASH, 0.021), *splinters]
    elif name in ("sword", "bent"):
        hook = (0, 0.33, 0.36), (0, 0.16, 0.41), (0, 0.02, 0.33), (0, 0, 0.08)
        steel = (
            tube(hook, (0.004, 0.04, 0.036, 0.026), EDGE, sides=4)
            if name == "bent"
            else _leaf(0.07, REACH[name], 0.042)
        )
        parts = [
            steel,
            ball((0.026, 0.075, 0.016), "bronze", at=(0, 0, 0.07)),
            ball(0.028, "bronze", at=(0, 0, -0.09)),
        ]
    return tuple(replace(part, bone="grip.R") for part in parts)


@cache
def lodged(stub: bool, arrows: int) -> tuple[Surface, ...]:
    """What sticks in his shield."""
    parts = [shaft(0, 0.42, _ASH, 0.021).moved((0.08, 0.14, 0.13), basis((0, 0.2, 1), (0, 1, 0)))] * stub
    for at in ((-0.16, 0.12), (0.2, -0.06), (-0.02, -0.22))[:arrows]:
        slant = rotation("y", at[0] * 60) @ rotation("x", 155)
        parts += [it.moved(vector(array((*at, 0.12)) - slant @ (0, 0, 0.55)), slant) for it in arrow("linen")]
    return tuple(replace(part, bone="grip.L") for part in parts)
