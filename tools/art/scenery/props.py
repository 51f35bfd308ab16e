"""What stands on the floor: pillars, statues, braziers, trees, and the walls and barriers that join up."""

from dataclasses import replace

import numpy as np

from game.figures import body, head
from game.figures.mesh import Surface, Texture
from game.figures.raster import Window
from game.figures.rig import Pose, solve
from game.figures.shapes import ball, bands, crest, disc, loft, tube
from game.figures.vectors import Vector, array, rotation, unit
from game.storage.tiled.amphitheatre import JOINS
from tools.art.scenery.ground import boulder
from tools.art.scenery.paint import (
    DEEP,
    SHADE,
    SQUARE_ON,
    WIDE,
    Image,
    box,
    clear,
    lit,
    masonry,
    noise,
    over,
    overgrown,
    portrait,
    shades,
)

PROP = Window(-98, -146, 196, 168)
BARRIER = Window(-56, -72, 112, 96)
FLAME_FRAMES = 8


def slab() -> Texture:
    return (
        Texture("stone", 24, 12).paint(noise(1, (12, 24), 0.7, 1.4) > 1.2, tone=-1).paint(np.s_[-1], tone=1)
    )


def _shaft(height: float, radius: float, at: Vector, flutes: Texture) -> list[Surface]:
    """The shaft itself comes last."""
    base = ball((radius * 1.35, radius * 1.35, 0.1), "linen", at=(at[0], at[1], at[2] + 0.24), sides=14)
    rings = [(height, radius * 0.86), (height / 2, radius * 0.97), (0.3, radius)]
    return [
        *box((radius * 1.5, radius * 1.7), 0, 0.18, slab(), at),
        base,
        loft(rings, flutes, sides=16, at=at),
    ]


def _flutes(moss: int | None) -> Texture:
    """Overgrown if `moss` gives a seed."""
    flutes = Texture("linen", 84, 56)
    flutes.paint(flutes.u * 14 % 1 > 0.5, tone=-1)
    return flutes if moss is None else overgrown(flutes, moss, 0.7)


def pillar(height: float, radius: float = 0.26, at: Vector = (0, 0, 0), mossy: bool = False) -> list[Surface]:
    capital = [(height + 0.12, radius * 1.35), (height, radius * 1.1), (height - 0.08, radius * 0.9)]
    return [
        *_shaft(height, radius, at, _flutes(5 if mossy else None)),
        loft(capital, "linen", sides=14, at=at),
        loft([(height - 0.14, radius * 0.92), (height - 0.26, radius * 0.94)], "fresco", sides=14, at=at),
        *box((radius * 1.3, radius * 1.3), height + 0.12, height + 0.24, slab(), at),
    ]


def broken_pillar(height: float, seed: int, mossy: bool) -> list[Surface]:
    parts = _shaft(height, 0.27, (0, 0, 0), _flutes(seed if mossy else None))
    rim, turn = parts[-1].points[0], np.linspace(0, 2 * np.pi, 17)
    rim[:, 2] += 0.11 * np.sin(turn + seed) + 0.04 * np.cos(turn * 5)
    return [*parts, Surface(array([rim * 0 + rim.mean(0), rim]), "stone")]


def statue(height: float, facing: float) -> list[Surface]:
    """A hero in green bronze, with his feet at this height."""
    metal = "patina"
    parts = body.torso(body.muscles(metal)) + body.neck(metal) + body.skirt(bands(metal, 9, across=True))
    parts += [loft(head.SKULL, metal, "head", 12), *crest(metal, (0.12, 0.32), (-45, 130), 0.05)]
    for side in "RL":
        parts += (
            body.arm(side, metal) + body.thigh(side, metal) + body.shin(side, metal) + body.foot(side, metal)
        )
    parts.append(
        tube([(0, 0, -1.2), (0, 0, 0.5), (0, 0, 0.6), (0, 0, 0.9)], (0.02, 0.02, 0.06, 0), metal, "grip.R")
    )
    parts.append(disc([(0.16, 0.005), (0.12, 0.22), (0.05, 0.33), (0.04, 0.39)], metal, "grip.L"))
    pose = Pose(hand=(0.5, 0.15, 0.36), aim=(0, 0, 1), off_hand=(-0.34, 0.22, 0.08), off_aim=(-0.5, 1, 0))
    bones, cast = solve(pose), rotation("z", -facing) * 0.64
    posed = [part.moved(tuple(bones[part.bone][1]), bones[part.bone][0], "root") for part in parts]
    return [replace(part.moved((0, 0, height), cast), pulled_by=()) for part in posed]


def brazier(frame: int) -> Image:
    leg = loft(
        [(0.8, 0.03, 0.03, 0.2), (0.5, 0.03, 0.03, 0.1), (0.1, 0.03, 0.03, 0.26), (0, 0.05, 0.05, 0.32)],
        "bronze",
    )
    parts = [leg.moved(turn=rotation("z", degrees)) for degrees in (0, 120, 240)]
    parts.append(loft([(0.98, 0.36), (0.92, 0.33), (0.80, 0.25), (0.73, 0.03)], "bronze", sides=14))
    parts.append(ball((0.29, 0.29, 0.05), "black", at=(0, 0, 0.95)))
    return over(portrait(parts, PROP), fire(frame, 40))


def fire(frame: int, rise: int, size: float = 1) -> Image:
    """A prop's flame, with its foot `rise` pixels above the ground."""
    tall, wide = round(48 * size), round(18 * size)
    row, column = np.mgrid[:tall, : 2 * wide]
    y, x = row / size, (column - wide) / size
    licks = noise(2, y.shape, 3.5 * size**0.5, 1.4 * size**0.5)
    flicker = np.roll(licks, -frame * tall // FLAME_FRAMES, 0) * 0.24 * (1.25 - y / 48)
    heat = 1.15 - (x / (3 + y * 0.27)) ** 2 - (47 - y) / 46 + flicker - np.clip(y - 42, 0, 9) * 0.13
    colours = np.array(((0, 0, 0), (190, 48, 36), (240, 120, 40), (255, 200, 72), (255, 248, 200)))
    band, image = np.digitize(heat, (0.12, 0.28, 0.52, 0.8)), clear(PROP.width, PROP.height)
    image[row - PROP.top - rise - tall, column - PROP.left - wide] = np.dstack(
        [colours[band], (band > 0) * 255]
    )
    return image


def torch(frame: int) -> Image:
    """On a staff, to stand on a wall or hang from one."""
    cup = loft([(0.86, 0.14), (0.78, 0.12), (0.66, 0.04)], bands("iron", 5, across=True))
    staff = loft([(0.7, 0.035), (0.05, 0.035), (0, 0.08)], "iron")
    return over(portrait([cup, staff], PROP, shadow=False), fire(frame, 37, 0.6))


def banner(colour: str) -> list[Surface]:
    """A laurel wreath on a side's colour, to hang on the far wall."""
    cloth = Texture(colour, 40, 64)
    x, y = abs(cloth.u - 0.5) * 40, cloth.v * 64
    radius, angle = np.hypot(x, y - 27), np.arctan2(x, y - 27)
    wreath = (abs(radius - 10) < 1.1 + 1.6 * (angle * 2.6 % 1)) & (angle < 2.75)
    cloth.paint(wreath | (x + abs(y - 27) < 4), "gold", 1)
    cloth.paint((abs(x - 17) < 1) | (abs(y - 5) < 1) | (y > 60 - x * 0.5), "gold").paint(
        y > 64 - x * 0.5, "none"
    )
    x, z = np.meshgrid(np.linspace(-0.36, 0.36, 15), np.linspace(2.0, 0.55, 5))
    hanging = Surface(np.stack([x, -0.08 + 0.028 * np.sin(x * 24) * (2.1 - z), z], -1), cloth)
    return [hanging, *box((0.43, 0.03), 1.98, 2.04, "bronze", (0, -0.1, 0))]


def rocks(seed: int) -> list[Surface]:
    luck = np.random.default_rng(seed)
    heap = (0.4, (-0.04, 0.08, 0.16)), (0.2, (0.28, -0.26, 0.04)), (0.13, (-0.33, -0.3, 0.03))
    return [facet for radius, at in heap for facet in boulder(radius, at, luck)]


def olive(seed: int) -> list[Surface]:
    luck = np.random.default_rng(seed)
    dapple = noise(seed, (14, 28), 0.6, 0.8)
    leaves = Texture("green", 28, 14, tone=-1).paint(dapple > 0.5, "grass")
    leaves.paint(dapple < -1, "none")
    z = np.linspace(1.5, 0, 9)
    parts = []
    for lean in (-0.3, 0.02, 0.26):
        path = np.stack([lean * (z - 0.45) ** 2 * 1.6 + 0.05 * np.sin(z * 5 + seed), 0 * z, z], -1)
        parts.append(tube(path, (0.15 - z * 0.06).tolist(), bands("leather", 4, across=True), sides=12))
    for x, y, rise in unit(luck.normal(size=(42, 3))) * (0.8, 0.6, 0.45) * luck.uniform(0.6, 1, (42, 1)):
        parts.append(ball(luck.uniform(0.2, 0.32), leaves, at=(x - 0.2, y, rise + 1.6)))
    return parts


def cypress(seed: int) -> list[Surface]:
    luck, dapple = np.random.default_rng(seed), noise(seed, (14, 20), 1.2, 0.5)
    leaves = Texture("green", 20, 14, tone=-1).paint(dapple > 0.9, tone=0).paint(dapple < -0.9, tone=-2)
    parts = [loft([(0.5, 0.07), (0, 0.1)], "leather")]
    for rise in np.linspace(0, 1, 46):
        girth, turn = 0.3 * np.sin(0.5 + rise * 2.55), luck.uniform(0, 2 * np.pi)
        at = girth * 0.7 * np.cos(turn), girth * 0.7 * np.sin(turn), 0.55 + rise * 2.15
        parts.append(ball((0.06 + girth * 0.55, 0.06 + girth * 0.55, 0.34), leaves, at=at))
    return parts


def inner_wall(joins: str, mossy: bool) -> Image:
    """It stands at the front of its cell and is thin from back to front, so it hides no man's feet."""
    tall, thick = 40, 12
    y, x = np.mgrid[: BARRIER.height, : BARRIER.width]
    x, y = x + BARRIER.left + WIDE // 2, y + BARRIER.top + DEEP // 2
    left, right = -9 if "w" in joins else 12, WIDE + 9 if "e" in joins else WIDE - 12
    core = (x >= 12) & (x < WIDE - 12)
    top = np.where(core & ("n" in joins), 0, DEEP - thick)
    onward = core & ("s" in joins)
    stone, capping = masonry(WIDE, tall, 10, seed=len(joins)), masonry(WIDE, DEEP, 20, WIDE, seed=7)
    if mossy:
        overgrown(stone, len(joins) + 8)
        overgrown(capping, len(joins) + 20, 1.4)
    span = (x >= left) & (x < right)
    cap, face = span & (y >= top - tall) & (y < DEEP - tall), span & (y >= DEEP - tall) & (y < DEEP)

    image = clear(BARRIER.width, BARRIER.height)
    beyond = x - (WIDE - 12)
    cast = (beyond >= 0) & (beyond < 22) & (y >= (0 if "n" in joins else DEEP - thick - beyond // 2))
    image[cast & (y < DEEP - ("s" not in joins) * beyond // 2)] = (*SHADE, 90)
    solid = cap | face
    outline = np.roll(solid, 1, 1) | np.roll(solid, -1, 1) | (np.roll(solid, -1, 0) & (top > 0))
    image[outline] = shades("stone", 0)
    image[face] = lit(stone, 2)[(y - DEEP) % tall, x % WIDE][face]
    image[cap] = lit(capping, 4)[(y + tall) % DEEP, x % WIDE][cap]
    rim = ~(np.roll(cap, 2, 1) & np.roll(cap, -2, 1)) | (~np.roll(cap, 1, 0) & (top > 0))
    image[cap & rim] = shades("stone", 5)
    for drop, tone in ((-1, 5), (0, 4), (1, 4), (2, 1), (3, 2), (tall - 2, 1), (tall - 1, 0)):
        image[span & ~onward & (y == DEEP - tall + drop)] = shades("stone", tone)
    return _cropped(image, joins)


def fence(joins: str) -> Image:
    """Waist-high timber, plainly something to see and strike over. Alone, it runs east to west."""
    grain = Texture("wood", 40, 8).paint(noise(3, (8, 40), 0.4, 4) > 0.7, tone=-1)
    posts, parts = [(0.0, 0.0)] if joins else [], []
    for side in joins + {"": "ew", "e": "w", "w": "e", "n": "s", "s": "n"}.get(joins, ""):
        east, south = JOINS[side]
        # A rail runs on past a joined edge, and is cut there, so that no outline crosses it.
        length = (0.7 if east else 0.5) if side in joins else 0.36
        half, at = (
            (abs(east) * length / 2 + 0.05, abs(south) * length / 2 + 0.03),
            (east * length / 2, -south * length / 2, 0),
        )
        parts += box(half, 0.1, 0.23, grain, at) + box(half, 0.33, 0.46, grain, at)
        if side not in joins:
            posts.append((east * length, -south * length))
    if joins in ("n", "s", "ns"):
        # End on, rails alone would be a mere line, so they rest on a trestle.
        for lean in (-38, 38):
            leg = box((0.05, 0.04), -0.46, 0.42, grain)
            parts += [part.moved((0, -0.3 + lean / 800, 0.36), rotation("y", lean)) for part in leg]
    for x, y in posts[len(joins) == 1 :] if joins not in ("n", "s", "ns") else ():
        banded = Texture("wood", 1, 12, tone=-1).paint(np.s_[[4, 9]], "iron")
        parts += (
            box((0.09, 0.09), 0, 0.58, banded, (x, y, 0))[:4]
            + box((0.09, 0.09), 0, 0.58, "wood", (x, y, 0))[4:]
        )
    return _cropped(portrait(parts, BARRIER, SQUARE_ON), joins)


def _cropped(image: Image, joins: str) -> Image:
    if "w" in joins:
        image[:, : -BARRIER.left - WIDE // 2] = 0
    if "e" in joins:
        image[:, -BARRIER.left + WIDE // 2 :] = 0
    return image
