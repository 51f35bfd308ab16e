"""The three fields: a dry plain of barley, a wet meadow in flower, and the bed of a river in summer."""

import numpy as np

from game.figures.mesh import Surface, Texture
from game.figures.shapes import ball, bands, loft
from game.figures.vectors import Floats, unit
from tools.art.field.land import PIXELS, Land, Plant
from tools.art.field.ways import brook, channel, track
from tools.art.scenery.paint import Image, noise, shades
from tools.art.scenery.props import cypress, olive, rocks


def _turf(material: str, seed: int, tufts: int) -> Image:
    lush = noise(seed, PIXELS, 14, 38) * 0.7 + noise(seed + 1, PIXELS, 3, 7) * 0.36
    lush += noise(seed + 2, PIXELS, 1.3, 0.6) * 0.34
    tone = 4 - (lush > -0.55) - (lush > 1.05) + (lush < -1.5)
    for y, x in np.random.default_rng(seed + 3).integers(6, np.subtract(PIXELS, 6), (tufts, 2)):
        for across, tall in ((-2, 2), (0, 4), (2, 3)):
            tone[y - tall : y, x + across] = tone[y + 1, x] - 1
            tone[y - tall, x + across + np.sign(across)] = 5
    return shades(material, tone)


def _cracks(cells: int) -> Floats:
    """Pixels from the nearest crack in mud that has dried into plates."""
    nearest = np.full((2, *PIXELS), 1e3)
    for row, column in np.random.default_rng(1).integers(0, PIXELS, (cells, 2)):
        down, across = np.arange(-40, 41)[:, None], np.arange(-60, 61)
        near = (row + down) % PIXELS[0], (column + across) % PIXELS[1]
        three = [nearest[0][near], nearest[1][near], np.hypot(down * 1.5, across)]
        nearest[0][near], nearest[1][near], _ = np.sort(three, axis=0)
    return np.asarray(nearest[1] - nearest[0])


def _shingle() -> Image:
    """Bars of pebbles, drawn out by the winter's current, with cracked silt between them."""
    fine = noise(21, PIXELS, 0.8, 1.4)
    bar = noise(22, PIXELS, 70, 34) * 0.8 + noise(23, PIXELS, 8, 10) * 0.25 + fine * 0.14
    tone = 3 + (bar < -0.1) - ((bar > 0.5) & (fine > 0.5))
    crack = (_cracks(1300) < 1.3) & (bar < -0.55)
    tone[np.roll(crack, 1, 0)], tone[crack] = 5, 2
    luck = np.random.default_rng(24)
    for y, x in luck.integers(4, np.subtract(PIXELS, 8), (7000, 2)):
        if bar[y, x] > luck.uniform(-0.3, 1.4):
            width = 2 + x % 4
            tone[y + 1, x : x + width + 1] = 1 + (width < 4)
            tone[y - (width > 3) : y + 1, x : x + width] = 5 if y % 3 else 4
    return shades("gravel", tone)


def _barley(image: Image, y: int, x: int, _patch: int) -> None:
    image[y - 6 : y, x] = shades("grass", 2)
    image[y - 7 : y - 2, x + 1] = shades("grass", 5)
    image[y - 10 : y - 6, x + 1 : x + 3] = shades("sand", 2 + x % 3)


def _poppy(image: Image, y: int, x: int, patch: int) -> None:
    image[y - 4 : y, x + 1] = shades("grass", 1)
    image[y - 6 : y - 4, x : x + 3] = shades("red" if patch % 2 else "linen", 4)


def _pebble(image: Image, y: int, x: int, _patch: int) -> None:
    image[y - 2 : y, x : x + 4] = shades("grass", 1)
    image[y - 4 : y - 1, x : x + 3] = shades("stone", 3 + x % 2)


def _blossom(image: Image, y: int, x: int, _patch: int) -> None:
    image[y - 4 : y, x + 1] = shades("meadow", 1)
    image[y - 6 : y - 4, x : x + 3] = shades(
        *(("linen", 4), ("gold", 4), ("linen", 5), ("purple", 5))[(x + y) % 4]
    )


def _rushes(image: Image, y: int, x: int, _patch: int) -> None:
    for aside, tall in ((0, 7), (2, 12), (4, 9), (6, 5)):
        image[y - tall : y, x + aside] = shades("meadow", 1 + (tall == 9))
    image[y - 13 : y - 10, x + 2 : x + 4] = shades("leather", 3)


def _dry_grass(image: Image, y: int, x: int, _patch: int) -> None:
    for aside, tall in ((0, 3), (2, 6), (4, 4)):
        image[y - tall : y, x + aside] = shades("grass", 3 + (x + aside) % 3)


def _cobble(image: Image, y: int, x: int, _patch: int) -> None:
    width = 6 + x % 5
    image[y - 3 : y + 1, x + 1 : x + width + 2] = shades("stone", 1)
    image[y - 5 : y, x : x + width] = shades("stone", 3)
    image[y - 6 : y - 3, x + 1 : x + width - 1] = shades("stone", 5)


def _crown(seed: int, leaves: Texture, radii: tuple[float, float, float], rise: float) -> list[Surface]:
    luck = np.random.default_rng(seed)
    places = unit(luck.normal(size=(44, 3))) * radii * luck.uniform(0.6, 1, (44, 1))
    return [
        ball(luck.uniform(0.24, 0.36) * radii[0], leaves, at=(x - 0.1, y, z + rise)) for x, y, z in places
    ]


def _oak(seed: int) -> list[Surface]:
    dapple = noise(seed, (14, 28), 0.7, 0.9)
    leaves = Texture("green", 28, 14, tone=-1).paint(dapple > 0.5).paint(dapple < -1.1, tone=-2)
    trunk = loft([(1.5, 0.16), (0.3, 0.18), (0, 0.3)], bands("leather", 6, across=True), sides=12)
    return [trunk, *_crown(seed, leaves, (0.95, 0.7, 0.6), 1.8)]


def _oleander(seed: int) -> list[Surface]:
    leaves = Texture("green", 20, 10).paint(noise(seed, (10, 20), 0.6, 0.6) > 0.2, tone=-1)
    leaves.paint(noise(seed + 1, (10, 20), 0.9, 1.1) > 0.95, "purple", 2)
    return _crown(seed, leaves, (0.62, 0.5, 0.42), 0.5)


LANDS = {
    "plain": Land(
        "The plain",
        lambda: _turf("grass", 1, 1500),
        track,
        {"barley": Plant(_barley, 16, 12), "poppies": Plant(_poppy, 4, 1), "pebbles": Plant(_pebble, 3, 1)},
        {"olive": olive, "rocks": rocks},
        way_at=6,
        seed=5,
    ),
    "meadow": Land(
        "The meadow",
        lambda: _turf("meadow", 11, 2600),
        brook,
        {"flowers": Plant(_blossom, 3, 5), "rushes": Plant(_rushes, 1, 1), "poppies": Plant(_poppy, 2, 1)},
        {"oak": _oak, "cypress": cypress},
        way_at=20,
        seed=15,
    ),
    "riverbed": Land(
        "The dry river",
        _shingle,
        channel,
        {"grass": Plant(_dry_grass, 3, 6), "cobbles": Plant(_cobble, 1, 1)},
        {"oleander": _oleander, "rocks": rocks, "cypress": cypress},
        way_at=40,
        seed=25,
        strewn=0.12,
    ),
}
