"""Dust, blood, splinters, arrows and captions. Each is a function of its age, so all keep to any speed."""

import random
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.engine import live_settings
from game.engine.theme import INK, Colour, Point, mix
from game.engine.widgets.pen import lettering
from game.stage.particles import BLOOD_REDS, SPARKS
from game.stage.phalanx.positions import in_world
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH, View

SPLINTERS = (218, 180, 116), (150, 100, 52)
BLOOD = (*BLOOD_REDS, (200, 36, 36))
STEEL = SPARKS
_DUST = 226, 206, 160
_PUFF_STAGES = 8
_GRAVITY = 420
_CAPTION_LIFE = 1.4
_CAPTION_MARGINS = 66, 44
"""Nearer than these to the top and the foot, they would be half hidden by the heading and the buttons."""
_FLASH_LIFE = 0.12
FLIGHT = 1.15
"""Seconds that an arrow is in the air."""
_STUCK = 3.0
_SHOULDER = 64
_TILE = pygame.Vector2(TILE_WIDTH, TILE_HEIGHT)
_SHAFT, _FLETCHING = (52, 32, 22), (250, 240, 214)
_KEY = 255, 0, 255
_SPECKS_SHOW = 0.4
"""The least scale at which they can be seen."""


class _Puff(NamedTuple):
    born: float
    life: float
    x: float
    y: float
    drift: float
    size: int


class _Speck(NamedTuple):
    """All in art pixels."""

    born: float
    life: float
    x: float
    y: float
    height: float
    across: float
    up: float
    size: int
    colour: Colour


class _Caption(NamedTuple):
    born: float
    x: float
    y: float
    way: int
    text: str
    colour: Colour
    ground: Colour
    zoom: float


class _Flash(NamedTuple):
    born: float
    x: float
    y: float
    height: float
    size: int


class _Arrow(NamedTuple):
    """From the ground under the bow to the ground where it lands, in art pixels."""

    born: float
    start: pygame.Vector2
    way: pygame.Vector2


@lru_cache(maxsize=256)
def _cloud(radius: int, stage: int) -> pygame.Surface:
    """Three tones of one billow, which swells and thins as it ages."""
    age = (stage + 0.5) / _PUFF_STAGES
    reach = max(2, round(radius * (0.55 + 0.6 * age)))
    cloud, luck = pygame.Surface((3 * reach, 2 * reach), pygame.SRCALPHA), random.Random(radius)
    lobes = [(luck.uniform(0.7, 2.3), luck.uniform(0.7, 1.3), luck.uniform(0.45, 0.68)) for _ in range(7)]
    for share, alpha in (1, 44), (0.78, 84), (0.5, 124):
        for x, y, size in lobes:
            colour = *_DUST, round(alpha * min(1, 5 * age) * (1 - age) * 1.3)
            pygame.draw.circle(cloud, colour, (x * reach, y * reach), size * reach * share)
    return cloud


class Particles:
    """Places are in metres along and across; heights and sizes in art pixels."""

    def __init__(self) -> None:
        self.now = 0.0
        self._luck = random.Random(0)
        self._puffs: list[_Puff] = []
        self._specks: list[_Speck] = []
        self._captions: list[_Caption] = []
        self._flashes: list[_Flash] = []
        self._arrows: list[_Arrow] = []

    def clear(self) -> None:
        self._puffs, self._specks, self._captions, self._flashes, self._arrows = [], [], [], [], []

    def advance(self, now: float) -> None:
        self.now = now
        self._puffs = [it for it in self._puffs if now < it.born + it.life]
        self._specks = [it for it in self._specks if now < it.born + it.life]
        self._captions = [it for it in self._captions if now < it.born + _CAPTION_LIFE]
        self._flashes = [it for it in self._flashes if now < it.born + _FLASH_LIFE]
        self._arrows = [it for it in self._arrows if now < it.born + FLIGHT + _STUCK]

    def dust(self, place: Point, size: int = 26, drift: float = 0, life: float = 1.0) -> None:
        uniform = self._luck.uniform
        x, y = in_world(place[0] + uniform(-0.4, 0.4), place[1] + uniform(-0.4, 0.4))
        size += 4 * self._luck.randrange(3)
        self._puffs.append(_Puff(self.now, life * uniform(0.8, 1.3), x, y, drift * uniform(0.3, 1), size))

    def spray(self, place: Point, height: float, way: float, colours: tuple[Colour, ...], count: int) -> None:
        """`way` is 1 to the right and -1 to the left."""
        uniform, (x, y) = self._luck.uniform, in_world(*place)
        x, y = x * TILE_WIDTH, y * TILE_HEIGHT
        colours = tuple(it for it in colours if live_settings.current.gore or it not in BLOOD)
        for _ in range(count if colours else 0):
            up = uniform(20, 170)
            lands = (up + (up * up + 2 * _GRAVITY * height) ** 0.5) / _GRAVITY
            flight = way * uniform(-30, 110), up, self._luck.randint(2, 4), self._luck.choice(colours)
            self._specks.append(_Speck(self.now, lands * uniform(0.5, 1), x, y, height, *flight))

    def flash(self, place: Point, height: float, size: int) -> None:
        """Where bronze is struck."""
        self._flashes.append(_Flash(self.now, *in_world(*place), height, size))

    def arrow(self, start: Point, end: Point, delay: float) -> None:
        tail, head = (pygame.Vector2(in_world(*it)).elementwise() * _TILE for it in (start, end))
        self._arrows.append(_Arrow(self.now + delay, tail, head - tail))

    def _draw_arrows(self, picture: pygame.Surface, view: View, page_scale: float, now: float) -> None:
        corner, width = (
            pygame.Vector2(view.left, view.top),
            max(1, round(max(1.8 * view.scale, 1.6 * page_scale))),
        )
        for born, start, way in self._arrows:
            if (flown := min(1, (now - born) / FLIGHT)) >= 0:
                # It leaves at the height of a shoulder, and rises the more the further it has to go.
                arc = 0.55 * way.length()
                head = (
                    corner + (start + way * flown - (0, (1 - flown) * (_SHOULDER + arc * flown))) * view.scale
                )
                shaft = (way + pygame.Vector2(0, _SHOULDER + arc * (2 * flown - 1))).normalize()
                shaft *= max(32 * view.scale, 12 * page_scale * (flown < 1))
                pygame.draw.line(picture, _SHAFT, head, head - shaft, width)
                pygame.draw.line(
                    picture, _FLETCHING, head - 0.72 * shaft, head - shaft, width + (view.scale > 0.6)
                )

    def caption(self, text: str, place: Point, way: int, inks: tuple[Colour, Colour], zoom: float) -> None:
        """Beside a man, and shown only from `zoom` inwards. `inks` are of its letters and its ground."""
        x, y = in_world(*place)
        self._captions = [it for it in self._captions if (it.x, it.y) != (x, y)]
        self._captions.append(_Caption(self.now, x, y, way, text, *inks, zoom))

    def draw(self, picture: pygame.Surface, view: View, page_scale: float, ahead: float) -> None:
        now, scale = self.now + ahead, view.scale
        clouds: list[tuple[pygame.Surface, Point]] = []
        for born, life, x, y, drift, size in self._puffs:
            age = now - born
            cloud = _cloud(
                round(size * max(scale, 0.25)), min(_PUFF_STAGES - 1, int(age / life * _PUFF_STAGES))
            )
            left, top = view.point(x + drift * age, y - 0.2 - 0.5 * age)
            clouds.append((cloud, (left - cloud.width // 2, top - cloud.height // 2)))
        for born, _, x, y, height, across, up, size, colour in self._specks if scale >= _SPECKS_SHOW else ():
            age = now - born
            rise = height + (up - _GRAVITY / 2 * age) * age
            at = view.left + (x + across * age) * scale, view.top + (y - rise) * scale
            clouds.append((_speck(max(1, round(size * scale)), colour), at))
        picture.fblits(clouds)
        self._draw_arrows(picture, view, page_scale, now)
        for born, x, y, height, size in self._flashes if scale >= _SPECKS_SHOW else ():
            star = _star(round(size * scale), min(2, int(3 * (now - born) / _FLASH_LIFE)))
            left, top = view.point(x, y)
            picture.blit(star, star.get_rect(center=(left, top - height * scale)))
        taken: list[pygame.Rect] = []
        highest, lowest = _CAPTION_MARGINS[0] * page_scale, picture.height - _CAPTION_MARGINS[1] * page_scale
        for born, x, y, way, text, colour, ground, zoom in self._captions:
            if scale >= zoom * page_scale:
                plaque = _plaque(text, colour, ground, way, page_scale)
                left, top = view.point(x + way * (0.2 + min(now - born, 0.12) * 2), y - 1)
                area = plaque.get_rect(left=left - plaque.width * (way < 0), centery=top)
                if highest < area.top and area.bottom < lowest and area.collidelist(taken) < 0:
                    taken.append(area)
                    picture.blit(plaque, area)


@lru_cache(maxsize=256)
def _speck(side: int, colour: Colour) -> pygame.Surface:
    speck = pygame.Surface((side, side), depth=32)
    speck.fill(colour)
    return speck


def _keyed(size: tuple[int, int]) -> pygame.Surface:
    picture = pygame.Surface(size, depth=32)
    picture.fill(_KEY)
    picture.set_colorkey(_KEY)
    return picture


@lru_cache(maxsize=64)
def _star(radius: int, stage: int) -> pygame.Surface:
    """It bursts, and then thins to its rays."""
    star, middle = _keyed((2 * radius + 1, 2 * radius + 1)), pygame.Vector2(radius, radius)
    reach, waist = ((0.7, 0.3), (1, 0.22), (0.9, 0.08))[stage]
    for share, colour in (1, (255, 206, 84)), (0.66, (255, 255, 240)):
        lengths = [reach, waist, 0.6 * reach, waist] * 4
        rays = [
            pygame.Vector2(radius * share * it, 0).rotate(12 + 22.5 * at) for at, it in enumerate(lengths)
        ]
        pygame.draw.polygon(star, colour, [middle + ray for ray in rays])
    return star


@lru_cache(maxsize=128)
def _plaque(text: str, colour: Colour, ground: Colour, way: int, scale: float) -> pygame.Surface:
    letters, point = lettering(text, round(18 * scale), colour), round(9 * scale)
    plaque = _keyed((letters.width + round(10 * scale) + point, round(23 * scale)))
    right, bottom = plaque.width - 1, plaque.height - 1
    corners = [(0, bottom // 2), (point, 0), (right, 0), (right, bottom), (point, bottom)]
    corners = [(x if way > 0 else right - x, y) for x, y in corners]
    pygame.draw.polygon(plaque, ground, corners)
    pygame.draw.polygon(plaque, mix(colour, INK, 0.4), corners, 1)
    plaque.blit(letters, letters.get_rect(center=((right + way * point * 0.7) / 2, bottom / 2)))
    return plaque
