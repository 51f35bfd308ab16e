"""What the fields share. Each is seamless, because the game repeats it as far as the eye goes."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from game.figures.mesh import Surface
from game.storage.tiled.map_writer import MIRRORED, Draft
from tools.art.scenery.paint import DEEP, WIDE, Image, clear, noise, over, portrait
from tools.art.scenery.props import PROP
from tools.art.scenery.sheet import CELL, Sheet, cell

BLOCK = 16, 14
"""Tiles of ground before it repeats."""
PIXELS = BLOCK[1] * DEEP, BLOCK[0] * WIDE
WAY = PIXELS[0], 6 * WIDE
_SIZE = 48, 42
_PATCHES = 4
"""Of each kind of plant, from thin to thick."""


class Plant(NamedTuple):
    draw: Callable[[Image, int, int, int], None]
    """Paints one with its foot at a row and column, given the patch's number."""
    fewest: int
    more: int
    """How many are in the thinnest patch, and how many more in each after it."""


class Land(NamedTuple):
    title: str
    ground: Callable[[], Image]
    way: Callable[[], Image]
    """A track or a watercourse, `WAY` pixels in size, that runs on down the field."""
    plants: dict[str, Plant]
    """The first grows in broad beds. The rest are strewn between them."""
    standing: dict[str, Callable[[int], list[Surface]]]
    """Trees and rocks. The first is the commonest."""
    way_at: int
    """The column of its left edge."""
    seed: int
    strewn: float = 0.09
    """The share of the tiles outside the beds that have a plant."""


def _patch(kind: str, plant: Plant, number: int) -> Image:
    image, luck = clear(2 * WIDE, 2 * DEEP), np.random.default_rng([number, len(kind)])
    bed = plant.more > 4
    corners = ((12, 0), (DEEP + 12, WIDE)) if bed else ((14, 6), (DEEP - 2, WIDE - 14))
    for y, x in sorted(luck.integers(*corners, (plant.fewest + plant.more * number, 2)).tolist()):
        plant.draw(image, y, x, number)
    # What grows over the edge comes in at the other side, so that a bed shows no seams.
    image = over(image[:DEEP], image[DEEP:])
    return over(image[:, :WIDE], image[:, WIDE:])


def tilesets(name: str, land: Land) -> Iterator[Sheet]:
    sheet, ground = Sheet(name, CELL, BLOCK[0]), land.ground()
    for row, column in product(range(BLOCK[1]), range(BLOCK[0])):
        sheet.add("ground", cell(ground, column, row), terrain="floor")
    sheet.cut("way", land.way(), lambda _: "floor")
    for (kind, plant), number in product(land.plants.items(), range(_PATCHES)):
        sheet.add(kind, _patch(kind, plant, number), terrain="floor")
    yield sheet
    props = Sheet(f"{name}_props", PROP, 3)
    for (kind, model), seed in product(land.standing.items(), range(3)):
        props.add(
            kind, portrait(model(seed + 11), PROP), terrain="low" if kind == "rocks" else "wall", upright=True
        )
    yield props


def field(name: str, land: Land) -> Draft:
    draft, luck = Draft(*_SIZE, [name, f"{name}_props"]), np.random.default_rng(land.seed)
    draft.properties["title"] = land.title
    sown, wooded = noise(land.seed + 1, _SIZE, 2.6, 2.2), noise(land.seed + 2, _SIZE, 3, 3)
    (crop, *weeds), (commonest, *rarer) = land.plants, land.standing
    way = range(land.way_at, land.way_at + WAY[1] // WIDE)
    for at in product(range(_SIZE[0]), range(_SIZE[1])):
        draft.paint("ground", at, draft.tiles("ground")[at[1] % BLOCK[1] * BLOCK[0] + at[0] % BLOCK[0]])
        if at[0] in way:
            draft.paint("plants", at, draft.tiles("way")[at[1] % BLOCK[1] * len(way) + way.index(at[0])])
        elif sown[at] > 0.7:
            thickness = min(_PATCHES - 1, int((sown[at] - 0.7) * 4 + luck.random()))
            draft.paint("plants", at, draft.tiles(crop)[thickness] + MIRRORED * int(luck.integers(2)))
        elif luck.random() < land.strewn:
            draft.paint("plants", at, int(luck.choice([it for kind in weeds for it in draft.tiles(kind)])))
    for at in product(range(2, _SIZE[0] - 2, 2), range(4, _SIZE[1], 2)):
        if (
            luck.random() < (0.4 if wooded[at] > 0.8 else 0.09)
            and sown[at] < 0.7
            and not {at[0], at[0] + 1} & set(way)
        ):
            kind = commonest if luck.random() < 0.6 else str(luck.choice(rarer))
            draft.paint("trees", (at[0] + int(luck.integers(2)), at[1]), int(luck.choice(draft.tiles(kind))))
    return draft
