"""The gate in the far wall, and the editor's box over it."""

import numpy as np

from game.figures.mesh import Surface, Texture
from game.figures.raster import Window
from tools.art.scenery.paint import Image, box, masonry, overgrown, portrait
from tools.art.scenery.props import broken_pillar, pillar

GATE = Window(-112, -232, 224, 240)


def _arch(mossy: bool) -> list[Surface]:
    stone = masonry(168, 104)
    x, y = (stone.u - 0.5) * 168, stone.v * 104 - 62
    radius = np.where(y < 0, np.hypot(x, y), abs(x))
    joints = np.where(y < 0, np.arctan2(-y, x) * 3.5, y / 13) % 1 < 0.1
    stone.paint(radius < 54, tone=1).paint((radius < 54) & joints, tone=-1)
    stone.paint((abs(radius - 54) < 0.8) | (radius < 42), tone=-2)
    ledge = masonry(182, 8, 8, 56, 1)
    if mossy:
        overgrown(stone, 2, 0.9)
        overgrown(ledge, 3, 0.8)
    stone.paint(radius < 38, "black", -2)
    stone.paint((radius < 38) & (y % 14 < 2) & (y < 34), "steel", -2)
    stone.paint((radius < 38) & ((x + 1) % 11 < 2.4) & (y < 38), "steel", -1)
    return box((1.5, 0.05), 0, 2.26, stone)[:1] + box((1.62, 0.24), 2.2, 2.38, ledge)


def canopy() -> Image:
    x, drop = np.meshgrid(np.linspace(-1.75, 1.75, 29), np.linspace(0, 1, 5))
    stripes = Texture("purple", 28, 1).paint(np.s_[:, 1::4], "gold", -1)
    roof = np.stack([x, 1.3 - drop * 1.6, 2.1 - 0.45 * np.sin(drop * 1.5) + 0.02 * np.cos(x * 12.6)], -1)
    fringe = np.stack([roof[-1], roof[-1] - np.outer(0.14 + 0.09 * abs(np.sin(x[0] * 6.3)), (0, 0, 1))])
    curtain = np.stack([x * 0.9, 0.5 + 0.05 * np.sin(x * 12.6), 1.7 - drop * 2], -1)
    parts = [
        Surface(roof, stripes),
        Surface(fringe, Texture("purple", 1, 4).paint(np.s_[3:], "gold")),
        Surface(curtain, Texture("purple", tone=-1)),
        *pillar(1.4, 0.11, (-1.48, 0.2, 0)),
        *pillar(1.4, 0.11, (1.48, 0.2, 0)),
    ]
    return portrait([part.moved((0, 0, 2.38)) for part in parts], GATE, shadow=False)


def arena_gate() -> Image:
    x, drop = np.meshgrid(np.linspace(-1.25, 1.25, 31), np.linspace(0, 1, 4))
    swags = 2.4 - drop * (0.14 + 0.24 * abs(np.cos(x * np.pi / 0.833)))
    cloth = Texture("purple", 1, 8).paint(np.s_[6:], "gold")
    drape = Surface(np.stack([x, -0.3 - 0.05 * np.sin(drop * 7), swags], -1), cloth)
    return portrait([*_arch(False), drape], GATE, shadow=False)


def ruin_gate() -> Image:
    stumps = [
        part.moved((x, 0, 2.38), np.eye(3) * 0.6)
        for x, height, seed in ((-1.35, 1.9, 1), (1.35, 1.2, 4))
        for part in broken_pillar(height, seed, mossy=True)
    ]
    return portrait(_arch(True) + stumps, GATE, shadow=False)
