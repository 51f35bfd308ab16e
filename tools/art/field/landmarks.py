"""What a map maker sets on a field by hand: a small temple, and a beached warship."""

import numpy as np

from game.figures.mesh import Surface, Texture
from game.figures.shapes import ball, bands, loft, tube
from game.figures.vectors import array, rotation
from tools.art.scenery.boats import planks
from tools.art.scenery.paint import box, masonry
from tools.art.scenery.props import pillar, slab


def _temple() -> list[Surface]:
    """Four columns by six, with its front to the south."""
    parts = [*box((2.7, 3.3), 0, 0.16, slab()), *box((2.5, 3.05), 0.16, 0.32, slab())]
    parts += box((1.3, 1.7), 0.32, 2.7, masonry(84, 78)) + box((0.42, 0.04), 0.32, 2, "black", (0, -1.72, 0))
    for column, row in np.ndindex(4, 6):
        if column in (0, 3) or row == 0:
            parts += pillar(2.1, 0.22, (column * 1.36 - 2.04, row * 1.04 - 2.6, 0.32))
    frieze = Texture("linen", 66, 8).paint(np.s_[:1], "red")
    frieze.paint((frieze.u * 11 % 1 < 0.34) & (frieze.v > 0.12) & (frieze.v < 0.6), "blue")
    parts += box((2.35, 2.9), 2.66, 3.16, frieze)
    gable = Texture("blue", 60, 16, tone=-1).paint(np.s_[-2:], "linen")
    gable.paint((abs(gable.u - 0.5) > 0.4) | (gable.v < 0.2), "linen")
    peak, eaves = (0.0, -2.92, 3.95), [(-2.5, -2.92, 3.16), (2.5, -2.92, 3.16)]
    parts.append(Surface(array([[peak, peak], eaves]), gable))
    for side in (-1, 1):
        tiles = Texture("ginger", 70, 40).paint(np.s_[:, ::5], tone=-1).paint(np.s_[7::8], tone=-1)
        tiles.paint(np.s_[:2], tone=1).paint(np.s_[:, [0, 1, -2, -1]], "linen")
        ends = (-3.0 * side, 3.0 * side)
        parts.append(
            Surface(array([[(x * side, y, z) for y in ends] for x, z in ((0, 4), (2.6, 3.16))]), tiles)
        )
    parts += [ball((0.14, 0.06, 0.2), "gold", at=(x, -3, z)) for x, z in ((0, 4.15), (-2.5, 3.3), (2.5, 3.3))]
    return [part.moved(turn=rotation("z", 22)) for part in parts]


def _ship() -> list[Surface]:
    """Stern to the shore, with its sail brailed up."""
    paint = Texture("black", 200, 28, tone=1).paint(np.s_[:3], "gold").paint(np.s_[3:10], "red", -1)
    paint.paint(np.hypot((paint.u - 0.92) * 130, paint.v * 28 - 13) < 4.5, "linen", 1)
    paint.paint(np.hypot((paint.u - 0.92) * 130, paint.v * 28 - 13) < 2, "black")
    x = np.linspace(-1, 1, 25)
    deck = [np.stack([x * 4.3, side * 0.85 * (1 - x**4), 0.6 + 0.7 * x**4], -1) for side in (1, -1)]
    stern = (-4.4, 1.4), (-4.8, 1.9), (-4.75, 2.5), (-4.3, 2.8), (-3.9, 2.6)
    parts = [
        *(planks(9, 1.9, 0.85, side, paint) for side in (-1, 1)),
        Surface(array(deck), bands("wood", 26, across=True)),
        tube([(x, 0, z) for x, z in stern], (0.2, 0.15, 0.11, 0.09, 0.04), "gold"),
        tube([(4.4, 0, 1.4), (4.7, 0, 1.9), (4.6, 0, 2.3)], (0.18, 0.12, 0.06), "red"),
        tube([(3.5, 0, 0.2), (5.1, 0, 0.15)], (0.26, 0.1), "bronze"),
        loft([(4.4, 0.06), (0.5, 0.1)], "wood"),
        tube(
            [(0, y, 4 - 0.07 * y * y) for y in (-2.2, -1, 1, 2.2)],
            (0.07, 0.19, 0.19, 0.07),
            bands("linen", 9),
        ),
        *(tube([(0, 0, 4.3), (end, 0, 1.5)], (0.015, 0.015), "rope") for end in (-4.2, 4.2)),
    ]
    for along in np.linspace(-2.8, 2.6, 11):
        for side in (-1, 1):
            parts.append(
                tube([(along, side * 0.85, 0.6), (along - 0.3, side * 1.9, 0)], (0.03, 0.06), "wood")
            )
    return [part.moved(turn=rotation("z", -52)) for part in parts]


MODELS = {"temple": _temple, "ship": _ship}
