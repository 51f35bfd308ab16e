"""What the game strews over a field: trees, bushes, stones and flowers, and the lengths of a wall."""

from collections.abc import Callable

import numpy as np

from game.figures.mesh import Surface, Texture
from game.figures.raster import Window
from game.figures.shapes import ball, bands, loft
from game.figures.vectors import Vector, rotation, unit
from tools.art.scenery.ground import boulder
from tools.art.scenery.paint import SHADE, Image, clear, noise, shades
from tools.art.scenery.props import cypress, olive, rocks


def _crown(seed: int, leaves: Texture, radii: Vector, rise: float, clumps: int = 44) -> list[Surface]:
    luck = np.random.default_rng(seed)
    places = unit(luck.normal(size=(clumps, 3))) * radii * luck.uniform(0.6, 1, (clumps, 1))
    return [ball(luck.uniform(0.26, 0.4) * radii[0], leaves, at=(x, y, z + rise)) for x, y, z in places]


def _oak(seed: int) -> list[Surface]:
    dapple = noise(seed, (14, 28), 0.7, 0.9)
    leaves = Texture("green", 28, 14, tone=-1).paint(dapple > 0.5).paint(dapple < -1.1, tone=-2)
    trunk = loft([(1.7, 0.16), (0.3, 0.18), (0, 0.3)], bands("leather", 6, across=True), sides=12)
    return [trunk, *_crown(seed, leaves, (0.95, 0.75, 0.7), 2.1, 60)]


def _oleander(seed: int) -> list[Surface]:
    leaves = Texture("green", 20, 10).paint(noise(seed, (10, 20), 0.6, 0.6) > 0.2, tone=-1)
    leaves.paint(noise(seed + 1, (10, 20), 0.9, 1.1) > 0.95, "purple", 2)
    return _crown(seed, leaves, (0.5, 0.42, 0.3), 0.36)


def _bush(seed: int) -> list[Surface]:
    """No higher than a knee, since men are drawn over it. One in four is broom in flower."""
    dapple = noise(seed, (8, 16), 0.5, 0.5)
    leaves = Texture("green", 16, 8, tone=-1).paint(dapple > 0.3, "grass", -1 + seed % 2)
    if seed % 4 == 0:
        leaves.paint(dapple > 0.9, "gold", 1)
    size = 0.3 + seed % 3 * 0.07
    return _crown(seed, leaves, (size, size * 0.8, 0.14), 0.18, 26)


def _stones(seed: int) -> list[Surface]:
    luck = np.random.default_rng(seed)
    places = luck.uniform(-0.36, 0.36, (2 + seed % 2, 2))
    return [it for x, y in places for it in boulder(luck.uniform(0.1, 0.24), (x, y, 0.03), luck)]


def _crag(seed: int) -> list[Surface]:
    luck = np.random.default_rng(seed)
    heap = (0.85, (0, 0.1, 0.25)), (0.55, (-0.4, -0.4, 0.1)), (0.45, (0.6, -0.35, 0.1))
    tall = np.diag((1, 1, 1.2 + seed % 3 * 0.3))
    return [facet.moved(turn=tall) for radius, at in heap for facet in boulder(radius, at, luck)]


def _wall(seed: int) -> list[Surface]:
    """Four courses of a dry-stone wall. Set close together, they make one that runs any way."""
    luck, parts = np.random.default_rng(seed), []
    for course in range(4):
        for side in (-1, 1) if course < 3 else (0,):
            x, y = luck.uniform(-0.1, 0.1, 2) + side * (0.15 - 0.03 * course)
            flat = rotation("z", luck.uniform(0, 60)) @ np.diag((1, 1.1, 0.8))
            stone = boulder(luck.uniform(0.2, 0.25), (0, 0, 0), luck)
            parts += [it.moved((x, y, 0.08 + 0.19 * course), flat) for it in stone]
    return parts


MODELS: dict[str, Callable[[int], list[Surface]]] = {
    "olive": olive,
    "oak": _oak,
    "cypress": cypress,
    "oleander": _oleander,
    "bush": _bush,
    "rocks": rocks,
    "stones": _stones,
    "crag": _crag,
    "wall": _wall,
}


def _poppy(image: Image, y: int, x: int) -> None:
    image[y - 4 : y, x + 1] = shades("grass", 1)
    image[y - 6 : y - 4, x : x + 3] = shades("red", 3 + x % 2)


def _blossom(image: Image, y: int, x: int) -> None:
    image[y - 4 : y, x + 1] = shades("meadow", 1)
    image[y - 6 : y - 4, x : x + 3] = shades(*(("linen", 4), ("gold", 4), ("linen", 5), ("purple", 5))[y % 4])


def _reed(image: Image, y: int, x: int) -> None:
    image[y - 1 : y + 1, x - 1 : x + 9] = (*SHADE, 60)
    for aside, tall in ((0, 10), (2, 19), (3, 13), (5, 15), (7, 8)):
        for step in range(tall):
            lean = round((aside - 3) * (step / tall) ** 2)
            image[y - step, x + aside + lean] = shades("meadow", aside % 2 + step * 5 // tall)
    if x % 2:
        image[y - 22 : y - 17, x + 1 : x + 3] = shades("leather", 3)


def _tussock(image: Image, y: int, x: int) -> None:
    for aside, tall in ((0, 4), (2, 8), (3, 5), (5, 6)):
        image[y - tall : y, x + aside] = shades("grass", 1 + aside % 2)
        image[y - tall - 1 : y - tall + 2, x + aside] = shades("grass", 5)


PLANTS = {"poppies": (_poppy, 5), "flowers": (_blossom, 6), "reeds": (_reed, 3), "tussocks": (_tussock, 2)}
"""How to paint one with its foot at a row and a column, and the fewest in a patch."""


def patch(kind: str, seed: int, window: Window) -> Image:
    image, (draw, fewest) = clear(window.width, window.height), PLANTS[kind]
    spread = np.random.default_rng(seed).normal(size=(fewest + seed, 2)).clip(-2, 2) * (1.5, 2.6) * fewest
    for y, x in sorted((spread - (window.top, window.left)).astype(int).tolist()):
        draw(image, y, x)
    return image
