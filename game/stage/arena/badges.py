"""The bars of health and the pins over things on the sand, and where each finds room among the men."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame

from game.engine.canvas import Canvas, around
from game.engine.theme import GOLD, INK, Colour, Point, livery_of
from game.grid.terrain import Tile
from game.rules.arena.bout import Bout
from game.stage.arena.actor import centre
from game.stage.arena.outlines import solid
from game.stage.projection import ART, View
from game.stage.scenery.backdrop import Prop
from game.stage.sprite_cache import Cutout

_BAR, _PIN = (34, 6), (12, 16)
"""In art pixels, as the spots are: from a man's feet, and from the middle of a tile."""
_BAR_SPOTS = (0, 17), (0, -101), (16, 17), (-16, 17)
_PIN_SPOTS = sorted(product(range(-27, 28, 9), range(-122, 19, 10)), key=lambda it: math.dist(it, (0, -12)))
_STANDING, _LYING = pygame.Rect(-19, -88, 38, 98), pygame.Rect(-30, -22, 60, 32)
_MASKS = {size: pygame.Mask(size, fill=True) for size in (_BAR, _PIN)}


class Figure(NamedTuple):
    """A man as he is drawn in this frame."""

    place: Point
    depth: float
    art: Cutout
    """Unscaled."""


class Badges:
    def __init__(self) -> None:
        self._layout: object = None
        self._bars: dict[int, Point] = {}
        self._barred: dict[int, Point] = {}
        """The place of each man whose bar was last drawn."""
        self._pins: dict[Tile, Point] = {}

    def props(self, bout: Bout, men: Mapping[int, Figure], view: View, bars: bool) -> Iterator[Prop]:
        """In front of the scenery, but behind any of the `men` whom they touch."""
        if not (bars or bout.sand or self._pins or self._barred):
            return
        if (layout := ([(it.at, it.prone, it.fate) for it in bout.fighters], bout.sand)) != self._layout:
            self._layout, self._bars = layout, _bar_spots(bout)
            self._pins = {it.at: _PIN_SPOTS[0] for it in bout.sand}
        self._barred = {who: men[who].place for who in self._bars if bars and who in men}
        for who in self._barred:
            man = bout.fighters[who]
            bar = _bar(livery_of(man).mark, man.health / man.full_health, view.scale)
            yield _prop(
                bar, men[who].place, self._bars[who], _depth(men, men[who].place, self._bars[who], _BAR), view
            )
        for tile, spot in self._pins.items():
            # It stays where it is until a man comes to touch it, so that it does not hop as he breathes.
            free = (it for it in (spot, *_PIN_SPOTS) if _depth(men, centre(tile), it, _PIN) == math.inf)
            self._pins[tile] = spot = next(free, spot)
            yield _prop(_pin(view.scale), centre(tile), spot, _depth(men, centre(tile), spot, _PIN), view)

    def bar_areas(self, view: View) -> Iterator[pygame.Rect]:
        for who, place in self._barred.items():
            area = _area(place, self._bars[who], _BAR)
            yield pygame.Rect([side * view.scale for side in area]).move(view.left, view.top)

    def draw_threads(self, canvas: Canvas, view: View) -> None:
        """From each pin that has had to make way, down to its tile."""
        for tile, (across, down) in self._pins.items():
            if (across, down) != _PIN_SPOTS[0]:
                x, y = view.point(*centre(tile))
                tip = x + across * view.scale, y + (down + _PIN[1] / 2 - 2) * view.scale
                thick = max(1, round(view.scale))
                canvas.shape(around([(x, y), tip], thick), pygame.draw.aaline, INK, (x, y), tip, thick)


def _prop(image: pygame.Surface, place: Point, spot: Point, depth: float, view: View) -> Prop:
    x, y = view.point(*place)
    return Prop(
        depth, image, image.get_rect(center=(x + spot[0] * view.scale, y + spot[1] * view.scale)).topleft
    )


def _area(place: Point, spot: Point, size: Point) -> pygame.Rect:
    return pygame.Rect((0, 0), size).move_to(center=ART.point(*place)).move(spot)


def _depth(men: Mapping[int, Figure], place: Point, spot: Point, size: tuple[int, int]) -> float:
    """Just behind the hindmost man whom it touches."""
    area, depth = _area(place, spot, size), math.inf
    for man in men.values():
        if abs(man.place[0] - place[0]) < 2.5:
            x, y = man.art.at(ART.point(*man.place))
            if solid(man.art).overlap(_MASKS[size], (area.x - x, area.y - y)):
                depth = min(depth, man.depth - 0.001)
    return depth


def _bar_spots(bout: Bout) -> dict[int, Point]:
    """Each man's first spot that is least covered. It goes by tiles, so that it is steady."""
    men = {who: man for who, man in enumerate(bout.fighters) if man.fighting}
    taken = [(_LYING if it.prone else _STANDING).move(ART.point(*centre(it.at))) for it in men.values()]
    spots: dict[int, Point] = {}
    for who, man in men.items():
        areas = {it: _area(centre(man.at), it, _BAR) for it in _BAR_SPOTS}
        covered = {spot: sum(math.prod(area.clip(it).size) for it in taken) for spot, area in areas.items()}
        spots[who] = best = min(covered, key=covered.__getitem__)
        taken.append(areas[best].inflate(4, 12))
    return spots


@lru_cache(maxsize=24)
def _bar(colour: Colour, share: float, scale: float) -> pygame.Surface:
    bar, edge = pygame.Surface([round(it * scale) for it in _BAR]), max(1, round(scale))
    bar.fill(INK)
    left = bar.get_rect().inflate(-2 * edge, -2 * edge)
    left.width = max(edge, round(left.width * share))
    bar.fill(colour, left)
    return bar


@lru_cache(maxsize=4)
def _pin(scale: float) -> pygame.Surface:
    art = pygame.Surface((44, 56), pygame.SRCALPHA)
    art.fill((*INK, 0))
    for colour, radius, tip in (INK, 22, 56), (GOLD, 16, 46), (INK, 6, 22):
        pygame.draw.circle(art, colour, (22, 22), radius)
        pygame.draw.polygon(
            art,
            colour,
            [(22 - 0.8 * radius, 22 + 0.6 * radius), (22 + 0.8 * radius, 22 + 0.6 * radius), (22, tip)],
        )
    return pygame.transform.smoothscale(art, [round(it * scale) for it in _PIN])
