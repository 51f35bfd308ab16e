"""The order in which a square of the field is painted."""

from collections.abc import Iterator
from functools import cached_property
from operator import itemgetter

import numpy as np
import pygame

from game.engine.cache import Pictures
from game.engine.scaling import rescale
from game.stage.phalanx.country import coats, props
from game.stage.phalanx.country.coats import Coat
from game.stage.phalanx.country.land import FARMS, Land
from game.stage.phalanx.country.map_art import MapArt
from game.stage.phalanx.country.noise import Values, drifts
from game.stage.phalanx.country.square import MOST_HALVINGS, SIDE, Square, in_metres

_LATTICE_STEPS = 8, 8, 4, 4, 4, 2
"""In pixels, for each number of halvings."""
_MOTTLED = {
    "barley": 1.3,
    "fallow": 1.2,
    "grove": 1.1,
    "rough": 0.9,
    "shingle": 1.4,
    "crag": 1.1,
    "marsh": 0.9,
}
"""The grounds whose bands come in patches away from their edges, and the middling value of each."""
_WATERS = "marsh", "stream", "sea"


class Painter:
    def __init__(self, land: Land, art: MapArt) -> None:
        self._land, self._art = land, art
        self._sized: Pictures[tuple[pygame.Surface, tuple[int, int]]] = Pictures(
            lambda key: rescale(*key), 10_000_000
        )

    @cached_property
    def _walls(self) -> tuple[list[props.Prop], list[pygame.FRect]]:
        walls = list(props.walls(self._land))
        return walls, [it.area for it in walls]

    def paint(self, square: Square) -> pygame.Surface:
        picture = pygame.Surface((SIDE, SIDE), depth=32)
        xs, ys = square.lattice(_LATTICE_STEPS[square.halvings])
        along, across = np.broadcast_arrays(*in_metres(xs, ys[:, None]))
        planes = self._land.measure(along, across)
        # Blotches smaller than the lattice would show it.
        fine = drifts(xs, ys * 1.8, 0.9) * (1, 1, 0.8, 0.5, 0, 0)[square.halvings]
        patches = drifts(xs, ys * 1.3, 2.7) * (1, 1, 1, 1, 0.7, 0.4)[square.halvings]
        if self._land.pictured_turf:
            picture.fill(coats.usual_colour(coats.TURF["dry"]))
        else:
            coats.lay(
                coats.TURF[self._land.turf], 0.5 * (fine + patches + drifts(xs, ys, 8.3)), picture, square
            )
            dryness = 1.1 * drifts(xs, ys, 19) + 1.1 * drifts(xs, ys, 53) + 0.45 * planes.get("level", 0)
            coats.lay(coats.WASH, dryness + 0.3 * patches, picture, square)
            if not self._land.is_trodden(along, across):
                crops, inset = self._land.farms(along, across)
                for number, word in enumerate(FARMS):
                    plots = np.where(crops == number, inset, -1.2)
                    planes[word] = np.maximum(plots, planes.get(word, plots))
        self._art.lay(picture, square)
        for coat, values in _coats(planes, fine, patches):
            coats.lay(coat, values, picture, square)
        self._stand(picture, square)
        return picture

    def _stand(self, picture: pygame.Surface, square: Square) -> None:
        (walls, areas), area, scale = self._walls, square.area, 0.5**square.halvings
        standing = [*self._art.props(square), *props.trees(self._land, square)]
        standing += [walls[it] for it in pygame.FRect(area).collidelistall(areas)]
        if square.halvings < MOST_HALVINGS:
            standing += props.undergrowth(self._land, square)
        standing.sort(key=itemgetter(0, 1))
        sized = {
            it: self._sized[it.image, (max(1, round(it.size[0] * scale)), max(1, round(it.size[1] * scale)))]
            for it in {prop.sprite for prop in standing}
        }
        left, top = area.topleft
        picture.fblits(
            [
                (sized[it], ((x + it.x - left) * scale // 1, (y + it.y - top) * scale // 1))
                for y, x, it in standing
            ]
        )


def _coats(planes: dict[str, Values], fine: Values, patches: Values) -> Iterator[tuple[Coat, Values]]:
    for word, coat in coats.GROUND.items():
        if (
            word == _WATERS[0]
            and "level" in planes
            and np.ptp(planes["level"]) + abs(planes["light"]).max() > 0.02
        ):
            yield coats.LIGHT, planes["light"] * 18
            yield coats.CONTOUR, planes["level"] + 0.5 + 0.012 * (fine + patches)
        if word in planes:
            inset = planes[word] + 0.06 * fine + 0.08 * patches
            if word in ("rough", "marsh", "crag"):
                inset += 0.2 * (fine + patches)
            if word == "sea":
                inset += inset.clip(0, 12) * 0.07 * patches
            if word in _MOTTLED:
                inset = np.minimum(inset, (_MOTTLED[word] + 0.4 * patches + 0.2 * fine).clip(0.35))
            yield coat, inset
