"""What stands on the ground: trees, bushes, stones and flowers where each belongs, and the walls."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.stage.phalanx.country.land import FARMS, Land, Mask
from game.stage.phalanx.country.noise import Values, drift, lots
from game.stage.phalanx.country.square import Square, in_art, in_metres
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH
from game.storage.places import shipped
from game.storage.tiled.field import GROUND, MARGIN, REACH
from game.storage.tiled.files import Reader

_OVERHANG = 180
"""The art pixels that a prop or its shadow may reach from its foot."""
_TREES = {"dry": ("olive", "cypress"), "green": ("oak", "cypress"), "parched": ("olive", "cypress")}
_UNDERGROWTH = {
    "rough": {"bush": 0.24, "stones": 0.2, "rocks": 0.05, "tussocks": 0.3},
    "shingle": {"oleander": 0.09, "bush": 0.07, "stones": 0.16, "rocks": 0.025, "tussocks": 0.15},
    "grove": {"stones": 0.05, "tussocks": 0.2, "poppies": 0.06},
    "marsh": {"reeds": 0.55},
    "crag": {"crag": 0.3, "rocks": 0.2, "bush": 0.14},
}
"""The share of the places on each ground that have each thing."""
_TINY = {"tussocks", "poppies", "flowers"}


class Sprite(NamedTuple):
    image: pygame.Surface
    x: float
    y: float
    """From its foot to its corner."""
    size: tuple[float, float]


class Prop(NamedTuple):
    y: float
    x: float
    """Of its foot, in art pixels."""
    sprite: Sprite

    @property
    def area(self) -> pygame.FRect:
        return pygame.FRect((self.x + self.sprite.x, self.y + self.sprite.y), self.sprite.size)


@cache
def _sprites() -> dict[str, list[Sprite]]:
    path = shipped("assets") / "tilesets" / "country.tsx"
    tileset, sheet = Reader().read(path, "tileset"), pygame.image.load(path.with_suffix(".png"))
    wide, tall, columns = (int(tileset.attrib[it]) for it in ("tilewidth", "tileheight", "columns"))
    offset = next(tileset.iter("tileoffset")).attrib
    sprites: dict[str, list[Sprite]] = {}
    for tile in tileset.iter("tile"):
        row, column = divmod(int(tile.attrib["id"]), columns)
        pixels = pygame.image.tobytes(sheet.subsurface(column * wide, row * tall, wide, tall), "BGRA")
        image = pygame.image.frombytes(pixels, (wide, tall), "BGRA")
        seen = image.get_bounding_rect()
        x, y = seen.x + int(offset["x"]) - wide // 2, seen.y + int(offset["y"]) - tall
        sprites.setdefault(tile.attrib["type"], []).append(
            Sprite(image.subsurface(seen).copy(), x, y, seen.size)
        )
    return sprites


def _props(kind: str, along: Values, across: Values, luck: Values) -> Iterator[Prop]:
    sprites, (x, y) = _sprites()[kind], in_art(along, across)
    chosen = map(sprites.__getitem__, (luck * len(sprites)).astype(int).tolist())
    return map(Prop, y.tolist(), x.tolist(), chosen)


class _Places:
    """One in each cell of a grid that lies over a square. Each is given to the first thing that draws it."""

    def __init__(self, land: Land, square: Square, spacing: float, overhang: int) -> None:
        area = square.area.inflate(2 * overhang, 2 * overhang)
        corners = np.array((area.topleft, area.bottomright)) / (TILE_WIDTH, TILE_HEIGHT)
        spans = (np.arange(a // spacing, b // spacing + 1, dtype=np.intp) for a, b in in_metres(*corners.T))
        x, y = (it.ravel() for it in np.meshgrid(*spans))
        east, south, self._lot, self._look = lots(x, y)
        self._rows = (x + 0.4 + east / 5) * spacing, (y + 0.4 + south / 5) * spacing
        self.along, self.across = (x + east) * spacing, (y + south) * spacing
        self.grounds: NDArray[np.uint8] = land.painted[land.cell_at(self.along, self.across)]

    def give(self, kind: str, where: Mask, share: float | Values, in_rows: bool = False) -> Iterator[Prop]:
        taken = where & (self._lot >= 0)
        self._lot = self._lot - taken * share
        taken &= self._lot < 0
        if not taken.any():
            return iter(())
        along, across = self._rows if in_rows else (self.along, self.across)
        return _props(kind, along[taken], across[taken], self._look[taken])


def undergrowth(land: Land, square: Square) -> Iterator[Prop]:
    # From far off, fewer are enough.
    close, far = square.halvings < 2, square.halvings > 3
    places = _Places(land, square, 1.4 if far else 0.9, 100)
    for ground, shares in _UNDERGROWTH.items():
        if (where := places.grounds == GROUND[ground]).any():
            clumps = (1 + 0.5 * drift(places.along, places.across, 2.3)).clip(0.1)
            for kind, share in shares.items():
                if close or kind not in _TINY:
                    yield from places.give(kind, where, share * clumps)
    if far:
        return
    insets = land.measure(places.along, places.across)
    if "stream" in insets:
        bank = abs(insets["stream"] + 0.45) < 0.4
        yield from places.give("reeds", bank, (0.4 + 0.3 * drift(places.along, places.across, 2.9)).clip(0))
        yield from places.give("stones", bank, 0.12)
    if close and not land.pictured_turf:
        turf = (places.grounds == GROUND["open"]) & (insets.get("sea", -9) < -5)
        for kind, size in ("flowers" if land.turf == "green" else "poppies", 3.7), ("tussocks", 2.1):
            beds = drift(places.along, places.across, size)
            yield from places.give(kind, turf, (0.4 * beds - 0.3).clip(0.012, 0.6))


def trees(land: Land, square: Square) -> Iterator[Prop]:
    """Only a grove's stand where the armies go, since men are drawn over them."""
    places, field = _Places(land, square, 3.3, _OVERHANG), land.trodden
    along, across = places.along, places.across
    yield from places.give("olive", places.grounds == GROUND["grove"], 0.92, in_rows=True)
    if land.pictured_turf or land.is_trodden(along, across):
        return
    insets = land.measure(along, across)
    clear = (abs(along) > field.right) | (across < field.y) | (across > field.bottom)
    wild = clear & np.isin(places.grounds, [GROUND[it] for it in ("rough", "crag")])
    clear &= (places.grounds == GROUND["open"]) & (insets.get("sea", -9) < -7)
    clear &= (insets.get("track", -9) < -1) & (insets.get("wall", -9) < -1)
    clear &= land.painted[land.cell_at(along, across - 2)] != GROUND["building"]
    crops, inset = land.farms(along, across)
    farmed = crops < len(FARMS)
    yield from places.give(
        "olive", clear & (crops == FARMS.index("grove")) & (inset > 0.5), 0.92, in_rows=True
    )
    woods = (0.4 * drift(along, across, 17) - 0.3).clip(0.012, 0.6) + 0.2 * (insets.get("stream", -9) > -3)
    commonest, rarer = _TREES[land.turf]
    yield from places.give(rarer, clear & farmed & (inset < 0), 0.1)
    yield from places.give("bush", clear & farmed & (inset < 0), 0.5)
    for kind, share in (commonest, woods), (rarer, woods / 4), ("rocks", 0.012), ("bush", woods + 0.02):
        yield from places.give(kind, wild | clear & ~farmed, share)


def walls(land: Land) -> Iterator[Prop]:
    """Lengths from the middle of each cell to its neighbours', drawn a little together to hide the steps."""
    cells = {(x, y) for y, x in np.argwhere(land.painted == GROUND["wall"]).tolist()}

    def joined(x: int, y: int) -> list[tuple[int, int]]:
        sides = [(x + east, y + south) for east, south in ((1, 0), (0, 1), (-1, 0), (0, -1))]
        corners = [(x + east, y + south) for east in (-1, 1) for south in (-1, 1)]
        return [
            it for it in sides + [it for it in corners if not {(it[0], y), (x, it[1])} & cells] if it in cells
        ]

    middles = {cell: np.mean([cell, *joined(*cell)], 0) for cell in cells}
    places = list(middles.values())
    for cell in cells:
        for other in (it for it in joined(*cell) if it > cell):
            places += [middles[cell] + (middles[other] - middles[cell]) * it for it in (0.25, 0.5, 0.75)]
    x, y = np.reshape(places, (-1, 2)).T
    return _props("wall", x + 0.5 - REACH, y - MARGIN, lots(*(np.array((x, y)) * 9).astype(np.intp))[0])
