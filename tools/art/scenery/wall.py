"""The wall round a floor, and the tiers behind it.

It is painted as the eye wants it rather than as a camera would see it: the far wall shows its whole
face, the side walls a sliver, and the near wall only its top and back, so that it hides nobody.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from game.figures.mesh import Texture
from game.figures.vectors import Floats
from game.storage.tiled.amphitheatre import MODEL_FLOOR, WALL_ROWS
from game.storage.tiled.stands import Bank, banks
from tools.art.scenery.paint import (
    DEEP,
    SHADE,
    WIDE,
    Image,
    dimmed,
    lettering,
    lit,
    masonry,
    noise,
    overgrown,
    shades,
)

FACE = 92
PERIOD = 4 * WIDE
MEANDER = lettering("######. #....#. #.##.#. #.#..#. #.####. #...... #######")

Surround = Callable[[Bank, Floats, Floats], Image]
"""Paints what lies beyond the wall, at places in metres."""


class Style(NamedTuple):
    face: Texture
    """`PERIOD` wide and `FACE` high."""
    surround: Surround
    material: str = "stone"
    """Of its top and back."""
    mossy: bool = False
    scallops: float | None = None
    """Metres that an awning's edge adds to the wall's shadow. None if no sun shines here."""


def podium() -> Texture:
    """A plinth, flaking red fresco between pilasters, a meander frieze and a cornice."""
    wall = masonry(PERIOD, FACE)
    y, x = np.mgrid[:FACE, :PERIOD]
    damp = noise(1, y.shape, 4, 6) + noise(2, y.shape, 1, 1) * 0.25 + (y - 62) / 10
    plaster = (y > 24) & (y < 73) & (damp < 1.6)
    wall.paint(np.roll(plaster, 1, 0) & ~plaster, tone=-2).paint(plaster, "fresco", 1)
    wall.paint(plaster & (noise(3, y.shape, 5, 1.5) + (40 - y) / 22 > 0.7), tone=0)
    aside = abs(x % 112 - 56)
    wall.paint(plaster & (np.maximum(aside - 41, abs(y - 48) - 17) == 0), "gold", -1)
    wall.paint((y >= 10) & (y < 23), "black", 1)
    wall.paint((y >= 13) & (y < 20) & MEANDER[(y - 13) % 7, x % 7], "gold", -1)
    wall.paint((aside > 48) & (y > 22), "stone")
    wall.paint((aside > 48) & (y > 28) & (y < 72) & (x % 4 == 0), tone=-1)
    wall.paint((x % 112 >= 8) & (x % 112 < 11) & (y > 22) & (y < 74), tone=-1)
    mouldings = (
        (0, 2, 2),
        (2, 6, 1),
        (6, 8, -1),
        (8, 10, -2),
        (23, 25, -1),
        (73, 75, 2),
        (75, 76, -1),
        (90, 92, -2),
    )
    for top, bottom, tone in mouldings:
        wall.paint(np.s_[top:bottom], "stone", tone)
    return wall.paint((y > 5) & (y < 9) & (x % 7 < 4), tone=0)


def old_wall() -> Texture:
    """The plaster is long gone, and ivy hangs over a row of blind arches."""
    wall = masonry(PERIOD, FACE, seed=3)
    y, x = np.mgrid[:FACE, :PERIOD]
    across, down = x % 112 - 56, y - 50
    arch = np.where(down < 0, np.hypot(across, down), abs(across))
    wall.paint((arch < 35) & (y < 80), tone=1)
    wall.paint(
        (arch < 35) & (y < 80) & (np.where(down < 0, np.arctan2(-down, across) * 3.5, y / 13) % 1 < 0.12)
    )
    recess = (arch < 25) & (y < 80)
    wall.tone[recess] = masonry(PERIOD, FACE, 8, 16).tone[recess] - 1
    wall.paint(recess & ~np.roll(recess, (5, 5), (0, 1)), tone=-2)
    for top, bottom, tone in ((0, 2, 2), (2, 6, 1), (6, 9, -2), (80, 82, 2), (90, 92, -2)):
        wall.paint(np.s_[top:bottom], "stone", tone)
    return overgrown(wall, 4, 1.0)


def _tier(bank: Bank, x: Floats, y: Floats) -> Floats:
    return bank.east * x + bank.south * y + bank.tier(0, 0)


def tiers(bank: Bank, x: Floats, y: Floats, material: str = "stone") -> Image:
    step = np.digitize((_tier(bank, x, y) + 0.3) % 1, (0.07, 0.55, 0.64))
    tone = np.array((4, 3, 1, 2) if bank.south <= 0 else (1, 2, 3, 3))[step]
    joint = ((x if bank.south else y) + 0.25) % 1 < 0.025
    return dimmed(shades(material, tone - joint), 0.42)


def frame(corner: int, style: Style) -> tuple[Image, Image]:
    """The wall round the model floor with its shade on the sand, and a mask of what is not floor."""
    width, height = MODEL_FLOOR
    row, column = np.mgrid[-WALL_ROWS * DEEP : (height + 1) * DEEP, -WIDE : (width + 1) * WIDE]
    x, y = (column + 0.5) / WIDE, (row + 0.5) / DEEP
    aside = np.minimum(x, width - x)
    # For each stretch: pixels outside the floor, then how many of them are face, and how many coping.
    stretches = [(-y * DEEP, FACE, 16), ((y - height) * DEEP, 2, 13), (-aside * WIDE, 13, 19)]
    if corner:
        stretches += [((corner - aside - y) * DEEP, FACE, 22), ((corner - aside - height + y) * DEEP, 6, 19)]
    outside = np.max([out for out, _, _ in stretches], axis=0)
    climb = np.array([out / tall for out, tall, _ in stretches])
    across = np.array([(out - tall) / broad for out, tall, broad in stretches])

    image = _beyond(corner, x, y, style.surround)
    image[(x < 0) | (x > width) | (y < 0) | (y > height)] = 0
    coping = across.max(0) <= 1
    _back(image, coping, column, style.material)
    image[coping] = _coping(across, row, column, style)[coping]
    facing = climb.max(0) <= 1
    image[facing] = _face(style, climb, row, column, x < width / 2)[facing]

    floor = outside <= 0
    image[floor] = 0
    for reach, alpha in ((18, 18), (9, 40), (3, 76)):
        image[floor & (outside > -reach)] = (*SHADE, alpha)
    if style.scallops is not None:
        # The sun is in the south-west.
        cast = x < 0.62 + style.scallops * abs(np.sin(y * np.pi))
        if corner:
            cast |= (x + y < corner + 0.3) | (x + height - y < corner + 0.62)
        image[floor & cast] = (*SHADE, 76)
    return image, (~floor).astype(np.uint8)


def _beyond(corner: int, x: Floats, y: Floats, surround: Surround) -> Image:
    stands = banks(*MODEL_FLOOR, corner)
    nearest = np.argmax([_tier(bank, x, y) for bank in stands], axis=0)
    return np.asarray(np.choose(nearest[..., None], [surround(bank, x, y) for bank in stands]), np.uint8)


def _back(image: Image, wall: Any, column: Any, material: str) -> None:
    """The outer face of the near wall, and a dark line right round the coping."""
    for drop in range(16, 0, -1):
        below = np.pad(wall, ((drop, 0), (0, 0)))[:-drop]
        joint = (drop in (1, 2, 9, 16)) | ((column + 14 * (drop > 9)) % 28 == 0)
        image[below] = dimmed(shades(material, 2 - joint), 0.8)[below]
    image[np.roll(wall, -1, 0) | np.roll(wall, 1, 1) | np.roll(wall, -1, 1)] = shades(material, 0)


def _coping(across: Floats, row: Any, column: Any, style: Style) -> Image:
    material = style.material
    sideways, depth = across.argmax(0) == 2, across.max(0)
    slabs = Texture(material, PERIOD, DEEP).paint(noise(5, (DEEP, PERIOD), 1, 2.2) > 1.45, tone=-1)
    if style.mossy:
        overgrown(slabs, 6, 1.0)
    image: Image = lit(slabs, 4)[row % DEEP, column % PERIOD]
    bare = slabs.material[row % DEEP, column % PERIOD] == Texture(material).material
    joint = np.where(sideways, row % DEEP == 0, column % WIDE == 0)
    image[bare & (joint | (depth > 0.88))] = shades(material, 3)
    image[bare & (depth < 0.1)] = shades(material, 5)
    return image


def _face(style: Style, climb: Floats, row: Any, column: Any, west: Any) -> Image:
    stretch = climb.argmax(0)
    down = np.clip((1 - climb.max(0)) * FACE, 0, FACE - 1).astype(int)
    # Seen so nearly edge-on, a side wall is one panel to a tile.
    along = np.where(stretch == 2, row % DEEP * 112 // DEEP, column + WIDE) % PERIOD
    sunlit, shaded = lit(style.face, 3)[down, along], dimmed(lit(style.face, 3), 0.74)[down, along]
    image: Image = np.where((west & (stretch >= 2))[..., None], shaded, sunlit)
    image[(stretch == 1) | (stretch == 4)] = shades(style.material, 1)
    return image
