"""A face of his own for each man, and the helmets that it looks out of."""

from functools import lru_cache
from random import Random

import numpy as np

from game.figures.head import CHIN, CROWN, SKULL
from game.figures.mesh import Surface, Texture
from game.figures.shapes import ball, crest, loft, tube
from game.figures.vectors import Floats, array, rotation

HAIR, CREST, STRIPE = "leaf", "pink", "yellow"
"""Stand-ins, like "skin". Each man's palette gives them his colours."""


def _chart(texture: Texture, top: float, bottom: float) -> tuple[Floats, Floats]:
    """Each texel's degrees from the front, and its height."""
    return abs(texture.u - 0.5) * 360, top + texture.v * (bottom - top)


@lru_cache(maxsize=10)
def head(seed: int, mood: str, bloody: bool, helmeted: bool, long_hair: bool) -> tuple[Surface, ...]:
    """`mood` is "grim", "shouting" or "shut". A `helmeted` head has only what shows through a Corinthian."""
    luck = Random(seed)
    beard, nose, jaw = (
        luck.choice((0, 0.02, 0.04, 0.07, 0.1)),
        luck.uniform(0.8, 1.3),
        luck.uniform(0.92, 1.1),
    )
    skull = [(z, x * (jaw if z < -0.05 else 1), depth, y) for z, x, depth, y in SKULL]
    parts = [loft(skull, _face(luck, mood, bloody, helmeted), "head", 16)]
    if beard:
        parts.append(_beard(beard, jaw, mood == "shouting"))
    if long_hair:
        plait = Texture(HAIR, 1, 18).paint(np.s_[::2], tone=-1)
        for x, y in (0.1, -0.03), (0.075, -0.09), (0.028, -0.12):
            for side in -x, x:
                path = (side, y, -0.04), (side * 1.1, y - 0.01, -0.17), (side * 1.3, y * 1.6, -0.31)
                parts.append(tube(path, (0.026, 0.024, 0.012), plait, "head"))
    if not helmeted:
        bridge = [
            (0.022, 0.006, 0.006, 0.116),
            (-0.008, 0.011, 0.016 * nose, 0.117),
            (-0.034, 0.015 * nose, 0.026 * nose, 0.119),
            (-0.045, 0.021 * nose, 0.02, 0.117),
            (-0.048, 0.004, 0.004, 0.117),
        ]
        parts += [loft(bridge, Texture("skin", 1, 8, 1).paint(np.s_[7:], tone=-2), "head", 8), _hair(luck)]
        parts += [ball((0.013, 0.019, 0.03), "skin", "head", (x, -0.008, -0.012)) for x in (-0.108, 0.108)]
    return tuple(parts)


def _face(luck: Random, mood: str, bloody: bool, helmeted: bool) -> Texture:
    face = Texture("skin", 448, 192)
    across, z = (face.u - 0.5) * 0.68, CROWN + face.v * (CHIN - CROWN)
    x, apart, frown = abs(across), luck.uniform(0.042, 0.049), luck.uniform(0.12, 0.34)
    frown += 0.2 * (mood == "shouting")

    def oval(middle: float, height: float, wide: float, tall: float) -> Floats:
        return array(np.hypot((x - middle) / wide, (z - height) / tall))

    face.paint((oval(0.055, -0.028, 0.03, 0.012) < 1) | (oval(0, 0.055, 0.06, 0.024) < 1), tone=1)
    face.paint(oval(apart, 0.004, 0.031, 0.019) < 1, tone=-1)
    face.paint((abs(x - 0.026 + (z + 0.04) * 0.55) < 0.002) & (abs(z + 0.058) < 0.02), tone=-1)
    if luck.random() < 0.5:
        face.paint((x < 0.06) & (z > 0.045) & (z < 0.075) & ((z + x * x) % 0.014 < 0.003), tone=-1)
    if luck.random() < 0.25:
        face.paint((abs(across - luck.choice((-0.06, 0.05)) - z * 0.3) < 0.003) & (abs(z) < 0.055), tone=-2)
    if helmeted:
        face.tone[:] = -1
    if mood == "shouting":
        mouth = oval(0, -0.088, 0.026, 0.019)
        face.paint(mouth < 1.2, tone=-2).paint(mouth < 1, "black", -2)
        face.paint((mouth < 1) & (z > -0.078), "linen", 1)
    else:
        face.paint(oval(0, -0.087, 0.02, 0.006) < 1, tone=-1)
        face.paint((x < 0.029) & (abs(z + 0.078 + x * x * 7) < 0.0026), tone=-3)
    eye = oval(apart, 0.001, 0.02, 0.0095 if mood == "shouting" else 0.0078)
    if mood == "shut":
        face.paint((abs(x - apart) < 0.02) & (abs(z) < 0.003), tone=-3)
    else:
        face.paint(eye < 1, "cord", 1).paint((eye < 1) & (abs(x - apart + 0.001) < 0.0075), "black", -2)
        face.paint((eye >= 0.9) & (eye < 1.35) & (z > 0.003), "black", -2)
    brow = z - 0.015 - np.minimum(x - 0.014, 0.045) * frown
    face.paint((abs(x - 0.047) < 0.033) & (abs(brow) < luck.uniform(0.004, 0.007)), HAIR, -1)
    if bloody:
        runs = np.sin(across * 210) * 0.03 + np.sin(across * 71) * 0.03
        face.paint((x < 0.085) & (z < 0.075 + across * 0.2) & (z > runs - 0.035), "blood", 1)
    return face


def _beard(length: float, jaw: float, shouting: bool) -> Surface:
    bottom = CHIN - length
    rings = (
        (0.01, 0.11, 0.122, -0.004),
        (-0.04, 0.11, 0.127, 0),
        (-0.09, 0.1 * jaw, 0.114, 0.016),
        (-0.135, 0.08 * jaw, 0.09, 0.042),
        (bottom, 0.022, 0.024, 0.1 + length * 0.3),
    )
    hair = Texture(HAIR, 256, 96)
    around, z = _chart(hair, 0.01, bottom)
    strands = np.sin(around * 0.9 + np.sin(z * 130) * 1.6)
    hair.paint(strands > 0.35, tone=-1).paint(strands < -0.85, tone=1)
    cheek = np.interp(around, (0, 14, 28, 52, 74, 84), (-0.054, -0.056, -0.074, -0.058, -0.02, 0.02))
    mouth = np.hypot(around / 16, (z + 0.086) / (0.021 if shouting else 0.011))
    return loft(
        rings, hair.paint((z > cheek + strands * 0.003) | (mouth < 1) | (around > 96), "none"), "head", 16
    )


def _hair(luck: Random) -> Surface:
    rings = (0.17, 0.01, 0.01, -0.01), (0.15, 0.07, 0.08, -0.01), (0.095, 0.112, 0.13, -0.008)
    hair = Texture(HAIR, 256, 96)
    around, z = _chart(hair, 0.17, -0.1)
    curls = np.sin(around * luck.uniform(0.45, 0.8) + np.sin(z * luck.uniform(90, 190)) * 2.2)
    hair.paint(curls > 0.4, tone=-1).paint(curls < -0.88, tone=1)
    brow = luck.choice((0.066, 0.075, 0.085, 0.125))
    line = np.interp(
        around, (0, 45, 62, 80, 84, 104, 125), (brow, brow + 0.008, 0.04, -0.01, 0.025, 0.02, -0.09)
    )
    hair.paint(z < line + curls * 0.006, "none")
    return loft([*rings, (0.02, 0.119, 0.138, -0.008), (-0.1, 0.095, 0.11, -0.012)], hair, "head", 16)


@lru_cache(maxsize=16)
def helmet(kind: str, cloth: str, askew: bool) -> tuple[Surface, ...]:
    if kind == "none":
        band = loft([(0.103, 0.116, 0.135, -0.007), (0.076, 0.122, 0.141, -0.007)], cloth, "head", 16)
        return (band.moved((0, 0.01, -0.08), np.diag((1.02, 1.02, 1))) if askew else band,)
    if kind == "pilos":
        cone = (0.33, 0.006), (0.29, 0.042), (0.19, 0.104, 0.116), (0.09, 0.128, 0.146), (0.075, 0.126, 0.144)
        bronze = Texture("bronze", 96, 40).paint(np.s_[35], tone=-2).paint(np.s_[37, ::4], tone=2)
        cap = loft([*cone, (0.045, 0.146, 0.166)], bronze, "head", 16)
        return (cap.moved((0, 0.03, -0.05), rotation("x", -42)) if askew else cap,)
    parts = [_corinthian(), *_crest(CREST, STRIPE)]
    if kind == "general":
        parts[1:] = [it.moved((0, 0, 0.04), np.eye(3) * 1.15) for it in _crest("violet", "violet")]
        parts += [it.moved(turn=rotation("y", lean)) for it in _crest("linen", "linen") for lean in (-34, 34)]
    return tuple(part.moved(turn=rotation("x", 16 * askew) @ rotation("z", 125 * askew)) for part in parts)


def _corinthian() -> Surface:
    rings = (
        (0.195, 0.008, 0.008, -0.005),
        (0.178, 0.062, 0.07, -0.005),
        (0.13, 0.112, 0.128, -0.005),
        (0.075, 0.13, 0.15, -0.003),
        (0.05, 0.124, 0.144, 0),
        (-0.03, 0.122, 0.142, 0.003),
        (-0.1, 0.116, 0.14, 0.012),
        (-0.2, 0.116, 0.172, 0.018),
    )
    bronze = Texture("bronze", 384, 160)
    around, z = _chart(bronze, 0.195, -0.2)
    hem = np.interp(around, (0, 14, 70, 88, 96, 112, 180), (-0.2, -0.2, -0.14, -0.07, -0.07, -0.125, -0.135))

    def openings(margin: float) -> Floats:
        along = ((around - 5) / 52).clip(0, 1)
        lid = 0.024 * np.sin(np.pi * along**0.55) + margin
        eye = (
            (abs(z - 0.002 - along * 0.004) < lid)
            & (around > 5 - margin * 200)
            & (around < 57 + margin * 500)
        )
        beside_nose = (around > 5) & (around < 12 + margin * 400) & (z < 0) & (z > -0.07)
        mouth = (around < 11 + (z + 0.06) * 45 + margin * 400) & (z < -0.058)
        return array(eye | beside_nose | mouth | (z < hem + margin))

    bronze.paint(abs(z - 0.058 - 0.02 * np.exp(-around / 14)) < 0.0035, tone=-2)
    bronze.paint((around < 56) & (abs(z - 0.02 - 0.022 * np.sin(around / 19)) < 0.003), tone=-1)
    border = openings(0.011) > 0
    bronze.paint(border, tone=1).paint(border & (z < hem + 0.008) & (around % 9 < 3), tone=-2)
    return loft(rings, bronze.paint(openings(0) > 0, "none"), "head", 16)


def _crest(colour: str, stripe: str) -> list[Surface]:
    """Horsehair in a painted box, with a tail down his back."""
    hair = Texture(colour, 150, 24)
    strands = np.random.default_rng(3).integers(-1, 2, 150)
    hair.paint(hair.u * 4.5 % 1 > 0.62, stripe).tone[:] = strands * (strands < 0) + (
        abs(hair.v - 0.5) < 0.14
    ) * (strands > 0)
    box = Texture("bronze", 40, 1).paint(np.s_[:, ::2], "black")
    tail = (0, -0.2, -0.1), (0, -0.23, -0.24), (0, -0.235, -0.46)
    return [
        *crest(hair, (0.2, 0.37), (-46, 128), 0.036),
        *crest(box, (0.15, 0.218), (-40, 112), 0.03),
        tube(
            tail, (0.04, 0.034, 0.006), Texture(colour, 12, 1).paint(np.s_[:, ::3], tone=-1), "head", 6, 0.7
        ),
    ]
