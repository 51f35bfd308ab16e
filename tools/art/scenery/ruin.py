"""The ruin: what is left of a temple, with its god's head where it fell."""

import numpy as np

from game.figures import head
from game.figures.mesh import Surface, Texture
from game.figures.shapes import ball, bands, disc, loft
from game.figures.vectors import Floats, rotation
from tools.art.scenery import ground
from tools.art.scenery.paint import (
    DEEP,
    SHADE,
    WIDE,
    Image,
    box,
    clear,
    dyed,
    noise,
    overgrown,
    portrait,
    shades,
)
from tools.art.scenery.props import PROP, slab
from tools.art.scenery.wall import MEANDER

TEMPLE = 14, 10
"""Metres across and down."""


def pavement() -> Image:
    """Marble flags round a mosaic. It is clear where the grass has taken it back."""
    shape = TEMPLE[1] * DEEP, TEMPLE[0] * WIDE
    row, column = np.mgrid[: shape[0], : shape[1]]
    x, y = (column + 0.5) / WIDE - TEMPLE[0] / 2, (row + 0.5) / DEEP - TEMPLE[1] / 2
    inside = np.minimum(TEMPLE[0] / 2 - abs(x), TEMPLE[1] / 2 - abs(y))
    fine, luck = noise(1, shape, 1.3, 0.7), np.random.default_rng(2)

    # The outer course is of half flags, so that it breaks up into the grass.
    deep, wide = np.where(inside < 1, DEEP // 2, DEEP), np.where(inside < 1, WIDE // 2, WIDE)
    flag = row // deep * deep, column // wide * wide
    joint = (row % deep == 0) | (column % wide == 0)
    crack = (abs(noise(3, shape, 11, 15) + fine * 0.05) < 0.035) & (luck.random(shape)[flag] < 0.4)
    tone = 4 - (luck.random(shape)[flag] + noise(4, shape, 2, 4) * 0.12 < 0.3)
    tone[(row % deep == 1) | (column % wide == 1)] = 5
    tone[joint | crack] = 2
    image = shades("flags", tone)

    within = np.minimum(4 - abs(x), 2 - abs(y))
    laid = (within > 0) & (noise(5, shape, 13, 20) + noise(6, shape, 2, 3) * 0.25 < 1.15)
    image[within > 0] = shades("flags", 3 + (fine > 1.4))[within > 0]
    image[np.roll(laid, 1, 0) & (within > 0)] = shades("flags", 2)
    image[laid] = _mosaic(x, y, within)[laid]

    growth = noise(7, shape, 14, 22) * 0.55 + noise(8, shape, 3, 4) * 0.2 + 1 - inside * 0.62
    lost = (inside < 1) & (luck.random(shape)[flag] < 0.62 - inside[flag] * 0.6)
    lost |= growth + fine * 0.12 > 1.15
    mossy = np.any([np.roll(joint | crack, step, 0) for step in (0, -1, -2)], 0) & (growth + fine * 0.4 > 0.1)
    image[mossy] = shades("meadow", 3 + (fine > 0.4))[mossy]
    image[lost] = 0
    for drop, colour in ((4, (*SHADE, 70)), (3, shades("flags", 0)), (2, shades("flags", 1))):
        image[lost & ~np.roll(lost, drop, 0) & (row > drop)] = colour
    for down, across in luck.integers(8, np.subtract(shape, 6), (9000, 2)):
        if joint[down, across] and growth[down, across] > -0.5:
            ground.tuft(image, down, across, "meadow", 2, 5)
    return image


def _mosaic(x: Floats, y: Floats, within: Floats) -> Image:
    """Faded, so that the game's marks show on it: a meander, a field of scales, and a rosette."""
    row, column = np.indices(x.shape)
    chips = np.random.default_rng(9).random(x.shape)[row // 2, (column + row // 2 % 2) // 3] < 0.25
    along = np.where(4 - abs(x) < 2 - abs(y), y, x)
    key = MEANDER[((within - 0.12) * 19).astype(int).clip(0, 6), (along * 2.5 % 1 * 7).astype(int)]
    scale = np.hypot((x * 2 + y * 4 // 1 % 2 / 2) % 1 - 0.5, y * 4 % 1 / 2)
    radius, petal = np.hypot(x / 1.3, y), abs(np.cos(np.arctan2(x / 1.3, y) * 6))
    image = shades("flags", 5 - chips)
    for where, material, tone in (
        ((within < 0.06) | (abs(within - 0.58) < 0.04), "glaze", 2),
        ((abs(within - 0.3) < 0.185) & key, "glaze", 2),
        (within > 0.62, "glaze", 4),
        ((within > 0.62) & (abs(scale - 0.48) < 0.06), "glaze", 5),
        (radius < 1.3, "glaze", 2),
        (radius < 1.22, "flags", 5),
        (radius < 0.8 + 0.36 * petal, "sand", 2),
        (radius < 0.5 + 0.26 * (1 - petal), "sand", 1),
        (radius < 0.34, "glaze", 3),
    ):
        image[where] = shades(material, tone - chips * (tone == 4))[where]
    return image


def _ivy(seed: int, places: list[tuple[float, float, float]]) -> list[Surface]:
    dapple = noise(seed, (10, 20), 0.6, 0.7)
    leaves = Texture("green", 20, 10).paint(dapple > 0.6, tone=1).paint(dapple < -0.7, "none")
    return [ball((0.15, 0.13, 0.12), leaves, at=at) for at in places]


def colossus() -> dict[str, Image]:
    """A marble head in a wreath of green bronze. It fills two tiles, and has a picture for each."""
    features, luck = head.Features("skin", "ginger", "full"), np.random.default_rng(3)
    parts = head.head(features) + head.hair(features)
    for turn, rise in np.ndindex(22, 2):
        angle = turn * np.pi / 11
        at = 0.12 * np.sin(angle), 0.14 * np.cos(angle) - 0.008, 0.088 + rise * 0.022
        leaf = ball((0.024, 0.008, 0.011), "patina", sides=6, rings=3)
        parts.append(leaf.moved(at, rotation("z", -np.degrees(angle)) @ rotation("y", 50 * rise - 25)))
    fallen = rotation("y", 13) @ rotation("x", -14) @ rotation("z", 168) * 7.2
    parts = [part.moved((0, 0.2, 0.92), fallen, "root") for part in parts]
    for x, y in luck.uniform((-0.85, -0.45), (0.85, -0.2), (9, 2)):
        parts += ground.boulder(luck.uniform(0.1, 0.22), (x, y, 0.06), luck)
    climbing = [(-0.72 + luck.uniform(-0.12, 0.2) * (1.3 - z), -0.3, z) for z in np.linspace(0.1, 1.1, 14)]
    parts += _ivy(1, [*climbing, (0.75, -0.4, 0.1), (0.85, -0.2, 0.2)])
    whole = PROP._replace(left=PROP.left - WIDE // 2, width=PROP.width + WIDE)
    picture = dyed(portrait(parts, whole), skin="linen", ginger="stone", black="stone", brown="stone")
    west, east = picture[:, : PROP.width].copy(), picture[:, WIDE:].copy()
    west[:, -whole.left :], east[:, : -whole.left - WIDE] = 0, 0
    return {"west": west, "east": east}


def drum(seed: int) -> list[Surface]:
    """A length of column on its side."""
    flutes = Texture("linen", 84, 40)
    overgrown(flutes.paint(flutes.u * 14 % 1 > 0.5, tone=-1), seed, 1.1)
    end = Texture("stone", 16, 16, tone=1)
    end.paint(np.hypot(end.u - 0.5, end.v - 0.5) < 0.12, tone=-2)
    cap = disc([(0.41, 0.005), (0.4, 0.29)], end)
    parts = [loft([(0.4, 0.29), (-0.4, 0.3)], flutes, sides=16), cap, cap.moved(turn=rotation("x", 180))]
    lying = rotation("z", (24, -20, 32)[seed % 3]) @ rotation("y", 90)
    return [part.moved((0, 0, 0.27), lying) for part in parts] + _ivy(seed, [(0.3 - seed * 0.3, -0.3, 0.06)])


def capital(seed: int) -> list[Surface]:
    """The scrolled top of a column, sunk askew in the earth."""
    scroll = Texture("linen", 22, 22, tone=1)
    x, y = scroll.u - 0.5, scroll.v - 0.5
    scroll.paint((np.hypot(x, y) * 5 + np.arctan2(x, y) / (2 * np.pi)) % 1 < 0.4, "stone", -1)
    band = Texture("linen", 30, 12).paint(np.s_[4:9], "fresco", 2).paint(np.s_[5:8, 1::5], "gold")
    parts = box((0.3, 0.2), 0.2, 0.48, band)[:4] + box((0.36, 0.22), 0.48, 0.54, slab())
    parts.append(loft([(0.25, 0.24), (-0.1, 0.22)], bands("linen", 12, across=True), sides=14))
    volute = (
        loft([(0.26, 0.19), (-0.24, 0.19)], "linen", sides=12),
        disc([(0.28, 0.005), (0.26, 0.19)], scroll),
    )
    parts += [it.moved((aside, 0, 0.28), rotation("x", 90)) for it in volute for aside in (-0.29, 0.29)]
    tilted = rotation("z", 10 - 20 * seed) @ rotation("y", 9 - 18 * seed)
    return [part.moved(turn=tilted) for part in parts] + _ivy(seed, [(0.5 * seed - 0.25, -0.3, 0.05)])


def flowers(seed: int) -> Image:
    """Poppies or daisies, too small to be taken for anything that slows a man."""
    image, luck = clear(WIDE, DEEP), np.random.default_rng(seed)
    petals, heart = (("red", 4), ("black", 2)) if seed % 2 else (("linen", 5), ("gold", 3))
    for row, column in sorted(luck.integers((10, 6), (DEEP - 2, WIDE - 6), (2 + seed // 2, 2)).tolist()):
        ground.tuft(image, row, column, "meadow", 1, 4)
        image[row - 8 : row - 4, column : column + 2] = shades(*petals)
        image[row - 7 : row - 5, column - 1 : column + 3] = shades(*petals)
        image[row - 6, column] = shades(*heart)
    return image
