"""Boats for the crowd. Each is two tiles, so that its passengers can sit between them."""

from collections.abc import Iterator

import numpy as np

from game.figures.mesh import Surface, Texture
from game.figures.raster import Window
from game.figures.shapes import ball, bands, loft, tube
from tools.art.scenery.paint import Image, clear, noise, over, portrait, shades
from tools.art.scenery.sheet import Sheet

_BOAT = Window(-140, -130, 280, 160)
_RIPPLE = Window(-40, -24, 80, 24)


def planks(length: float, beam: float, tall: float, side: int, finish: Texture) -> Surface:
    """One side of a hull, which sweeps up at both ends."""
    along, down = np.meshgrid(np.linspace(-1, 1, 25), np.linspace(0, 1, 4))
    x = along * length / 2 * (1 - 0.2 * down**2)
    y = side * beam / 2 * (1 - along**4) * (1 - 0.15 * down)
    return Surface(np.stack([x, y, tall * (1 + 0.9 * along**4) * (1 - down)], -1), finish)


def _wash(length: float) -> Image:
    """The boat's shadow on the water, and the ripples round it."""
    image = clear(_BOAT.width, _BOAT.height)
    y, x = np.mgrid[: _BOAT.height, : _BOAT.width]
    ripple = noise(1, y.shape, 0.8, 6)
    away = np.hypot((x + _BOAT.left) / (length * 27), (y + _BOAT.top - 7) / 17) + ripple * 0.07
    image[away < 1] = shades("water", 1)
    image[(abs(away - 1.1) < 0.04) & (y + _BOAT.top > 0) & (ripple > -0.3)] = shades("water", 5)
    return image


def _skiff() -> tuple[list[Surface], list[Surface]]:
    strakes = bands("wood", 4).paint(np.s_[:1], tone=1).paint(np.s_[1:3], "fresco", 2)
    oar = tube([(0.7, -0.3, 0.5), (1.0, -0.6, 0.16), (1.2, -0.8, 0)], (0.025, 0.03, 0.08), "wood")
    return [planks(2.7, 0.9, 0.36, 1, bands("wood", 4))], [planks(2.7, 0.9, 0.36, -1, strakes), oar]


def _barge() -> tuple[list[Surface], list[Surface]]:
    x, drop = np.meshgrid(np.linspace(-1.25, 1.25, 29), np.linspace(0, 1, 5))
    roof = np.stack([x, 0.5 - drop, 2.35 - 0.3 * drop**2], -1)
    fringe = np.stack([roof[-1], roof[-1] - np.outer(0.1 + 0.08 * abs(np.sin(x[0] * 6.3)), (0, 0, 1))])
    far = [
        planks(4.2, 1.2, 0.62, 1, bands("wood", 4)),
        Surface(
            np.stack([x * 0.9, 0.4 + 0.05 * np.sin(x * 12.6), 2.1 - drop * 1.9], -1),
            Texture("purple", tone=-1),
        ),
        Surface(roof, Texture("purple", 20, 1).paint(np.s_[:, 1::3], "gold", -1)),
        Surface(fringe, Texture("purple", 1, 4).paint(np.s_[3:], "gold")),
        *(loft([(2.05, 0.045), (0.3, 0.045)], "gold", at=(aside, -0.4, 0)) for aside in (-1.15, 1.15)),
    ]
    paint = (
        Texture("red", 200, 28, tone=-1)
        .paint(np.s_[:4], "gold")
        .paint(np.s_[19:], "black")
        .paint(np.s_[18], "gold")
    )
    paint.paint(np.hypot((paint.u * 10 % 1 - 0.5) * 20, paint.v * 28 - 11) < 3.4, "gold", 1)
    near = [planks(4.2, 1.2, 0.62, -1, paint)]
    neck = (2.0, 1.0), (2.24, 1.3), (2.22, 1.6), (2.02, 1.76), (1.86, 1.62)
    for end in (-1, 1):
        near.append(tube([(end * x, 0, z) for x, z in neck], (0.11, 0.09, 0.07, 0.06, 0.04), "gold"))
        near.append(ball(0.09, "gold", at=(end * 1.88, 0, 1.6)))
    for aside in (-1.2, -0.6, 0, 0.6, 1.2):
        oar = [(aside, -0.6, 0.24), (aside + 0.15, -0.8, 0.1), (aside + 0.28, -0.95, 0)]
        near.append(tube(oar, (0.025, 0.03, 0.07), "wood"))
    return far, near


def _ripple(seed: int, phase: float) -> Image:
    """Glints that swell and fade as they drift."""
    image, luck = clear(_RIPPLE.width, _RIPPLE.height), np.random.default_rng(seed)
    for row, column, start in luck.uniform((0, 8, 0), (_RIPPLE.height, _RIPPLE.width - 16, 1), (7, 3)):
        age = (phase + start) % 1
        half, middle = round(6 * np.sin(age * np.pi)), int(column + age * 8)
        image[int(row), middle - half : middle + half] = shades("water", 4 + (half > 4))
    return image


def tilesets() -> Iterator[Sheet]:
    ripples = Sheet("ripples", _RIPPLE, 8, loose=True)
    for seed in range(3):
        ripples.animate("ripple", [(_ripple(seed, frame / 8), 240 + 30 * seed) for frame in range(8)])
    yield ripples
    sheet = Sheet("boats", _BOAT, 2, loose=True)
    for kind, length, (far, near) in (("skiff", 2.7, _skiff()), ("barge", 4.2, _barge())):
        sheet.add(kind, over(_wash(length), portrait(far, _BOAT, shadow=False)))
        sheet.add(f"{kind} side", portrait(near, _BOAT, shadow=False))
    yield sheet
