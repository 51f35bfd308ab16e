"""The night games: a marble court, with a fire on an altar in the middle of a mosaic."""

import numpy as np

from game.figures.mesh import Texture
from game.figures.shapes import ball, bands, loft
from tools.art.scenery import ground
from tools.art.scenery.paint import DEEP, WIDE, Image, box, masonry, noise, over, portrait, shades
from tools.art.scenery.props import PROP, fire, slab
from tools.art.scenery.wall import FACE, MEANDER, PERIOD

MOSAIC = 7
"""Metres across."""


def marble(shape: tuple[int, int] = ground.BLOCK, seed: int = 1) -> Image:
    """Veined slabs a metre square, with a dark lozenge where four meet."""
    y, x = np.mgrid[: shape[0], : shape[1]]
    slab_number = y // DEEP * 31 + x // WIDE * 17
    # Each slab is cut from another part of the stone.
    quarry = (y + slab_number * 37 + x // 2) % shape[0], (x + slab_number * 53) % shape[1]
    veins = noise(seed, shape, 9, 20) + noise(seed + 1, shape, 1.5, 2.5) * 0.14
    tone = 4 - (abs(veins[quarry]) < 0.06) - (veins[quarry] > 1.1)
    tone[(y % DEEP == 1) | (x % WIDE == 1)] = 5
    tone[(y % DEEP == 0) | (x % WIDE == 0)] = 2
    corner = abs((x + WIDE // 2) % WIDE - WIDE // 2) / 7 + abs((y + DEEP // 2) % DEEP - DEEP // 2) / 5
    return shades("marble", np.where(corner <= 1, 1, tone))


def mosaic() -> Image:
    """A sun within a meander, pale enough for the game's marks to show on it."""
    shape = MOSAIC * DEEP, MOSAIC * WIDE
    row, column = np.mgrid[: shape[0], : shape[1]]
    x, y = (column + 0.5) / WIDE - MOSAIC / 2, (row + 0.5) / DEEP - MOSAIC / 2
    radius, turn = np.hypot(x, y), np.arctan2(x, y) / (2 * np.pi)
    chips = np.random.default_rng(3).random(shape)[row // 2, (column + row // 2 % 2) // 3] < 0.22
    ray = abs(turn * 16 % 1 - 0.5) * 2
    key = MEANDER[((radius - 2.86) * 16).astype(int).clip(0, 6), (turn * 44 % 1 * 7).astype(int)]
    image = marble(shape, 5)
    for where, material, tone in (
        (radius < 3.46, "marble", 1),
        (radius < 3.4, "marble", 5),
        ((abs(radius - 3.08) < 0.22) & key, "fresco", 5),
        (radius < 2.78, "marble", 1),
        (radius < 2.72, "steel", 3),
        (radius < 1.0 + 1.0 * (1 - ray), "marble", 5),
        (radius < 0.9 + 1.75 * ray - 0.25, "sand", 4),
        (radius < 0.95, "fresco", 5),
        (radius < 0.86, "gold", 4),
    ):
        image[where] = shades(material, tone - chips * (material != "steel"))[where]
    return image


def garlanded_wall() -> Texture:
    """White pilasters and deep blue panels, hung with roses."""
    y, x = np.mgrid[:FACE, :PERIOD]
    wall, aside = Texture("linen", PERIOD, FACE), abs(x % 112 - 55.5)
    wall.tone[:] = masonry(PERIOD, FACE, 15, 56).tone
    panel = (aside < 45) & (y > 19) & (y < 74)
    wall.paint(panel, "blue", -1).paint(panel & (np.maximum(aside - 41.5, abs(y - 47) - 23) == 0), "gold")
    moon = (np.hypot(aside, y - 57) < 8) & (np.hypot(aside, y - 53) > 7)
    wall.paint(moon | ((abs(aside - 24) + abs(y - 58)) < 2.6), "gold", 1)
    wall.paint((aside > 47) & (y > 19) & (y < 74), tone=1).paint(
        (aside > 48) & (abs(y - 48) < 22) & (x % 4 == 0)
    )
    wall.paint((aside > 45) & (abs(y - 22) < 3), "gold")
    for top, bottom, tone in (
        (0, 5, 2),
        (5, 7, 0),
        (7, 9, -2),
        (9, 17, 1),
        (17, 19, -1),
        (74, 77, 2),
        (90, 92, -2),
    ):
        wall.paint(np.s_[top:bottom], "linen", tone)
    wall.paint((abs(y - 12.5) < 2) & (x % 8 < 4), "gold")
    swag = np.cos(aside / 56 * np.pi / 2)
    leaves = noise(2, y.shape, 0.8, 0.9)
    garland = abs(y - 17 - 22 * swag) < 2 + 3 * swag + leaves * 0.8
    wall.tone[np.roll(garland, 3, 0)] -= 1
    wall.paint(garland, "green", -1).paint(garland & (leaves > 0), tone=1)
    return wall.paint(garland & (noise(3, y.shape, 1.1, 1.1) > 1), "red", 1)


def altar(frame: int) -> Image:
    """Low, like the barrier it is, under a tall fire."""
    parts = [
        *box((0.44, 0.5), 0, 0.12, slab()),
        loft([(0.42, 0.34), (0.12, 0.36)], bands("linen", 12, across=True), sides=16),
        loft(
            [(0.66, 0.5), (0.6, 0.47), (0.48, 0.38), (0.42, 0.2)], bands("bronze", 12, across=True), sides=16
        ),
        ball((0.44, 0.44, 0.05), "black", at=(0, 0, 0.63)),
    ]
    return over(portrait(parts, PROP), fire(frame, 22, 1.5))
