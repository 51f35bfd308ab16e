"""What lies flat: sand, turf, rubble, hazards and old marks."""

import numpy as np

from game.figures.mesh import Surface
from game.figures.raster import Window
from game.figures.shapes import ball
from game.figures.vectors import Floats, Vector, array
from game.storage.tiled.amphitheatre import GROUND_BLOCK
from tools.art.scenery.paint import DEEP, SHADE, SQUARE_ON, WIDE, Image, clear, noise, over, portrait, shades
from tools.art.scenery.sheet import CELL

BLOCK = GROUND_BLOCK[1] * DEEP, GROUND_BLOCK[0] * WIDE
TILE = DEEP, WIDE


def sand() -> Image:
    """A seamless block, rippled by the rake."""
    fine = noise(1, BLOCK, 0.7, 2.2)
    drifts = noise(2, BLOCK, 15, 34) + fine * 0.33
    ripple = np.sin(np.arange(BLOCK[0])[:, None] * 2 * np.pi / 8 + noise(3, BLOCK, 12, 17) * 2.6)
    crest = (ripple > 0.9) & (noise(4, BLOCK, 10, 24) + fine * 0.4 > 0.45)
    tone = 3 + (drifts > 0.45) - (drifts < -1.6) + np.roll(crest, -1, 0) - crest
    luck = np.random.default_rng(5)
    for y, x in luck.integers(4, np.subtract(BLOCK, 4), (420, 2)):
        tone[y, x : x + 1 + x % 2] += 1 if y % 3 == 0 else -1
    return _pebbled(shades("sand", tone), 12)


def turf() -> Image:
    """A seamless block of grass, worn to the earth in places."""
    blades = noise(8, BLOCK, 1.3, 0.6)
    growth = noise(6, BLOCK, 13, 30) * 0.7 + noise(7, BLOCK, 3, 6) * 0.3 + blades * 0.3
    image = shades("lawn", 4 - (growth > -0.5) - (growth > 0.9) + (blades > 1.8))
    image[growth < -1.25] = shades("lawn", 5)
    for row, column in np.random.default_rng(12).integers(6, np.subtract(BLOCK, 6), (420, 2)):
        if growth[row, column] > -0.4:
            tuft(image, row, column, "lawn", 1, 5)
    return _pebbled(image, 8)


def undergrowth(seed: int) -> Image:
    """One tile of the wild grass beyond a ruin's wall. Any two join."""
    image = shades("meadow", 1 + (noise(seed, TILE, 1.1, 0.7) > -0.3))
    luck = np.random.default_rng(seed)
    for row, column in luck.integers(5, np.subtract(TILE, 4), (7, 2)):
        tuft(image, row, column, "meadow", int(luck.choice((0, 1, 3))), 4)
    if seed % 3 == 0:
        for row, column in luck.integers(3, np.subtract(TILE, 3), (3, 2)):
            image[row : row + 2, column : column + 2] = shades("red" if seed % 2 else "linen", 4)
    return image


def tuft(image: Image, row: int, column: int, material: str, blade: int, tip: int) -> None:
    for aside, tall in ((-2, 2), (0, 4), (2, 3)):
        image[row - tall : row, column + aside] = shades(material, blade)
        image[row - tall, column + aside + np.sign(aside)] = shades(material, tip)


def _pebbled(image: Image, pebbles: int) -> Image:
    for y, x in np.random.default_rng(14).integers(6, np.subtract(BLOCK, 8), (pebbles, 2)):
        width = 2 + x % 3
        image[y + 1, x : x + width + 2] = shades("sand", 1)
        image[y - 1 : y + 1, x : x + width] = shades("stone", 3)
        image[y - 1, x : x + width - 1] = shades("stone", 5)
    return image


def boulder(radius: float, at: Vector, luck: np.random.Generator) -> list[Surface]:
    """Each facet is a surface of its own, so that it takes the light flat."""
    points = ball((radius, radius * 0.8, radius * 0.7), "stone", sides=6, rings=4).points
    points = points * luck.uniform(0.8, 1.2, (*points.shape[:2], 1))
    points[:, -1] = points[:, 0]
    return [Surface(points[i : i + 2, j : j + 2] + at, "stone") for i in range(4) for j in range(6)]


def inset(joins: str = "") -> Floats:
    """How many pixels each pixel of a tile is from the nearest edge that joins nothing."""
    y, x = np.mgrid[:DEEP, :WIDE]
    edges = {"n": y, "e": WIDE - 1 - x, "s": DEEP - 1 - y, "w": x}
    return array(np.min([away + WIDE * (side in joins) for side, away in edges.items()], axis=0))


def rubble(joins: str, seed: int) -> Image:
    """Broken stone on dark grit that fills the tile, so that its extent is plain."""
    luck, image = np.random.default_rng(seed), clear(WIDE, DEEP)
    grit = noise(seed, TILE, 0.6, 0.9)
    across, down = (inset(joins + others) for others in ("ns", "ew"))
    from_edge = 12 - np.hypot(np.maximum(12 - across, 0), np.maximum(12 - down, 0))
    depth = from_edge + noise(20, TILE, 2, 2.6) * 1.2 + grit * 0.9
    image[depth > 0] = (*SHADE, 60)
    image[depth > 2.5] = shades("grit", 1 + (grit > 0.2) + (grit > 1.4) - (grit < -1))[depth > 2.5]
    stones, places = [], luck.uniform((-0.36, -0.36), (0.36, 0.26), (60, 2))
    taken: list[Floats] = []
    for place in places:
        radius = (0.19, 0.15, 0.12, 0.09, 0.07, 0.06)[min(len(taken), 5)]
        place *= 1 - radius
        if len(taken) < 10 and all(np.linalg.norm(place - other) > 0.2 for other in taken):
            taken.append(place)
            stones += boulder(radius, (place[0], place[1], radius * 0.2), luck)
    return over(image, portrait(stones, CELL, SQUARE_ON, shadow=False))


def _pit(kerb: str) -> Image:
    y, within = np.mgrid[:DEEP, :WIDE][0], inset()
    image = shades("black", 1 + (y > 11))
    image[(y < 9) & (within > 3)] = shades(kerb, 1)
    for depth, tone in ((1, 0), (2, 4), (3, 3), (4, 0)):
        image[within == depth] = shades(kerb, tone)
    image[within == 0] = 0
    return image


def spikes() -> Image:
    image, y = _pit("stone"), np.mgrid[:DEEP, :WIDE][0]
    image[(noise(15, TILE, 1.5, 2.5) > 0) & (inset() > 4) & (y > 12)] = shades("blood", 1)
    for foot, columns in ((19, (15, 27, 39)), (33, (10, 21, 33, 44))):
        for column in columns:
            spike(image, column, foot, 16, bloody=column in (15, 33, 39))
    return image


def spike(image: Image, column: int, foot: int, tall: int, bloody: bool, lean: float = 0) -> None:
    """Painted pixel by pixel: at this size a rendered cone loses its point."""
    y, x = np.mgrid[:DEEP, :WIDE]
    down, aside = y - (foot - tall), x - column - np.round((foot - y) * lean)
    steel = (down >= 0) & (y <= foot) & (abs(aside - 0.3) <= 0.3 + down * 4.45 / tall)
    tone = np.where(aside > 0, 2, 4) + (aside == 0) - (down > tall - 3)
    wet = steel & bloody & (down < 4 + column % 3 * 2 + 3 * (aside == -1))
    image[np.roll(steel, 1, 1) | np.roll(steel, -1, 1) | np.roll(steel, 1, 0)] = shades("black", 0)
    image[steel] = shades("steel", tone)[steel]
    image[wet] = shades("blood", np.where(aside > 0, 3, 5))[wet]


def coals(phase: float, kerb: str = "stone") -> Image:
    """A black bed under pale flames, so that it looks dangerous without its colour too."""
    image, bed = _pit(kerb), inset() > 4
    turn, (y, x) = phase * 2 * np.pi, np.mgrid[:DEEP, :WIDE]
    breath = noise(17, TILE, 4, 5) * np.cos(turn) + noise(18, TILE, 4, 5) * np.sin(turn)
    heat = np.digitize(1 - abs(noise(16, TILE, 1.7, 2.3)) + breath * 0.12, (0.35, 0.7, 0.95))
    for number, (column, foot, tall) in enumerate(((27, 22, 20), (14, 32, 23), (41, 33, 24))):
        up = (foot - y) / (tall * (0.88 + 0.12 * np.sin(turn * 2 + number * 2)))
        sway = np.sin(up * 5 - turn * 2 + number * 4) * up * 2.4
        girth = 7.5 * np.sqrt(np.clip(up * 5, 0, 1)) * np.clip(1 - up, 0, 1)
        within = girth - abs(x - column - sway)
        heat = np.where(within > 0, 2 + np.digitize(within, (0, 1.2, 3)), heat)
        bed |= within > 0
    embers = [(24, 14, 24), (60, 16, 26), (140, 30, 30), (236, 100, 36), (255, 196, 72), (255, 246, 200)]
    image[bed, :3] = np.array(embers)[heat][bed]
    return image


def old_blood(seed: int, window: Window) -> Image:
    """Raked over, and too faint to be taken for a fresh wound's."""
    y, x = np.mgrid[: window.height, : window.width]
    soak = 1 - np.hypot((x + window.left) / 1.6, y + window.top) / 10 + noise(seed, x.shape, 1, 1.7) * 0.3
    soak[(abs(y + window.top) > 17) | (abs(x + window.left) > 30)] = -1
    colours = np.array([(0, 0, 0, 0), (140, 80, 56, 40), (120, 56, 44, 70)], np.uint8)
    return np.asarray(colours[np.digitize(soak, (0, 0.5))], np.uint8)


def tracks(seed: int, window: Window) -> Image:
    luck, image = np.random.default_rng(seed), clear(window.width, window.height)
    for step in range((window.width - 16) // 21):
        x = 4 + step * 21 + luck.integers(4)
        y = int(-window.top - 14 + 18 * np.sin(step * 0.35 + seed) + step % 2 * 8)
        image[y, x + 1 : x + 8] = (120, 80, 56, 110)
        image[y + 1 : y + 3, x : x + 9] = (*SHADE, 26)
        image[y + 3, x + 1 : x + 9] = (240, 214, 160, 150)
    return image
