"""The pit: an island of bloody mud in a trench of spikes, inside a palisade."""

import numpy as np

from game.figures.mesh import Surface, Texture
from game.figures.raster import Window
from game.figures.shapes import ball, bands, loft, tube
from game.figures.vectors import Vector, array
from tools.art.scenery import ground
from tools.art.scenery.gate import GATE
from tools.art.scenery.paint import (
    DEEP,
    WIDE,
    Image,
    box,
    clear,
    lettering,
    noise,
    planking,
    portrait,
    shades,
)
from tools.art.scenery.wall import FACE, PERIOD

_SKULL = lettering("..#####.. .#######. ######### #..###..# #..###..# ####.#### .#######. ..#.#.#..")
_BONE = lettering("##......... ####....... ..####..... .....####.. .......#### .........##")


def mud() -> Image:
    """A seamless block, trampled and strewn with straw."""
    fine = noise(1, ground.BLOCK, 0.8, 1.8)
    wet = noise(2, ground.BLOCK, 11, 22) + fine * 0.4
    churn = noise(3, ground.BLOCK, 1.6, 3.6) + noise(4, ground.BLOCK, 14, 20) * 0.6 > 1.7
    image = shades("mud", 3 + (wet < -0.6) - (wet > 0.8) - churn + (np.roll(churn, 1, 0) & ~churn))
    luck = np.random.default_rng(5)
    for y, x in luck.integers(6, np.subtract(ground.BLOCK, 10), (170, 2)):
        along = np.arange(luck.integers(4, 9))
        rows = (y + along * luck.uniform(-0.5, 0.5)).astype(int)
        image[rows + 1, x + along] = shades("mud", 2)
        image[rows, x + along] = shades("mud", 5)
    return image


def _litter(image: Image, shape: np.typing.NDArray[np.bool_], row: int, column: int) -> None:
    spot = image[row - 1 : row + shape.shape[0] + 2, column - 1 : column + shape.shape[1] + 1]
    bone = np.pad(shape, ((1, 2), (1, 1)))
    spot[np.any([np.roll(bone, step, axis) for step in (-1, 1) for axis in (0, 1)], 0)] = shades("mud", 0)
    spot[bone] = shades("linen", 3 + np.roll(bone, -2, 0))[bone]


def trench(joins: str, seed: int) -> Image:
    """Its timber kerb shows on every side that joins nothing."""
    y, x = np.mgrid[:DEEP, :WIDE]
    gore = noise(seed, ground.TILE, 1.6, 3)
    image = np.where((gore > 0.1)[..., None], shades("blood", 1 + (gore > 1.2)), shades("black", 1))
    if "n" not in joins:
        image[y < 13] = shades("wood", 1 + (y < 8) * (x % 7 > 0) - (y > 10))[y < 13]
    within, luck = ground.inset(joins), np.random.default_rng(seed)
    for depth, tone in enumerate((1, 4, 3, 3, 0)):
        image[within == depth] = shades("wood", tone)
    if seed % 3 == 0:
        _litter(image, _SKULL, 14, 23)
    for foot, columns in ((21, (12, 28, 43)), (34, (9, 21, 34, 46))):
        for column in columns:
            if (seed % 3, column) != (0, 28):
                place = column + int(luck.integers(-1, 2)), foot + int(luck.integers(-2, 2))
                ground.spike(
                    image, *place, int(luck.integers(15, 20)), luck.random() < 0.45, luck.normal() / 9
                )
    return image


def bones(seed: int, window: Window) -> Image:
    image, luck = clear(window.width, window.height), np.random.default_rng(seed)
    for shape in (_BONE, _BONE[::-1], _SKULL)[: 2 + seed % 2]:
        _litter(
            image, shape, int(luck.integers(-12, 6)) - window.top, int(luck.integers(-24, 14)) - window.left
        )
    return image


def palisade() -> Texture:
    """Tarred logs, bound with iron and hung with chains."""
    y, x = np.mgrid[:FACE, :PERIOD]
    wall, across = planking(PERIOD, FACE, 14, 2), x % 14
    wall.tone += np.array((0, -1, 0, 0, 0, -1, -1, -1, -1, -1, -1, -2, -2, -2), np.int8)[across]
    wall.tone -= y + noise(3, y.shape, 7, 2) * 7 > 72
    splash = noise(4, y.shape, 7, 1.2) * 0.5 + noise(5, y.shape, 9, 9) + (y - 76) / 22 > 0.9
    wall.paint(splash & (across > 0), "blood", -1)
    for top in (16, 62):
        wall.paint(np.s_[top + 6 : top + 8], "wood", -2).paint(np.s_[top : top + 6], "iron", -1)
        wall.paint(np.s_[top], "iron").paint((abs(y - top - 2.5) < 1) & (abs(across - 6.5) < 1), "iron", 1)
    sag = y - 24 - 20 * np.sin(x % 112 / 112 * np.pi)
    wall.paint(abs(sag - 1) < 2.6, "iron", -2).paint((abs(sag) < 1.6) & (x % 5 < 3), "iron", 1)
    wall.paint(np.s_[:6], "wood").paint(np.s_[:2], tone=1)
    return wall.paint(np.s_[6:9], tone=-2).paint(np.s_[90:], "wood", -2)


def _horned_skull(at: Vector) -> list[Surface]:
    parts = [loft([(0.2, 0.1), (0.14, 0.2, 0.1), (-0.04, 0.17, 0.1), (-0.32, 0.08)], "linen")]
    for side in (-1, 1):
        horn = [(side * x, 0, z) for x, z in ((0.14, 0.12), (0.4, 0.1), (0.55, 0.24), (0.52, 0.44))]
        parts += [
            tube(horn, (0.06, 0.055, 0.04, 0.01), "linen"),
            ball(0.055, "black", at=(side * 0.09, -0.09, 0)),
        ]
    return [part.moved(at) for part in parts]


def gate() -> Image:
    """A portcullis under a bull's skull, with the owner's gallery on top."""
    door = Texture("black", 112, 84, tone=-2)
    y, x = np.mgrid[:84, :112]
    door.paint((y % 18 < 3) & (y < 70), "iron", -1).paint((x + 6) % 14 < 3 - (y - 70).clip(0) / 4, "iron", 1)
    beam = Texture("wood", 160, 12).paint(noise(1, (12, 160), 0.4, 7) > 0.6, tone=-1)
    parts = box((1.0, 0.02), 0, 1.8, door)[:1] + box((1.5, 0.06), 1.95, 2.42, planking(168, 22, 12))[:1]
    parts += box((1.62, 0.12), 1.72, 1.98, beam, (0, -0.1, 0)) + box((1.62, 0.1), 2.4, 2.48, beam)
    post = Texture("wood", 1, 24).paint(np.s_[[4, 5, 18, 19]], "iron")
    for aside in (-1.42, -1.12, 1.12, 1.42):
        parts.append(loft([(1.8, 0.15), (0, 0.17)], post, at=(aside, -0.05, 0)))
    return portrait(parts + _horned_skull((0, -0.36, 1.98)), GATE, shadow=False)


def canopy() -> Image:
    """Ragged sailcloth on two poles."""
    x, drop = np.meshgrid(np.linspace(-1.6, 1.6, 33), np.linspace(0, 1, 5))
    back = np.stack([x * 0.92, 0.5 + 0.06 * np.sin(x * 11), 4.2 - drop * 2.1], -1)
    rags = np.stack([x, -0.2 + 0.04 * np.sin(x * 9), 4.5 - drop * (0.5 + 0.2 * (x * 3.1 % 1))], -1)
    parts = [Surface(array(back), Texture("fresco")), Surface(array(rags), bands("red", 8, across=True))]
    parts += [loft([(4.5, 0.06), (2.3, 0.07)], "wood", at=(aside, 0, 0)) for aside in (-1.52, 1.52)]
    return portrait(parts, GATE, shadow=False)
