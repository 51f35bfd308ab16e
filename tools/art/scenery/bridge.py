"""The bridge: stone arches high over a river, with the crowd on the road and in boats."""

from collections.abc import Iterator
from random import Random
from xml.etree.ElementTree import Element

import numpy as np

from game.figures.mesh import Surface, Texture
from game.figures.shapes import ball, loft
from game.figures.vectors import Floats
from game.grid.terrain import Tile
from tools.art.scenery import boats, ground, props
from tools.art.scenery.maps import finished
from tools.art.scenery.paint import (
    DEEP,
    UP,
    WIDE,
    Image,
    dyed,
    glazed,
    masonry,
    noise,
    overgrown,
    planking,
    shades,
)
from tools.art.scenery.plans import BRIDGE
from tools.art.scenery.sheet import Sheet
from tools.art.scenery.site import Site, block, put

_SITE = Site("bridge", BRIDGE)
_LENGTH = BRIDGE.floor.width
_DECK = 2.3
"""Metres above the water."""
_RISE = _DECK * UP / DEEP
"""The deck is modelled this far south of where it is seen, which is on the rules' tiles."""
_HEAD = 3.3
"""Where each broad bridgehead ends and the span begins."""
_ARCHES = 3
_SPAN = (_LENGTH - 2 * _HEAD) / _ARCHES


def _ashore(x: Floats, y: Floats) -> Floats:
    """Metres inland."""
    return np.asarray(abs(x - _LENGTH / 2) - 7.6 + 0.5 * np.sin(y * 0.55 + x * 0.3) + 0.2 * np.sin(y * 1.7))


def _river() -> Image:
    (x, y), shape = _SITE.places(), _SITE.shape
    ripple, blades = noise(1, shape, 0.9, 7), noise(2, shape, 1.4, 0.6)
    land = _ashore(x, y) + noise(3, shape, 4, 7) * 0.07
    swell = noise(4, shape, 12, 46) * 0.6 + ripple * 0.45 + (land + 2.5).clip(0) * 0.75
    tone = 2 + (swell > 0.1) + (swell > 1.35) - (swell < -1.25) + (ripple > 2.3)
    foot = 5.8 + _RISE
    from_pier = abs((x - _HEAD + _SPAN / 2) % _SPAN - _SPAN / 2)
    # The bridge is mirrored in the water below it, and the current breaks on its piers.
    arch = np.hypot((_SPAN / 2 - from_pier + ripple * 0.08) / 1.6, (y - foot) / 1.7) < 1
    tone -= (y > foot) & (y + ripple * 0.12 < foot + 2.6) & ~arch
    tone[(abs(np.hypot(from_pier / 0.75, (y - foot - 0.1) / 0.7) - 1) < 0.16) & (ripple > -0.2)] = 5
    tone[(land > -0.1) | ((abs(land + 0.3) < 0.03) & (ripple > 0))] = 5
    image = shades("water", tone)
    image[land > 0] = shades("gravel", 1 + (land > 0.1) + (land + blades * 0.1 > 0.3))[land > 0]
    grassy = land + blades * 0.07 > 0.55
    image[grassy] = shades("meadow", 3 + (noise(5, shape, 8, 16) + blades * 0.6 > 0.3) - (blades < -1.3))[
        grassy
    ]
    for row, column in np.random.default_rng(6).integers(16, np.subtract(shape, 6), (5000, 2)):
        if land[row, column] > 0.6:
            ground.tuft(image, row, column, "meadow", 1, 5)
        elif land[row, column] > -0.35 and swell[row, column] < 1.7:
            for aside, tall in ((-3, 9), (0, 14), (2, 11)):
                image[row - tall : row, column + aside] = shades("meadow", 1 + tall % 4)
            image[row - 15 : row - 11, column : column + 2] = shades("leather", 2)
    return image


def _pixels(east: tuple[float, float]) -> int:
    return round((east[1] - east[0]) * WIDE)


def _paving(east: tuple[float, float], depth: float) -> Texture:
    stones = masonry(_pixels(east), round(depth * DEEP), 20, 28, seed=4)
    stones.paint(noise(9, stones.tone.shape, 0.7, 1.2) > 2.3, tone=-1)
    verge = (abs(stones.v - 0.5) * 2) ** 4 * 1.6 + noise(8, stones.tone.shape, 5, 9)
    y, x = np.mgrid[: stones.tone.shape[0], : stones.tone.shape[1]]
    joints = (y % 20 == 19) | ((x + y // 20 % 2 * 14) % 28 == 0)
    mossy = (stones.tone < 0) & (verge > 1.5)
    # Warmer than the parapets, so that the floor is plain to see.
    stones.material[:], stones.tone[:] = Texture("sand").material, stones.tone - 1 - joints
    return stones.paint(mossy, "grass", -1)


def _side(east: tuple[float, float], arched: bool) -> Texture:
    stone = masonry(_pixels(east), round(_DECK * UP), 11, 24, seed=2)
    y, x = np.mgrid[: stone.tone.shape[0], : stone.tone.shape[1]]
    overgrown(stone, 3, 1.35)
    stone.tone[y + noise(5, y.shape, 6, 2) * 4 > 92] -= 1
    if arched:
        across, down = x % (_SPAN * WIDE) - _SPAN * WIDE / 2, (y - 106) * 1.12
        radius = np.hypot(across, down)
        stone.paint(radius < 106, "stone", 1).paint(
            (radius < 106) & (np.arctan2(-down, across) * 7.3 % 1 < 0.1), tone=-1
        )
        stone.paint(abs(radius - 106) < 0.9, "stone", -2).paint(
            (radius < 110) & (abs(across) < 7), "linen", 1
        )
        stone.paint(radius < 91, "stone", -2).paint(radius < 88, "none")
    return stone.paint(np.s_[:4], "stone", 1).paint(np.s_[4:7], "stone", -2)


def _parapet(east: tuple[float, float], south: tuple[float, float]) -> list[Surface]:
    """Pierced, and plainly low enough to strike over."""
    face = Texture("linen", _pixels(east), 19)
    y, x = np.mgrid[:19, : _pixels(east)]
    gap = (
        (abs(y - 10) < 6)
        & (abs(x % 56 - 27.5) < 24)
        & (abs((x % 56 - 4) % 12 - 5.5) < 3 + (y < 9) + (y > 13))
    )
    face.paint(np.roll(gap, -2, 1), tone=-1).paint(gap, "none")
    face.paint(np.s_[3], tone=-1).paint(np.s_[:3], tone=1)
    seen = south[0] + _RISE, south[1] + _RISE
    cap = Texture("linen", _pixels(east), 1).paint(np.s_[:, ::56], tone=-1)
    return block(east, seen, (_DECK, _DECK + 0.42), face, cap)[::4]


def _roadway(east: tuple[float, float], north: float, south: float, arched: bool) -> list[Surface]:
    """`north` and `south` are the edges of the rules' floor. The parapets stand on the tiles beyond."""
    back, front = north - 0.3, south + 0.75
    top = _paving(east, front - back)
    deck = block(east, (back + _RISE, front + _RISE), (0, _DECK), _side(east, arched), top)[::4]
    return deck + _parapet(east, (back, north - 0.06)) + _parapet(east, (south + 0.5, front - 0.03))


def _bridge() -> list[Surface]:
    parts = _roadway((_HEAD, _LENGTH - _HEAD), 2, 5, arched=True)
    for pier in _HEAD + _SPAN * np.arange(1, _ARCHES):
        cutwater = [(1.35, 0.02), (1.0, 0.42), (0.92, 0.36), (0, 0.4)]
        parts += put([loft(cutwater, masonry(120, 62, 11, 20), sides=12)], pier, 5.75 + _RISE)
        pole = loft([(2.3, 0.035), (0, 0.04)], "wood"), ball(0.08, "gold", at=(0, 0, 2.34))
        banner = props.banner("red" if pier < _LENGTH / 2 else "blue")
        parts += put([*banner, *pole], pier, 1.7 + _RISE, _DECK, 0.8)
    luck = np.random.default_rng(2)
    for side, facing in ((1, 160), (-1, 195)):

        def east(*places: float, side: int = side) -> tuple[float, float]:
            ends = [_LENGTH / 2 + side * (x - _LENGTH / 2) for x in places]
            return min(ends), max(ends)

        parts += _roadway(east(-5.5, _HEAD), 1, 6, arched=False)
        for south in ((0.7, 1.94), (5.5, 6.72)):
            parts += _parapet(east(_HEAD - 0.24, _HEAD), south)
        hero = props.pillar(0.9) + props.statue(1.14, facing)
        parts += put(hero, east(3.5)[0], 1.5 + _RISE, _DECK + 0.44)
        parts += block(east(3.05, 3.95), (1.0 + _RISE, 1.98 + _RISE), (0, _DECK + 0.44), "linen", "linen")
        # A hoarding keeps the crowd off the floor, and they sit on steps behind it.
        parts += block(
            east(-0.2, -0.04),
            (1.45 + _RISE, 6.45 + _RISE),
            (_DECK, _DECK + 0.45),
            "wood",
            planking(9, 200, 9),
        )
        for tier in range(9):
            bench = east(-0.3 - tier * 0.55, -0.75 - tier * 0.55)
            parts += block(
                bench, (1.3 + _RISE, 6.3 + _RISE), (_DECK, _DECK + 0.2), "wood", planking(25, 200, 12, tier)
            )
        for number, y in enumerate((-8, -6.4, -4.6, -3.2, -1.6, 0.1, 1.6, 11.8, 13.4)):
            for x in (luck.uniform(-1.4, 0), luck.uniform(-4.5, -2.4)):
                tree = props.cypress if luck.random() < 0.55 else props.olive
                parts += put(tree(number), east(x)[0], y + luck.uniform(-0.3, 0.3))
            parts += put(
                props.rocks(number), east(luck.uniform(1.2, 2.4))[0], y + 0.4, size=luck.uniform(0.5, 1)
            )
    return parts


def _terrain(tile: Tile) -> str:
    """Rubble is a tile of its own. Missiles cross the water beside the span as they do its parapets."""
    terrain = BRIDGE.floor[tile]
    return "floor" if terrain.walkable else str(terrain)


def tilesets() -> Iterator[Sheet]:
    sheet = _SITE.sheet(glazed(_river(), dyed(_SITE.render(_bridge()), patina="bronze")), _terrain)
    for seed in range(3):
        sheet.add("rough", ground.rubble("", seed), terrain="rough")
    yield sheet
    yield from boats.tilesets()


def bridge() -> Element:
    draft, luck = _SITE.draft("boats", "ripples", "crowd"), Random(2)

    def place(layer: str, x: float, y: float, kind: str, mirrored: bool = False) -> None:
        _SITE.place(draft, layer, x, y, luck.choice(draft.tiles(kind)), mirrored)

    for tile in BRIDGE.marked("~"):
        draft.paint("terrain", BRIDGE.on_map(tile), luck.choice(draft.tiles("rough")))
    for tier, seat in np.ndindex(9, 7):
        for east in (False, True):
            x, y = -0.62 - tier * 0.55, 1.5 + seat * 0.66 + tier % 2 * 0.3 + luck.uniform(-0.07, 0.07)
            if luck.random() < 0.92 - tier * 0.05:
                place("crowd", _LENGTH - x if east else x, y, "onlooker west", east)
    middle = _LENGTH / 2
    for x, y in (
        (3, -1.1),
        (5.6, -0.2),
        (7.6, -4),
        (11.6, -4.2),
        (13.2, -0.4),
        (16, -0.9),
        (9.4, 8.1),
        (5.4, 8.2),
        (13.8, 8.1),
    ):
        place("ripples", x, y, "ripple", x > middle)
    place("boats", middle, -0.6, "barge")
    for aside, kind in ((-0.65, "senator"), (0, "editor"), (0.65, "senator")):
        place("passengers", middle + aside, -1.17, kind, aside > 0)
    place("hulls", middle, -0.6, "barge side")
    for x, y in ((5.2, -2.3), (14.0, -2.0), (6.4, -5.4), (12.4, -5.8), (7, 11.6), (12.6, 12.4)):
        place("boats", x, y, "skiff", x > middle)
        for aside in (-0.55, 0, 0.55):
            place("passengers", x + aside, y - 0.36, "onlooker", x > middle)
        place("hulls", x, y, "skiff side", x > middle)
    draft.properties["vignette"] = "0.8"
    return finished(draft, BRIDGE)
