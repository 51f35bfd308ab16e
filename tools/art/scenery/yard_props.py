"""What a school of gladiators leaves standing about."""

import numpy as np

from game.figures import items
from game.figures.mesh import Surface, Texture
from game.figures.raster import Window
from game.figures.shapes import ball, bands, loft, tube
from game.figures.vectors import rotation
from tools.art.scenery.paint import Image, box, lettering, noise, planking, portrait
from tools.art.scenery.props import pillar

GATEHOUSE = Window(-96, -120, 192, 132)
_LUDUS = lettering(
    "#....#...#.###..#...#..### #....#...#.#..#.#...#.#... #.....#.#..#..#..#.#...##. "
    "#.....#.#..#..#..#.#.....# ####...#...###....#...###.",
    2,
)


def _footing() -> list[Surface]:
    return [loft([(0.12, 0.01), (0.12, 0.3), (0, 0.36)], "stone", sides=12)]


def post(seed: int) -> list[Surface]:
    """The palus: a man-high stake, hacked pale, with a pad of rope."""
    bark = Texture("wood", 48, 70, tone=-1)
    bark.paint(noise(seed, (70, 48), 6, 0.6) > 0.6, tone=0)
    bark.paint((noise(seed + 9, (70, 48), 0.5, 2) > 1.1) & (abs(bark.v - 0.35) < 0.3), tone=2)
    stake = loft([(1.62, 0.19), (0.8, 0.18), (0, 0.21)], bark, sides=12)
    end = loft([(1.66, 0.005), (1.62, 0.19)], Texture("wood", tone=1), sides=12)
    pad = loft([(1.08, 0.19), (1.04, 0.23), (0.72, 0.23), (0.68, 0.19)], bands("linen", 5), sides=12)
    return [*_footing(), stake, end, pad, loft([(1.5, 0.2), (1.42, 0.2)], "red", sides=12)]


def _straw(seed: int) -> Texture:
    stalks = noise(seed, (24, 48), 2.5, 0.4)
    return Texture("gold", 48, 24).paint(stalks > 0.4, tone=-1).paint(stalks < -1, tone=1)


def dummy(colour: str) -> list[Surface]:
    """A man of straw and sacking, with a pot for a helmet."""
    sack = Texture("linen", 40, 20, tone=-1)
    ring = np.hypot((abs(sack.u - 0.5) - 0.5) * 44, (sack.v - 0.45) * 20)
    sack.paint((ring < 2) | (abs(ring - 5) < 1.1), colour).paint(np.s_[-3:], "leather")
    return [
        *_footing(),
        loft([(1.3, 0.05), (0, 0.06)], "wood"),
        loft([(1.3, 0.06), (1.24, 0.24, 0.15), (0.95, 0.24, 0.18), (0.7, 0.17, 0.14)], sack, sides=12),
        loft([(0.72, 0.16), (0.45, 0.26)], _straw(1), sides=16, folds=0.15),
        tube([(x, 0, 1.17) for x in (-0.5, -0.4, 0, 0.4, 0.5)], (0.1, 0.05, 0.08, 0.05, 0.1), _straw(2)),
        ball(0.15, _straw(3), at=(0, 0, 1.42)),
        loft([(1.66, 0.01), (1.62, 0.12), (1.5, 0.17), (1.47, 0.23)], "bronze"),
    ]


def rack(arms: tuple[str, ...], colour: str) -> list[Surface]:
    parts = box((0.48, 0.04), 0.72, 0.8, "wood", (0, 0.1, 0)) + box((0.48, 0.14), 0, 0.12, "wood")
    for aside in (-0.43, 0.43):
        parts += box((0.04, 0.05), 0, 0.92, Texture("wood", tone=-1), (aside, 0.1, 0))
    for aside, name in zip(np.linspace(-0.28, 0.28, len(arms)), arms, strict=True):
        model = [part.moved(turn=rotation("z", 90) * (1.2, 1.2, 0.8)) for part in items.model(name, colour)]
        lowest = min(part.points[..., 2].min() for part in model)
        parts += [part.moved((aside, 0, (0.45 if name == "sword" else 0.14) - lowest)) for part in model]
    leaning = rotation("x", 72) * 0.85
    return parts + [part.moved((0.08, -0.3, 0.28), leaning) for part in items.model("parma", colour)]


def straw(seed: int) -> list[Surface]:
    """A bale, tied twice."""
    bale = _straw(seed)
    bale.paint(abs(abs(bale.u - 0.5) - 0.25) < 0.025, "leather")
    return [part.moved(turn=rotation("z", 14 * seed - 7)) for part in box((0.42, 0.33), 0, 0.46, bale)]


def jars() -> list[Surface]:
    rings = [(0.92, 0.08), (0.88, 0.05), (0.72, 0.06), (0.62, 0.18), (0.4, 0.2), (0.1, 0.09), (0, 0.07)]
    jar = [loft(rings, Texture("ginger", 1, 14).paint(np.s_[6], "black"), sides=12)]
    for side in (-1, 1):
        jar.append(
            tube([(side * 0.05, 0, 0.85), (side * 0.16, 0, 0.83), (side * 0.15, 0, 0.63)], 0.022, "ginger")
        )
    places = ((-0.2, 0.25, 0), 1.05), ((0.24, 0.15, 0), 0.95), ((0, -0.3, 0), 0.75)
    return [part.moved(at, np.eye(3) * size) for at, size in places for part in jar]


def gatehouse() -> Image:
    """A studded door under the school's name, and the parapet of the owner's balcony."""
    front = Texture("linen", 168, 104, tone=1)
    y, x = np.mgrid[:104, :168]
    aside = abs(x - 83.5)
    front.paint(noise(2, y.shape, 2, 4) > 1.3).paint(y > 78, "fresco", 2).paint(y == 78, "gold")
    front.paint((aside < 45) & (y > 27), "stone", 1).paint((aside < 39) & (y > 33), "wood", -2)
    door = (aside < 37) & (y > 36) & (aside > 1)
    front.paint(door, "wood").tone[door] = planking(168, 104, 9).tone[door]
    straps = door & (abs(abs(y - 70) - 20) < 2.5)
    front.paint(straps, "iron").paint(straps & (y % 10 == 0) & (x % 6 == 0), "iron", 2)
    front.paint(abs(np.hypot(aside - 9, y - 71) - 4) < 1, "bronze", 1)
    front.paint((aside < 36) & (abs(y - 16.5) < 9), "fresco", 1)
    name = np.zeros(y.shape, bool)
    name[12:22, 58:110] = _LUDUS
    front.paint(name, "linen", 2)
    parts = box((1.5, 0.05), 0, 2.26, front)[:1] + box((1.62, 0.2), 2.24, 2.36, "linen")
    parts += pillar(2.0, 0.13, (-1.3, -0.12, 0)) + pillar(2.0, 0.13, (1.3, -0.12, 0))
    return portrait(parts, GATEHOUSE, shadow=False)
